//! Who sends a request, and what it holds.

use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::header;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use snake_universe::net::Look;

use super::fault::Fault;
use crate::hub::Hub;
use crate::web::Address;

/// The largest maze fits.
pub const MOST_BODY_BYTES: usize = 100_000;
pub const LONGEST_NAME: usize = 16;
pub const SECRET_LENGTHS: RangeInclusive<usize> = 16..=64;
pub const MOST_SECRETS: usize = 32;

pub struct Caller {
    pub address: IpAddr,
    /// One for each of its secrets. A browser has several once it has taken in another's backup.
    pub owners: Vec<String>,
}

/// Half of a SHA-256, in hex.
pub fn digest(text: &str) -> String {
    hex::encode_upper(&Sha256::digest(text)[..16])
}

impl Caller {
    pub fn owns(&self, owner: &str) -> bool {
        self.owners.iter().any(|own| own == owner)
    }

    /// Whose its new rows are, if it has sent a secret.
    pub fn first_owner(&self) -> Result<&str, Fault> {
        self.owners.first().map(String::as_str).ok_or(Fault::BadSecret)
    }
}

impl FromRequestParts<Arc<Hub>> for Caller {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, hub: &Arc<Hub>) -> Result<Self, Fault> {
        let Ok(Address(address)) = Address::from_request_parts(parts, hub).await;
        let Some(header) = parts.headers.get(header::AUTHORIZATION) else {
            return Ok(Self { address, owners: Vec::new() });
        };
        let secrets = header.to_str().ok().and_then(|text| text.strip_prefix("Bearer ")).ok_or(Fault::BadSecret)?;
        let secrets = Vec::from_iter(secrets.split('.'));
        if secrets.len() > MOST_SECRETS || secrets.iter().any(|secret| !SECRET_LENGTHS.contains(&secret.len())) {
            return Err(Fault::BadSecret);
        }
        Ok(Self { address, owners: secrets.into_iter().map(digest).collect() })
    }
}

/// A request's JSON, whatever type it is said to have.
pub struct Body<Shape>(pub Shape);

impl<Shape: DeserializeOwned> FromRequest<Arc<Hub>> for Body<Shape> {
    type Rejection = Fault;

    async fn from_request(request: Request, _: &Arc<Hub>) -> Result<Self, Fault> {
        let bytes = to_bytes(request.into_body(), MOST_BODY_BYTES).await.or(Err(Fault::BodyTooLarge))?;
        serde_json::from_slice(&bytes).map(Self).map_err(|cause| Fault::BadBody(cause.to_string()))
    }
}

/// As a room would show it.
pub fn tidy_name(name: &str) -> Result<String, Fault> {
    if name.trim().chars().count() > LONGEST_NAME {
        return Err(Fault::NameTooLong);
    }
    Ok(Look::new(name, "").name)
}
