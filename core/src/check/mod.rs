//! Whether a step kept the meaning of the code. It sees the code before and after, and knows nothing of the passes.
//! `docs/checking.md` gives the model.

pub mod memory;
mod step;

pub use step::{Flow, Step};

use crate::isa::{Architecture, Flags};

pub enum Verdict {
    Proved(Proof),
    Wrong(Witness),
    Unchecked(Obstacle),
}

/// What a proof covers and rests on.
pub enum Proof {
    /// Only flags and register classes change.
    SameInstructions,
    Memory(memory::Proof),
}

/// What shows a step to be wrong.
pub enum Witness {
    Memory(memory::Witness),
}

/// What stood in the way of both a proof and a counterexample.
pub enum Obstacle {
    Values,
    Memory(memory::Obstacle),
}

pub fn check(step: &mut Step) -> Verdict {
    if step.touched().next().is_none() {
        Verdict::Proved(Proof::SameInstructions)
    } else if touches_memory(step) {
        memory::check(step)
    } else {
        Verdict::Unchecked(Obstacle::Values)
    }
}

/// R600's passes move no access, so there an access is an instruction like any other.
fn touches_memory(step: &Step) -> bool {
    let function = step.function();
    function.target.architecture() == Architecture::Amdgcn
        && step.touched().any(|inst| function.inst(inst).is(Flags::LOAD | Flags::STORE))
}
