//! What to do about a miss or a note.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use serde::Serialize;

use super::{Options, Place};
use crate::sort;

/// Advice. If it has edits or options, it can be carried out.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Remedy {
    /// What to do, as a sentence.
    pub advice: String,
    /// Changes to the input. They do not overlap.
    pub edits: Vec<TextEdit>,
    /// The options to run with instead.
    pub options: Option<Options>,
}

/// Puts text in the place of part of a line.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TextEdit {
    /// What goes; nothing, for an insertion.
    pub place: Place,
    /// What comes. It may be several lines.
    pub text: String,
}

impl Remedy {
    pub(crate) fn advice(advice: impl Into<String>) -> Self {
        Self { advice: advice.into(), ..Self::default() }
    }

    /// The input with the edits made.
    pub fn edited(&self, input: &str) -> String {
        let mut lines: Vec<String> = input.split_inclusive('\n').map(String::from).collect();
        let mut edits: Vec<_> = self.edits.iter().collect();
        sort::by_key(&mut edits, |edit| Reverse(edit.place.column));
        for TextEdit { place, text } in edits {
            if let Some(line) = lines.get_mut(place.line - 1) {
                line.replace_range(place.bytes_in(line), text);
            }
        }
        lines.concat()
    }
}
