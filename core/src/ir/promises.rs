//! What attributes and attached metadata promise about a value.

use super::Function;
use super::lexer::{Cursor, Token};
use super::metadata::{NodeId, integer};
use super::types::starts_type;
use alloc::vec::Vec;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Promises {
    pub noalias: bool,
    pub by_value: bool,
    pub never_undef: bool,
    /// The call returns this argument.
    pub returned: bool,
    pub capture: Capture,
    /// The value is in each of these half-open ranges, which may wrap.
    pub ranges: Vec<[u64; 2]>,
    pub dereferenceable: u64,
    pub dereferenceable_or_null: u64,
    /// The size of the whole object that starts here.
    pub object_size: Option<u64>,
    pub alignment: Option<u64>,
}

/// Whether a callee can keep the right to access memory through an argument.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Capture {
    Never,
    InResult,
    #[default]
    Anywhere,
}

impl Promises {
    pub(super) fn describe_object(&mut self, size: Option<u64>) {
        self.object_size = size;
        self.dereferenceable = self.dereferenceable.max(size.unwrap_or(0));
    }
}

impl Function<'_> {
    /// Reads parameter or result attributes, up to a type, a name or the end of the item.
    pub(super) fn read_attributes(&self, cursor: &mut Cursor, promises: &mut Promises) {
        loop {
            match cursor.peek() {
                Token::Word(word) if !starts_type(cursor.peek()) && !starts_constant(word) => {
                    cursor.advance();
                    self.read_attribute(word, cursor, promises);
                }
                Token::Quoted(_) | Token::Symbol(b'=') => cursor.skip(),
                _ => return,
            }
        }
    }

    fn read_attribute(&self, name: &str, cursor: &mut Cursor, promises: &mut Promises) {
        let mut inside = *cursor;
        if inside.eat_symbol(b'(') {
            cursor.skip();
        } else if matches!(name, "align" | "cc") {
            cursor.advance();
        }
        match name {
            "noalias" => promises.noalias = true,
            "noundef" => promises.never_undef = true,
            "returned" => promises.returned = true,
            "nocapture" => promises.capture = Capture::Never,
            "captures" => promises.capture = read_capture(inside),
            "align" => promises.alignment = inside.number(),
            "dereferenceable" => promises.dereferenceable = inside.number().unwrap_or(0),
            "dereferenceable_or_null" => promises.dereferenceable_or_null = inside.number().unwrap_or(0),
            "range" => promises.ranges.extend(read_range(inside.items())),
            "byval" | "byref" | "sret" => {
                promises.by_value = name == "byval";
                promises.describe_object(self.types.read(&mut inside).map(|pointee| pointee.size));
            }
            _ => {}
        }
    }

    /// Reads what ends an instruction or a global: its alignment and its metadata.
    pub(super) fn read_attachments(&self, mut cursor: Cursor, promises: &mut Promises) {
        while cursor.peek() != Token::End {
            let name = cursor.peek();
            cursor.skip();
            let operands = || {
                let node = NodeId::from_token(cursor.peek());
                node.and_then(|node| self.module.tuple(node)).unwrap_or_default()
            };
            let number = || operands().first().and_then(|text| integer(text)).unwrap_or(0);
            match name {
                Token::Word("align") => promises.alignment = { cursor }.number(),
                Token::Metadata("noundef") => promises.never_undef = true,
                Token::Metadata("range") => promises.ranges.extend(read_range(operands().into_iter())),
                Token::Metadata("dereferenceable") => promises.dereferenceable = number(),
                Token::Metadata("dereferenceable_or_null") => promises.dereferenceable_or_null = number(),
                _ => {}
            }
        }
    }
}

/// The first and last of a list of bounds, which enclose all its ranges.
fn read_range<'a>(mut bounds: impl Iterator<Item = &'a str>) -> Option<[u64; 2]> {
    Some([integer(bounds.next()?)?, integer(bounds.last()?)?])
}

/// Reads the inside of `captures(address, ret: address, provenance)`.
fn read_capture(mut cursor: Cursor) -> Capture {
    let mut reach = Capture::Anywhere;
    loop {
        match cursor.advance() {
            Token::Word("ret") => reach = Capture::InResult,
            Token::Word("provenance" | "read_provenance") => return reach,
            Token::Symbol(b')') | Token::End => return Capture::Never,
            _ => {}
        }
    }
}

fn starts_constant(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit() || first == '-')
        || matches!(word, "true" | "false" | "null" | "undef" | "poison" | "zeroinitializer")
        || matches!(word, "splat" | "getelementptr")
        || super::keywords::cast(word).is_some()
        || super::keywords::operator(word).is_some()
}
