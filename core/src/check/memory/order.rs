//! Whether the instructions that an access moves past could tell.

use alloc::vec::Vec;

use super::concrete::Trial;
use super::families::Move;
use super::lanes::{is_mask, may_change_nothing, writes_mask};
use super::pairing::can_differ;
use super::pieces::{Access, Piece, Place, meet};
use super::reach::{Memory, Reach, is_transfer};
use super::values::{Root, Values, Word, definition};
use super::{Change, Proof, Result, UncheckedAccess, annotations};
use crate::analysis::alias::Aliases;
use crate::check::Code;
use crate::check::search::Mark;
use crate::isa::Flags;
use crate::mir::{Function, Inst, Instruction, Position, RegOperand, Role};
use crate::sort;

/// A move past more instructions than this that might conflict with it takes the accesses among them by families.
const MOST_TAKEN_SINGLY: usize = 32;

/// Where the new instructions stand, which must be in one run. Takes the side after the step.
pub(super) fn destination(Code { function, changes, .. }: Code) -> Result<Position> {
    let (layout, added) = (function.layout(), &changes.added);
    let first = added.iter().copied().min_by_key(|&inst| layout.order(inst)).ok_or(UncheckedAccess::Shape)?;
    let run = layout.following(first).take_while(|inst| added.contains(inst)).count() + 1;
    let block = layout.block(first).filter(|_| run == added.len()).ok_or(UncheckedAccess::Shape)?;
    Ok(Position { block, before: layout.following(first).nth(run - 1) })
}

/// Takes the side before the step, and the removed accesses in their order.
pub(super) fn prove(code: Code, aliases: &Aliases, accesses: &[Access], destination: Position) -> Result<Proof> {
    let function = code.function;
    let values = Values { function, block: Some(destination.block), own: &code.changes.removed };
    let mut crossing = Crossing { values, aliases, proof: Proof::default() };
    for (index, access) in accesses.iter().enumerate() {
        let mover = function.inst(access.inst);
        let start = code.position(mover.id).filter(|start| start.block == destination.block);
        let crossed = crossing.crossed(code, access, start.ok_or(UncheckedAccess::Shape)?, destination);
        ensure_same_lanes(function, mover, &crossed)?;
        crossed.iter().try_for_each(|&other| ensure_no_shared_register(function, mover, other))?;
        crossed.iter().try_for_each(|&other| crossing.cross(access, other))?;
        // The removed accesses become one, so they lose their order among themselves too.
        for later in accesses[index + 1..].iter().map(|later| function.inst(later.inst)) {
            let is_read =
                |result: &RegOperand| later.regs().any(|read| !read.is_def() && clash(function, *result, read));
            if let Some(result) = mover.regs().filter(|operand| operand.is_def()).find(is_read) {
                return Err(UncheckedAccess::Register(later.id, mover.id, result.reg).into());
            }
            crossing.cross(access, later)?;
        }
        crossing.proof.pieces += access.pieces.as_ref().map_or(0, Vec::len);
    }
    Ok(crossing.proof)
}

fn conflicting_accesses(mover: Instruction) -> Vec<Mark> {
    let mut marks = Vec::with_capacity(12);
    for reach in
        [Reach::OnChip, Reach::OffChip, Reach::Either].into_iter().filter(|reach| reach.meets(Reach::of(mover)))
    {
        marks.push(Mark::Stores(reach));
        marks.extend(mover.is(Flags::STORE).then_some(Mark::Loads(reach)));
    }
    marks
}

fn ensure_same_lanes(function: &Function, mover: Instruction, crossed: &[Instruction]) -> Result<()> {
    let mut writes = crossed.iter().filter(|&&other| writes_mask(function, other));
    let uses_mask = || mover.regs().any(|operand| is_mask(function, operand.reg));
    match (writes.next(), writes.next()) {
        (Some(write), None) if uses_mask() && !may_change_nothing(function, write.id) => {
            Err(Change::Lanes(write.id).of(mover.id))
        }
        _ => Ok(()),
    }
}

