//! The accesses that can take part in a merge.

use core::ops::Range;

use super::Condition;
use super::group::BasePart;
use crate::analysis::access::element_bytes;
use crate::isa::{Addressing, BufferFormat, Flags, Generation, Name, Opcode, Unit, opcodes};
use crate::mir::{Function, Inst, Instruction, Operand, Reg};
use crate::passes::Inquiry;

opcodes!(Amdgcn:
    DS_READ_B32, DS_READ_B64, DS_WRITE_B32, DS_WRITE_B64,
    DS_READ_B32_gfx9, DS_READ_B64_gfx9, DS_WRITE_B32_gfx9, DS_WRITE_B64_gfx9,
    S_LOAD_DWORD_IMM, S_BUFFER_LOAD_DWORD_IMM, S_BUFFER_LOAD_DWORD_SGPR_IMM,
    FLAT_LOAD_DWORD, FLAT_STORE_DWORD, GLOBAL_LOAD_DWORD, GLOBAL_STORE_DWORD,
    FLAT_LOAD_DWORD_SADDR, FLAT_STORE_DWORD_SADDR, GLOBAL_LOAD_DWORD_SADDR, GLOBAL_STORE_DWORD_SADDR,
);

/// Accesses merge only within a family, loads with loads and stores with stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    Ds,
    Scalar,
    ScalarBuffer,
    /// With a register offset as well.
    ScalarBufferRegister,
    Buffer,
    TypedBuffer,
    Image,
    /// Flat and global accesses without a scalar base.
    Flat,
    FlatSaddr,
    GlobalSaddr,
}

impl Family {
    /// The family, and the width in dwords.
    fn of(inst: Instruction) -> Option<(Self, u32)> {
        let opcode = inst.opcode;
        let like = |models: &[Opcode]| models.iter().any(|&model| opcode.is_same_variety(model));
        let family = match opcode.unit() {
            Unit::Ds if like(&[DS_READ_B32, DS_WRITE_B32, DS_READ_B32_gfx9, DS_WRITE_B32_gfx9]) => {
                return Some((Self::Ds, 1));
            }
            Unit::Ds if like(&[DS_READ_B64, DS_WRITE_B64, DS_READ_B64_gfx9, DS_WRITE_B64_gfx9]) => {
                return Some((Self::Ds, 2));
            }
            Unit::Image if is_plain_image_read(opcode) => {
                return Some((Self::Image, inst.imm(Name::Dmask)?.count_ones()));
            }
            Unit::ScalarMemory if opcode.dwords()? > 8 => return None,
            Unit::ScalarMemory if like(&[S_LOAD_DWORD_IMM]) => Self::Scalar,
            Unit::ScalarMemory if like(&[S_BUFFER_LOAD_DWORD_IMM]) => Self::ScalarBuffer,
            Unit::ScalarMemory if like(&[S_BUFFER_LOAD_DWORD_SGPR_IMM]) => Self::ScalarBufferRegister,
            Unit::Buffer | Unit::TypedBuffer if opcode.addressing() == Addressing::Addr64 => return None,
            Unit::Buffer => Self::Buffer,
            Unit::TypedBuffer if opcode.is(Flags::STORE) && is_indexed(opcode) => return None,
            Unit::TypedBuffer => Self::TypedBuffer,
            Unit::Flat if like(&[FLAT_LOAD_DWORD, FLAT_STORE_DWORD]) => Self::Flat,
            Unit::Global if like(&[GLOBAL_LOAD_DWORD, GLOBAL_STORE_DWORD]) => Self::Flat,
            Unit::Flat if like(&[FLAT_LOAD_DWORD_SADDR, FLAT_STORE_DWORD_SADDR]) => Self::FlatSaddr,
            Unit::Global if like(&[GLOBAL_LOAD_DWORD_SADDR, GLOBAL_STORE_DWORD_SADDR]) => Self::GlobalSaddr,
            _ => return None,
        };
        Some((family, opcode.dwords()?))
    }

    pub fn is_scalar(self) -> bool {
        matches!(self, Self::Scalar | Self::ScalarBuffer | Self::ScalarBufferRegister)
    }

    /// In dwords.
    pub fn widest(self) -> u32 {
        if self.is_scalar() { 8 } else { 4 }
    }
}

fn is_indexed(opcode: Opcode) -> bool {
    matches!(opcode.addressing(), Addressing::Idxen | Addressing::Bothen)
}

fn is_plain_image_read(opcode: Opcode) -> bool {
    let has_address = opcode.has(Name::Vaddr) || opcode.has(Name::Vaddr0);
    has_address && opcode.is(Flags::LOAD) && !opcode.is(Flags::STORE | Flags::GATHER)
}

#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub inst: Inst,
    pub family: Family,
    pub is_store: bool,
    /// Unsigned, as LLVM has it, so negative offsets sort last. An image has its dmask here.
    pub offset: u32,
    /// In elements; for DS in dwords.
    pub width: u32,
    /// How much of `offset` one element takes up.
    pub element: u32,
    /// Already a READ2 or WRITE2.
    pub is_paired: bool,
    /// `offset` is not the instruction's own: see [`super::faults::RESCALED_OFFSET`].
    pub is_rescaled: bool,
}

