//! Register classes.

use core::fmt;

use super::tables::classes::{CLASS_NAMES, CLASSES, SUBCLASSES};

/// The register files that a class draws from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bank {
    Scalar,
    Vector,
    Accumulator,
    VectorOrAccumulator,
    VectorOrScalar,
    R600,
}

impl Bank {
    /// Whether an operand of this bank takes a register of the other.
    pub fn draws_from(self, other: Self) -> bool {
        match self {
            Self::VectorOrAccumulator => matches!(other, Self::Vector | Self::Accumulator | Self::VectorOrAccumulator),
            Self::VectorOrScalar => matches!(other, Self::Vector | Self::Scalar),
            _ => self == other,
        }
    }
}

pub(super) struct ClassInfo {
    bits: u16,
    bank: Bank,
    allocatable: bool,
}

pub(super) const fn class(bits: u16, bank: Bank, allocatable: bool) -> ClassInfo {
    ClassInfo { bits, bank, allocatable }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RegClass(pub(super) u8);

impl RegClass {
    pub const VGPR_32: Self = Self::known("vgpr_32");
    pub const SREG_32: Self = Self::known("sreg_32");

    pub const fn named(name: &str) -> Option<Self> {
        match CLASS_NAMES.position(name) {
            Some(index) => Some(Self(index as u8)),
            None => None,
        }
    }

    /// For constants: a misspelt name fails the build.
    pub const fn known(name: &str) -> Self {
        Self::named(name).expect("no such register class")
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CLASSES.len() as u8).map(Self)
    }

    /// The largest allocatable class of a bank with registers of this size.
    pub fn tuple(bank: Bank, bits: u32, even_aligned: bool) -> Option<Self> {
        let aligned = even_aligned && bits > 32;
        Self::all().find(|class| {
            class.bits() == bits
                && class.bank() == bank
                && class.info().allocatable
                && class.is_even_aligned() == aligned
        })
    }

    fn info(self) -> &'static ClassInfo {
        &CLASSES[usize::from(self.0)]
    }

    pub fn name(self) -> &'static str {
        CLASS_NAMES.get(self.0.into())
    }

    pub fn bits(self) -> u32 {
        self.info().bits.into()
    }

    pub fn bank(self) -> Bank {
        self.info().bank
    }

    pub fn is_even_aligned(self) -> bool {
        self.name().ends_with("_align2")
    }

    /// Itself included, the largest first.
    fn subclasses(self) -> &'static [u8] {
        SUBCLASSES.get(self.0.into())
    }

    pub fn contains(self, other: Self) -> bool {
        self.subclasses().contains(&other.0)
    }

    /// The largest class within it that a virtual register may have.
    pub fn allocatable(self) -> Self {
        self.subclasses().iter().map(|&index| Self(index)).find(|class| class.info().allocatable).unwrap_or(self)
    }

    /// The largest class that lies within both.
    pub fn intersect(self, other: Self) -> Option<Self> {
        self.subclasses().iter().map(|&index| Self(index)).find(|&class| other.contains(class))
    }
}

impl fmt::Debug for RegClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
