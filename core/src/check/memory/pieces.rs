//! Cuts an access into the pieces that it reads or writes. Sizes come from the opcode, never from memory operands.

use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use super::reach::{Footprint, Memory, unknown_operand};
use super::values::{Root, Values, Word};
use super::{Result, UncheckedAccess};
use crate::isa::{Addressing, BufferFormat, Features, Flags, Generation, Name, SCALE_OFFSET, Target, Unit};
use crate::mir::{Function, Inst, Instruction};

/// An image's status word counts as the channel after its four.
const STATUS: i64 = 4;

/// A byte beyond a base; for an image, a channel of a texel.
#[derive(Clone)]
pub struct Place {
    pub memory: Memory,
    pub base: Vec<Word>,
    pub offset: i64,
}

/// Whether two runs of bytes beyond one base, each an offset and a size, have a byte in common.
pub fn meet((a, a_size): (i64, u32), (b, b_size): (i64, u32)) -> bool {
    a.wrapping_sub(b).cast_unsigned() < b_size.into() || b.wrapping_sub(a).cast_unsigned() < a_size.into()
}

pub struct Piece {
    pub offset: i64,
    pub size: u32,
    /// The data operand, and the first of its 16-bit halves that holds the piece. `None` if no register does.
    pub data: Option<(Name, u32)>,
}

pub struct Access {
    pub inst: Inst,
    pub memory: Memory,
    pub base: Vec<Word>,
    /// What the last word of `base` is multiplied by: the size of the access with `scale_offset`, and else 1.
    pub scale: u32,
    /// What the base operands add to the words of `base`.
    pub added: i64,
    /// What cutting the immediate to its field adds to it; 0 if it fits.
    pub cut: i64,
    /// `None` if the opcode does not tell what it touches.
    pub pieces: Option<Vec<Piece>>,
    /// The adds that compute the halves of a 64-bit address.
    pub computed_at: Option<[Inst; 2]>,
}

impl Access {
    pub fn of(values: Values, inst: Instruction) -> Option<Self> {
        let memory = Memory::of(inst)?;
        let (target, offset) = (values.function.target, immediate(inst));
        let mut access = Self {
            inst: inst.id,
            memory,
            base: Vec::new(),
            scale: 1,
            added: 0,
            cut: 0,
            pieces: None,
            computed_at: None,
        };
        access.read_base(values, inst)?;
        if let Some(field) = offset_field(target, inst).filter(|field| field.end() > &0) {
            access.cut = field.start() + (offset - field.start()).rem_euclid(field.end() - field.start() + 1) - offset;
        }
        let footprint = Footprint::of(inst).filter(|_| unknown_operand(target, inst).is_none());
        let offset = offset_in_bytes(target, inst);
        let is_scaled = inst.imm(Name::Cpol).is_some_and(|bits| bits & SCALE_OFFSET != 0);
        access.pieces = footprint.and_then(|footprint| match footprint {
            Footprint::Dwords(count) => Some(dwords(data_name(inst)?, 0, count, offset).collect()),
            Footprint::Narrow(size) => Some(alloc::vec![Piece { offset, size, data: None }]),
            // Its size is only a bound, which will not do as a scale.
            Footprint::Atomic if is_scaled => None,
            Footprint::Atomic => {
                let name = data_name(inst)?;
                Some(dwords(name, 0, operand_dwords(values, inst, name)?, offset).collect())
            }
            Footprint::TwoAddresses => two_addresses(values, inst),
            Footprint::Typed => components(target, inst, offset),
            Footprint::Channels => channels(target, inst),
        });
        if is_scaled {
            access.scale = access.pieces.iter().flatten().map(|piece| piece.size).sum();
        }
        Some(access)
    }

