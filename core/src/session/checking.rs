//! Verdicts on the steps of a run.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use super::Session;
use crate::passes::Context;
use crate::report::{Note, Severity};
use crate::verdict::{Evaluation, Input, Tally, Verdict, VerdictKind};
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

    /// Checks every step of every function.
    pub fn check(&mut self) -> Tally {
        let mut tally = Tally::default();
        for index in 0..self.traces.len() {
            let doubts = self.each_step(index, 0..usize::MAX, |step| match check::check(step) {
                check::Verdict::Proved(_) => None,
                verdict => Some(Box::new(explain::verdict(step, &verdict))),
            });
            for (number, doubt) in doubts.into_iter().enumerate() {
                let Some(verdict) = doubt else {
                    tally.proved += 1;
                    continue;
                };
                let is_wrong = verdict.kind == VerdictKind::Wrong;
                *if is_wrong { &mut tally.wrong } else { &mut tally.unchecked } += 1;
                let (function, step) = (&self.document.functions[index].0, &self.traces[index].steps[number]);
                let (code, message, span) = explain::doubt(function, step, number, &verdict);
                let severity = if is_wrong { Severity::Error } else { Severity::Info };
                let place = span.and_then(|span| self.paste.place(span));
                tally.notes.push(Note { severity, code, message, place, remedy: None });
            }
        }
        tally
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
