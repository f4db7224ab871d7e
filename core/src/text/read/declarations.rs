//! Reads `registers:`, which gives the classes of numbered registers.

use core::ops::Range;

use super::Result;
use super::lexer::{Cursor, Token};
use super::operand::Classes;
use crate::mir::{Function, Text};
use crate::text::limits::{self, Budget};
use crate::text::lines::lines;

/// Only `id` and `class` matter. Every entry has both, so they pair up in YAML's flow and block styles alike.
pub fn read(source: &str, value: Range<usize>, function: &mut Function, budget: &mut Budget) -> Result<()> {
    let mut classes = Classes::default();
    let (mut id, mut class) = (None, None);
    for line in lines(source, value) {
        limits::check_line(&line)?;
        let mut cursor = Cursor::new(source, line.clone());
        while cursor.token != Token::End && cursor.text() != "#" {
            if cursor.eat_word("id") && cursor.eat(Token::Colon) {
                if id.replace(scalar(source, &cursor).integer("a register's number")?).is_some() {
                    return Err(cursor.expected("a `class` for the register before this one"));
                }
            } else if cursor.eat_word("class") && cursor.eat(Token::Colon) {
                if class.replace(scalar(source, &cursor)).is_some() {
                    return Err(cursor.expected("an `id` for the register before this one"));
                }
            } else {
                cursor.advance();
            }
            if let (Some(number), Some(name)) = (id, &mut class) {
                budget.spend(2)?;
                let reg = function.registers.numbered(number);
                function.registers[reg].declaration = Some(Text::at(name.span()));
                classes.read(name, reg, function)?;
                (id, class) = (None, None);
                if !source[cursor.start()..line.end].contains('{') {
                    break;
                }
            }
        }
    }
    Ok(())
}

/// A cursor at the present value, within its quotes if it has any.
fn scalar<'a>(source: &'a str, cursor: &Cursor<'a>) -> Cursor<'a> {
    let mut value = cursor.clone();
    if value.token == Token::String {
        return Cursor::new(source, value.start() + 1..value.span().end - 1);
    }
    value.eat(Token::Stray);
    value
}
