//! What the reader asks about the IR values that memory operands name.

use core::cell::OnceCell;

use crate::ir;
use crate::mir::{Function, Pointer, Text};

const CONSTANT_WORDS: &str = "ptr addrspace poison undef null getelementptr inbounds nuw nusw nsw inrange inttoptr ptrtoint \
    ptrtoaddr addrspacecast bitcast trunc add sub xor to x half bfloat float double zeroinitializer";

const FLAT: u32 = 0;
const CONSTANT: u32 = 4;
const PRIVATE: u32 = 5;

pub struct IrValues<'a> {
    pub module: &'a ir::Module,
    /// Read on the first question.
    function: OnceCell<ir::Function<'a>>,
}

impl<'a> IrValues<'a> {
    pub fn new(module: &'a ir::Module) -> Self {
        Self { module, function: OnceCell::new() }
    }

    fn values(&self, function: &Function) -> &ir::Function<'a> {
        self.function.get_or_init(|| ir::Function::new(self.module, &function.name))
    }

    /// Whether the IR has the value that a memory operand names.
    pub fn has(&self, pointer: Text, function: &Function) -> bool {
        match function.texts[pointer].split_at_checked(1) {
            Some(("%", _)) => self.values(function).pointer(&function.texts[pointer]).is_some(),
            Some(("@", name)) => name.starts_with('"') || self.module.has_symbol(name),
            Some(("`", constant)) => constant.contains(['"', '%']) || self.has_words_of(constant),
            _ => true,
        }
    }

    /// A constant expression is not parsed here. Its words must be known, and its symbols declared.
    fn has_words_of(&self, constant: &str) -> bool {
        let mut words =
            constant.split([' ', ',', '(', ')', '[', ']', '<', '>', '{', '}', '`']).filter(|word| !word.is_empty());
        words.all(|word| match word.strip_prefix('@') {
            Some(name) => self.module.has_symbol(name),
            None => {
                word.trim_start_matches('i').parse::<i128>().is_ok()
                    || CONSTANT_WORDS.split(' ').any(|known| known == word)
            }
        })
    }

    /// For a memory operand that names none. As in llc, it is that of the pointer.
    pub fn address_space(&self, pointer: Pointer, function: &Function) -> u32 {
        match pointer {
            Pointer::Unknown => FLAT,
            Pointer::Pseudo(text) => match function.texts[text].split([' ', '.']).next() {
                Some("stack" | "%stack" | "%fixed-stack") => PRIVATE,
                Some("constant-pool" | "got" | "jump-table" | "call-entry") => CONSTANT,
                _ => FLAT,
            },
            Pointer::Ir(text) => {
                let values = self.values(function);
                let value = values.pointer(&function.texts[text]);
                value.and_then(|value| values.value(value).shape.address_space()).unwrap_or(FLAT)
            }
        }
    }
}
