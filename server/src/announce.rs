//! What the server prints as it starts: where to play, here and from a phone.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// Black on white, whatever the terminal's own colours are. A camera may not read it the other way round.
const PAPER: &str = "\x1b[30;107m";
const PLAIN: &str = "\x1b[0m";

/// The address at which other devices reach the server, if they can.
pub fn address_on_network(bound: SocketAddr) -> Option<String> {
    let ip = if bound.ip().is_unspecified() { own_address()? } else { bound.ip() };
    (!ip.is_loopback()).then(|| format!("http://{}/", SocketAddr::new(ip, bound.port())))
}

/// The address at which other nodes are told to reach this one.
pub fn address_for_nodes(bound: SocketAddr) -> SocketAddr {
    let ip = if bound.ip().is_unspecified() { own_address().unwrap_or(Ipv4Addr::LOCALHOST.into()) } else { bound.ip() };
    SocketAddr::new(ip, bound.port())
}

/// A home's or a school's network comes before a container's or a tunnel's.
fn own_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let addresses =
        interfaces.iter().filter(|interface| interface.is_oper_up()).filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
            _ => None,
        });
    addresses
        .min_by_key(|ip| (!ip.is_private(), [192, 10].iter().position(|&first| first == ip.octets()[0]).unwrap_or(2)))
        .map(Into::into)
}

pub fn greeting(bound: SocketAddr, public_url: Option<&str>) -> String {
    let here = if bound.ip().is_unspecified() { (Ipv4Addr::LOCALHOST, bound.port()).into() } else { bound };
    let others = match public_url {
        Some(url) => format!("On other devices, open {url}\n\n{}", qr_code(url)),
        None if bound.ip().is_loopback() => {
            "Only this machine can reach it. For phones on the same network, add --host 0.0.0.0".into()
        }
        None => "Other devices can reach it at this machine's address.".into(),
    };
    format!("\nPlay at http://{here}/  (Ctrl+C stops the server)\n{others}")
}

fn qr_code(url: &str) -> String {
    let picture = QrCode::new(url).map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    picture.lines().map(|line| format!("{PAPER}{line}{PLAIN}\n")).collect()
}
