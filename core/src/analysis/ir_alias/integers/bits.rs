//! Integers of which some bits are known, and arithmetic on them.

use super::Range;
use crate::ir::Signedness::{self, Signed, Unsigned};
use crate::ir::{Flags, Width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    pub width: Width,
    pub zeros: u64,
    pub ones: u64,
}

impl Bits {
    pub fn unknown(width: Width) -> Self {
        Self { width, zeros: 0, ones: 0 }
    }

    pub fn constant(width: Width, value: u64) -> Self {
        Self { width, zeros: width.wrap(!value), ones: width.wrap(value) }
    }

    pub fn at_most(width: Width, most: u64) -> Self {
        Self::unknown(width).with_zeros(width.high_bits(width.leading_zeros(most)))
    }

    pub fn with_zeros(self, mask: u64) -> Self {
        Self { zeros: self.zeros | self.width.wrap(mask), ..self }
    }

    pub fn with_ones(self, mask: u64) -> Self {
        Self { ones: self.ones | self.width.wrap(mask), ..self }
    }

    /// Adds the sign, unless it is known already.
    pub fn with_sign(self, negative: Option<bool>) -> Self {
        match (self.sign(), negative) {
            (None, Some(true)) => self.with_ones(self.width.sign_bit()),
            (None, Some(false)) => self.with_zeros(self.width.sign_bit()),
            _ => self,
        }
    }

    /// Forgets the bits outside the mask.
    pub fn within(self, mask: u64) -> Self {
        Self { zeros: self.zeros & mask, ones: self.ones & mask, ..self }
    }

    /// What is known of a value that is one of the two.
    pub fn or_else(self, other: Self) -> Self {
        Self { zeros: self.zeros & other.zeros, ones: self.ones & other.ones, ..self }
    }

    /// What is known of a value that is both. None if there is no such value.
    pub fn and_also(self, other: Self) -> Option<Self> {
        Some(self.with_zeros(other.zeros).with_ones(other.ones)).filter(|both| both.zeros & both.ones == 0)
    }

    pub fn is_unknown(self) -> bool {
        self.zeros | self.ones == 0
    }

    pub fn value(self) -> Option<u64> {
        (self.ones == self.most()).then_some(self.ones)
    }

    /// Whether the value is negative, if that is known.
    pub fn sign(self) -> Option<bool> {
        let sign = self.within(self.width.sign_bit());
        (!sign.is_unknown()).then_some(sign.ones != 0)
    }

    /// The greatest unsigned value. The least is `ones`.
    pub fn most(self) -> u64 {
        self.width.wrap(!self.zeros)
    }

    pub fn signed_bounds(self) -> [i128; 2] {
        [self.with_sign(Some(true)).ones, self.with_sign(Some(false)).most()].map(|bound| self.width.signed(bound))
    }

    pub fn leading_zeros(self) -> u32 {
        self.width.leading_zeros(self.most())
    }

    pub fn trailing_zeros(self) -> u32 {
        self.zeros.trailing_ones()
    }

    /// Applies a function that only moves bits about.
    pub fn rearranged(self, shuffle: impl Fn(u64) -> u64) -> Self {
        Self::unknown(self.width).with_zeros(shuffle(self.zeros)).with_ones(shuffle(self.ones))
    }

    pub fn flipped(self, mask: u64) -> Self {
        self.xor(Self::constant(self.width, mask))
    }

