//! Register classes.

use core::fmt;

use super::opcode::compare_joined;
use super::tables::classes::CLASSES;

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

pub(super) struct ClassInfo {
    name: &'static str,
    bits: u16,
    bank: Bank,
    allocatable: bool,
    /// Itself included, the largest first.
    subclasses: &'static [u8],
}

pub(super) const fn class(
    name: &'static str,
    bits: u16,
    bank: Bank,
    allocatable: bool,
    subclasses: &'static [u8],
) -> ClassInfo {
    ClassInfo { name, bits, bank, allocatable, subclasses }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RegClass(pub(super) u8);

impl RegClass {
    pub const VGPR_32: Self = Self::known("vgpr_32");
    pub const SREG_32: Self = Self::known("sreg_32");

    pub const fn named(name: &str) -> Option<Self> {
        let mut index = 0;
        while index < CLASSES.len() {
            let candidate = CLASSES[index].name.as_bytes();
            if candidate.len() == name.len() && compare_joined(candidate, b"", name.as_bytes()).is_eq() {
                return Some(Self(index as u8));
            }
            index += 1;
        }
        None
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
        self.info().name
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

    pub fn contains(self, other: Self) -> bool {
        self.info().subclasses.contains(&other.0)
    }

    /// The largest class that lies within both.
    pub fn intersect(self, other: Self) -> Option<Self> {
        self.info().subclasses.iter().map(|&index| Self(index)).find(|&class| other.contains(class))
    }
}

impl fmt::Debug for RegClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
