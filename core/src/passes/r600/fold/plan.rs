//! Whether the pseudo behind a source can be folded into it, and how the source reads afterwards.

use super::overwrites::Overwrites;
use crate::mir::{Function, Inst, Instruction, Operand, Reg, RegFlags, RegOperand};
use crate::passes::Inquiry;
use crate::passes::r600::source::Source;
use crate::passes::r600::{
    Condition, Constant, Field, Immediate, LiteralSlot, Place, Ports, Producer, Reading, faults, opcode,
};

pub struct Plan {
    pub pseudo: Inst,
    pub producer: Producer,
    pub reading: Reading,
    /// What goes into the literal slot.
    pub literal: Option<Operand>,
}

/// The pseudo that a source's value comes from.
#[derive(Clone, Copy)]
pub struct Origin {
    pub pseudo: Inst,
    producer: Producer,
    /// A COPY that stands between them.
    copy: Option<Inst>,
}

#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub function: &'a Function,
    pub overwrites: &'a Overwrites,
    pub source: Source,
}

impl<'a> Planner<'a> {
    pub fn origin(self) -> Option<Origin> {
        let definition = self.definition(self.function.operand(self.source.value))?;
        let (pseudo, copy) = match definition.opcode {
            opcode::COPY if self.source.place != Place::Plain => {
                (self.definition(*definition.inputs().first()?)?, Some(definition.id))
            }
            _ => (definition, None),
        };
        Some(Origin { pseudo: pseudo.id, producer: Producer::of(self.function, pseudo)?, copy })
    }

    /// The one instruction that defines all of a virtual register.
    fn definition(self, operand: Operand) -> Option<Instruction<'a>> {
        let reg = operand.reg().filter(|read| read.sub.is_none() && self.function.registers.is_virtual(read.reg))?.reg;
        self.function.definition(reg).filter(|inst| inst.result().is_some_and(|result| result.value() == (reg, None)))
    }

    pub fn plan(self, inquiry: &mut Inquiry) -> Option<Plan> {
        let Source { user, place, .. } = self.source;
        let mut reading = self.source.reading(self.function);
        let origin = inquiry.obtain(self.origin(), Condition::Produced { user, place, value: reading.value })?;
        self.reaches_user(inquiry, origin)?;

        let mut literal = None;
        let value = match origin.producer {
            Producer::Negate(input) => {
                reading.neg = Some(self.negated(inquiry, origin, reading)?);
                input
            }
            Producer::Absolute(input) => {
                inquiry.require(reading.abs.is_some(), self.has_field(origin, Field::Abs))?;
                reading.abs = Some(true);
                input
            }
            Producer::Constant(constant) => {
                inquiry.obtain(reading.sel, self.has_field(origin, Field::Sel))?;
                self.claim_port(inquiry, constant)?;
                reading.sel = Some(constant.0);
                RegOperand::read(Reg::ALU_CONST)
            }
            Producer::Immediate(immediate) => match inline_register(inquiry, immediate, reading) {
                Some(reg) => RegOperand::read(reg),
                None => {
                    literal = Some(Operand::Imm(immediate.bits().cast_signed().into()));
                    self.claim_literal_slot(inquiry, origin)?
                }
            },
            Producer::Address(symbol) => {
                literal = Some(Operand::Other(symbol));
                self.claim_literal_slot(inquiry, origin)?
            }
        };
        reading.value = value.without(RegFlags::KILLED).into();
        Some(Plan { pseudo: origin.pseudo, producer: origin.producer, reading, literal })
    }

    fn reaches_user(self, inquiry: &mut Inquiry, Origin { pseudo, producer, copy }: Origin) -> Option<()> {
        let (user, layout) = (self.source.user, self.function.layout());
        inquiry.require(self.source.place != Place::Plain, Condition::TakesFolds { user, pseudo })?;
        let is_above = layout.block(pseudo) == layout.block(user) && layout.comes_before(pseudo, user);
        inquiry.require(is_above, Condition::SameBlock { user, pseudo })?;
        inquiry.require(copy.is_none(), Condition::Direct { user, pseudo, copy })?;
        let Some(input) = producer.input().filter(|_| is_above) else { return Some(()) };
        // The registers that hold still, such as `$t1_x`, are never blamed, since a read of one is proved.
        inquiry.suspect(self.function.registers.is_physical(input.reg), faults::FLEETING_SOURCE_MOVED);
        let writer = self.overwrites.between(self.function, input.reg, pseudo, user);
        inquiry.require(writer.is_none(), Condition::InputUnchanged { user, pseudo, input, writer })
    }

    /// The neg bit after one more negation. LLVM always sets it.
    fn negated(self, inquiry: &mut Inquiry, origin: Origin, reading: Reading) -> Option<bool> {
        inquiry.require(reading.neg.is_some(), self.has_field(origin, Field::Neg))?;
        let is_negated = reading.neg == Some(true);
        Some(match reading.abs {
            Some(true) => is_negated || inquiry.reproduces(true, faults::NEGATION_INSIDE_ABS),
            _ => !is_negated || inquiry.reproduces(true, faults::DOUBLE_NEGATION),
        })
    }

    fn claim_port(self, inquiry: &mut Inquiry, constant: Constant) -> Option<()> {
        let Source { user, place, .. } = self.source;
        let mut reads = self.source.constants_of_user(self.function);
        let ports = Ports::serving(&reads);
        reads.push(constant);
        inquiry
            .require(Ports::seem_to_suffice_for(&reads), Condition::PortAvailable { user, place, constant, ports })?;
        inquiry.suspect(!Ports::suffice_for(&reads), faults::PAIR_ZERO_UNCOUNTED);
        Some(())
    }

    /// Returns the register that reads the slot.
    fn claim_literal_slot(self, inquiry: &mut Inquiry, origin: Origin) -> Option<RegOperand> {
        let Source { user, place, .. } = self.source;
        let (is_absent, occupant) = match self.source.literal_slot(self.function) {
            LiteralSlot::Absent => (true, None),
            LiteralSlot::Free => (false, None),
            LiteralSlot::Holds(occupant) => (false, Some(occupant)),
        };
        let producer = origin.producer;
        inquiry.avoid(is_absent && matches!(producer, Producer::Address(_)), faults::ADDRESS_WITHOUT_LITERAL_SLOT)?;
        inquiry.obtain((!is_absent).then_some(()), self.has_field(origin, Field::Literal))?;
        inquiry.require(occupant.is_none(), Condition::LiteralSlotFree { user, place, producer, occupant })?;
        Some(RegOperand::read(Reg::ALU_LITERAL_X))
    }

    fn has_field(self, Origin { producer, .. }: Origin, field: Field) -> Condition {
        Condition::HasField { user: self.source.user, place: self.source.place, producer, field }
    }
}

/// LLVM takes -0.0 for zero, which is harmless only under abs.
fn inline_register(inquiry: &mut Inquiry, immediate: Immediate, reading: Reading) -> Option<Reg> {
    if immediate != Immediate::NEGATIVE_ZERO {
        return immediate.inline_register();
    }
    (reading.abs == Some(true) || inquiry.reproduces(true, faults::NEGATIVE_ZERO_LOST)).then_some(Reg::ZERO)
}
