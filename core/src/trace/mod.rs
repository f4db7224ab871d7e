//! What the passes did to a function and what they refused to do, and replay in both directions.

mod edit;
mod recorder;

use alloc::vec::Vec;
use core::ops::Range;

pub use edit::Edit;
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
    edits: Vec<Edit>,
    /// How many steps the function shows at present.
    position: usize,
}

impl Trace {
    pub fn edits(&self, step: usize) -> &[Edit] {
        &self.edits[self.steps[step].edits.clone()]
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
