//! Arithmetic on integers of up to 64 bits, held zero-extended in a `u64`.

/// The number of bits in an integer type, from 1 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Width(u32);

impl Width {
    pub fn new(bits: u32) -> Self {
        Self(bits.clamp(1, 64))
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    /// All bits set: the largest unsigned value.
    pub fn mask(self) -> u64 {
        u64::MAX >> (64 - self.0)
    }

    pub fn sign_bit(self) -> u64 {
        1 << (self.0 - 1)
    }

    pub fn signed_min(self) -> i128 {
        -i128::from(self.sign_bit())
    }

    pub fn signed_max(self) -> i128 {
        i128::from(self.sign_bit() - 1)
    }

    pub fn wrap(self, value: impl Into<i128>) -> u64 {
        value.into() as u64 & self.mask()
    }

    /// The low bits of `value`, read as two's complement.
    pub fn signed(self, value: u64) -> i128 {
        let spare = 64 - self.0;
        ((value << spare) as i64 >> spare).into()
    }

    pub fn saturate(self, value: i128) -> i128 {
        value.clamp(self.signed_min(), self.signed_max())
    }

    pub fn leading_zeros(self, value: u64) -> u32 {
        self.wrap(value).leading_zeros() - (64 - self.0)
    }

    pub fn low_bits(self, count: u32) -> u64 {
        self.wrap(!u64::MAX.unbounded_shl(count))
    }

    pub fn high_bits(self, count: u32) -> u64 {
        self.mask() & !self.mask().unbounded_shr(count)
    }
}
