//! A function cut into parameters, blocks and instructions, none of them parsed yet.

use super::attributes::parameter_list;
use super::index::{lines, split_definition};
use super::lexer::{Cursor, Token, read_name, unescape};
use super::{BlockId, ValueId};
use alloc::{borrow::Cow, string::ToString, vec::Vec};
use hashbrown::HashMap;

#[derive(Default)]
pub(super) struct Outline<'a> {
    /// The parameters and then the instructions. A [`ValueId`] is a position here.
    pub definitions: Vec<Definition<'a>>,
    pub names: HashMap<Cow<'a, str>, ValueId>,
    /// The last instruction of each block.
    pub terminators: Vec<Option<ValueId>>,
    labels: HashMap<Cow<'a, str>, BlockId>,
}

pub(super) struct Definition<'a> {
    /// An instruction's text starts at its opcode.
    pub text: &'a str,
    /// None for a parameter.
    pub block: Option<BlockId>,
}

impl<'a> Outline<'a> {
    pub fn new(function: &'a str) -> Option<Self> {
        let mut outline = Self { terminators: [None].into(), ..Self::default() };
        let mut cursor = parameter_list(function)?;
        outline.add_parameters(cursor);
        while !cursor.eat_symbol(b'{') {
            (cursor.peek() != Token::End).then(|| cursor.skip())?;
        }
        outline.add_body(cursor.rest());
        Some(outline)
    }

    /// Only the entry block can do without a label.
    pub fn block(&self, label: &str) -> BlockId {
        self.labels.get(&unescape(label)).copied().unwrap_or(BlockId::ENTRY)
    }

    fn add_parameters(&mut self, mut list: Cursor<'a>) {
        list.advance();
        let mut next_number = 0usize;
        for text in list.items() {
            let name = match parameter_name(text) {
                Some(name) => unescape(name),
                None => next_number.to_string().into(),
            };
            next_number += usize::from(name.bytes().all(|byte| byte.is_ascii_digit()));
            self.names.insert(name, ValueId(self.definitions.len()));
            self.definitions.push(Definition { text, block: None });
        }
    }

    fn add_body(&mut self, body: &'a str) {
        let mut start_of_last = None;
        for span in lines(body) {
            let line = &body[span.clone()];
            if matches!(line.as_bytes().first(), None | Some(b';' | b'#' | b'}')) {
                continue;
            }
            if let (label, rest) = read_name(line)
                && rest.starts_with(':')
            {
                self.add_label(label);
            } else if let (Some(start), Some(last)) = (start_of_last, self.definitions.last_mut())
                && continues(last.text, line)
            {
                last.text = &body[start..span.end];
            } else {
                start_of_last = Some(span.end - self.add_instruction(line).len());
            }
        }
    }

    fn add_label(&mut self, label: &'a str) {
        if self.terminators != [None] {
            self.terminators.push(None);
        }
        self.labels.insert(unescape(label), BlockId(self.terminators.len() - 1));
    }

    fn add_instruction(&mut self, line: &'a str) -> &'a str {
        let id = ValueId(self.definitions.len());
        let mut text = line;
        if let Some((name, rest)) = line.strip_prefix('%').and_then(split_definition) {
            self.names.insert(unescape(name), id);
            text = rest;
        }
        let block = self.terminators.len() - 1;
        self.terminators[block] = Some(id);
        self.definitions.push(Definition { text, block: Some(BlockId(block)) });
        text
    }

    /// For each definition, the instructions that name it, once per mention.
    pub fn users(&self) -> Vec<Vec<ValueId>> {
        let mut users = alloc::vec![Vec::new(); self.definitions.len()];
        for (position, definition) in self.definitions.iter().enumerate() {
            if definition.block.is_none() || definition.text.contains("@llvm.dbg.") {
                continue;
            }
            for name in local_names(definition.text) {
                if let Some(used) = self.names.get(&unescape(name)) {
                    users[used.0].push(ValueId(position));
                }
            }
        }
        users
    }

    pub fn successors(&self) -> Vec<Vec<BlockId>> {
        let targets = |terminator: &Option<ValueId>| {
            let text = terminator.map_or("", |last| self.definitions[last.0].text);
            let labels = text.split("label %").skip(1);
            labels.map(|label| self.block(read_name(label).0)).collect()
        };
        self.terminators.iter().map(targets).collect()
    }
}

fn local_names(instruction: &str) -> impl Iterator<Item = &str> {
    let code = instruction.split(';').next().unwrap_or_default();
    let code = if code.contains('"') { instruction } else { code };
    memchr::memchr_iter(b'%', code.as_bytes()).map(|sigil| read_name(&code[sigil + 1..]).0)
}

fn parameter_name(parameter: &str) -> Option<&str> {
    let mut cursor = Cursor::new(parameter);
    cursor.skip();
    loop {
        match cursor.peek() {
            Token::Local(name) => return Some(name),
            Token::End => return None,
            _ => cursor.skip(),
        }
    }
}

/// Whether `line` is a case of a `switch`, or the rest of an instruction that was wrapped by hand.
fn continues(instruction: &str, line: &str) -> bool {
    matches!(line.as_bytes(), [b'[' | b']', ..] | [b'i', b'0'..=b'9', ..] | [b't', b'o', b' ', ..])
        || instruction.trim_ascii_end().ends_with([',', '('])
}
