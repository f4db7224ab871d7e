//! A function's body at one step, and the answers to questions about its lines.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::Serialize;

use super::{InstructionId, Place};

/// The extent of a function's body at one step.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Listing {
    /// How many lines there are, the removed ones included.
    pub line_count: usize,
    /// The removed and added lines, counting from 0.
    pub changed: Vec<usize>,
    /// Those of them that are removed.
    pub removed: Vec<usize>,
}

/// One line of a [`Listing`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Line {
    /// The line, indented from the block labels.
    pub text: String,
    /// The same in the style of assembly, if it is an instruction.
    pub readable: String,
    /// What the step did to it.
    pub change: Change,
    /// Names its instruction within the function, at every step.
    pub id: Option<InstructionId>,
    /// Where its instruction came from, if there is debug information.
    pub source: Option<SourceLocation>,
    /// Whether it is an access whose lanes can be asked about.
    pub has_lanes: bool,
}

/// What a step did to a line. One that it altered is shown as removed and then added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Change {
    /// Nothing.
    Kept,
    /// It was there before the step.
    Removed,
    /// It is there after the step.
    Added,
}

/// The lines that write and read a register, in order. Debug instructions do not count.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RegisterLines {
    /// Those that write it, or any part of it.
    pub definitions: Vec<usize>,
    /// Those that read it.
    pub uses: Vec<usize>,
}

/// How an instruction came to be what it is.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct History {
    /// The instructions of the input that it was made of, in order; itself if it is one of them.
    pub inputs: Vec<InputInstruction>,
    /// The positions of the steps that made or altered it and what it was made of, in order.
    pub steps: Vec<usize>,
    /// The position of the next step that alters or removes it.
    pub next: Option<usize>,
}

/// An instruction as it was read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct InputInstruction {
    /// Names it within its function.
    pub id: InstructionId,
    /// As MIR.
    pub text: String,
    /// Where it stands in the user's own text.
    pub place: Option<Place>,
}

/// The place in a program's source that debug information names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SourceLocation {
    /// The file's path: absolute, or from the folder in which it was compiled.
    pub file: String,
    /// From 1; 0 for code that belongs to no one line.
    pub line: u32,
    /// From 1; 0 if it is unknown.
    pub column: u32,
}

/// `file:line:column`, as compilers write it.
impl fmt::Display for SourceLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)?;
        if self.column == 0 { Ok(()) } else { write!(f, ":{}", self.column) }
    }
}
