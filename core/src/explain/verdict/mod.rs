//! Words for what the checker found.

mod memory;

use super::Names;
use crate::check::{self, Obstacle, Proof, Witness};
use crate::mir::Function;
use crate::verdict::Verdict;

/// `function` is as the step left it.
pub fn verdict(function: &Function, verdict: &check::Verdict) -> Verdict {
    let names = Names(function);
    match verdict {
        check::Verdict::Proved(Proof::SameInstructions) => {
            Verdict::proved("Only flags and register classes change, and no value depends on them.")
        }
        check::Verdict::Proved(Proof::Memory(proof)) => memory::proved(names, proof),
        check::Verdict::Wrong(Witness::Memory(witness)) => memory::wrong(names, witness),
        check::Verdict::Unchecked(Obstacle::Values) => Verdict::unchecked("The step changes how a value is computed."),
        check::Verdict::Unchecked(Obstacle::Memory(obstacle)) => memory::unchecked(names, obstacle),
    }
}
