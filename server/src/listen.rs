//! Takes connections, and limits those that never become a WebSocket. `axum::serve` would wait for them for ever.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tower_layer::Layer;

/// For a request's headers, and so for an idle connection.
const PATIENCE: Duration = Duration::from_secs(10);
/// After this a connection takes no more requests, and has as long again to finish its last.
const LIFE: Duration = Duration::from_secs(60);
const MOST_BUFFERED_BYTES: usize = 64 * 1024;

/// Beyond `most_at_once`, connections wait their turn.
pub async fn serve(mut listener: TcpListener, router: Router, most_at_once: usize) {
    let permits = Arc::new(Semaphore::new(most_at_once));
    while let Ok(permit) = Arc::clone(&permits).acquire_owned().await {
        let (stream, peer) = Listener::accept(&mut listener).await;
        // A step is a few bytes, and must not wait for more.
        drop(stream.set_nodelay(true));
        let service = TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(router.clone()));
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MOST_BUFFERED_BYTES);
            let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
            if timeout(LIFE, connection.as_mut()).await.is_err() {
                connection.as_mut().graceful_shutdown();
                drop(timeout(LIFE, connection).await);
            }
            drop(permit);
        });
    }
}
