//! Finds the functions in a text that is not clean YAML.

use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashSet;

use super::code::{continues, is_code, is_label, may_be_instruction, starts_like_opcode, without_slot_index};
use super::{dump, header};
use crate::lines::{indentation, lines, span_of};
use crate::text::limits::{self, MOST_FUNCTIONS};
use crate::text::{Problem, Remarks};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The IR module of a MIR file.
    Module,
    Yaml,
    Dump,
    /// Lines of a body with nothing around them.
    Fragment,
}

pub struct Section<'a> {
    pub form: Form,
    /// Whole lines.
    pub span: Range<usize>,
    pub name: Option<&'a str>,
    /// `*** IR Dump Before ... ***`
    pub banner: Option<&'a str>,
    pub has_code: bool,
    /// Whether a dump has its last line.
    pub is_closed: bool,
}

pub fn sections<'a>(source: &'a str, remarks: &mut Remarks) -> Result<Vec<Section<'a>>, Problem> {
    let mut outline = Outline { source, ..Outline::default() };
    let mut spans = lines(source, 0..source.len()).peekable();
    while let Some(span) = spans.next() {
        let next = spans.peek().map_or("", |next| source[next.clone()].trim_ascii());
        if !outline.extends_module(&span) {
            limits::check_line(&span)?;
            outline.take(span, next);
        }
        if outline.sections.len() > MOST_FUNCTIONS {
            return Err(limits::exceeded("has more than 100,000 functions"));
        }
    }
    outline.close();
    let mut sections = outline.sections;
    sections.retain(|section| section.has_code || section.form == Form::Module);
    let starts = sections.iter().map(|section| section.span.start).chain([source.len()]);
    let ends = [0].into_iter().chain(sections.iter().map(|section| section.span.end));
    ends.zip(starts).for_each(|(end, start)| note_skipped(source, end..start, remarks));
    Ok(sections)
}

/// One note for the lines between two functions.
pub fn note_skipped(source: &str, span: Range<usize>, remarks: &mut Remarks) {
    let says_something = |line: &&str| {
        let is_mark = is_fence(line) || matches!(*line, "" | "---" | "...") || dump::is_banner(line);
        !is_mark && !line.starts_with(['#', ';'])
    };
    let mut skipped = source[span].lines().map(str::trim_ascii).filter(says_something);
    if let Some(first) = skipped.next() {
        let message = match skipped.count() {
            0 => "This line is not part of a machine function, and is skipped.".into(),
            more => format!("This line and {more} more after it are not part of a machine function, and are skipped."),
        };
        remarks.inform(Problem::new("skipped-text", message).at(span_of(source, first)));
    }
}

fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~")
}

#[derive(Default)]
struct Outline<'a> {
    source: &'a str,
    sections: Vec<Section<'a>>,
    open: Option<Section<'a>>,
    /// The indentation of the open section's first line.
    margin: usize,
    banner: Option<&'a str>,
    /// The last line, if it was code.
    previous: Option<&'a str>,
    /// The labels and results of the open fragment.
    defined: HashSet<&'a str>,
}

impl<'a> Outline<'a> {
    fn extends_module(&mut self, span: &Range<usize>) -> bool {
        let Some(module) = self.open.as_mut().filter(|section| section.form == Form::Module) else { return false };
        let line = self.source[span.clone()].trim_ascii();
        if line == "..." || line.starts_with("---") || line.starts_with("name: ") || is_fence(line) {
            self.close();
            return false;
        }
        module.span.end = span.end;
        true
    }

    fn take(&mut self, span: Range<usize>, next: &str) {
        let whole = &self.source[span.clone()];
        let (line, depth) = (whole.trim_ascii(), indentation(whole));
        let previous = self.previous.take();
        let form = self.open.as_ref().map(|section| section.form);
        if line.starts_with("--- |") {
            self.start(Form::Module, None, &span);
        } else if dump::is_banner(line) {
            self.close();
            self.banner = Some(line);
        } else if let Some(name) = dump::name_in_header(line) {
            self.start(Form::Dump, Some(name), &span);
        } else if let Some(name) = dump::name_in_footer(line) {
            if let Some(section) = &mut self.open {
                (section.form, section.is_closed) = (Form::Dump, true);
                (section.name, section.span.end) = (section.name.or(Some(name)), span.end);
            }
            self.close();
        } else if is_fence(line) || line == "---" || line == "..." && form == Some(Form::Yaml) && !is_code(next) {
            self.close();
        } else if is_code(line) || previous.is_some_and(|previous| continues(previous, line)) {
            self.code(line, previous.is_none(), span);
        } else if let Some((key, value)) = header::top_level_key(line) {
            self.key(key, value, depth, span);
        } else if may_be_instruction(without_slot_index(line))
            && (previous.is_some()
                || is_code(next) && !matches!(form, Some(Form::Yaml | Form::Dump)) && !is_label(next))
        {
            self.code(line, previous.is_none(), span);
        } else if let Some(section) = self.open.as_mut().filter(|section| section.form != Form::Fragment) {
            // Perhaps an instruction that is damaged or cut short, which the parser will point at.
            if without_slot_index(line).starts_with(['%', '}']) || section.has_code && starts_like_opcode(line) {
                section.span.end = span.end;
            }
        } else if let Some(fragment) = self.open.as_mut().filter(|_| line == "}") {
            fragment.span.end = span.end;
        }
    }

    fn key(&mut self, key: &str, value: &'a str, depth: usize, span: Range<usize>) {
        let name = (key == "name").then(|| value.trim_matches(['\'', '"']));
        match &mut self.open {
            Some(section) if section.form == Form::Yaml && !(name.is_some() && section.has_code) => {
                if depth <= self.margin + 1 {
                    section.name = name.or(section.name);
                }
                section.span.end = span.end;
            }
            Some(_) if key == "liveins" => {}
            _ => self.start(Form::Yaml, name, &span),
        }
    }

    fn code(&mut self, line: &'a str, follows_gap: bool, span: Range<usize>) {
        if self.open.as_ref().is_none_or(|section| section.form == Form::Fragment) {
            // The same code a second time, as before and after a pass.
            let first = without_slot_index(line)
                .split([' ', ':'])
                .next()
                .filter(|word| word.starts_with('%') || is_label(line));
            if self.open.is_none() || follows_gap && first.is_some_and(|first| self.defined.contains(first)) {
                self.start(Form::Fragment, None, &span);
            }
            self.defined.extend(first);
        }
        if let Some(section) = &mut self.open {
            (section.span.end, section.has_code) = (span.end, true);
        }
        self.previous = Some(line);
    }

    fn start(&mut self, form: Form, name: Option<&'a str>, span: &Range<usize>) {
        self.close();
        self.margin = indentation(&self.source[span.clone()]);
        self.defined = HashSet::new();
        let banner = self.banner.take();
        self.open = Some(Section { form, span: span.clone(), name, banner, has_code: false, is_closed: false });
    }

    fn close(&mut self) {
        self.sections.extend(self.open.take());
    }
}
