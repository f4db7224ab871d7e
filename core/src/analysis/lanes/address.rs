//! From an access's operands to the bytes that each lane touches.

use alloc::vec;
use alloc::vec::Vec;

use super::launch::Launch;
use super::machine::Machine;
use super::word::{Basis, Unknown, Value, Word, joined, lanes_of};
use crate::analysis::access::{Access, ds_footprint, element_bytes};
use crate::isa::{Addressing, Flags, Generation, Name, SCALE_OFFSET, Unit};
use crate::mir::{Function, Instruction, RegOperand};

const PRIVATE: u32 = 5;
const ADDRESS_OPERANDS: [Name; 6] = [Name::Addr, Name::Vaddr, Name::Saddr, Name::Srsrc, Name::Sbase, Name::Soffset];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    Lds,
    Global,
}

#[derive(Clone)]
pub struct Footprint {
    pub memory: Memory,
    /// Each lane's first byte. A two-address DS access has two.
    pub starts: Vec<Value>,
    /// How many each lane touches from there.
    pub bytes: u64,
    /// The lanes that take part, or all if none does.
    pub lanes: u64,
    pub is_reached: bool,
    /// Whether a branch with an unknown condition may leave some of the lanes out.
    pub is_doubtful: bool,
    pub stores: bool,
    pub is_atomic: bool,
}

impl Footprint {
    pub fn basis(&self) -> Basis {
        self.starts[0].basis
    }

    pub fn addresses(&self) -> impl Iterator<Item = u64> + Clone {
        self.starts.iter().flat_map(|start| lanes_of(self.lanes).map(|lane| start.at(lane)))
    }
}

pub fn is_private(inst: Instruction) -> bool {
    inst.opcode.unit() == Unit::Scratch || inst.memory().iter().any(|memory| memory.address_space == PRIVATE)
}

/// Whether its lanes each touch LDS or global memory.
pub fn is_access(inst: Instruction) -> bool {
    let has_addresses = match inst.opcode.unit() {
        Unit::Ds => {
            inst.opcode.has(Name::Addr)
                && inst.imm(Name::Gds).unwrap_or(0) == 0
                && !inst.opcode.stem().contains("PERMUTE")
        }
        Unit::Buffer | Unit::TypedBuffer => inst.opcode.has(Name::Srsrc),
        Unit::Flat | Unit::Global => inst.opcode.has(Name::Vaddr),
        Unit::Image => true,
        _ => false,
    };
    has_addresses && inst.is(Flags::LOAD | Flags::STORE) && !is_private(inst)
}

pub fn address_operands(inst: Instruction<'_>) -> impl Iterator<Item = RegOperand> {
    ADDRESS_OPERANDS.into_iter().filter_map(move |name| inst.reg(name))
}

/// At each of its addresses.
pub fn bytes_per_lane(function: &Function, inst: Instruction) -> u64 {
    let stem = inst.opcode.stem();
    let has = |marks: &[&str]| stem.split('_').any(|part| marks.contains(&part));
    let stated = inst
        .memory()
        .first()
        .and_then(|memory| memory.size)
        .filter(|_| inst.is(Flags::ATOMIC) || has(&["FORMAT", "LDS"]));
    let bytes = match inst.opcode.dwords() {
        _ if has(&["PK", "TR", "TR4", "TR6", "TR8", "TR16"]) => None,
        _ if has(&["BYTE", "UBYTE", "SBYTE", "B8", "U8", "I8"]) => Some(1),
        _ if has(&["SHORT", "USHORT", "SSHORT", "B16", "U16", "I16"]) => Some(2),
        _ if inst.opcode.has(Name::Offset1) => element_bytes(function, inst).map(u64::from),
        dwords => stated.or(dwords.map(|dwords| 4 * u64::from(dwords))),
    };
    bytes.or_else(|| Some(Access::of(function, inst)?.width.into())).unwrap_or(4).clamp(1, 64)
}

impl<'a> Machine<'a> {
    pub fn footprint(&mut self, launch: &mut Launch<'a>, inst: Instruction<'a>) -> Result<Footprint, Unknown> {
        Ok(Footprint {
            memory: if inst.opcode.unit() == Unit::Ds { Memory::Lds } else { Memory::Global },
            starts: self.starts(launch, inst)?,
            bytes: bytes_per_lane(self.function, inst),
            lanes: self.active(),
            is_reached: self.lanes != 0,
            is_doubtful: self.doubts > 0,
            stores: inst.is(Flags::STORE),
            is_atomic: inst.flags().contains(Flags::LOAD | Flags::STORE) && !inst.is(Flags::LDS_TRANSFER),
        })
    }

