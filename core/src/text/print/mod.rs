//! Writes MIR as llc does. What no pass has touched is copied from the source.

mod body;
mod declarations;
mod document;
mod fragment;
mod instruction;
mod memory;
mod opaque;
pub mod repairs;
mod standalone;
mod successors;

pub use body::{Row, rows, write_row};
pub use document::{Successors, write_document};
pub use fragment::{can_stand_alone, fragment};
pub use instruction::{OperandText, write_instruction};
pub(super) use memory::{is_spelt_as, preposition};
pub(super) use successors::weight;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// What llc-22 prints.
    Printed,
    /// What llc-22 reads, which is not all that it prints.
    Readable,
    /// The same for input without IR, which must not refer to any.
    Standalone,
}
