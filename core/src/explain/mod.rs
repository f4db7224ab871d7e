//! Words for steps and misses, made from their facts when someone asks.

mod alias;
mod defects;
mod faults;
mod merge;
mod names;
mod r600;
mod sdwa;

use alloc::format;
use alloc::string::String;

use self::names::{Names, join};
use crate::analysis::verifier::Defect;
use crate::mir::{Function, Reg};
use crate::passes::{Condition, Rewrite};
use crate::report;
use crate::text::Problem;
use crate::trace::{Miss, Step};

/// A stable code in kebab case, and a sentence or two.
type Words = (&'static str, String);

pub fn step(function: &Function, step: &Step) -> report::Step {
    let names = Names(function);
    let (kind, summary) = match &step.rewrite {
        Rewrite::StaleKills(registers) => stale_kills(names, registers),
        Rewrite::Merge(rewrite) => merge::rewrite(names, rewrite),
        Rewrite::Sdwa(rewrite) => sdwa::rewrite(names, rewrite),
        Rewrite::R600(rewrite) => r600::rewrite(names, rewrite),
    };
    let warnings = step.quirks.iter().map(|&quirk| faults::quirk(quirk));
    let warnings = warnings.map(|(quirk, message)| report::Warning { quirk, message: message.into() }).collect();
    report::Step { pass: step.pass, kind, summary, warnings }
}

fn stale_kills(names: Names, registers: &[Reg]) -> Words {
    let registers = join(registers.iter().map(|&reg| names.reg(reg)).collect());
    let summary = format!(
        "The rewrites read {registers} after an operand marked killed, so that flag goes. LLVM leaves it, and its verifier rejects the result."
    );
    ("clear-stale-kills", summary)
}

pub fn miss(function: &Function, miss: &Miss) -> report::Miss {
    let names = Names(function);
    let (reason, summary) = match miss.failed {
        Condition::Optimised => {
            ("optnone", format!("{} is marked optnone, so the pass leaves it alone.", function.name))
        }
        Condition::Avoids(quirk) => {
            let (code, fault) = faults::quirk(quirk);
            (code, format!("The safe rules leave {} alone. {fault}", names.list(&miss.subjects)))
        }
        Condition::LlvmCopes(failure) => {
            let (code, fault) = faults::failure(failure);
            (code, format!("{fault} So mirstep leaves {} alone.", names.list(&miss.subjects)))
        }
        Condition::Merge(condition) => merge::refusal(names, condition, &miss.subjects),
        Condition::Sdwa(condition) => sdwa::refusal(names, condition, &miss.subjects),
        Condition::R600(condition) => r600::refusal(names, condition),
    };
    report::Miss { pass: miss.pass, reason, summary }
}

/// A warning for each fault of LLVM's that a step reproduces.
pub fn quirk_warnings<'a>(function: &'a Function, step: &'a Step) -> impl Iterator<Item = Problem> + 'a {
    step.quirks.iter().map(|&quirk| {
        let (code, fault) = faults::quirk(quirk);
        let message = format!("In {}, {} reproduces a fault of LLVM 22. {fault}", function.name, step.pass.name());
        Problem { code, message, span: step.subject.and_then(|inst| Names(function).source_span(inst)) }
    })
}

/// A warning that LLVM has no result to compare with.
pub fn failure_warning(function: &Function, refused: &Miss) -> Problem {
    let report::Miss { reason, summary, .. } = miss(function, refused);
    let span = refused.subjects.first().and_then(|&inst| Names(function).source_span(inst));
    Problem { code: reason, message: summary, span }
}

/// What the verifier found. `moment` is such as `after si-peephole-sdwa`.
pub fn defect(function: &Function, defect: Defect, moment: &str) -> Problem {
    let (code, words) = defects::defect(Names(function), defect);
    let message = format!("{} is invalid {moment}. {words}", function.name);
    Problem { code, message, span: Names(function).source_span(defect.inst) }
}