    pub fn starts(&mut self, launch: &mut Launch<'a>, inst: Instruction<'a>) -> Result<Vec<Value>, Unknown> {
        let offset = inst.imm(Name::Offset).unwrap_or(0);
        let base = match inst.opcode.unit() {
            Unit::Ds => {
                let base = self.named(launch, inst, Name::Addr)?;
                let offsets =
                    ds_footprint(self.function, inst).map_or(vec![offset], |pair| pair.map(|it| it.start).into());
                let start = |offset| base.map(|base| base.wrapping_add_signed(offset) & 0xffff_ffff);
                return Ok(offsets.into_iter().map(start).collect());
            }
            Unit::Flat | Unit::Global => {
                let is_scaled = inst.imm(Name::Cpol).is_some_and(|policy| policy & SCALE_OFFSET != 0);
                let scale = if is_scaled { bytes_per_lane(self.function, inst) } else { 1 };
                let (vector, scalar) = (self.named(launch, inst, Name::Vaddr)?, self.named(launch, inst, Name::Saddr)?);
                scalar.with(&vector, |scalar, vector| scalar.wrapping_add(vector.wrapping_mul(scale)))
            }
            Unit::Buffer | Unit::TypedBuffer => self.buffer_address(launch, inst)?,
            Unit::ScalarMemory => return Ok(vec![self.scalar_address(launch, inst)?]),
            _ => return Err(Unknown::Layout),
        };
        Ok(vec![base.map(|base| base.wrapping_add_signed(offset))])
    }

    fn scalar_address(&mut self, launch: &mut Launch<'a>, inst: Instruction<'a>) -> Word {
        let unit = if self.function.target.generation() < Generation::Gfx8 { 4 } else { 1 };
        let offset = inst.imm(Name::Offset).unwrap_or(0).wrapping_mul(unit);
        let (base, added) = (self.named(launch, inst, Name::Sbase)?, self.named(launch, inst, Name::Soffset)?);
        Ok(base.with(&added, |base, added| base.wrapping_add(added).wrapping_add_signed(offset)))
    }

    fn buffer_address(&mut self, launch: &mut Launch<'a>, inst: Instruction<'a>) -> Word {
        let descriptor = self.named(launch, inst, Name::Srsrc)?;
        // With a 64-bit address in each lane, LLVM puts any offset in the base, even a negative one.
        let is_whole_address = inst.opcode.addressing() == Addressing::Addr64;
        if descriptor.at(0) >> 63 == 1 && !is_whole_address {
            return Err(Unknown::Layout);
        }
        let vector = inst.get(Name::Vaddr).map_or(Vec::new(), |operand| self.read(launch, inst, operand));
        let word = |index: usize| vector.get(index).cloned().unwrap_or(Err(Unknown::Undefined));
        let (index, offset) = match inst.opcode.addressing() {
            Addressing::Offen | Addressing::Addr64 => (0.into(), joined(&vector)?),
            Addressing::Idxen => (word(0)?, 0.into()),
            Addressing::Bothen => (word(0)?, word(1)?),
            Addressing::Offset | Addressing::Plain => (0.into(), 0.into()),
        };
        // A made-up descriptor has no stride, so its records are taken to be packed.
        let packed = bytes_per_lane(self.function, inst);
        let address = Value::combine([&descriptor, &index, &offset], &|descriptor, index, offset| {
            let stride = Some(descriptor >> 48 & 0x3fff).filter(|&stride| stride != 0).unwrap_or(packed);
            descriptor.wrapping_add(index * stride).wrapping_add(offset) & 0xffff_ffff_ffff
        });
        Ok(address.with(&self.named(launch, inst, Name::Soffset)?, u64::wrapping_add))
    }

    /// Zero if the opcode has no such operand.
    fn named(&mut self, launch: &mut Launch<'a>, inst: Instruction<'a>, name: Name) -> Word {
        inst.get(name).map_or(Ok(0.into()), |operand| self.number(launch, inst, operand))
    }
}
