//! What the passes did to a function and what they refused to do, and replay in both directions.

mod edit;
mod recorder;

use alloc::vec::Vec;
use core::ops::Range;

pub use edit::Edit;
use hashbrown::HashSet;
pub use recorder::Recorder;

use crate::mir::{Function, Inst};
use crate::passes::{Condition, Grounds, Pass, Rewrite};

/// One rewrite.
pub struct Step {
    pub pass: Pass,
    pub rewrite: Rewrite,
    pub grounds: Grounds,
    /// The first instruction that it removes or alters.
    pub subject: Option<Inst>,
    edits: Range<usize>,
}

/// A rewrite that did not happen.
pub struct Miss {
    pub pass: Pass,
    /// The first condition that did not hold.
    pub failed: Condition,
    /// The instructions that would have been rewritten; none if it concerns the whole function.
    pub subjects: Vec<Inst>,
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
            let known: HashSet<_> = self.misses.iter().map(|miss| (miss.pass.name(), miss.subjects.clone())).collect();
            let is_new = |miss: &Miss| !known.contains(&(pass.name(), miss.subjects.clone()));
            self.misses.extend(survey(pass, function).into_iter().filter(is_new));
        }
        true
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
