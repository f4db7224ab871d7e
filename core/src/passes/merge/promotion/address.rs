//! 64-bit addresses of the form `base + constant`: recognising one, and computing one.

use super::super::writer::Writer;
use crate::isa::{Bank, Features, Name, RegClass, SubRegister, opcodes};
use crate::mir::{Builder, Function, Instruction, Operand, Reg, RegFlags, RegOperand};

opcodes!(Amdgcn: REG_SEQUENCE, S_MOV_B32, V_ADD_CO_U32_e64, V_ADDC_U32_e64);

/// The low and the high half.
pub type Base = [(Reg, Option<SubRegister>); 2];

#[derive(Clone, Copy)]
pub struct Address {
    pub base: Base,
    pub constant: i64,
    /// Whether the address really is that sum, and does not just look like it.
    pub is_sum: bool,
}

impl Address {
    pub fn of(function: &Function, address: RegOperand) -> Option<Self> {
        let definition = |operand: RegOperand, opcode| {
            let reg = Some(operand.reg).filter(|&reg| function.registers.is_virtual(reg))?;
            function.definition(reg).filter(|inst| inst.opcode == opcode)
        };
        let &[Operand::Reg(low), low_part, Operand::Reg(high), high_part] = definition(address, REG_SEQUENCE)?.inputs()
        else {
            return None;
        };
        let (low_add, high_add) = (definition(low, V_ADD_CO_U32_e64)?, definition(high, V_ADDC_U32_e64)?);
        let moved = |operand: Operand| definition(operand.reg()?, S_MOV_B32)?.imm(Name::Src0);
        let (low_base, low_constant) = Self::addends(low_add, |operand| operand.imm().or_else(|| moved(operand)))?;
        let (high_base, high_constant) = Self::addends(high_add, Operand::imm)?;

        let is_dword =
            |part, index| matches!(part, Operand::SubRegIndex(part) if Some(part) == SubRegister::dwords(index, 1));
        let is_plain_result = |add: Instruction, result: RegOperand| {
            add.reg(Name::Vdst).is_some_and(|sum| sum.value() == result.value()) && add.imm(Name::Clamp) == Some(0)
        };
        let carry = low_add.reg(Name::Sdst).map(RegOperand::value);
        let is_sum = address.sub.is_none()
            && (is_dword(low_part, 0) && is_dword(high_part, 1))
            && (is_plain_result(low_add, low) && is_plain_result(high_add, high))
            && carry == high_add.reg(Name::Src2).map(RegOperand::value)
            && [low_base, high_base].iter().all(|half| function.registers.is_virtual(half.reg));
        let constant = high_constant << 32 | low_constant & 0xffff_ffff;
        Some(Self { base: [low_base.value(), high_base.value()], constant, is_sum })
    }

    /// Writes the two adds, and returns the register with their sum.
    pub fn compute(self, writer: &mut Writer) -> Option<Reg> {
        let target = writer.recorder.target;
        let class = RegClass::tuple(Bank::Vector, 64, target.has(Features::VGPR_ALIGN2))?;
        let parts = [SubRegister::dwords(0, 1)?, SubRegister::dwords(1, 1)?];
        let constants = [self.constant as i32, (self.constant >> 32) as i32].map(|half| {
            let is_inline = target.is_inline_constant(half.cast_unsigned());
            if is_inline { Operand::Imm(half.into()) } else { writer.scalar_constant(half.into()).into() }
        });
        let carries = [(); 2].map(|()| writer.recorder.new_register(target.lane_mask_class()));
        let sums = [(); 2].map(|()| writer.recorder.new_register(RegClass::VGPR_32));
        let add = |opcode, half: usize| {
            let (base, sub) = self.base[half];
            let add = Builder::new(opcode).set(Name::Vdst, RegOperand::write(sums[half]));
            add.set(Name::Src0, RegOperand::read(base).part(sub)).set(Name::Src1, constants[half])
        };
        writer.build(add(V_ADD_CO_U32_e64, 0).set(Name::Sdst, RegOperand::write(carries[0])));
        writer.build(
            add(V_ADDC_U32_e64, 1)
                .set(Name::Sdst, RegOperand::write(carries[1]).with(RegFlags::DEAD))
                .set(Name::Src2, RegOperand::read(carries[0]).with(RegFlags::KILLED)),
        );
        Some(writer.sequence(class, [0, 1].map(|half| (RegOperand::read(sums[half]), parts[half]))))
    }

    /// The register and the constant of an add, in whichever order it has them.
    pub fn addends(add: Instruction, constant: impl Fn(Operand) -> Option<i64>) -> Option<(RegOperand, i64)> {
        let (first, second) = (add.get(Name::Src0)?, add.get(Name::Src1)?);
        match constant(first) {
            Some(value) => Some((second.reg()?, value)),
            None => Some((first.reg()?, constant(second)?)),
        }
    }
}
