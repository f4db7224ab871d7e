//! Reads an operand that is no register. One that has no known form is a problem, not a harmless piece of text.

use alloc::format;

use super::lexer::{Cursor, Token, shortened};
use super::nearest::nearest;
use super::{Result, metadata, operand};
use crate::mir::Operand;
use crate::text::{Problem, inline_asm};

/// Words that are followed by their arguments in brackets.
const WITH_ARGUMENTS: &str = "intrinsic intpred floatpred shufflemask blockaddress target-index dbg-instr-ref liveout \
    lanemask CustomRegMask";

const REGISTER_MASKS: &str = "csr_amdgpu csr_amdgpu_gfx90ainsts csr_amdgpu_si_gfx csr_amdgpu_si_gfx_gfx90ainsts \
    csr_amdgpu_noregs csr_amdgpu_vgprs csr_amdgpu_agprs csr_amdgpu_sgprs csr_amdgpu_si_gfx_sgprs \
    csr_amdgpu_cs_chainpreserve amdgpu_allvgprs amdgpu_allagprs amdgpu_allvectorregs amdgpu_allallocatablesregs \
    csr_amdgpu_highregs";

const TARGET_FLAGS: &str = "amdgpu-gotprel amdgpu-gotprel32-lo amdgpu-gotprel32-hi amdgpu-gotprel64 amdgpu-rel32-lo \
    amdgpu-rel32-hi amdgpu-rel64 amdgpu-abs32-lo amdgpu-abs32-hi amdgpu-abs64";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn read(cursor: &mut Cursor) -> Result<Operand> {
    Ok(match cursor.token {
        Token::Integer => {
            let what = "an integer that fits in 64 bits";
            Operand::Imm(cursor.integer(what).or_else(|_| cursor.integer(what).map(u64::cast_signed))?)
        }
        Token::SubRegIndex => Operand::SubRegIndex(operand::subregister(cursor, "%subreg.")?),
        Token::Block => Operand::Block(cursor.advance()),
        Token::FrameIndex => Operand::FrameIndex(cursor.advance()),
        Token::Word if cursor.text() == "float" => {
            let start = cursor.start();
            float(cursor)?;
            Operand::Float(cursor.since(start))
        }
        _ => {
            let start = cursor.start();
            target_flags(cursor)?;
            other(cursor)?;
            Operand::Other(cursor.since(start))
        }
    })
}

/// `float 1.0`, `half 0xH3C00`
fn float(cursor: &mut Cursor) -> Result<()> {
    cursor.advance();
    let (rest, before) = (cursor.rest(), cursor.clone());
    let literal = &rest[..cursor.skip_item()?.span().len()];
    let is_number = match literal.strip_prefix("0x") {
        Some(digits) => {
            digits.trim_start_matches(['H', 'R', 'K', 'L', 'M']).bytes().all(|byte| byte.is_ascii_hexdigit())
        }
        None => literal.parse::<f64>().is_ok(),
    };
    if is_number { Ok(()) } else { Err(unknown(&before)) }
}

fn target_flags(cursor: &mut Cursor) -> Result<()> {
    if cursor.eat_word("target-flags") {
        let mut inside = cursor.clone();
        inside.expect(Token::Open, "`(`")?;
        // On R600, llc writes `<unknown>`.
        if inside.token != Token::Stray && !is_in(TARGET_FLAGS, inside.text()) {
            return Err(unknown_word(&inside, TARGET_FLAGS.split(' ')));
        }
        cursor.skip_group()?;
    }
    Ok(())
}

fn other(cursor: &mut Cursor) -> Result<()> {
    let word = cursor.text();
    let is_integer_type = || word.strip_prefix(['i', 's', 'p']).is_some_and(|bits| bits.parse::<u32>().is_ok());
    match cursor.token {
        Token::Integer | Token::Block | Token::IrValue | Token::OtherReference => _ = cursor.advance(),
        Token::Stray if word == "&" => {
            cursor.advance();
            if !matches!(cursor.token, Token::Word | Token::String | Token::Integer | Token::Dot) {
                return Err(cursor.expected("a symbol"));
            }
            while cursor.start() == cursor.consumed && !matches!(cursor.token, Token::Comma | Token::End) {
                cursor.advance();
            }
        }
        Token::Stray if word == "<" && cursor.rest()[1..].starts_with(|next: char| next.is_ascii_alphanumeric()) => {
            return cursor.skip_item().map(drop);
        }
        Token::Metadata => return metadata::read(cursor).map(drop),
        Token::Word if word == "distinct" => return metadata::read(cursor).map(drop),
        Token::Word if matches!(word, "half" | "bfloat" | "double" | "fp128") => return float(cursor),
        Token::Word if is_in(REGISTER_MASKS, word) => _ = cursor.advance(),
        Token::Word if is_in(WITH_ARGUMENTS, word) && cursor.peek() == Token::Open => {
            cursor.advance();
            cursor.skip_group()?;
        }
        Token::Word if is_integer_type() && matches!(cursor.peek(), Token::Integer | Token::Word) => {
            cursor.advance();
            cursor.advance();
        }
        Token::Word => {
            let operands = WITH_ARGUMENTS.split(' ').chain(REGISTER_MASKS.split(' '));
            let keywords = ["target-flags", "debug-location"].into_iter().chain(inline_asm::words());
            return Err(unknown_word(cursor, operand::register_flags().chain(operands).chain(keywords)));
        }
        Token::Dot => return Err(unknown(cursor)),
        _ => return Err(cursor.expected("an operand")),
    }
    if cursor.eat(Token::Plus) || cursor.eat(Token::Minus) {
        cursor.integer::<i64>("an offset")?;
    }
    Ok(())
}

/// For the operand at the cursor.
pub fn unknown(cursor: &Cursor) -> Problem {
    let mut end = cursor.clone();
    let span = end.skip_item().map_or(cursor.span(), |item| item.span());
    let message = format!("LLVM 22 has no operand `{}`.", shortened(&cursor.rest()[..span.len()]));
    Problem::new("unknown-operand", message).at(span)
}

/// For the word at the cursor, which is none of the `known`.
pub fn unknown_word(cursor: &Cursor, known: impl Iterator<Item = &'static str>) -> Problem {
    let message = format!("LLVM 22 does not know `{}` here.", shortened(cursor.text()));
    Problem::new("unknown-word", message).at(cursor.span()).suggesting(nearest(cursor.text(), known))
}

/// The operand of `CFI_INSTRUCTION`, which has commas of its own: `offset $sgpr33, 4`.
pub fn frame_directive(cursor: &mut Cursor) -> Result<Operand> {
    let start = cursor.start();
    loop {
        cursor.skip_item()?;
        let mut ahead = cursor.clone();
        if !ahead.eat(Token::Comma) || ahead.token == Token::Word {
            return Ok(Operand::Other(cursor.since(start)));
        }
        *cursor = ahead;
    }
}
