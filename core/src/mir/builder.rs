//! Builds an instruction by operand name.

use super::{Annotations, Function, Instruction, MemoryOperand, NewInstruction, Operand, RegFlags, RegOperand, Text};
use crate::isa::{Name, Opcode};

/// Explicit operands start as 0.
#[must_use]
pub struct Builder(NewInstruction);

impl Builder {
    pub fn new(opcode: Opcode) -> Self {
        Self(NewInstruction::new(opcode, alloc::vec![Operand::Imm(0); opcode.operands().len()]))
    }

    /// Does nothing if the opcode has no such operand.
    pub fn set(self, name: Name, operand: impl Into<Operand>) -> Self {
        self.set_in_lane(name, 0, operand)
    }

    pub fn set_in_lane(mut self, name: Name, lane: u8, operand: impl Into<Operand>) -> Self {
        if let Some(index) = self.0.opcode.index_in_lane(name, lane) {
            self.0.operands[index] = operand.into();
        }
        self
    }

    /// Takes over each operand of `other` whose name this opcode has too.
    pub fn copy_named(self, other: Instruction) -> Self {
        let named = other.opcode.operands().iter().zip(other.operands()).filter(|(info, _)| info.name != Name::Unnamed);
        named.fold(self, |builder, (info, &operand)| builder.set_in_lane(info.name, info.lane, operand))
    }

    pub fn memory(mut self, operands: impl IntoIterator<Item = MemoryOperand>) -> Self {
        self.0.memory.extend(operands);
        self
    }

    pub fn annotations(mut self, annotations: Annotations) -> Self {
        self.0.annotations = annotations;
        self
    }

    pub fn debug_location(mut self, location: Option<Text>) -> Self {
        self.0.annotations.debug_location = location;
        self
    }

    /// Adds the opcode's implicit operands, and `early-clobber` where it asks for that.
    pub fn finish(self, function: &mut Function) -> NewInstruction {
        let mut new = self.0;
        for (info, operand) in new.opcode.operands().iter().zip(&mut new.operands) {
            if let (true, Operand::Reg(result)) = (info.is_early_clobber, operand) {
                result.flags |= RegFlags::EARLY_CLOBBER;
            }
        }
        for (names, flags) in
            [(new.opcode.implicit_defs(), RegFlags::DEF), (new.opcode.implicit_uses(), RegFlags::empty())]
        {
            let implicit = names.iter().map(|name| function.implicit_register(name));
            new.operands
                .extend(implicit.map(|reg| Operand::Reg(RegOperand::read(reg).with(flags | RegFlags::IMPLICIT))));
        }
        new
    }
}
