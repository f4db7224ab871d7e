//! Steps as lists of edits, which can be made and undone in turn.

use alloc::vec::Vec;

use super::Edit;
use crate::mir::{Function, Inst};

#[derive(Default)]
pub struct Replay {
    edits: Vec<Edit>,
    /// Where each step's edits end. Those after the last belong to a step that is being made.
    ends: Vec<usize>,
    /// How many steps the function shows at present.
    position: usize,
}

impl Replay {
    pub fn step_count(&self) -> usize {
        self.ends.len()
    }

    pub fn edits(&self, step: usize) -> &[Edit] {
        &self.edits[self.start_of(step)..self.ends[step]]
    }

    /// Those of this step and of all later ones, the unfinished one included.
    pub(super) fn edits_from(&self, step: usize) -> &[Edit] {
        &self.edits[self.start_of(step)..]
    }

    fn start_of(&self, step: usize) -> usize {
        step.checked_sub(1).map_or(0, |previous| self.ends[previous])
    }

    /// The first and the last position at which all of these are there.
    pub fn lifetime(&self, insts: &[Inst]) -> (usize, usize) {
        let (mut first, mut last) = (0, self.step_count());
        for (index, edit) in (0..last).flat_map(|index| self.edits(index).iter().map(move |edit| (index, edit))) {
            match edit {
                Edit::Insert { inst, .. } if insts.contains(inst) => first = index + 1,
                Edit::Remove { inst, .. } if insts.contains(inst) => last = last.min(index),
                _ => {}
            }
        }
        (first, last)
    }

    /// Brings `function` to how it was after `position` steps.
    pub fn seek(&mut self, function: &mut Function, position: usize) {
        while self.position < position.min(self.step_count()) {
            self.edits(self.position).iter().for_each(|edit| edit.apply(function));
            self.position += 1;
        }
        while self.position > position {
            self.position -= 1;
            self.edits(self.position).iter().rev().for_each(|edit| edit.undo(function));
        }
    }

    /// Makes an edit of the next step. The function must be at the end.
    pub(super) fn push(&mut self, function: &mut Function, edit: Edit) {
        edit.apply(function);
        self.edits.push(edit);
    }

    pub(super) fn close_step(&mut self) {
        self.ends.push(self.edits.len());
        self.position += 1;
    }

    /// Takes back the last step, as if it had never been made.
    pub(super) fn undo_last(&mut self, function: &mut Function) {
        let last = self.step_count() - 1;
        self.seek(function, last);
        self.ends.pop();
        for edit in self.edits.drain(self.start_of(last)..).rev() {
            if let Edit::AddRegister(reg) = edit {
                function.registers.release(reg);
            }
        }
    }
}
