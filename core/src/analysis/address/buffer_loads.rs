//! Which call in the IR each of Triton's buffer loads came from. Its memory operand names only the resource.
//!
//! The loads of one resource at one place in the source are paired in order, if both sides have as many. They are parts
//! of one `tl.load`, so no finding would change if selection had swapped two.

use alloc::vec::Vec;

use hashbrown::HashMap;

use crate::ir::{self, ValueId};
use crate::isa::{Flags, Unit};
use crate::mir::{Function, Inst, Instruction, Pointer};

pub fn calls(function: &Function, ir: &ir::Function) -> HashMap<Inst, ValueId> {
    let resource = |inst: Instruction| match inst.memory() {
        [operand] if let Pointer::Ir(text) = operand.pointer => ir.pointer(&function.texts[text]),
        _ => None,
    };
    let mut groups = HashMap::<_, (Vec<Inst>, Vec<ValueId>)>::new();
    for inst in function.insts().filter(|inst| inst.opcode.unit() == Unit::Buffer && !inst.is(Flags::STORE)) {
        let place = inst.annotations().debug_location.map(|node| &function.texts[node]);
        groups.entry((resource(inst), place)).or_default().0.push(inst.id);
    }
    for (call, resource, place) in ir.buffer_loads() {
        groups.entry((Some(resource), place)).or_default().1.push(call);
    }
    let matching = groups.into_values().filter(|(insts, calls)| insts.len() == calls.len());
    matching.flat_map(|(insts, calls)| insts.into_iter().zip(calls)).collect()
}
