//! `r600-unfold`: gives each folded source its pseudos back. llc folds before it prints any MIR, so
//! this is how its output becomes something to step through.

use alloc::vec::Vec;

use super::source::{NO_SEL, Source};
use super::{Immediate, LiteralSlot, Producer, Reading, Rewrite, Snapshot, Unfold};
use crate::isa::RegClass;
use crate::mir::{Inst, Operand, Reg, RegFlags, RegOperand};
use crate::passes::{Checklist, Recorder};

const ANY_REGISTER: RegClass = RegClass::known("r600_reg32");

pub fn run(recorder: &mut Recorder) {
    let sources: Vec<_> = recorder.insts().flat_map(Source::foldable).collect();
    for source in sources {
        if let Some(unfolded) = unfold(recorder, source) {
            recorder.commit(Rewrite::Unfold(unfolded.into()), Checklist::default());
        }
    }
}

fn unfold(recorder: &mut Recorder, source: Source) -> Option<Unfold> {
    let before = source.snapshot(recorder);
    let Reading { value, abs, neg, sel } = before.reading;
    let mut chain = Chain { source, value: value.reg()?.without(RegFlags::KILLED), pseudos: Vec::new() };
    let constant = constant_producer(before);
    if let Some(producer) = constant {
        chain.extend(recorder, producer);
    }
    if abs == Some(true) {
        chain.extend(recorder, Producer::Absolute(chain.value));
    }
    if neg == Some(true) {
        chain.extend(recorder, Producer::Negate(chain.value));
    }
    if chain.pseudos.is_empty() {
        return None;
    }
    let sel = if before.reading.is(Reg::ALU_CONST) { sel.and(Some(NO_SEL)) } else { sel };
    source.write(recorder, Reading { value: chain.value.into(), abs: Some(false), neg: Some(false), sel });
    if constant.is_some() && before.reading.is(Reg::ALU_LITERAL_X) && !source.is_literal_read(recorder) {
        source.set_literal(recorder, Operand::Imm(0));
    }
    let after = source.snapshot(recorder);
    Some(Unfold { user: source.user, place: source.place, before, after, pseudos: chain.pseudos })
}

/// The pseudo that folds into a source which reads this, if that is a constant of any kind.
fn constant_producer(Snapshot { reading, resources }: Snapshot) -> Option<Producer> {
    match (reading.value.reg()?.reg, resources.literal) {
        (Reg::ALU_CONST, _) => reading.constant().map(Producer::Constant),
        (Reg::ALU_LITERAL_X, LiteralSlot::Holds(Operand::Other(symbol))) => Some(Producer::Address(symbol)),
        // The integer 1 would fold to `$one_int`; only a float with these bits becomes a literal.
        (Reg::ALU_LITERAL_X, LiteralSlot::Holds(Operand::Imm(1))) => Some(Producer::Immediate(Immediate::Float(1))),
        (Reg::ALU_LITERAL_X, LiteralSlot::Holds(Operand::Imm(value))) => {
            Some(Producer::Immediate(Immediate::Integer(value)))
        }
        (reg, _) => Immediate::named_by(reg).map(Producer::Immediate),
    }
}

/// The pseudos made so far for one source, and the value that they end in.
struct Chain {
    source: Source,
    value: RegOperand,
    pseudos: Vec<Inst>,
}

impl Chain {
    fn extend(&mut self, recorder: &mut Recorder, producer: Producer) {
        let user = self.source.user;
        let class = self.source.class(recorder).filter(|&class| ANY_REGISTER.contains(class));
        let result = recorder.new_register(class.unwrap_or(ANY_REGISTER));
        let mut pseudo = producer.instruction(recorder, result);
        pseudo.annotations.debug_location = recorder.inst(user).annotations().debug_location;
        self.pseudos.push(recorder.insert_before(user, &pseudo, &[user]));
        self.value = RegOperand::read(result);
    }
}
