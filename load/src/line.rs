//! Opens WebSockets, and only to this machine.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::http::Uri;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub type Socket = WebSocketStream<TcpStream>;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
/// The default of 128 KB is zeroed before each read.
const READ_BUFFER_BYTES: usize = 512;

/// For small messages on many connections.
pub fn socket_config() -> WebSocketConfig {
    WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES)
}

/// Where a `ws://` URL leads, or why it is refused. No name is looked up, so none can lead off this machine.
pub fn loopback_address(url: &str) -> Result<SocketAddr, String> {
    let refusal = || format!("{url} is not a ws:// URL on loopback");
    let uri = url.parse::<Uri>().ok().filter(|uri| uri.scheme_str() == Some("ws")).ok_or_else(refusal)?;
    let ip = match uri.host().ok_or_else(refusal)? {
        "localhost" => Some(IpAddr::V4(Ipv4Addr::LOCALHOST)),
        host => host.trim_matches(['[', ']']).parse().ok(),
    };
    Ok(SocketAddr::new(ip.filter(IpAddr::is_loopback).ok_or_else(refusal)?, uri.port_u16().unwrap_or(80)))
}

/// `None` if no WebSocket opens there in three seconds, or the URL is not on loopback.
pub async fn dial(url: &str, forwarded_for: Option<IpAddr>) -> Option<Socket> {
    let address = loopback_address(url).ok()?;
    let mut request = url.into_client_request().ok()?;
    if let Some(ip) = forwarded_for {
        request.headers_mut().insert("x-forwarded-for", ip.to_string().parse().ok()?);
    }
    let opening = async {
        let stream = TcpStream::connect(address).await.ok()?;
        stream.set_nodelay(true).ok()?;
        Some(client_async_with_config(request, stream, Some(socket_config())).await.ok()?.0)
    };
    timeout(CONNECT_TIMEOUT, opening).await.ok()?
}

#[cfg(test)]
mod tests {
    use super::loopback_address;

    #[test]
    fn takes_loopback() {
        for (url, address) in [
            ("ws://127.0.0.1:81/rooms", "127.0.0.1:81"),
            ("ws://localhost/rooms", "127.0.0.1:80"),
            ("ws://[::1]:81/rooms", "[::1]:81"),
        ] {
            assert_eq!(loopback_address(url), Ok(address.parse().unwrap()));
        }
    }

    #[test]
    fn refuses_all_else() {
        for url in ["ws://192.0.2.1/", "ws://0.0.0.0/", "ws://localhost.example/", "ws://127.0.0.1@a.example/", ""] {
            assert!(loopback_address(url).is_err(), "{url}");
        }
        assert!(loopback_address("http://127.0.0.1/").is_err());
    }
}
