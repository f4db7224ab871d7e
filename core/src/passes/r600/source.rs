//! The sources of an instruction, each with the fields that belong to it.

use alloc::vec::Vec;

use super::{Constant, Ports, Snapshot, opcode};
use crate::isa::{Name, RegClass, SubRegister, Unit};
use crate::mir::{Bundling, Function, Inst, Instruction, Operand, Reg, Slot};
use crate::passes::Recorder;

/// Which source of its instruction an operand is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// `src0`, `src1` or `src2`.
    Alu(u8),
    /// `src0` or `src1` of one of DOT_4's four lanes.
    Lane { index: u8, lane: u8 },
    /// One part of a REG_SEQUENCE.
    Element(SubRegister),
    /// An operand of an instruction that takes no folds.
    Plain,
}

/// How a source is read: the value, then abs, then neg. A field that the source lacks is `None`.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub value: Operand,
    pub abs: Option<bool>,
    pub neg: Option<bool>,
    pub sel: Option<i64>,
}

/// What all the sources of one instruction share.
#[derive(Clone, Copy, Debug)]
pub struct Resources {
    pub ports: Ports,
    pub literal: LiteralSlot,
}

#[derive(Clone, Copy, Debug)]
pub enum LiteralSlot {
    Absent,
    Free,
    Holds(Operand),
}

/// The `sel` of a source that reads no constant.
pub(super) const NO_SEL: i64 = -1;

/// The value, abs, neg and sel of each ALU source.
const FIELDS: [(Name, Option<Name>, Name, Name); 3] = [
    (Name::Src0, Some(Name::Src0Abs), Name::Src0Neg, Name::Src0Sel),
    (Name::Src1, Some(Name::Src1Abs), Name::Src1Neg, Name::Src1Sel),
    (Name::Src2, None, Name::Src2Neg, Name::Src2Sel),
];

#[derive(Clone, Copy)]
pub(super) struct Source {
    pub user: Inst,
    pub place: Place,
    pub value: Slot,
    abs: Option<Slot>,
    neg: Option<Slot>,
    sel: Option<Slot>,
}

impl Source {
    pub fn takes_folds(user: Instruction) -> bool {
        let has_form =
            matches!(user.opcode, opcode::DOT_4 | opcode::REG_SEQUENCE) || user.opcode.unit() == Unit::R600Alu;
        has_form && user.annotations().bundling == Bundling::Alone
    }

    /// The sources that take folds, in the order in which they get the instruction's resources.
    pub fn foldable(user: Instruction) -> Vec<Self> {
        match user.opcode {
            _ if !Self::takes_folds(user) => Vec::new(),
            opcode::DOT_4 => {
                let places = (0..2).flat_map(|index| (0..4).map(move |lane| (index, lane)));
                places.filter_map(|(index, lane)| Self::named(user, index, lane, Place::Lane { index, lane })).collect()
            }
            opcode::REG_SEQUENCE => {
                let with_next = user.slots().zip(user.operands().iter().skip(1));
                let elements = with_next.filter_map(|(slot, next)| match *next {
                    Operand::SubRegIndex(part) => Some(Self::bare(user, slot, Place::Element(part))),
                    _ => None,
                });
                elements.collect()
            }
            _ => (0..3).filter_map(|index| Self::named(user, index, 0, Place::Alu(index))).collect(),
        }
    }

    /// The sources that take folds, or else every register that the instruction reads.
    pub fn all(user: Instruction) -> Vec<Self> {
        if Self::takes_folds(user) {
            return Self::foldable(user);
        }
        let is_read = |operand: &Operand| operand.reg().is_some_and(|reg| !reg.is_def());
        let read = user.slots().zip(user.operands()).filter(|(_, operand)| is_read(operand));
        read.map(|(slot, _)| Self::bare(user, slot, Place::Plain)).collect()
    }

    fn bare(user: Instruction, value: Slot, place: Place) -> Self {
        Self { user: user.id, place, value, abs: None, neg: None, sel: None }
    }

    fn named(user: Instruction, index: u8, lane: u8, place: Place) -> Option<Self> {
        let (value, abs, neg, sel) = FIELDS[usize::from(index)];
        let slot = |name| user.slot_in_lane(name, lane);
        Some(Self {
            user: user.id,
            place,
            value: slot(value)?,
            abs: abs.and_then(slot),
            neg: slot(neg),
            sel: slot(sel),
        })
    }

    /// The class that its register must have, where the opcode says.
    pub fn class(self, function: &Function) -> Option<RegClass> {
        let info = function.inst(self.user).opcode.operands().get(function.index_of(self.value))?;
        info.class(function.target)
    }

    pub fn reading(self, function: &Function) -> Reading {
        let field = |slot: Option<Slot>| function.operand(slot?).imm();
        let bit = |slot| field(slot).map(|value| value != 0);
        Reading { value: function.operand(self.value), abs: bit(self.abs), neg: bit(self.neg), sel: field(self.sel) }
    }

    /// Sets the value, and each field that differs.
    pub fn write(self, recorder: &mut Recorder, reading: Reading) {
        recorder.set_operand(self.value, reading.value);
        let fields =
            [(self.abs, reading.abs.map(i64::from)), (self.neg, reading.neg.map(i64::from)), (self.sel, reading.sel)];
        for (slot, value) in fields.into_iter().filter_map(|(slot, value)| slot.zip(value)) {
            if recorder.operand(slot).imm() != Some(value) {
                recorder.set_operand(slot, value);
            }
        }
    }

    pub fn snapshot(self, function: &Function) -> Snapshot {
        let ports = Ports::serving(&self.constants_of_user(function));
        Snapshot {
            reading: self.reading(function),
            resources: Resources { ports, literal: self.literal_slot(function) },
        }
    }

    /// The constants that the instruction reads, in the order of its sources.
    pub fn constants_of_user(self, function: &Function) -> Vec<Constant> {
        self.readings_of_user(function).filter_map(Reading::constant).collect()
    }

    pub fn is_literal_read(self, function: &Function) -> bool {
        self.readings_of_user(function).any(|reading| reading.is(Reg::ALU_LITERAL_X))
    }

    /// DOT_4 has two literal operands under other names, which LLVM never fills.
    pub fn literal_slot(self, function: &Function) -> LiteralSlot {
        match function.inst(self.user).get(Name::Literal) {
            None => LiteralSlot::Absent,
            Some(Operand::Imm(0)) if !self.is_literal_read(function) => LiteralSlot::Free,
            Some(literal) => LiteralSlot::Holds(literal),
        }
    }

    pub fn set_literal(self, recorder: &mut Recorder, literal: Operand) {
        if let Some(slot) = recorder.inst(self.user).slot(Name::Literal) {
            recorder.set_operand(slot, literal);
        }
    }

    /// Sources without fields share nothing, so a long REG_SEQUENCE is not walked for each element.
    fn readings_of_user(self, function: &Function) -> impl Iterator<Item = Reading> {
        let sources = self.sel.map(|_| Self::foldable(function.inst(self.user)));
        sources.into_iter().flatten().map(|source| source.reading(function))
    }
}

/// Each source of an instruction as it is now.
pub fn snapshots(function: &Function, user: Inst) -> Vec<(Place, Snapshot)> {
    Source::all(function.inst(user)).into_iter().map(|source| (source.place, source.snapshot(function))).collect()
}

impl Reading {
    pub fn is(self, reg: Reg) -> bool {
        self.value.reg().is_some_and(|value| value.reg == reg)
    }

    pub fn constant(self) -> Option<Constant> {
        self.sel.filter(|_| self.is(Reg::ALU_CONST)).map(Constant)
    }
}
