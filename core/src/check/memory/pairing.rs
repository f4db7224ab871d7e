//! Whether the accesses after a step load and store what those before it did, wherever they stand.

use alloc::vec::Vec;

use super::concrete::{TRIALS, Trial};
use super::pieces::{Access, Piece, Place};
use super::reach::{Memory, unknown_operand};
use super::values::{Root, Values, Word, copied, dword_of};
use super::{Change, Result, UncheckedAccess, Unproved};
use crate::check::operands::{Purpose, purpose};
use crate::check::{Code, Step};
use crate::isa::{BufferFormat, Flags, Name, Unit};
use crate::mir::{Function, Inst, Instruction, Reg};
use crate::sort;

/// A piece, by the numbers of its access and of itself.
type PieceId = (usize, usize);

/// What the step's own instructions do on one side.
pub struct Accesses {
    pub list: Vec<Access>,
    stored: Vec<(PieceId, Word)>,
    /// The piece that starts at each 16-bit half of a register, where one does.
    loaded: Vec<((Reg, u32), PieceId)>,
}

pub fn prove(step: &mut Step, sides: &[Accesses; 2]) -> Result<()> {
    let removed = &step.changes.removed;
    if let Some(&other) = removed.iter().find(|&&inst| !step.function().inst(inst).is(Flags::LOAD | Flags::STORE)) {
        return Err(UncheckedAccess::Opaque(other).into());
    }
    let [before, after] = sides;
    let (mut paired, mut compared) = (Vec::new(), None);

    for &(half, old) in &before.loaded {
        let new = after.loaded.iter().find(|&&(other, _)| other == half).map(|&(_, new)| new);
        compare(step, sides, old, new, &mut compared)?;
        paired.extend(new);
    }
    // A typed load fills the registers that its format has nothing for with constants.
    for &(half, new) in after.loaded.iter().filter(|(half, _)| !before.loaded.iter().any(|(old, _)| old == half)) {
        let defines =
            |old: &&Access| step.function().inst(old.inst).result().is_some_and(|result| result.reg == half.0);
        if let Some(old) = before.list.iter().find(defines).filter(|old| matches!(old.memory, Memory::Buffer(_))) {
            return Err(Change::Place([None, Some(after.place(new, true))]).of(old.inst));
        }
    }

    for &(old, data) in &before.stored {
        let unpaired = after.stored.iter().filter(|(new, _)| !paired.contains(new));
        let is_there = |new: PieceId| {
            after.bytes(new, false).0 == before.bytes(old, false).0
                && after.list[new.0].has_base_of(&before.list[old.0])
        };
        let new = unpaired.copied().max_by_key(|&(new, word)| (is_there(new), word == data));
        compare(step, sides, old, new.map(|(new, _)| new), &mut compared)?;
        if let Some((_, word)) = new.filter(|&(_, word)| word != data) {
            return Err(different_data(step, before.list[old.0].inst, before.place(old, false), [data, word]));
        }
        paired.extend(new.map(|(new, _)| new));
    }

    for (index, access) in after.list.iter().enumerate() {
        let extra = (0..access.pieces.as_ref().map_or(0, Vec::len))
            .map(|piece| (index, piece))
            .find(|new| !paired.contains(new));
        match extra {
            Some(new) if step.function().inst(access.inst).is(Flags::STORE) => {
                return Err(Change::Place([None, Some(after.place(new, true))]).of(access.inst));
            }
            Some(_) => return Err(UncheckedAccess::Operand(access.inst).into()),
            None => {}
        }
    }
    Ok(())
}

