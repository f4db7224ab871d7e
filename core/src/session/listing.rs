//! A function's body at one step, with what that step removed and added. It comes from the step's
//! edits, not from comparing text.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use serde::Serialize;

use super::SourceLocation;
use super::changes::touched;
use crate::explain::assembly;
use crate::mir::{Function, Inst};
use crate::text::print::{Dialect, Row, rows, write_row};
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

pub struct View {
    pub function: usize,
    position: usize,
    rows: Vec<(Row, Change)>,
}

impl View {
    pub fn new(index: usize, function: &mut Function, trace: &mut Trace, position: usize) -> Self {
        let position = position.min(trace.steps.len());
        trace.seek(function, position.saturating_sub(1));
        let before = rows(function);
        trace.seek(function, position);
        let edits = position.checked_sub(1).map_or(&[][..], |step| trace.edits(step));
        Self { function: index, position, rows: interleave(before, rows(function), &touched(edits, function)) }
    }

    pub fn listing(&self) -> Listing {
        let changed = self.rows.iter().enumerate().filter(|(_, (_, change))| *change != Change::Kept);
        let changed: Vec<_> = changed.map(|(index, _)| index).collect();
        let removed = changed.iter().copied().filter(|&index| self.rows[index].1 == Change::Removed).collect();
        Listing { line_count: self.rows.len(), changed, removed }
    }

    pub fn lines(
        &self,
        function: &mut Function,
        trace: &mut Trace,
        range: Range<usize>,
        locate: impl Fn(&Function, Inst) -> Option<SourceLocation>,
    ) -> Vec<Line> {
        let rows = self.rows.get(range.start..range.end.min(self.rows.len())).unwrap_or_default();
        let lines = rows.iter().map(|&(row, change)| {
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

    /// A removed line reads as it did before the step.
    pub fn position_of(&self, change: Change) -> usize {
        self.position.saturating_sub((change == Change::Removed).into())
    }

    pub fn inst(&self, line: usize) -> Option<(Inst, Change)> {
        match *self.rows.get(line)? {
            (Row::Inst(inst), change) => Some((inst, change)),
            _ => None,
        }
    }

    /// Each with its line.
    pub fn insts(&self) -> impl Iterator<Item = (usize, Inst, Change)> {
        (0..self.rows.len()).filter_map(|line| self.inst(line).map(|(inst, change)| (line, inst, change)))
    }
}

/// The untouched rows are the same on both sides. Between two of them, the removed come first.
fn interleave(before: Vec<Row>, after: Vec<Row>, touched: &[Inst]) -> Vec<(Row, Change)> {
    let is_touched = |row: &Row| matches!(row, Row::Inst(inst) if touched.binary_search(inst).is_ok());
    let mut merged = Vec::with_capacity(after.len() + touched.len());
    let (mut before, mut after) = (before.into_iter().peekable(), after.into_iter().peekable());
    loop {
        merged.extend(core::iter::from_fn(|| before.next_if(is_touched)).map(|row| (row, Change::Removed)));
        merged.extend(core::iter::from_fn(|| after.next_if(is_touched)).map(|row| (row, Change::Added)));
        // A block that loses its last instruction loses a blank line too.
        let Some(&old) = before.peek() else { return merged };
        before.next();
        merged.extend(after.next_if_eq(&old).map(|row| (row, Change::Kept)));
    }
}
