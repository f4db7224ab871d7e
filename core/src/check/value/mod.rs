//! Steps that change how values are computed. Equal normal forms prove one right, and only a run on
//! numbers that differs shows it wrong.

mod arithmetic;
mod bits;
mod cell;
mod duties;
mod experiment;
mod float;
mod formula;
mod gcn;
mod graph;
mod machine;
mod operation;
mod r600;
mod reach;
#[cfg(test)]
mod tests;

use alloc::string::String;
use alloc::vec::Vec;

pub use self::cell::Cell;
use self::duties::Duties;
use self::experiment::Experiment;
pub use self::experiment::{Computed, Held, Reading, Record};
pub use self::float::value as float_value;
use self::graph::{Depth, Graph, Meaning, Origin};
use self::machine::Machine;
pub(super) use self::reach::Code;
use super::{Step, Verdict};
use crate::mir::Inst;

pub struct Proof {
    /// What was compared.
    pub cells: Vec<Cell>,
    /// Whether stores, jumps or the like were too.
    pub has_effects: bool,
}

pub enum Obstacle {
    /// The step touches this instruction, whose meaning is not modelled.
    Meaning(Inst),
    /// This instruction does more than write registers, and the other side has nothing that does the same.
    Effect(Inst),
    /// The cell changes, and could not be shown to be dead or to be read.
    Liveness(Cell),
    /// The cell depends on a scalar that is read after its loop.
    ScalarAfterLoop(Cell),
    /// The cell is computed differently, and no trial showed a difference.
    NoCounterexample(Cell),
}

pub fn check(step: &mut Step) -> Verdict {
    let duties = Duties::of(step);
    let (graph, obstacle) = attempt(step, &duties);
    let Some(obstacle) = obstacle else {
        let has_effects = graph.roots[0].len() > duties.kept.len();
        let cells = duties.kept.into_iter().map(|kept| kept.cell).collect();
        return Verdict::Proved(super::Proof::Values(Proof { cells, has_effects }));
    };
    let experiment = Experiment { function: step.function(), duties: &duties, graph: &graph };
    match experiment.counterexample() {
        Some(trial) => Verdict::Wrong(super::Witness::Values(experiment.record(&trial))),
        None => Verdict::Unchecked(super::Obstacle::Values(obstacle)),
    }
}

pub fn proves(step: &mut Step) -> bool {
    let duties = Duties::of(step);
    attempt(step, &duties).1.is_none()
}

/// Runs both sides. An input that is not `given` is that of the counterexample, or else one that is easy to follow.
pub fn evaluate(step: &mut Step, given: &[(&str, u32)]) -> Record {
    let duties = Duties::of(step);
    let (graph, obstacle) = attempt(step, &duties);
    let experiment = Experiment { function: step.function(), duties: &duties, graph: &graph };
    let is_proved = obstacle.is_none();
    let witness = obstacle.and_then(|_| experiment.counterexample());
    let mut trial = witness.unwrap_or_else(|| experiment.first_trial(is_proved));
    let names: Vec<String> = experiment.input_names(&trial);
    for (input, name) in trial.inputs.iter_mut().zip(names) {
        input.1 = given.iter().find(|each| each.0 == name).map_or(input.1, |each| each.1);
    }
    experiment.difference(&mut trial);
    experiment.record(&trial)
}

/// The smaller graph that proves the step, or else the larger one with what stands in the way.
fn attempt(step: &mut Step, duties: &Duties) -> (Graph, Option<Obstacle>) {
    let graph = Graph::new(step, duties, Depth::Absorbed);
    if obstacle(duties, &graph).is_none() {
        return (graph, None);
    }
    let graph = Graph::new(step, duties, Depth::Inputs);
    let obstacle = obstacle(duties, &graph);
    (graph, obstacle)
}

fn obstacle(duties: &Duties, graph: &Graph) -> Option<Obstacle> {
    for site in &duties.sites {
        let [old, new] = &site.effects;
        if let Some(&unmatched) = old.get(new.len()).or(new.get(old.len())) {
            return Some(Obstacle::Effect(unmatched));
        }
    }
    let mut machine = Machine::new(graph, None);
    let failing = (0..graph.roots[0].len()).find(|&root| {
        let [old, new] = machine.root(root);
        old.iter().zip(new).any(|(&old, new)| old != new && !old.is_undefined())
    })?;
    let unmodelled = graph.nodes.iter().find_map(|node| match (&node.origin, &node.meaning) {
        (&Origin::Result(inst, Some(_), _), Meaning::Opaque) => Some(inst),
        _ => None,
    });
    let leaves_loop = graph.nodes.iter().any(|node| matches!(node.meaning, Meaning::AfterLoop(..)));
    Some(match (unmodelled, duties.kept.get(failing)) {
        (Some(inst), _) => Obstacle::Meaning(inst),
        (_, Some(kept)) if !kept.matters => Obstacle::Liveness(kept.cell.clone()),
        (_, Some(kept)) if leaves_loop => Obstacle::ScalarAfterLoop(kept.cell.clone()),
        (_, Some(kept)) => Obstacle::NoCounterexample(kept.cell.clone()),
        (_, None) => {
            let mut effects = duties.sites.iter().flat_map(|site| &site.effects[0]);
            Obstacle::Effect(*effects.nth(failing - duties.kept.len())?)
        }
    })
}
