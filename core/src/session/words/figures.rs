//! The picture of a miss. Its pass draws it, around a caption for what is in the way.

use alloc::format;
use alloc::string::String;

use super::misses;
use crate::api::{Figure, Obstacle};
use crate::explain::Names;
use crate::mir::{Function, Inst};
use crate::passes::{Miss, Requirement, optimisation};

/// `function` is as the pass left it.
pub fn of_miss(function: &Function, miss: &Miss) -> Option<Figure> {
    let names = Names(function);
    let reason = match miss.failed {
        Requirement::Condition(condition) => condition.facts().caption(),
        Requirement::Optimised => "optnone".into(),
        Requirement::LlvmCopes(_) => "LLVM fails here".into(),
        Requirement::Proved(_) => "is not proved".into(),
        Requirement::Cheap(_) => return None,
    };
    let obstacle = Obstacle { reason, label: misses::blocker(miss.failed).map(|inst| label(names, inst)) };
    optimisation(miss.pass).miss_figure(names, miss, obstacle)
}

/// `%3 = V_ADD_F32_e32`, `the store of %2`.
fn label(names: Names, inst: Inst) -> String {
    match names.0.inst(inst).result() {
        Some(result) => format!("{} = {}", names.bare(result), names.opcode(inst)),
        None => names.inst(inst),
    }
}
