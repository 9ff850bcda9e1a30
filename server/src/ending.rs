//! The ways in which a connection ends, and their close codes.

use axum::extract::ws::close_code;
use snake_universe::net::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// There is nobody to tell.
    Lost,
    Left,
    /// The room is between two nodes, or this one is stopping. The client dials again.
    Later,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<crate::store::Unavailable> for End {
    fn from(_: crate::store::Unavailable) -> Self {
        Self::Later
    }
}

impl End {
    pub fn close_frame(self) -> Option<(u16, String)> {
        match self {
            Self::Lost => None,
            Self::Left => Some((close_code::NORMAL, String::new())),
            Self::Later => Some((close_code::RESTART, "dial again in a moment".into())),
            Self::Refused(refusal) => Some((refusal.close_code(), refusal.to_string())),
        }
    }

    pub fn from_close_code(code: u16) -> Self {
        match code {
            close_code::NORMAL => Self::Left,
            close_code::RESTART => Self::Later,
            _ => Refusal::from_close_code(code).map_or(Self::Lost, Self::Refused),
        }
    }
}
