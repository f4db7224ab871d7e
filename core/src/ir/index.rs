//! Where a module's definitions are, found by looking only at how each line starts.

use super::lexer::{Cursor, Token, read_name, unescape};
use alloc::{boxed::Box, vec::Vec};
use core::ops::Range;
use hashbrown::HashMap;

use crate::sort;

pub(super) type Span = Range<usize>;

/// Spans are positions in the module's text.
#[derive(Default)]
pub(super) struct Index {
    /// From `define` or `declare` to the closing brace.
    pub functions: HashMap<Box<str>, Span>,
    /// This and the following spans hold what comes after the `=`.
    pub globals: HashMap<Box<str>, Span>,
    pub types: HashMap<Box<str>, Span>,
    pub attribute_groups: HashMap<Box<str>, Span>,
    /// Sorted by number.
    pub metadata: Vec<(u32, Span)>,
    pub triple: Option<Span>,
}

/// The lines of `text`, without their indentation.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Span> {
    let mut next = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.map(move |end| {
        let start = end - text[next..end].trim_ascii_start().len();
        next = end + 1;
        start..end
    })
}

/// Splits `name = definition`, given without its sigil.
pub(super) fn split_definition(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = read_name(line);
    Some((name, rest.trim_ascii_start().strip_prefix('=')?))
}

impl Index {
    pub fn new(text: &str) -> Self {
        let mut index = Self::default();
        let mut open_function = None;
        for span in lines(text) {
            let line = &text[span.clone()];
            if line.starts_with("define ") {
                index.add_function(text, open_function.take().map(|start| start..span.start));
                open_function = Some(span.start);
            }
            match open_function {
                Some(start) if closes_function(line, start == span.start) => {
                    index.add_function(text, open_function.take().map(|_| start..span.end));
                }
                Some(_) => {}
                None if line.starts_with("declare ") => index.add_function(text, Some(span)),
                None => _ = index.add_definition(line, span.end),
            }
        }
        index.add_function(text, open_function.map(|start| start..text.len()));
        sort::by_key(&mut index.metadata, |(number, _)| *number);
        index
    }

    fn add_function(&mut self, text: &str, span: Option<Span>) {
        let Some(span) = span else { return };
        if let Some((_, named)) = text[span.clone()].split_once('@') {
            self.functions.insert(unescape(read_name(named).0).into(), span);
        }
    }

    fn add_definition(&mut self, line: &str, end: usize) -> Option<()> {
        let (table, named) = match line.as_bytes().first()? {
            b'!' => {
                let (name, node) = split_definition(&line[1..])?;
                self.metadata.push((name.parse().ok()?, end - node.len()..end));
                return Some(());
            }
            b't' => {
                let (_, triple) = split_definition(line.strip_prefix("target triple")?)?;
                self.triple = Some(end - triple.len()..end);
                return Some(());
            }
            b'@' => (&mut self.globals, &line[1..]),
            b'%' => (&mut self.types, &line[1..]),
            _ => {
                let group = line.strip_prefix("attributes")?.trim_ascii_start();
                (&mut self.attribute_groups, group.strip_prefix('#')?)
            }
        };
        let (name, definition) = split_definition(named)?;
        table.insert(unescape(name).into(), end - definition.len()..end);
        Some(())
    }
}

/// Tests often have a whole function on one line, or `ret void }` on its second.
fn closes_function(line: &str, is_first: bool) -> bool {
    if !is_first && !line.starts_with("ret ") && !line.starts_with("unreachable") {
        return line.starts_with('}');
    }
    if !line.contains('}') {
        return false;
    }
    let mut cursor = Cursor::new(line);
    let (mut depth, mut last) = (isize::from(!is_first), Token::End);
    while cursor.peek() != Token::End {
        last = cursor.advance();
        depth += isize::from(last == Token::Symbol(b'{')) - isize::from(last == Token::Symbol(b'}'));
    }
    depth == 0 && last == Token::Symbol(b'}')
}
