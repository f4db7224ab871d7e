//! Verdicts on the steps of a run.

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
        self.each_step(function, range, verdict)
    }

    /// Counts the verdicts of every step of every function, and of the steps of LLVM's that were left out.
    pub fn check(&mut self) -> Tally {
        let mut tally = Tally::default();
        if let Some(llvm) = self.llvm.as_mut().map(|llvm| llvm.check()) {
            (tally.wrong_left_out, tally.unchecked_left_out) = (llvm.wrong, llvm.unchecked);
        }
        for index in 0..self.traces.len() {
            let steps = &self.traces[index].steps;
            let unproved: Vec<_> = (0..steps.len()).filter(|&number| !steps[number].is_proved).collect();
            tally.proved += steps.len() - unproved.len();
            for (&number, verdict) in unproved.iter().zip(self.each_step(index, unproved.iter().copied(), verdict)) {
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

    /// `steps` must rise. Those that the function does not have are left out.
    pub(super) fn each_step<T>(
        &mut self,
        index: usize,
        steps: impl Iterator<Item = usize>,
        look: impl Fn(&mut check::Step) -> T,
    ) -> Vec<T> {
        let Some((function, header)) = self.document.functions.get_mut(index) else { return Vec::new() };
        let (trace, flow, name) = (&mut self.traces[index], &self.flows[index], function.name.clone());
        let context = Context { analyses: self.analyses, ir: &self.document.ir, header };
        let aliases = context.aliases(&name);
        let count = trace.steps.len();
        let steps = steps.take_while(|&step| step < count);
        steps.map(|step| look(&mut check::Step::new(function, trace, step, &aliases, flow))).collect()
    }
}

pub(super) fn verdict(step: &mut check::Step) -> Verdict {
    let verdict = check::check(step);
    explain::verdict(step, &verdict)
}
