//! From pasted text to functions, and back.
//!
//! # The model
//!
//! There is one parser, and it reads MIR's YAML form. Everything else that people paste is first rewritten into that
//! form, and each rewriting keeps a map back, so that a note can point into the user's own text.
//!
//! 1. `unwrap/` takes off what is around the code: quotation marks, line numbers, one side of a diff.
//! 2. `forms/` finds the functions in what is left, and writes dumps and bare instructions as YAML. The result is
//!    called an excerpt. Clean YAML skips both steps. A text with assembly and no MIR goes to `assembly/` instead.
//! 3. `read/` parses the YAML. It supplies what people leave out and what older versions lacked, each with a note.
//! 4. `print/` writes functions again. A line that no pass touched is copied from the source.
//!
//! `open.rs` runs the first three, and `paste.rs` holds the maps.
//!
//! # An example
//!
//! ```text
//! > 16B  %1:vgpr_32 = DS_READ_B32_gfx9 kiled %0, 8, 0
//! ```
//!
//! `unwrap/` drops the `>`. `forms/` drops the slot index, and puts the line in the first block of a function called
//! `pasted`. `read/` guesses gfx900 from the opcode, and stops at `kiled`. It warns at column 38 of the line above and
//! suggests `killed`. It then reads the line again for its registers alone, and stores it under the unknown opcode, which
//! may do anything. So `%0` still counts as read, and no access moves across the line.
//!
//! # Limits
//!
//! What is not understood is never harmless. An unknown opcode, word or operand makes one instruction opaque, as above.
//! A line that does not parse makes its function broken, and that is printed as it came. Only a line that reads as
//! prose is skipped. The embedded IR is not verified; see `crate::ir`. `limits.rs` has the largest sizes.
//!
//! # In LLVM
//!
//! | Here | There, under `llvm/lib/CodeGen/` |
//! |---|---|
//! | `read/yaml.rs`, `read/keys.rs`, `read/declarations.rs` | `MIRParser/MIRParser.cpp` |
//! | `read/lexer.rs` | `MIRParser/MILexer.cpp` |
//! | the rest of `read/` | `MIRParser/MIParser.cpp` |
//! | `print/` | `MIRPrinter.cpp` |
//! | `forms/dump.rs` | reads what `MachineFunction.cpp` and `MachineInstr.cpp` print |

mod advice;
mod assembly;
mod commands;
mod forms;
mod inline_asm;
pub mod limits;
pub mod newer;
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

pub use forms::LaterDump;
pub use open::{Input, open};
pub use paste::Paste;
pub use problem::{Problem, Remarks};
pub use read::{TargetRequest, alternatives, read};

use crate::ir;
use crate::isa::Opcode;
use crate::mir::{Function, Origin, Text, Texts};
use crate::sort;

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
        let misspelling =
            || self.remarks.first_of(&["unknown-key", "unknown-word", "unknown-operand", "unknown-register"]);
        self.broken.first().map(|broken| &broken.problem).or_else(misspelling).cloned()
    }

    /// The indexes of the functions in the order in which llc prints them, which is that of the IR.
    pub fn printing_order(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.functions.len()).collect();
        sort::by_key(&mut order, |&index| self.ir.position(&self.functions[index].0.name).unwrap_or(usize::MAX));
        order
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
    /// Whether nothing names the processor.
    pub is_guessed: bool,
    /// If the result depends on that guess, a sentence that says how.
    pub caveat: Option<String>,
    /// The keys that LLVM 22 lacks, in order.
    pub unknown_keys: Vec<Range<usize>>,
}

impl Header {
    /// The value of a key such as `isSSA`, if it is given.
    pub fn switch(&self, texts: &Texts, key: &str) -> Option<bool> {
        read::switch(self.value(texts, key)?)
    }

    pub fn value<'a>(&self, texts: &'a Texts, key: &str) -> Option<&'a str> {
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
