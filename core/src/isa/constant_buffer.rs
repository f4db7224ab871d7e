//! How R600 numbers the channels of its constant buffers.

/// One channel of a constant buffer, by the number that `sel` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constant(pub i64);

/// The XY or the ZW half of one vector, which is what a port reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair(pub i64);

impl Constant {
    pub fn pair(self) -> Pair {
        Pair(self.0 >> 1)
    }

    /// The buffer and the vector within it, unless `sel` lies before the first buffer.
    pub fn vector(self) -> Option<(i64, i64)> {
        const FIRST_SEL: i64 = 2048;
        const SELS_PER_BUFFER: i64 = 16384;
        (self.0 >= FIRST_SEL).then(|| self.0 - FIRST_SEL).map(|sel| (sel / SELS_PER_BUFFER, sel % SELS_PER_BUFFER / 4))
    }

    /// 0 to 3, for X to W.
    pub fn channel(self) -> usize {
        (self.0 & 3) as usize
    }
}

impl Pair {
    pub fn channels(self) -> [Constant; 2] {
        [Constant(self.0 << 1), Constant(self.0 << 1 | 1)]
    }
}
