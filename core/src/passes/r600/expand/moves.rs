//! The pseudos that become a MOV.

use super::Expander;
use crate::isa::Name;
use crate::mir::{Builder, Inst, Operand, Reg, RegFlags, RegOperand};
use crate::passes::r600::source::{NO_SEL, Source};
use crate::passes::r600::{Expansion, Immediate, Producer, faults, opcode};

impl Expander<'_, '_> {
    pub(super) fn producer(&mut self) -> Option<Expansion> {
        let producer = Producer::of(self.recorder, self.recorder.inst(self.pseudo));
        self.inquiry.avoid(producer.is_none(), faults::IMMEDIATE_OF_WRONG_KIND)?;
        let literal = |value: Operand| (RegOperand::read(Reg::ALU_LITERAL_X), Name::Literal, value);
        let (source, field, value) = match producer? {
            Producer::Negate(input) => (input, Name::Src0Neg, 1.into()),
            Producer::Absolute(input) => (input, Name::Src0Abs, 1.into()),
            Producer::Constant(constant) => (RegOperand::read(Reg::ALU_CONST), Name::Src0Sel, constant.0.into()),
            Producer::Immediate(Immediate::Integer(value)) => literal(value.into()),
            Producer::Immediate(Immediate::Float(bits)) => literal(i64::from(bits).into()),
            Producer::Address(symbol) => literal(Operand::Other(symbol)),
        };
        let mov = self.replace_with_move(source, field, value)?;
        let source = Source::foldable(self.recorder.inst(mov)).pop()?;
        Some(Expansion::Move(source.snapshot(self.recorder)))
    }

    pub(super) fn clamp(&mut self) -> Option<Expansion> {
        let input = self.recorder.inst(self.pseudo).inputs().first()?.reg()?;
        self.replace_with_move(input, Name::Clamp, 1.into())?;
        Some(Expansion::ClampingMove(input))
    }

    /// A MOV with the defaults in all fields but one. LLVM gives it the bare registers.
    fn replace_with_move(&mut self, source: RegOperand, field: Name, value: Operand) -> Option<Inst> {
        let result = self.recorder.inst(self.pseudo).result()?;
        self.inquiry.avoid(source.sub.or(result.sub).is_some(), faults::SUB_REGISTER_DROPPED)?;
        let is_undefined = source.is(RegFlags::UNDEF) && self.recorder.definition(source.reg).is_none();
        self.inquiry.avoid(is_undefined, faults::UNDEFINED_MOVE_SOURCE)?;
        let mov = Builder::new(opcode::MOV)
            .set(Name::Dst, RegOperand::write(result.reg))
            .set(Name::Write, 1)
            .set(Name::Src0, RegOperand::read(source.reg))
            .set(Name::Src0Sel, NO_SEL)
            .set(Name::Last, 1)
            .set(Name::PredSel, RegOperand::read(Reg::PRED_SEL_OFF))
            .set(field, value);
        let mov = self.recorder.build(mov);
        let mov = self.insert(mov);
        self.recorder.erase(self.pseudo);
        Some(mov)
    }
}
