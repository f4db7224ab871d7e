//! Half and single precision. A bit of a result is known only if it is the same under every rounding,
//! with denormals flushed or not, and whatever a NaN's payload.

use core::cmp::Ordering;

use super::bits::Partial;
use super::operation::{Kind, Operation, Type};

#[derive(Clone, Copy)]
struct Format {
    sign: u32,
    mantissa_bits: i32,
    least_exponent: i32,
}

impl Format {
    fn of(float: Type) -> Self {
        let (mantissa_bits, least_exponent) = if float.bits == 16 { (10, -14) } else { (23, -126) };
        Self { sign: 1 << (float.bits - 1), mantissa_bits, least_exponent }
    }

    fn least_normal(self) -> u32 {
        1 << self.mantissa_bits
    }

    fn infinity(self) -> u32 {
        self.sign - self.least_normal()
    }

    fn quiet_nan(self) -> u32 {
        self.infinity() + self.least_normal() / 2
    }

    fn decode(self, bits: u32, flushes: bool) -> f64 {
        let magnitude = bits & (self.sign - 1);
        let steps = (magnitude >> self.mantissa_bits).saturating_sub(1);
        let value = match magnitude {
            _ if magnitude > self.infinity() => f64::NAN,
            _ if magnitude == self.infinity() => f64::INFINITY,
            _ if magnitude < self.least_normal() && flushes => 0.0,
            _ => {
                let unit = power_of_two(steps as i32 + self.least_exponent - self.mantissa_bits);
                f64::from(magnitude - (steps << self.mantissa_bits)) * unit
            }
        };
        if bits & self.sign == 0 { value } else { -value }
    }

    /// The least and the greatest magnitude that a number may become.
    fn encode(self, value: f64) -> (u32, u32) {
        let exponent = ((value.abs().to_bits() >> 52) as i32 - 1023).max(self.least_exponent);
        if exponent > 1 - self.least_exponent {
            return (self.infinity() - u32::from(value.is_finite()), self.infinity());
        }
        let units = value.abs() * power_of_two(self.mantissa_bits - exponent);
        let below = (((exponent - self.least_exponent) as u32) << self.mantissa_bits) + units as u32;
        (if below < self.least_normal() { 0 } else { below }, below + u32::from(f64::from(units as u32) != units))
    }

    /// The bits that all numbers between the least and the greatest of these share.
    fn common_bits(self, values: [f64; 4]) -> Option<Partial> {
        if values.iter().any(|value| value.is_nan()) {
            return values
                .iter()
                .all(|value| value.is_nan())
                .then(|| Partial { bits: self.quiet_nan(), known: self.quiet_nan() });
        }
        let negatives = values.iter().filter(|value| value.is_sign_negative()).count();
        let has_one_sign = negatives % values.len() == 0;
        let (mut least, mut greatest) = (if has_one_sign { u32::MAX } else { 0 }, 0);
        for (below, above) in values.map(|value| self.encode(value)) {
            (least, greatest) = (least.min(below), greatest.max(above));
        }
        let varying = u32::MAX.checked_shr((least ^ greatest).leading_zeros()).unwrap_or(0);
        let known = !varying & !if has_one_sign { 0 } else { self.sign };
        Some(Partial { bits: (least | if negatives > 0 { self.sign } else { 0 }) & known, known })
    }
}

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

pub fn value(bits: u32, width: u32) -> f64 {
    Format::of(Type { kind: Kind::Float, bits: width }).decode(bits, false)
}

/// `None` if it hangs on flushing.
pub fn order(float: Type, a: u32, b: u32) -> Option<Option<Ordering>> {
    let format = Format::of(float);
    let [kept, flushed] =
        [false, true].map(|flushes| format.decode(a, flushes).partial_cmp(&format.decode(b, flushes)));
    (kept == flushed).then_some(kept)
}

/// As V_CMP_CLASS numbers them: signalling and quiet NaNs, then from minus infinity to plus infinity.
pub fn class(float: Type, bits: u32) -> u32 {
    let format = Format::of(float);
    let magnitude = bits & (format.sign - 1);
    let size = [1, format.least_normal(), format.infinity()].iter().filter(|&&least| magnitude >= least).count() as u32;
    match magnitude {
        _ if magnitude > format.infinity() => (magnitude >= format.quiet_nan()).into(),
        _ if bits & format.sign == 0 => 6 + size,
        _ => 5 - size,
    }
}

