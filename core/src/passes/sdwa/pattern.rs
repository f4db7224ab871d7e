//! Recognises the instructions that a selection can stand for.

use super::Match;
use crate::analysis::liveness::{self, Effect};
use crate::isa::{Flags, Name, Opcode, Selection, Unused, opcodes};
use crate::mir::{Function, Inst, Instruction, Operand, RegOperand, Role};
use crate::passes::Inquiry;
use crate::passes::sdwa::faults;

opcodes!(Amdgcn:
    V_LSHRREV_B32_e32, V_LSHRREV_B32_e64, V_ASHRREV_I32_e32, V_ASHRREV_I32_e64, V_LSHLREV_B32_e32, V_LSHLREV_B32_e64,
    V_LSHRREV_B16_e32, V_LSHRREV_B16_e64, V_ASHRREV_I16_e32, V_ASHRREV_I16_e64, V_LSHLREV_B16_e32, V_LSHLREV_B16_e64,
    V_LSHRREV_B16_opsel_e64, V_LSHLREV_B16_opsel_e64, V_BFE_U32_e64, V_BFE_I32_e64,
    V_AND_B32_e32, V_AND_B32_e64, V_OR_B32_e32, V_OR_B32_e64,
    S_MOV_B32, V_MOV_B32_e32, V_MOV_B32_e64, AV_MOV_B32_IMM_PSEUDO, COPY,
    S_MOV_B64, S_MOV_B64_IMM_PSEUDO, V_MOV_B64_PSEUDO, V_MOV_B64_e32,
);

#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    pub inst: Inst,
    pub kind: Kind,
    /// What is shifted, masked or merged.
    pub value: RegOperand,
    pub result: RegOperand,
    /// The part of `value` that is extracted, or the part of `result` in which it is placed.
    pub field: Selection,
    /// Whether the instruction works on the low half only.
    pub is_16_bit: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// Extracts a field. Its users can select that themselves.
    Source,
    /// Shifts a value into a field. The value's producer can write there itself.
    Destination,
    /// ORs a field into `other`, which `producer` wrote and which is zero there.
    Preserve { other: RegOperand, producer: Inst },
}

impl Pattern {
    /// What LLVM takes the instruction for.
    pub fn of(function: &Function, inst: Inst) -> Option<Self> {
        recognise(function, function.inst(inst), &mut Inquiry::new())
    }
}

#[derive(Clone, Copy)]
enum Shape {
    ShiftRight { bits: i64, is_signed: bool },
    ShiftLeft { bits: i64 },
    Extract { is_signed: bool },
    And,
    Or,
}

fn shape(opcode: Opcode) -> Option<Shape> {
    Some(match opcode {
        V_LSHRREV_B32_e32 | V_LSHRREV_B32_e64 => Shape::ShiftRight { bits: 32, is_signed: false },
        V_ASHRREV_I32_e32 | V_ASHRREV_I32_e64 => Shape::ShiftRight { bits: 32, is_signed: true },
        V_LSHRREV_B16_e32 | V_LSHRREV_B16_e64 | V_LSHRREV_B16_opsel_e64 => {
            Shape::ShiftRight { bits: 16, is_signed: false }
        }
        V_ASHRREV_I16_e32 | V_ASHRREV_I16_e64 => Shape::ShiftRight { bits: 16, is_signed: true },
        V_LSHLREV_B32_e32 | V_LSHLREV_B32_e64 => Shape::ShiftLeft { bits: 32 },
        V_LSHLREV_B16_e32 | V_LSHLREV_B16_e64 | V_LSHLREV_B16_opsel_e64 => Shape::ShiftLeft { bits: 16 },
        V_BFE_U32_e64 => Shape::Extract { is_signed: false },
        V_BFE_I32_e64 => Shape::Extract { is_signed: true },
        V_AND_B32_e32 | V_AND_B32_e64 => Shape::And,
        V_OR_B32_e32 | V_OR_B32_e64 => Shape::Or,
        _ => return None,
    })
}

/// Whether the opcode is a pattern with the right operands.
pub fn is_candidate(opcode: Opcode) -> bool {
    shape(opcode).is_some()
}

/// Whether this is an OR that has nothing to do with SDWA.
pub fn is_ordinary_or(function: &Function, inst: Instruction) -> bool {
    let is_sdwa = |name| inst.get(name).and_then(|operand| sdwa_producer(function, operand)).is_some();
    matches!(shape(inst.opcode), Some(Shape::Or)) && !is_sdwa(Name::Src0) && !is_sdwa(Name::Src1)
}

