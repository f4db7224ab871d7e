//! The meaning of GCN's scalar and vector arithmetic, in the e32, e64 and SDWA encodings.

use alloc::vec::Vec;

use super::bits::Field;
use super::formula::{Formula, Output, Source};
use super::graph::{NodeId, Reader};
use super::operation::Operation;
use crate::check::cell::physical_name;
use crate::check::operands::{Purpose, purpose};
use crate::isa::{Accepts, Flags, Generation, Name, Number, Selection, Unit, Unused};
use crate::mir::{Instruction, Operand, Reg, RegFlags, RegOperand};

const NEG: i64 = 1;
const ABS: i64 = 2;
const READS_HIGH_HALF: i64 = 4;
/// In the modifiers of `src0`.
const WRITES_HIGH_HALF: i64 = 8;

const HIGH_HALF: Field = Field { offset: 16, width: 16, is_signed: false };

/// The value, modifiers and selection of each source.
const SOURCES: [(Name, Name, Option<Name>); 3] = [
    (Name::Src0, Name::Src0Modifiers, Some(Name::Src0Sel)),
    (Name::Src1, Name::Src1Modifiers, Some(Name::Src1Sel)),
    (Name::Src2, Name::Src2Modifiers, None),
];

/// The scalar operations that are the vector ones of the same name.
const SCALAR: [&str; 13] =
    ["MOV", "NOT", "AND", "OR", "XOR", "LSHL", "LSHR", "ASHR", "ADD", "SUB", "MUL", "MIN", "MAX"];

/// What the operand with this index gets. `None` if that is not a function of the operands.
pub fn output(reader: &Reader, inst: Instruction, index: usize, dword: u32) -> Option<Output> {
    let is_vector = inst.opcode.unit() == Unit::VectorAlu;
    if let Some(info) = inst.opcode.operands().get(index) {
        return Some(if is_vector && info.name == Name::Sdst {
            Output::Mask(dword)
        } else {
            Output::Value(index, dword)
        });
    }
    let reg = inst.operands()[index].reg()?.reg;
    let is =
        |own, name| reader.code.function.registers.overlap(reg, own) && inst.opcode.implicit_defs().contains(&name);
    let is_mask = is(Reg::EXEC, "exec") || is(Reg::VCC, "vcc") && !inst.opcode.has(Name::Sdst);
    (is_vector && is_mask).then_some(Output::Mask(dword))
}

pub fn formula(reader: &mut Reader, inst: Instruction, output: Output) -> Option<Formula> {
    let (opcode, stem) = (inst.opcode, inst.opcode.stem());
    if let ("S_MOV_B64", Output::Value(0, dword)) = (stem, output)
        && let Some(value) = inst.get(Name::Src0)
    {
        return Some(Formula::copy(Source::plain(reader.read(value, dword))));
    }
    let operation = Operation::new(stem, stem.split_once('_')?.1);
    let is_plain = match opcode.unit() {
        Unit::ScalarAlu => SCALAR.contains(&operation.name) && operation.from.bits == 32 && !operation.from.is_float(),
        // Those with `LANE` in their names read or write other lanes.
        Unit::VectorAlu => !opcode.is(Flags::DPP) && (opcode.is(Flags::SDWA) || !stem.contains("LANE")),
        _ => stem == "AV_MOV_B32",
    };
    // With `$m0`, an operand is only the start of a range of registers.
    if !is_plain || opcode.implicit_uses().contains(&"m0") || opcode.is(Flags::VARIADIC) {
        return None;
    }
    let mut formula = Formula::new(operation, output, Vec::with_capacity(SOURCES.len()));
    for (index, (name, ..)) in SOURCES.into_iter().enumerate() {
        match inst.get(name) {
            Some(mask) if index == 2 && operation.reads_mask() => formula.mask = read_mask(reader, mask),
            Some(value) => add_source(reader, inst, &mut formula, index, value)?,
            None => {}
        }
    }
    add_implicit_sources(reader, inst, &mut formula);
    add_settings(inst, &mut formula)?;
    place_result(reader, inst, &mut formula)?;
    Some(formula)
}

fn read_mask(reader: &mut Reader, mask: Operand) -> Vec<NodeId> {
    let dwords = if reader.code.function.target.is_wave32() { 1 } else { 2 };
    (0..dwords).map(|dword| reader.read(mask, dword)).collect()
}

fn add_source(
    reader: &mut Reader,
    inst: Instruction,
    formula: &mut Formula,
    index: usize,
    value: Operand,
) -> Option<()> {
    let (_, modifiers_name, selection) = SOURCES[index];
    let (is_float, width) = source_type(inst, formula.operation, index);
    let mut modifiers = inst.imm(modifiers_name).unwrap_or(0);
    let mut take = |flag: i64, applies: bool| {
        let is_set = applies && modifiers & flag != 0;
        modifiers &= if applies { !flag } else { !0 };
        is_set
    };
    let (abs, neg) = (take(ABS, is_float), take(NEG, is_float));
    // A float has no bit for it in the encoding.
    let is_signed = take(Selection::SEXT, true) && !is_float;
    take(WRITES_HIGH_HALF, index == 0 && has_op_sel(inst, formula.operation.to.bits as usize));
    let selected = match selection.and_then(|name| inst.imm(name)) {
        Some(number) => field(Selection::decode(number)?.signed(is_signed)),
        None if take(READS_HIGH_HALF, has_op_sel(inst, width)) => HIGH_HALF,
        None => Field::WHOLE,
    };
    formula.set(modifiers_name, 0, modifiers);
    let used = used_bits(formula.operation, index).unwrap_or(Field::low(width));
    let nodes = reader.read_all(value);
    formula.sources.extend(nodes.map(|node| Source { node, selected, sign_bit: width - 1, abs, neg, used }));
    Some(())
}

