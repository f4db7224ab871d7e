//! Shows notes on standard error, each under the line that it is about.
//!
//! Nothing here fails: a closed or full standard error is no reason to lose the output or change the exit status.

use std::cell::LazyCell;
use std::error::Error;
use std::fmt::Display;
use std::io::Write;
use std::ops::Range;
use std::path::Path;

use codespan_reporting::diagnostic::{Diagnostic, Label};
use codespan_reporting::files::{Files, SimpleFile};
use codespan_reporting::term::termcolor::Ansi;
use codespan_reporting::term::{self, Config};
use mirstep::{Note, Place, Remedy, Severity};

/// In bytes. A note on a larger file or a longer line gives its place without quoting it.
const LARGEST_QUOTED: usize = 32 << 20;
const LONGEST_QUOTED: usize = 2000;

pub fn print_line(line: impl Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub fn print(path: &Path, text: &str, notes: &[Note]) {
    let _ = try_print(path, text, notes);
}

fn try_print(path: &Path, text: &str, notes: &[Note]) -> Result<(), Box<dyn Error>> {
    if notes.is_empty() {
        return Ok(());
    }
    let name = if path == "-" { "<stdin>".into() } else { path.display().to_string() };
    let file = LazyCell::new(|| SimpleFile::new(name.clone(), text));
    let mut coloured = Ansi::new(Vec::new());
    for note in notes {
        let at = note.place.map(|Place { line, column, .. }| format!("{name}:{line}:{column}: ")).unwrap_or_default();
        let advice = note.remedy.as_deref().and_then(advice);
        let diagnostic = match note.severity {
            Severity::Error => Diagnostic::error(),
            Severity::Warning => Diagnostic::warning(),
            _ => {
                let advice = advice.map(|advice| format!(" {advice}")).unwrap_or_default();
                writeln!(coloured, "{at}note[{}]: {}{advice}", note.code, note.message)?;
                continue;
            }
        };
        let span = note.place.filter(|_| text.len() < LARGEST_QUOTED).and_then(|place| span(&file, place));
        let message = if span.is_some() { note.message.clone() } else { format!("{at}{}", note.message) };
        let diagnostic = diagnostic.with_code(note.code).with_message(message).with_notes_iter(advice);
        let no_file = SimpleFile::new(String::new(), "");
        let file = if span.is_some() { &*file } else { &no_file };
        let diagnostic = diagnostic.with_labels_iter(span.map(|span| Label::primary((), span)));
        term::emit_to_write_style(&mut coloured, &Config::default(), file, &diagnostic)?;
    }
    Ok(anstream::stderr().write_all(coloured.get_ref())?)
}

/// A remedy's words, with the flags that carry it out.
fn advice(remedy: &Remedy) -> Option<String> {
    let Some(options) = &remedy.options else { return Some(remedy.advice.clone()) };
    let passes =
        options.passes.as_ref().map(|passes| passes.iter().map(|pass| pass.name()).collect::<Vec<_>>().join(","));
    let flags = [
        ("-mcpu", options.cpu.clone()),
        ("-mattr", Some(options.features.clone())),
        ("-run-pass", passes),
        ("--dump", options.dump.map(|number| number.to_string())),
    ];
    let given = flags
        .into_iter()
        .filter_map(|(flag, value)| Some(format!("{flag}={}", value.filter(|value| !value.is_empty())?)));
    let flags = given.collect::<Vec<_>>().join(" ");
    (!flags.is_empty()).then(|| format!("{}: {flags}", remedy.advice.trim_end_matches('.')))
}

fn span(file: &SimpleFile<String, &str>, place: Place) -> Option<Range<usize>> {
    let line = file.line_range((), place.line - 1).ok().filter(|line| line.len() < LONGEST_QUOTED)?;
    let bytes = place.bytes_in(&file.source()[line.clone()]);
    Some(line.start + bytes.start..line.start + bytes.end)
}
