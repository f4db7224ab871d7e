//! A hash table by instruction that keeps neighbours together, so that a walk through a long block stays in the cache.

use core::hash::{BuildHasherDefault, Hasher};

use hashbrown::HashMap;

use super::Inst;

pub type InstMap<T> = HashMap<Inst, T, BuildHasherDefault<NeighbourHasher>>;

/// Scatters runs of eight numbers. The table takes a key's place from the low bits, and its tag from the high ones.
#[derive(Default)]
pub struct NeighbourHasher(u32);

impl Hasher for NeighbourHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.0 = self.0 << 8 | u32::from(byte));
    }

    fn write_u32(&mut self, number: u32) {
        self.0 = number;
    }

    fn finish(&self) -> u64 {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let (run, member) = (u64::from(self.0 >> 3), u64::from(self.0 & 7));
        let scattered = run.wrapping_mul(GOLDEN_RATIO) >> 32;
        let low = (scattered << 3 & 0xffff_ffff | member) ^ member << 29;
        // A 32-bit target looks at the low half only.
        low << 32 | low
    }
}
