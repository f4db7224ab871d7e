//! Verdicts on the steps of a run.

use alloc::vec::Vec;
use core::ops::Range;

use super::Session;
use crate::passes::Context;
use crate::verdict::Verdict;
use crate::{check, explain};

impl Session {
    /// Checks one step, counting from 0, whether or not [`crate::Options::check`] is set.
    pub fn verdict(&mut self, function: usize, step: usize) -> Option<Verdict> {
        self.verdicts(function, step..step.saturating_add(1)).pop()
    }

    /// Checks those of a function's steps that lie in `range`.
    pub fn verdicts(&mut self, function: usize, range: Range<usize>) -> Vec<Verdict> {
        self.each_step(function, range, |step| {
            let verdict = check::check(step);
            explain::verdict(step.after(), &verdict)
        })
    }

    fn each_step<T>(&mut self, index: usize, range: Range<usize>, look: impl Fn(&mut check::Step) -> T) -> Vec<T> {
        let Some((function, header)) = self.document.functions.get_mut(index) else { return Vec::new() };
        let (trace, flow, name) = (&mut self.traces[index], &self.flows[index], function.name.clone());
        let context = Context { rules: self.options.rules, alias: self.options.alias, ir: &self.document.ir, header };
        let aliases = context.aliases(&name);
        let range = range.start..range.end.min(trace.steps.len());
        range.map(|step| look(&mut check::Step::new(function, trace, step, &aliases, flow))).collect()
    }
}
