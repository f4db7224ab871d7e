//! Which definition a read sees, and which reads see a definition.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashSet;

use crate::check::Code;
use crate::check::cell::{Cell, Share, physical_name};
use crate::check::search::Mark;
use crate::isa::{Flags, Opcode};
use crate::mir::{Inst, Instruction, Position, Reg, Role};

/// How many blocks one search may visit. Their length does not matter.
const MOST_BLOCKS: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub enum Definition {
    /// This operand of an instruction that dominates the read.
    Operand(Inst, usize, u32),
    /// An instruction that dominates the read, and changes the cell in a way that is not followed.
    Disturbed(Inst),
    /// Nothing has written the cell since the function began.
    Entry,
    /// It depends on the path to the read's block.
    Several,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Liveness {
    Dead,
    /// It is `$vcc`, and dead if the blocks' lists of live-ins and the calling conventions are to be believed.
    DeclaredDead,
    Read,
    Undecided,
}

impl Code<'_> {
    fn dominates(self, inst: Inst, place: Position) -> bool {
        place.before != Some(inst) && self.position(inst).is_some_and(|earlier| self.leads_to(earlier, place))
    }

    pub(super) fn definition(self, cell: Cell, place: Position) -> Definition {
        if self.function.registers.is_virtual(cell.reg) {
            match self.function.definition(cell.reg) {
                Some(inst) if self.dominates(inst.id, place) => {
                    return self.written_by(inst, cell).unwrap_or(Definition::Entry);
                }
                _ if self.function.mention_count(cell.reg, Role::Def) == 0 => return Definition::Entry,
                _ => {}
            }
        }
        match self.sole_definition(cell, place) {
            Some(Definition::Operand(inst, ..) | Definition::Disturbed(inst)) if !self.dominates(inst, place) => {
                Definition::Several
            }
            found => found.unwrap_or(Definition::Several),
        }
    }

    /// The marks of the instructions that may write a cell, and of those that read it if `with_uses`.
    fn marks_of(self, cell: Cell, with_uses: bool) -> Vec<Mark> {
        let mut marks = Vec::new();
        for &(reg, _) in self.holders(cell).iter() {
            self.add_mark(&mut marks, Mark::Defines(reg));
            if with_uses {
                self.add_mark(&mut marks, Mark::Uses(reg));
            }
        }
        if !self.function.registers.is_virtual(cell.reg) {
            self.add_mark(&mut marks, Mark::Opaque);
        }
        marks
    }

    fn sole_definition(self, cell: Cell, place: Position) -> Option<Definition> {
        let marks = self.marks_of(cell, false);
        if marks.is_empty() {
            return Some(Definition::Entry);
        }
        let (mut pending, mut seen, mut sole) = (vec![place], HashSet::new(), None);
        while let Some(mut place) = pending.pop() {
            let mut found = None;
            while found.is_none()
                && let Some(inst) = self.last_marked(&marks, place)
            {
                found = self.written_by(self.function.inst(inst), cell);
                place.before = Some(inst);
            }
            if found.is_none() {
                let predecessors = self.flow.predecessors(self.function, place.block).iter();
                let unseen = predecessors.filter(|&&block| seen.insert(block));
                pending.extend(unseen.map(|&block| Position { block, before: None }));
                found = (self.function.blocks.keys().next() == Some(place.block)).then_some(Definition::Entry);
            }
            if seen.len() > MOST_BLOCKS || found.is_some_and(|found| *sole.get_or_insert(found) != found) {
                return None;
            }
        }
        sole
    }

    fn written_by(self, inst: Instruction, cell: Cell) -> Option<Definition> {
        let written = inst.operands().iter().enumerate().find_map(|(index, operand)| {
            Some(match self.share(cell, operand.reg().filter(|operand| operand.is_def())?)? {
                Share::Whole(dword) => Definition::Operand(inst.id, index, dword),
                Share::Part => Definition::Disturbed(inst.id),
            })
        });
        written.or_else(|| self.may_touch_unnamed(inst, cell).then_some(Definition::Disturbed(inst.id)))
    }

    /// Calls and unknown instructions may use any physical register. Inline assembly names those that it uses, but LLVM
    /// adds `$mode` to them only in a `strictfp` function.
    fn may_touch_unnamed(self, inst: Instruction, cell: Cell) -> bool {
        let name = physical_name(self.function, cell.reg);
        name.is_some() && Mark::Opaque.fits(inst) && (!inst.is(Flags::INLINE_ASSEMBLY) || name == Some("mode"))
    }

    /// Whether an instruction that the step leaves alone reads what `cell` holds at `start`, on a path through none of `ends`.
    pub(super) fn liveness(self, cell: Cell, start: Position, ends: &[Position]) -> Liveness {
        let (function, marks) = (self.function, self.marks_of(cell, true));
        let (is_vcc, holders) = (cell.reg == Reg::VCC, self.holders(cell));
        let (mut pending, mut seen) = (vec![start], HashSet::new());
        // What to answer when a read is found, and when none is.
        let (mut if_read, mut if_unread) = (Liveness::Read, Liveness::Dead);
        let mut is_in_doubt = false;
        'paths: while let Some(from) = pending.pop() {
            let block_end = Position { before: None, ..from };
            let ahead = ends.iter().filter(|&&end| end != start && end.block == from.block && self.leads_to(from, end));
            let stop = ahead.copied().reduce(|a, b| if self.leads_to(a, b) { a } else { b });
            for inst in self.marked(&marks, from, stop.unwrap_or(block_end)) {
                if self.changes.touches(inst.id) {
                    continue;
                }
                if inst.regs().any(|read| !read.is_def() && read.reads() && self.share(cell, read).is_some()) {
                    return if_read;
                }
                is_in_doubt |= inst.opcode == Opcode::UNKNOWN && self.may_touch_unnamed(inst, cell);
                match self.written_by(inst, cell) {
                    Some(Definition::Operand(..)) => continue 'paths,
                    Some(_) if is_vcc && inst.is(Flags::CALL) && inst.opcode != Opcode::UNKNOWN => {
                        if_unread = Liveness::DeclaredDead;
                        continue 'paths;
                    }
                    Some(_) => if_read = Liveness::Undecided,
                    None => {}
                }
            }
            for &block in function.blocks[from.block].successors.iter().filter(|_| stop.is_none()) {
                let is_listed = || holders.iter().any(|(reg, _)| function.blocks[block].live_ins.contains(reg));
                if is_vcc && function.tracks_liveness && !is_listed() {
                    if_unread = Liveness::DeclaredDead;
                } else if seen.insert(block) {
                    pending.push(Position { block, before: function.layout().first(block) });
                }
            }
            if seen.len() > MOST_BLOCKS {
                return Liveness::Undecided;
            }
        }
        if is_in_doubt { Liveness::Undecided } else { if_unread }
    }
}
