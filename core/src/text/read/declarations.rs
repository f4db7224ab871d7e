//! Reads `registers:`, which gives the classes of numbered registers.

use core::ops::Range;

use super::Result;
use super::lexer::{Cursor, Token};
use super::operand::Classes;
use super::yaml::lines;
use crate::mir::{Function, Text};

/// Only `id` and `class` matter, and they read the same in YAML's flow and block styles.
pub fn read(source: &str, value: Range<usize>, function: &mut Function) -> Result<()> {
    let mut classes = Classes::default();
    let mut declared = None;
    for line in lines(source, value).filter(|line| !source[line.clone()].trim_start().starts_with('#')) {
        let mut cursor = Cursor::new(source, line);
        while cursor.token != Token::End {
            if cursor.eat_word("id") && cursor.eat(Token::Colon) {
                declared = Some(function.registers.numbered(cursor.integer("a register's number")?));
            } else if cursor.eat_word("class") && cursor.eat(Token::Colon) {
                // A class may stand in quotes.
                cursor.eat(Token::Stray);
                let reg = declared.take().ok_or_else(|| cursor.expected("`id` before `class`"))?;
                function.registers[reg].declaration = Some(Text::at(cursor.span()));
                classes.read(&mut cursor, reg, function)?;
                break;
            } else {
                cursor.advance();
            }
        }
    }
    Ok(())
}
