//! The codes in short links.

use std::convert::Infallible;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;
use snake_universe::net::Code;

use crate::chance::entropy;

/// About 47 bits. At the rate that an address may read, one of a million challenges takes it weeks to guess.
const LENGTH: usize = 10;

pub fn new_code() -> String {
    String::from_iter(Code::signs::<LENGTH>(entropy()).map(char::from))
}

/// The codes in a request's path, in capitals. A chat may have taken the end of a sentence for part of the link.
pub struct Codes<const COUNT: usize>(pub [String; COUNT]);

impl<State: Send + Sync, const COUNT: usize> FromRequestParts<State> for Codes<COUNT> {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &State) -> Result<Self, Infallible> {
        let found = RawPathParams::from_request_parts(parts, state).await;
        let mut texts = found.iter().flatten().map(|(_, text)| text.chars().take_while(char::is_ascii_alphanumeric));
        Ok(Self([(); COUNT].map(|()| String::from_iter(texts.next().into_iter().flatten()).to_ascii_uppercase())))
    }
}
