//! Questions about the lines of the last [`Session::seek`]. Lines count from 0.

use alloc::vec::Vec;

use hashbrown::HashMap;
use serde::Serialize;

use super::Session;
use crate::decoded::DecodedInstruction;
use crate::explain::operands::decode;
use crate::isa::Flags;
use crate::mir::{Function, Inst, RegOperand};
use crate::session::Change;

/// The lines that write and read a register, in order. Debug instructions do not count.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RegisterLines {
    /// Those that write it, or any part of it.
    pub definitions: Vec<usize>,
    /// Those that read it.
    pub uses: Vec<usize>,
}

impl Session {
    /// The instruction on a line, with its operands by name. The spans are those of [`crate::Line`]'s text.
    pub fn decode(&mut self, line: usize) -> Option<DecodedInstruction> {
        let text = self.lines(line..line.saturating_add(1)).pop()?.text;
        let (function, inst) = self.visit(line)?;
        Some(decode(function, function.inst(inst), text))
    }

    /// Where the register in one of a line's operands is defined and used. Physical registers that overlap it count too.
    pub fn register_lines(&mut self, line: usize, operand: usize) -> Option<RegisterLines> {
        let (function, inst) = self.visit(line)?;
        let reg = function.inst(inst).operands().get(operand)?.reg()?.reg;
        let overlaps: Vec<_> = function.registers.all().map(|other| function.registers.overlap(reg, other)).collect();
        let view = self.view.as_ref()?;
        let function = &mut self.document.functions[view.function].0;
        let mut found = RegisterLines::default();
        for side in [Change::Removed, Change::Added] {
            self.traces[view.function].seek(function, view.position_of(side));
            let on_side = view.insts().filter(|&(.., change)| (change == Change::Removed) == (side == Change::Removed));
            for (line, inst, _) in on_side.filter(|&(_, inst, _)| !function.inst(inst).opcode.is(Flags::DEBUG)) {
                let mentions = || function.inst(inst).regs().filter(|operand| overlaps[operand.reg.as_u32() as usize]);
                found.definitions.extend(mentions().any(RegOperand::is_def).then_some(line));
                found.uses.extend(mentions().any(|operand| !operand.is_def()).then_some(line));
            }
        }
        found.definitions.sort_unstable();
        found.uses.sort_unstable();
        Some(found)
    }

    /// The lines that hold debug instructions.
    pub fn debug_lines(&self) -> Vec<usize> {
        let Some(view) = self.view.as_ref().filter(|view| view.has_debug) else { return Vec::new() };
        let function = &self.document.functions[view.function].0;
        view.insts()
            .filter(|&(_, inst, _)| function.inst(inst).opcode.is(Flags::DEBUG))
            .map(|(line, ..)| line)
            .collect()
    }

    /// The line of each of these instructions, if it is there. One that the step altered has its new line.
    pub fn lines_of(&self, ids: &[usize]) -> Vec<Option<usize>> {
        let mut lines: HashMap<_, _> = ids.iter().map(|&id| (id, None)).collect();
        for (line, inst, _) in self.view.iter().flat_map(|view| view.insts()) {
            lines.entry(inst.as_u32() as usize).and_modify(|found| *found = Some(line));
        }
        ids.iter().map(|id| lines[id]).collect()
    }

    /// Brings the function to the moment at which the instruction on a line reads as it is shown.
    pub(super) fn visit(&mut self, line: usize) -> Option<(&Function, Inst)> {
        let view = self.view.as_ref()?;
        let (inst, change) = view.inst(line)?;
        let function = &mut self.document.functions[view.function].0;
        self.traces[view.function].seek(function, view.position_of(change));
        Some((function, inst))
    }
}
