//! What the passes did to a function and what they refused to do, and replay in both directions.

mod edit;
mod judge;
mod recorder;

use alloc::vec::Vec;
use core::ops::Range;

pub use edit::Edit;
use hashbrown::HashSet;
pub use judge::{Judge, Policy};
pub use recorder::Recorder;

use crate::mir::{Function, Inst};
use crate::passes::{Condition, Grounds, Pass, Rewrite, Unproved};

/// One rewrite.
pub struct Step {
    pub pass: Pass,
    pub rewrite: Rewrite,
    pub grounds: Grounds,
    /// The first instruction that it removes or alters.
    pub subject: Option<Inst>,
    pub is_proved: bool,
    edits: Range<usize>,
}

impl Step {
    /// The instructions that it is about, as they were before it.
    pub fn subjects(&self) -> Vec<Inst> {
        let subjects = self.rewrite.subjects();
        if subjects.is_empty() { self.subject.into_iter().collect() } else { subjects }
    }
}

/// A rewrite that did not happen.
pub struct Miss {
    pub pass: Pass,
    /// The first condition that did not hold.
    pub failed: Condition,
    /// The instructions that would have been rewritten; none if it concerns the whole function.
    pub subjects: Vec<Inst>,
}

impl Miss {
    pub fn unproved(&self) -> Option<Unproved> {
        if let Condition::Proved(unproved) = self.failed { Some(unproved) } else { None }
    }
}

#[derive(Default)]
pub struct Trace {
    pub steps: Vec<Step>,
    pub misses: Vec<Miss>,
    /// The passes that ran, and the position at which each ended.
    passes: Vec<(Pass, usize)>,
    is_surveyed: bool,
    edits: Vec<Edit>,
    /// How many steps the function shows at present.
    position: usize,
}

impl Trace {
    pub fn edits(&self, step: usize) -> &[Edit] {
        &self.edits[self.steps[step].edits.clone()]
    }

    /// Of its last run.
    pub fn end_of(&self, pass: Pass) -> Option<usize> {
        self.passes.iter().rfind(|&&(other, _)| other == pass).map(|&(_, end)| end)
    }

    /// The first and the last position at which all of these are there.
    pub fn lifetime(&self, insts: &[Inst]) -> (usize, usize) {
        let (mut first, mut last) = (0, self.steps.len());
        for (index, edit) in (0..last).flat_map(|index| self.edits(index).iter().map(move |edit| (index, edit))) {
            match edit {
                Edit::Insert { inst, .. } if insts.contains(inst) => first = index + 1,
                Edit::Remove { inst, .. } if insts.contains(inst) => last = last.min(index),
                _ => {}
            }
        }
        (first, last)
    }

    /// Adds the misses that `survey` finds in the function as each pass left it. Returns false if that was done before.
    pub fn complete_misses(&mut self, function: &mut Function, survey: impl Fn(Pass, &Function) -> Vec<Miss>) -> bool {
        if core::mem::replace(&mut self.is_surveyed, true) {
            return false;
        }
        for (pass, end) in self.passes.clone() {
            if self.end_of(pass) != Some(end) {
                continue;
            }
            self.seek(function, end);
            // The survey knows nothing of proofs, so it would give an undone rewrite, or a pattern after its target,
            // another reason.
            let mut known = HashSet::new();
            for miss in self.misses.iter().filter(|miss| miss.pass == pass) {
                known.insert(miss.subjects.clone());
                known.extend(
                    miss.unproved().iter().flat_map(|_| miss.subjects.iter().skip(1)).map(|&inst| alloc::vec![inst]),
                );
            }
            let is_new = |miss: &Miss| !known.contains(&miss.subjects);
            self.misses.extend(survey(pass, function).into_iter().filter(is_new));
        }
        true
    }

    /// Takes back the last step, as if it had never been made.
    fn undo_last(&mut self, function: &mut Function) -> Option<Step> {
        self.seek(function, self.steps.len().checked_sub(1)?);
        let step = self.steps.pop()?;
        for edit in self.edits.drain(step.edits.clone()).rev() {
            if let Edit::AddRegister(reg) = edit {
                function.registers.release(reg);
            }
        }
        Some(step)
    }

    /// Brings `function` to how it was after `position` steps.
    pub fn seek(&mut self, function: &mut Function, position: usize) {
        while self.position < position.min(self.steps.len()) {
            self.edits(self.position).iter().for_each(|edit| edit.apply(function));
            self.position += 1;
        }
        while self.position > position {
            self.position -= 1;
            self.edits(self.position).iter().rev().for_each(|edit| edit.undo(function));
        }
    }
}
