//! Steps that add, remove or alter a memory access.
//!
//! Each access is cut into pieces, with an address that is a base plus a constant. The pieces of the two sides must
//! pair off, each register must come from the same piece, and whatever a piece moves past must not mind.

mod concrete;
mod findings;
mod in_place;
mod lanes;
mod order;
mod pairing;
mod pieces;
#[cfg(test)]
mod tests;
mod values;

pub use findings::{Change, Obstacle, Proof, Reliance, Witness};
pub use pieces::{Memory, Place};
pub use values::{Root, Word};

use super::{Step, Verdict};
use crate::isa::Flags;
use crate::mir::Inst;

/// Why there is no proof.
enum Objection {
    Wrong(Witness),
    Unchecked(Obstacle),
}

impl From<Obstacle> for Objection {
    fn from(obstacle: Obstacle) -> Self {
        Self::Unchecked(obstacle)
    }
}

type Result<T> = core::result::Result<T, Objection>;

pub fn check(step: &mut Step) -> Verdict {
    match prove(step) {
        Ok(proof) => Verdict::Proved(super::Proof::Memory(proof)),
        Err(Objection::Wrong(witness)) => Verdict::Wrong(super::Witness::Memory(witness)),
        Err(Objection::Unchecked(obstacle)) => Verdict::Unchecked(super::Obstacle::Memory(obstacle)),
    }
}

pub fn proves(step: &mut Step) -> bool {
    prove(step).is_ok()
}

fn prove(step: &mut Step) -> Result<Proof> {
    ensure_no_other_effect(step)?;
    let function = step.function();
    let adds_access = step.added.iter().any(|&inst| function.inst(inst).is(Flags::LOAD | Flags::STORE));
    let proof = match (step.removed.is_empty() && !adds_access, step.altered.is_empty()) {
        (true, _) => in_place::prove(step)?,
        (false, true) => {
            let accesses = pairing::prove(step)?;
            order::prove(step, &accesses)?
        }
        (false, false) => return Err(Obstacle::Shape.into()),
    };
    ensure_defined_in_time(step)?;
    Ok(proof)
}

/// Values are compared by their definitions, which says nothing of whether those have run yet.
fn ensure_defined_in_time(step: &mut Step) -> Result<()> {
    let (users, flow) = ([&step.added[..], &step.altered].concat(), step.flow);
    let function = step.after();
    let layout = function.layout();
    let runs_before = |definition: Inst, user: Inst| match layout.block(definition).zip(layout.block(user)) {
        Some((a, b)) if a != b => flow.dominators(function).dominates(a, b),
        _ => layout.comes_before(definition, user),
    };
    let is_ready = |&user: &Inst| {
        let sources = function.inst(user).regs().filter(|operand| operand.reads());
        sources
            .filter_map(|source| values::definition(function, source.reg))
            .all(|definition| runs_before(definition.id, user))
    };
    users.iter().find(|user| !is_ready(user)).map_or(Ok(()), |&user| Err(Obstacle::Operand(user).into()))
}

/// What is added may only define registers that are new, or that something removed defined.
fn ensure_no_other_effect(step: &mut Step) -> Result<()> {
    let (added, removed) = (step.added.clone(), step.removed.clone());
    let function = step.before();
    let was_defined =
        |reg| removed.iter().any(|&old| function.inst(old).regs().any(|def| def.is_def() && def.reg == reg));
    let is_new =
        |reg| function.registers.is_virtual(reg) && function.definition(reg).is_none() && function.use_count(reg) == 0;
    for inst in added.iter().chain(&removed).map(|&inst| function.inst(inst)) {
        let is_plain = !inst.is(Flags::SIDE_EFFECTS | Flags::CALL | Flags::TERMINATOR) && !inst.has_ordered_memory();
        if !is_plain || !inst.regs().filter(|def| def.is_def()).all(|def| is_new(def.reg) || was_defined(def.reg)) {
            return Err(Obstacle::Opaque(inst.id).into());
        }
    }
    Ok(())
}
