//! Reads a memory operand, such as `(volatile load (s32) from %ir.p + 4, align 8, addrspace 1)`.

use super::ir_values::IrValues;
use super::lexer::{Cursor, Token};
use super::{Result, constant};
use crate::api::Architecture;
use crate::mir::{Function, MemoryFlags, MemoryOperand, Metadata, Pointer};
use crate::text::print::preposition;

const QUALIFIERS: &str = "load store volatile invariant non-temporal dereferenceable syncscope unordered monotonic acquire \
    release acq_rel seq_cst unknown-size";
const TARGET_QUALIFIERS: [&str; 3] = ["\"amdgpu-noclobber\"", "\"amdgpu-last-use\"", "\"amdgpu-cooperative\""];
const PSEUDO_POINTERS: [&str; 6] = ["stack", "got", "jump-table", "constant-pool", "call-entry", "custom"];

pub fn read(cursor: &mut Cursor, function: &Function, values: &IrValues) -> Result<MemoryOperand> {
    cursor.expect(Token::Open, "`(` and a memory operand")?;
    let mut operand = MemoryOperand::default();
    qualifiers(cursor, &mut operand)?;
    size(cursor, function.target.architecture(), &mut operand)?;
    operand.base_align = operand.size.and_then(u64::checked_next_power_of_two).unwrap_or(1);
    if cursor.token == Token::Word {
        if !cursor.eat_word(preposition(operand.flags)) {
            return Err(constant::unknown_word(cursor, [preposition(operand.flags)].into_iter()));
        }
        operand.pointer = pointer(cursor)?;
        operand.offset = offset(cursor)?;
    }
    let mut written_space = None;
    while cursor.eat(Token::Comma) {
        if cursor.eat_word("addrspace") {
            written_space = Some(cursor.integer("an address space")?);
        } else {
            attribute(cursor, &mut operand)?;
        }
    }
    operand.address_space = written_space.unwrap_or_else(|| values.address_space(operand.pointer, function));
    cursor.expect(Token::Close, "`,` or `)`")?;
    Ok(operand)
}

fn qualifiers(cursor: &mut Cursor, operand: &mut MemoryOperand) -> Result<()> {
    let start = cursor.start();
    loop {
        operand.flags |= match cursor.text() {
            "load" => MemoryFlags::LOAD,
            "store" => MemoryFlags::STORE,
            "volatile" => MemoryFlags::VOLATILE,
            "invariant" => MemoryFlags::INVARIANT,
            "monotonic" | "acquire" | "release" | "acq_rel" | "seq_cst" => MemoryFlags::ORDERED,
            "non-temporal" | "dereferenceable" | "unordered" => MemoryFlags::empty(),
            "syncscope" => {
                cursor.advance();
                MemoryFlags::empty()
            }
            word if TARGET_QUALIFIERS.contains(&word) => MemoryFlags::empty(),
            word if matches!(cursor.token, Token::Word | Token::String) && word != "unknown-size" && !is_type(word) => {
                return Err(constant::unknown_word(cursor, QUALIFIERS.split(' ').chain(TARGET_QUALIFIERS)));
            }
            _ => break,
        };
        cursor.skip_group()?;
    }
    if !operand.flags.intersects(MemoryFlags::LOAD | MemoryFlags::STORE) {
        return Err(cursor.expected("`load` or `store`"));
    }
    operand.qualifiers = cursor.since(start);
    Ok(())
}

fn is_type(word: &str) -> bool {
    word.ends_with(|last: char| last.is_ascii_digit())
}

fn size(cursor: &mut Cursor, architecture: Architecture, operand: &mut MemoryOperand) -> Result<()> {
    let start = cursor.start();
    if cursor.eat(Token::Open) {
        operand.size = Some(type_bits(cursor, architecture)?.div_ceil(8));
        cursor.expect(Token::Close, "`)`")?;
        operand.value_type = Some(cursor.since(start));
    } else if !cursor.eat_word("unknown-size") {
        operand.size = Some(cursor.integer::<u32>("a size, such as `(s32)`")?.into());
    }
    Ok(())
}

