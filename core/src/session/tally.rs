//! Counts the verdicts of a run.

use alloc::vec::Vec;

use super::{FunctionView, words};
use crate::api::{Severity, Tally, VerdictKind};

/// Adds a function's steps, and those of LLVM's that it left out.
pub fn count(view: &mut FunctionView, tally: &mut Tally) {
    if let Some(llvm) = &mut view.llvm {
        for verdict in llvm.verdicts_on(unproved(llvm)) {
            let is_wrong = verdict.kind == VerdictKind::Wrong;
            *if is_wrong { &mut tally.wrong_left_out } else { &mut tally.unchecked_left_out } += 1;
        }
    }
    let steps = unproved(view);
    tally.proved += view.trace.steps.len() - steps.len();
    for (&index, verdict) in steps.iter().zip(view.verdicts_on(steps.iter().copied())) {
        let (count, severity) = match verdict.kind {
            VerdictKind::Wrong => (&mut tally.wrong, Severity::Error),
            _ => (&mut tally.unchecked, Severity::Info),
        };
        *count += 1;
        let remark = words::verdict_remark(view.function, &view.trace.steps[index], index, &verdict);
        tally.notes.push(view.paste.note(severity, remark));
    }
}

fn unproved(view: &FunctionView) -> Vec<usize> {
    view.trace.steps.iter().enumerate().filter(|(_, step)| !step.is_proved).map(|(index, _)| index).collect()
}
