//! Immediates that are written as words: wait counts, and the flags of inline assembly.

use super::InstructionReader;
use crate::isa::Flags;
use crate::mir::Operand;
use crate::text::read::lexer::{Cursor, Token};
use crate::text::read::{Result, constant};
use crate::text::{inline_asm, newer};

impl<'a> InstructionReader<'a, '_> {
    /// An operand that starts with a word or a dot, and is no register.
    pub(super) fn worded_operand(&mut self, cursor: &mut Cursor<'a>) -> Result<Operand> {
        let (opcode, start) = (self.draft.opcode, cursor.start());
        let (value, sign) = match (cursor.token, opcode.stem()) {
            (Token::Word, "CFI_INSTRUCTION") => return constant::frame_directive(cursor),
            (Token::Dot, "S_DELAY_ALU") => return cursor.skip_item().map(Operand::Other),
            (Token::Dot, _) if opcode.stem().starts_with("S_WAITCNT") && opcode.operands().len() == 1 => {
                (self.wait_count(cursor)?, "its wait counts are words")
            }
            (Token::Word, _) if opcode.is(Flags::INLINE_ASSEMBLY) => match self.assembly_flags(cursor)? {
                Some(flags) => (flags, "the flags of its inline assembly are words"),
                None => return constant::read(cursor),
            },
            _ => return constant::read(cursor),
        };
        newer::note(sign, cursor.since(start).span(), self.remarks);
        Ok(Operand::Imm(value))
    }

    fn wait_count(&self, cursor: &mut Cursor<'a>) -> Result<i64> {
        let dot = cursor.clone();
        cursor.advance();
        let count = newer::wait_count(cursor.text(), self.function.target.generation());
        cursor.advance();
        count.ok_or_else(|| constant::unknown(&dot))
    }

    fn assembly_flags(&self, cursor: &mut Cursor<'a>) -> Result<Option<i64>> {
        if self.draft.operands.len() == 1 {
            let mut bits = 0;
            while cursor.token == Token::Word {
                let bit = inline_asm::property(cursor.text());
                bits |= bit.ok_or_else(|| constant::unknown_word(cursor, inline_asm::words()))?;
                cursor.advance();
            }
            return Ok(Some(bits));
        }
        let mut end = cursor.clone();
        let length = end.skip_item()?.span().len();
        let Some(group) = inline_asm::group(&cursor.rest()[..length]) else { return Ok(None) };
        *cursor = end;
        Ok(Some(group | members(cursor.clone())? << inline_asm::COUNT_SHIFT))
    }
}

/// How many operands follow before the next group, or before those that belong to none.
fn members(mut cursor: Cursor) -> Result<i64> {
    let mut count = 0;
    while cursor.eat(Token::Comma) {
        let word = cursor.text();
        let is_trailing = word == "implicit" || word == "implicit-def" && count > 0 || word.starts_with("debug-");
        if is_trailing || cursor.token == Token::Metadata || inline_asm::group(word).is_some() {
            break;
        }
        cursor.skip_item()?;
        count += 1;
    }
    Ok(count)
}
