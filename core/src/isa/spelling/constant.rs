//! Constants in amdgcn sources: the few that the encoding has a code for, and literals.

use alloc::format;
use alloc::string::{String, ToString};

use crate::isa::{Features, Number, Opcode, Target};

/// Each with its bits as a half, a bfloat, a float and a double.
const INLINE_FLOATS: [(&str, [u64; 4]); 5] = [
    ("0.5", [0x3800, 0x3f00, 0x3f00_0000, 0x3fe0 << 48]),
    ("1.0", [0x3c00, 0x3f80, 0x3f80_0000, 0x3ff0 << 48]),
    ("2.0", [0x4000, 0x4000, 0x4000_0000, 0x4000 << 48]),
    ("4.0", [0x4400, 0x4080, 0x4080_0000, 0x4010 << 48]),
    (INVERSE_TWO_PI, [0x3118, 0x3e22, 0x3e22_f983, 0x3fc4_5f30_6dc9_c882]),
];
const INVERSE_TWO_PI: &str = "0.15915494";

/// The type of a packed source's constants, which only the opcode's name tells.
pub fn element(number: Number, opcode: Opcode) -> Number {
    match number {
        Number::Packed if opcode.stem().ends_with("32") && opcode.stem().starts_with("V_PK_") => Number::F32,
        _ => number,
    }
}

fn width(number: Number) -> u32 {
    match number {
        Number::I16 | Number::F16 | Number::Bf16 => 16,
        Number::I32 | Number::F32 | Number::Packed => 32,
        Number::I64 | Number::F64 => 64,
    }
}

fn bits(number: Number, value: i64) -> u64 {
    value.cast_unsigned() & u64::MAX >> (64 - width(number))
}

/// `None` if the constant needs a literal.
pub fn inline(target: Target, number: Number, value: i64) -> Option<String> {
    let spare = 64 - width(number);
    if let integer @ -16..=64 = value << spare >> spare {
        return Some(integer.to_string());
    }
    let (column, sign_bit) = match number {
        Number::I16 => return None,
        Number::F16 | Number::Packed => (0, 15),
        Number::Bf16 => (1, 15),
        Number::I32 | Number::F32 => (2, 31),
        Number::I64 | Number::F64 => (3, 63),
    };
    let bits = bits(number, value);
    let &(name, _) = INLINE_FLOATS.iter().find(|(_, patterns)| patterns[column] == bits & !(1 << sign_bit))?;
    let is_negative = bits >> sign_bit & 1 == 1;
    let exists = name != INVERSE_TWO_PI || !is_negative && target.has(Features::INV_2PI_INLINE_IMM);
    exists.then(|| [if is_negative { "-" } else { "" }, name].concat())
}

/// A double's literal is its high half.
pub fn literal(number: Number, value: i64) -> String {
    let bits = bits(number, value);
    format!("{:#x}", if number == Number::F64 && bits as u32 == 0 { bits >> 32 } else { bits })
}

/// A decimal or hexadecimal integer.
pub fn integer(text: &str) -> Option<i64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let (digits, radix) = digits.strip_prefix("0x").map_or((digits, 10), |digits| (digits, 16));
    Some(u64::from_str_radix(digits, radix).ok()?.cast_signed().wrapping_mul(sign))
}

/// What MIR writes for a source's constant. A half must be exact.
pub fn parse(number: Number, text: &str) -> Option<i64> {
    if let Some(value) = integer(text) {
        return Some(match (number, u32::try_from(value)) {
            (Number::F64, Ok(65..)) => value << 32,
            (Number::I32 | Number::F32 | Number::Packed, Ok(bits)) => bits.cast_signed().into(),
            _ => value,
        });
    }
    let value = text.parse::<f64>().ok()?;
    let (column, exact) = match number {
        Number::I64 | Number::F64 => (3, Some(value.to_bits().cast_signed())),
        Number::I32 | Number::F32 => (2, Some((value as f32).to_bits().cast_signed().into())),
        Number::Bf16 => (1, (0..=0xffff).find(|&bits| float(number, bits) == Some(value as f32))),
        _ => (0, (0..=0xffff).find(|&bits| half(bits as u32) == value as f32)),
    };
    if text.starts_with(INVERSE_TWO_PI) { Some(INLINE_FLOATS[4].1[column].cast_signed()) } else { exact }
}

/// What a source of floats makes of the bits, to a float's precision. An integer move may hold one too.
pub fn float(number: Number, value: i64) -> Option<f32> {
    let bits = bits(number, value);
    match number {
        Number::F16 => Some(half(bits as u32)),
        Number::Bf16 => Some(f32::from_bits((bits as u32) << 16)),
        Number::F32 => Some(f32::from_bits(bits as u32)),
        Number::F64 => Some(f64::from_bits(bits) as f32),
        Number::I32 => Some(f32::from_bits(bits as u32)).filter(|float| (1e-9..1e9).contains(&float.abs())),
        _ => None,
    }
}

fn half(bits: u32) -> f32 {
    const EXPONENT_BIAS_GAP: f32 = f32::from_bits((127 + 112) << 23);
    let magnitude = match (bits & 0x7fff) << 13 {
        shifted if bits & 0x7c00 == 0x7c00 => f32::from_bits(shifted | 0x7f80_0000),
        shifted => f32::from_bits(shifted) * EXPONENT_BIAS_GAP,
    };
    if bits & 0x8000 == 0 { magnitude } else { -magnitude }
}
