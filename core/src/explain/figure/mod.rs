//! Figures for steps and misses, made from their facts and from the instructions themselves.

mod alu;
mod flow;
mod ruler;

use alloc::format;
use alloc::string::String;

use super::{Names, misses};
use crate::figure::{Figure, Obstacle};
use crate::mir::{Function, Inst};
use crate::passes::{Condition, Pass, Rewrite};
use crate::trace::{Miss, Step};

/// `function` is as the step left it.
pub fn of_step(function: &Function, step: &Step) -> Option<Figure> {
    let names = Names(function);
    match &step.rewrite {
        Rewrite::Merge(rewrite) => ruler::of_step(names, rewrite).map(Figure::Ruler),
        Rewrite::Sdwa(rewrite) => flow::of_step(names, rewrite).map(Figure::Flow),
        Rewrite::R600(rewrite) => alu::of_step(names, rewrite).map(Figure::Alu),
        Rewrite::StaleKills(_) => None,
    }
}

/// `function` is as the pass left it.
pub fn of_miss(function: &Function, miss: &Miss) -> Option<Figure> {
    let names = Names(function);
    let blocker = misses::blocker(miss.failed);
    let obstacle = Obstacle { reason: caption(names, miss), label: blocker.map(|inst| label(names, inst)) };
    match miss.pass {
        Pass::LoadStoreOpt => ruler::of_miss(names, &miss.subjects, blocker, obstacle).map(Figure::Ruler),
        Pass::PeepholeSdwa => flow::of_miss(names, miss, obstacle).map(Figure::Flow),
        _ => alu::of_miss(names, miss, obstacle).map(Figure::Alu),
    }
}

/// `%3 = V_ADD_F32_e32`, `the store of %2`.
fn label(names: Names, inst: Inst) -> String {
    match names.0.inst(inst).result() {
        Some(result) => format!("{} = {}", names.bare(result), names.opcode(inst)),
        None => names.inst(inst),
    }
}

/// Most codes read well as words.
fn caption(names: Names, miss: &Miss) -> String {
    let code = misses::refusal(names, miss.failed, &miss.subjects).0;
    let caption = match (miss.failed, code) {
        (Condition::Proved(_), _) => "is not proved",
        (Condition::LlvmCopes(_), _) => "LLVM fails here",
        (_, "different-regions") => "barrier between them",
        (_, "no-family") => "never merged",
        (_, "cache-policy") => "cache policies differ",
        (_, "no-width-3") => "no 3-dword access",
        (_, "sdwa-no-form" | "sdwa-not-in-generation" | "sdwa-mac") => "no SDWA form",
        (_, "sdwa-unsupported") => "no SDWA on this processor",
        (_, "sdwa-omod") => "output modifier",
        (_, "sdwa-compare-result") => "result is not in vcc",
        (_, "sdwa-shrink-vcc-live" | "sdwa-shrink-vcc-undecided") => "vcc may be in use",
        _ if code.starts_with("sdwa-shrink") => "cannot shrink to e32",
        _ => return code.trim_start_matches("sdwa-").replace('-', " "),
    };
    caption.into()
}
