//! What llc makes of an instruction's operands as it reads them, where the opcode says more than the text.

use crate::api::Architecture;
use crate::isa::{Flags, SubRegister, Unit};
use crate::mir::{Function, NewInstruction, Operand, Reg, RegFlags};

/// Says whether anything changed.
pub fn apply(draft: &mut NewInstruction, function: &Function) -> bool {
    narrow_vcc(draft, function.vcc())
        | mark_early_clobbers(draft)
        | drop_own_ties(draft)
        | name_subregisters(draft, function.target.architecture())
}

/// An implicit `$vcc` has the wave's size.
fn narrow_vcc(draft: &mut NewInstruction, vcc: Reg) -> bool {
    let mut has_changed = false;
    if vcc != Reg::VCC && !draft.opcode.is(Flags::INLINE_ASSEMBLY) {
        for operand in &mut draft.operands {
            if let Operand::Reg(operand) = operand
                && operand.reg == Reg::VCC
                && operand.is(RegFlags::IMPLICIT)
            {
                (operand.reg, has_changed) = (vcc, true);
            }
        }
    }
    has_changed
}

fn mark_early_clobbers(draft: &mut NewInstruction) -> bool {
    let mut has_changed = false;
    for (operand, info) in draft.operands.iter_mut().zip(draft.opcode.operands()).take(draft.opcode.result_count()) {
        if let Operand::Reg(result) = operand
            && info.is_early_clobber
            && !result.is(RegFlags::EARLY_CLOBBER)
        {
            (*result, has_changed) = (result.with(RegFlags::EARLY_CLOBBER), true);
        }
    }
    has_changed
}

/// Ties are written only if they go beyond those of the opcode.
fn drop_own_ties(draft: &mut NewInstruction) -> bool {
    let own = |index: usize| draft.opcode.operands().get(index).and_then(|info| info.tied_to);
    let operands = draft.operands.iter().enumerate();
    let mut written = operands.filter_map(|(index, operand)| Some((index, operand.reg()?.tied_to?))).peekable();
    let are_redundant = written.peek().is_some() && written.all(|(index, result)| own(index) == Some(result));
    if are_redundant {
        for operand in &mut draft.operands {
            if let Operand::Reg(operand) = operand {
                operand.tied_to = None;
            }
        }
    }
    are_redundant
}

/// A sub-register index may be written as its number.
fn name_subregisters(draft: &mut NewInstruction, architecture: Architecture) -> bool {
    if draft.opcode.unit() != Unit::Other {
        return false;
    }
    let (first, stride) = match draft.opcode.stem() {
        "REG_SEQUENCE" => (2, 2),
        "EXTRACT_SUBREG" => (2, 1),
        "INSERT_SUBREG" | "SUBREG_TO_REG" => (3, 1),
        _ => return false,
    };
    let mut has_changed = false;
    for operand in draft.operands.iter_mut().skip(first).step_by(stride) {
        if let Some(index) = operand.imm().and_then(|number| SubRegister::numbered(architecture, number)) {
            (*operand, has_changed) = (Operand::SubRegIndex(index), true);
        }
    }
    has_changed
}