    fn read_base(&mut self, values: Values, inst: Instruction) -> Option<()> {
        use Name::{Addr, Rsrc, Saddr, Samp, Sbase, Soffset, Srsrc, Ssamp, Vaddr};
        if matches!(self.memory, Memory::Flat | Memory::Global) && !inst.opcode.has(Saddr) {
            let wide = values.wide(inst.get(Vaddr)?)?;
            (self.base, self.added, self.computed_at) = (wide.base.into(), wide.plus, wide.computed_at);
            return Some(());
        }
        let vector = inst.opcode.operands().iter().map(|info| info.name).filter(|name| name.is_vector_address());
        for name in [Addr, Sbase, Saddr, Srsrc, Rsrc].into_iter().chain(vector).chain([Ssamp, Samp, Soffset]) {
            let Some(operand) = inst.get(name) else { continue };
            let dwords = operand.reg().and_then(|value| values.function.bits(value)).unwrap_or(32).div_ceil(32);
            for dword in 0..dwords {
                let mut word = values.word(operand, dword)?;
                if name == Addr || name == Soffset && self.memory != Memory::Scalar {
                    self.added += i64::from(core::mem::take(&mut word.plus).cast_signed());
                }
                self.base.push(word);
            }
        }
        (!self.base.iter().any(|word| word.root == Root::Undefined)).then_some(())
    }

    /// Whether the two have the same address operands. A flat access to a global address reaches what a global one does.
    pub fn has_operands_of(&self, other: &Self) -> bool {
        let memory = |access: &Self| if access.memory == Memory::Flat { Memory::Global } else { access.memory };
        memory(self) == memory(other) && self.base == other.base
    }

    pub fn has_base_of(&self, other: &Self) -> bool {
        self.has_operands_of(other) && self.scale == other.scale
    }

    /// A piece's distance from the base, and its size. With `cuts`, an immediate that is too large for its field counts
    /// as the hardware sees it.
    pub fn bytes_of(&self, piece: &Piece, cuts: bool) -> (i64, u32) {
        (self.added.wrapping_add(piece.offset).wrapping_add(if cuts { self.cut } else { 0 }), piece.size)
    }

    pub fn place(&self, piece: &Piece, cuts: bool) -> Place {
        Place { memory: self.memory, base: self.base.clone(), offset: self.bytes_of(piece, cuts).0 }
    }

    /// From its first byte to its last, beyond the base.
    pub fn span(&self) -> Option<Range<i64>> {
        let runs = self.pieces.as_ref()?.iter().map(|piece| self.bytes_of(piece, false));
        let ranges = runs.map(|(start, size)| start..start.saturating_add(size.into()));
        ranges.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
    }

    /// The length of its span. An image's channels have none.
    pub fn bytes(&self) -> Option<u64> {
        self.span().filter(|_| self.memory != Memory::Image).map(|span| span.end.abs_diff(span.start))
    }

    /// A typed access must be aligned to its whole format, up to a dword. The checker can only assume that registers and
    /// the descriptor keep it so, but it can add up the constants.
    pub fn ensure_components_aligned(&self, function: &Function) -> Result<()> {
        const DESCRIPTOR_WORDS: usize = 4;
        let inst = function.inst(self.inst);
        let Some(format) = inst.imm(Name::Format).and_then(|number| BufferFormat::decode(number, function.target))
        else {
            return Ok(());
        };
        let vector_offset = match inst.opcode.addressing() {
            Addressing::Offen | Addressing::Addr64 => self.base.get(DESCRIPTOR_WORDS),
            Addressing::Bothen => self.base.get(DESCRIPTOR_WORDS + 1),
            _ => None,
        };
        let constant = self.added + immediate(inst) + vector_offset.map_or(0, |word| word.plus.cast_signed().into());
        let alignment = (u32::from(format.components) * u32::from(format.component_bits) / 8).clamp(1, 4);
        if constant % i64::from(alignment) != 0 {
            return Err(UncheckedAccess::Misaligned(self.inst, constant, alignment).into());
        }
        Ok(())
    }
}

/// llc prints the DS offset 40960 as -24576, and a merged offset of -8 as 4294967288.
pub fn immediate(inst: Instruction) -> i64 {
    let written = inst.imm(Name::Offset).unwrap_or(0);
    if inst.opcode.unit() == Unit::Ds { written & 0xffff } else { (written as i32).into() }
}

