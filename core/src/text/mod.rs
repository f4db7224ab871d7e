//! From pasted text to functions, and back.

mod paste;
pub mod print;
mod problem;
mod read;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;

pub use paste::Paste;
pub use problem::Problem;
pub use read::{TargetRequest, read};

use crate::ir;
use crate::mir::{Function, Text, Texts};

/// A MIR file: perhaps some LLVM IR, then machine functions.
pub struct Document {
    pub source: Arc<str>,
    /// The lines of the embedded IR, still indented.
    pub ir_span: Option<Range<usize>>,
    pub ir: ir::Module,
    pub functions: Vec<(Function, Header)>,
    pub warnings: Vec<Problem>,
}

/// All of a function's YAML. It is printed as it came, but for `registers:` and `body:`.
pub struct Header {
    pub fields: Vec<Field>,
    pub is_optnone: bool,
    /// Metadata that the back end made, one definition each.
    pub machine_metadata: Vec<String>,
    /// The stack objects that the register allocator made, such as `%stack.2`.
    pub spill_slots: Vec<String>,
}

impl Header {
    /// The value of a key such as `isSSA`, if it is given.
    pub fn switch(&self, texts: &Texts, key: &str) -> Option<bool> {
        let field = self.fields.iter().find(|field| texts[Text::at(field.key.clone())] == *key)?;
        Some(texts[Text::at(field.value.clone())].trim_start().starts_with("true"))
    }
}

/// A top-level key of a YAML document, with its value.
#[derive(Clone)]
pub struct Field {
    pub key: Range<usize>,
    /// From after the colon to the end of its last line.
    pub value: Range<usize>,
}
