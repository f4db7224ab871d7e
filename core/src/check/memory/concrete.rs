//! Runs address arithmetic on chosen inputs, to confirm that two expressions which look different are.

use alloc::vec::Vec;

use cranelift_entity::EntityRef;

use super::values::{Root, V_ADDC_U32_e64, Word, copied, definition, dword_of};
use crate::isa::{ADDS, Flags, Name, Unit, opcodes};
use crate::mir::{Function, Instruction, Operand, Reg, RegOperand, Role};

opcodes!(Amdgcn: IMPLICIT_DEF, PHI);

pub const TRIALS: u32 = 24;
const MOST_STEPS: u32 = 200;

/// One choice of inputs. It is the same on both sides of a step.
pub struct Trial {
    number: u32,
    /// A value for all inputs, in place of those that `number` picks.
    fixed: Option<u32>,
    steps: u32,
    /// Each register, dword and value that has been read.
    pub inputs: Vec<(Reg, u32, u32)>,
}

impl Trial {
    pub fn new(number: u32) -> Self {
        Self { number, fixed: None, steps: 0, inputs: Vec::new() }
    }

    /// Every input has this value.
    pub fn fixed(value: u32) -> Self {
        Self { fixed: Some(value), ..Self::new(0) }
    }

    pub fn word(&mut self, function: &Function, Word { root, plus }: Word) -> Option<u32> {
        match root {
            Root::Register(reg, dword) => {
                Some(self.value(function, RegOperand::read(reg).into(), dword)?.wrapping_add(plus))
            }
            Root::Zero => Some(plus),
            Root::Undefined => None,
        }
    }

    /// What a flat, global or DS access adds its offset to.
    pub fn base(&mut self, function: &Function, access: Instruction) -> Option<u64> {
        let mut wide = |operand| {
            Some(u64::from(self.value(function, operand, 0)?) | u64::from(self.value(function, operand, 1)?) << 32)
        };
        match (access.opcode.unit(), access.get(Name::Saddr)) {
            (Unit::Ds, _) => self.value(function, access.get(Name::Addr)?, 0).map(u64::from),
            (Unit::Flat | Unit::Global, None) => wide(access.get(Name::Vaddr)?),
            (Unit::Flat | Unit::Global, Some(scalar)) => {
                Some(wide(scalar)?.wrapping_add(self.value(function, access.get(Name::Vaddr)?, 0)?.into()))
            }
            _ => None,
        }
    }

    /// `None` if it depends on something that is computed in an unknown way, and so may never take a chosen value.
    pub fn value(&mut self, function: &Function, operand: Operand, dword: u32) -> Option<u32> {
        self.steps = Some(self.steps + 1).filter(|&steps| steps < MOST_STEPS)?;
        let Operand::Reg(value) = operand else { return Some(operand.imm()?.checked_shr(32 * dword)? as u32) };
        let (reg, dword) = (value.reg, dword_of(function, value, dword)??);
        if function.mention_count(reg, Role::Def) == 0 {
            return Some(self.input(reg, dword));
        }
        let inst = definition(function, reg)?;
        if inst.opcode == IMPLICIT_DEF || inst.opcode == PHI || inst.is(Flags::LOAD) && inst.opcode.dwords().is_some() {
            return Some(self.input(reg, dword));
        }
        if let Some((source, dword)) = copied(function, inst, dword) {
            return self.value(function, source, dword);
        }
        if inst.opcode.stem() == "V_AND_B32" && !inst.is(Flags::SDWA | Flags::DPP) {
            return Some(
                self.value(function, inst.get(Name::Src0)?, 0)? & self.value(function, inst.get(Name::Src1)?, 0)?,
            );
        }
        let carry_in = match inst.opcode {
            opcode if opcode == V_ADDC_U32_e64 => self.value(function, inst.get(Name::Src2)?, 0)? & 1,
            opcode => ADDS.contains(&opcode).then_some(0)?,
        };
        let [a, b] = [Name::Src0, Name::Src1].map(|name| self.value(function, inst.get(name)?, 0));
        let (sum, carry) = a?.carrying_add(b?, carry_in == 1);
        let saturates = carry && inst.imm(Name::Clamp).is_some_and(|clamp| clamp != 0);
        Some(if inst.result()?.reg != reg {
            carry.into()
        } else if saturates {
            u32::MAX
        } else {
            sum
        })
    }

    /// Small and plain at first, so that a witness is easy to read; then values that carry; then any.
    fn input(&mut self, reg: Reg, dword: u32) -> u32 {
        if let Some(&(.., value)) = self.inputs.iter().find(|input| (input.0, input.1) == (reg, dword)) {
            return value;
        }
        let mixed = (reg.index() as u32 * 64 + dword + 1).wrapping_mul(0x9e37_79b9).wrapping_mul(2 * self.number + 1);
        let value = self.fixed.unwrap_or(match self.number {
            0 => 0x1000 * (self.inputs.len() as u32 + 1),
            1..12 => [0, 1, 0xffff_f000, 0xffff_fffc][mixed as usize >> 30],
            _ => mixed,
        });
        self.inputs.push((reg, dword, value));
        value
    }
}
