//! Steps that change how values are computed. Equal normal forms prove one right, and only a run on
//! numbers that differs shows it wrong.

mod arithmetic;
mod assumptions;
mod bits;
mod experiment;
mod float;
mod formula;
mod gcn;
mod graph;
mod machine;
mod operation;
mod outputs;
mod r600;
mod reach;
#[cfg(test)]
mod tests;
mod transient;

use alloc::string::String;
use alloc::vec::Vec;

use self::experiment::Experiment;
pub use self::experiment::{Computed, Held, Reading, Record};
pub use self::float::value as float_value;
use self::graph::{Depth, Graph, Meaning, Origin};
use self::machine::Machine;
use self::outputs::Outputs;
pub use super::cell::Cell;
use super::{Assumptions, Side, Step, Verdict};
use crate::mir::Inst;

pub struct Proof {
    /// What was compared.
    pub cells: Vec<Cell>,
    /// Whether stores, jumps or the like were too.
    pub has_effects: bool,
    pub assumptions: Assumptions,
}

/// Why a step that changes arithmetic is not proved.
pub enum UncheckedValue {
    /// The step touches this instruction, whose meaning is not modelled.
    Meaning(Inst),
    /// This instruction does more than write registers, and the other side has nothing that does the same.
    Effect(Inst),
    /// The cell changes, and could not be shown to be dead or to be read.
    Liveness(Cell),
    /// The cell depends on a scalar that is read after its loop.
    ScalarAfterLoop(Cell),
    /// This register of R600's changes by itself, or by being read, and the step changes when it is read.
    Transient(Cell),
    /// The cell is computed by a float operation that moves past something which may write `$mode`.
    Mode(Cell),
    /// The function switches on VGPR indexing, under which operands name other registers than they seem to.
    RegisterIndexing,
    /// The cell is computed differently, and no trial showed a difference.
    NoCounterexample(Cell),
}

pub fn check(step: &mut Step) -> Verdict {
    let outputs = Outputs::of(step);
    let (graph, reason) = attempt(step, &outputs);
    let code = step.code(Side::Before);
    let Some(reason) = reason else {
        let has_effects = graph.roots[0].len() > outputs.kept.len();
        let cells = outputs.kept.iter().map(|kept| kept.cell).collect();
        let assumptions = assumptions::used_by(code, &outputs, &graph);
        return Verdict::Proved(super::Proof::Values(Proof { cells, has_effects, assumptions }));
    };
    let experiment = Experiment { code, outputs: &outputs, graph: &graph };
    match experiment.counterexample().filter(|_| !matches!(reason, UncheckedValue::RegisterIndexing)) {
        Some(trial) => Verdict::Wrong(super::Witness::Values(experiment.record(&trial))),
        None => Verdict::Unchecked(super::Unchecked::Values(reason)),
    }
}

pub fn proves(step: &mut Step) -> bool {
    let outputs = Outputs::of(step);
    attempt(step, &outputs).1.is_none()
}

/// Runs both sides. An input that is not `given` is that of the counterexample, or else one that is easy to follow.
pub fn evaluate(step: &mut Step, given: &[(&str, u32)]) -> Record {
    let outputs = Outputs::of(step);
    let (graph, reason) = attempt(step, &outputs);
    let experiment = Experiment { code: step.code(Side::Before), outputs: &outputs, graph: &graph };
    let is_proved = reason.is_none();
    let witness = reason.and_then(|_| experiment.counterexample());
    let mut trial = witness.unwrap_or_else(|| experiment.first_trial(is_proved));
    let names: Vec<String> = experiment.input_names(&trial);
    for (input, name) in trial.inputs.iter_mut().zip(names) {
        input.1 = given.iter().find(|each| each.0 == name).map_or(input.1, |each| each.1);
    }
    experiment.difference(&mut trial);
    experiment.record(&trial)
}

/// The smaller graph that proves the step, or else the larger one with the reason why it does not.
fn attempt(step: &mut Step, outputs: &Outputs) -> (Graph, Option<UncheckedValue>) {
    let graph = Graph::new(step, outputs, Depth::Absorbed);
    if step.has_register_indexing() {
        return (graph, Some(UncheckedValue::RegisterIndexing));
    }
    if why_unproved(outputs, &graph).is_none() {
        return (graph, None);
    }
    let graph = Graph::new(step, outputs, Depth::Inputs);
    let reason = why_unproved(outputs, &graph);
    (graph, reason)
}

fn why_unproved(outputs: &Outputs, graph: &Graph) -> Option<UncheckedValue> {
    if let Some(cell) = outputs.disturbed {
        return Some(UncheckedValue::Transient(cell));
    }
    for site in &outputs.sites {
        let [old, new] = &site.effects;
        if let Some(&unmatched) = old.get(new.len()).or(new.get(old.len())) {
            return Some(UncheckedValue::Effect(unmatched));
        }
    }
    let mut machine = Machine::new(graph, None);
    let failing = (0..graph.roots[0].len()).find(|&root| !machine.keeps_root(root))?;
    let unmodelled = graph.nodes.iter().find_map(|node| match (&node.origin, &node.meaning) {
        (&Origin::Result(inst, Some(_), _), Meaning::Opaque) => Some(inst),
        _ => None,
    });
    let leaves_loop = graph.nodes.iter().any(|node| matches!(node.meaning, Meaning::AfterLoop(..)));
    let mut modes = graph.nodes.iter().filter_map(|node| match &node.meaning {
        Meaning::Computed(formula) => formula.context.first(),
        _ => None,
    });
    let changes_mode = modes.next().is_some_and(|first| modes.any(|mode| mode != first));
    Some(match (unmodelled, outputs.kept.get(failing)) {
        (Some(inst), _) => UncheckedValue::Meaning(inst),
        (_, Some(kept)) if !kept.is_certain => UncheckedValue::Liveness(kept.cell),
        (_, Some(kept)) if leaves_loop => UncheckedValue::ScalarAfterLoop(kept.cell),
        (_, Some(kept)) if changes_mode => UncheckedValue::Mode(kept.cell),
        (_, Some(kept)) => UncheckedValue::NoCounterexample(kept.cell),
        (_, None) => {
            let mut effects = outputs.sites.iter().flat_map(|site| &site.effects[0]);
            UncheckedValue::Effect(*effects.nth(failing - outputs.kept.len())?)
        }
    })
}
