//! Whether the processor can run the instructions that a step has written. A step can keep every value and still fail this.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::memory::{immediate, offset_field};
use super::{Side, Step};
use crate::api::Architecture;
use crate::isa::{Features, Flags, Generation, Name, Target, Unit};
use crate::mir::{Inst, Instruction, Reg, RegFlags};
use crate::sort;

/// An R600 instruction reads constant buffers through this many ports. Each fetches the XY or the ZW half of one vector.
pub const CONSTANT_PORTS: usize = 2;

pub struct Violation {
    /// As it is after the step.
    pub inst: Inst,
    pub rule: Rule,
}

pub enum Rule {
    /// The processor does not have the opcode.
    Encoding,
    /// The immediate offset lies outside its field.
    OffsetField { offset: i64, field: RangeInclusive<i64> },
    /// With XNACK, a scalar load that faults half-way is run again. Unless it is too well aligned to straddle two pages,
    /// its result must not share registers with its address.
    EarlyClobber { bytes: u64, align: u64 },
    /// It needs this many ports.
    ConstantPorts(usize),
}

/// The first rule that the step breaks, unless the instructions that it started from broke that rule too.
pub(super) fn violation(step: &mut Step) -> Option<Violation> {
    let code = step.code(Side::After);
    let (function, changes, target) = (code.function, code.changes, code.function.target);
    if target.architecture() == Architecture::Amdgcn {
        let removed = || changes.removed.iter().map(|&inst| function.inst(inst));
        return changes.added.iter().map(|&inst| function.inst(inst)).find_map(|inst| {
            let rule = missing_early_clobber(target, inst)
                .or_else(|| offset_outside_field(target, inst).filter(|_| removed().all(|old| fits(target, old))))
                .or_else(|| {
                    let is_new = || removed().all(|old| old.opcode != inst.opcode);
                    (!has_encoding(target, inst) && is_new()).then_some(Rule::Encoding)
                })?;
            Some(Violation { inst: inst.id, rule })
        });
    }
    let written = changes.added.iter().chain(&changes.altered);
    let (ports, inst) = written.map(|&inst| (ports_needed(function.inst(inst)), inst)).max()?;
    if ports <= CONSTANT_PORTS {
        return None;
    }
    let code = step.code(Side::Before);
    let mut old = code.changes.removed.iter().chain(&code.changes.altered);
    old.all(|&old| ports_needed(code.function.inst(old)) < ports)
        .then_some(Violation { inst, rule: Rule::ConstantPorts(ports) })
}

fn has_encoding(target: Target, inst: Instruction) -> bool {
    let opcode = inst.opcode;
    match opcode.unit() {
        // LLVM's tables go by generation, but gfx90a gave this opcode's number to another.
        Unit::VectorAlu if inst.is(Flags::SDWA) => {
            opcode.is_encodable(target) && !(target.has(Features::GFX90A_INSTS) && opcode.stem() == "V_MUL_LEGACY_F32")
        }
        Unit::VectorAlu => opcode.suffix_text() != "_e32" || opcode.is_encodable(target),
        Unit::ScalarMemory => opcode.dwords() != Some(3) || target.has(Features::SCALAR_DWORDX3_LOADS),
        Unit::Buffer => opcode.dwords() != Some(3) || target.generation() > Generation::Gfx6,
        _ => true,
    }
}

fn fits(target: Target, inst: Instruction) -> bool {
    offset_outside_field(target, inst).is_none()
}

fn offset_outside_field(target: Target, inst: Instruction) -> Option<Rule> {
    if inst.opcode.unit() == Unit::Ds {
        let field = 0..=255;
        let mut offsets = [Name::Offset0, Name::Offset1].into_iter().filter_map(|name| inst.imm(name));
        return offsets.find(|offset| !field.contains(offset)).map(|offset| Rule::OffsetField { offset, field });
    }
    let (field, offset) = (offset_field(target, inst)?, immediate(inst));
    (!field.contains(&offset)).then_some(Rule::OffsetField { offset, field })
}

fn missing_early_clobber(target: Target, inst: Instruction) -> Option<Rule> {
    if inst.opcode.unit() != Unit::ScalarMemory || !target.has(Features::XNACK_SUPPORT) {
        return None;
    }
    let bytes = 4 * u64::from(inst.opcode.dwords()?);
    let align = inst.memory().iter().map(|operand| operand.align()).min().unwrap_or(4);
    let is_marked = inst.result()?.is(RegFlags::EARLY_CLOBBER) || inst.opcode.operands().first()?.is_early_clobber;
    (bytes > 4 && align < bytes && !is_marked).then_some(Rule::EarlyClobber { bytes, align })
}

fn ports_needed(inst: Instruction) -> usize {
    let mut halves = Vec::new();
    for (info, operand) in inst.opcode.operands().iter().zip(inst.operands()) {
        let sel = match info.name {
            _ if operand.reg().is_none_or(|source| source.reg != Reg::ALU_CONST) => continue,
            Name::Src0 => Name::Src0Sel,
            Name::Src1 => Name::Src1Sel,
            _ => Name::Src2Sel,
        };
        let sel = inst.opcode.index_in_lane(sel, info.lane).and_then(|index| inst.operands().get(index)?.imm());
        halves.extend(sel.map(|sel| sel >> 1));
    }
    sort::distinct(halves).len()
}
