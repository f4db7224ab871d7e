//! Which assumptions a proof about values has used.

use alloc::vec::Vec;

use super::formula::{Formula, Output};
use super::graph::{Graph, Meaning, Origin};
use super::outputs::Outputs;
use crate::api::Architecture;
use crate::check::flow::EXEC_REGISTERS;
use crate::check::search::Mark;
use crate::check::{Assumptions, Code, Side};
use crate::mir::{Inst, Position, Role};

/// `code` is the side before the step.
pub fn used_by(code: Code, outputs: &Outputs, graph: &Graph) -> Assumptions {
    let function = code.function;
    let is_r600 = function.target.architecture() == Architecture::R600;
    let mut used = outputs.assumptions;
    for node in &graph.nodes {
        match (&node.origin, &node.meaning) {
            (Origin::BufferConstant(_), _) => used |= Assumptions::CONSTANT_BUFFERS_FIXED,
            (_, Meaning::Computed(formula)) if is_r600 => used |= of_r600(formula),
            (&Origin::Result(inst, side, _), Meaning::Computed(formula)) => {
                used |= of_gcn(formula, side == Some(Side::After));
                let lanes_may_differ = |place| outputs.sites.iter().any(|site| may_change_lanes(code, place, site.end));
                if code.position(inst).is_some_and(lanes_may_differ) {
                    used |= Assumptions::INACTIVE_LANES_UNDEFINED;
                }
            }
            _ => {}
        }
        if matches!(node.origin, Origin::Result(inst, ..) if !is_r600 && redefines(code, inst)) {
            used |= Assumptions::REDEFINED_IN_ALL_LANES;
        }
    }
    used
}

fn of_gcn(formula: &Formula, is_new: bool) -> Assumptions {
    let is_float = formula.operation.from.is_float() || formula.operation.to.is_float();
    let needs_whole_result = formula.clamps || formula.omod != 0 || matches!(formula.output, Output::Mask(_));
    let mut used = Assumptions::empty();
    used.set(Assumptions::ENCODINGS_AGREE, is_new && is_float);
    used.set(Assumptions::SELECTION_COMES_LAST, is_new && formula.placement.is_some() && needs_whole_result);
    used.set(Assumptions::HIGH_HALF_UNDEFINED, formula.keeps_high_half);
    used
}

fn of_r600(formula: &Formula) -> Assumptions {
    let is_modified = formula.sources.iter().any(|source| source.neg || source.abs);
    if is_modified && !formula.operation.from.is_float() {
        Assumptions::SIGN_BIT_MODIFIERS
    } else {
        Assumptions::empty()
    }
}

fn may_change_lanes(code: Code, from: Position, to: Position) -> bool {
    let mut marks = Vec::new();
    EXEC_REGISTERS.into_iter().for_each(|exec| code.add_mark(&mut marks, Mark::Defines(exec)));
    !marks.is_empty()
        && (from.block != to.block || code.leads_to(from, to) && code.marked(&marks, from, to).next().is_some())
}

fn redefines(code: Code, inst: Inst) -> bool {
    let function = code.function;
    let result = function.inst(inst).result().filter(|result| function.registers.is_virtual(result.reg));
    result.is_some_and(|result| function.mention_count(result.reg, Role::Def) > 1)
}
