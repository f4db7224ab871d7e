//! What the passes did to a function and what they refused to do, and replay in both directions.

mod edit;
mod recorder;

use alloc::vec::Vec;
use core::ops::Range;

pub use edit::Edit;
use hashbrown::HashSet;
pub use recorder::Recorder;

use crate::mir::{Function, Inst};
use crate::passes::{Condition, Pass, Quirk, Rewrite};

/// One rewrite.
pub struct Step {
    pub pass: Pass,
    pub rewrite: Rewrite,
    /// The faults of LLVM's that it reproduces.
    pub quirks: Vec<Quirk>,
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
    /// The passes that have not been asked for their remaining misses, and the position at which each ended.
    unsurveyed: Vec<(Pass, usize)>,
    edits: Vec<Edit>,
    /// How many steps the function shows at present.
    position: usize,
}

impl Trace {
    pub fn edits(&self, step: usize) -> &[Edit] {
        &self.edits[self.steps[step].edits.clone()]
    }

    /// Adds the misses that `survey` finds in the function as each pass left it. Only the first call does anything.
    pub fn complete_misses(&mut self, function: &mut Function, survey: impl Fn(Pass, &Function) -> Vec<Miss>) {
        for (pass, end) in core::mem::take(&mut self.unsurveyed) {
            self.seek(function, end);
            let known: HashSet<_> = self.misses.iter().map(|miss| (miss.pass.name(), miss.subjects.clone())).collect();
            let is_new = |miss: &Miss| !known.contains(&(pass.name(), miss.subjects.clone()));
            self.misses.extend(survey(pass, function).into_iter().filter(is_new));
        }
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