/// The result of a right shift, an extract or an AND, whatever its constants.
pub fn extraction(inst: Instruction) -> Option<RegOperand> {
    inst.result().filter(|_| !matches!(shape(inst.opcode), None | Some(Shape::ShiftLeft { .. } | Shape::Or)))
}

/// The COPY that hides a constant which would suit this instruction, and that constant.
pub fn copied_constant(function: &Function, inst: Inst) -> Option<(Inst, i64)> {
    let inst = function.inst(inst);
    [Name::Src0, Name::Src1, Name::Src2].into_iter().find_map(|name| {
        let copy = function.definition(inst.reg(name)?.reg).filter(|definition| definition.opcode == COPY)?;
        let (value, _) = known_value(function, *copy.inputs().first()?)?;
        suits(inst, name, value).then_some((copy.id, value))
    })
}

/// The operand that reads a constant which would suit this instruction out of part of a wider one, and that constant.
pub fn partial_constant(function: &Function, inst: Inst) -> Option<(RegOperand, i64)> {
    let inst = function.inst(inst);
    [Name::Src0, Name::Src1, Name::Src2].into_iter().find_map(|name| {
        let read = inst.reg(name)?;
        let (part, definition) = (read.sub?, function.definition(read.reg)?);
        let whole = match definition.opcode {
            S_MOV_B64 | S_MOV_B64_IMM_PSEUDO | V_MOV_B64_PSEUDO | V_MOV_B64_e32 => {
                definition.inputs().first()?.imm()?
            }
            _ => return None,
        };
        let value = i64::from(whole.checked_shr(part.bit_offset())? as i32);
        (part.bits() == 32 && suits(inst, name, value)).then_some((read, value))
    })
}

fn suits(inst: Instruction, source: Name, value: i64) -> bool {
    match shape(inst.opcode) {
        Some(Shape::ShiftRight { bits, .. } | Shape::ShiftLeft { bits }) => {
            source == Name::Src0 && top_field(value, bits).is_some()
        }
        Some(Shape::Extract { .. }) => source != Name::Src0 && matches!(value, 0 | 8 | 16 | 24),
        Some(Shape::And) => low_field(value).is_some(),
        Some(Shape::Or) | None => false,
    }
}

/// What a shift by `amount` keeps or fills of a value of `bits` bits.
fn top_field(amount: i64, bits: i64) -> Option<Selection> {
    Selection::of_bits(amount, bits.saturating_sub(amount)).filter(|_| amount > 0)
}

fn low_field(mask: i64) -> Option<Selection> {
    match mask {
        0xff => Some(Selection::BYTE_0),
        0xffff => Some(Selection::WORD_0),
        _ => None,
    }
}

pub fn recognise(function: &Function, inst: Instruction, inquiry: &mut Inquiry) -> Option<Pattern> {
    let mut matcher = Matcher { function, inst, inquiry };
    let shape = shape(inst.opcode)?;
    let (kind, value, field) = match shape {
        Shape::ShiftRight { bits, is_signed } => (Kind::Source, Name::Src1, matcher.shifted(bits)?.signed(is_signed)),
        Shape::ShiftLeft { bits } => (Kind::Destination, Name::Src1, matcher.shifted(bits)?),
        Shape::Extract { is_signed } => (Kind::Source, Name::Src0, matcher.extracted()?.signed(is_signed)),
        Shape::And => matcher.masked().map(|(value, field)| (Kind::Source, value, field))?,
        Shape::Or => return matcher.merged(),
    };
    let (value, result) = (matcher.virtual_register(value)?, matcher.virtual_register(Name::Vdst)?);
    let is_16_bit = matches!(shape, Shape::ShiftRight { bits: 16, .. } | Shape::ShiftLeft { bits: 16 });
    Some(Pattern { inst: inst.id, kind, value, result, field, is_16_bit })
}

struct Matcher<'a> {
    function: &'a Function,
    inst: Instruction<'a>,
    inquiry: &'a mut Inquiry,
}

