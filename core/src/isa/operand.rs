//! What an opcode expects of each explicit operand.

use super::tables::operand_names::OPERAND_NAMES;
use super::tables::operands::OPERAND_CLASSES;
use super::{Name, RegClass, Target};

/// The type that a source is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    I16,
    I32,
    I64,
    F16,
    Bf16,
    F32,
    F64,
    /// Two values side by side.
    Packed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accepts {
    Anything,
    Immediate,
    Register,
    /// A register or an inline constant.
    Inline(Number),
    /// A register or any constant.
    Literal(Number),
}

#[derive(Clone, Copy, Debug)]
pub struct OperandInfo {
    pub name: Name,
    pub accepts: Accepts,
    /// DOT_4 repeats its names in lanes 0 to 3. Elsewhere this is 0.
    pub lane: u8,
    /// The index of the result that must get the same register.
    pub tied_to: Option<u8>,
    pub is_early_clobber: bool,
    classes: u8,
}

pub(super) const fn operand(name: Name, accepts: Accepts, classes: u8) -> OperandInfo {
    OperandInfo { name, accepts, lane: 0, tied_to: None, is_early_clobber: false, classes }
}

impl OperandInfo {
    pub(super) const fn tied(self, result: u8) -> Self {
        Self { tied_to: Some(result), ..self }
    }

    pub(super) const fn early_clobber(self) -> Self {
        Self { is_early_clobber: true, ..self }
    }

    pub(super) const fn in_lane(self, lane: u8) -> Self {
        Self { lane, ..self }
    }

    pub fn class(self, target: Target) -> Option<RegClass> {
        OPERAND_CLASSES[usize::from(self.classes)].map(|by_mode| RegClass(by_mode[target.class_mode()]))
    }
}

impl Name {
    pub fn as_str(self) -> &'static str {
        OPERAND_NAMES.get(self as usize)
    }

    /// Whether this is an image's address, or one of the separate registers that it is made of.
    pub fn is_vector_address(self) -> bool {
        (Self::Vaddr as u8..=Self::Vaddr9 as u8).contains(&(self as u8))
    }
}
