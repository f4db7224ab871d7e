//! Each lane of DOT_4 reads one channel of the register file, so its sources need that channel's class.

use alloc::vec;
use alloc::vec::Vec;

use crate::mir::{Function, NewInstruction, Reg, RegFlags, RegOperand};
use crate::passes::r600::source::Source;
use crate::passes::r600::{Immediate, Rewrite, opcode};
use crate::passes::{Checklist, Recorder};
use crate::sort;

/// Takes each source with whether something was folded into it. Of two lanes that read one
/// register, the first in the text gets it and the other a copy.
pub fn fit(recorder: &mut Recorder, mut sources: Vec<(Source, bool)>) {
    sort::by_key(&mut sources, |(source, _)| source.value);
    for (source, is_folded) in sources {
        if let Some(rewrite) = fit_source(recorder, source, is_folded) {
            recorder.commit(rewrite, Checklist::default());
        }
    }
}

fn fit_source(recorder: &mut Recorder, source: Source, is_folded: bool) -> Option<Rewrite> {
    let Source { user, place, .. } = source;
    let (value, class) = (recorder.operand(source.value).reg()?, source.class(recorder)?);
    let present = recorder.registers[value.reg].class.filter(|_| value.sub.is_none());
    let is_constant = value.reg == Reg::ALU_CONST || Immediate::named_by(value.reg).is_some();
    // A physical register or a part of a register has no class to go by, so the input's are trusted.
    if is_constant || present.map_or(!is_folded, |present| class.contains(present)) {
        return None;
    }
    let narrowed = present.and_then(|present| present.intersect(class));
    if let Some(class) = narrowed.filter(|_| !is_live_in(recorder, value.reg)) {
        recorder.set_class(value.reg, class);
        return Some(Rewrite::NarrowToLane { user, place, reg: value.reg, class });
    }
    let copy = recorder.new_register(class);
    let operands = vec![RegOperand::write(copy).into(), value.without(RegFlags::KILLED).into()];
    let mut new = NewInstruction::new(opcode::COPY, operands);
    new.annotations.debug_location = recorder.inst(user).annotations().debug_location;
    recorder.insert_before(user, &new, &[user]);
    recorder.set_operand(source.value, RegOperand::read(copy));
    Some(Rewrite::CopyIntoLane { user, place, value, copy, class })
}

/// LLVM never narrows the register that receives a work-item's or a group's number.
fn is_live_in(function: &Function, reg: Reg) -> bool {
    let copy = function.definition(reg).filter(|definition| definition.opcode == opcode::COPY);
    copy.and_then(|copy| copy.inputs().first()?.reg()).is_some_and(|input| function.registers.is_physical(input.reg))
}
