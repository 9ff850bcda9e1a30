//! The messages of the baselines, which have a real game's sizes and say nothing.
//!
//! They begin as Colyseus's raw messages do, so that one client serves for both baselines.

const RAW_BYTES_CODE: u8 = 17;
const HEADER_BYTES: usize = 2;

/// A filler's second byte. `benches/server/colyseus.mjs` has the same numbers.
#[derive(Clone, Copy)]
pub enum Filler {
    Sent = 0,
    Echo = 1,
    Step = 2,
}

impl Filler {
    /// A mean that is not whole is met by rounding up or down at random.
    pub fn of_mean_size(self, bytes: f64) -> Vec<u8> {
        let mut message = vec![0; ((bytes + rand::random::<f64>()) as usize).max(HEADER_BYTES)];
        message[..HEADER_BYTES].copy_from_slice(&[RAW_BYTES_CODE, self as u8]);
        message
    }

    pub fn is(self, message: &[u8]) -> bool {
        message.starts_with(&[RAW_BYTES_CODE, self as u8])
    }
}
