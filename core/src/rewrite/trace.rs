//! What the passes did to a function, and what they refused to do.

use alloc::vec::Vec;

use hashbrown::HashSet;

use super::{Checklist, Edit, Replay, Requirement, Unproved};
use crate::api::Pass;
use crate::mir::{Function, Inst};

/// All that the recorder needs to know of a step's facts.
pub trait Subjects {
    /// The instructions that its conditions were asked about.
    fn subjects(&self) -> Vec<Inst>;
}

/// One rewrite.
pub struct Step<R, C> {
    pub pass: Pass,
    pub rewrite: R,
    pub checklist: Checklist<C>,
    /// The first instruction that it removes or alters.
    pub subject: Option<Inst>,
    pub is_proved: bool,
}

impl<R: Subjects, C> Step<R, C> {
    /// The instructions that it is about, as they were before it.
    pub fn subjects(&self) -> Vec<Inst> {
        let subjects = self.rewrite.subjects();
        if subjects.is_empty() { self.subject.into_iter().collect() } else { subjects }
    }
}

/// A rewrite that did not happen.
pub struct Miss<C> {
    pub pass: Pass,
    /// The first requirement that was not met.
    pub failed: Requirement<C>,
    /// The instructions that would have been rewritten; none if it concerns the whole function.
    pub subjects: Vec<Inst>,
}

impl<C> Miss<C> {
    pub fn unproved(&self) -> Option<Unproved> {
        if let Requirement::Proved(unproved) = self.failed { Some(unproved) } else { None }
    }
}

pub struct Trace<R, C> {
    pub steps: Vec<Step<R, C>>,
    pub misses: Vec<Miss<C>>,
    /// How many of the ranked misses are told. The rest only answer questions.
    pub listed_misses: usize,
    pub replay: Replay,
    /// The passes that ran, and the position at which each ended.
    pub(super) passes: Vec<(Pass, usize)>,
    is_surveyed: bool,
}

impl<R, C> Default for Trace<R, C> {
    fn default() -> Self {
        Self {
            steps: Vec::new(),
            misses: Vec::new(),
            listed_misses: 0,
            replay: Replay::default(),
            passes: Vec::new(),
            is_surveyed: false,
        }
    }
}

impl<R, C> Trace<R, C> {
    pub fn edits(&self, step: usize) -> &[Edit] {
        self.replay.edits(step)
    }

    /// Brings `function` to how it was after `position` steps.
    pub fn seek(&mut self, function: &mut Function, position: usize) {
        self.replay.seek(function, position);
    }

    /// Of its last run.
    pub fn end_of(&self, pass: Pass) -> Option<usize> {
        self.passes.iter().rfind(|&&(other, _)| other == pass).map(|&(_, end)| end)
    }

    /// Adds the misses that `survey` finds in the function as each pass left it. Returns false if that was done before.
    pub fn complete_misses(
        &mut self,
        function: &mut Function,
        survey: impl Fn(Pass, &Function) -> Vec<Miss<C>>,
    ) -> bool {
        if core::mem::replace(&mut self.is_surveyed, true) {
            return false;
        }
        for (pass, end) in self.passes.clone() {
            if self.end_of(pass) != Some(end) {
                continue;
            }
            self.seek(function, end);
            // The survey knows nothing of proofs. It would give another reason for an undone rewrite, and for each of
            // the patterns that follow its target.
            let mut known = HashSet::new();
            for miss in self.misses.iter().filter(|miss| miss.pass == pass) {
                known.insert(miss.subjects.clone());
                let patterns = miss.subjects.iter().skip(1).filter(|_| miss.unproved().is_some());
                known.extend(patterns.map(|&pattern| alloc::vec![pattern]));
            }
            self.misses.extend(survey(pass, function).into_iter().filter(|miss| !known.contains(&miss.subjects)));
        }
        true
    }
}
