//! Registers as sums. A 64-bit value is known by its low dword, since the high one only takes the carries.

use alloc::rc::Rc;

use hashbrown::HashMap;

use super::{Atom, DEEPEST, Reading, Sum};
use crate::analysis::access::Access;
use crate::isa::{ADDS, Name, Unit, opcodes};
use crate::mir::{Function, Instruction, Operand, Reg, Role};

opcodes!(Amdgcn:
    COPY, REG_SEQUENCE, S_MOV_B32, S_MOV_B64, S_MOV_B64_IMM_PSEUDO, V_MOV_B32_e32, V_MOV_B64_PSEUDO, V_READFIRSTLANE_B32,
    S_ADD_I32, S_ADD_U32, S_ADD_U64, V_ADD3_U32_e64, S_SUB_I32, S_SUB_U32, V_SUB_U32_e64, V_SUB_CO_U32_e64,
    S_LSHL_B32, S_LSHL_B64, V_LSHLREV_B32_e32, V_LSHLREV_B32_e64, V_LSHLREV_B64_e64, V_LSHLREV_B64_pseudo_e64, V_LSHL_B64_e64,
    V_LSHL_ADD_U32_e64, V_LSHL_ADD_U64_e64, V_ADD_LSHL_U32_e64, V_LSHL_OR_B32_e64, S_OR_B32, V_OR_B32_e32, V_OR_B32_e64,
    S_MUL_I32, V_MUL_LO_U32_e64, V_MUL_U32_U24_e64, V_MUL_I32_I24_e64, V_MAD_U32_U24_e64, V_MAD_I32_I24_e64,
    V_MAD_U64_U32_e64, V_MAD_I64_I32_e64, V_MAD_U64_U32_gfx11_e64, V_MAD_I64_I32_gfx11_e64,
    S_ASHR_I32, V_ASHRREV_I32_e64, V_CNDMASK_B32_e64, S_AND_B32, V_AND_B32_e32, V_AND_B32_e64,
);

pub struct MirSums<'a> {
    function: &'a Function,
    known: HashMap<(Reg, u32, Reading), Rc<Sum>>,
}

impl<'a> MirSums<'a> {
    pub fn new(function: &'a Function) -> Self {
        Self { function, known: HashMap::new() }
    }

    /// The sum of an access's base operands.
    pub fn base(&mut self, inst: Instruction, reading: Reading) -> Option<Sum> {
        let mut sum = Sum::constant(inst.imm(Name::Soffset).unwrap_or(0));
        for (name, operand) in Access::base_of(inst) {
            let is_extended = name == Name::Vaddr && inst.opcode.unit() != Unit::Buffer && inst.opcode.has(Name::Saddr);
            let reading = if is_extended { reading.inside(Reading::Unsigned) } else { reading };
            sum = sum.plus(&*self.read(operand, 0, reading, 0)?)?;
        }
        Some(sum)
    }

    /// `None` for an operand whose value depends on where it is read.
    fn read(&mut self, operand: Operand, dword: u32, reading: Reading, depth: u32) -> Option<Rc<Sum>> {
        let value = match operand {
            Operand::Imm(number) if dword == 0 => return Some(Sum::constant((number as i32).into()).into()),
            Operand::Reg(value) if value.reg == Reg::SGPR_NULL => return Some(Rc::default()),
            _ => operand.reg()?,
        };
        let (function, reg) = (self.function, value.reg);
        let first_bit = value.sub.map_or(0, |sub| sub.bit_offset());
        if !function.registers.is_virtual(reg) || function.mention_count(reg, Role::Def) > 1 || first_bit % 32 != 0 {
            return None;
        }
        let dword = dword + first_bit / 32;
        if let Some(sum) = self.known.get(&(reg, dword, reading)) {
            return Some(sum.clone());
        }
        let whole = Rc::new(Sum::atom(Atom::Register(reg, dword)));
        let is_result = |inst: &Instruction| inst.result().is_some_and(|result| result.value() == (reg, None));
        let Some(definition) = function.definition(reg).filter(is_result).filter(|_| depth < DEEPEST) else {
            return Some(whole);
        };
        // A cycle ends here.
        self.known.insert((reg, dword, reading), whole.clone());
        let sum = match definition.opcode {
            COPY => definition.inputs().first().and_then(|&source| self.read(source, dword, reading, depth + 1)),
            REG_SEQUENCE => self.part(definition, dword, reading, depth + 1),
            _ if dword == 0 => self.operation(definition, reading, depth + 1).map(Rc::new),
            _ => None,
        };
        let sum = sum.unwrap_or(whole);
        self.known.insert((reg, dword, reading), sum.clone());
        Some(sum)
    }

