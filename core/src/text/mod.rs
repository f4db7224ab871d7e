//! From pasted text to functions, and back.

mod commands;
mod forms;
pub mod limits;
mod open;
mod paste;
pub mod print;
mod problem;
mod read;
mod unwrap;
mod wrong;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;

pub use forms::Sequel;
pub use open::{Input, open};
pub use paste::Paste;
pub use problem::{Problem, Remarks};
pub use read::{TargetRequest, read};

use crate::ir;
use crate::isa::Opcode;
use crate::mir::{Function, Origin, Text, Texts};

/// A MIR file: perhaps some LLVM IR, then machine functions.
pub struct Document {
    pub source: Arc<String>,
    /// The lines of the embedded IR, still indented.
    pub ir_span: Option<Range<usize>>,
    pub ir: ir::Module,
    pub functions: Vec<(Function, Header)>,
    /// Whether a front end made the source.
    pub is_excerpt: bool,
    pub broken: Vec<Broken>,
    pub remarks: Remarks,
}

impl Document {
    fn has_known_instruction(&self) -> bool {
        let mut insts = self.functions.iter().flat_map(|(function, _)| function.insts());
        insts.any(|inst| inst.opcode != Opcode::UNKNOWN && matches!(inst.origin(), Origin::Source(_)))
    }

    fn refusal(&self) -> Option<Problem> {
        self.broken.first().map(|broken| broken.problem.clone())
    }
}

/// A function that could not be read. It is printed as it came.
pub struct Broken {
    pub fields: Vec<Field>,
    /// How many sound functions come before it.
    pub position: usize,
    pub problem: Problem,
}

/// All of a function's YAML. It is printed as it came, but for `registers:` and `body:`.
pub struct Header {
    pub fields: Vec<Field>,
    pub is_optnone: bool,
    /// Metadata that the back end made, one definition each.
    pub machine_metadata: Vec<String>,
    /// The stack objects that the register allocator made, such as `%stack.2`.
    pub spill_slots: Vec<String>,
    /// Why the function has its processor, as a sentence.
    pub evidence: String,
}

impl Header {
    /// The value of a key such as `isSSA`, if it is given.
    pub fn switch(&self, texts: &Texts, key: &str) -> Option<bool> {
        Some(self.value(texts, key)?.trim_start().starts_with("true"))
    }

    fn value<'a>(&self, texts: &'a Texts, key: &str) -> Option<&'a str> {
        let field = self.fields.iter().find(|field| texts[Text::at(field.key.clone())] == *key)?;
        Some(&texts[Text::at(field.value.clone())])
    }
}

/// A top-level key of a YAML document, with its value.
#[derive(Clone)]
pub struct Field {
    pub key: Range<usize>,
    /// From after the colon to the end of its last line.
    pub value: Range<usize>,
}
