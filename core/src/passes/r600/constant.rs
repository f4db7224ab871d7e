//! The two ports through which an instruction reads constant buffers.

use super::{Constant, Pair};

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