impl Matcher<'_> {
    fn shifted(&mut self, bits: i64) -> Option<Selection> {
        let amount = self.constant(Name::Src0)?;
        let field = self.inquiry.obtain(top_field(amount, bits), Match::Amount { amount, bits })?;
        let modifiers = [Name::Src0Modifiers, Name::Src1Modifiers, Name::OpSel];
        let is_modified = modifiers.iter().any(|&name| self.inst.imm(name).is_some_and(|bits| bits != 0));
        self.inquiry.suspect(is_modified, faults::OP_SEL_IGNORED);
        Some(field)
    }

    fn extracted(&mut self) -> Option<Selection> {
        let (offset, width) = (self.constant(Name::Src1)?, self.constant(Name::Src2)?);
        let field = self.inquiry.obtain(Selection::of_bits(offset, width), Match::Field { offset, width })?;
        self.inquiry.suspect(field == Selection::DWORD, faults::EXTRACT_WIDTH_32);
        Some(field)
    }

    /// The second operand is taken for the mask only if the first is no constant at all.
    fn masked(&mut self) -> Option<(Name, Selection)> {
        let is_first = known_value(self.function, self.inst.get(Name::Src0)?).is_some();
        let (mask, value) = if is_first { (Name::Src0, Name::Src1) } else { (Name::Src1, Name::Src0) };
        let mask = self.constant(mask)?;
        Some((value, self.inquiry.obtain(low_field(mask), Match::Mask(mask))?))
    }

    fn merged(&mut self) -> Option<Pattern> {
        let mut side = |name| {
            let operand = self.inst.get(name)?;
            self.inquiry.obtain(sdwa_producer(self.function, operand), Match::SdwaResult(operand))
        };
        let ((value, target), (other, producer)) = side(Name::Src0).zip(side(Name::Src1))?;
        let writes_field = |inst: Instruction, written| inst.opcode.has(Name::DstSel) && inst.result() == Some(written);
        self.inquiry.avoid(!writes_field(target, value) || !writes_field(producer, other), faults::OR_WITHOUT_FIELD)?;
        let field_of =
            |inst: Instruction| inst.imm(Name::DstSel).and_then(Selection::decode).unwrap_or(Selection::DWORD);
        let (field, other_field) = (field_of(target), field_of(producer));
        self.inquiry.require(!field.overlaps(other_field), Match::Disjoint(field, other_field))?;
        self.inquiry.require(producer.imm(Name::DstUnused) == Some(Unused::Pad.encode()), Match::Padded(other))?;
        let kind = Kind::Preserve { other, producer: producer.id };
        Some(Pattern { inst: self.inst.id, kind, value, result: self.inst.result()?, field, is_16_bit: false })
    }

    fn virtual_register(&mut self, name: Name) -> Option<RegOperand> {
        let operand = self.inst.get(name)?;
        let register = operand.reg().filter(|operand| self.function.registers.is_virtual(operand.reg));
        self.inquiry.obtain(register, Match::Virtual(operand))
    }

    fn constant(&mut self, name: Name) -> Option<i64> {
        let operand = self.inst.get(name)?;
        let (value, definition) = self.inquiry.obtain(known_value(self.function, operand), Match::Constant(operand))?;
        let may_differ = operand.reg().zip(definition).is_some_and(|(operand, definition)| {
            let is_ssa = self.function.registers.is_virtual(operand.reg)
                && self.function.mention_count(operand.reg, Role::Def) == 1;
            !is_ssa
                && liveness::may_suffer_between(self.function, definition, self.inst.id, operand.reg, Effect::writes)
        });
        self.inquiry.suspect(may_differ, faults::CONSTANT_FROM_LAST_DEFINITION);
        Some(value)
    }
}

/// An operand's value as LLVM sees it, and the move that it comes from.
fn known_value(function: &Function, operand: Operand) -> Option<(i64, Option<Inst>)> {
    let Operand::Reg(read) = operand else { return Some((operand.imm()?, None)) };
    let is_same_part = |&slot: &_| function.operand(slot).reg().is_some_and(|written| written.sub == read.sub);
    let newest = function.owner(function.mentions(read.reg, Role::Def).find(is_same_part)?);
    let is_move = matches!(newest.opcode, S_MOV_B32 | V_MOV_B32_e32 | V_MOV_B32_e64 | AV_MOV_B32_IMM_PSEUDO);
    Some((newest.inputs().first().filter(|_| is_move)?.imm()?, Some(newest.id)))
}

/// The only definition of an operand, and its instruction, if that is an SDWA one.
fn sdwa_producer(function: &Function, operand: Operand) -> Option<(RegOperand, Instruction<'_>)> {
    let reg = operand.reg()?.reg;
    let slot = function.mentions(reg, Role::Def).next().filter(|_| function.mention_count(reg, Role::Def) == 1)?;
    Some((function.operand(slot).reg()?, function.owner(slot))).filter(|(_, inst)| inst.opcode.is(Flags::SDWA))
}
