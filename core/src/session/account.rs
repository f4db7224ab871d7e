//! The steps and misses of a run, in words.

use alloc::vec::Vec;
use core::ops::Range;

use super::Session;
use crate::explain::{self, Scene};
use crate::passes::{self, Context};
use crate::remedy::Remedy;
use crate::report::{FunctionReport, Miss, Report, Step};
use crate::trace::Trace;

impl Session {
    /// Every step and every miss.
    pub fn report(&mut self) -> Report {
        let functions = self.outline().into_iter().enumerate().map(|(index, outline)| FunctionReport {
            name: outline.name,
            cpu: outline.cpu,
            steps: self.steps(index, 0..usize::MAX),
            misses: self.misses(index, 0..usize::MAX),
            advice: self.advice(index),
        });
        Report { version: 1, functions: functions.collect(), notes: self.notes.clone() }
    }

    /// Those of a function's steps that lie in `range`, counting from 0.
    pub fn steps(&mut self, function: usize, range: Range<usize>) -> Vec<Step> {
        let verdicts = if self.options.check { self.verdicts(function, range.clone()) } else { Vec::new() };
        let mut verdicts = verdicts.into_iter();
        let (Some((function, _)), Some(trace)) =
            (self.document.functions.get_mut(function), self.traces.get_mut(function))
        else {
            return Vec::new();
        };
        let told = (range.start..range.end.min(trace.steps.len())).map(|index| {
            let changes = super::changes::of_step(function, trace, index);
            Step {
                verdict: verdicts.next(),
                ..explain::step(function, &trace.steps[index], trace.edits(index), changes)
            }
        });
        told.collect()
    }

    /// How many rewrites of a function did not happen.
    pub fn miss_count(&mut self, function: usize) -> usize {
        let (Some((body, header)), Some(trace)) =
            (self.document.functions.get_mut(function), self.traces.get_mut(function))
        else {
            return 0;
        };
        let context = Context { analyses: self.analyses, ir: &self.document.ir, header };
        if trace.complete_misses(body, |pass, function| passes::survey(pass, function, context)) {
            explain::rank(body, &mut trace.misses);
        }
        trace.misses.len()
    }

    /// Those of a function's misses that lie in `range`, counting from 0. The ones that matter most come first.
    pub fn misses(&mut self, function: usize, range: Range<usize>) -> Vec<Miss> {
        let range = range.start..range.end.min(self.miss_count(function));
        if range.is_empty() {
            return Vec::new();
        }
        let mut misses: Vec<_> = self.with_scene(function, usize::MAX, |scene, trace| {
            trace.misses[range.clone()].iter().map(|miss| explain::miss(scene, miss)).collect()
        });
        for (miss, (headline, verdict)) in misses.iter_mut().zip(self.faults(function, range)) {
            (miss.summary, miss.verdict) = (headline, Some(verdict));
        }
        misses
    }

    /// For a function without steps: why that is, and what to try.
    pub fn advice(&mut self, function: usize) -> Option<Remedy> {
        self.traces.get(function).filter(|trace| trace.steps.is_empty())?;
        self.miss_count(function);
        Some(self.with_scene(function, 0, |scene, trace| explain::idle(scene, &trace.misses)))
    }

    /// `function` must exist.
    pub(super) fn with_scene<T>(
        &mut self,
        function: usize,
        position: usize,
        tell: impl FnOnce(&Scene, &Trace) -> T,
    ) -> T {
        let ((function, header), trace) = (&mut self.document.functions[function], &mut self.traces[function]);
        trace.seek(function, position);
        let context = Context { analyses: self.analyses, ir: &self.document.ir, header };
        let (aliases, place) = (context.aliases(&function.name), &|span| self.paste.place(span));
        tell(&Scene { function, context, aliases, options: &self.options, place }, trace)
    }
}
