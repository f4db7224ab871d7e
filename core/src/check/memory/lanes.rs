//! Which lanes are active.

use alloc::vec::Vec;

use crate::check::Code;
use crate::check::flow::EXEC_REGISTERS;
use crate::check::search::Mark;
use crate::isa::{Name, Opcode, opcodes};
use crate::mir::{Function, Inst, Instruction, Operand, Reg};

opcodes!(Amdgcn: COPY, S_MOV_B32, S_MOV_B64);

pub fn writes_mask(function: &Function, inst: Instruction) -> bool {
    inst.opcode == Opcode::UNKNOWN || inst.regs().any(|operand| operand.is_def() && is_mask(function, operand.reg))
}

/// What to search for to find all that [`writes_mask`].
pub fn mask_writers(code: Code) -> Vec<Mark> {
    let mut marks = Vec::new();
    EXEC_REGISTERS.into_iter().for_each(|exec| code.add_mark(&mut marks, Mark::Defines(exec)));
    code.add_mark(&mut marks, Mark::Opaque);
    marks
}

pub fn is_mask(function: &Function, reg: Reg) -> bool {
    matches!(reg, Reg::EXEC | Reg::EXEC_LO) || reg == Reg::EXEC_HI && !function.target.is_wave32()
}

/// `$exec = S_AND $exec, ...` can only switch lanes off.
pub fn only_narrows(write: Instruction) -> bool {
    let stem = write.opcode.stem();
    let reads_mask = |name| write.reg(name).zip(write.result()).is_some_and(|(source, mask)| source.reg == mask.reg);
    stem.starts_with("S_AND_SAVEEXEC")
        || stem.starts_with("V_CMPX")
        || stem.starts_with("S_AND_B") && (reads_mask(Name::Src0) || reads_mask(Name::Src1))
        || stem.starts_with("S_ANDN2_B") && reads_mask(Name::Src0)
        || moved(write).and_then(Operand::imm) == Some(0)
}

/// Whether the mask after `write` might be the one before it, for all inputs: it repeats a constant, or puts back a copy.
pub fn may_change_nothing(function: &Function, write: Inst) -> bool {
    let earlier = || function.layout().preceding(write).map(|inst| function.inst(inst));
    let mut same_mask = earlier().take_while(|&inst| !writes_mask(function, inst));
    let previous = earlier().find(|&inst| writes_mask(function, inst));
    let write = function.inst(write);
    if write.opcode == Opcode::UNKNOWN {
        return true;
    }
    let is_saved = |inst: Instruction, reg| {
        inst.result().is_some_and(|result| result.reg == reg)
            && moved(inst).and_then(Operand::reg).is_some_and(|source| is_mask(function, source.reg))
    };
    match moved(write) {
        Some(Operand::Imm(bits)) => {
            previous.and_then(moved).and_then(Operand::imm).is_some_and(|old| old as u32 == bits as u32)
        }
        _ => {
            let has_constant = write.inputs().iter().any(|operand| operand.imm().is_some());
            let mut sources =
                write.regs().filter(|operand| !operand.is_def() && !is_mask(function, operand.reg)).peekable();
            has_constant
                || sources.peek().is_none()
                || same_mask.any(|inst| write.regs().any(|source| is_saved(inst, source.reg)))
        }
    }
}

fn moved(inst: Instruction) -> Option<Operand> {
    inst.inputs().first().copied().filter(|_| [COPY, S_MOV_B32, S_MOV_B64].contains(&inst.opcode))
}