fn has_op_sel(inst: Instruction, width: usize) -> bool {
    width == 16 && inst.opcode.has(Name::OpSel)
}

/// Whether a source takes a float's modifiers, and its width.
fn source_type(inst: Instruction, operation: Operation, index: usize) -> (bool, usize) {
    let number = |name| match inst.opcode.operands()[inst.opcode.index_of(name)?].accepts {
        Accepts::Inline(number) | Accepts::Literal(number) => Some(number),
        _ => None,
    };
    let (is_float, width) = match number(SOURCES[index].0).or_else(|| number(Name::Src0)) {
        Some(Number::F16 | Number::Bf16) => (true, 16),
        Some(Number::I16) => (false, 16),
        other => (other == Some(Number::F32), 32),
    };
    match operation.name {
        "CNDMASK" => (true, operation.from.bits as usize),
        "LDEXP" | "CMP_CLASS" | "CMPX_CLASS" if index == 1 => (false, operation.from.bits as usize),
        _ => (is_float, width),
    }
}

/// For a source of which fewer bits count than its type has.
fn used_bits(operation: Operation, index: usize) -> Option<Field> {
    let byte = || operation.identity.strip_prefix("V_CVT_F32_UBYTE")?.parse::<usize>().ok();
    Some(match (operation.name, index) {
        _ if operation.count_source() == Some(index) => Field::low(operation.from.bits.ilog2() as usize),
        ("BFE", 1 | 2) | ("BFM", _) => Field::low(5),
        ("CMP_CLASS" | "CMPX_CLASS", 1) => Field::low(10),
        ("CVT_OFF", _) => Field::low(4),
        (_, 0 | 1) if operation.from.bits == 24 => Field::low(24),
        _ => Field { offset: 8 * byte()?, ..Field::low(8) },
    })
}

fn field(selection: Selection) -> Field {
    let bytes = selection.bytes();
    Field { offset: 8 * usize::from(bytes.start), width: 8 * bytes.len(), is_signed: selection.is_signed() }
}

fn add_implicit_sources(reader: &mut Reader, inst: Instruction, formula: &mut Formula) {
    let function = reader.code.function;
    if inst.opcode.implicit_uses().contains(&"vcc") {
        formula.mask = read_mask(reader, RegOperand::read(function.vcc()).into());
    }
    if reader.may_have_moved() && inst.opcode.implicit_uses().contains(&"mode") {
        let mode = inst.regs().find(|read| physical_name(function, read.reg) == Some("mode"));
        formula.context.extend(mode.map(|mode| reader.read(mode.into(), 0)));
    }
}

/// Whatever else the instruction has. The operand `op_sel` is not encoded: its bits are among the modifiers.
fn add_settings(inst: Instruction, formula: &mut Formula) -> Option<()> {
    for (info, operand) in inst.opcode.operands().iter().zip(inst.operands()).skip(inst.opcode.result_count()) {
        match (info.name, purpose(info.name)) {
            (Name::Clamp, _) => formula.clamps = operand.imm()? != 0,
            (Name::Omod, _) => formula.omod = operand.imm()?,
            (name, Purpose::Setting) => formula.set(name, 0, operand.imm()?),
            (_, Purpose::Source | Purpose::Modifier) => {}
            _ => return None,
        }
    }
    Some(())
}

fn place_result(reader: &mut Reader, inst: Instruction, formula: &mut Formula) -> Option<()> {
    let Operation { name, to, .. } = formula.operation;
    let generation = reader.code.function.target.generation();
    let is_legacy = || inst.opcode.is(Flags::VOP1 | Flags::VOP2 | Flags::SDWA) || !inst.opcode.has(Name::OpSel);
    let clears = || generation < Generation::Gfx9 || generation == Generation::Gfx9 && name != "MAC" && is_legacy();
    formula.keeps_high_half = to.bits == 16 && !clears();
    if let Some(number) = inst.imm(Name::DstSel) {
        let unused = Unused::decode(inst.imm(Name::DstUnused)?)?;
        let tied = inst.regs().find(|read| read.tied_to.is_some() && read.is(RegFlags::IMPLICIT) && !read.is_def());
        let rest = reader.read(if unused == Unused::Preserve { tied?.into() } else { 0.into() }, 0);
        let field = field(Selection::decode(number)?.signed(unused == Unused::Sext));
        formula.placement = (field.width < 32).then_some((field, rest));
    } else if has_op_sel(inst, to.bits as usize) && inst.imm(Name::Src0Modifiers)? & WRITES_HIGH_HALF != 0 {
        formula.placement = Some((HIGH_HALF, reader.undefined()));
    }
    Some(())
}