pub fn compute(operation: Operation, clamps: bool, omod: i64, sources: [u32; 8]) -> Option<Partial> {
    let Operation { name, from, to, .. } = operation;
    let is_number = |index| !from.is_float() || name == "LDEXP" && index == 1;
    if matches!(name, "MIN" | "MAX") && sources[..2].iter().any(|&bits| class(from, bits) == 0) {
        return None;
    }
    let mut values = [0.0; 4];
    for (bounds, flushes) in values.chunks_mut(2).zip([false, true]) {
        let integer = if from.is_float() { Type { kind: Kind::Signed, ..from } } else { from };
        let arguments = core::array::from_fn(|index| match sources[index] {
            bits if is_number(index) => integer.integer(bits) as f64,
            bits => Format::of(from).decode(bits, flushes),
        });
        let exact = exactly(name, to, arguments).map(|value| [value; 2]);
        bounds.copy_from_slice(&exact.or_else(|| roughly(name, arguments))?);
    }
    if !to.is_float() {
        let [kept, _, flushed, _] = values.map(|value| to.saturate(value as i64) as u32);
        return (kept == flushed && !clamps && !name.contains("PK")).then_some(Partial::exactly(kept));
    }
    if omod != 0 {
        // It is ignored in some modes. Where it is not, it makes a zero or a denormal +0.
        let scale = *[1.0, 2.0, 4.0, 0.5].get(omod as usize)?;
        let is_tiny = |value: f64| Format::of(to).encode(value).0 == 0;
        let scaled = values.map(|value| if is_tiny(value * scale) { 0.0 } else { value * scale });
        if values.iter().any(|value| !value.is_nan()) {
            let all = || values.into_iter().chain(scaled);
            let (least, most) = (all().min_by(f64::total_cmp)?, all().max_by(f64::total_cmp)?);
            values = [least, most, least, most];
        }
    }
    if clamps {
        // What a clamp makes of a NaN or of -0.0 hangs on the mode.
        if values.iter().any(|value| value.is_nan() || *value == 0.0 && value.is_sign_negative()) {
            return None;
        }
        values = values.map(|value| value.clamp(0.0, 1.0));
    }
    Format::of(to).common_bits(values)
}

/// The result before rounding.
fn exactly(name: &str, to: Type, arguments: [f64; 8]) -> Option<f64> {
    let [a, b, c, ..] = arguments;
    let is_exact = |value: f64| matches!(Format::of(to).encode(value), (below, above) if below == above);
    // The legacy forms have rules of their own for zeros and NaNs.
    let (name, is_legacy) = name.strip_suffix("_LEGACY").map_or((name, false), |name| (name, true));
    if is_legacy && [a, b].iter().any(|&value| value == 0.0 || value.is_nan() && name != "MUL") {
        return None;
    }
    Some(match name {
        "CVT" => a,
        "ADD" => a + b,
        "SUB" => a - b,
        "SUBREV" => b - a,
        "MUL" => a * b,
        "FMA" | "FMAC" => a * b + c,
        "MAC" | "MAD" if (a * b + c).is_nan() || is_exact(a * b) => a * b + c,
        "MIN" | "MAX" if a == 0.0 && b == 0.0 => return None,
        "MIN" => a.min(b),
        "MAX" => a.max(b),
        "LDEXP" => a * power_of_two(b.clamp(-400.0, 400.0) as i32),
        "FLOOR" | "CVT_FLR" if to.is_float() || !a.is_nan() => floor(a),
        "CEIL" => -floor(-a),
        "TRUNC" => floor(a.abs()).copysign(a),
        "RNDNE" => (a.abs() + power_of_two(52) - power_of_two(52)).copysign(a),
        "FRACT" if a.is_nan() || a.is_finite() && a != 0.0 && a - floor(a) < 0.99 => a - floor(a),
        "RCP" | "RCP_IFLAG" if a.is_nan() || a.to_bits() << 12 == 0 => 1.0 / a,
        _ => return None,
    })
}

/// Bounds on what the hardware rounds several times or only approximates, where they are plain.
fn roughly(name: &str, arguments: [f64; 8]) -> Option<[f64; 2]> {
    let [a, b, c, ..] = arguments;
    let sum = |products: &[f64]| {
        let (sum, size) = products.iter().fold((0.0, 0.0), |(sum, size), each| (sum + each, size + each.abs()));
        // Generous even for halves, and small enough that nothing overflows on the way.
        (size < 6e4).then(|| [sum - size / 256.0 - 1e-3, sum + size / 256.0 + 1e-3])
    };
    let is_small = (0.0..=0.25).contains(&a.abs());
    Some(match name {
        "MAC" | "MAD" => sum(&[a * b, c])?,
        "DOT" => sum(&[0, 2, 4, 6].map(|index| arguments[index] * arguments[index + 1]))?,
        "MUL_LEGACY" | "MIN" | "MAX" => [-0.0, 0.0],
        "SQRT" | "RSQ" | "LOG" if a.is_nan() || a < 0.0 => [f64::NAN; 2],
        "EXP" | "SIN" | "COS" | "FREXP_MANT" if a.is_nan() => [f64::NAN; 2],
        "SQRT" if is_small => [0f64.copysign(a), 0.75f64.copysign(a)],
        "SQRT" | "RSQ" if (0.5..=2.0).contains(&a) => [0.5, 1.5],
        "LOG" if (0.5..=2.0).contains(&a) => [-1.5, 1.5],
        "EXP" if a <= 0.25 => [0.0, 1.5],
        "EXP" if (2.0..=8.0).contains(&a) => [3.0, 512.0],
        "SIN" | "COS" | "FREXP_MANT" if is_small => [-1.5, 1.5],
        _ => return None,
    })
}

fn floor(value: f64) -> f64 {
    if value.is_nan() || value.abs() >= power_of_two(52) {
        return value;
    }
    let whole = (value as i64 as f64).copysign(value);
    if whole > value { whole - 1.0 } else { whole }
}
