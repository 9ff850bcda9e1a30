//! A replay's frame, for forging.

/// Frames a payload as `docs/formats.md` describes, written apart from the engine's own code.
pub fn seal(version: char, payload: &str) -> String {
    let crc = format!("snk{version}{payload}").bytes().fold(u32::MAX, |crc, byte| {
        (0..8).fold(crc ^ u32::from(byte), |crc, _| if crc % 2 == 1 { (crc / 2) ^ 0xedb8_8320 } else { crc / 2 })
    });
    format!("snk{version}{:06x}{payload}{:08x}", payload.len() + 18, !crc)
}
