//! Steps that add, remove or alter a memory access.
//!
//! Each access is cut into pieces, with an address that is a base plus a constant. The pieces of the two sides must
//! pair off, each register must come from the same piece, and whatever a piece moves past must not mind.

mod annotations;
mod claims;
mod concrete;
mod families;
mod findings;
mod in_place;
mod lanes;
mod order;
mod pairing;
mod pieces;
mod reach;
#[cfg(test)]
mod tests;
mod values;

pub(super) use families::Families;
pub use findings::{Change, Claim, Proof, UncheckedAccess, Witness};
pub use pieces::Place;
pub(super) use pieces::{immediate, offset_field};
pub use reach::Memory;
pub(super) use reach::Reach;
pub use values::{Root, Word};

use self::pieces::Access;
use super::search::Mark;
use super::{Assumptions, Code, Side, Step, Verdict};
use crate::isa::{Flags, Unit};
use crate::mir::{Function, Inst};

/// Why there is no proof.
enum Unproved {
    Wrong(Witness),
    Unchecked(UncheckedAccess),
}

impl From<UncheckedAccess> for Unproved {
    fn from(reason: UncheckedAccess) -> Self {
        Self::Unchecked(reason)
    }
}

type Result<T> = core::result::Result<T, Unproved>;

pub fn check(step: &mut Step) -> Verdict {
    match prove(step) {
        Ok(proof) => Verdict::Proved(super::Proof::Memory(proof)),
        Err(Unproved::Wrong(witness)) => Verdict::Wrong(super::Witness::Memory(witness)),
        Err(Unproved::Unchecked(reason)) => Verdict::Unchecked(super::Unchecked::Memory(reason)),
    }
}

pub fn proves(step: &mut Step) -> bool {
    prove(step).is_ok()
}

/// Both sides are read before anything is concluded, so that the function is moved only once.
fn prove(step: &mut Step) -> Result<Proof> {
    let after = step.code(Side::After);
    let (function, changes) = (after.function, after.changes);
    let in_time = ensure_defined_in_time(after);
    let adds_access = changes.added.iter().any(|&inst| function.inst(inst).is(Flags::LOAD | Flags::STORE));
    let proof = if changes.removed.is_empty() && !adds_access {
        in_place::prove(step)?
    } else if changes.altered.is_empty() {
        prove_merge(step)?
    } else {
        return Err(UncheckedAccess::Shape.into());
    };
    in_time.and(Ok(proof))
}

fn prove_merge(step: &mut Step) -> Result<Proof> {
    let (aliases, after) = (step.aliases, step.code(Side::After));
    let (new, destination) = (pairing::Accesses::of(after, &after.changes.added), order::destination(after));
    let before = step.code(Side::Before);
    ensure_no_other_effect(before)?;
    let sides = [pairing::Accesses::of(before, &before.changes.removed)?, new?];
    pairing::prove(step, &sides)?;

    let (before, [parts, merged]) = (step.code(Side::Before), sides.each_ref().map(|side| &side.list[..]));
    let mut proof = order::prove(before, aliases, parts, destination?)?;
    for access in merged {
        access.ensure_components_aligned(before.function)?;
        proof.assumptions |= claims::ensure_justified(before, aliases, parts, access)?;
        proof.assumptions |= assumptions_of_merge(before.function, access);
    }
    Ok(proof)
}

fn assumptions_of_merge(function: &Function, merged: &Access) -> Assumptions {
    let opcode = function.inst(merged.inst).opcode;
    let plain = Assumptions::NO_WRAPPING | Assumptions::ELEMENT_ALIGNMENT;
    Assumptions::NO_RACES
        | match opcode.unit() {
            Unit::Image => Assumptions::INDEPENDENT_CHANNELS,
            Unit::TypedBuffer => Assumptions::BUFFER_IN_RANGE | Assumptions::TYPED_ALIGNMENT,
            Unit::Buffer => Assumptions::BUFFER_IN_RANGE | Assumptions::ELEMENT_ALIGNMENT,
            Unit::ScalarMemory if opcode.stem().starts_with("S_BUFFER") => Assumptions::BUFFER_IN_RANGE | plain,
            Unit::Flat => Assumptions::SAME_APERTURE | plain,
            _ => plain,
        }
}

/// Values are compared by their definitions, which says nothing of whether those have run yet.
fn ensure_defined_in_time(Code { function, flow, changes }: Code) -> Result<()> {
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
    let mut users = changes.added.iter().chain(&changes.altered);
    users.find(|user| !is_ready(user)).map_or(Ok(()), |&user| Err(UncheckedAccess::Operand(user).into()))
}

/// What is added may only define registers that are new, or that something removed defined. Takes the side before the step.
fn ensure_no_other_effect(Code { function, changes, .. }: Code) -> Result<()> {
    let (added, removed) = (&changes.added, &changes.removed);
    let was_defined =
        |reg| removed.iter().any(|&old| function.inst(old).regs().any(|def| def.is_def() && def.reg == reg));
    let is_new =
        |reg| function.registers.is_virtual(reg) && function.definition(reg).is_none() && function.use_count(reg) == 0;
    for inst in added.iter().chain(removed).map(|&inst| function.inst(inst)) {
        if Mark::Barrier.fits(inst)
            || !inst.regs().filter(|def| def.is_def()).all(|def| is_new(def.reg) || was_defined(def.reg))
        {
            return Err(UncheckedAccess::Opaque(inst.id).into());
        }
    }
    Ok(())
}
