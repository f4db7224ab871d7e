//! Verdicts on the steps of a run.

use alloc::vec::Vec;
use core::ops::Range;

use super::Session;
use crate::passes::Context;
use crate::verdict::{Evaluation, Input, Verdict};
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
            explain::verdict(step, &verdict)
        })
    }

    /// Runs the code before and after a step for one lane. An input that is not among `inputs` has the value of the
    /// counterexample, or else one that is easy to follow. `None` for a step that merges or readdresses accesses.
    pub fn evaluate(&mut self, function: usize, step: usize, inputs: &[Input]) -> Option<Evaluation> {
        let given: Vec<_> = inputs.iter().map(|input| (input.name.as_str(), input.value)).collect();
        let mut evaluations = self.each_step(function, step..step.saturating_add(1), |step| {
            check::evaluate(step, &given).map(|record| explain::evaluation(step, &record))
        });
        evaluations.pop()?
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
