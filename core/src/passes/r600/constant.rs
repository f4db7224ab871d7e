//! Constant buffers, and the two ports through which an instruction reads them.

/// One channel of a constant buffer, by the number that `sel` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constant(pub i64);

/// The XY or the ZW half of one vector, which is what a port reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair(i64);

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

/// What the two ports read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ports(pub [Option<Pair>; 2]);

impl Ports {
    /// The first two pairs among `reads`.
    pub fn serving(reads: &[Constant]) -> Self {
        let mut ports = Self::default();
        for read in reads {
            ports.admit(read.pair(), true);
        }
        ports
    }

    pub fn suffice_for(reads: &[Constant]) -> bool {
        let mut ports = Self::default();
        reads.iter().all(|read| ports.admit(read.pair(), true))
    }

    /// LLVM marks a free port with 0, so a port that reads pair 0 still looks free.
    pub fn seem_to_suffice_for(reads: &[Constant]) -> bool {
        let mut ports = Self::default();
        reads.iter().all(|read| ports.admit(read.pair(), read.pair() != Pair(0)))
    }

    pub fn pairs(self) -> impl Iterator<Item = Pair> {
        self.0.into_iter().flatten()
    }

    fn admit(&mut self, pair: Pair, occupies: bool) -> bool {
        let port = self.0.iter_mut().find(|port| port.is_none_or(|read| read == pair));
        port.map(|port| *port = Some(pair).filter(|_| occupies)).is_some()
    }
}
