//! What the checker says of a step. These types are part of the JSON report.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use super::InstructionId;
use super::Note;

/// Whether a step kept the meaning of the code.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Verdict {
    /// The outcome.
    pub kind: VerdictKind,
    /// What was proved, what goes wrong, or what stood in the way, in a sentence or two.
    pub summary: String,
    /// What this proof assumes beyond what all proofs do, a sentence each.
    pub assumptions: Vec<String>,
    /// For a step that changes a value: inputs that show it, and the code run on them.
    pub counterexample: Option<Evaluation>,
    /// For a step that changes something else, such as an address or a modifier: what.
    pub differences: Vec<Difference>,
}

/// The outcome of checking a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum VerdictKind {
    /// Values and memory effects are the same for all inputs.
    Proved,
    /// A defined bit of a register, a byte of memory or a modifier of an access changes.
    Wrong,
    /// Neither could be shown.
    Unchecked,
}

/// The verdicts of a whole run, counted.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    /// How many steps are proved.
    pub proved: usize,
    /// How many are wrong.
    pub wrong: usize,
    /// How many are neither.
    pub unchecked: usize,
    /// How many wrong steps LLVM 22 makes that this run has left out.
    pub wrong_left_out: usize,
    /// The same for steps that are neither proved nor wrong.
    pub unchecked_left_out: usize,
    /// One for each step that is not proved, with the code `wrong-step` or `unchecked-step`.
    pub notes: Vec<Note>,
}

/// Something that a step should have kept.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Difference {
    /// Such as `the address of %3`.
    pub what: String,
    /// How it was.
    pub before: String,
    /// How it is.
    pub after: String,
}

/// The code before and after a step, run for one lane on the same inputs.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Evaluation {
    /// The values that the code starts from. Empty for a step that computes nothing.
    pub inputs: Vec<Input>,
    /// The instructions on the way to the results, before the step.
    pub before: Vec<Computation>,
    /// The same after the step.
    pub after: Vec<Computation>,
    /// The registers that the step must keep, those that differ first.
    pub results: Vec<Comparison>,
}

/// A value that may be chosen freely.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Input {
    /// Such as `%0`, `%1.sub1` or `$vgpr0`. No two inputs of a step have the same.
    pub name: String,
    /// Its bits. For a lane mask such as `$vcc`, bit 0 is the lane's.
    pub value: u32,
}

/// One instruction with what it gives.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Computation {
    /// As in [`crate::Mention`].
    pub id: InstructionId,
    /// The instruction.
    pub text: String,
    /// Whether the step removes, adds or alters it.
    pub touched: bool,
    /// The register that it defines.
    pub register: String,
    /// What that holds.
    pub value: Value,
}

/// One register before and after a step.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Comparison {
    /// Its name.
    pub register: String,
    /// What it held.
    pub before: Value,
    /// What it holds.
    pub after: Value,
    /// A mask of the bits that are known on both sides and differ.
    pub differing: u32,
}

/// What a register holds in one lane.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Value {
    /// Its bits, with 0 for each that is not known.
    pub bits: u32,
    /// A mask of the bits that are known. The others are undefined, or hang on what is not modelled, such as rounding.
    pub known: u32,
    /// For people, such as `0x????3c00` or `0xbf800000 (-1.0)`.
    pub text: String,
}

impl Input {
    /// An input for [`crate::Session::evaluate`].
    pub fn new(name: impl Into<String>, value: u32) -> Self {
        Self { name: name.into(), value }
    }
}

impl Verdict {
    fn new(kind: VerdictKind, summary: String) -> Self {
        Self { kind, summary, assumptions: Vec::new(), counterexample: None, differences: Vec::new() }
    }

    pub(crate) fn proved(summary: impl Into<String>) -> Self {
        Self::new(VerdictKind::Proved, summary.into())
    }

    pub(crate) fn wrong(summary: impl Into<String>) -> Self {
        Self::new(VerdictKind::Wrong, summary.into())
    }

    pub(crate) fn unchecked(summary: impl Into<String>) -> Self {
        Self::new(VerdictKind::Unchecked, summary.into())
    }
}
