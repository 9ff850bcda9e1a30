//! Where players dial, and where they say that they come from.

use std::net::{IpAddr, Ipv4Addr};

/// 198.18.0.0/15 is set aside for benchmarks. It only ever appears in a header.
const FIRST_ADDRESS: Ipv4Addr = Ipv4Addr::new(198, 18, 0, 0);
const ADDRESSES: usize = 1 << 17;

pub fn made_up_address(number: usize) -> IpAddr {
    Ipv4Addr::from_bits(FIRST_ADDRESS.to_bits() + (number % ADDRESSES) as u32).into()
}

pub fn loopback_url(url: &str) -> Result<String, String> {
    snake_load::loopback_address(url).map(|_| url.into())
}

/// All the URLs, beginning with that player's own.
pub fn deal(urls: &[String], player: usize) -> Vec<String> {
    let mut dealt = urls.to_vec();
    dealt.rotate_left(player % urls.len());
    dealt
}
