//! Whether the accesses after a step load and store what those before it did, wherever they stand.

use alloc::vec::Vec;

use super::concrete::{TRIALS, Trial};
use super::pieces::{Access, Memory, Modifiers, Piece, Place, modifiers};
use super::values::{Root, Values, Word, copied, dword_of};
use super::{Change, Objection, Obstacle, Result};
use crate::check::Step;
use crate::isa::{Flags, Unit};
use crate::mir::{Function, Inst, Reg, RegOperand};

/// A piece, by the numbers of its access and of itself.
type PieceId = (usize, usize);

struct Side {
    accesses: Vec<Access>,
    stored: Vec<(PieceId, Word)>,
    /// The piece that starts at each 16-bit half of a register, where one does.
    loaded: Vec<((Reg, u32), PieceId)>,
}

/// Gives the accesses as they were.
pub fn prove(step: &mut Step) -> Result<Vec<Access>> {
    let (removed, added) = (step.removed.clone(), step.added.clone());
    if let Some(&other) = removed.iter().find(|&&inst| !step.function().inst(inst).is(Flags::LOAD | Flags::STORE)) {
        return Err(Obstacle::Opaque(other).into());
    }
    let sides = [Side::of(step.before(), removed)?, Side::of(step.after(), added)?];
    let [before, after] = &sides;
    let mut paired = Vec::new();

    for &(half, old) in &before.loaded {
        let new = after.loaded.iter().find(|&&(other, _)| other == half).map(|&(_, new)| new);
        compare(step, &sides, old, new)?;
        paired.extend(new);
    }
    // A typed load fills the registers that its format has nothing for with constants.
    for &(half, new) in after.loaded.iter().filter(|(half, _)| !before.loaded.iter().any(|(old, _)| old == half)) {
        let defines =
            |old: &&Access| step.function().inst(old.inst).result().is_some_and(|result| result.reg == half.0);
        if let Some(old) = before.accesses.iter().find(defines).filter(|old| matches!(old.memory, Memory::Buffer(_))) {
            return Err(Change::Place([None, Some(after.place(new, true))]).of(old.inst));
        }
    }

    for &(old, data) in &before.stored {
        let (place, unpaired) =
            (before.place(old, false), after.stored.iter().filter(|(new, _)| !paired.contains(new)));
        let is_there = |new| {
            Some(after.place(new, false)).is_some_and(|new| new.has_base_of(&place) && new.offset == place.offset)
        };
        let new = unpaired.copied().max_by_key(|&(new, word)| (is_there(new), word == data));
        compare(step, &sides, old, new.map(|(new, _)| new))?;
        if let Some((_, word)) = new.filter(|&(_, word)| word != data) {
            return Err(different_data(step, before.accesses[old.0].inst, place, [data, word]));
        }
        paired.extend(new.map(|(new, _)| new));
    }

    for (index, access) in after.accesses.iter().enumerate() {
        let extra = (0..access.pieces.as_ref().map_or(0, Vec::len))
            .map(|piece| (index, piece))
            .find(|new| !paired.contains(new));
        match extra {
            Some(new) if step.function().inst(access.inst).is(Flags::STORE) => {
                return Err(Change::Place([None, Some(after.place(new, true))]).of(access.inst));
            }
            Some(_) => return Err(Obstacle::Operand(access.inst).into()),
            None => {}
        }
    }
    let [before, _] = sides;
    Ok(before.accesses)
}

impl Side {
    fn of(function: &Function, mut own: Vec<Inst>) -> Result<Self> {
        own.sort_by_key(|&inst| function.layout().order(inst));
        let block = own.first().and_then(|&inst| function.layout().block(inst));
        let values = Values { function, block, own: &own };
        let mut side = Self { accesses: Vec::new(), stored: Vec::new(), loaded: Vec::new() };
        for &inst in &own {
            side.run(values, inst).ok_or(Obstacle::Opaque(inst))?;
        }
        Ok(side)
    }

    fn run(&mut self, values: Values, id: Inst) -> Option<()> {
        let (function, inst) = (values.function, values.function.inst(id));
        if !inst.is(Flags::LOAD | Flags::STORE) {
            return self.copy(function, id);
        }

        let access = Access::of(values, inst).filter(|_| inst.is(Flags::LOAD) != inst.is(Flags::STORE))?;
        self.loaded.retain(|((reg, _), _)| inst.result().is_none_or(|result| result.reg != *reg));
        for (index, piece) in access.pieces.as_ref()?.iter().enumerate() {
            let id = (self.accesses.len(), index);
            match piece.data {
                Some((name, half)) if inst.is(Flags::STORE) => {
                    self.stored.push((id, values.word(inst.get(name)?, half / 2)?))
                }
                Some((name, half)) => {
                    let result = inst.reg(name)?;
                    let dword = dword_of(function, result, half / 2)?;
                    self.loaded.extend(dword.map(|dword| ((result.reg, 2 * dword + half % 2), id)));
                }
                None if inst.opcode.unit() == Unit::TypedBuffer => self.stored.push((id, Root::Undefined.into())),
                None => return None,
            }
        }
        self.accesses.push(access);
        Some(())
    }

