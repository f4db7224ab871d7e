//! One step as a checker sees it.

use alloc::vec::Vec;

use super::Flow;
use crate::analysis::alias::Aliases;
use crate::mir::{Function, Inst, Operand, Position, RegFlags};
use crate::rewrite::{Edit, Replay};
use crate::sort;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Before,
    After,
}

/// The function is one object that is moved between the two sides, at the cost of the step's edits. It starts on the
/// side after the step, so checks read that side first. An instruction keeps its contents where it has no place.
pub struct Step<'a, 'ir> {
    pub(super) aliases: &'a Aliases<'ir>,
    pub(super) changes: Changes<'a>,
    flow: &'a Flow,
    function: &'a mut Function,
}

/// The instructions that a step touches.
pub(super) struct Changes<'a> {
    /// There before and not after.
    pub removed: Vec<Inst>,
    /// There after and not before.
    pub added: Vec<Inst>,
    /// There on both sides, with an operand that differs by more than a kill or dead flag, or at another place.
    pub altered: Vec<Inst>,
    pub replay: &'a mut Replay,
    pub index: usize,
}

/// The function on one side of a step.
#[derive(Clone, Copy)]
pub(super) struct Code<'a> {
    pub function: &'a Function,
    pub flow: &'a Flow,
    pub changes: &'a Changes<'a>,
}

impl<'a, 'ir> Step<'a, 'ir> {
    /// `index` counts from 0, and must be one of the trace's steps. It may be the last so far, and be taken back later.
    pub fn new(
        function: &'a mut Function,
        replay: &'a mut Replay,
        index: usize,
        aliases: &'a Aliases<'ir>,
        flow: &'a Flow,
    ) -> Self {
        let (mut removed, mut added, mut altered) = (Vec::new(), Vec::new(), Vec::new());
        for edit in replay.edits(index) {
            match *edit {
                Edit::Insert { inst, .. } if take(&mut removed, inst) => altered.push(inst),
                Edit::Insert { inst, .. } => added.push(inst),
                Edit::Remove { inst, .. } if !take(&mut added, inst) => removed.push(inst),
                Edit::SetOperand { slot, old, new } if !means_the_same(old, new) => {
                    altered.push(function.owner(slot).id);
                }
                _ => {}
            }
        }
        replay.seek(function, index + 1);
        altered = sort::distinct(altered);
        altered.retain(|inst| function.layout().contains(*inst) && !added.contains(inst));
        flow.index.borrow_mut().take_if(|known| known.is_ahead_of(index));
        Self { aliases, changes: Changes { removed, added, altered, replay, index }, flow, function }
    }

    pub fn before(&mut self) -> &Function {
        self.code(Side::Before).function
    }

    pub fn after(&mut self) -> &Function {
        self.code(Side::After).function
    }

    pub(super) fn code(&mut self, side: Side) -> Code<'_> {
        self.changes.replay.seek(self.function, self.changes.index + side as usize);
        Code { function: self.function, flow: self.flow, changes: &self.changes }
    }

    /// On whichever side was last asked for.
    pub fn function(&self) -> &Function {
        self.function
    }

    pub fn touched(&self) -> impl Iterator<Item = Inst> {
        self.changes.touched()
    }

    pub(super) fn has_register_indexing(&self) -> bool {
        self.flow.has_register_indexing(self.function)
    }
}

impl Changes<'_> {
    pub fn touched(&self) -> impl Iterator<Item = Inst> {
        self.removed.iter().chain(&self.added).chain(&self.altered).copied()
    }

    pub fn touches(&self, inst: Inst) -> bool {
        self.removed.contains(&inst) || self.added.contains(&inst) || self.altered.binary_search(&inst).is_ok()
    }
}

impl Code<'_> {
    /// The place just before an instruction.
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

    /// Whether `inst` stands at or after `from`, and before `to` in the same block.
    pub fn is_between(self, inst: Inst, from: Position, to: Position) -> bool {
        let place = self.position(inst).filter(|place| place.block == from.block);
        place.is_some_and(|place| self.leads_to(from, place) && !self.leads_to(to, place))
    }
}

fn take(list: &mut Vec<Inst>, inst: Inst) -> bool {
    list.iter().position(|&each| each == inst).map(|index| list.remove(index)).is_some()
}

/// Kill and dead flags are hints.
pub(super) fn means_the_same(old: Operand, new: Operand) -> bool {
    let hints = RegFlags::KILLED | RegFlags::DEAD;
    match (old, new) {
        (Operand::Reg(old), Operand::Reg(new)) => old.without(hints) == new.without(hints),
        (Operand::Imm(old), Operand::Imm(new)) => old == new,
        _ => false,
    }
}
