//! What ends a region.

use crate::isa::Flags;
use crate::mir::{Instruction, MemoryFlags};

/// Why no access may cross an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    SideEffects,
    Call,
    NoMemoryOperand,
    Volatile,
    Atomic,
}

impl Barrier {
    pub fn of(inst: Instruction) -> Option<Self> {
        if !inst.is(Flags::SIDE_EFFECTS) && !inst.has_ordered_memory() {
            return None;
        }
        Some(match inst.memory() {
            _ if inst.is(Flags::CALL) => Self::Call,
            _ if inst.is(Flags::SIDE_EFFECTS) => Self::SideEffects,
            [] => Self::NoMemoryOperand,
            operands if operands.iter().any(|operand| operand.flags.contains(MemoryFlags::VOLATILE)) => Self::Volatile,
            _ => Self::Atomic,
        })
    }
}
