//! Turns what the passes recorded into the report's steps, misses, answers and pictures, when someone asks.

mod advice;
mod answer;
pub mod figures;
mod misses;
mod unproved;

use alloc::format;
use alloc::string::String;

pub use self::advice::advice;
pub use self::answer::answer;
pub use self::misses::{code, is_for_author, listed, miss, rank};
pub use self::unproved::headline;
use crate::api::{self, Changes, Verdict, VerdictKind};
use crate::explain::{self, Names, Words};
use crate::mir::{Function, Inst};
use crate::passes::{Miss, Step};
use crate::rewrite::{Edit, Fault, Fix, Subjects};
use crate::text::Problem;

/// `function` is as the step left it.
pub fn step(function: &Function, step: &Step, edits: &[Edit], changes: Changes) -> api::Step {
    let names = Names(function);
    let (kind, summary) = step.rewrite.facts().words(names);
    api::Step {
        changes,
        pass: step.pass,
        kind,
        summary,
        source: None,
        place: None,
        conditions: misses::findings(names, &step.checklist.findings, &step.rewrite.subjects()),
        effect: explain::effect(function, edits),
        warnings: unproved::warnings(step)
            .into_iter()
            .map(|(quirk, message)| api::Warning { quirk, message })
            .collect(),
        verdict: None,
    }
}

/// The warnings for a step that was kept though it is not proved.
pub fn step_warnings<'a>(function: &'a Function, step: &'a Step) -> impl Iterator<Item = Problem> + 'a {
    unproved::warnings(step).into_iter().map(|(code, fault)| {
        let does = if step.checklist.faults.is_empty() { "follows LLVM 22" } else { "reproduces a fault of LLVM 22" };
        problem(
            function,
            step.subject,
            (code, format!("In {}, {} {does}. {fault}", function.title(), step.pass.name())),
        )
    })
}

/// A warning that LLVM fails on a rewrite, or makes one that is not proved.
pub fn miss_warning(function: &Function, miss: &Miss) -> Problem {
    let words = (misses::code(miss.failed), misses::refusal(Names(function), miss.failed, &miss.subjects));
    problem(function, miss.subjects.first().copied(), words)
}

/// A remark on a step that is not proved, with its verdict. `index` counts from 0.
pub fn verdict_remark(function: &Function, step: &Step, index: usize, verdict: &Verdict) -> Problem {
    let (code, kind) =
        if verdict.kind == VerdictKind::Wrong { ("wrong-step", "wrong") } else { ("unchecked-step", "unchecked") };
    let message =
        format!("In {}, step {} ({}) is {kind}. {}", function.title(), index + 1, step.pass.name(), verdict.summary);
    problem(function, step.subject, (code, message))
}

fn problem(function: &Function, inst: Option<Inst>, (code, message): Words) -> Problem {
    Problem::new(code, message).at(inst.and_then(|inst| Names(function).source_span(inst)))
}

fn fault_text(fault: &Fault) -> String {
    match fault.fix {
        Some(Fix { what, pull_request, .. }) => {
            format!("{} Later LLVM has fixed {what} (pull request {pull_request}).", fault.text)
        }
        None => fault.text.into(),
    }
}
