//! Short links for mazes.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};
use snake_universe::Level;

use super::caller::{Body, Caller, digest};
use super::checker::in_background;
use super::code::Codes;
use super::fault::Fault;
use super::preview::{Language, ShortLink};
use crate::hub::Hub;
use crate::store::Maze;

/// Of its digest, so that a maze has one link however often it is shared.
const CODE_LENGTH: usize = 16;

#[derive(Deserialize)]
pub struct Entry {
    maze: String,
    #[serde(default)]
    lang: String,
}

/// A maze's name may have a NUL, which PostgreSQL's text cannot hold.
fn storable(text: &str) -> String {
    text.replace('\0', "\u{fffd}")
}

pub async fn create(
    State(hub): State<Arc<Hub>>,
    caller: Caller,
    Body(entry): Body<Entry>,
) -> Result<Json<ShortLink>, Fault> {
    let lang = Language::of(&entry.lang).tag().into();
    let read = |text: &str| {
        let level = Level::parse(text).map_err(Fault::BadMaze)?;
        Ok(Maze { name: storable(level.name()), lang, text: storable(&level.text()) })
    };
    let maze = in_background(&hub, caller.address, entry.maze, read).await?;
    let code = digest(&maze.text)[..CODE_LENGTH].to_owned();
    hub.rooms.store.add_maze(&code, &maze).await?;
    Ok(Json(ShortLink::new(&hub, "m", code)))
}

pub async fn open(State(hub): State<Arc<Hub>>, Codes([code]): Codes<1>) -> Result<Json<Value>, Fault> {
    let maze = hub.rooms.store.open_maze(&code).await?.ok_or(Fault::NoSuchMaze)?;
    Ok(Json(json!({ "maze": maze.text })))
}
