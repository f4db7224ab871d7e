//! All the steps and misses of a function at a glance, without the cost of their words.

use alloc::vec::Vec;

use serde::Serialize;

use super::Session;
use crate::explain;
use crate::passes::Pass;

/// A step, with the sum of its [`crate::Effect`] and those of the steps before it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Milestone {
    /// The pass that made it.
    pub pass: Pass,
    /// Whether it follows LLVM though it is not proved.
    pub faulty: bool,
    /// The change in instructions so far.
    pub instructions: i32,
    /// The change in memory accesses so far.
    pub accesses: i32,
    /// The change in 32-bit registers so far.
    pub registers: i32,
}

impl Session {
    /// One for each of a function's steps.
    pub fn milestones(&mut self, function: usize) -> Vec<Milestone> {
        let Some(((function, _), trace)) = self.document.functions.get_mut(function).zip(self.traces.get_mut(function))
        else {
            return Vec::new();
        };
        let (mut instructions, mut accesses, mut registers) = (0, 0, 0);
        let milestones = (0..trace.steps.len()).map(|index| {
            trace.seek(function, index + 1);
            let (step, effect) = (&trace.steps[index], explain::effect(function, trace.edits(index)));
            instructions += effect.instructions;
            accesses += effect.accesses;
            registers += effect.registers;
            Milestone { pass: step.pass, faulty: !step.is_proved, instructions, accesses, registers }
        });
        milestones.collect()
    }

    /// The ids of the subjects of each of a function's misses, in the order of [`Self::misses`].
    pub fn miss_subjects(&mut self, function: usize) -> Vec<Vec<usize>> {
        if self.miss_count(function) == 0 {
            return Vec::new();
        }
        let misses = self.traces[function].misses.iter();
        misses.map(|miss| miss.subjects.iter().map(|inst| inst.as_u32() as usize).collect()).collect()
    }
}
