//! Words for the rewrites of LLVM's that the checker does not prove.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::names::Names;
use super::prose::uncapitalised;
use super::{Words, faults};
use crate::mir::{Function, Inst};
use crate::passes::Unproved;
use crate::trace::Step;
use crate::verdict::{Verdict, VerdictKind};

/// The code where no known fault is to blame.
const NOT_PROVED: &str = "not-proved";

/// For a step that was kept: each known fault that may be to blame, if it is not proved.
pub fn warnings(step: &Step) -> Vec<Words> {
    match &step.grounds.quirks[..] {
        [] if !step.is_proved => {
            [(NOT_PROVED, "This step is not proved, and no known fault explains that.".into())].into()
        }
        quirks => quirks.iter().map(|&quirk| faults::quirk(quirk)).collect(),
    }
}

/// For a step that was undone, without asking the checker again.
pub fn refusal(names: Names, unproved: Unproved, subjects: &[Inst]) -> Words {
    let subjects = names.list(subjects);
    let text = match unproved.llvm_step {
        Some(_) => format!("LLVM 22 rewrites {subjects}, but that step is not proved."),
        None => format!("LLVM's rules would allow a rewrite of {subjects}, but it is not proved."),
    };
    let (code, fault) = unproved.quirk.map_or((NOT_PROVED, String::new()), faults::quirk);
    (code, sentences([text, fault]))
}

/// For a step that LLVM 22 makes and the run has undone. `function` and `step` are those of LLVM's run.
pub fn headline(function: &Function, step: &Step, verdict: &Verdict, unproved: Unproved) -> String {
    let finding = match verdict.kind {
        VerdictKind::Wrong => String::from("it is wrong."),
        _ => format!("it could not be proved, because {}", uncapitalised(verdict.summary.clone())),
    };
    sentences([
        format!("LLVM 22 makes this rewrite, and {finding}"),
        super::rewrite(Names(function), &step.rewrite).1,
        unproved.quirk.map(|quirk| faults::quirk(quirk).1).unwrap_or_default(),
        match unproved.repair {
            Some(repair) => format!("Step {} is a proved one in its place.", repair + 1),
            None => String::from("mirstep leaves it out."),
        },
    ])
}

fn sentences<const N: usize>(parts: [String; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
