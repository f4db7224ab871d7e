//! Words for steps and misses, made from their facts when someone asks.

mod alias;
mod answer;
pub mod assembly;
mod defects;
mod effect;
mod faults;
pub mod figure;
mod idle;
mod merge;
mod misses;
mod names;
pub mod operands;
mod prose;
mod r600;
mod scene;
mod sdwa;
mod unproved;
mod verdict;

use alloc::format;
use alloc::string::String;

pub use self::answer::answer;
pub use self::effect::effect;
pub use self::idle::idle;
use self::misses::Weight;
pub use self::misses::{miss, rank};
use self::names::Names;
use self::prose::join;
pub use self::scene::Scene;
pub use self::unproved::headline;
pub use self::verdict::{doubt, evaluation, verdict};
use crate::analysis::verifier::Defect;
use crate::decoded::Changes;
use crate::mir::{Function, Reg};
use crate::passes::Rewrite;
use crate::report;
use crate::text::Problem;
use crate::trace::{Edit, Miss, Step};

/// A stable code in kebab case, and a sentence or two.
type Words = (&'static str, String);

/// `function` is as the step left it.
pub fn step(function: &Function, step: &Step, edits: &[Edit], changes: Changes) -> report::Step {
    let names = Names(function);
    let (kind, summary) = rewrite(names, &step.rewrite);
    let warnings = unproved::warnings(step).into_iter();
    report::Step {
        changes,
        pass: step.pass,
        kind,
        summary,
        conditions: misses::findings(names, &step.grounds.findings, &step.rewrite.subjects()),
        effect: effect(function, edits),
        warnings: warnings.map(|(quirk, message)| report::Warning { quirk, message }).collect(),
        verdict: None,
    }
}

fn rewrite(names: Names, rewrite: &Rewrite) -> Words {
    match rewrite {
        Rewrite::StaleKills(registers) => stale_kills(names, registers),
        Rewrite::Merge(rewrite) => merge::rewrite(names, rewrite),
        Rewrite::Sdwa(rewrite) => sdwa::rewrite(names, rewrite),
        Rewrite::R600(rewrite) => r600::rewrite(names, rewrite),
    }
}

fn stale_kills(names: Names, registers: &[Reg]) -> Words {
    let registers = join(registers.iter().map(|&reg| names.reg(reg)).collect());
    let summary = format!(
        "The rewrites read {registers} after an operand marked killed, so that flag goes. LLVM leaves it, and its verifier rejects the result."
    );
    ("clear-stale-kills", summary)
}

/// The warnings for a step that was kept though it is not proved.
pub fn step_warnings<'a>(function: &'a Function, step: &'a Step) -> impl Iterator<Item = Problem> + 'a {
    unproved::warnings(step).into_iter().map(|(code, fault)| {
        let does = if step.grounds.quirks.is_empty() { "follows LLVM 22" } else { "reproduces a fault of LLVM 22" };
        let message = format!("In {}, {} {does}. {fault}", function.name, step.pass.name());
        Problem::new(code, message).at(step.subject.and_then(|inst| Names(function).source_span(inst)))
    })
}

/// A warning that LLVM fails on a rewrite, or makes one that is not proved.
pub fn failure_warning(function: &Function, refused: &Miss) -> Problem {
    let (reason, summary) = misses::refusal(Names(function), refused.failed, &refused.subjects);
    let span = refused.subjects.first().and_then(|&inst| Names(function).source_span(inst));
    Problem::new(reason, summary).at(span)
}

/// What the verifier found. `moment` is such as `after si-peephole-sdwa`.
pub fn defect(function: &Function, defect: Defect, moment: &str) -> Problem {
    let (code, words) = defects::defect(Names(function), defect);
    let message = format!("{} is invalid {moment}. {words}", function.name);
    Problem::new(code, message).at(Names(function).source_span(defect.inst))
}
