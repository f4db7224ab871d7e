//! The floating-point arithmetic of scaled coordinates, table indices and the division of integers.
//!
//! Floats are computed as doubles and then rounded. Reciprocals and roots are exact, where the hardware's may be one
//! unit in the last place off.

/// What an operation gives, before it is put into a register.
#[derive(Clone, Copy)]
pub enum Arithmetic {
    /// Of the same type as its sources.
    Float(fn(f64, f64, f64) -> f64),
    Bits(fn(f64, f64) -> u64),
    /// Its second source is an integer.
    Scale,
    Class,
}

impl Arithmetic {
    pub fn named(name: &str) -> Option<Self> {
        use Arithmetic::*;
        Some(match name.trim_start_matches("PK_").trim_start_matches("S_").trim_end_matches("_NUM") {
            "ADD" => Float(|a, b, _| a + b),
            "SUB" => Float(|a, b, _| a - b),
            "SUBREV" => Float(|a, b, _| b - a),
            "MUL" => Float(|a, b, _| a * b),
            "MAD" | "MAC" | "MADAK" | "MADMK" => Float(|a, b, c| f64::from((a * b) as f32) + c),
            "FMA" | "FMAC" | "FMAAK" | "FMAMK" => Float(libm::fma),
            // It ends the steps of a division, and has the operands of the whole.
            "DIV_FIXUP" => Float(|_, divisor, dividend| dividend / divisor),
            "RCP" | "RCP_IFLAG" => Float(|a, _, _| 1.0 / a),
            "SQRT" => Float(|a, _, _| libm::sqrt(a)),
            "MIN" => Float(|a, b, _| a.min(b)),
            "MAX" => Float(|a, b, _| a.max(b)),
            "MIN3" => Float(|a, b, c| a.min(b).min(c)),
            "MAX3" => Float(|a, b, c| a.max(b).max(c)),
            "MINMAX" => Float(|a, b, c| a.min(b).max(c)),
            "MAXMIN" => Float(|a, b, c| a.max(b).min(c)),
            "MED3" => Float(|a, b, c| a.min(b).max(a.max(b).min(c))),
            "TRUNC" => Float(|a, _, _| libm::trunc(a)),
            "FLOOR" => Float(|a, _, _| libm::floor(a)),
            "CEIL" => Float(|a, _, _| libm::ceil(a)),
            "RNDNE" => Float(|a, _, _| libm::rint(a)),
            "FREXP_MANT" => Float(|a, _, _| libm::frexp(a).0),
            "FREXP_EXP_I32" => Bits(|a, _| libm::frexp(a).1.cast_unsigned().into()),
            "LDEXP" => Scale,
            "CVT_U32" => Bits(|a, _| (a as u32).into()),
            "CVT_I32" => Bits(|a, _| (a as i32).cast_unsigned().into()),
            "CVT_F32" => Bits(|a, _| (a as f32).to_bits().into()),
            "CVT_F64" => Bits(|a, _| a.to_bits()),
            "CMP_LT" => Bits(|a, b| (a < b).into()),
            "CMP_GT" => Bits(|a, b| (a > b).into()),
            "CMP_LE" => Bits(|a, b| (a <= b).into()),
            "CMP_GE" => Bits(|a, b| (a >= b).into()),
            "CMP_EQ" => Bits(|a, b| (a == b).into()),
            "CMP_NLT" => Bits(|a, b| u64::from(a < b) ^ 1),
            "CMP_NGT" => Bits(|a, b| u64::from(a > b) ^ 1),
            "CMP_NLE" => Bits(|a, b| u64::from(a <= b) ^ 1),
            "CMP_NGE" => Bits(|a, b| u64::from(a >= b) ^ 1),
            "CMP_NEQ" => Bits(|a, b| (a != b).into()),
            "CMP_O" => Bits(|a, b| a.partial_cmp(&b).is_some().into()),
            "CMP_U" => Bits(|a, b| a.partial_cmp(&b).is_none().into()),
            "CMP_CLASS" => Class,
            _ => return None,
        })
    }

    pub fn apply(self, sources: [u64; 3], is_double: bool) -> u64 {
        let [a, b, c] = sources.map(|it| if is_double { f64::from_bits(it) } else { f32::from_bits(it as u32).into() });
        let result = match self {
            Self::Float(compute) => compute(a, b, c),
            Self::Scale => libm::ldexp(a, sources[1] as i32),
            Self::Bits(compute) => return compute(a, b),
            Self::Class => return sources[1] >> class(a, sources[0], is_double) & 1,
        };
        if is_double { result.to_bits() } else { (result as f32).to_bits().into() }
    }
}

/// Signalling NaN is 0 and quiet NaN is 1. The rest run from minus infinity, 2, to infinity, 9.
fn class(number: f64, bits: u64, is_double: bool) -> u64 {
    let (least_normal, quiet_bit) = if is_double { (f64::MIN_POSITIVE, 51) } else { (f32::MIN_POSITIVE.into(), 22) };
    let size = u64::from(number != 0.0) + u64::from(number.abs() >= least_normal) + u64::from(number.is_infinite());
    match number {
        _ if number.is_nan() => bits >> quiet_bit & 1,
        _ if number.is_sign_negative() => 5 - size,
        _ => 6 + size,
    }
}