fn ensure_no_shared_register(function: &Function, mover: Instruction, other: Instruction) -> Result<()> {
    if Mark::Barrier.fits(other) {
        return Err(UncheckedAccess::Opaque(other.id).into());
    }
    let shared = mover.regs().find(|&own| other.regs().any(|theirs| clash(function, own, theirs)));
    shared.map_or(Ok(()), |shared| Err(UncheckedAccess::Register(mover.id, other.id, shared.reg).into()))
}

/// Whether one writes what the other reads or writes.
fn clash(function: &Function, a: RegOperand, b: RegOperand) -> bool {
    (b.is_def() && (a.is_def() || a.reads()) || a.is_def() && b.reads()) && function.registers.overlap(a.reg, b.reg)
}

struct Crossing<'a, 'ir> {
    values: Values<'a>,
    aliases: &'a Aliases<'ir>,
    proof: Proof,
}

impl Crossing<'_, '_> {
    /// Of the instructions on the mover's way, those that might conflict with it, in order. An access that another one
    /// stands for is only counted.
    fn crossed<'a>(
        &mut self,
        code: Code<'a>,
        access: &Access,
        start: Position,
        destination: Position,
    ) -> Vec<Instruction<'a>> {
        let (function, layout) = (code.function, code.function.layout());
        let mover = function.inst(access.inst);
        let past_mover = Position { before: layout.next(mover.id), ..start };
        let (from, to) =
            if code.leads_to(destination, start) { (destination, start) } else { (past_mover, destination) };
        if from == to {
            return Vec::new();
        }
        let (mut marks, mut found) = (conflicting_accesses(mover), Vec::new());
        let kind_count = marks.len();
        marks.push(Mark::Barrier);
        for operand in mover.regs() {
            if function.registers.is_physical(operand.reg) {
                code.for_each_overlapping(operand.reg, |reg| {
                    code.add_mark(&mut marks, Mark::Defines(reg));
                    if operand.is_def() {
                        code.add_mark(&mut marks, Mark::Uses(reg));
                    }
                });
            } else {
                let uses = function.uses(operand.reg).take(if operand.is_def() { usize::MAX } else { 0 });
                let others = function.mentions(operand.reg, Role::Def).chain(uses).map(|slot| function.owner(slot).id);
                found.extend(others.filter(|&other| code.is_between(other, from, to)));
            }
        }
        let (kinds, others) = marks.split_at(kind_count);
        let long_move = Move { code, values: self.values, aliases: self.aliases, access, kinds, range: [from, to] };
        let mut marked = code.marked(&marks, from, to).map(|inst| inst.id).peekable();
        found.extend(marked.by_ref().take(MOST_TAKEN_SINGLY));
        if marked.peek().is_some() {
            found.extend(marked.by_ref().take(long_move.family_count()));
        }
        if marked.peek().is_some() {
            found.extend(code.marked(others, from, to).map(|inst| inst.id));
            self.proof.crossed += long_move.pick(&mut found);
        }
        found.retain(|&inst| !code.changes.touches(inst));
        sort::by_key(&mut found, |&inst| layout.order(inst));
        found.dedup();
        found.into_iter().map(|inst| function.inst(inst)).collect()
    }

    /// The reasons are tried in the order in which they can be trusted.
    fn cross(&mut self, access: &Access, other: Instruction) -> Result<()> {
        let function = self.values.function;
        if !other.is(Flags::LOAD | Flags::STORE)
            || !function.inst(access.inst).is(Flags::STORE) && !other.is(Flags::STORE)
        {
            return Ok(());
        }
        self.proof.crossed += usize::from(!self.values.own.contains(&other.id));
        let is_separate = |memory| access.memory.is_separate_from(memory);
        if Memory::of(other).is_some_and(is_separate) && (!is_transfer(other) || is_separate(Memory::Lds)) {
            return Ok(());
        }
        let theirs = Access::of(self.values, other).filter(|theirs| theirs.pieces.is_some());
        let comparable =
            theirs.as_ref().filter(|theirs| access.memory != Memory::Image && access.has_operands_of(theirs));
        if let Some(theirs) = comparable.filter(|theirs| theirs.scale == access.scale) {
            return self.ensure_bytes_apart(access, theirs);
        }
        let bytes = theirs.as_ref().and_then(Access::bytes);
        if let Some(assumptions) = annotations::apart(function, self.aliases, access, other, bytes) {
            self.proof.assumptions |= assumptions;
            return Ok(());
        }
        Err(match comparable.and_then(|theirs| self.meeting_index(access, theirs)) {
            Some(change) => change.of(access.inst),
            None => UncheckedAccess::Overlap(access.inst, other.id).into(),
        })
    }

    fn ensure_bytes_apart(&self, access: &Access, other: &Access) -> Result<()> {
        let overlap =
            |&(own, their): &(&Piece, &Piece)| meet(access.bytes_of(own, false), other.bytes_of(their, false));
        let Some((own, their)) = pairs_of_pieces(access, other).find(overlap) else { return Ok(()) };
        Err(if self.swap_shows([(access, own), (other, their)]) {
            Change::Order(other.inst, access.place(own, false), None).of(access.inst)
        } else {
            UncheckedAccess::Overlap(access.inst, other.inst).into()
        })
    }

    /// For two accesses that scale one index differently, a value of the index at which they overlap.
    fn meeting_index(&self, access: &Access, other: &Access) -> Option<Change> {
        let (&index, base) = access.base.split_last()?;
        pairs_of_pieces(access, other).find_map(|(own, their)| {
            let distance = other.bytes_of(their, false).0.checked_sub(access.bytes_of(own, false).0)?;
            let value = u16::try_from(distance.checked_div(i64::from(access.scale) - i64::from(other.scale))?).ok()?;
            let bytes = |access: &Access, piece| {
                let (offset, size) = access.bytes_of(piece, false);
                (offset.wrapping_add(i64::from(access.scale) * i64::from(value)), size)
            };
            let ((offset, size), value) = (bytes(access, own), u32::from(value));
            let can_occur =
                || Trial::fixed(value.wrapping_sub(index.plus)).word(self.values.function, index) == Some(value);
            let place = Place { memory: access.memory, base: base.to_vec(), offset };
            (meet((offset, size), bytes(other, their))
                && can_occur()
                && self.swap_shows([(access, own), (other, their)]))
            .then_some(Change::Order(other.inst, place, Some((index, value))))
        })
    }

    /// Whether swapping two pieces that overlap is certain to change a value for some input: two stores differ, or a
    /// store does more than put back what was loaded from there.
    fn swap_shows(&self, pieces: [(&Access, &Piece); 2]) -> bool {
        let (function, [(access, piece), (other, _)]) = (self.values.function, pieces);
        if function.inst(other.inst).flags().contains(Flags::LOAD | Flags::STORE)
            || self.values.own.contains(&other.inst)
        {
            return false;
        }
        match pieces.map(|(access, piece)| self.stored(access.inst, piece)) {
            [Some(a), Some(b)] => a.zip(b).is_some_and(|(a, b)| can_differ(function, [a, b])),
            [Some(Some(Word { root: Root::Register(reg, _), plus: 0 })), None]
            | [None, Some(Some(Word { root: Root::Register(reg, _), plus: 0 }))] => {
                let load = definition(function, reg).filter(|source| source.is(Flags::LOAD));
                let load = load.and_then(|load| Access::of(self.values, load)).filter(|load| load.has_base_of(access));
                let is_from_there = |load: Access| {
                    load.pieces
                        .iter()
                        .flatten()
                        .any(|from| meet(load.bytes_of(from, false), access.bytes_of(piece, false)))
                };
                !load.is_some_and(is_from_there)
            }
            _ => true,
        }
    }

    /// `None` for a load, and `Some(None)` for a store whose data is not followed.
    fn stored(&self, inst: Inst, piece: &Piece) -> Option<Option<Word>> {
        let inst = self.values.function.inst(inst);
        inst.is(Flags::STORE).then(|| piece.data.and_then(|(name, half)| self.values.word(inst.get(name)?, half / 2)))
    }
}

fn pairs_of_pieces<'a>(a: &'a Access, b: &'a Access) -> impl Iterator<Item = (&'a Piece, &'a Piece)> {
    a.pieces.iter().flatten().flat_map(|own| b.pieces.iter().flatten().map(move |their| (own, their)))
}
