//! A run at a glance, without the cost of its words.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use super::Pass;

/// A function, for choosing among them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FunctionOutline {
    /// Its name.
    pub name: String,
    /// The processor that it was compiled for.
    pub cpu: &'static str,
    /// Why it has that processor, as a sentence.
    pub cpu_evidence: String,
    /// Whether it came as assembly or in the readable notation. Its lines are then shown as that, and not as MIR.
    pub is_assembly: bool,
    /// How many rewrites it went through.
    pub step_count: usize,
    /// How many rewrites LLVM 22 makes that are not proved and were left out. They are its first misses.
    pub fault_count: usize,
}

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
    /// The change so far in 32-bit values that instructions define, which is not that in allocated registers.
    pub registers: i32,
}

/// How to do with llc what a run did.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LlcCommand {
    /// For a POSIX shell. There is none if llc lacks one of the passes.
    pub command: Option<String>,
    /// Each reason why llc cannot give this run's result, as a sentence.
    pub caveats: Vec<String>,
}
