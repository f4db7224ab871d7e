//! The base, offset and width of a memory access.

use core::ops::Range;

use crate::isa::{Flags, Name, Unit};
use crate::mir::{Function, Instruction, Operand};

/// An access whose address is some base operands plus a constant.
#[derive(Clone, Copy)]
pub struct Access<'a> {
    inst: Instruction<'a>,
    /// In bytes, apart from the scalar loads of gfx6 and gfx7, which count dwords.
    pub offset: i64,
    /// The size in bytes of the data registers, so 4 for a single byte.
    pub width: u32,
}

impl<'a> Access<'a> {
    /// `None` where LLVM's `getMemOperandsWithOffsetWidth` has no answer.
    pub fn of(function: &Function, inst: Instruction<'a>) -> Option<Self> {
        if !inst.is(Flags::LOAD | Flags::STORE) {
            return None;
        }
        let bytes = |name| operand_bytes(function, inst, name);
        let data = || bytes(Name::Vdst).or_else(|| bytes(Name::Vdata));
        let offset = inst.imm(Name::Offset);
        let (offset, width) = match inst.opcode.unit() {
            Unit::Ds if offset.is_some() => {
                inst.get(Name::Addr)?;
                (offset?, bytes(Name::Vdst).or_else(|| bytes(Name::Data0))?)
            }
            Unit::Ds => Self::two_addresses(function, inst)?,
            Unit::Buffer | Unit::TypedBuffer => {
                inst.get(Name::Srsrc)?;
                (offset?.wrapping_add(inst.imm(Name::Soffset).unwrap_or(0)), data()?)
            }
            Unit::Image => (0, data()?),
            Unit::ScalarMemory => {
                inst.get(Name::Sbase)?;
                (offset.unwrap_or(0), bytes(Name::Sdst)?)
            }
            Unit::Flat | Unit::Global | Unit::Scratch => (offset?, data()?),
            _ => return None,
        };
        Some(Self { inst, offset, width })
    }

    /// A DS access with two offsets counts as one access if they are consecutive.
    fn two_addresses(function: &Function, inst: Instruction) -> Option<(i64, u32)> {
        let (first, second) = (inst.imm(Name::Offset0)? & 0xff, inst.imm(Name::Offset1)? & 0xff);
        let element = element_bytes(function, inst)?;
        // LLVM forgets the stride of the forms that do not read $m0, which are those of gfx9 and later.
        let knows_stride = inst.is(Flags::STRIDE_64) && inst.opcode.implicit_uses().contains(&"m0");
        let stride = i64::from(element) * if knows_stride { 64 } else { 1 };
        (second == first + 1).then_some((first * stride, 2 * element))
    }

    /// In one order for all opcodes, though loads and stores list them differently.
    pub fn base(self) -> impl Iterator<Item = (Name, Operand)> + use<'a> {
        Self::base_of(self.inst)
    }

    /// The same for any instruction.
    pub fn base_of(inst: Instruction<'a>) -> impl Iterator<Item = (Name, Operand)> + use<'a> {
        let is_buffer = matches!(inst.opcode.unit(), Unit::Buffer | Unit::TypedBuffer);
        let named = inst.opcode.operands().iter().map(|info| info.name).zip(inst.operands().iter().copied());
        let vector = named.clone().filter(move |&(name, operand)| {
            name == Name::Addr || name.is_vector_address() && !(is_buffer && matches!(operand, Operand::FrameIndex(_)))
        });
        vector.chain(named.filter(move |&(name, operand)| match name {
            Name::Sbase | Name::Srsrc | Name::Rsrc | Name::Saddr => true,
            Name::Soffset => is_buffer && operand.reg().is_some(),
            _ => false,
        }))
    }

    pub fn has_base_of(self, other: Self, function: &Function) -> bool {
        let same = |((_, a), (_, b))| match (a, b) {
            (Operand::Reg(a), Operand::Reg(b)) => a.value() == b.value(),
            (Operand::Imm(a), Operand::Imm(b)) => a == b,
            (Operand::FrameIndex(a), Operand::FrameIndex(b)) | (Operand::Other(a), Operand::Other(b)) => {
                function.texts[a] == function.texts[b]
            }
            _ => false,
        };
        self.base().zip(other.base()).all(same) && self.base().count() == other.base().count()
    }
}

/// The bytes beyond its base that a two-address DS access really touches.
pub fn ds_footprint(function: &Function, inst: Instruction) -> Option<[Range<i64>; 2]> {
    inst.imm(Name::Offset1)?;
    let element = i64::from(element_bytes(function, inst)?);
    let stride = element * if inst.is(Flags::STRIDE_64) { 64 } else { 1 };
    let piece = |name| inst.imm(name).map(|offset| (offset & 0xff) * stride).map(|start| start..start + element);
    Some([piece(Name::Offset0)?, piece(Name::Offset1)?])
}

/// What a two-address DS access moves at each address.
pub fn element_bytes(function: &Function, inst: Instruction) -> Option<u32> {
    operand_bytes(function, inst, Name::Data0).or_else(|| Some(operand_bytes(function, inst, Name::Vdst)? / 2))
}

fn operand_bytes(function: &Function, inst: Instruction, name: Name) -> Option<u32> {
    let declared = inst.opcode.operands()[inst.opcode.index_of(name)?].class(function.target);
    Some(declared.map(|class| class.bits()).or_else(|| function.bits(inst.reg(name)?))? / 8)
}
