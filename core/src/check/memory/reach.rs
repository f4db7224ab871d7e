//! Which memory an instruction reaches, and which bytes of it, as far as its opcode and modifiers tell.
//! Everything here is a list of what is understood. What is on no list may reach anything.

use crate::check::operands::{Purpose, purpose};
use crate::isa::{Addressing, Features, Flags, Generation, Name, SCALE_OFFSET, Target, Unit};
use crate::mir::Instruction;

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
    /// For a transfer, the memory at the other end from LDS.
    pub fn of(inst: Instruction) -> Option<Self> {
        Some(match inst.opcode.unit() {
            // Those without the bit, such as DS_ORDERED_COUNT, may reach GDS or the wave's own state.
            Unit::Ds if inst.imm(Name::Gds)? != 0 => Self::Gds,
            Unit::Ds => Self::Lds,
            Unit::Global => Self::Global,
            Unit::Flat => Self::Flat,
            Unit::Scratch => Self::Scratch,
            Unit::Buffer | Unit::TypedBuffer => Self::Buffer(inst.opcode.addressing()),
            Unit::ScalarMemory if inst.opcode.stem().starts_with("S_SCRATCH") => return None,
            Unit::ScalarMemory => Self::Scalar,
            Unit::Image if !is_transfer(inst) => Self::Image,
            _ => return None,
        })
    }

    /// Scratch may be reached through a buffer, and an image through anything.
    pub fn is_separate_from(self, other: Self) -> bool {
        use Memory::{Flat, Gds, Global, Lds, Scalar, Scratch};
        match (self, other) {
            _ if self == other => false,
            (Gds, _) | (_, Gds) => true,
            (Flat, _) | (_, Flat) => false,
            (Lds, _) | (_, Lds) | (Scratch, Global | Scalar) | (Global | Scalar, Scratch) => true,
            _ => false,
        }
    }
}

/// A coarser [`Memory`], by which searches pass over accesses that cannot matter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reach {
    /// LDS or GDS.
    OnChip,
    OffChip,
    Either,
}

impl Reach {
    pub fn of(inst: Instruction) -> Self {
        match inst.opcode.unit() {
            Unit::Ds => Self::OnChip,
            _ if is_transfer(inst) => Self::Either,
            Unit::Global | Unit::Scratch | Unit::Buffer | Unit::TypedBuffer | Unit::ScalarMemory | Unit::Image => {
                Self::OffChip
            }
            _ => Self::Either,
        }
    }

    pub fn meets(self, other: Self) -> bool {
        self == other || self == Self::Either || other == Self::Either
    }
}

/// Whether it copies between LDS and another memory.
pub fn is_transfer(inst: Instruction) -> bool {
    inst.is(Flags::LDS_TRANSFER)
        || matches!(inst.opcode.unit(), Unit::Image | Unit::Other) && inst.opcode.stem().starts_with("TENSOR_")
}

/// An operand that the checker has no meaning for, or not for the value that it has.
pub fn unknown_operand(target: Target, inst: Instruction) -> Option<Name> {
    let named = inst.opcode.operands().iter().map(|info| info.name).zip(inst.operands());
    let mut unknown = named.filter(|&(name, operand)| match (name, purpose(name)) {
        (Name::Cpol, _) => operand.imm().is_none_or(|bits| bits & !known_policy_bits(target, inst) != 0),
        // A swizzled buffer interleaves its lanes' elements, so neighbouring offsets are not neighbouring bytes.
        (Name::Swz, _) => operand.imm() != Some(0),
        (_, Purpose::AccessMode | Purpose::Channels | Purpose::Offset) => operand.imm().is_none(),
        (_, Purpose::Data | Purpose::Address) => false,
        _ => true,
    });
    unknown.next().map(|(name, _)| name)
}

/// The bits that only steer caches, and `scale_offset` where there is a register for it to scale. That leaves out
/// LLVM's marks for a swizzled buffer (8, or 64 from gfx12 on) and for a volatile one.
fn known_policy_bits(target: Target, inst: Instruction) -> i64 {
    const GLC_SLC_DLC_SCC: i64 = 0b1_0111;
    const HINT_SCOPE_NV: i64 = 0b11_1111;
    if target.generation() < Generation::Gfx12 {
        return GLC_SLC_DLC_SCC;
    }
    let has = |name| inst.opcode.has(name);
    let can_scale = || match inst.opcode.unit() {
        Unit::Flat | Unit::Global => has(Name::Saddr) && has(Name::Vaddr),
        Unit::Scratch => has(Name::Vaddr),
        Unit::ScalarMemory => has(Name::Soffset),
        _ => false,
    };
    HINT_SCOPE_NV | if target.has(Features::GFX1250_INSTS) && can_scale() { SCALE_OFFSET } else { 0 }
}

/// How an opcode lays its data out in memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footprint {
    Dwords(u32),
    /// A byte or two.
    Narrow(u32),
    /// No more than its data operand, which may hold a comparand as well.
    Atomic,
    TwoAddresses,
    /// By its format.
    Typed,
    /// By its `dmask`.
    Channels,
}

