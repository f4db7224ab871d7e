//! What LLVM 22 knows about opcodes, operands, register classes and processors.
//!
//! The facts are in `tables`, which is generated. This module is their only reader, and knows
//! nothing of functions or text.

mod address;
mod buffer_format;
mod class;
pub mod constant_buffer;
mod descriptor;
mod mnemonic;
mod opcode;
mod operand;
mod packed;
mod physical;
mod selection;
pub mod spelling;
mod subregister;
mod target;

#[rustfmt::skip]
mod tables {
    pub mod classes;
    pub mod forms;
    pub mod mnemonics;
    pub mod opcodes;
    pub mod operand_names;
    pub mod operands;
    pub mod processors;
}

pub use address::{ADDS, SCALE_OFFSET};
pub use buffer_format::BufferFormat;
pub use class::{Bank, RegClass};
pub use descriptor::{Addressing, Flags, Twin, Unit};
pub use opcode::Opcode;
pub(crate) use opcode::opcodes;
pub use operand::{Accepts, Number, OperandInfo};
pub use physical::physical_registers_overlap;
pub use selection::{Selection, Unused};
pub use subregister::SubRegister;
pub use tables::opcodes::{PRED_SETNE_INT_NUMBER, PRED_SETNE_NUMBER};
pub use tables::operand_names::Name;
pub use tables::processors::Features;
pub use target::{Generation, Processor, Target};

#[cfg(test)]
mod tests;
