//! Reads `registers:`, which gives the classes of numbered registers.

use core::ops::Range;

use super::Result;
use super::body::MOST_FORESEEN_BYTES;
use super::lexer::{Cursor, Token};
use super::operand::Classes;
use crate::lines::{lines, span_of};
use crate::mir::{Function, Text};
use crate::text::limits::{self, Budget};

/// llc writes at least this many bytes for a register.
const USUAL_LINE: usize = 64;

/// Only `id` and `class` matter. Every entry has both, so they pair up in YAML's flow and block styles alike.
pub fn read(source: &str, value: Range<usize>, function: &mut Function, budget: &mut Budget) -> Result<()> {
    let mut classes = Classes::default();
    let (mut id, mut class) = (None, None);
    function.registers.reserve(value.len().min(MOST_FORESEEN_BYTES) / USUAL_LINE);
    for line in lines(source, value) {
        limits::check_line(&line)?;
        let mut declare = |number, name, span: Range<usize>| {
            budget.spend(2)?;
            let reg = function.registers.numbered(number);
            function.registers[reg].declaration = Some(Text::at(span.clone()));
            classes.give(name, span, reg, function)
        };
        if let (None, None, Some((number, name))) = (id, &class, as_llc_writes_it(&source[line.clone()])) {
            declare(number, name, span_of(source, name))?;
            continue;
        }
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
                let span = name.span();
                declare(number, name.expect(Token::Word, "a register class")?, span)?;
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

/// The number and class of `  - { id: 3, class: vgpr_32, ... }`. These lines are nearly half of a real file, too many to lex.
fn as_llc_writes_it(line: &str) -> Option<(u32, &str)> {
    let rest = line.strip_prefix("  - { id: ")?;
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    let start = digits + ", class: ".len();
    let tail = rest.as_bytes()[digits..].strip_prefix(b", class: ")?;
    let length = tail.iter().position(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_')?;
    let is_whole =
        tail[0].is_ascii_lowercase() && matches!(tail[length], b',' | b' ') && memchr::memchr(b'{', tail).is_none();
    Some((rest[..digits].parse().ok()?, &rest[start..start + length])).filter(|_| is_whole)
}
