//! HTTP: the rooms' addresses, the health check, and who is asking.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, FromRequestParts, Path, State, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use snake_universe::net::{MOST_MESSAGE_BYTES, Refusal};
use subtle::ConstantTimeEq;

use crate::connection::{self, Caller};
use crate::hub::Hub;
use crate::relay::{MEMBERS_ONLY_HEADER, TOKEN_HEADER};
use crate::{api, files};

/// A line that is further behind is ended. The longest message, a whole race on a large maze, is far shorter.
const MOST_UNSENT_BYTES: usize = 512 * 1024;

pub fn router(hub: Arc<Hub>) -> Router {
    let site = hub.options.site.as_deref().map_or_else(Router::new, files::router);
    let routes = Router::new()
        .route("/health", get(health))
        .route("/rooms", get(from_player))
        .route("/nodes/rooms/{code}", get(from_node))
        .merge(api::router(&hub));
    routes.with_state(hub).merge(site)
}

/// It does not ask the database, since games go on without that and a proxy must not drop every node at once.
async fn health(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    let is_stopping = hub.rooms.stopping.is_cancelled();
    let (status, word) =
        if is_stopping { (StatusCode::SERVICE_UNAVAILABLE, "stopping") } else { (StatusCode::OK, "ok") };
    // A site on another host asks whether the server is there.
    (status, [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (header::CACHE_CONTROL, "no-store")], word)
}

async fn from_player(
    State(hub): State<Arc<Hub>>,
    Address(address): Address,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let is_allowed = is_from_allowed_page(&hub, &headers);
    // A page cannot read why an upgrade failed, but it can read a close code.
    accept(upgrade, hub, if is_allowed { Ok(Caller::Player(address)) } else { Err(Refusal::ForeignOrigin) })
}

async fn from_node(
    State(hub): State<Arc<Hub>>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let own_token = hub.rooms.store.node.token.as_bytes();
    if !headers.get(TOKEN_HEADER).is_some_and(|token| token.as_bytes().ct_eq(own_token).into()) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let is_for_members = headers.contains_key(MEMBERS_ONLY_HEADER);
    accept(upgrade, hub, code.parse().map(|code| Caller::Node { code, is_for_members }))
}

fn accept(upgrade: WebSocketUpgrade, hub: Arc<Hub>, caller: Result<Caller, Refusal>) -> Response {
    let came_at = std::time::SystemTime::now();
    upgrade
        .max_message_size(MOST_MESSAGE_BYTES)
        .max_frame_size(MOST_MESSAGE_BYTES)
        .read_buffer_size(1024)
        .write_buffer_size(MOST_UNSENT_BYTES)
        .max_write_buffer_size(2 * MOST_UNSENT_BYTES)
        .on_upgrade(async move |socket| {
            let _task = hub.connections.token();
            connection::serve(socket, &hub, caller, came_at).await;
        })
}

/// Only a browser sends an origin, and only a browser can be led to connect by someone else's page.
pub fn is_from_allowed_page(hub: &Hub, headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    text(header::ORIGIN).is_none_or(|page| hub.options.allows(page, text(header::HOST).unwrap_or_default()))
}

/// The player's own, behind any trusted proxies.
pub struct Address(pub IpAddr);

impl FromRequestParts<Arc<Hub>> for Address {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, hub: &Arc<Hub>) -> Result<Self, Infallible> {
        let ConnectInfo(peer) = parts.extensions.get::<ConnectInfo<SocketAddr>>().expect("the listener adds it");
        Ok(Self(players_address(peer.ip(), &parts.headers, &hub.options.trust_proxy)))
    }
}

/// Each proxy adds the address that it heard from, so only the entries from trusted ones can be believed.
fn players_address(peer: IpAddr, headers: &HeaderMap, trusted: &[IpAddr]) -> IpAddr {
    let lists = headers.get_all("x-forwarded-for").iter().map(|list| list.to_str().unwrap_or_default());
    let mut forwarded =
        lists.flat_map(|list| list.split(',')).rev().map_while(|entry| entry.trim().parse::<IpAddr>().ok());
    let mut address = peer.to_canonical();
    while let Some(earlier) = forwarded.next().filter(|_| trusted.contains(&address)) {
        address = earlier.to_canonical();
    }
    address
}
