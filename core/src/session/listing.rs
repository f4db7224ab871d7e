//! A function's result as one text in the style of assembly.

use alloc::format;
use alloc::string::String;

use super::FunctionView;
use crate::explain::assembly;
use crate::isa::{Flags, Opcode};
use crate::mir::Encoding;

pub fn assembly(view: &mut FunctionView) -> String {
    view.trace.seek(view.function, usize::MAX);
    let function = &*view.function;
    let mut text = format!("{}:\n", function.name);
    for (block, data) in &function.blocks {
        let label = assembly::label(function, block, &function.texts[data.label]);
        if block.as_u32() > 0 && label.strip_suffix(':') != Some(&function.name) {
            text += &(label + "\n");
        }
        for inst in function.layout().insts(block).map(|inst| function.inst(inst)) {
            if inst.is(Flags::DEBUG) || function.is_made_by_lifter(inst) {
                continue;
            }
            // The halves of a dual instruction share a line.
            if function.written_encoding(inst) == Some(Encoding::DualSecond) && text.ends_with("::\n") {
                text.pop();
            }
            text += &assembly::write(function, inst, "  ").text;
            text += if inst.opcode == Opcode::UNKNOWN { " ; not understood\n" } else { "\n" };
        }
    }
    text
}
