//! Function attributes, written in place or through a `#N` group.

use super::Module;
use super::lexer::{Cursor, Token};

/// What a function's attributes say about how to compile it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attributes<'a> {
    pub cpu: Option<&'a str>,
    pub features: Option<&'a str>,
    pub optnone: bool,
}

impl Module {
    /// The attributes of the function with this unquoted name; none if the IR lacks it.
    pub(crate) fn attributes(&self, function: &str) -> Attributes<'_> {
        let mut attributes = Attributes::default();
        let Some(mut cursor) = self.function_text(function).and_then(parameter_list) else {
            return attributes;
        };
        cursor.skip();
        self.visit_attributes(cursor, &mut |name, mut rest| {
            let mut value = || match (rest.eat_symbol(b'='), rest.peek()) {
                (true, Token::Quoted(value)) => Some(value),
                _ => None,
            };
            match name {
                Token::Word("optnone") => attributes.optnone = true,
                Token::Quoted("target-cpu") => attributes.cpu = value(),
                Token::Quoted("target-features") => attributes.features = value(),
                _ => {}
            }
        });
        attributes
    }

    /// Shows `visit` each attribute after a parameter list, with the text that follows its name.
    pub(super) fn visit_attributes<'a>(&'a self, mut cursor: Cursor<'a>, visit: &mut dyn FnMut(Token<'a>, Cursor<'a>)) {
        while let Some(name) = next_attribute(&mut cursor) {
            let Token::AttributeGroup(group) = name else {
                visit(name, cursor);
                continue;
            };
            let mut members = Cursor::new(self.attribute_group(group).unwrap_or_default());
            members.eat_symbol(b'{');
            while let Some(name) = next_attribute(&mut members) {
                visit(name, members);
            }
        }
    }
}

/// The position of the parenthesis after a function's name.
pub(super) fn parameter_list(function: &str) -> Option<Cursor<'_>> {
    let mut cursor = Cursor::new(&function[function.find('@')?..]);
    cursor.advance();
    Some(cursor)
}

fn next_attribute<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    loop {
        match cursor.peek() {
            Token::End | Token::Symbol(b'{' | b'}' | b',') => return None,
            Token::Symbol(_) => cursor.skip(),
            _ => return Some(cursor.advance()),
        }
    }
}
