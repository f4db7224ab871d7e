//! Where virtual registers are defined, read and killed.

use super::{Checks, Defect, DefectKind, Verdict, ensure};
use crate::analysis::dominators::Dominators;
use crate::analysis::kill_flags::KillFlags;
use crate::mir::{Bundling, Function, Inst, Instruction, Reg, RegOperand, Role};

pub struct Verifier<'a> {
    function: &'a Function,
    checks: Checks,
    dominators: Dominators,
}

impl<'a> Verifier<'a> {
    pub fn new(function: &'a Function, checks: Checks) -> Self {
        Self { function, checks, dominators: Dominators::of(function) }
    }

    pub fn verify(&self, inst: Instruction) -> Verdict {
        for operand in inst.regs().filter(|operand| self.function.registers.is_virtual(operand.reg)) {
            if operand.is_def() {
                self.verify_write(operand)?;
            } else if operand.reads() && self.checks.contains(Checks::DEFINITIONS) {
                self.verify_read(inst, operand.reg)?;
            }
        }
        Ok(())
    }

    fn verify_write(&self, operand: RegOperand) -> Verdict {
        let is_ssa = operand.sub.is_none() && self.function.mention_count(operand.reg, Role::Def) == 1;
        ensure(is_ssa || !self.checks.contains(Checks::SSA), DefectKind::NotSsa(operand))
    }

    fn verify_read(&self, reader: Instruction, reg: Reg) -> Verdict {
        ensure(self.function.mention_count(reg, Role::Def) > 0, DefectKind::Undefined(reg))?;
        let definition = if reader.opcode.is_phi() { None } else { self.function.definition(reg) };
        ensure(
            definition.is_none_or(|definition| self.reaches(definition.id, reader.id)),
            DefectKind::NotDominated(reg),
        )
    }

    fn reaches(&self, definition: Inst, reader: Inst) -> bool {
        let layout = self.function.layout();
        let (Some(from), Some(to)) = (layout.block(definition), layout.block(reader)) else { return false };
        let is_unchecked_entry =
            self.function.blocks.keys().next() == Some(to) && !self.checks.contains(Checks::ENTRY_ORDER);
        if is_unchecked_entry || !self.dominators.is_reachable(to) {
            return true;
        }
        if from == to { layout.comes_before(definition, reader) } else { self.dominators.dominates(from, to) }
    }

    /// Within a bundle, kills take effect only at its end.
    pub fn verify_kill_flags(&self) -> Verdict<Defect> {
        if !self.checks.contains(Checks::KILL_FLAGS) {
            return Ok(());
        }
        let (function, kill_flags) = (self.function, KillFlags::new(self.function));
        let killed = function.registers.all().filter(|&reg| function.mention_count(reg, Role::Kill) > 0);
        for reg in killed.filter(|&reg| function.registers.is_virtual(reg)) {
            let mut killers = kill_flags.stale(reg).into_iter().map(|slot| function.owner(slot));
            if let Some(killer) = killers.find(|killer| killer.annotations().bundling == Bundling::Alone) {
                return Err(Defect { inst: killer.id, kind: DefectKind::StaleKill(reg) });
            }
        }
        Ok(())
    }
}
