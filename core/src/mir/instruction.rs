//! An instruction's contents, and a view for reading them.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::{Deref, Range};

use super::{Function, Inst, MemoryFlags, MemoryOperand, Operand, RegFlags, RegOperand, Slot, Text};
use crate::isa::{Flags, Name, Opcode};

/// What is written around the opcode and the operands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Annotations {
    /// Before the opcode, such as `nuw nsw`.
    pub flags: Text,
    /// After the operands, such as `pcsections !1, debug-instr-number 2`.
    pub extras: Text,
    /// What follows `debug-location`.
    pub debug_location: Option<Text>,
    pub bundling: Bundling,
}

/// An instruction's place in a bundle: `BUNDLE ... {`, further lines, and `}`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bundling {
    #[default]
    Alone,
    Opens,
    Inside,
}

#[derive(Clone, Debug)]
pub enum Origin {
    /// A line of the input, without its indentation and comment.
    Source(Text),
    /// Made by a pass out of these instructions.
    Rewritten(Box<[Inst]>),
}

/// An instruction that is not yet part of a function. [`super::Builder`] makes one by operand name.
#[derive(Clone, Debug)]
pub struct NewInstruction {
    pub opcode: Opcode,
    /// Results first, then the other explicit operands, then the implicit ones.
    pub operands: Vec<Operand>,
    pub memory: Vec<MemoryOperand>,
    pub annotations: Annotations,
}

impl NewInstruction {
    pub fn new(opcode: Opcode, operands: Vec<Operand>) -> Self {
        Self { opcode, operands, memory: Vec::new(), annotations: Annotations::default() }
    }

    /// The opcode's flags, with those that inline assembly declares in an operand. A bundle is not
    /// looked into, so it may do anything.
    pub(super) fn flags(&self) -> Flags {
        const DECLARED: [(i64, Flags); 3] = [(1, Flags::SIDE_EFFECTS), (8, Flags::LOAD), (16, Flags::STORE)];
        let flags = self.opcode.flags();
        match self.operands[..] {
            [_, Operand::Imm(declared), ..] if flags.contains(Flags::INLINE_ASSEMBLY) => {
                DECLARED.iter().filter(|(bit, _)| declared & bit != 0).fold(flags, |all, &(_, flag)| all | flag)
            }
            _ if self.annotations.bundling != Bundling::Alone => flags | Flags::SIDE_EFFECTS,
            _ => flags,
        }
    }
}

pub struct InstData {
    pub id: Inst,
    pub opcode: Opcode,
    pub(super) flags: Flags,
    pub(super) operands: Range<u32>,
    pub(super) memory: Range<u32>,
    pub(super) annotations: Annotations,
    pub(super) origin: Origin,
    /// How many changes stand between the source text and the present contents.
    pub(super) changes: u32,
}

/// Two pointers, so that it is passed in registers.
#[derive(Clone, Copy)]
pub struct Instruction<'a> {
    pub(super) data: &'a InstData,
    pub(super) function: &'a Function,
}

impl Deref for Instruction<'_> {
    type Target = InstData;

    fn deref(&self) -> &InstData {
        self.data
    }
}

impl<'a> Instruction<'a> {
    pub fn origin(self) -> &'a Origin {
        &self.data.origin
    }

    /// The instruction as the user wrote it, unless it has changed since.
    pub fn untouched_text(self) -> Option<&'a str> {
        match self.data.origin {
            Origin::Source(text) if self.data.changes == 0 => Some(&self.function.texts[text]),
            _ => None,
        }
    }

    pub fn annotations(self) -> Annotations {
        self.data.annotations
    }

    pub fn operands(self) -> &'a [Operand] {
        &self.function.operands[widen(&self.data.operands)]
    }

    pub fn memory(self) -> &'a [MemoryOperand] {
        &self.function.memory[widen(&self.data.memory)]
    }

    pub fn slots(self) -> impl Iterator<Item = Slot> + use<> {
        self.data.operands.clone().map(Slot)
    }

    pub fn slot_at(self, index: usize) -> Option<Slot> {
        self.data.operands.clone().nth(index).map(Slot)
    }

    pub fn slot(self, name: Name) -> Option<Slot> {
        self.slot_in_lane(name, 0)
    }

    pub fn slot_in_lane(self, name: Name, lane: u8) -> Option<Slot> {
        self.slot_at(self.opcode.index_in_lane(name, lane)?)
    }

    pub fn get(self, name: Name) -> Option<Operand> {
        self.operands().get(self.opcode.index_of(name)?).copied()
    }

    pub fn reg(self, name: Name) -> Option<RegOperand> {
        self.get(name)?.reg()
    }

    pub fn imm(self, name: Name) -> Option<i64> {
        self.get(name)?.imm()
    }

    /// The first explicit result, whatever it is called.
    pub fn result(self) -> Option<RegOperand> {
        self.operands().first()?.reg().filter(|operand| operand.is_def() && !operand.is(RegFlags::IMPLICIT))
    }

    /// The operands that follow the explicit results, for opcodes such as COPY that name none.
    pub fn inputs(self) -> &'a [Operand] {
        self.operands().get(self.opcode.result_count()..).unwrap_or_default()
    }

    /// Every register operand, implicit ones included.
    pub fn regs(self) -> impl Iterator<Item = RegOperand> + use<'a> {
        self.operands().iter().filter_map(|operand| operand.reg())
    }

    pub fn flags(self) -> Flags {
        self.data.flags
    }

    /// Whether it has any of these flags.
    pub fn is(self, flags: Flags) -> bool {
        self.flags().intersects(flags)
    }

    /// Whether it must keep its place among memory accesses. Without a memory operand, anything that may touch memory must.
    pub fn has_ordered_memory(self) -> bool {
        let is_ordered =
            |operand: &MemoryOperand| operand.flags.intersects(MemoryFlags::VOLATILE | MemoryFlags::ORDERED);
        self.is(Flags::LOAD | Flags::STORE | Flags::CALL | Flags::SIDE_EFFECTS)
            && (self.memory().is_empty() || self.memory().iter().any(is_ordered))
    }

    /// A copy to change and insert in its place.
    pub fn to_new(self) -> NewInstruction {
        NewInstruction {
            opcode: self.opcode,
            operands: self.operands().to_vec(),
            memory: self.memory().to_vec(),
            annotations: self.annotations(),
        }
    }
}

fn widen(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}
