//! Whether a step kept the meaning of the code. It sees the code before and after, and knows nothing of the passes.
//! `docs/checking.md` gives the model.

pub mod memory;
mod step;
#[cfg(test)]
mod testing;
pub mod value;

pub use step::{Flow, Side, Step};

use crate::analysis::alias::Aliases;
use crate::isa::{Architecture, Flags};
use crate::mir::Function;
use crate::trace::Trace;

pub enum Verdict {
    Proved(Proof),
    Wrong(Witness),
    Unchecked(Obstacle),
}

/// What a proof covers and rests on.
pub enum Proof {
    /// Only flags and register classes change.
    SameInstructions,
    Values(value::Proof),
    Memory(memory::Proof),
}

/// What shows a step to be wrong.
pub enum Witness {
    Values(value::Record),
    Memory(memory::Witness),
}

/// What stood in the way of both a proof and a counterexample.
pub enum Obstacle {
    Values(value::Obstacle),
    Memory(memory::Obstacle),
}

pub fn check(step: &mut Step) -> Verdict {
    if step.touched().next().is_none() {
        Verdict::Proved(Proof::SameInstructions)
    } else if touches_memory(step) {
        memory::check(step)
    } else {
        value::check(step)
    }
}

/// Whether [`check`] would give a proof. It does not look for a counterexample.
pub fn proves(step: &mut Step) -> bool {
    step.touched().next().is_none() || if touches_memory(step) { memory::proves(step) } else { value::proves(step) }
}

/// Whether the trace's last step is proved.
pub fn proves_last(function: &mut Function, trace: &mut Trace, aliases: &Aliases, flow: &Flow) -> bool {
    let last = trace.steps.len() - 1;
    proves(&mut Step::new(function, trace, last, aliases, flow))
}

/// Runs a step that changes how values are computed on the `given` inputs.
pub fn evaluate(step: &mut Step, given: &[(&str, u32)]) -> Option<value::Record> {
    (!touches_memory(step)).then(|| value::evaluate(step, given))
}

/// R600's passes move no access, so there an access is an instruction like any other.
fn touches_memory(step: &Step) -> bool {
    let function = step.function();
    function.target.architecture() == Architecture::Amdgcn
        && step.touched().any(|inst| function.inst(inst).is(Flags::LOAD | Flags::STORE))
}
