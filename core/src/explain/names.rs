//! How sentences refer to registers and instructions. A name does not depend on the step that the function is at.

use alloc::format;
use alloc::string::{String, ToString};
use core::ops::Range;

use super::prose::join;
use crate::isa::{Flags, Name, Unit};
use crate::mir::{Function, Inst, Operand, Origin, Reg, RegOperand};
use crate::text::print::OperandText;

#[derive(Clone, Copy)]
pub struct Names<'a>(pub &'a Function);

impl Names<'_> {
    pub fn reg(self, reg: Reg) -> String {
        self.operand(RegOperand::read(reg))
    }

    pub fn operand(self, operand: impl Into<Operand>) -> String {
        let operand = operand.into();
        let allocated = operand.reg().filter(|it| self.0.registers.is_virtual(it.reg));
        allocated.and_then(|it| self.0.allocated_name(it)).unwrap_or_else(|| OperandText(self.0, operand).to_string())
    }

    /// Without flags such as `killed`.
    pub fn bare(self, operand: impl Into<Operand>) -> String {
        let operand = operand.into();
        self.operand(operand.reg().map_or(operand, |value| RegOperand::read(value.reg).part(value.sub).into()))
    }

    pub fn opcode(self, inst: Inst) -> String {
        let instruction = self.0.inst(inst);
        match self.0.unknown_names.get(&inst) {
            _ if let Some(kept) = self.0.kept_assembly(instruction) => {
                kept.trim_start_matches([';', ' ']).split([' ', ';']).next().unwrap_or(kept).into()
            }
            Some(&name) => self.0.texts[name].into(),
            None if self.0.is_lifted && instruction.opcode.unit() != Unit::Other => {
                instruction.opcode.mnemonic(self.0.target)
            }
            None => instruction.opcode.to_string(),
        }
    }

    /// `%7` for an instruction with a result, `the store of %2` for a store, and else `the S_BARRIER`.
    pub fn inst(self, id: Inst) -> String {
        let inst = self.0.inst(id);
        let data = inst.get(Name::Vdata).or(inst.get(Name::Data0)).filter(|_| inst.is(Flags::STORE));
        match (inst.result(), data) {
            (Some(result), _) if self.0.registers.is_virtual(result.reg) => self.bare(result),
            (None, Some(data)) => format!("the store of {}", self.bare(data)),
            _ => format!("the {}", self.opcode(id)),
        }
    }

    /// `the load of %3`, `the store of %2`.
    pub fn access(self, inst: Inst) -> String {
        match self.0.inst(inst).result() {
            Some(result) if !self.0.inst(inst).is(Flags::STORE) => format!("the load of {}", self.bare(result)),
            _ => self.inst(inst),
        }
    }

    /// `%3`, `%3 and %6`, `%3, %6 and %7`.
    pub fn list(self, insts: &[Inst]) -> String {
        join(insts.iter().map(|&inst| self.inst(inst)).collect())
    }

    /// Where the instruction stands in the input, or else the first that it was made of.
    pub fn source_span(self, mut inst: Inst) -> Option<Range<usize>> {
        loop {
            match self.0.inst(inst).origin() {
                Origin::Source(text) => return Some(text.span()),
                Origin::Rewritten(sources) => inst = *sources.first()?,
            }
        }
    }
}