/// What the immediate adds to the offset of every piece.
pub fn offset_in_bytes(target: Target, inst: Instruction) -> i64 {
    let counts_dwords = inst.opcode.unit() == Unit::ScalarMemory && target.generation() < Generation::Gfx8;
    immediate(inst) * if counts_dwords { 4 } else { 1 }
}

pub fn offset_field(target: Target, inst: Instruction) -> Option<RangeInclusive<i64>> {
    match inst.opcode.unit() {
        unit @ (Unit::Flat | Unit::Global) => Some(target.flat_offsets(unit)),
        Unit::Buffer | Unit::TypedBuffer if target.generation() < Generation::Gfx12 => Some(0..=4095),
        _ => None,
    }
}

fn data_name(inst: Instruction) -> Option<Name> {
    let names = [Name::Vdata, Name::Data0, Name::Sdata, Name::Vdst, Name::Sdst];
    names.into_iter().find(|&name| inst.opcode.has(name))
}

fn operand_dwords(values: Values, inst: Instruction, name: Name) -> Option<u32> {
    let class = inst.opcode.operands()[inst.opcode.index_of(name)?].class(values.function.target)?;
    Some(class.bits().div_ceil(32))
}

fn dwords(name: Name, first: u32, count: u32, offset: i64) -> impl Iterator<Item = Piece> {
    (0..count).map(move |dword| Piece {
        offset: offset + i64::from(4 * dword),
        size: 4,
        data: Some((name, 2 * (first + dword))),
    })
}

fn two_addresses(values: Values, inst: Instruction) -> Option<Vec<Piece>> {
    let writes = inst.opcode.has(Name::Data0);
    let count =
        if writes { operand_dwords(values, inst, Name::Data0)? } else { operand_dwords(values, inst, Name::Vdst)? / 2 };
    let stride = i64::from(4 * count) * if inst.is(Flags::STRIDE_64) { 64 } else { 1 };
    let [first, second] =
        [Name::Offset0, Name::Offset1].map(|name| inst.imm(name).map(|field| (field & 0xff) * stride));
    let (low, high) =
        if writes { ((Name::Data0, 0), (Name::Data1, 0)) } else { ((Name::Vdst, 0), (Name::Vdst, count)) };
    Some(dwords(low.0, low.1, count, first?).chain(dwords(high.0, high.1, count, second?)).collect())
}

/// A store writes every component of its format. A load reads those that it has registers for.
fn components(target: Target, inst: Instruction, offset: i64) -> Option<Vec<Piece>> {
    let (format, registers) = (BufferFormat::decode(inst.imm(Name::Format)?, target)?, inst.opcode.dwords()?);
    let (components, size) = (u32::from(format.components), u32::from(format.component_bits) / 8);
    let count = if inst.is(Flags::STORE) { components } else { components.min(registers) };
    let data = |index| (index < registers).then_some((Name::Vdata, 2 * index));
    Some((0..count).map(|index| Piece { offset: offset + i64::from(index * size), size, data: data(index) }).collect())
}

fn channels(target: Target, inst: Instruction) -> Option<Vec<Piece>> {
    let is_set = |name| inst.imm(name).is_some_and(|value| value != 0);
    let dmask = inst.imm(Name::Dmask)?;
    let halves = if is_set(Name::D16) && !target.has(Features::UNPACKED_D16_VMEM) { 1 } else { 2 };
    let piece = |offset, half| Piece { offset, size: 1, data: Some((Name::Vdata, half)) };
    let mut pieces: Vec<_> =
        (0..4).filter(|bit| dmask >> bit & 1 == 1).zip(0..).map(|(bit, index)| piece(bit, halves * index)).collect();
    if is_set(Name::Tfe) || is_set(Name::Lwe) {
        pieces.push(piece(STATUS, (halves * pieces.len() as u32).next_multiple_of(2)));
    }
    Some(pieces)
}
