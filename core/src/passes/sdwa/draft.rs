//! The SDWA form of a target, while patterns are tried on it.

use alloc::vec::Vec;

use super::targets::{self, Source};
use crate::isa::{Flags, Name, Opcode, Selection, Unused};
use crate::mir::{Annotations, Builder, Function, Instruction, NewInstruction, Operand, Reg, RegFlags, RegOperand};
use crate::passes::Recorder;

#[derive(Clone)]
pub struct Draft {
    inst: NewInstruction,
    /// A draft made from another encoding gets its implicit operands when it is finished.
    is_fresh: bool,
}

impl Draft {
    /// Computes what `target` does, with every selection as wide as it was.
    pub fn of(function: &Function, target: Instruction) -> Option<Self> {
        if target.opcode.is(Flags::SDWA) {
            return Some(Self { inst: target.to_new(), is_fresh: false });
        }
        let (_, opcode) = targets::forms(target.opcode)?;
        let operands = opcode.operands().iter().map(|info| {
            target.get(info.name).unwrap_or_else(|| match info.name {
                Name::Sdst => RegOperand::write(function.vcc()).into(),
                Name::DstSel | Name::Src0Sel | Name::Src1Sel => Selection::DWORD.encode().into(),
                _ => 0.into(),
            })
        });
        let mut inst = NewInstruction::new(opcode, operands.collect());
        inst.annotations = inherited(target);
        Some(Self { inst, is_fresh: true })
    }

    pub fn opcode(&self) -> Opcode {
        self.inst.opcode
    }

    pub fn get(&self, name: Name) -> Option<Operand> {
        self.inst.operands.get(self.opcode().index_of(name)?).copied()
    }

    pub fn set(&mut self, name: Name, operand: impl Into<Operand>) {
        if let Some(index) = self.opcode().index_of(name) {
            self.inst.operands[index] = operand.into();
        }
    }

    pub fn count_uses(&self, reg: Reg) -> usize {
        self.inst
            .operands
            .iter()
            .filter_map(|operand| operand.reg())
            .filter(|read| read.reg == reg && !read.is_def())
            .count()
    }

    pub fn selection(&self, source: Source) -> Option<Selection> {
        let is_signed = self.get(source.modifiers)?.imm()? & Selection::SEXT != 0;
        Some(Selection::decode(self.get(source.selection)?.imm()?)?.signed(is_signed))
    }

    /// Never takes a sign extension away.
    pub fn select(&mut self, source: Source, selection: Selection) {
        self.set(source.selection, selection.encode());
        if let Some(modifiers) = self.get(source.modifiers).and_then(Operand::imm).filter(|_| selection.is_signed()) {
            self.set(source.modifiers, modifiers | Selection::SEXT);
        }
    }

    /// `dst_sel` and `dst_unused`.
    pub fn placement(&self) -> Option<(Selection, Unused)> {
        let unused = Unused::decode(self.get(Name::DstUnused)?.imm()?).unwrap_or(Unused::Pad);
        Some((Selection::decode(self.get(Name::DstSel)?.imm()?)?, unused))
    }

    /// Whether an accumulator or a preserved value is tied to the result.
    pub fn has_tie(&self) -> bool {
        self.opcode().has(Name::Src2) || self.tied_index().is_some()
    }

    fn tied_index(&self) -> Option<usize> {
        self.inst.operands.iter().position(|operand| operand.reg().is_some_and(|reg| reg.tied_to.is_some()))
    }

    pub fn tied(&self) -> Option<RegOperand> {
        self.inst.operands[self.tied_index()?].reg()
    }

    pub fn retie(&mut self, value: RegOperand) -> Option<()> {
        let index = self.tied_index()?;
        self.inst.operands[index] = renamed(self.tied()?, value).into();
        Some(())
    }

    pub fn tie(&mut self, value: RegOperand) {
        let read = RegOperand::read(value.reg).part(value.sub).with(RegFlags::IMPLICIT);
        self.inst.operands.push(RegOperand { tied_to: Some(0), ..read }.into());
    }

    pub fn finish(self, recorder: &mut Recorder) -> NewInstruction {
        let mut inst = self.inst;
        if self.is_fresh {
            let named = inst.opcode.operands().iter().zip(inst.operands);
            let builder =
                named.fold(Builder::new(inst.opcode), |builder, (info, operand)| builder.set(info.name, operand));
            return recorder.build(builder.annotations(inst.annotations));
        }
        // A copy does not take over the number by which debug information knows the original.
        let extras = recorder.texts[inst.annotations.extras].split(',');
        if extras.clone().any(|extra| extra.trim().starts_with("debug-instr-number")) {
            let kept: Vec<_> = extras.filter(|extra| !extra.trim().starts_with("debug-instr-number")).collect();
            let kept = kept.join(",");
            inst.annotations.extras = recorder.add_text(&kept);
        }
        inst
    }
}

/// What another encoding of an instruction keeps: its flags and its debug location.
pub fn inherited(inst: Instruction) -> Annotations {
    let Annotations { flags, debug_location, .. } = inst.annotations();
    Annotations { flags, debug_location, ..Annotations::default() }
}

/// `operand`, standing for `value` in place of its own register.
pub fn renamed(operand: RegOperand, value: RegOperand) -> RegOperand {
    const OF_THE_VALUE: RegFlags = RegFlags::UNDEF.union(RegFlags::DEAD);
    let flags = (operand.flags - OF_THE_VALUE - RegFlags::KILLED - RegFlags::RENAMABLE) | (value.flags & OF_THE_VALUE);
    RegOperand { reg: value.reg, sub: value.sub, flags, ..operand }
}
