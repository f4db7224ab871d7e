//! Which definition a read sees, and which reads see a definition. Each search is bounded.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::successors;

use super::cell::{Cell, Share};
use crate::check::Flow;
use crate::isa::{Flags, Opcode};
use crate::mir::{Function, Inst, Instruction, Position, Reg, Role};

/// How many instructions and blocks one search may visit.
const HORIZON: usize = 4096;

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
    Read,
    Undecided,
}

#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub function: &'a Function,
    pub flow: &'a Flow,
}

impl Code<'_> {
    pub fn position(self, inst: Inst) -> Option<Position> {
        Some(Position { block: self.function.layout().block(inst)?, before: Some(inst) })
    }

    /// Whether every path to `place` has been through `earlier`, or ends there.
    pub fn leads_to(self, earlier: Position, place: Position) -> bool {
        if earlier.block != place.block {
            let dominators = self.flow.dominators(self.function);
            return dominators.is_reachable(place.block) && dominators.dominates(earlier.block, place.block);
        }
        match (earlier.before, place.before) {
            (Some(earlier), Some(later)) => !self.function.layout().comes_before(later, earlier),
            (_, later) => later.is_none(),
        }
    }

    fn dominates(self, inst: Inst, place: Position) -> bool {
        place.before != Some(inst) && self.position(inst).is_some_and(|earlier| self.leads_to(earlier, place))
    }

    pub fn definition(self, cell: &Cell, place: Position) -> Definition {
        if let &Cell::Virtual(reg, _) = cell {
            match self.function.definition(reg) {
                Some(inst) if self.dominates(inst.id, place) => {
                    return self.written_by(inst, cell).unwrap_or(Definition::Entry);
                }
                _ if self.function.mention_count(reg, Role::Def) == 0 => return Definition::Entry,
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

    fn sole_definition(self, cell: &Cell, place: Position) -> Option<Definition> {
        let (layout, mut budget) = (self.function.layout(), HORIZON);
        let (mut pending, mut seen, mut sole) = (vec![place], Vec::new(), None);
        while let Some(Position { block, before }) = pending.pop() {
            budget = budget.checked_sub(1 + seen.len() / 8)?;
            let last = before.map_or(layout.last(block), |inst| layout.previous(inst));
            let mut found = None;
            for inst in successors(last, |&inst| layout.previous(inst)) {
                budget = budget.checked_sub(1)?;
                found = self.written_by(self.function.inst(inst), cell);
                if found.is_some() {
                    break;
                }
            }
            if found.is_none() {
                for &block in self.flow.predecessors(self.function, block) {
                    if !seen.contains(&block) {
                        seen.push(block);
                        pending.push(Position { block, before: None });
                    }
                }
                found = (self.function.blocks.keys().next() == Some(block)).then_some(Definition::Entry);
            }
            if found.is_some_and(|found| *sole.get_or_insert(found) != found) {
                return None;
            }
        }
        sole
    }

    fn written_by(self, inst: Instruction, cell: &Cell) -> Option<Definition> {
        let written = inst.operands().iter().enumerate().find_map(|(index, operand)| {
            Some(match cell.share(self.function, operand.reg().filter(|operand| operand.is_def())?)? {
                Share::Whole(dword) => Definition::Operand(inst.id, index, dword),
                Share::Part => Definition::Disturbed(inst.id),
            })
        });
        written.or_else(|| may_touch_any(inst, cell).then_some(Definition::Disturbed(inst.id)))
    }

    /// Whether an instruction that `counts` reads what `cell` holds at `start`, on a path through none of `ends`.
    pub fn liveness(self, cell: &Cell, start: Position, ends: &[Position], counts: &dyn Fn(Inst) -> bool) -> Liveness {
        let (function, layout) = (self.function, self.function.layout());
        let regs: Vec<_> = match *cell {
            Cell::Virtual(reg, _) => vec![reg],
            _ => self.flow.physical(function).iter().copied().filter(|&reg| cell.overlaps(function, reg)).collect(),
        };
        let is_vcc = regs.contains(&Reg::VCC);
        let (mut pending, mut seen, mut budget, mut outcome) = (vec![start], Vec::new(), HORIZON, Liveness::Read);
        let mut is_in_doubt = false;
        'paths: while let Some(Position { block, before }) = pending.pop() {
            for inst in successors(before, |&inst| layout.next(inst)).map(Some).chain([None]) {
                let place = Position { block, before: inst };
                if place != start && ends.contains(&place) {
                    continue 'paths;
                }
                let Some(left) = budget.checked_sub(1) else { return Liveness::Undecided };
                budget = left;
                let Some(inst) = inst.filter(|&inst| counts(inst)).map(|inst| function.inst(inst)) else { continue };
                let named = || inst.regs().filter(|operand| regs.contains(&operand.reg) && !inst.is(Flags::DEBUG));
                if named().any(|read| !read.is_def() && read.reads() && cell.share(function, read).is_some()) {
                    return outcome;
                }
                is_in_doubt |= inst.opcode == Opcode::UNKNOWN && may_touch_any(inst, cell);
                let written = named().filter(|each| each.is_def()).find_map(|each| cell.share(function, each));
                // No calling convention keeps `$vcc`.
                if matches!(written, Some(Share::Whole(_))) || is_vcc && inst.is(Flags::CALL) {
                    continue 'paths;
                }
                if written.is_some() || may_touch_any(inst, cell) {
                    outcome = Liveness::Undecided;
                }
            }
            for &block in &function.blocks[block].successors {
                let is_listed = || function.blocks[block].live_ins.iter().any(|live| regs.contains(live));
                if (!is_vcc || !function.tracks_liveness || is_listed()) && !seen.contains(&block) {
                    seen.push(block);
                    pending.push(Position { block, before: layout.first(block) });
                }
            }
        }
        if is_in_doubt { Liveness::Undecided } else { Liveness::Dead }
    }
}

/// Calls and unknown instructions may use physical registers that they do not name.
fn may_touch_any(inst: Instruction, cell: &Cell) -> bool {
    matches!(cell, Cell::Physical(_)) && (inst.opcode == Opcode::UNKNOWN || inst.is(Flags::CALL))
}
