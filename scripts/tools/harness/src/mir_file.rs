//! A MIR file cut into its YAML documents.

use std::borrow::Cow;

use crate::regex;

/// The embedded IR and the functions of a file, as slices of its text.
#[derive(Clone, Default)]
pub struct MirFile<'a> {
    /// The document that holds the IR, with its markers. Empty if there is none.
    pub ir: &'a str,
    pub functions: Vec<Function<'a>>,
}

/// The document of one machine function.
#[derive(Clone, Copy)]
pub struct Function<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl<'a> MirFile<'a> {
    pub fn split(text: &'a str) -> Self {
        let mut file = Self::default();
        for document in sections(text, |line| line.starts_with("---")) {
            if document.starts_with("--- |") {
                file.ir = document;
            } else if let Some(name) = field(document, "name:") {
                file.functions.push(Function {
                    name: name.split(['#', '\n']).next().unwrap_or(name).trim().trim_matches(['\'', '"']),
                    text: document,
                });
            }
        }
        file
    }

    /// The same IR with other functions.
    pub fn with(&self, functions: &[Function<'a>]) -> Self {
        Self { ir: self.ir, functions: functions.to_vec() }
    }

    pub fn function(&self, name: &str) -> Option<Function<'a>> {
        self.functions.iter().find(|f| f.name == name).copied()
    }

    pub fn text(&self) -> String {
        let functions = self.functions.iter().map(|function| function.text);
        [self.ir].into_iter().chain(functions).collect()
    }
}

impl<'a> Function<'a> {
    /// The text under `registers:`.
    pub fn registers(&self) -> &'a str {
        field(self.text, "registers:").unwrap_or_default()
    }

    /// The labels and instructions, without indentation, comment lines and empty lines.
    pub fn body(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let lines = field(self.text, "body:").unwrap_or_default().lines();
        lines.skip(1).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(';'))
    }
}

/// What follows a top-level key, up to the next one.
fn field<'a>(document: &'a str, key: &str) -> Option<&'a str> {
    sections(document, |line| !line.starts_with([' ', '\n'])).into_iter().find_map(|section| section.strip_prefix(key))
}

/// Cuts the text before each line that opens a section.
fn sections(text: &str, opens: impl Fn(&str) -> bool) -> Vec<&str> {
    let mut sections = Vec::new();
    let (mut start, mut end) = (0, 0);
    for line in text.split_inclusive('\n') {
        if opens(line) {
            sections.push(&text[start..end]);
            start = end;
        }
        end += line.len();
    }
    sections.push(&text[start..]);
    sections
}

/// Removes the forms that llc-22 prints but cannot read.
pub fn readable_by_llc(text: &str) -> String {
    text.split_inclusive('\n').map(readable_line).collect()
}

fn readable_line(line: &str) -> Cow<'_, str> {
    // These opcodes have no implicit VCC of their own, so theirs is the user's choice.
    let is_free = || regex!(r"\b(S_NOP|S_ENDPGM|INLINEASM|COPY)\b").is_match(line);
    if line.contains("$vcc_lo") && !is_free() {
        regex!(r"(implicit[a-z -]* \$vcc)_lo").replace_all(line, "$1")
    } else if line.starts_with("  bb.") && line.contains(',') {
        regex!(r"(bb\.\d+)\.[^(]*,[^(]*:").replace(line, "$1:")
    } else {
        without_memory_model_annotation(line)
    }
}

pub(crate) fn without_memory_model_annotation(line: &str) -> Cow<'_, str> {
    if line.contains(" mmra !") { regex!(r",? mmra !\d+").replace(line, "") } else { line.into() }
}
