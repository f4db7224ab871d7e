//! Constants in amdgcn sources: the few that the encoding has a code for, and literals.

use alloc::format;
use alloc::string::{String, ToString};

use crate::isa::{Features, Number, Target};

/// Each with its bits as a half, a bfloat, a float and a double.
const INLINE_FLOATS: [(&str, [u64; 4]); 5] = [
    ("0.5", [0x3800, 0x3f00, 0x3f00_0000, 0x3fe0 << 48]),
    ("1.0", [0x3c00, 0x3f80, 0x3f80_0000, 0x3ff0 << 48]),
    ("2.0", [0x4000, 0x4000, 0x4000_0000, 0x4000 << 48]),
    ("4.0", [0x4400, 0x4080, 0x4080_0000, 0x4010 << 48]),
    (INVERSE_TWO_PI, [0x3118, 0x3e22, 0x3e22_f983, 0x3fc4_5f30_6dc9_c882]),
];
const INVERSE_TWO_PI: &str = "0.15915494";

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

pub fn literal(number: Number, value: i64) -> String {
    format!("{:#x}", bits(number, value))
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
