//! Cuts a file into documents and top-level keys by looking at the start of each line. A YAML
//! parser would spend longer on the embedded IR than all the passes take, so it sees only small values.

use alloc::vec::Vec;
use core::ops::Range;

use super::Result;
use super::nearest::nearest;
use crate::lines::lines;
use crate::text::forms::is_code;
use crate::text::limits::{self, MOST_FUNCTIONS};
use crate::text::{Field, Problem};

#[derive(Default)]
pub struct File {
    pub ir: Option<Range<usize>>,
    pub functions: Vec<Vec<Field>>,
}

impl File {
    /// Where the first document's content starts.
    pub fn start(&self) -> usize {
        let first_key = || Some(self.functions.first()?.first()?.key.start);
        self.ir.as_ref().map(|ir| ir.start).or_else(first_key).unwrap_or_default()
    }
}

pub fn value(source: &str, fields: &[Field], key: &str) -> Option<Range<usize>> {
    fields.iter().find(|field| source[field.key.clone()] == *key).map(|field| field.value.clone())
}

/// The file, if it needs no front end: it is YAML throughout, and its functions have names.
pub fn split_clean(source: &str) -> Option<File> {
    let is_function = |fields: &Vec<Field>| {
        // A body whose blocks have no label is a fragment in YAML's clothes.
        let is_labelled = |body: Range<usize>| {
            let mut lines = source[body].lines().skip(1).map(str::trim_ascii);
            lines
                .find(|line| !line.is_empty() && !line.starts_with([';', '#']))
                .is_none_or(|line| !is_code(line) || line.starts_with("bb."))
        };
        let is_prose = |field: &Field| source[field.key.clone()].starts_with(|first: char| !first.is_ascii_lowercase());
        let is_misspelt_name = |field: &Field| nearest(&source[field.key.clone()], ["name"].iter()).is_some();
        (value(source, fields, "name").is_some()
            || value(source, fields, "body").is_some() && fields.iter().any(is_misspelt_name))
            && value(source, fields, "body").is_none_or(is_labelled)
            && !fields.iter().any(is_prose)
    };
    split(source).ok().filter(|file| !file.functions.is_empty() && file.functions.iter().all(is_function))
}

/// The lines of a value that opens with `|`. An empty value has none.
pub fn block_lines(source: &str, value: Range<usize>) -> Result<impl Iterator<Item = Range<usize>>> {
    let mut lines = lines(source, value).skip_while(|line| source[line.clone()].trim().is_empty());
    let first = lines.next().unwrap_or_default();
    let opening = source[first.clone()].trim();
    let is_indicator = |letter: char| letter.is_ascii_digit() || "+- ".contains(letter);
    let is_block = opening
        .strip_prefix('|')
        .is_some_and(|rest| rest.split('#').next().is_some_and(|rest| rest.chars().all(is_indicator)));
    if is_block || opening.starts_with('#') || matches!(opening, "" | "''" | "\"\"") {
        return Ok(lines);
    }
    let start = first.end - source[first].trim_start().len();
    Err(Problem::new("syntax", "Expected `|`, and the blocks on the lines below it.").at(start..start + opening.len()))
}

#[derive(PartialEq)]
enum Within {
    Nothing,
    Ir,
    Function,
}

pub fn split(source: &str) -> Result<File> {
    let mut file = File::default();
    let mut within = Within::Nothing;
    // All the keys of a function may be indented alike.
    let mut margin = 0;
    for mut span in lines(source, 0..source.len()) {
        if within != Within::Ir && (margin > 0 || within == Within::Nothing) {
            let indentation = source[span.clone()].bytes().take_while(|&byte| byte == b' ').count();
            if within == Within::Nothing {
                margin = indentation;
            }
            span.start += margin.min(indentation);
        }
        let line = &source[span.clone()];
        if let [] | [b' ' | b'\t' | b'\r' | b'\n' | b'#', ..] | [b'-', b' ', ..] = line.as_bytes() {
            match (&within, &mut file.ir, file.functions.last_mut().and_then(|fields| fields.last_mut())) {
                (Within::Ir, ..) if line.as_bytes().first() == Some(&b'#') => within = Within::Nothing,
                (Within::Ir, Some(ir), _) => ir.end = span.end,
                // A removed line of a diff.
                (Within::Function, _, Some(field))
                    if line.as_bytes().first() == Some(&b'-') && source[field.key.clone()] == *"body" =>
                {
                    return Err(expected_key(source, span));
                }
                (Within::Function, _, Some(field)) => field.value.end = span.end,
                _ if line.trim().is_empty() || line.trim_start().starts_with('#') => {}
                _ => return Err(expected_key(source, span)),
            }
        } else if line.strip_prefix("---").is_some_and(|rest| rest.trim_start().starts_with('|')) {
            if file.ir.replace(span.end..span.end).is_some() {
                return Err(
                    Problem::new("syntax", "Expected a function: a file embeds one IR module at most.").at(span)
                );
            }
            within = Within::Ir;
        } else if line.starts_with("---") || line.starts_with("...") {
            within = Within::Nothing;
        } else {
            let field = field(line, &span).ok_or_else(|| expected_key(source, span))?;
            match (&within, file.functions.last_mut()) {
                (Within::Function, Some(fields)) => fields.push(field),
                _ => file.functions.push(alloc::vec![field]),
            }
            within = Within::Function;
            if file.functions.len() > MOST_FUNCTIONS {
                return Err(limits::exceeded("has more than 100,000 functions"));
            }
        }
    }
    Ok(file)
}

fn field(line: &str, span: &Range<usize>) -> Option<Field> {
    let (padded_key, _) = line.split_once(':')?;
    let key = padded_key.trim_end();
    let is_key = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    is_key
        .then(|| Field { key: span.start..span.start + key.len(), value: span.start + padded_key.len() + 1..span.end })
}

fn expected_key(source: &str, line: Range<usize>) -> Problem {
    let end = line.start + source[line.clone()].trim_end().len();
    Problem::new("syntax", "Expected `---` or a key of MIR's YAML form, such as `name:` or `body:`.")
        .at(line.start..end)
}
