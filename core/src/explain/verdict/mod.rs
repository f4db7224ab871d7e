//! Words for what the checker found.

mod memory;
mod value;

pub use value::evaluation;

use super::Names;
use crate::check::{self, Obstacle, Proof, Step, Witness};
use crate::verdict::Verdict;

pub fn verdict(step: &mut Step, verdict: &check::Verdict) -> Verdict {
    let names = Names(step.after());
    match verdict {
        check::Verdict::Proved(Proof::SameInstructions) => {
            Verdict::proved("Only flags and register classes change, and no value depends on them.")
        }
        check::Verdict::Proved(Proof::Values(proof)) => value::proved(names, proof),
        check::Verdict::Proved(Proof::Memory(proof)) => memory::proved(names, proof),
        check::Verdict::Wrong(Witness::Values(record)) => value::wrong(step, record),
        check::Verdict::Wrong(Witness::Memory(witness)) => memory::wrong(names, witness),
        check::Verdict::Unchecked(Obstacle::Values(obstacle)) => value::unchecked(names, obstacle),
        check::Verdict::Unchecked(Obstacle::Memory(obstacle)) => memory::unchecked(names, obstacle),
    }
}
