//! Whether what an access moves past could tell.

use alloc::vec::Vec;

use super::lanes::{is_mask, may_change_nothing, writes_mask};
use super::pairing::can_differ;
use super::pieces::{Access, Memory, Piece, Place};
use super::values::{Root, Values, Word, definition};
use super::{Change, Obstacle, Proof, Reliance, Result};
use crate::analysis::alias::{Aliases, Overlap, Separation};
use crate::check::Step;
use crate::isa::Flags;
use crate::mir::{Function, Inst, Instruction, MemoryFlags, MemoryOperand, RegOperand};

/// `accesses` are the removed ones. What replaces them must stand in one run.
pub fn prove(step: &mut Step, accesses: &[Access]) -> Result<Proof> {
    let (added, removed, aliases) = (step.added.clone(), step.removed.clone(), step.aliases);
    let layout = step.after().layout();
    let first = added.iter().copied().min_by_key(|&inst| layout.order(inst)).ok_or(Obstacle::Shape)?;
    let (block, run) =
        (layout.block(first), layout.following(first).take_while(|inst| added.contains(inst)).count() + 1);
    let target = layout.following(first).nth(run - 1);

    let function = step.before();
    if run != added.len() || removed.iter().any(|&inst| function.layout().block(inst) != block) {
        return Err(Obstacle::Shape.into());
    }
    let mut crossing = Crossing { values: Values { function, block, own: &removed }, aliases, proof: Proof::default() };
    for access in accesses {
        let mover = function.inst(access.inst);
        let path = path(function, access.inst, target);
        let others = || path.iter().map(|&inst| function.inst(inst)).filter(|other| !other.is(Flags::DEBUG));
        let strangers = || others().filter(|other| !removed.contains(&other.id));
        ensure_same_lanes(function, mover, strangers())?;
        strangers().try_for_each(|other| ensure_no_shared_register(function, mover, other))?;
        // The removed accesses become one, so they lose their order among themselves too.
        let partners = accesses.iter().map(|other| function.inst(other.inst)).filter(|other| other.id > mover.id);
        strangers().chain(partners).try_for_each(|other| crossing.cross(access, other))?;
        crossing.proof.pieces += access.pieces.as_ref().map_or(0, Vec::len);
        crossing.proof.reliance.set(Reliance::BUFFER_IN_RANGE, matches!(access.memory, Memory::Buffer(_)));
    }
    Ok(crossing.proof)
}

/// What lies between an instruction and the place before `target`, or else the end of the block.
fn path(function: &Function, inst: Inst, target: Option<Inst>) -> Vec<Inst> {
    let layout = function.layout();
    match target {
        Some(target) if layout.comes_before(target, inst) => {
            [target].into_iter().chain(layout.following(target)).take_while(|&other| other != inst).collect()
        }
        _ => layout.following(inst).take_while(|&other| Some(other) != target).collect(),
    }
}

fn ensure_same_lanes<'a>(
    function: &Function,
    mover: Instruction,
    path: impl Iterator<Item = Instruction<'a>>,
) -> Result<()> {
    let mut writes = path.filter(|&other| writes_mask(function, other));
    let uses_mask = mover.regs().any(|operand| is_mask(function, operand.reg));
    match (writes.next(), writes.next()) {
        (Some(write), None) if uses_mask && !may_change_nothing(function, write.id) => {
            Err(Change::Lanes(write.id).of(mover.id))
        }
        _ => Ok(()),
    }
}

fn ensure_no_shared_register(function: &Function, mover: Instruction, other: Instruction) -> Result<()> {
    if other.is(Flags::SIDE_EFFECTS | Flags::CALL | Flags::TERMINATOR) || other.has_ordered_memory() {
        return Err(Obstacle::Opaque(other.id).into());
    }
    let is_physical = |operand: RegOperand| function.registers.is_physical(operand.reg);
    let clash = |own: RegOperand, theirs: RegOperand| {
        (theirs.is_def() && (own.is_def() || own.reads()) || own.is_def() && theirs.reads())
            && (own.reg == theirs.reg
                || is_physical(own) && is_physical(theirs) && function.registers.overlap(own.reg, theirs.reg))
    };
    let shared = mover.regs().find(|&own| other.regs().any(|theirs| clash(own, theirs)));
    shared.map_or(Ok(()), |shared| Err(Obstacle::Register(mover.id, other.id, shared.reg).into()))
}

struct Crossing<'a, 'ir> {
    values: Values<'a>,
    aliases: &'a Aliases<'ir>,
    proof: Proof,
}

