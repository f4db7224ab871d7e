//! The address space of a memory operand that names none. As in llc, it is that of the pointer.

use core::cell::OnceCell;

use crate::ir;
use crate::mir::{Function, Pointer};

const FLAT: u32 = 0;
const CONSTANT: u32 = 4;
const PRIVATE: u32 = 5;

pub struct AddressSpaces<'a> {
    module: &'a ir::Module,
    /// Read on the first question, since llc writes every space but the flat one.
    function: OnceCell<ir::Function<'a>>,
}

impl<'a> AddressSpaces<'a> {
    pub fn new(module: &'a ir::Module) -> Self {
        Self { module, function: OnceCell::new() }
    }

    pub fn of(&self, pointer: Pointer, function: &Function) -> u32 {
        match pointer {
            Pointer::Unknown => FLAT,
            Pointer::Pseudo(text) => match function.texts[text].split([' ', '.']).next() {
                Some("stack" | "%stack" | "%fixed-stack") => PRIVATE,
                Some("constant-pool" | "got" | "jump-table" | "call-entry") => CONSTANT,
                _ => FLAT,
            },
            Pointer::Ir(text) => {
                let values = self.function.get_or_init(|| ir::Function::new(self.module, &function.name));
                let value = values.pointer(&function.texts[text]);
                value.and_then(|value| values.value(value).shape.address_space()).unwrap_or(FLAT)
            }
        }
    }
}
