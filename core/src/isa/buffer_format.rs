//! The formats of typed buffer accesses.

use super::Target;

/// A format whose components are all of one size. The packed ones, such as 10_11_11, are not described.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BufferFormat {
    /// The value of the `format` operand.
    pub number: u8,
    pub component_bits: u8,
    pub components: u8,
    /// UNORM, SNORM, USCALED, SSCALED, UINT, SINT or FLOAT, by the hardware's number for it.
    pub number_kind: u8,
}

pub(super) const fn format(number: u8, component_bits: u8, components: u8, number_kind: u8) -> BufferFormat {
    BufferFormat { number, component_bits, components, number_kind }
}

impl BufferFormat {
    pub fn decode(number: i64, target: Target) -> Option<Self> {
        target.buffer_formats().iter().copied().find(|format| i64::from(format.number) == number)
    }

    pub fn with_components(self, components: u8, target: Target) -> Option<Self> {
        let wanted = |format: &Self| format.components == components && format.has_components_like(self);
        target.buffer_formats().iter().copied().find(wanted)
    }

    pub fn has_components_like(self, other: Self) -> bool {
        (self.component_bits, self.number_kind) == (other.component_bits, other.number_kind)
    }
}
