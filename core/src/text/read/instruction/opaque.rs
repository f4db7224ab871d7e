//! An instruction that is not fully understood. It gets the unknown opcode, which may do anything, so nothing moves
//! across it. Only its registers and blocks are read, and it is printed as it came.

use super::InstructionReader;
use crate::isa::Opcode;
use crate::mir::{Bundling, Inst, Operand, RegFlags, RegOperand, Text};
use crate::text::Problem;
use crate::text::read::lexer::{Cursor, Token};
use crate::text::read::{Result, operand};

/// The problems that leave the rest of a line readable.
pub const CODES: [&str; 4] = ["unknown-word", "unknown-operand", "unknown-register", "asynchronous-transfer"];

impl<'a> InstructionReader<'a, '_> {
    pub(super) fn warn_of_opaque(&mut self, mut problem: Problem) {
        problem.message += " The instruction is kept, and nothing moves across it.";
        self.remarks.warn(problem);
    }

    pub(super) fn read_opaque(&mut self, cursor: &mut Cursor<'a>, bundling: Bundling) -> Result<Inst> {
        self.start_draft(bundling);
        let (start, mut name) = (cursor.start(), None);
        let first_word = Text::at(cursor.span());
        let mut is_result = has_results(cursor.clone());
        let (mut item_start, mut operands_before) = (start, 0);
        loop {
            match cursor.token {
                Token::Comma | Token::DoubleColon | Token::OpenBrace | Token::End => {
                    let item = cursor.since(item_start);
                    if self.draft.operands.len() == operands_before && !item.is_empty() {
                        self.draft.operands.push(Operand::Other(item));
                    }
                    if !cursor.eat(Token::Comma) {
                        break;
                    }
                    (item_start, operands_before) = (cursor.start(), self.draft.operands.len());
                }
                Token::Equals if is_result => {
                    is_result = false;
                    cursor.advance();
                }
                Token::Block => self.draft.operands.push(Operand::Block(cursor.advance())),
                _ if operand::starts_register(cursor) => self.register_if_any(cursor, is_result)?,
                Token::Word if name.is_none() && !is_result && !super::may_be_flag(cursor.text()) => {
                    name = Some(cursor.advance());
                    (item_start, operands_before) = (cursor.start(), self.draft.operands.len());
                }
                _ => _ = cursor.advance(),
            }
        }
        while cursor.token != Token::End && !(cursor.token == Token::OpenBrace && cursor.peek() == Token::End) {
            cursor.advance();
        }
        let text = cursor.since(start);
        if cursor.eat(Token::OpenBrace) {
            self.draft.annotations.bundling = Bundling::Opens;
        }
        self.draft.opcode = Opcode::UNKNOWN;
        Ok(self.store(text, name.unwrap_or(first_word)))
    }

    /// A virtual register counts as mentioned, whatever is wrong around it.
    fn register_if_any(&mut self, cursor: &mut Cursor<'a>, is_result: bool) -> Result<()> {
        let flags = if is_result { RegFlags::DEF } else { RegFlags::empty() };
        let mut ahead = cursor.clone();
        match self.register(&mut ahead, flags) {
            Ok(()) => *cursor = ahead,
            Err(problem) if problem.code.starts_with("too-") => return Err(problem),
            Err(_) if cursor.token == Token::VirtualRegister => {
                let reg = operand::register_name(cursor, self.function)?;
                self.draft.operands.push(RegOperand::read(reg).with(flags).into());
            }
            // Going over the same flags again would take quadratic time.
            Err(_) if cursor.token == Token::Word => {
                cursor.advance();
                while operand::is_register_flag(cursor.text()) {
                    cursor.advance();
                }
            }
            Err(_) => _ = cursor.advance(),
        }
        Ok(())
    }
}

fn has_results(mut cursor: Cursor) -> bool {
    while cursor.token == Token::Word && super::may_be_flag(cursor.text()) {
        cursor.advance();
    }
    let starts_with_register = operand::starts_register(&cursor);
    while !matches!(cursor.token, Token::Equals | Token::End) {
        cursor.advance();
    }
    starts_with_register && cursor.token == Token::Equals
}
