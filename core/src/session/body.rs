//! Questions about the lines of a function's body at one position.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;

use super::history;
use super::rows::Rows;
use super::source::Sources;
use crate::analysis::lanes;
use crate::api::{Change, DecodedInstruction, History, InstructionId, Line, LineId, Listing, RegisterLines};
use crate::explain::{assembly, operands};
use crate::ir;
use crate::isa::Flags;
use crate::mir::{Function, Inst, RegOperand};
use crate::rewrite::Replay;
use crate::sort;
use crate::text::Paste;
use crate::text::print::{Dialect, Row, write_row};

/// A function's body after some steps, with the lines that the last of them removed in their old places.
///
/// ```
/// use mirstep::{Change, FunctionId, Options, Position, Session};
///
/// let mir = "
///     %0:vgpr_32 = IMPLICIT_DEF
///     %1:vgpr_32 = DS_READ_B32_gfx9 %0, 0, 0, implicit $exec :: (load (s32), addrspace 3)
///     %2:vgpr_32 = DS_READ_B32_gfx9 %0, 8, 0, implicit $exec :: (load (s32), addrspace 3)
/// ";
/// let mut session = Session::new(mir, &Options::default())?;
/// let mut body = session.function(FunctionId(0)).unwrap().body(Position(1));
/// let lines = body.lines(0..body.listing().line_count);
/// assert_eq!(lines.iter().filter(|line| line.change == Change::Removed).count(), 2);
/// # Ok::<(), mirstep::Note>(())
/// ```
pub struct BodyView<'a> {
    pub(super) function: &'a mut Function,
    pub(super) replay: &'a mut Replay,
    pub(super) rows: &'a Rows,
    pub(super) ir: &'a ir::Module,
    pub(super) paste: &'a Paste,
}

impl BodyView<'_> {
    /// How many lines there are, and which of them the last step changed.
    pub fn listing(&self) -> Listing {
        let mut listing = Listing { line_count: self.rows.line_count(), ..Listing::default() };
        for changed in self.rows.changed() {
            listing.changed.push(changed.line);
            listing.removed.extend((changed.change == Change::Removed).then_some(changed.line));
        }
        listing
    }

    /// Those lines that lie in `range`, counting from 0.
    pub fn lines(&mut self, range: Range<usize>) -> Vec<Line> {
        range.map_while(|line| self.line(LineId(line))).collect()
    }

    /// The instruction on a line, with its operands by name. The spans are those of its [`Line`]'s text.
    pub fn decode(&mut self, line: LineId) -> Option<DecodedInstruction> {
        let inst = self.inst(line)?;
        Some(operands::decode(self.function, self.function.inst(inst), self.mir(Row::Inst(inst))))
    }

    /// How the instruction on a line came to be what it is.
    pub fn history(&mut self, line: LineId) -> Option<History> {
        let (inst, change) = self.rows.inst(line.0)?;
        self.show(change);
        Some(history::history(self.function, self.replay, self.paste, inst, self.rows.position_of(change)))
    }

    /// Where the register in one of a line's operands is defined and used. Physical registers that overlap it count too.
    pub fn register_lines(&mut self, line: LineId, operand: usize) -> Option<RegisterLines> {
        let inst = self.inst(line)?;
        let (reg, registers) = (self.function.inst(inst).operands().get(operand)?.reg()?.reg, &self.function.registers);
        let overlaps: Vec<_> = registers.all().map(|other| registers.overlap(reg, other)).collect();
        let mut found = RegisterLines::default();
        for side in [Change::Removed, Change::Added] {
            self.show(side);
            let is_on_side = |change| (change == Change::Removed) == (side == Change::Removed);
            for (line, inst, _) in
                self.rows.insts().filter(|&(_, inst, change)| is_on_side(change) && !self.is_debug(inst))
            {
                let mentions = || self.function.inst(inst).regs().filter(|each| overlaps[each.reg.as_u32() as usize]);
                found.definitions.extend(mentions().any(RegOperand::is_def).then_some(line));
                found.uses.extend(mentions().any(|operand| !operand.is_def()).then_some(line));
            }
        }
        sort::ascending(&mut found.definitions);
        sort::ascending(&mut found.uses);
        Some(found)
    }

    /// The lines that make no code: debug instructions, and in assembly the PHIs and copies that lifting it added.
    pub fn debug_lines(&self) -> Vec<LineId> {
        if !self.rows.has_debug && !self.function.is_lifted {
            return Vec::new();
        }
        let is_aside = |inst| self.is_debug(inst) || self.function.is_made_by_lifter(self.function.inst(inst));
        self.rows.insts().filter(|&(_, inst, _)| is_aside(inst)).map(|(line, ..)| LineId(line)).collect()
    }

    /// The line of each of these instructions, if it is there. One that the step altered has its new line.
    pub fn lines_of(&self, ids: &[InstructionId]) -> Vec<Option<LineId>> {
        let mut lines: HashMap<_, _> = ids.iter().map(|&id| (id, None)).collect();
        for (line, inst, _) in self.rows.insts() {
            lines.entry(inst.into()).and_modify(|found| *found = Some(LineId(line)));
        }
        ids.iter().map(|id| lines[id]).collect()
    }

    fn line(&mut self, line: LineId) -> Option<Line> {
        let (row, change) = self.rows.row(line.0)?;
        self.show(change);
        let mut text = self.mir(row);
        let Row::Inst(inst) = row else {
            if let Row::Label(block) = row {
                text = assembly::label(self.function, block, &text);
            }
            return Some(Line { readable: text.clone(), text, change, id: None, source: None, has_lanes: false });
        };
        let readable = assembly::write(self.function, self.function.inst(inst), &text).text;
        if self.function.is_lifted {
            text.clone_from(&readable);
        }
        let source = Sources { ir: self.ir, paste: self.paste, function: self.function }.stack(inst).pop();
        let has_lanes = lanes::is_access(self.function.inst(inst));
        Some(Line { text, readable, change, id: Some(inst.into()), source, has_lanes })
    }

    fn mir(&self, row: Row) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = write_row(&mut text, self.function, row, Dialect::Printed);
        text
    }

    /// The instruction on a line, with the function brought to where it reads as it is shown.
    fn inst(&mut self, line: LineId) -> Option<Inst> {
        let (inst, change) = self.rows.inst(line.0)?;
        self.show(change);
        Some(inst)
    }

    fn show(&mut self, change: Change) {
        self.replay.seek(self.function, self.rows.position_of(change));
    }

    fn is_debug(&self, inst: Inst) -> bool {
        self.function.inst(inst).opcode.is(Flags::DEBUG)
    }
}
