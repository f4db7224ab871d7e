//! Sub-dword selections: the bytes of a register that an SDWA operand reads or writes.

use core::ops::Range;

/// A byte, a half or the whole of a 32-bit register, and how it is extended when it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    offset: u8,
    size: u8,
    is_signed: bool,
}

impl Selection {
    pub const BYTE_0: Self = Self::unsigned(0, 1);
    pub const BYTE_1: Self = Self::unsigned(1, 1);
    pub const BYTE_2: Self = Self::unsigned(2, 1);
    pub const BYTE_3: Self = Self::unsigned(3, 1);
    pub const WORD_0: Self = Self::unsigned(0, 2);
    pub const WORD_1: Self = Self::unsigned(2, 2);
    pub const DWORD: Self = Self::unsigned(0, 4);

    /// The bit of `srcN_modifiers` that makes a selection signed.
    pub const SEXT: i64 = 16;

    /// By the numbers that MIR gives them.
    const ALL: [Self; 7] =
        [Self::BYTE_0, Self::BYTE_1, Self::BYTE_2, Self::BYTE_3, Self::WORD_0, Self::WORD_1, Self::DWORD];

    const fn unsigned(offset: u8, size: u8) -> Self {
        Self { offset, size, is_signed: false }
    }

    /// What the value of `dst_sel` or `srcN_sel` stands for.
    pub fn decode(number: i64) -> Option<Self> {
        Self::ALL.get(usize::try_from(number).ok()?).copied()
    }

    /// The selection of exactly these bits, if there is one.
    pub fn of_bits(offset: i64, width: i64) -> Option<Self> {
        Self::ALL.into_iter().find(|each| (8 * i64::from(each.offset), 8 * i64::from(each.size)) == (offset, width))
    }

    pub fn encode(self) -> i64 {
        match self.size {
            1 => self.offset.into(),
            2 => (4 + self.offset / 2).into(),
            _ => 6,
        }
    }

    pub fn name(self) -> &'static str {
        ["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD"][self.encode() as usize]
    }

    pub fn signed(self, is_signed: bool) -> Self {
        Self { is_signed, ..self }
    }

    pub fn is_signed(self) -> bool {
        self.is_signed
    }

    /// Byte 0 is the least significant.
    pub fn bytes(self) -> Range<u8> {
        self.offset..self.offset + self.size
    }

    pub fn has_same_bytes(self, other: Self) -> bool {
        self.bytes() == other.bytes()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.offset < other.bytes().end && other.offset < self.bytes().end
    }

    /// This selection of what `outer` has selected, if it lies wholly inside.
    pub fn within(self, outer: Self) -> Option<Self> {
        (self.bytes().end <= outer.size).then_some(Self { offset: outer.offset + self.offset, ..self })
    }
}

/// `dst_unused`: what the bytes outside `dst_sel` get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unused {
    /// Zeros.
    Pad = 0,
    /// The field's sign above it, and zeros below.
    Sext = 1,
    /// The bytes of the operand that is tied to the result.
    Preserve = 2,
}

impl Unused {
    pub fn decode(number: i64) -> Option<Self> {
        [Self::Pad, Self::Sext, Self::Preserve].into_iter().find(|each| each.encode() == number)
    }

    pub fn encode(self) -> i64 {
        self as i64
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Pad => "UNUSED_PAD",
            Self::Sext => "UNUSED_SEXT",
            Self::Preserve => "UNUSED_PRESERVE",
        }
    }
}
