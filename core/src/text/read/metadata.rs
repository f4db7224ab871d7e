//! Reads metadata that stands as an operand or a debug location. It is kept as text.

use super::lexer::{Cursor, Token};
use super::{Result, constant};
use crate::mir::Text;

const KINDS: [&str; 3] = ["!DILocation", "!DIExpression", "!DIArgList"];
const LOCATION_FIELDS: [&str; 7] = ["line", "column", "scope", "inlinedAt", "isImplicitCode", "atomGroup", "atomRank"];

pub fn read(cursor: &mut Cursor) -> Result<Text> {
    let start = cursor.start();
    let mut depth = 0;
    // Locations nest, and a loop needs no limit on how deep.
    loop {
        cursor.eat_word("distinct");
        match cursor.text() {
            "!DILocation" => {
                cursor.advance();
                cursor.expect(Token::Open, "`(`")?;
                depth += 1;
                if is_at_node_after_field(cursor)? {
                    continue;
                }
            }
            _ => node(cursor)?,
        }
        loop {
            if depth == 0 {
                return Ok(cursor.since(start));
            } else if !cursor.eat(Token::Comma) {
                cursor.expect(Token::Close, "`,` or `)`")?;
                depth -= 1;
            } else if is_at_node_after_field(cursor)? {
                break;
            }
        }
    }
}

/// Reads a location's field, but leaves its value if that is a node.
fn is_at_node_after_field(cursor: &mut Cursor) -> Result<bool> {
    let field = cursor.text();
    if !LOCATION_FIELDS.contains(&field) {
        return Err(constant::unknown_word(cursor, LOCATION_FIELDS.into_iter()));
    }
    cursor.advance();
    cursor.expect(Token::Colon, "`:`")?;
    match field {
        "scope" | "inlinedAt" => return Ok(true),
        "isImplicitCode" => _ = cursor.expect(Token::Word, "`true` or `false`")?,
        _ => _ = cursor.integer::<u64>("a number")?,
    }
    Ok(false)
}

fn node(cursor: &mut Cursor) -> Result<()> {
    match (cursor.token, cursor.text()) {
        // A dump gives a name in quotes, or an address.
        (_, "!" | "<") => _ = cursor.skip_item()?,
        (Token::Metadata, number) if number[1..].bytes().all(|byte| byte.is_ascii_digit()) => _ = cursor.advance(),
        (Token::Metadata, kind) if KINDS.contains(&kind) && cursor.peek() == Token::Open => {
            cursor.advance();
            cursor.skip_group()?;
        }
        (Token::Metadata, _) => return Err(constant::unknown_word(cursor, KINDS.into_iter())),
        _ => return Err(cursor.expected("metadata, such as `!4`")),
    }
    Ok(())
}
