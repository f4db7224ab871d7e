//! The value of a `float` operand.

/// LLVM writes a float in decimal, or as the bits of the equal double.
pub fn float_bits(text: &str) -> Option<u32> {
    let number = text.strip_prefix("float")?.trim_start();
    let double = match number.strip_prefix("0x") {
        Some(digits) => f64::from_bits(u64::from_str_radix(digits, 16).ok()?),
        None => number.parse().ok()?,
    };
    if !double.is_nan() {
        return Some((double as f32).to_bits());
    }
    // A conversion need not keep a NaN's sign and payload.
    let (sign, payload) = ((double.to_bits() >> 63) as u32, (double.to_bits() >> 29) as u32 & 0x7f_ffff);
    Some(sign << 31 | f32::INFINITY.to_bits() | payload)
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::float_bits;

    #[test]
    fn the_decimal_of_any_float_gives_its_bits() {
        let mut random = fastrand::Rng::with_seed(1);
        let edges = [0.0, -0.0, 0.5, f32::MAX, f32::MIN_POSITIVE, f32::from_bits(1)];
        for float in (0..5000).map(|_| f32::from_bits(random.u32(..))).chain(edges).filter(|float| float.is_finite()) {
            let double = f64::from(float);
            for text in [format!("{double:e}"), format!("{double:.150}"), format!("{double:+.120E}")] {
                assert_eq!(float_bits(&format!("float {text}")), Some(float.to_bits()), "{text}");
            }
        }
    }

    #[test]
    fn infinity_and_nan_may_be_named() {
        let bits = ["float +inf", "float -inf", "float nan"].map(float_bits);
        assert_eq!(bits, [0x7f80_0000, 0xff80_0000, 0x7fc0_0000].map(Some));
    }

    #[test]
    fn other_text_has_no_value() {
        for text in ["float", "float .", "float 1.0.0", "float 1e", "float poison", "float --1", "half 1.0"] {
            assert_eq!(float_bits(text), None, "{text}");
        }
    }
}
