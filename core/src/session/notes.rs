//! Turns problems into notes, with lines and columns in place of byte offsets.

use alloc::vec::Vec;
use core::cell::OnceCell;
use core::ops::Range;

use crate::report::{Note, Place, Severity};
use crate::text::Problem;

pub struct Notes<'a> {
    text: &'a str,
    line_starts: OnceCell<Vec<usize>>,
    list: Vec<Note>,
}

impl<'a> Notes<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, line_starts: OnceCell::new(), list: Vec::new() }
    }

    pub fn error(&self, problem: Problem) -> Note {
        self.note(Severity::Error, problem)
    }

    pub fn warn(&mut self, problem: Problem) {
        self.list.push(self.note(Severity::Warning, problem));
    }

    /// For a remark that every function would repeat.
    pub fn warn_once(&mut self, problem: Problem) {
        if !self.list.iter().any(|note| note.message == problem.message) {
            self.warn(problem);
        }
    }

    pub fn into_list(self) -> Vec<Note> {
        self.list
    }

    fn note(&self, severity: Severity, Problem { code, message, span }: Problem) -> Note {
        Note { severity, code, message, place: span.and_then(|span| self.place(span)) }
    }

    fn place(&self, span: Range<usize>) -> Option<Place> {
        let starts = self.line_starts.get_or_init(|| {
            let after_newlines = memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|newline| newline + 1);
            core::iter::once(0).chain(after_newlines).collect()
        });
        let line = starts.partition_point(|&start| start <= span.start);
        let units = |text: &str| text.encode_utf16().count();
        let column = 1 + units(self.text.get(starts[line - 1]..span.start)?);
        let marked = self.text.get(span)?.lines().next().unwrap_or_default();
        Some(Place { line, column, end_column: column + units(marked) })
    }
}
