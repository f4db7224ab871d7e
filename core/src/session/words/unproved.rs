//! Words for the rewrites of LLVM's that the checker does not prove.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::fault_text;
use crate::api::{Verdict, VerdictKind};
use crate::explain::prose::uncapitalised;
use crate::explain::{Names, Words};
use crate::mir::{Function, Inst};
use crate::passes::Step;
use crate::rewrite::Unproved;

/// The code where no known fault is to blame.
pub const NOT_PROVED: &str = "not-proved";

/// For a step that was kept: each known fault that may be to blame, if it is not proved.
pub fn warnings(step: &Step) -> Vec<Words> {
    match &step.checklist.faults[..] {
        [] if !step.is_proved => {
            [(NOT_PROVED, "This step is not proved, and no known fault explains that.".into())].into()
        }
        faults => faults.iter().map(|fault| (fault.code, fault_text(fault))).collect(),
    }
}

/// For a step that was undone, without asking the checker again.
pub fn refusal(names: Names, unproved: Unproved, subjects: &[Inst]) -> String {
    let subjects = names.list(subjects);
    let text = match unproved.llvm_step {
        Some(_) => format!("LLVM 22 rewrites {subjects}, but that step is not proved."),
        None => format!("LLVM's rules would allow a rewrite of {subjects}, but it is not proved."),
    };
    sentences([text, unproved.fault.map(fault_text).unwrap_or_default()])
}

/// For a step that LLVM 22 makes and the run has undone. `function` and `step` are those of LLVM's run.
pub fn headline(function: &Function, step: &Step, verdict: &Verdict, unproved: Unproved) -> String {
    let finding = match verdict.kind {
        VerdictKind::Wrong => String::from("it is wrong."),
        _ => format!("it could not be proved, because {}", uncapitalised(verdict.summary.clone())),
    };
    sentences([
        format!("LLVM 22 makes this rewrite, and {finding}"),
        step.rewrite.facts().words(Names(function)).1,
        unproved.fault.map(fault_text).unwrap_or_default(),
        match unproved.repair {
            Some(repair) => format!("Step {} is a proved one in its place.", repair + 1),
            None => String::from("mirstep leaves it out."),
        },
    ])
}

fn sentences<const N: usize>(parts: [String; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
