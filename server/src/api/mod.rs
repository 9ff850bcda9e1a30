//! Challenges, the world's histograms and short links, over HTTP. `docs/challenges.md` describes them.

mod caller;
mod challenges;
mod checker;
mod code;
mod fault;
mod histogram;
mod mazes;
mod preview;
mod world;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, delete, get, post};
use tower_http::cors::CorsLayer;

pub use checker::Checkers;

use crate::hub::Hub;
use crate::web::{Address, is_from_allowed_page};
use fault::Fault;

const PREFLIGHTS_LIFE: Duration = Duration::from_secs(2 * 60 * 60);

pub fn router(hub: &Arc<Hub>) -> Router<Arc<Hub>> {
    // The guard is what refuses a foreign page, in words which that page can read.
    let cors = CorsLayer::new()
        .allow_origin(tower_http::cors::Any)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
        .max_age(PREFLIGHTS_LIFE);
    Router::new()
        .route("/api/challenges", post(challenges::create))
        .route("/api/challenges/{code}", get(challenges::table))
        .route("/api/challenges/{code}/runs", post(challenges::enter).delete(challenges::leave))
        .route("/api/challenges/{code}/runs/{id}", delete(challenges::remove))
        .route("/api/world", post(world::enter).delete(world::leave))
        .route("/api/world/{deal}", get(world::standing))
        .route("/api/mazes", post(mazes::create))
        .route("/api/mazes/{code}", get(mazes::open))
        .route("/api/{*other}", any(async || Fault::NoSuchAddress))
        .method_not_allowed_fallback(async || Fault::NoSuchAddress)
        .layer(middleware::from_fn_with_state(Arc::clone(hub), guard))
        .layer(cors)
        .merge(preview::router(hub))
}

async fn guard(State(hub): State<Arc<Hub>>, Address(address): Address, request: Request, next: Next) -> Response {
    let purse = if request.method().is_safe() { &hub.limits.reading } else { &hub.limits.writing };
    let mut response = if !is_from_allowed_page(&hub, request.headers()) {
        Fault::ForeignOrigin.into_response()
    } else if let Err(wait) = purse.admit(address) {
        Fault::TooOften(wait).into_response()
    } else {
        // So that a stop waits for the answer.
        let _task = hub.connections.token();
        next.run(request).await
    };
    if let Some(&fault::Reason(reason)) = response.extensions().get() {
        hub.rooms.metrics.count_api_refusal(reason);
    }
    for (name, value) in [(header::CACHE_CONTROL, "no-store"), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