/// `s32`, `f32`, `p1` or `<4 x s16>`.
fn type_bits(cursor: &mut Cursor, architecture: Architecture) -> Result<u64> {
    if cursor.text() != "<" {
        return element_bits(cursor, architecture);
    }
    cursor.advance();
    let count: u16 = cursor.integer("the number of elements")?;
    if !cursor.eat_word("x") {
        return Err(cursor.expected("`x`"));
    }
    let bits = u64::from(count) * element_bits(cursor, architecture)?;
    cursor.expect(Token::Stray, "`>`")?;
    Ok(bits)
}

fn element_bits(cursor: &mut Cursor, architecture: Architecture) -> Result<u64> {
    let number = |prefix: &str| cursor.text().strip_prefix(prefix)?.parse::<u32>().ok();
    let bits = ["s", "i", "f", "bf"]
        .into_iter()
        .find_map(number)
        .or_else(|| number("p").map(|space| pointer_bits(architecture, space)))
        .ok_or_else(|| cursor.expected("a type, such as `s32`"))?;
    cursor.advance();
    Ok(bits.into())
}

/// By the target's data layout.
fn pointer_bits(architecture: Architecture, address_space: u32) -> u32 {
    match address_space {
        _ if architecture == Architecture::R600 => 32,
        2 | 3 | 5 | 6 => 32,
        7 => 160,
        8 => 128,
        9 => 192,
        _ => 64,
    }
}

fn pointer(cursor: &mut Cursor) -> Result<Pointer> {
    let start = cursor.start();
    if cursor.eat_word("unknown-address") {
        return Ok(Pointer::Unknown);
    }
    match cursor.token {
        Token::IrValue => Ok(Pointer::Ir(cursor.advance())),
        Token::Word if !PSEUDO_POINTERS.contains(&cursor.text()) => {
            Err(constant::unknown_word(cursor, PSEUDO_POINTERS.into_iter().chain(["unknown-address"])))
        }
        Token::Word | Token::FrameIndex => {
            while !matches!(cursor.token, Token::Comma | Token::Close | Token::Plus | Token::Minus | Token::End) {
                cursor.advance();
            }
            Ok(Pointer::Pseudo(cursor.since(start)))
        }
        _ => Err(cursor.expected("a pointer, such as `%ir.p`")),
    }
}

fn offset(cursor: &mut Cursor) -> Result<i64> {
    let is_negative = cursor.eat(Token::Minus);
    if !is_negative && !cursor.eat(Token::Plus) {
        return Ok(0);
    }
    let magnitude: i64 = cursor.integer("an offset")?;
    Ok(if is_negative { magnitude.wrapping_neg() } else { magnitude })
}

fn attribute(cursor: &mut Cursor, operand: &mut MemoryOperand) -> Result<()> {
    if cursor.eat_word("align") || cursor.eat_word("basealign") {
        let at = cursor.clone();
        operand.base_align = cursor.integer("an alignment")?;
        if !operand.base_align.is_power_of_two() {
            return Err(at.expected("a power of two"));
        }
    } else {
        let known =
            Metadata::KEYWORDS.iter().zip(operand.metadata.fields()).find(|(keyword, _)| **keyword == cursor.text());
        let (_, field) = known.ok_or_else(|| match cursor.token {
            Token::Word | Token::Metadata => constant::unknown_word(
                cursor,
                ["align", "basealign", "addrspace"].into_iter().chain(Metadata::KEYWORDS),
            ),
            _ => cursor.expected("`align`, `addrspace` or metadata such as `!tbaa`"),
        })?;
        cursor.advance();
        *field = Some(cursor.skip_item()?);
    }
    Ok(())
}
