//! The base, offset and width of an access, as the hardware has them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::analysis::access::{Access, ds_footprint};
use crate::api::{Extent, MemoryAccess};
use crate::explain::Names;
use crate::explain::assembly::fields;
use crate::explain::prose::{counted, join};
use crate::isa::{Flags, Generation, Name, Unit};
use crate::mir::{Function, Instruction, Operand, Reg};

pub fn describe(function: &Function, inst: Instruction) -> Option<MemoryAccess> {
    let extents = extents(function, inst)?;
    let base = base(inst);
    let verb = match (inst.is(Flags::LOAD), inst.is(Flags::STORE)) {
        (true, true) => "Updates",
        (true, false) => "Reads",
        (false, _) => "Writes",
    };
    let pieces = extents.iter().map(|extent| format!("{} at offset {}", counted(extent.width, "byte"), extent.offset));
    let origin = match join(base.iter().map(|&index| Names(function).operand(inst.operands()[index])).collect()) {
        names if names.is_empty() => String::new(),
        names => format!(" from the base {names}"),
    };
    let summary = format!("{verb} {}{origin}.", join(pieces.collect()));
    Some(MemoryAccess { base, extents, summary })
}

/// Unlike [`Access::base`], this has the frame indices and scalar offsets that LLVM overlooks.
fn base(inst: Instruction) -> Vec<usize> {
    let is_base = |name, operand: Operand| match name {
        Name::Addr | Name::Vaddr | Name::Saddr | Name::Sbase | Name::Srsrc => true,
        Name::Soffset => operand.reg().is_some_and(|operand| operand.reg != Reg::SGPR_NULL),
        _ => false,
    };
    let named = inst.opcode.operands().iter().zip(inst.operands()).enumerate();
    named.filter(|(_, (info, operand))| is_base(info.name, **operand)).map(|(index, _)| index).collect()
}

fn extents(function: &Function, inst: Instruction) -> Option<Vec<Extent>> {
    let extent =
        |offset: i64, width: i64| Some(Extent { offset: offset.try_into().ok()?, width: width.try_into().ok()? });
    if inst.opcode.has(Name::Offset0) {
        return ds_footprint(function, inst)?
            .iter()
            .map(|piece| extent(piece.start, piece.end - piece.start))
            .collect();
    }
    let access = Access::of(function, inst).filter(|_| inst.opcode.unit() != Unit::Image)?;
    let offset = fields::offset(function.target, inst, access.offset).checked_mul(offset_unit(function, inst))?;
    Some(alloc::vec![extent(offset, width(inst).unwrap_or(access.width.into()))?])
}

/// The bytes that 1 in `offset` stands for.
pub fn offset_unit(function: &Function, inst: Instruction) -> i64 {
    if inst.opcode.unit() == Unit::ScalarMemory && function.target.generation() < Generation::Gfx8 { 4 } else { 1 }
}

/// Where the size of the data registers is not that in memory.
fn width(inst: Instruction) -> Option<i64> {
    let stem = inst.opcode.stem();
    let mentions = |words: [&str; 4]| words.iter().any(|word| stem.contains(word));
    match inst.memory() {
        _ if mentions(["BYTE", "_B8", "_U8", "_I8"]) => Some(1),
        _ if mentions(["SHORT", "_B16", "_U16", "_I16"]) && !stem.contains("_TR") => Some(2),
        [only] if inst.is(Flags::ATOMIC) || stem.contains("FORMAT") => only.size?.try_into().ok(),
        _ => None,
    }
}