impl Member {
    /// An access of some family, whether or not its operands let it merge.
    pub fn of(function: &Function, inst: Inst) -> Option<Self> {
        let instruction = function.inst(inst);
        let is_store = instruction.is(Flags::STORE);
        let Some((family, width)) = Family::of(instruction) else { return Self::paired(function, instruction) };
        let offset = instruction.imm(if family == Family::Image { Name::Dmask } else { Name::Offset })? as u32;
        let (offset, element) = match family {
            Family::Ds => (offset & 0xffff, 4 * width),
            Family::TypedBuffer => {
                (offset, format(function, instruction).map_or(4, |format| u32::from(format.component_bits) / 8))
            }
            _ if family.is_scalar() && function.target.generation() < Generation::Gfx8 => (offset, 1),
            _ => (offset, 4),
        };
        Some(Self { inst, family, is_store, offset, width, element, is_paired: false, is_rescaled: false })
    }

    fn paired(function: &Function, inst: Instruction) -> Option<Self> {
        let is_store = inst.is(Flags::STORE);
        if inst.is(Flags::LOAD) == is_store {
            return None;
        }
        let first = inst.imm(Name::Offset0)? as u32 & 0xff;
        let element = element_bytes(function, inst)?;
        let offset = first * element * if inst.is(Flags::STRIDE_64) { 64 } else { 1 };
        let (family, width) = (Family::Ds, element / 4);
        Some(Self { inst: inst.id, family, is_store, offset, width, element, is_paired: true, is_rescaled: false })
    }

    /// An access that may join a group.
    pub fn candidate(function: &Function, inst: Inst) -> Option<Self> {
        let member = Self::of(function, inst)?;
        member.ask_candidacy(function, &mut Inquiry::new()).map(|()| member)
    }

    pub fn ask_candidacy(self, function: &Function, inquiry: &mut Inquiry) -> Option<()> {
        let (inst, access) = (function.inst(self.inst), self.inst);
        if let Some(swizzle) = inst.imm(Name::Swz) {
            inquiry.require(swizzle == 0, Condition::Unswizzled { access })?;
        }
        if let Some(number) = inst.imm(Name::Format) {
            inquiry.require(format(function, inst).is_some(), Condition::UniformFormat { access, number })?;
        }
        let is_fixed = |&(_, operand): &(Name, Operand)| match operand {
            Operand::Imm(_) => false,
            Operand::Reg(base) => base.reg != Reg::SGPR_NULL && function.registers.is_physical(base.reg),
            _ => true,
        };
        let fixed = base_operands(inst).find(is_fixed);
        inquiry.require(fixed.is_none(), Condition::VirtualBase { access, fixed })
    }

    /// From its offset, taken as signed, to its end.
    pub fn signed_span(self) -> Range<i64> {
        let start = i64::from(self.offset.cast_signed());
        start..start + i64::from(self.width * self.element)
    }

    /// Where the next access would have to start.
    pub fn end(self) -> u64 {
        let elements = if self.family == Family::Ds { 1 } else { self.width };
        u64::from(self.offset) + u64::from(elements * self.element)
    }
}

pub fn format(function: &Function, inst: Instruction) -> Option<BufferFormat> {
    BufferFormat::decode(inst.imm(Name::Format)?, function.target)
}

/// All that makes up the address, apart from the offset.
pub fn base_operands<'a>(inst: Instruction<'a>) -> impl Iterator<Item = (Name, Operand)> + use<'a> {
    use Name::{Addr, Rsrc, Saddr, Samp, Sbase, Soffset, Srsrc, Ssamp};
    let named = inst.opcode.operands().iter().map(|info| info.name).zip(inst.operands().iter().copied());
    named.filter(|(name, _)| {
        matches!(name, Addr | Sbase | Saddr | Soffset | Srsrc | Rsrc | Ssamp | Samp) || name.is_vector_address()
    })
}

/// Two members, by their place in the text.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub earlier: Member,
    pub later: Member,
}

impl Pair {
    pub fn new(function: &Function, a: Member, b: Member) -> Self {
        let (earlier, later) = if function.layout().comes_before(b.inst, a.inst) { (b, a) } else { (a, b) };
        Self { earlier, later }
    }

    /// The lower and the upper.
    pub fn by_offset(self) -> [Member; 2] {
        if self.later.offset < self.earlier.offset { [self.later, self.earlier] } else { [self.earlier, self.later] }
    }

    /// In the order of their group.
    pub fn sorted(self) -> [Member; 2] {
        if self.family() == Family::Image { [self.earlier, self.later] } else { self.by_offset() }
    }

    pub fn has_one_base(self, function: &Function) -> bool {
        let [earlier, later] = self
            .insts()
            .map(|inst| base_operands(function.inst(inst)).map(|(_, operand)| BasePart::of(function, operand)));
        earlier.eq(later)
    }

    /// The one that moves and the one that stays: a load rises, and a store sinks.
    pub fn by_motion(self) -> [Member; 2] {
        if self.earlier.is_store { [self.earlier, self.later] } else { [self.later, self.earlier] }
    }

    pub fn insts(self) -> [Inst; 2] {
        [self.earlier.inst, self.later.inst]
    }

    pub fn family(self) -> Family {
        self.earlier.family
    }

    pub fn width(self) -> u32 {
        self.earlier.width + self.later.width
    }
}
