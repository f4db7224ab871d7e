//! Branches, and the stores and exports that may end the program. LLVM names none of their operands.

use alloc::vec;

use hashbrown::HashMap;

use super::Expander;
use crate::isa::{PRED_SETNE_INT_NUMBER, PRED_SETNE_NUMBER};
use crate::mir::{Block, Function, Inst, Instruction, NewInstruction, Operand, Reg, RegFlags, RegOperand};
use crate::passes::r600::{Condition, Expansion, opcode};

/// PRED_X's flag for saving the active lanes on the branch stack.
const PUSH: i64 = 16;
/// The control-flow instruction EXPORT_DONE, on Evergreen and before it.
const EG_EXPORT_DONE: i64 = 84;
const R600_EXPORT_DONE: i64 = 40;

/// Each block's last export of each kind: pixel, position or parameter.
pub(super) struct LastExports(HashMap<(Option<Block>, i64), Inst>);

impl LastExports {
    pub fn new(function: &Function) -> Self {
        let keyed = |inst: Instruction| Some(((function.layout().block(inst.id), export_kind(inst)?), inst.id));
        Self(function.insts().filter_map(keyed).collect())
    }
}

fn export_kind(inst: Instruction) -> Option<i64> {
    match (inst.opcode, inst.inputs()) {
        (opcode::EG_ExportSwz | opcode::R600_ExportSwz, [_value, kind, ..]) => kind.imm(),
        _ => None,
    }
}

impl Expander<'_, '_> {
    pub(super) fn branch(&mut self) -> Option<Expansion> {
        let target = *self.recorder.inst(self.pseudo).inputs().first()?;
        self.replace(opcode::JUMP, vec![target]);
        Some(Expansion::Jump { target })
    }

    pub(super) fn conditional_branch(&mut self) -> Option<Expansion> {
        let inst = self.recorder.inst(self.pseudo);
        let &[target, condition, ..] = inst.inputs() else { return None };
        let is_float = inst.opcode == opcode::BRANCH_COND_f32;
        let comparison = if is_float { PRED_SETNE_NUMBER } else { PRED_SETNE_INT_NUMBER };
        let predicate = RegOperand::read(Reg::PREDICATE_BIT);
        let test = vec![predicate.with(RegFlags::DEF).into(), condition, comparison.into(), PUSH.into()];
        self.insert(NewInstruction::new(opcode::PRED_X, test));
        self.replace(opcode::JUMP_COND, vec![target, predicate.with(RegFlags::KILLED).into()]);
        Some(Expansion::ConditionalJump { target, condition, is_float })
    }

    pub(super) fn store(&mut self) -> Option<Expansion> {
        let ends_program = self.ends_program();
        self.rebuild_ending_in(&[ends_program.into()]);
        Some(Expansion::Store { ends_program })
    }

    pub(super) fn export(&mut self, last_exports: &LastExports) -> Option<Expansion> {
        let inst = self.recorder.inst(self.pseudo);
        let kind = export_kind(inst)?;
        let last = last_exports.0.get(&(self.recorder.layout().block(inst.id), kind));
        let later = last.copied().filter(|&last| last != inst.id);
        self.inquiry.require(later.is_none(), Condition::LastExport { kind, later })?;
        let instruction = if inst.opcode == opcode::EG_ExportSwz { EG_EXPORT_DONE } else { R600_EXPORT_DONE };
        let ends_program = self.ends_program();
        self.rebuild_ending_in(&[instruction, ends_program.into()]);
        Some(Expansion::LastExport { kind, instruction, ends_program })
    }

    fn ends_program(&self) -> bool {
        let next = self.recorder.layout().next(self.pseudo);
        next.is_some_and(|next| self.recorder.inst(next).opcode == opcode::RETURN)
    }

    /// Builds the instruction anew with these final operands, unless that would give the same again.
    fn rebuild_ending_in(&mut self, ending: &[i64]) {
        let inst = self.recorder.inst(self.pseudo);
        let (kept, rest) = inst.operands().split_at(inst.opcode.operands().len() - ending.len());
        let annotations = inst.annotations();
        let is_bare = inst.memory().is_empty() && annotations.flags.is_empty() && annotations.extras.is_empty();
        if !is_bare || !rest.iter().map(|operand| operand.imm()).eq(ending.iter().copied().map(Some)) {
            let operands = kept.iter().copied().chain(ending.iter().copied().map(Operand::Imm));
            self.replace(inst.opcode, operands.collect());
        }
    }
}
