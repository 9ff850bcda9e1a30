//! A sum of numbers that is the same on every platform, which `std::hash` does not promise.

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

/// 64-bit FNV-1a over each number's four bytes, lowest first. It shows that two copies differ; it is no signature.
pub(crate) struct Checksum(u64);

impl Checksum {
    pub fn new() -> Self {
        Self(FNV_OFFSET)
    }

    /// One that goes on from the value of another.
    pub fn continuing(value: u64) -> Self {
        Self(value)
    }

    pub fn add(&mut self, number: u32) {
        for byte in number.to_le_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
    }

    /// The length goes in first, so that where one list ends and the next begins makes a difference.
    pub fn add_list(&mut self, numbers: impl ExactSizeIterator<Item = u32>) {
        self.add(numbers.len() as u32);
        for number in numbers {
            self.add(number);
        }
    }

    pub fn add_optional<const COUNT: usize>(&mut self, numbers: Option<[u32; COUNT]>) {
        self.add_list(numbers.as_slice().as_flattened().iter().copied());
    }

    pub fn value(&self) -> u64 {
        self.0
    }
}
