//! A function's body at one step, with what that step removed and added. It comes from the step's
//! edits, not from comparing text.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use serde::Serialize;

use super::SourceLocation;
use super::view::View;
use crate::explain::assembly;
use crate::mir::{Function, Inst};
use crate::text::print::{Dialect, Row, write_row};
use crate::trace::Trace;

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
#[non_exhaustive]
pub struct Line {
    /// The line, indented from the block labels.
    pub text: String,
    /// The same in the style of assembly, if it is an instruction.
    pub readable: String,
    /// What the step did to it.
    pub change: Change,
    /// Names its instruction within the function, at every step.
    pub id: Option<usize>,
    /// Where its instruction came from, if there is debug information.
    pub source: Option<SourceLocation>,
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

impl View {
    pub fn listing(&self) -> Listing {
        let mut listing = Listing { line_count: self.line_count(), ..Listing::default() };
        for changed in self.changed() {
            listing.changed.push(changed.line);
            listing.removed.extend((changed.change == Change::Removed).then_some(changed.line));
        }
        listing
    }

    pub fn lines(
        &self,
        function: &mut Function,
        trace: &mut Trace,
        range: Range<usize>,
        locate: impl Fn(&Function, Inst) -> Option<SourceLocation>,
    ) -> Vec<Line> {
        let lines = range.map_while(|line| self.row(line)).map(|(row, change)| {
            trace.seek(function, self.position_of(change));
            let mut text = String::new();
            let _ = write_row(&mut text, function, row, Dialect::Printed);
            let Row::Inst(inst) = row else {
                return Line { readable: text.clone(), text, change, id: None, source: None };
            };
            let readable = assembly::write(function, function.inst(inst), &text).text;
            Line { text, readable, change, id: Some(inst.as_u32() as usize), source: locate(function, inst) }
        });
        lines.collect()
    }
}
