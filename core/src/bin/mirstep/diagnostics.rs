//! Shows notes on standard error, each under the line that it is about.

use std::error::Error;
use std::io::Write;
use std::ops::Range;
use std::path::Path;

use codespan_reporting::diagnostic::{Diagnostic, Label};
use codespan_reporting::files::{Files, SimpleFile};
use codespan_reporting::term::termcolor::Ansi;
use codespan_reporting::term::{self, Config};
use mirstep::{Note, Place, Severity};

pub fn print(path: &Path, text: &str, notes: &[Note]) -> Result<(), Box<dyn Error>> {
    if notes.is_empty() {
        return Ok(());
    }
    let file = SimpleFile::new(if path == "-" { "<stdin>".into() } else { path.display().to_string() }, text);
    let mut coloured = Ansi::new(Vec::new());
    for note in notes {
        let diagnostic = if note.severity == Severity::Error { Diagnostic::error() } else { Diagnostic::warning() };
        let label = note.place.and_then(|place| span(&file, place)).map(|span| Label::primary((), span));
        let diagnostic = diagnostic.with_code(note.code).with_message(&note.message).with_labels_iter(label);
        term::emit_to_write_style(&mut coloured, &Config::default(), &file, &diagnostic)?;
    }
    Ok(anstream::stderr().write_all(coloured.get_ref())?)
}

fn span(file: &SimpleFile<String, &str>, place: Place) -> Option<Range<usize>> {
    let line = file.line_range((), place.line - 1).ok()?;
    let offset = |column: usize| {
        let mut units = 0;
        let before = file.source()[line.clone()].chars().take_while(|letter| {
            units += letter.len_utf16();
            units < column
        });
        line.start + before.map(char::len_utf8).sum::<usize>()
    };
    Some(offset(place.column)..offset(place.end_column))
}
