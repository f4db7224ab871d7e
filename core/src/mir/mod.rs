//! A machine function in memory: blocks, instructions, operands, memory operands and use lists.
//!
//! Nothing here is ever freed. An instruction that leaves its block keeps its identity and its
//! contents, so that a step can be undone and can still be talked about.

mod builder;
mod float;
mod function;
mod instruction;
mod layout;
pub mod lifted;
mod memory;
mod mentions;
mod operand;
mod register;
mod text;

pub use builder::Builder;
pub use float::float_bits;
pub use function::{BlockData, Function, UNNAMED};
pub use instruction::{Annotations, Bundling, Instruction, NewInstruction, Origin};
pub use layout::Position;
pub use lifted::Encoding;
pub use memory::{MemoryFlags, MemoryOperand, Metadata, Pointer};
pub use mentions::Role;
pub use operand::{Operand, RegFlags, RegOperand};
pub use register::{Reg, RegName, Registers};
pub use text::{Text, Texts};

use crate::api::InstructionId;

use cranelift_entity::entity_impl;

/// A basic block. Their order is that of the text, and never changes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block(u32);
entity_impl!(Block, "block");

/// An instruction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Inst(u32);
entity_impl!(Inst, "inst");

/// One operand of one instruction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(u32);
entity_impl!(Slot, "slot");

impl From<Inst> for InstructionId {
    fn from(inst: Inst) -> Self {
        Self(inst.as_u32() as usize)
    }
}