    fn part(&mut self, sequence: Instruction, dword: u32, reading: Reading, depth: u32) -> Option<Rc<Sum>> {
        let at = |dword: u32| {
            sequence.inputs().as_chunks().0.iter().find_map(|&[value, index]| {
                let Operand::SubRegIndex(sub) = index else { return None };
                let within = (32 * dword).checked_sub(sub.bit_offset()).filter(|&bit| bit < sub.bits())?;
                (sub.bits() >= 32).then_some((value, within / 32))
            })
        };
        let is_extension = at(dword + 1).is_some_and(|(high, within)| {
            let Some(sum) = self.read(high, within, Reading::Exact, depth) else { return false };
            let is_sign = |atom| match atom {
                Atom::Register(reg, _) => self
                    .function
                    .definition(reg)
                    .is_some_and(|inst| [S_ASHR_I32, V_ASHRREV_I32_e64].contains(&inst.opcode)),
                _ => false,
            };
            sum.constant == 0 && sum.terms.iter().flat_map(|term| term.product.atoms()).all(is_sign)
        });
        let (low, within) = at(dword)?;
        self.read(low, within, if is_extension { reading.inside(Reading::Extended) } else { reading }, depth)
    }

    #[allow(non_upper_case_globals, reason = "opcodes are spelt as in LLVM")]
    fn operation(&mut self, inst: Instruction, reading: Reading, depth: u32) -> Option<Sum> {
        let function = self.function;
        let has = |flag| function.texts[inst.annotations().flags].contains(flag);
        let mut read = |name, reading| self.read(inst.get(name)?, 0, reading, depth);
        let mut source = |index: usize| read([Name::Src0, Name::Src1, Name::Src2][index], reading);
        let or = |a: &Sum, b: &Sum| {
            if has("disjoint") { a.plus(b) } else { a.with_low_bits(b).or_else(|| b.with_low_bits(a)) }
        };
        match inst.opcode {
            _ if inst.imm(Name::Clamp).is_some_and(|clamp| clamp != 0) => None,
            S_MOV_B32 | S_MOV_B64 | V_MOV_B32_e32 | V_READFIRSTLANE_B32 | S_MOV_B64_IMM_PSEUDO | V_MOV_B64_PSEUDO => {
                self.read(*inst.inputs().first()?, 0, reading, depth).as_deref().cloned()
            }
            S_OR_B32 | V_OR_B32_e32 | V_OR_B32_e64 => or(&*source(0)?, &*source(1)?),
            V_LSHL_OR_B32_e64 => {
                // Selection drops `disjoint` here. An index is seldom made with any other kind of or.
                source(0)?.shifted(&*source(1)?)?.plus(&*source(2)?)
            }
            S_AND_B32 | V_AND_B32_e32 | V_AND_B32_e64 => {
                // The atom stands for the bits above the mask's zeros, so that the factor shows the alignment.
                let mask = source(0)?.as_constant().or(source(1)?.as_constant())?;
                Sum::atom(Atom::Register(inst.result()?.reg, 0)).scaled(mask & mask.wrapping_neg())
            }
            V_CNDMASK_B32_e64 if reading == Reading::Ideal => Sum::unclamped(&*source(0)?, &*source(1)?),
            _ if !reading.allows(has("nsw"), has("nuw")) => None,
            opcode if ADDS.contains(&opcode) => source(0)?.plus(&*source(1)?),
            S_ADD_I32 | S_ADD_U32 | S_ADD_U64 => source(0)?.plus(&*source(1)?),
            V_ADD3_U32_e64 => source(0)?.plus(&*source(1)?)?.plus(&*source(2)?),
            S_SUB_I32 | S_SUB_U32 | V_SUB_U32_e64 | V_SUB_CO_U32_e64 => source(0)?.minus(&*source(1)?),
            S_LSHL_B32 | S_LSHL_B64 | V_LSHL_B64_e64 => source(0)?.shifted(&*source(1)?),
            V_LSHLREV_B32_e32 | V_LSHLREV_B32_e64 | V_LSHLREV_B64_e64 | V_LSHLREV_B64_pseudo_e64 => {
                source(1)?.shifted(&*source(0)?)
            }
            V_LSHL_ADD_U32_e64 | V_LSHL_ADD_U64_e64 => source(0)?.shifted(&*source(1)?)?.plus(&*source(2)?),
            V_ADD_LSHL_U32_e64 => source(0)?.plus(&*source(1)?)?.shifted(&*source(2)?),
            S_MUL_I32 | V_MUL_LO_U32_e64 | V_MUL_U32_U24_e64 | V_MUL_I32_I24_e64 => source(0)?.times(&*source(1)?),
            V_MAD_U32_U24_e64 | V_MAD_I32_I24_e64 => source(0)?.times(&*source(1)?)?.plus(&*source(2)?),
            V_MAD_U64_U32_e64 | V_MAD_I64_I32_e64 | V_MAD_U64_U32_gfx11_e64 | V_MAD_I64_I32_gfx11_e64 => {
                let [a, b] = [Name::Src0, Name::Src1].map(|name| read(name, reading.inside(Reading::Extended)));
                a?.times(&*b?)?.plus(&*read(Name::Src2, reading)?)
            }
            _ => None,
        }
    }
}
