//! CLAMP_R600, which old versions of LLVM folded into the instruction before it.

use super::erase_if_unused;
use crate::isa::{Name, Unit};
use crate::mir::{Function, Inst, Instruction, Operand, RegFlags, RegOperand};
use crate::passes::r600::source::Source;
use crate::passes::r600::{Condition, Rewrite};
use crate::passes::{Inquiry, Recorder};

/// The clamping copy stands right above the original, so no read moves.
pub fn fold(recorder: &mut Recorder, pseudo: Inst) {
    let mut inquiry = Inquiry::new();
    let Some((original, result)) = plan(recorder, &mut inquiry, recorder.inst(pseudo)) else {
        return recorder.miss(&inquiry, &[pseudo]);
    };
    let mut clamped = recorder.inst(original).to_new();
    for (index, operand) in clamped.operands.iter_mut().enumerate() {
        *operand = match (clamped.opcode.operands().get(index).map(|info| info.name), *operand) {
            (Some(Name::Dst), _) => result.into(),
            (Some(Name::Clamp), _) => 1.into(),
            (_, Operand::Reg(read)) => read.without(RegFlags::KILLED).into(),
            (_, other) => other,
        };
    }
    recorder.erase(pseudo);
    recorder.insert_before(original, &clamped, &[pseudo, original]);
    let is_original_removed = erase_if_unused(recorder, original) == 0;
    recorder.commit(Rewrite::FoldClamp { pseudo, original, is_original_removed }, inquiry.into_checklist());
}

/// The instruction to copy, and the copy's result.
fn plan(function: &Function, inquiry: &mut Inquiry, pseudo: Instruction) -> Option<(Inst, RegOperand)> {
    let (result, input, layout) = (pseudo.result()?, *pseudo.inputs().first()?, function.layout());
    let definition = |operand: RegOperand| {
        function.definition(operand.reg).filter(|_| operand.sub.is_none() && function.registers.is_virtual(operand.reg))
    };
    let original = input.reg().and_then(definition).filter(|&original| {
        original.opcode.unit() == Unit::R600Alu
            && Source::takes_folds(original)
            && layout.block(original.id) == layout.block(pseudo.id)
            && layout.comes_before(original.id, pseudo.id)
            && definition(result).is_some()
    });
    let original = inquiry.obtain(original, Condition::Clampable { pseudo: pseudo.id, input })?;
    Some((original.id, result))
}
