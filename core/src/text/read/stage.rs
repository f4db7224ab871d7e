//! Says when a function is from another stage of the compiler than the passes are, or has lost its IR.

use alloc::format;
use core::ops::Range;

use crate::api::Architecture;
use crate::isa::{Bank, Flags};
use crate::mir::{Function, Instruction, Origin, Pointer, RegFlags};
use crate::text::advice::STOP;
use crate::text::{Header, Problem, Remarks};

/// `not_ssa` is where the header says `isSSA: false`.
pub fn note(function: &Function, not_ssa: Option<Range<usize>>, remarks: &mut Remarks) {
    let name = &function.title();
    let stop = if function.target.architecture() == Architecture::R600 { "-stop-before=finalize-isel" } else { STOP };
    if let Some(generic) = function.insts().find(|inst| inst.is(Flags::GENERIC)) {
        let message = format!(
            "The instructions of {name} are not selected yet: {} is generic, and the passes run later. Use `llc {stop}`.",
            generic.opcode
        );
        remarks.warn(at(generic, Problem::new("before-selection", message)));
    } else if let Some(allocated) = first_allocated(function) {
        let message =
            format!("The registers of {name} are allocated, and the passes run before that. Use `llc {stop}`.");
        remarks.warn(at(allocated, Problem::new("after-allocation", message)));
    } else if let Some(span) = not_ssa {
        remarks.warn(after_ssa(name, stop).at(span));
    }
}

pub fn after_ssa(name: &str, stop: &str) -> Problem {
    let message = format!(
        "The MIR of {name} is from later than the passes: it is no longer marked as SSA. They run all the same, which is \
         sound while each register has one definition. For their own input, use `llc {stop}`, or in Triton \
         `LLVM_IR_ENABLE_DUMP=1` in place of `TRITON_DUMP_MIR`."
    );
    Problem::new("after-ssa", message)
}

/// With no virtual register anywhere, an instruction that computes into a physical one.
fn first_allocated(function: &Function) -> Option<Instruction<'_>> {
    let registers = &function.registers;
    if function.insts().any(|inst| inst.regs().any(|operand| registers.is_virtual(operand.reg))) {
        return None;
    }
    function.insts().find(|inst| {
        inst.result().is_some_and(|result| {
            let is_vector = registers.bank(result.reg) == Some(Bank::Vector);
            result.is(RegFlags::RENAMABLE) || (is_vector || inst.is(Flags::LOAD)) && inst.opcode.stem() != "COPY"
        })
    })
}

pub fn note_missing_ir(functions: &[(Function, Header)], is_excerpt: bool, remarks: &mut Remarks) {
    let merged = functions.iter().filter(|(function, _)| function.target.architecture() == Architecture::Amdgcn);
    let insts = merged.flat_map(|(function, _)| function.insts());
    if let Some(pointer) = insts.flat_map(Instruction::memory).find_map(|operand| match operand.pointer {
        Pointer::Ir(text) => Some(text),
        _ => None,
    }) {
        let advice = if is_excerpt { format!(" `llc {STOP}` writes both.") } else { "".into() };
        let message = format!(
            "The IR that this refers to is missing, and with it what the IR knows about aliasing. \
             A real compile may merge more.{advice}"
        );
        remarks.repair(Problem::new("ir-missing", message).at(pointer.span()));
    }
}

fn at(inst: Instruction, problem: Problem) -> Problem {
    match inst.origin() {
        Origin::Source(text) => problem.at(text.span()),
        Origin::Rewritten(_) => problem,
    }
}
