//! Cuts an access into the pieces that it reads or writes. Sizes come from the opcode, never from memory operands.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::values::{Root, Values, Word};
use crate::isa::{Addressing, BufferFormat, Features, Flags, Generation, Name, SCALE_OFFSET, Target, Unit};
use crate::mir::{Inst, Instruction};

/// An image's status word counts as the channel after its four.
const STATUS: i64 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    Lds,
    Gds,
    Global,
    /// Global, LDS or scratch, by its address.
    Flat,
    Scratch,
    Buffer(Addressing),
    Scalar,
    Image,
}

impl Memory {
    pub fn of(inst: Instruction) -> Option<Self> {
        Some(match inst.opcode.unit() {
            Unit::Ds if inst.imm(Name::Gds).is_some_and(|gds| gds != 0) => Self::Gds,
            Unit::Ds => Self::Lds,
            Unit::Global => Self::Global,
            Unit::Flat => Self::Flat,
            Unit::Scratch => Self::Scratch,
            Unit::Buffer | Unit::TypedBuffer => Self::Buffer(inst.opcode.addressing()),
            Unit::ScalarMemory => Self::Scalar,
            Unit::Image => Self::Image,
            _ => return None,
        })
    }
}

/// Some bytes beyond a base; for an image, a channel of a texel.
#[derive(Clone)]
pub struct Place {
    pub memory: Memory,
    pub base: Vec<Word>,
    pub offset: i64,
    pub size: u32,
}

impl Place {
    /// A flat access to a global address reaches what a global one does.
    pub fn has_base_of(&self, other: &Self) -> bool {
        let memory = |place: &Self| if place.memory == Memory::Flat { Memory::Global } else { place.memory };
        memory(self) == memory(other) && self.base == other.base
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.offset.wrapping_sub(other.offset).cast_unsigned() < other.size.into()
            || other.offset.wrapping_sub(self.offset).cast_unsigned() < self.size.into()
    }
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
    /// What the base operands add to the words of `base`.
    pub added: i64,
    /// What cutting the immediate to its field adds to it; 0 if it fits.
    pub cut: i64,
    /// `None` if the opcode does not tell what it touches.
    pub pieces: Option<Vec<Piece>>,
    /// The add that computes a 64-bit address.
    pub computed_at: Option<Inst>,
}

impl Access {
    pub fn of(values: Values, inst: Instruction) -> Option<Self> {
        let memory = Memory::of(inst)?;
        let (target, offset) = (values.function.target, immediate(inst));
        let mut access =
            Self { inst: inst.id, memory, base: Vec::new(), added: 0, cut: 0, pieces: None, computed_at: None };
        access.read_base(values, inst)?;
        if let Some(field) = offset_field(target, inst).filter(|field| field.end() > &0) {
            access.cut = field.start() + (offset - field.start()).rem_euclid(field.end() - field.start() + 1) - offset;
        }
        access.pieces = match memory {
            _ if inst.is(Flags::LDS_TRANSFER) => None,
            Memory::Image => channels(target, inst),
            Memory::Scalar if target.generation() < Generation::Gfx8 => plain(values, inst, 4 * offset),
            _ if inst.opcode.has(Name::Offset1) => two_addresses(values, inst),
            _ if inst.opcode.unit() == Unit::TypedBuffer => components(target, inst, offset),
            _ => plain(values, inst, offset),
        };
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

    /// With `cuts`, an immediate that is too large for its field counts as the hardware sees it.
    pub fn place(&self, piece: &Piece, cuts: bool) -> Place {
        let offset = self.added.wrapping_add(piece.offset).wrapping_add(if cuts { self.cut } else { 0 });
        Place { memory: self.memory, base: self.base.clone(), offset, size: piece.size }
    }
}

/// llc prints the DS offset 40960 as -24576, and a merged offset of -8 as 4294967288.
pub fn immediate(inst: Instruction) -> i64 {
    let written = inst.imm(Name::Offset).unwrap_or(0);
    if inst.opcode.unit() == Unit::Ds { written & 0xffff } else { (written as i32).into() }
}

fn offset_field(target: Target, inst: Instruction) -> Option<RangeInclusive<i64>> {
    match inst.opcode.unit() {
        unit @ (Unit::Flat | Unit::Global) => Some(target.flat_offsets(unit)),
        Unit::Buffer | Unit::TypedBuffer if target.generation() < Generation::Gfx12 => Some(0..=4095),
        _ => None,
    }
}

/// Each name with its value.
pub type Modifiers = [(&'static str, i64); 11];

/// The operands besides the address that say how memory is reached.
pub fn modifiers(target: Target, inst: Instruction) -> Modifiers {
    let named = |name: Name| (name.as_str(), inst.imm(name).unwrap_or(0));
    let format = inst.imm(Name::Format).and_then(|number| BufferFormat::decode(number, target));
    let is_scaled = named(Name::Cpol).1 & SCALE_OFFSET != 0;
    [
        ("cache policy", named(Name::Cpol).1),
        ("gds bit", named(Name::Gds).1),
        named(Name::Swz),
        named(Name::Dim),
        named(Name::Unorm),
        named(Name::Da),
        named(Name::R128),
        named(Name::A16),
        named(Name::D16),
        ("number format", format.map_or(-1, |format| format.number_kind.into())),
        ("address scale", inst.opcode.dwords().filter(|_| is_scaled).map_or(1, |dwords| (4 * dwords).into())),
    ]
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

fn plain(values: Values, inst: Instruction, offset: i64) -> Option<Vec<Piece>> {
    let (name, stem) = (data_name(inst)?, inst.opcode.stem());
    let says = |words: &[&str]| stem.split('_').any(|part| words.contains(&part));
    let narrow = |size| Some(alloc::vec![Piece { offset, size, data: None }]);
    // A transposing load takes its elements from other lanes' addresses.
    if says(&["TR", "TR4", "TR6", "TR8", "TR16"]) {
        None
    } else if says(&["BYTE", "UBYTE", "SBYTE", "B8", "U8", "I8"]) {
        narrow(1)
    } else if says(&["SHORT", "USHORT", "SSHORT", "B16", "U16", "I16"]) {
        narrow(2)
    } else {
        // An atomic's operand may hold a comparand as well, so it only bounds what is touched.
        let by_operand = || {
            operand_dwords(values, inst, name)
                .filter(|_| inst.flags().contains(Flags::LOAD | Flags::STORE) || is_plain_ds(inst))
        };
        Some(dwords(name, 0, inst.opcode.dwords().or_else(by_operand)?, offset).collect())
    }
}

fn is_plain_ds(inst: Instruction) -> bool {
    let size = inst.opcode.stem().strip_prefix("DS_READ_B").or(inst.opcode.stem().strip_prefix("DS_WRITE_B"));
    size.is_some_and(|size| size.trim_end_matches("_gfx9").parse::<u32>().is_ok())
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
    let dmask = inst.imm(Name::Dmask).filter(|_| !inst.is(Flags::GATHER | Flags::STORE))?;
    let halves = if is_set(Name::D16) && !target.has(Features::UNPACKED_D16_VMEM) { 1 } else { 2 };
    let piece = |offset, half| Piece { offset, size: 1, data: Some((Name::Vdata, half)) };
    let mut pieces: Vec<_> =
        (0..4).filter(|bit| dmask >> bit & 1 == 1).zip(0..).map(|(bit, index)| piece(bit, halves * index)).collect();
    if is_set(Name::Tfe) || is_set(Name::Lwe) {
        pieces.push(piece(STATUS, (halves * pieces.len() as u32).next_multiple_of(2)));
    }
    Some(pieces)
}