    pub fn resize(self, width: Width, signedness: Signedness) -> Self {
        let resized = Self { width, ..self };
        match signedness {
            Signed => resized.rearranged(|bits| self.width.signed(bits) as u64),
            Unsigned => resized.within(width.mask()).with_zeros(!self.width.mask()),
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self { zeros: self.zeros | other.zeros, ones: self.ones & other.ones, ..self }
    }

    pub fn or(self, other: Self) -> Self {
        Self { zeros: self.zeros & other.zeros, ones: self.ones | other.ones, ..self }
    }

    pub fn xor(self, other: Self) -> Self {
        Self::constant(self.width, self.ones ^ other.ones).within((self.zeros | self.ones) & (other.zeros | other.ones))
    }

    /// A bit of the sum is known where both inputs are, and the least and greatest sums agree on it.
    fn add_with_carry(self, other: Self, carry: u64) -> Self {
        let sum = |a: u64, b: u64| a.wrapping_add(b).wrapping_add(carry);
        let (least, most) = (sum(self.ones, other.ones), sum(self.most(), other.most()));
        let inputs = (self.zeros | self.ones) & (other.zeros | other.ones);
        Self::constant(self.width, least).within(inputs & !(least ^ most))
    }

    pub fn add(self, other: Self, flags: Flags) -> Self {
        let least = self.ones.saturating_add(other.ones).min(self.width.mask());
        let ([a, b], [c, d]) = (self.signed_bounds(), other.signed_bounds());
        self.add_with_carry(other, 0).without_wrap(flags, [least, self.width.mask()], [a + c, b + d])
    }

    pub fn subtract(self, other: Self, flags: Flags) -> Self {
        let most = self.most().saturating_sub(other.ones);
        let ([a, b], [c, d]) = (self.signed_bounds(), other.signed_bounds());
        self.add_with_carry(other.flipped(u64::MAX), 1).without_wrap(flags, [0, most], [a - d, b - c])
    }

    /// Adds what follows from a result's bounds, in each sense in which it does not wrap.
    fn without_wrap(self, flags: Flags, unsigned: [u64; 2], signed: [i128; 2]) -> Self {
        let width = self.width;
        let signed = match signed.map(|bound| width.saturate(bound)) {
            _ if !flags.no_signed_wrap => Range::full(width),
            [least, _] if least >= 0 => Range::between(width, least, width.signed_max()),
            [_, most] if most < 0 => Range::between(width, width.signed_min(), most),
            _ => Range::full(width),
        };
        let [least, most] = if flags.no_unsigned_wrap { unsigned } else { [0, width.mask()] };
        let bounded = self.and_also(Range::between(width, least, most).common_bits());
        bounded.and_then(|bits| bits.and_also(signed.common_bits())).unwrap_or(Self::constant(width, 0))
    }

    pub fn multiply(self, other: Self) -> Self {
        let width = self.width;
        let known = |bits: Self| (bits.zeros | bits.ones).trailing_ones();
        let low = (known(self) + other.trailing_zeros()).min(known(other) + self.trailing_zeros());
        let low = Self::constant(width, self.ones.wrapping_mul(other.ones)).within(width.low_bits(low));
        let most = self.most().saturating_mul(other.most()).min(width.mask());
        low.with_zeros(Self::at_most(width, most).zeros)
    }

    pub fn divide(self, divisor: Self, signedness: Signedness, is_exact: bool) -> Self {
        let width = self.width;
        let ([least, most], [low, high]) = (self.signed_bounds(), divisor.signed_bounds());
        let at_least = |floor: i128| Self::at_most(width, width.wrap(!floor)).flipped(u64::MAX);
        let quotient = match (signedness, self.sign(), divisor.sign()) {
            _ if self.most() == 0 || divisor.most() == 0 => return Self::constant(width, 0),
            (Unsigned, ..) | (_, Some(false), Some(false)) => Self::at_most(width, self.most() / divisor.ones.max(1)),
            (_, Some(true), Some(true)) => Self::at_most(width, width.saturate(least / high) as u64),
            (_, Some(true), Some(false)) if is_exact || -most >= high => at_least(least / low.max(1)),
            (_, Some(false), Some(true)) if least > 0 && (is_exact || least >= -low) => at_least(most / high),
            _ => Self::unknown(width),
        };
        let twos = if is_exact { self.trailing_zeros().saturating_sub(divisor.ones.trailing_zeros()) } else { 0 };
        quotient.and_also(Self::unknown(width).with_zeros(width.low_bits(twos))).unwrap_or(quotient)
    }

    pub fn remainder(self, divisor: Self, signedness: Signedness) -> Self {
        let width = self.width;
        let low_mask = if divisor.most() == 0 { 0 } else { width.low_bits(divisor.trailing_zeros()) };
        let low = self.within(low_mask);
        let is_mask = divisor.value().is_some_and(u64::is_power_of_two);
        let negative = if signedness == Signed { self.sign() } else { Some(false) };
        let inverse = |bits: Self| bits.flipped(u64::MAX);
        let magnitude = if signedness == Signed && divisor.sign() == Some(true) { inverse(divisor) } else { divisor };
        let leading = |bits: Self| width.high_bits(bits.leading_zeros().max(magnitude.leading_zeros()));
        match negative {
            _ if is_mask && (negative == Some(false) || low.zeros == low_mask) => low.with_zeros(!low_mask),
            Some(false) => low.with_zeros(leading(self)),
            Some(true) if low.ones != 0 => low.with_ones(if is_mask { !low_mask } else { leading(inverse(self)) }),
            _ => low,
        }
    }

    pub fn absolute(self, never_overflows: bool) -> Self {
        let width = self.width;
        let flags = Flags { no_signed_wrap: never_overflows, ..Flags::default() };
        let negated = Self::constant(width, 0).subtract(self, flags);
        match self.sign() {
            Some(false) => self,
            Some(true) => negated,
            None => {
                let low = self.within(width.low_bits(self.trailing_zeros() + 1));
                low.with_sign((never_overflows || self.ones != 0).then_some(false))
            }
        }
    }

    /// None if the result is poison.
    pub fn shift_left(self, amount: u32, flags: Flags) -> Option<Self> {
        let shifted = self.rearranged(|bits| bits << amount).with_zeros(self.width.low_bits(amount));
        let lost = self.width.high_bits(amount);
        let source =
            if flags.no_unsigned_wrap { self.and_also(Self::constant(self.width, 0).within(lost))? } else { self };
        if !flags.no_signed_wrap {
            return Some(shifted);
        }
        let sign = source.within(self.width.high_bits(amount + 1));
        let negative = (!sign.is_unknown()).then_some(sign.ones != 0);
        (sign.zeros == 0 || sign.ones == 0).then(|| shifted.with_sign(negative))
    }

    pub fn shift_right(self, amount: u32, signedness: Signedness) -> Self {
        match signedness {
            Signed => self.rearranged(|bits| (self.width.signed(bits) >> amount) as u64),
            Unsigned => self.rearranged(|bits| bits >> amount).with_zeros(self.width.high_bits(amount)),
        }
    }

    /// The greater of the two, in the order that flipping the bits of `order` makes unsigned.
    pub fn greater(self, other: Self, order: u64) -> Self {
        let (a, b) = (self.flipped(order), other.flipped(order));
        let at_least = |bits: Self, floor: u64| {
            let forced = self.width.leading_zeros(!(bits.zeros | floor));
            bits.with_ones(floor & self.width.high_bits(forced))
        };
        match (a.ones >= b.most(), b.ones >= a.most()) {
            (true, _) => self,
            (_, true) => other,
            _ => at_least(a, b.ones).or_else(at_least(b, a.ones)).flipped(order),
        }
    }
}
