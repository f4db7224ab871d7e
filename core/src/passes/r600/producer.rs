//! The six pseudos that can be folded into a source.

use alloc::vec;

use super::{Constant, opcode};
use crate::mir::{Function, Instruction, NewInstruction, Operand, Reg, RegOperand, Text, float_bits};
use crate::passes::Recorder;

/// What a pseudo computes.
#[derive(Clone, Copy, Debug)]
pub enum Producer {
    Negate(RegOperand),
    Absolute(RegOperand),
    Constant(Constant),
    Immediate(Immediate),
    /// A symbol, perhaps with an offset.
    Address(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Immediate {
    Integer(i64),
    /// Its bits.
    Float(u32),
}

/// The values that have a register name of their own.
const INLINE: [(Immediate, Reg); 5] = [
    (Immediate::Integer(0), Reg::ZERO),
    (Immediate::Integer(1), Reg::ONE_INT),
    (Immediate::Float(0), Reg::ZERO),
    (Immediate::Float(0.5f32.to_bits()), Reg::HALF),
    (Immediate::Float(1f32.to_bits()), Reg::ONE),
];

impl Immediate {
    pub const NEGATIVE_ZERO: Self = Self::Float((-0f32).to_bits());

    pub fn bits(self) -> u32 {
        match self {
            Self::Integer(value) => value as u32,
            Self::Float(bits) => bits,
        }
    }

    /// The type decides, not the bits: the integer with the bits of 1.0 has no name.
    pub(super) fn inline_register(self) -> Option<Reg> {
        let value = match self {
            Self::Integer(_) => Self::Integer(self.bits().into()),
            Self::Float(_) => self,
        };
        INLINE.iter().find(|(inline, _)| *inline == value).map(|&(_, reg)| reg)
    }

    pub(super) fn named_by(reg: Reg) -> Option<Self> {
        INLINE.iter().find(|(_, name)| *name == reg).map(|&(value, _)| value)
    }
}

impl Producer {
    pub(super) fn is_opcode_of(inst: Instruction) -> bool {
        use opcode::{CONST_COPY, FABS_R600, FNEG_R600, MOV_IMM_F32, MOV_IMM_GLOBAL_ADDR, MOV_IMM_I32};
        [FNEG_R600, FABS_R600, CONST_COPY, MOV_IMM_I32, MOV_IMM_F32, MOV_IMM_GLOBAL_ADDR].contains(&inst.opcode)
    }

    /// `None` also for a pseudo whose operand is of the wrong kind.
    pub fn of(function: &Function, inst: Instruction) -> Option<Self> {
        Some(match (inst.opcode, *inst.inputs().first()?) {
            (opcode::FNEG_R600, Operand::Reg(input)) => Self::Negate(input),
            (opcode::FABS_R600, Operand::Reg(input)) => Self::Absolute(input),
            (opcode::CONST_COPY, Operand::Imm(sel)) => Self::Constant(Constant(sel)),
            (opcode::MOV_IMM_I32, Operand::Imm(value)) => Self::Immediate(Immediate::Integer(value)),
            (opcode::MOV_IMM_F32, Operand::Float(text)) => {
                Self::Immediate(Immediate::Float(float_bits(&function.texts[text])?))
            }
            (opcode::MOV_IMM_GLOBAL_ADDR, Operand::Other(symbol)) => Self::Address(symbol),
            _ => return None,
        })
    }

    /// The register that it reads, if it reads one.
    pub fn input(self) -> Option<RegOperand> {
        match self {
            Self::Negate(input) | Self::Absolute(input) => Some(input),
            _ => None,
        }
    }

    pub(super) fn instruction(self, recorder: &mut Recorder, result: Reg) -> NewInstruction {
        let (opcode, operand) = match self {
            Self::Negate(input) => (opcode::FNEG_R600, input.into()),
            Self::Absolute(input) => (opcode::FABS_R600, input.into()),
            Self::Constant(Constant(sel)) => (opcode::CONST_COPY, sel.into()),
            Self::Immediate(Immediate::Integer(value)) => (opcode::MOV_IMM_I32, value.into()),
            Self::Immediate(Immediate::Float(bits)) => {
                (opcode::MOV_IMM_F32, Operand::Float(recorder.add_text(&float_text(bits))))
            }
            Self::Address(symbol) => (opcode::MOV_IMM_GLOBAL_ADDR, Operand::Other(symbol)),
        };
        NewInstruction::new(opcode, vec![RegOperand::write(result).into(), operand])
    }
}

fn float_text(bits: u32) -> alloc::string::String {
    match f32::from_bits(bits) {
        0.5 => "float 5.000000e-01".into(),
        1.0 => "float 1.000000e+00".into(),
        other => alloc::format!("float 0x{:X}", f64::from(other).to_bits()),
    }
}
