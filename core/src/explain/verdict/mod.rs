//! Words for what the checker found.

mod assumptions;
mod legality;
mod memory;
mod value;

pub use value::evaluation;

use super::Names;
use crate::api::Verdict;
use crate::check::{self, Proof, Step, Unchecked, Witness};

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
        check::Verdict::Wrong(Witness::Illegal(violation)) => legality::wrong(names, violation),
        check::Verdict::Unchecked(Unchecked::Values(reason)) => value::unchecked(names, reason),
        check::Verdict::Unchecked(Unchecked::Memory(reason)) => memory::unchecked(names, reason),
    }
}
