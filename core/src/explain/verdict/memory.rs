//! Words for verdicts on memory accesses.

use crate::check::memory::{Obstacle, Proof, Witness};
use crate::explain::Names;
use crate::verdict::Verdict;

pub fn proved(_names: Names, proof: &Proof) -> Verdict {
    match *proof {}
}

pub fn wrong(_names: Names, witness: &Witness) -> Verdict {
    match *witness {}
}

pub fn unchecked(_names: Names, obstacle: &Obstacle) -> Verdict {
    match obstacle {
        Obstacle::Access => Verdict::unchecked("The step changes a memory access."),
    }
}
