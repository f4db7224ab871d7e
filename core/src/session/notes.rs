//! Turns problems into notes, with lines and columns in place of byte offsets.

use alloc::vec::Vec;

use crate::api::{Note, Severity};
use crate::text::{Paste, Problem};

pub struct Notes<'a> {
    paste: &'a Paste,
    list: Vec<Note>,
}

impl<'a> Notes<'a> {
    pub fn new(paste: &'a Paste) -> Self {
        Self { paste, list: Vec::new() }
    }

    pub fn error(&self, problem: Problem) -> Note {
        self.paste.note(Severity::Error, problem)
    }

    pub fn warn(&mut self, problem: Problem) {
        self.list.push(self.paste.note(Severity::Warning, problem));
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
}
