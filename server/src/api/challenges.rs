//! A group's table on one deal.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use super::caller::{Body, Caller, tidy_name};
use super::checker::{Checked, check};
use super::code::{Codes, new_code};
use super::fault::Fault;
use super::preview::{Language, ShortLink};
use crate::hub::Hub;
use crate::store::{Challenge, Row, Store};

/// So that a challenge costs its address more than a run does.
const POINTS_FOR_A_CHALLENGE: u32 = 4;
const BYTES_READ_FOR_A_POINT: usize = 20_000;

#[derive(Deserialize)]
pub struct Entry {
    name: String,
    replay: String,
    #[serde(default)]
    lang: String,
}

/// Of its owner's best, which may be an earlier run.
#[derive(Serialize)]
pub struct Placing {
    total: usize,
    #[serde(flatten)]
    line: Line,
}

#[derive(Serialize)]
pub struct Table {
    #[serde(flatten)]
    link: ShortLink,
    deal: String,
    goal: i64,
    /// Whether the caller made it.
    yours: bool,
    runs: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    id: String,
    place: usize,
    name: String,
    score: i64,
    eaten: i64,
    steps: i64,
    won: bool,
    yours: bool,
    #[serde(skip_serializing_if = "String::is_empty")]
    replay: String,
}

/// Equal runs share a place.
fn lines(rows: Vec<Row>, is_own: impl Fn(&str) -> bool) -> Vec<Line> {
    let merits = Vec::from_iter(rows.iter().map(|row| row.merit));
    let line = |Row { id, owner, name, merit, score, eaten, steps, is_won, replay }| {
        let place = 1 + merits.partition_point(|&other| other > merit);
        Line { id: id.to_string(), place, name, score, eaten, steps, won: is_won, yours: is_own(&owner), replay }
    };
    rows.into_iter().map(line).collect()
}

pub async fn find(hub: &Hub, code: &str) -> Result<Challenge, Fault> {
    hub.rooms.store.challenge(code).await?.ok_or(Fault::NoSuchChallenge)
}

/// Two browsers that each had a row are now one player, whose better row stays. Gives that row's owner, or else `first`.
async fn merge_rows(store: &Store, code: &str, caller: &Caller, first: &str) -> Result<String, Fault> {
    let own_rows = store.rows(code, false).await?.into_iter().filter(|row| caller.owns(&row.owner));
    let earlier = Vec::from_iter(own_rows.map(|row| row.owner));
    if earlier.len() > 1 {
        store.delete_rows(code, &earlier[1..]).await?;
    }
    Ok(earlier.first().map_or(first, String::as_str).to_owned())
}

async fn place(hub: &Hub, code: &str, caller: &Caller, name: &str, checked: &Checked) -> Result<Placing, Fault> {
    let store = &hub.rooms.store;
    let owner = match caller.owners.as_slice() {
        // Without a secret, a row belongs to its name. No digest has a space, so no secret owns such a row.
        [] => format!("name {name}"),
        [only] => only.clone(),
        [first, ..] => merge_rows(store, code, caller, first).await?,
    };
    store.enter_run(code, &owner, name, &checked.run, &checked.replay).await?;
    let lines = lines(store.rows(code, false).await?, |other| other == owner);
    let total = lines.len();
    lines.into_iter().find(|line| line.yours).map(|line| Placing { total, line }).ok_or(Fault::TableFull)
}

/// A replay with no steps opens an empty table.
pub async fn create(
    State(hub): State<Arc<Hub>>,
    caller: Caller,
    Body(entry): Body<Entry>,
) -> Result<Json<Table>, Fault> {
    let name = tidy_name(&entry.name)?;
    let checked = check(&hub, caller.address, entry.replay, None).await?;
    hub.limits.writing.charge(caller.address, POINTS_FOR_A_CHALLENGE);
    let (code, maker) = (new_code(), caller.first_owner().unwrap_or_default().to_owned());
    let challenge = Challenge {
        deal: checked.deal.clone(),
        goal: checked.goal.into(),
        maker,
        lang: Language::of(&entry.lang).tag().into(),
    };
    hub.rooms.store.add_challenge(&code, &challenge).await?;
    if checked.run.steps > 0 {
        place(&hub, &code, &caller, &name, &checked).await?;
    }
    read_table(&hub, code, challenge, &caller).await
}

pub async fn enter(
    State(hub): State<Arc<Hub>>,
    Codes([code]): Codes<1>,
    caller: Caller,
    Body(entry): Body<Entry>,
) -> Result<Json<Placing>, Fault> {
    let name = tidy_name(&entry.name)?;
    let checked = check(&hub, caller.address, entry.replay, Some(find(&hub, &code).await?.deal)).await?;
    if checked.run.steps == 0 {
        return Err(Fault::NoSteps);
    }
    place(&hub, &code, &caller, &name, &checked).await.map(Json)
}

pub async fn table(State(hub): State<Arc<Hub>>, Codes([code]): Codes<1>, caller: Caller) -> Result<Json<Table>, Fault> {
    let account = hub.limits.account(caller.address);
    let _turn = account.table_reads.acquire().await;
    hub.limits.reading.check(caller.address).map_err(Fault::TooOften)?;
    let challenge = find(&hub, &code).await?;
    read_table(&hub, code, challenge, &caller).await
}

async fn read_table(hub: &Hub, code: String, challenge: Challenge, caller: &Caller) -> Result<Json<Table>, Fault> {
    let Challenge { deal, goal, maker, .. } = challenge;
    let runs = lines(hub.rooms.store.rows(&code, true).await?, |owner| caller.owns(owner));
    let bytes = deal.len() + runs.iter().map(|line| line.replay.len()).sum::<usize>();
    hub.limits.reading.charge(caller.address, (bytes / BYTES_READ_FOR_A_POINT) as u32);
    Ok(Json(Table { link: ShortLink::new(hub, "c", code), deal, goal, yours: caller.owns(&maker), runs }))
}

/// Deletes the caller's own rows.
pub async fn leave(State(hub): State<Arc<Hub>>, Codes([code]): Codes<1>, caller: Caller) -> Result<StatusCode, Fault> {
    caller.first_owner()?;
    hub.rooms.store.delete_rows(&code, &caller.owners).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A row that has gone already is no fault, so that this can be sent again.
pub async fn remove(
    State(hub): State<Arc<Hub>>,
    Codes([code, id]): Codes<2>,
    caller: Caller,
) -> Result<StatusCode, Fault> {
    caller.first_owner()?;
    let store = &hub.rooms.store;
    let maker = find(&hub, &code).await?.maker;
    if let Some(row) = store.rows(&code, false).await?.into_iter().find(|row| row.id.to_string() == id) {
        if !caller.owns(&row.owner) && !caller.owns(&maker) {
            return Err(Fault::NotYours);
        }
        store.delete_rows(&code, &[row.owner]).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}
