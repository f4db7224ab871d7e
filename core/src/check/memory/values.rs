//! Registers as a root plus a constant, found by following copies, sequences and adds.

use crate::isa::{ADDS, Name, Opcode, opcodes};
use crate::mir::{Block, Function, Inst, Instruction, Operand, Reg, RegOperand, Role};

opcodes!(Amdgcn: COPY, REG_SEQUENCE, S_MOV_B32, V_MOV_B32_e32, V_ADD_CO_U32_e64, V_ADDC_U32_e64);

pub const MOVES: [Opcode; 2] = [S_MOV_B32, V_MOV_B32_e32];

/// How many definitions outside the step are followed. Both sides follow the same ones.
const DEPTH: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Root {
    Zero,
    /// One dword of a register.
    Register(Reg, u32),
    Undefined,
}

/// 32 bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Word {
    pub root: Root,
    pub plus: u32,
}

impl From<Root> for Word {
    fn from(root: Root) -> Self {
        Self { root, plus: 0 }
    }
}

/// Reads the operands of one block, on one side of a step.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub function: &'a Function,
    pub block: Option<Block>,
    /// The instructions that only this side has.
    pub own: &'a [Inst],
}

/// A 64-bit address as two words plus a constant.
pub struct Wide {
    pub base: [Word; 2],
    pub plus: i64,
    /// The adds of the two halves, if the constant comes from adds.
    pub computed_at: Option<[Inst; 2]>,
}

impl Values<'_> {
    pub fn word(self, operand: Operand, dword: u32) -> Option<Word> {
        self.follow(operand, dword, DEPTH)
    }

    fn follow(self, operand: Operand, dword: u32, depth: u32) -> Option<Word> {
        let value = match operand {
            Operand::Imm(bits) => return Some(Word { root: Root::Zero, plus: bits.checked_shr(32 * dword)? as u32 }),
            Operand::Reg(value) if value.reg == Reg::SGPR_NULL => return Some(Root::Zero.into()),
            operand => operand.reg()?,
        };
        let Some(dword) = dword_of(self.function, value, dword)? else { return Some(Root::Undefined.into()) };
        let beyond = definition(self.function, value.reg).and_then(|inst| self.through(inst, value.reg, dword, depth));
        Some(beyond.unwrap_or(Root::Register(value.reg, dword).into()))
    }

    fn through(self, inst: Instruction, result: Reg, dword: u32, depth: u32) -> Option<Word> {
        let function = self.function;
        let depth = if self.own.contains(&inst.id) {
            depth
        } else if let Some(bits) = inst.imm(Name::Src0).filter(|_| MOVES.contains(&inst.opcode)) {
            return self.follow(bits.into(), dword, 0);
        } else {
            // Elsewhere, a register that it reads may have changed since.
            let has_one_value = |operand: RegOperand| {
                operand.reg == Reg::EXEC || operand.is_def() || has_one_value(function, operand.reg)
            };
            let is_near = function.layout().block(inst.id) == self.block && inst.regs().all(has_one_value);
            depth.checked_sub(1).filter(|_| is_near)?
        };
        if let Some((source, dword)) = copied(function, inst, dword) {
            return self.follow(source, dword, depth);
        }
        let is_sum =
            ADDS.contains(&inst.opcode) && inst.result()?.reg == result && inst.imm(Name::Clamp).unwrap_or(0) == 0;
        let (a, b) = is_sum.then(|| inst.get(Name::Src0).zip(inst.get(Name::Src1)))??;
        match (self.follow(a, 0, depth)?, self.follow(b, 0, depth)?) {
            (Word { root: Root::Zero, plus }, other) | (other, Word { root: Root::Zero, plus }) => {
                Some(Word { plus: other.plus.wrapping_add(plus), ..other })
            }
            _ => None,
        }
    }

    pub fn wide(self, operand: Operand) -> Option<Wide> {
        let whole =
            || Some(Wide { base: [self.word(operand, 0)?, self.word(operand, 1)?], plus: 0, computed_at: None });
        self.sum_with_carry(operand).or_else(whole)
    }

    /// Two adds of constants, where the carry of the low one, and no other, goes into the high one.
    fn sum_with_carry(self, operand: Operand) -> Option<Wide> {
        let function = self.function;
        let address = operand.reg().filter(|address| address.sub.is_none())?;
        let sequence = definition(function, address.reg).filter(|inst| inst.opcode == REG_SEQUENCE)?;
        let half = |dword, opcode| {
            let sum = copied(function, sequence, dword).filter(|&(_, dword)| dword == 0)?.0.reg()?;
            let add =
                definition(function, sum.reg).filter(|add| add.opcode == opcode && add.imm(Name::Clamp) == Some(0))?;
            let sources = [add.get(Name::Src0)?, add.get(Name::Src1)?];
            let has_one_value =
                sources.iter().filter_map(|source| source.reg()).all(|source| has_one_value(function, source.reg));
            let constant = |source| self.follow(source, 0, 0).filter(|word| word.root == Root::Zero);
            let (base, constant) = constant(sources[0])
                .map(|word| (sources[1], word))
                .or_else(|| Some((sources[0], constant(sources[1])?)))?;
            (has_one_value && add.reg(Name::Vdst)?.value() == sum.value()).then_some((
                add,
                self.word(base, 0)?,
                constant.plus,
            ))
        };
        let ((low, low_base, low_plus), (high, high_base, high_plus)) =
            (half(0, V_ADD_CO_U32_e64)?, half(1, V_ADDC_U32_e64)?);
        let carry = low.reg(Name::Sdst).filter(|carry| has_one_value(function, carry.reg))?;
        let plus = (u64::from(high_plus) << 32 | u64::from(low_plus)).cast_signed();
        (carry.value() == high.reg(Name::Src2)?.value()).then_some(Wide {
            base: [low_base, high_base],
            plus,
            computed_at: Some([low.id, high.id]),
        })
    }
}

