//! How a question names its instructions: by a line of the input, or of the program's source.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{FunctionId, InstructionId};

/// A line that somebody asks about. It parses from `12`, `axpy.hip:12` or `axpy.hip:12:8`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineReference {
    /// A line of the MIR, counting from 1.
    Input(usize),
    /// A line that the debug information names.
    Source {
        /// A path, whose leading folders may be left out.
        file: String,
        /// From 1.
        line: u32,
        /// From 1; without it, the whole line.
        column: Option<u32>,
    },
}

/// What one question is about: the arguments of [`crate::FunctionView::why`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pick {
    /// The function that has the instructions.
    pub function: FunctionId,
    /// One or two.
    pub instructions: Vec<InstructionId>,
}

impl FromStr for LineReference {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Ok(line) = text.parse() {
            return Ok(Self::Input(line));
        }
        // A place that was copied from a message ends in a colon.
        let (file, line, column) = split_place(text.strip_suffix(':').unwrap_or(text))
            .ok_or_else(|| format!("`{text}` is neither a line of the input nor FILE:LINE"))?;
        Ok(Self::Source { file: file.into(), line, column })
    }
}

impl fmt::Display for LineReference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(line) => write!(f, "{line}"),
            Self::Source { file, line, column: None } => write!(f, "{file}:{line}"),
            Self::Source { file, line, column: Some(column) } => write!(f, "{file}:{line}:{column}"),
        }
    }
}

/// The parts of `FILE:LINE` or `FILE:LINE:COLUMN`.
pub(crate) fn split_place(text: &str) -> Option<(&str, u32, Option<u32>)> {
    let split = |text| str::rsplit_once(text, ':').and_then(|(head, number)| Some((head, number.parse().ok()?)));
    let (head, last) = split(text)?;
    Some(split(head).map_or((head, last, None), |(file, line)| (file, line, Some(last))))
}