    /// Hands loaded pieces on. Any other instruction's result simply holds none.
    fn copy(&mut self, function: &Function, inst: Inst) -> Option<()> {
        let inst = function.inst(inst);
        let result = inst.result()?;
        let mut copies = Vec::new();
        for dword in 0..function.bits(result).unwrap_or(u32::BITS * 32) / 32 {
            let Some((source, from)) =
                copied(function, inst, dword).and_then(|(source, from)| Some((source.reg()?, from)))
            else {
                continue;
            };
            let (Some(from), Some(to)) = (dword_of(function, source, from)?, dword_of(function, result, dword)?) else {
                continue;
            };
            let pieces = self.loaded.iter().filter(|&&((reg, half), _)| reg == source.reg && half / 2 == from);
            copies.extend(pieces.map(|&((_, half), piece)| ((result.reg, 2 * to + half % 2), piece)));
        }
        self.loaded.retain(|((reg, _), _)| *reg != result.reg);
        self.loaded.extend(copies);
        Some(())
    }

    fn piece(&self, (access, piece): PieceId) -> &Piece {
        &self.accesses[access].pieces.as_deref().unwrap_or_default()[piece]
    }

    fn place(&self, id: PieceId, cuts: bool) -> Place {
        self.accesses[id.0].place(self.piece(id), cuts)
    }
}

fn compare(step: &mut Step, [before, after]: &[Side; 2], old: PieceId, new: Option<PieceId>) -> Result<()> {
    let access = &before.accesses[old.0];
    let Some(new) = new else { return Err(Change::Place([Some(before.place(old, false)), None]).of(access.inst)) };
    let (function, insts) = (step.function(), [access.inst, after.accesses[new.0].inst]);
    let [was, is] = insts.map(|inst| modifiers(function.target, function.inst(inst)));
    ensure_same_modifiers(access.inst, was, is)?;
    let [old_opcode, new_opcode] = insts.map(|inst| function.inst(inst).opcode);
    let loses_aperture = access.memory == Memory::Flat && after.accesses[new.0].memory == Memory::Global;
    if loses_aperture || access.memory == Memory::Image && old_opcode.stem() != new_opcode.stem() {
        return Err(Obstacle::Operand(access.inst).into());
    }

    // An offset that never fitted its field has no meaning for the hardware, so it is taken as written.
    let cuts = before.accesses.iter().all(|other| other.memory != access.memory || other.cut == 0);
    let places = [before.place(old, cuts), after.place(new, cuts)];
    if !places[0].has_base_of(&places[1]) {
        let beyond_base =
            [0, 1].map(|side| places[side].offset.wrapping_sub([access, &after.accesses[new.0]][side].added));
        return Err(different_address(step, insts, beyond_base));
    }
    let is_same = (places[0].offset, places[0].size) == (places[1].offset, places[1].size);
    if is_same { Ok(()) } else { Err(Change::Place(places.map(Some)).of(access.inst)) }
}

pub fn ensure_same_modifiers(inst: Inst, old: Modifiers, new: Modifiers) -> Result<()> {
    match old.iter().zip(&new).find(|(was, is)| was != is) {
        Some((&(name, was), &(_, is))) => Err(Change::Modifier(name, [was, is]).of(inst)),
        None => Ok(()),
    }
}

/// For an access before and after the step whose bases are written differently.
pub fn different_address(step: &mut Step, insts: [Inst; 2], offsets: [i64; 2]) -> Objection {
    let witness = (0..TRIALS).find_map(|number| {
        let mut trial = Trial::new(number);
        let mut address = |function: &Function, side: usize| {
            let inst = function.inst(insts[side]);
            let address = trial.base(function, inst)?.wrapping_add_signed(offsets[side]);
            Some(if inst.opcode.unit() == Unit::Ds { address & 0xffff_ffff } else { address })
        };
        let addresses = [address(step.before(), 0)?, address(step.after(), 1)?];
        (addresses[0] != addresses[1]).then_some(Change::Address { inputs: trial.inputs, addresses })
    });
    witness.map_or(Obstacle::Operand(insts[0]).into(), |change| change.of(insts[0]))
}

fn different_data(step: &mut Step, access: Inst, place: Place, words: [Word; 2]) -> Objection {
    match words.map(|word| word.root) {
        [Root::Undefined, _] => Obstacle::Operand(access).into(),
        [_, Root::Undefined] => Change::Data(place, words).of(access),
        _ if can_differ(step.before(), words) => Change::Data(place, words).of(access),
        _ => Obstacle::Operand(access).into(),
    }
}

/// Whether some inputs are known to make two words differ.
pub fn can_differ(function: &Function, words: [Word; 2]) -> bool {
    if words[0].root == words[1].root {
        return words[0].plus != words[1].plus;
    }
    (0..TRIALS).any(|number| {
        let mut trial = Trial::new(number);
        let [a, b] = words.map(|word| match word.root {
            Root::Register(reg, dword) => {
                Some(trial.value(function, RegOperand::read(reg).into(), dword)?.wrapping_add(word.plus))
            }
            root => (root == Root::Zero).then_some(word.plus),
        });
        a.zip(b).is_some_and(|(a, b)| a != b)
    })
}
