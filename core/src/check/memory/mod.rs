//! Steps that add, remove or alter a memory access.

use super::{Step, Verdict};

pub enum Proof {}

pub enum Witness {}

pub enum Obstacle {
    Access,
}

pub fn check(_step: &mut Step) -> Verdict {
    Verdict::Unchecked(super::Obstacle::Memory(Obstacle::Access))
}
