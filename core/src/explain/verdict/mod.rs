//! Words for what the checker found.

mod assumptions;
mod legality;
mod memory;
mod value;

use alloc::format;
use alloc::string::String;
use core::ops::Range;

pub use value::evaluation;

use super::Names;
use crate::check::{self, Proof, Step, Unchecked, Witness};
use crate::mir::Function;
use crate::trace;
use crate::verdict::{Verdict, VerdictKind};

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

/// The code, message and span of a note on a step that is not proved. `index` counts from 0.
pub fn doubt(
    function: &Function,
    step: &trace::Step,
    index: usize,
    verdict: &Verdict,
) -> (&'static str, String, Option<Range<usize>>) {
    let (code, kind) =
        if verdict.kind == VerdictKind::Wrong { ("wrong-step", "wrong") } else { ("unchecked-step", "unchecked") };
    let message =
        format!("In {}, step {} ({}) is {kind}. {}", function.name, index + 1, step.pass.name(), verdict.summary);
    (code, message, step.subject.and_then(|inst| Names(function).source_span(inst)))
}
