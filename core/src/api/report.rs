//! What a run has to say. These types are the JSON report.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use serde::Serialize;

use super::InstructionId;
use super::{Pass, Remedy, SourceLocation, Verdict};

/// Every step and every miss of a run.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Report {
    /// The version of this format: 1.
    pub version: u32,
    /// Remarks on the input and on the run.
    pub notes: Vec<Note>,
    /// In the order of the input.
    pub functions: Vec<FunctionReport>,
}

/// What happened to one function.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FunctionReport {
    /// Its name.
    pub name: String,
    /// The processor that it was compiled for.
    pub cpu: &'static str,
    /// The rewrites, in order.
    pub steps: Vec<Step>,
    /// The rewrites that did not happen. The ones that matter most come first.
    pub misses: Vec<Miss>,
    /// If there are no steps: why, and what to try.
    pub advice: Option<Remedy>,
    /// What [`Self::accesses`] were worked out for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub launch: Option<super::Launch>,
    /// What each access of the result costs a wave, if [`crate::Options::lanes`] is set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub accesses: Option<Vec<super::Access>>,
}

/// One rewrite.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Step {
    /// The pass that made it.
    pub pass: Pass,
    /// A stable code in kebab case.
    pub kind: &'static str,
    /// What it did, in a sentence or two.
    pub summary: String,
    /// Where it is in the program's source, if there is debug information.
    pub source: Option<SourceLocation>,
    /// Where the first instruction that it is about stands in the input.
    pub place: Option<Place>,
    /// The conditions that held.
    pub conditions: Vec<Finding>,
    /// What it gained or cost.
    pub effect: Effect,
    /// For a step that is not proved, one for each known fault of LLVM's that may be to blame, or else `not-proved`.
    pub warnings: Vec<Warning>,
    /// Whether it kept the meaning of the code, if [`crate::Options::check`] is set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub verdict: Option<Verdict>,
    /// The instructions that it removed and added.
    pub changes: super::Changes,
}

/// One condition of a rewrite.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Finding {
    /// Whether it holds.
    pub holds: bool,
    /// If it does not, the code that a [`Miss`] would have.
    pub reason: Option<&'static str>,
    /// How things stand, with the values.
    pub text: String,
}

/// What a step changes once later passes have removed its leftovers. A saving is negative.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Effect {
    /// Instructions, memory accesses included.
    pub instructions: i32,
    /// Memory accesses.
    pub accesses: i32,
    /// 32-bit values that instructions define. This says nothing about how many registers are allocated in the end.
    pub registers: i32,
    /// The copies and dead instructions that it leaves behind.
    pub leftovers: usize,
    /// The instructions, accesses and leftovers as a sentence.
    pub summary: String,
}

/// A fault of LLVM's that a step reproduces.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Warning {
    /// A stable code in kebab case.
    pub quirk: &'static str,
    /// What goes wrong.
    pub message: String,
}

/// A rewrite that did not happen.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Miss {
    /// The pass that refused it.
    pub pass: Pass,
    /// A stable code in kebab case.
    pub reason: &'static str,
    /// Why, in a sentence or two.
    pub summary: String,
    /// Where it is in the program's source, if there is debug information.
    pub source: Option<SourceLocation>,
    /// What would have been rewritten. Empty if it concerns the whole function.
    pub subjects: Vec<Mention>,
    /// The instruction in the way.
    pub blocker: Option<Mention>,
    /// How many memory accesses fewer there would be without its cause. 0 for a miss that is not about accesses.
    pub saving: u32,
    /// What would make it happen.
    pub remedy: Option<Remedy>,
    /// For a rewrite that LLVM 22 makes and this run does not: why it is wrong, or could not be proved.
    pub verdict: Option<Verdict>,
    /// With a verdict: which step that is under [`crate::Rules::Llvm22`], counting from 0.
    pub llvm_step: Option<usize>,
}

/// An instruction that is being talked about.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Mention {
    /// Tells it from the function's other instructions, at every step of this run.
    pub id: InstructionId,
    /// What sentences call it.
    pub name: String,
    /// Where it is in the input, or else the first instruction that it was made of.
    pub place: Option<Place>,
    /// Where it is in the program's source, if there is debug information.
    pub source: Option<SourceLocation>,
}

/// Why one rewrite happened, or did not.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Answer {
    /// The pass that decides.
    pub pass: Pass,
    /// The outcome, in a sentence or two.
    pub summary: String,
    /// Where it is in the program's source, if there is debug information.
    pub source: Option<SourceLocation>,
    /// The instructions that the rewrite is about.
    pub subjects: Vec<Mention>,
    /// Every condition that could be tested.
    pub conditions: Vec<Finding>,
    /// For two memory accesses, the rule that tells them apart or why none does.
    pub overlap: Option<String>,
    /// The step that rewrites any of them, counting from 0.
    pub step: Option<usize>,
    /// What would make the first failing condition hold.
    pub remedy: Option<Remedy>,
}

/// A remark on the input or on the run; with [`Severity::Error`], why the input was refused.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Note {
    /// How much it matters.
    pub severity: Severity,
    /// A stable code in kebab case.
    pub code: &'static str,
    /// The remark.
    pub message: String,
    /// What it is about.
    pub place: Option<Place>,
    /// What can be done about it.
    pub remedy: Option<Box<Remedy>>,
}

/// How much a [`Note`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// Something could not be read.
    Error,
    /// The result may not be what was meant.
    Warning,
    /// How the input was understood.
    Info,
}

/// Part of one line of the input. Lines and columns count from 1, columns in UTF-16 units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The first column.
    pub column: usize,
    /// The column after the last.
    pub end_column: usize,
}

impl Place {
    /// The columns as bytes of the text of their line.
    pub fn bytes_in(&self, line: &str) -> Range<usize> {
        let byte_at = |column| {
            let mut units = 0;
            let before = line.chars().take_while(|letter| {
                units += letter.len_utf16();
                units < column
            });
            before.map(char::len_utf8).sum()
        };
        byte_at(self.column)..byte_at(self.end_column)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.place {
            write!(f, "{line}:{column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl core::error::Error for Note {}
