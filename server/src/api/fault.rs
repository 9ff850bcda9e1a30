//! Why a request is refused: a status, a reason for programs, and a sentence for people.

use std::time::Duration;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;
use snake_universe::{LevelError, ReplayError, VerifyError};

use super::caller::{LONGEST_NAME, MOST_BODY_BYTES, MOST_SECRETS, SECRET_LENGTHS};
use super::checker::LONGEST_REPLAY;
use crate::store::{MOST_ROWS, Unavailable};

const TRY_AGAIN_AFTER: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub enum Fault {
    BadBody(String),
    BodyTooLarge,
    ReplayTooLong,
    NameTooLong,
    BadSecret,
    BadReplay(ReplayError),
    BadMaze(LevelError),
    OtherDeal(VerifyError),
    SeveralSnakes,
    Helped,
    NoSteps,
    ForeignOrigin,
    NotYours,
    NoSuchAddress,
    NoSuchChallenge,
    NoSuchMaze,
    TableFull,
    TooOften(Duration),
    Busy,
    Unavailable,
}

/// It goes with a refusal's response, for the metrics.
#[derive(Clone, Copy)]
pub struct Reason(pub &'static str);

impl Fault {
    pub fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.describe().0).expect("each is a status")
    }

    fn describe(&self) -> (u16, &'static str, String) {
        match self {
            Self::BadBody(cause) => (400, "bad_body", format!("The body is not the JSON that is wanted: {cause}.")),
            Self::BodyTooLarge => (413, "too_large", format!("A body may have {MOST_BODY_BYTES} bytes at most.")),
            Self::ReplayTooLong => (413, "too_large", format!("A replay may have {LONGEST_REPLAY} bytes at most.")),
            Self::NameTooLong => (400, "name_too_long", format!("A name may have {LONGEST_NAME} characters at most.")),
            Self::BadSecret => {
                let (least, most) = SECRET_LENGTHS.into_inner();
                let shape = format!("up to {MOST_SECRETS} secrets of {least} to {most} characters, with dots between");
                (401, "bad_secret", format!("The header Authorization must have \"Bearer\", and then {shape}."))
            }
            Self::BadReplay(cause @ ReplayError::Newer) => (422, "replay_newer", cause.to_string()),
            Self::BadReplay(cause) => (422, "bad_replay", cause.to_string()),
            Self::BadMaze(cause) => (422, "bad_maze", cause.to_string()),
            Self::OtherDeal(cause) => (422, "other_deal", cause.to_string()),
            Self::SeveralSnakes => (422, "several_snakes", "Only games of one snake are ranked.".into()),
            Self::Helped => (422, "helped", "That game had help, and so is not ranked.".into()),
            Self::NoSteps => (422, "no_steps", "That game has no steps.".into()),
            Self::ForeignOrigin => (403, "foreign_origin", "Pages of that origin may not use this server.".into()),
            Self::NotYours => (403, "not_yours", "Only its owner or the challenge's maker can remove a row.".into()),
            Self::NoSuchAddress => (404, "no_such_address", "The API has no such method and address.".into()),
            Self::NoSuchChallenge => {
                (404, "no_such_challenge", "There is no such challenge, or it has expired.".into())
            }
            Self::NoSuchMaze => (404, "no_such_maze", "There is no such maze, or it has expired.".into()),
            Self::TableFull => (409, "table_full", format!("This challenge has all of its {MOST_ROWS} players.")),
            Self::TooOften(_) => {
                (429, "too_often", "Too many requests have come from this address. Wait a little.".into())
            }
            Self::Busy => (503, "busy", "The server is checking too many games. Try again soon.".into()),
            Self::Unavailable => (503, "unavailable", "The server cannot reach its database. Try again soon.".into()),
        }
    }
}

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        let (_, reason, error) = self.describe();
        let mut response = (self.status(), Json(json!({ "error": error, "reason": reason }))).into_response();
        response.extensions_mut().insert(Reason(reason));
        let wait = match self {
            Self::TooOften(wait) => wait,
            Self::Busy | Self::Unavailable => TRY_AGAIN_AFTER,
            _ => return response,
        };
        response.headers_mut().insert(header::RETRY_AFTER, (wait.as_secs() + 1).into());
        response
    }
}

impl From<Unavailable> for Fault {
    fn from(_: Unavailable) -> Self {
        Self::Unavailable
    }
}

impl From<ReplayError> for Fault {
    fn from(cause: ReplayError) -> Self {
        Self::BadReplay(cause)
    }
}

impl From<VerifyError> for Fault {
    fn from(cause: VerifyError) -> Self {
        if let VerifyError::Replay(cause) = cause { Self::BadReplay(cause) } else { Self::OtherDeal(cause) }
    }
}
