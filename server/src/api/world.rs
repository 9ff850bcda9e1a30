//! Where a player stands among everyone who has compared on a deal.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use super::caller::{Body, Caller, digest};
use super::checker::check;
use super::code::Codes;
use super::fault::Fault;
use super::histogram::{Bar, band_of, bars};
use crate::hub::Hub;
use crate::store::Best;

#[derive(Deserialize)]
pub struct Entry {
    replay: String,
}

#[derive(Serialize)]
pub struct Standing {
    deal: String,
    total: i64,
    bars: Vec<Bar>,
    #[serde(flatten)]
    own: Option<Own>,
}

#[derive(Serialize)]
struct Own {
    /// Equal runs share one.
    place: i64,
    /// How many did worse.
    beaten: i64,
    /// The next better run.
    ghost: Option<String>,
}

async fn standing_on(hub: &Hub, deal: String, caller: &Caller) -> Result<Json<Standing>, Fault> {
    let store = &hub.rooms.store;
    let best = store.best_of(&deal, &caller.owners).await?;
    let bands = store.bands(&deal).await?;
    let count = |is_counted: &dyn Fn(i64) -> bool| -> i64 {
        bands.iter().filter(|&&(band, _)| is_counted(band)).map(|&(_, runs)| runs).sum()
    };
    let mut own = None;
    if let Some(best) = &best {
        let (better, worse, ghost) = store.around(&deal, best).await?;
        let (above, below) = (count(&|band| band > best.band), count(&|band| band < best.band));
        own = Some(Own { place: 1 + above + better, beaten: below + worse, ghost });
    }
    Ok(Json(Standing { deal, total: count(&|_| true), bars: bars(&bands, best.map(|best| best.band)), own }))
}

pub async fn enter(
    State(hub): State<Arc<Hub>>,
    caller: Caller,
    Body(entry): Body<Entry>,
) -> Result<Json<Standing>, Fault> {
    let first_owner = caller.first_owner()?.to_owned();
    let checked = check(&hub, caller.address, entry.replay, None).await?;
    if checked.run.steps == 0 {
        return Err(Fault::NoSteps);
    }
    let (deal, store) = (digest(&checked.deal), &hub.rooms.store);
    let owner = store.best_of(&deal, &caller.owners).await?.map_or(first_owner, |earlier| earlier.owner);
    let best = Best { owner, band: band_of(&checked.run, checked.goal > 0), merit: checked.run.merit() };
    store.enter_best(&deal, &best, &checked.replay).await?;
    if caller.owners.len() > 1 {
        store.keep_only_best_of(&deal, &best.owner, &caller.owners).await?;
    }
    standing_on(&hub, deal, &caller).await
}

pub async fn standing(
    State(hub): State<Arc<Hub>>,
    Codes([deal]): Codes<1>,
    caller: Caller,
) -> Result<Json<Standing>, Fault> {
    standing_on(&hub, deal, &caller).await
}

/// Deletes the caller's bests on every deal.
pub async fn leave(State(hub): State<Arc<Hub>>, caller: Caller) -> Result<StatusCode, Fault> {
    caller.first_owner()?;
    hub.rooms.store.delete_bests(&caller.owners).await?;
    Ok(StatusCode::NO_CONTENT)
}
