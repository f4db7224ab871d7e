//! What a memory operand says.

use alloc::format;
use alloc::string::String;

use super::Reading;
use crate::explain::prose::counted;
use crate::isa::spelling::at;
use crate::mir::{Function, MemoryFlags, MemoryOperand, Pointer};

const ADDRESS_SPACES: [&str; 10] = [
    "flat memory",
    "global memory",
    "GDS",
    "LDS",
    "constant memory",
    "private memory",
    "constant memory",
    "a buffer",
    "a buffer",
    "a buffer",
];

pub fn read(function: &Function, operand: &MemoryOperand) -> Reading {
    let is = |flag| operand.flags.contains(flag);
    let verb = match (is(MemoryFlags::LOAD), is(MemoryFlags::STORE)) {
        (true, true) => "updates",
        (true, false) => "reads",
        (false, _) => "writes",
    };
    let size = operand.size.map_or(String::from("an unknown number of bytes"), |size| counted(size, "byte"));
    let space = at(&ADDRESS_SPACES, operand.address_space.into()).unwrap_or(&"memory");
    let address = match (operand.pointer, operand.offset) {
        (Pointer::Unknown, _) => "an address that the IR does not name".into(),
        (Pointer::Ir(name) | Pointer::Pseudo(name), 0) => function.texts[name].into(),
        (Pointer::Ir(name) | Pointer::Pseudo(name), offset) => format!("{}{offset:+}", &function.texts[name]),
    };
    let mut meaning = format!(
        "For alias analysis: it {verb} {size} of {space} (address space {}) at {address}, aligned to {}.",
        operand.address_space,
        operand.align()
    );
    for (holds, words) in [
        (is(MemoryFlags::VOLATILE), " Volatile: it may not be merged or reordered."),
        (is(MemoryFlags::ORDERED), " Atomic with an ordering: it keeps its place among accesses."),
        (is(MemoryFlags::INVARIANT), " Invariant: no store changes what it reads."),
    ] {
        meaning += if holds { words } else { "" };
    }
    (format!("{verb} {size}"), meaning)
}