impl Crossing<'_, '_> {
    /// The reasons are tried in the order in which they can be trusted.
    fn cross(&mut self, access: &Access, other: Instruction) -> Result<()> {
        let mover = self.values.function.inst(access.inst);
        if !other.is(Flags::LOAD | Flags::STORE) || !mover.is(Flags::STORE) && !other.is(Flags::STORE) {
            return Ok(());
        }
        self.proof.crossed += usize::from(!self.values.own.contains(&other.id));
        let other_memory = Memory::of(other).filter(|_| !other.is(Flags::LDS_TRANSFER));
        if other_memory.is_some_and(|other| are_separate(access.memory, other))
            || self.are_ranges_apart(access, other)?
        {
            return Ok(());
        }
        self.proof.reliance |= self.annotated_apart(mover, other).ok_or(Obstacle::Overlap(mover.id, other.id))?;
        Ok(())
    }

    /// False if they have different bases.
    fn are_ranges_apart(&self, access: &Access, other: Instruction) -> Result<bool> {
        let Some(theirs) = Access::of(self.values, other).filter(|_| access.memory != Memory::Image) else {
            return Ok(false);
        };
        let (Some(own_pieces), Some(their_pieces)) = (&access.pieces, &theirs.pieces) else { return Ok(false) };
        for own in own_pieces {
            let place = access.place(own, false);
            for their in their_pieces {
                let their_place = theirs.place(their, false);
                if !place.has_base_of(&their_place) {
                    return Ok(false);
                }
                if place.meets(&their_place) {
                    let data = [(access.inst, own), (other.id, their)].map(|(inst, piece)| self.stored(inst, piece));
                    let is_certain = !other.flags().contains(Flags::LOAD | Flags::STORE)
                        && !self.values.own.contains(&other.id)
                        && self.can_tell(data, &place);
                    let doubt = Obstacle::Overlap(access.inst, other.id).into();
                    return Err(if is_certain { Change::Order(other.id, place).of(access.inst) } else { doubt });
                }
            }
        }
        Ok(true)
    }

    /// `None` for a load.
    fn stored(&self, inst: Inst, piece: &Piece) -> Option<Option<Word>> {
        let inst = self.values.function.inst(inst);
        inst.is(Flags::STORE).then(|| piece.data.and_then(|(name, half)| self.values.word(inst.get(name)?, half / 2)))
    }

    /// Whether swapping two accesses to one place can change a value: two stores differ, or a store does not just put back what is there.
    fn can_tell(&self, data: [Option<Option<Word>>; 2], place: &Place) -> bool {
        let function = self.values.function;
        match data {
            [Some(a), Some(b)] => a.zip(b).is_some_and(|(a, b)| can_differ(function, [a, b])),
            [Some(Some(Word { root: Root::Register(reg, _), plus: 0 })), None]
            | [None, Some(Some(Word { root: Root::Register(reg, _), plus: 0 }))] => {
                let load = definition(function, reg)
                    .filter(|def| def.is(Flags::LOAD))
                    .and_then(|def| Access::of(self.values, def));
                load.is_none_or(|load| {
                    !load
                        .pieces
                        .iter()
                        .flatten()
                        .map(|piece| load.place(piece, false))
                        .any(|from| from.has_base_of(place) && from.meets(place))
                })
            }
            _ => true,
        }
    }

    fn annotated_apart(&self, a: Instruction, b: Instruction) -> Option<Reliance> {
        let is_invariant = |inst: Instruction| {
            !inst.is(Flags::STORE) && inst.memory().iter().all(|operand| operand.flags.contains(MemoryFlags::INVARIANT))
        };
        if is_invariant(a) || is_invariant(b) {
            return Some(Reliance::INVARIANT);
        }
        let apart = |a: &MemoryOperand, b: &MemoryOperand| match segment(a).zip(segment(b)) {
            Some((a, b)) if a != b => Some(Reliance::ADDRESS_SPACES),
            _ => match self.aliases.operands_overlap(self.values.function, a, b) {
                Overlap::Ruled(Separation::Ir(_) | Separation::PointerRanges(_) | Separation::BackEndMemory) => {
                    Some(Reliance::IR)
                }
                _ => None,
            },
        };
        let pairs = a.memory().iter().flat_map(|a| b.memory().iter().map(move |b| (a, b)));
        pairs.map(|(a, b)| apart(a, b)).collect()
    }
}

/// Whether the instructions themselves cannot reach the same memory. Scratch may be reached through a buffer, and an image through anything.
fn are_separate(a: Memory, b: Memory) -> bool {
    use Memory::{Flat, Gds, Global, Lds, Scalar, Scratch};
    match (a, b) {
        _ if a == b => false,
        (Gds, _) | (_, Gds) => true,
        (Flat, _) | (_, Flat) => false,
        (Lds, _) | (_, Lds) | (Scratch, Global | Scalar) | (Global | Scalar, Scratch) => true,
        _ => false,
    }
}

/// GDS, LDS and scratch are memories of their own. Flat may be any, and the rest are views of global memory.
fn segment(operand: &MemoryOperand) -> Option<u32> {
    match operand.address_space {
        0 => None,
        space @ (2 | 3 | 5) => Some(space),
        _ => Some(1),
    }
}
