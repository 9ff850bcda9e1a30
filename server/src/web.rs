//! HTTP: the rooms' address, the health check and the site's files.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use snake_universe::net::{MOST_MESSAGE_BYTES, Refusal};
use tokio::net::TcpListener;
use tower_http::services::ServeDir;

use crate::connection;
use crate::hub::Hub;

const TIDY_EVERY: Duration = Duration::from_secs(60);
/// A client that pings and never reads would otherwise pile up answers without end.
const MOST_UNSENT_BYTES: usize = 512 * 1024;

pub async fn serve(listener: TcpListener, hub: Arc<Hub>) -> std::io::Result<()> {
    let mut router = Router::new();
    if let Some(site) = &hub.options.site {
        router = router.fallback_service(ServeDir::new(site)).layer(middleware::from_fn(guard_files));
    }
    // A site on another host asks whether the server is there.
    let health = ([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (header::CACHE_CONTROL, "no-store")], "ok");
    let router = router.route("/health", get(health)).route("/rooms", get(upgrade)).with_state(Arc::clone(&hub));
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(TIDY_EVERY).await;
            hub.limits.tidy();
        }
    });
    // A step is a few bytes, and must not wait for more.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>()).await
}

/// Hidden files stay hidden, and a browser asks whether its copy of any other is still good.
async fn guard_files(request: Request, next: Next) -> Response {
    let path = request.uri().path().to_ascii_lowercase().replace("%2e", ".").replace("%2f", "/");
    if path.contains("/.") {
        return StatusCode::NOT_FOUND.into_response();
    }
    let mut response = next.run(request).await;
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}

async fn upgrade(
    State(hub): State<Arc<Hub>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    // Only a browser sends an origin, and only a browser can be led to connect by someone else's page.
    let is_allowed =
        text(header::ORIGIN).is_none_or(|page| hub.options.allows(page, text(header::HOST).unwrap_or_default()));
    let address = players_address(peer.ip(), &headers, &hub.options.trust_proxy);
    let upgrade = upgrade
        .max_message_size(MOST_MESSAGE_BYTES)
        .max_frame_size(MOST_MESSAGE_BYTES)
        .read_buffer_size(1024)
        .max_write_buffer_size(MOST_UNSENT_BYTES);
    upgrade.on_upgrade(async move |socket| {
        // A page cannot read why an upgrade failed, but it can read a close code.
        if is_allowed {
            connection::serve(socket, hub, address).await
        } else {
            connection::refuse(socket, Refusal::ForeignOrigin).await
        }
    })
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
