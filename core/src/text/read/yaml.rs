//! Cuts a file into documents and top-level keys by looking at the start of each line. A YAML
//! parser would spend longer on the embedded IR than all the passes take, so it sees only small values.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use saphyr_parser::{Event, Parser};

use super::Result;
use crate::text::{Field, Problem};

#[derive(Default)]
pub struct File {
    pub ir: Option<Range<usize>>,
    pub functions: Vec<Vec<Field>>,
}

/// The spans of the lines within `span`, each with its line end.
pub fn lines(source: &str, span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut start = span.start;
    core::iter::from_fn(move || {
        let rest = source.as_bytes().get(start..span.end).filter(|rest| !rest.is_empty())?;
        let line = start..memchr::memchr(b'\n', rest).map_or(span.end, |newline| start + newline + 1);
        start = line.end;
        Some(line)
    })
}

/// The lines of a value that opens with `|`. An empty value has none.
pub fn block_lines(source: &str, value: Range<usize>) -> Result<impl Iterator<Item = Range<usize>>> {
    let mut lines = lines(source, value).skip_while(|line| source[line.clone()].trim().is_empty());
    let first = lines.next().unwrap_or_default();
    let opening = source[first.clone()].trim();
    if opening.starts_with(['|', '#']) || matches!(opening, "" | "''" | "\"\"") {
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
        if line.starts_with([' ', '\t', '\r', '\n', '#']) || line.starts_with("- ") || line.is_empty() {
            match (&within, &mut file.ir, file.functions.last_mut().and_then(|fields| fields.last_mut())) {
                (Within::Ir, ..) if line.starts_with('#') => within = Within::Nothing,
                (Within::Ir, Some(ir), _) => ir.end = span.end,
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

/// The strings in a value: the one that it is, or those that it lists.
pub fn scalars(source: &str, value: Range<usize>) -> Result<Vec<String>> {
    let scalar = |event| match event {
        Ok((Event::Scalar(text, ..), _)) => Some(Ok(String::from(text))),
        Ok(_) => None,
        Err(error) => Some(Err(error)),
    };
    Parser::new_from_str(&source[value.clone()])
        .filter_map(scalar)
        .collect::<core::result::Result<_, _>>()
        .map_err(|error| Problem::new("syntax", format!("Expected a YAML value: {}.", error.info())).at(value))
}
