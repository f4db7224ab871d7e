//! Numbered metadata nodes, as text to be taken apart by whoever knows their meaning.

use super::Module;
use super::lexer::{Cursor, Token};
use alloc::vec::Vec;

/// The `4` of `!4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(pub(super) u32);

impl NodeId {
    pub fn parse(text: &str) -> Option<Self> {
        Self::from_token(Cursor::new(text).peek())
    }

    pub(super) fn from_token(token: Token) -> Option<Self> {
        match token {
            Token::Metadata(number) => number.parse().ok().map(Self),
            _ => None,
        }
    }
}

/// A node with named fields, such as `!DIFile(filename: "a.cl", directory: "")`.
pub(super) struct Record<'a> {
    pub kind: &'a str,
    pub is_distinct: bool,
    fields: Vec<(&'a str, &'a str)>,
}

impl<'a> Record<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let mut cursor = Cursor::new(text);
        let is_distinct = cursor.eat_word("distinct");
        let Token::Metadata(kind) = cursor.advance() else {
            return None;
        };
        cursor.expect(b'(')?;
        let fields = cursor.items().filter_map(|field| field.split_once(':')).collect();
        Some(Self { kind, is_distinct, fields })
    }

    pub fn field(&self, name: &str) -> Option<&'a str> {
        let (_, value) = self.fields.iter().find(|(key, _)| key.trim_ascii() == name)?;
        Some(value.trim_ascii())
    }

    /// A numeric field. Those that are zero are not printed.
    pub fn number(&self, name: &str) -> u32 {
        self.field(name).and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    pub fn node(&self, name: &str) -> Option<NodeId> {
        NodeId::parse(self.field(name)?)
    }
}

impl Module {
    /// The operands of a node like `!{!"int", !2, i64 0}`.
    pub(crate) fn tuple(&self, node: NodeId) -> Option<Vec<&str>> {
        tuple_operands(self.node_text(node)?)
    }

    pub(super) fn record(&self, node: NodeId) -> Option<Record<'_>> {
        Record::parse(self.node_text(node)?)
    }

    fn node_text(&self, node: NodeId) -> Option<&str> {
        let nodes = &self.index().metadata;
        let position = nodes.binary_search_by_key(&node.0, |(number, _)| *number).ok()?;
        self.slice(Some(&nodes[position].1))
    }
}

pub(crate) fn tuple_operands(text: &str) -> Option<Vec<&str>> {
    let mut cursor = Cursor::new(text);
    cursor.eat_word("distinct");
    (cursor.eat(Token::Metadata("")) && cursor.eat_symbol(b'{')).then(|| cursor.items().collect())
}

/// The number in an operand like `i64 -8`, in two's complement.
pub(crate) fn integer(operand: &str) -> Option<u64> {
    let number: i128 = operand.rsplit(' ').next()?.parse().ok()?;
    Some(number as u64)
}