impl Footprint {
    /// `None` for all else: transfers, transposing and block accesses, those that add the lane's number (`ADDTID`), those
    /// whose format is in the descriptor, gathers, ray tracing, and DS operations with a second address in memory.
    pub fn of(inst: Instruction) -> Option<Self> {
        let (opcode, stem) = (inst.opcode, inst.opcode.stem());
        match (opcode.unit(), opcode.dwords()) {
            _ if is_transfer(inst) => None,
            (Unit::Image, _) => {
                let is_plain = stem.starts_with("IMAGE_LOAD") || stem.starts_with("IMAGE_SAMPLE");
                (is_plain && !inst.is(Flags::GATHER | Flags::STORE)).then_some(Self::Channels)
            }
            (Unit::TypedBuffer, dwords) => dwords.and(Some(Self::Typed)),
            (_, Some(dwords)) => Some(Self::Dwords(dwords)),
            (Unit::Ds, _) => {
                let (operation, element) = split_word(stem.strip_prefix("DS_")?);
                match operation {
                    "READ" | "WRITE" => Self::of_element(element),
                    "READ2" | "READ2ST64" | "WRITE2" | "WRITE2ST64" | "WRXCHG2" | "WRXCHG2ST64" => {
                        Some(Self::TwoAddresses)
                    }
                    "ADD" | "SUB" | "RSUB" | "INC" | "DEC" | "MIN" | "MAX" | "AND" | "OR" | "XOR" | "MSKOR"
                    | "CMPST" | "CMPSTORE" | "WRXCHG" | "WRAP" | "PK" | "COND" => {
                        (opcode.has(Name::Addr) && opcode.has(Name::Data0)).then_some(Self::Atomic)
                    }
                    _ => None,
                }
            }
            _ => {
                let (family, rest) = split_word(stem.strip_prefix("S_BUFFER").unwrap_or(stem));
                match split_word(rest).0 {
                    _ if !matches!(family, "" | "S" | "BUFFER" | "FLAT" | "GLOBAL" | "SCRATCH") => None,
                    "LOAD" | "STORE" => Self::of_element(split_word(rest).1),
                    "ATOMIC" => Some(Self::Atomic),
                    _ => None,
                }
            }
        }
    }

    /// `D16`, `HI` and `TFE` say where in the registers the data goes, which changes nothing in memory.
    fn of_element(element: &str) -> Option<Self> {
        let (size, rest) = split_word(element);
        let footprint = match size {
            "B32" => Self::Dwords(1),
            "B64" => Self::Dwords(2),
            "B96" => Self::Dwords(3),
            "B128" => Self::Dwords(4),
            "BYTE" | "UBYTE" | "SBYTE" | "B8" | "U8" | "I8" => Self::Narrow(1),
            "SHORT" | "USHORT" | "SSHORT" | "B16" | "U16" | "I16" => Self::Narrow(2),
            _ => return None,
        };
        matches!(rest, "" | "D16" | "D16_HI" | "TFE" | "D16_TFE" | "D16_HI_TFE").then_some(footprint)
    }
}

fn split_word(name: &str) -> (&str, &str) {
    name.bytes().position(|byte| byte == b'_').map_or((name, ""), |end| (&name[..end], &name[end + 1..]))
}

#[cfg(test)]
mod tests {
    use std::string::ToString;
    use std::vec;

    use super::*;
    use crate::api::Architecture;
    use crate::isa::{Opcode, Processor};
    use crate::mir::{Function, NewInstruction, Origin, Texts};

    /// Calls `visit` with an instruction of each opcode that loads or stores. All its operands are 0.
    fn for_each_access(visit: impl Fn(&str, Instruction)) {
        let target = Target::new(Processor::named("gfx1250").unwrap(), "");
        let mut function = Function::new("f".into(), target, Texts::new(Default::default()));
        for opcode in Opcode::all(Architecture::Amdgcn).filter(|opcode| opcode.is(Flags::LOAD | Flags::STORE)) {
            let new = NewInstruction::new(opcode, vec![0.into(); opcode.operands().len()]);
            let inst = function.create(&new, Origin::Rewritten([].into()));
            visit(&opcode.to_string(), function.inst(inst));
        }
    }

    #[test]
    fn no_opcode_that_names_lds_is_taken_to_stay_away_from_it() {
        for_each_access(|name, inst| assert!(!name.contains("LDS") || Reach::of(inst).meets(Reach::OnChip), "{name}"));
    }

    #[test]
    fn no_opcode_with_an_unusual_address_has_a_footprint() {
        const UNUSUAL: [&str; 14] = [
            "ADDTID",
            "_TR",
            "BLOCK",
            "LDS",
            "BVH",
            "SRC2",
            "GWS",
            "PERMUTE",
            "APPEND",
            "CLUSTER",
            "MONITOR",
            "GATHER",
            "MSAA",
            "S_SCRATCH",
        ];
        for_each_access(|name, inst| {
            let is_unusual =
                UNUSUAL.iter().any(|word| name.contains(word)) || name.starts_with("BUFFER") && name.contains("FORMAT");
            assert!(!is_unusual || Footprint::of(inst).is_none(), "{name}");
        });
    }
}
