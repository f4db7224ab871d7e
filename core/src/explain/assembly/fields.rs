//! How the assembly of amdgcn writes the immediates that are fields of an instruction.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::format::Format;
use super::{at, cache};
use crate::isa::{Generation, Name, Selection, Target, Unit, Unused};
use crate::mir::Instruction;

/// By the value of `dim`.
pub const DIMENSIONS: [(&str, &str); 8] = [
    ("1D", "a row of texels"),
    ("2D", "two-dimensional"),
    ("3D", "three-dimensional"),
    ("CUBE", "the six faces of a cube"),
    ("1D_ARRAY", "an array of rows"),
    ("2D_ARRAY", "an array of two-dimensional images"),
    ("2D_MSAA", "two-dimensional, with several samples a pixel"),
    ("2D_MSAA_ARRAY", "an array of images with several samples a pixel"),
];

bitflags::bitflags! {
    /// The bits of `srcN_modifiers`. Packed instructions use `ABS` to negate the high half.
    #[derive(Clone, Copy)]
    pub struct SourceModifiers: i64 {
        const NEG = 1;
        const ABS = 2;
        const OP_SEL = 4;
        const OP_SEL_HI = 8;
        const SEXT = Selection::SEXT;
    }
}

impl SourceModifiers {
    pub fn of(inst: Instruction, source: Name) -> Option<Self> {
        let name = match source {
            Name::Src0 => Name::Src0Modifiers,
            Name::Src1 => Name::Src1Modifiers,
            Name::Src2 => Name::Src2Modifiers,
            _ => return None,
        };
        inst.imm(name).map(Self::from_bits_retain)
    }
}

/// Empty for a default, and for what shows elsewhere.
pub fn modifier(target: Target, inst: Instruction, name: Name, value: i64) -> String {
    let label = name.as_str();
    let decoded = match name {
        Name::Src0Modifiers | Name::Src1Modifiers | Name::Src2Modifiers => Some(String::new()),
        Name::Src0Sel | Name::Src1Sel | Name::DstSel => {
            Selection::decode(value).map(|sel| format!("{label}:{}", sel.name()))
        }
        Name::DstUnused => Unused::decode(value).map(|unused| format!("{label}:{}", unused.name())),
        Name::Omod => at(&["", "mul:2", "mul:4", "div:2"], value).map(|&text| text.into()),
        Name::OpSel | Name::OpSelHi | Name::NegLo | Name::NegHi => Some(bit_of_each_source(inst, name)),
        Name::Cpol => {
            Some(cache::policy(target, inst, value).into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(" "))
        }
        Name::Format => Format::decode(value, target).map(|format| format.modifier(target)),
        Name::Dim => at(&DIMENSIONS, value).map(|(name, _)| format!("dim:SQ_RSRC_IMG_{name}")),
        Name::DppCtrl => dpp_control(value),
        Name::RowMask | Name::BankMask => Some(format!("{label}:{value:#x}")),
        _ if value == 0 => Some(String::new()),
        Name::Offset => Some(format!("offset:{}", offset(target, inst, value))),
        Name::Dmask => Some(format!("dmask:{value:#x}")),
        Name::BoundCtrl => Some("bound_ctrl:1".into()),
        Name::R128 if target.generation() == Generation::Gfx9 => Some("a16".into()),
        Name::Clamp
        | Name::Gds
        | Name::Unorm
        | Name::Tfe
        | Name::Lwe
        | Name::Da
        | Name::D16
        | Name::A16
        | Name::R128 => Some(label.into()),
        _ => None,
    };
    decoded.unwrap_or_else(|| format!("{label}:{value}"))
}

/// MIR may write an unsigned offset as negative, and a signed one as a large number.
pub fn offset(target: Target, inst: Instruction, written: i64) -> i64 {
    match inst.opcode.unit() {
        Unit::Ds => written & 0xffff,
        Unit::Flat if target.generation() < Generation::Gfx12 => written & 0xffff,
        _ => (written as i32).into(),
    }
}

/// `op_sel:[1,0,0]`, whose bits LLVM keeps in the sources' modifiers.
fn bit_of_each_source(inst: Instruction, name: Name) -> String {
    let bit = match name {
        Name::OpSel => SourceModifiers::OP_SEL,
        Name::OpSelHi => SourceModifiers::OP_SEL_HI,
        Name::NegLo => SourceModifiers::NEG,
        _ => SourceModifiers::ABS,
    };
    let default = name == Name::OpSelHi && inst.opcode.has(Name::NegLo);
    let has = |source, bit| SourceModifiers::of(inst, source).map_or(default, |modifiers| modifiers.contains(bit));
    let sources = [Name::Src0, Name::Src1, Name::Src2].into_iter().filter(|&source| inst.opcode.has(source));
    let mut bits: Vec<_> = sources.map(|source| has(source, bit)).collect();
    if !inst.opcode.has(Name::OpSelHi) && name == Name::OpSel {
        bits.push(has(Name::Src0, SourceModifiers::OP_SEL_HI));
    }
    if bits.iter().all(|&bit| bit == default) {
        return String::new();
    }
    let digits: Vec<_> = bits.into_iter().map(|bit| String::from(if bit { "1" } else { "0" })).collect();
    format!("{}:[{}]", name.as_str(), digits.join(","))
}

pub fn dpp_control(value: i64) -> Option<String> {
    let (name, amount) = match value {
        0..=0xff => {
            let [a, b, c, d] = [0, 2, 4, 6].map(|shift| value >> shift & 3);
            return Some(format!("quad_perm:[{a},{b},{c},{d}]"));
        }
        0x101..=0x10f => ("row_shl", value & 15),
        0x111..=0x11f => ("row_shr", value & 15),
        0x121..=0x12f => ("row_ror", value & 15),
        0x130 => ("wave_shl", 1),
        0x134 => ("wave_rol", 1),
        0x138 => ("wave_shr", 1),
        0x13c => ("wave_ror", 1),
        0x140 => return Some("row_mirror".into()),
        0x141 => return Some("row_half_mirror".into()),
        0x142 => ("row_bcast", 15),
        0x143 => ("row_bcast", 31),
        0x150..=0x15f => ("row_share", value & 15),
        0x160..=0x16f => ("row_xmask", value & 15),
        _ => return None,
    };
    Some(format!("{name}:{amount}"))
}
