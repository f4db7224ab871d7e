//! Whether a step kept the meaning of the code.
//!
//! The checker sees a function before and after one step, and knows nothing of the pass that made the step. It uses no
//! solver. A step is *proved* if both sides reduce to the same normal form, *wrong* if the checker can show a difference,
//! and *unchecked* otherwise. It proves only what it understands: an opcode, an operand or a modifier bit that it has no
//! meaning for leaves the step unchecked, even on an instruction that the step only moves past. `operands` says what
//! each operand is for.
//!
//! # The model
//!
//! `value` checks steps that change arithmetic. It finds the registers that the step writes and that may still be read.
//! For one lane, it computes each as 32 symbolic bits on both sides. Shifts, masks and selections only move bits. Any
//! other operation is an uninterpreted function of the bits that it reads. If the bits differ, it runs both sides on
//! numbers to look for a counterexample.
//!
//! `memory` checks steps that merge accesses or change their addresses. It cuts each access into pieces, such as dwords,
//! whose addresses are a base plus a constant. The pieces of the two sides must pair off. Nothing that an access moves
//! past may write its registers or `$exec`, or touch its bytes unless both only read them.
//!
//! `legality` then checks that the processor can run the instructions that the step has written.
//!
//! # An example
//!
//! ```text
//! before   %2 = V_LSHRREV_B32 16, %0            after   %2 = V_LSHRREV_B32 16, %0
//!          %3 = V_ADD_U32 %2, %1                        %3 = V_ADD_U32_sdwa %0 (WORD_1), %1
//! ```
//!
//! The step writes only `%3`. Before it, the add's first source is bits 16 to 31 of `%0` with zeros above them. After it,
//! `WORD_1` selects the same bits. Both sides apply one operation to the same bits, so the step is proved without knowing
//! what an add does. If the new source were sign-extended, its upper bits would be copies of bit 31 instead. The checker
//! would then try numbers, find that `%0 = 0x89abcdef` gives two different sums, and call the step wrong.
//!
//! # Limits
//!
//! - A proof rests on the [`Assumptions`] that it lists, and on AMD's manuals and LLVM's tables. Nothing ran on a GPU.
//! - It follows one lane, so a fault that needs lanes to diverge is unchecked, not wrong.
//! - It knows no algebra: `a + b` and `b + a` are different terms. The passes do not commute.
//!
//! LLVM has no counterpart. Its `MachineVerifier.cpp` checks that instructions are well formed, not what they compute.
//! `docs/checking.md` describes the model in full.

mod assumptions;
mod cell;
mod flow;
pub mod legality;
pub mod memory;
mod operands;
mod search;
mod step;
#[cfg(test)]
mod testing;
pub mod value;

pub use assumptions::Assumptions;
pub use flow::Flow;
use step::Code;
pub use step::{Side, Step};

use crate::analysis::alias::Aliases;
use crate::api::Architecture;
use crate::isa::Flags;
use crate::mir::Function;
use crate::rewrite::Replay;

pub enum Verdict {
    Proved(Proof),
    Wrong(Witness),
    Unchecked(Unchecked),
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
    Illegal(legality::Violation),
}

/// Why there is neither a proof nor a counterexample.
pub enum Unchecked {
    Values(value::UncheckedValue),
    Memory(memory::UncheckedAccess),
}

/// The function may be left on either side of the step.
pub fn check(step: &mut Step) -> Verdict {
    if step.touched().next().is_none() {
        return Verdict::Proved(Proof::SameInstructions);
    }
    let violation = legality::violation(step);
    let verdict = if touches_memory(step) { memory::check(step) } else { value::check(step) };
    match violation {
        Some(violation) if !matches!(verdict, Verdict::Wrong(_)) => Verdict::Wrong(Witness::Illegal(violation)),
        _ => verdict,
    }
}

/// Whether [`check`] would give a proof. It does not look for a counterexample.
pub fn proves(step: &mut Step) -> bool {
    if step.touched().next().is_none() {
        return true;
    }
    legality::violation(step).is_none() && if touches_memory(step) { memory::proves(step) } else { value::proves(step) }
}

/// Whether the trace's last step is proved.
pub fn proves_last(function: &mut Function, replay: &mut Replay, aliases: &Aliases, flow: &Flow) -> bool {
    let last = replay.step_count() - 1;
    proves(&mut Step::new(function, replay, last, aliases, flow))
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