/// A register that has one value wherever it is read.
pub fn has_one_value(function: &Function, reg: Reg) -> bool {
    function.registers.is_virtual(reg) && function.mention_count(reg, Role::Def) <= 1
}

/// The instruction that gives such a register all of its value.
pub fn definition(function: &Function, reg: Reg) -> Option<Instruction<'_>> {
    let slot = function.mentions(reg, Role::Def).next().filter(|_| has_one_value(function, reg))?;
    function.operand(slot).reg()?.sub.is_none().then(|| function.owner(slot))
}

/// Which dword of its register an operand's dword is; `Some(None)` beyond the operand's end.
pub fn dword_of(function: &Function, operand: RegOperand, dword: u32) -> Option<Option<u32>> {
    let first_bit = operand.sub.map_or(0, |sub| sub.bit_offset());
    let is_inside = function.bits(operand).is_none_or(|bits| 32 * dword < bits);
    first_bit.is_multiple_of(32).then_some(is_inside.then_some(first_bit / 32 + dword))
}

/// Where a copy, a move or a sequence takes a dword of its result from.
pub fn copied(function: &Function, inst: Instruction, dword: u32) -> Option<(Operand, u32)> {
    if inst.opcode == COPY || MOVES.contains(&inst.opcode) {
        return Some((*inst.inputs().first()?, dword));
    }
    let parts = if inst.opcode == REG_SEQUENCE { inst.inputs().as_chunks().0 } else { &[] };
    let mut covering = parts.iter().filter_map(|&[value, part]| {
        let Operand::SubRegIndex(part) = part else { return None };
        let is_whole = part.bits().is_multiple_of(32) && function.bits(value.reg()?).is_none_or(|bits| bits >= 32);
        let within = (32 * dword).checked_sub(part.bit_offset()).filter(|&bit| bit < part.bits())?;
        Some(is_whole.then_some((value, within / 32)))
    });
    covering.next()?.filter(|_| covering.next().is_none())
}