impl Accesses {
    pub(super) fn of(Code { function, .. }: Code, own: &[Inst]) -> Result<Self> {
        let mut own = own.to_vec();
        sort::by_key(&mut own, |&inst| function.layout().order(inst));
        let block = own.first().and_then(|&inst| function.layout().block(inst));
        let values = Values { function, block, own: &own };
        let mut side = Self { list: Vec::new(), stored: Vec::new(), loaded: Vec::new() };
        for &inst in &own {
            side.run(values, inst).ok_or_else(|| not_understood(function, inst))?;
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
            let id = (self.list.len(), index);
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
        self.list.push(access);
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
        &self.list[access].pieces.as_deref().unwrap_or_default()[piece]
    }

    fn bytes(&self, id: PieceId, cuts: bool) -> (i64, u32) {
        self.list[id.0].bytes_of(self.piece(id), cuts)
    }

    fn place(&self, id: PieceId, cuts: bool) -> Place {
        self.list[id.0].place(self.piece(id), cuts)
    }
}

pub fn not_understood(function: &Function, inst: Inst) -> UncheckedAccess {
    let access = Some(function.inst(inst)).filter(|inst| inst.is(Flags::LOAD | Flags::STORE));
    let operand = access.and_then(|access| unknown_operand(function.target, access));
    operand.map_or(UncheckedAccess::Opaque(inst), |name| UncheckedAccess::Modifier(inst, name))
}

/// `compared` remembers the last two accesses that were found to be reached in the same way.
fn compare(
    step: &mut Step,
    [before, after]: &[Accesses; 2],
    old: PieceId,
    new: Option<PieceId>,
    compared: &mut Option<[Inst; 2]>,
) -> Result<()> {
    let access = &before.list[old.0];
    let Some(new) = new else { return Err(Change::Place([Some(before.place(old, false)), None]).of(access.inst)) };
    let merged = &after.list[new.0];
    // An offset that never fitted its field has no meaning for the hardware, so it is taken as written.
    let cuts = before.list.iter().all(|other| other.memory != access.memory || other.cut == 0);
    let bytes = [before.bytes(old, cuts), after.bytes(new, cuts)];

    let insts = [access.inst, merged.inst];
    if compared.replace(insts) != Some(insts) {
        let function = step.function();
        let [was, is] = insts.map(|inst| function.inst(inst));
        ensure_same_modes(function, was, is)?;
        if access.scale != merged.scale {
            return Err(Change::Modifier("address scale", [access.scale.into(), merged.scale.into()]).of(access.inst));
        }
        let loses_aperture = access.memory == Memory::Flat && merged.memory == Memory::Global;
        if loses_aperture || access.memory == Memory::Image && was.opcode.stem() != is.opcode.stem() {
            return Err(UncheckedAccess::Operand(access.inst).into());
        }
        if !access.has_base_of(merged) {
            let beyond_base = [bytes[0].0.wrapping_sub(access.added), bytes[1].0.wrapping_sub(merged.added)];
            return Err(different_address(step, insts, beyond_base));
        }
    }
    if bytes[0] != bytes[1] {
        return Err(Change::Place([Some(before.place(old, cuts)), Some(after.place(new, cuts))]).of(access.inst));
    }
    Ok(())
}

/// An operand that only one of the two has counts as 0 in the other.
fn ensure_same_modes(function: &Function, old: Instruction, new: Instruction) -> Result<()> {
    let names = old.opcode.operands().iter().chain(new.opcode.operands()).map(|info| info.name);
    for name in names.filter(|&name| purpose(name) == Purpose::AccessMode) {
        let values = [old, new].map(|inst| inst.imm(name).unwrap_or(0));
        // A format's number and size of components are compared as pieces.
        let kind =
            |number| BufferFormat::decode(number, function.target).map_or(-1, |format| format.number_kind.into());
        let (label, values) = match name {
            Name::Format => ("number format", values.map(kind)),
            _ if values[0] == values[1] => continue,
            Name::Cpol => ("cache policy", values),
            Name::Gds => ("gds bit", values),
            _ => (name.as_str(), values),
        };
        if values[0] != values[1] {
            return Err(Change::Modifier(label, values).of(old.id));
        }
    }
    Ok(())
}

/// For an access before and after the step whose bases are written differently.
pub fn different_address(step: &mut Step, insts: [Inst; 2], offsets: [i64; 2]) -> Unproved {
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
    witness.map_or(UncheckedAccess::Operand(insts[0]).into(), |change| change.of(insts[0]))
}

fn different_data(step: &mut Step, access: Inst, place: Place, words: [Word; 2]) -> Unproved {
    match words.map(|word| word.root) {
        [Root::Undefined, _] => UncheckedAccess::Operand(access).into(),
        [_, Root::Undefined] => Change::Data(place, words).of(access),
        _ if can_differ(step.before(), words) => Change::Data(place, words).of(access),
        _ => UncheckedAccess::Operand(access).into(),
    }
}

/// Whether some inputs are known to make two words differ.
pub fn can_differ(function: &Function, words: [Word; 2]) -> bool {
    if words[0].root == words[1].root {
        return words[0].plus != words[1].plus;
    }
    (0..TRIALS).any(|number| {
        let mut trial = Trial::new(number);
        let [a, b] = words.map(|word| trial.word(function, word));
        a.zip(b).is_some_and(|(a, b)| a != b)
    })
}
