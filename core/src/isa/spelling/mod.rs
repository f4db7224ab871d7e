//! How amdgcn's assembly spells operands and fields. Both its reader and its writer go by this.

pub mod cache;
pub mod constant;
pub mod format;
mod operands;

use alloc::format;
use alloc::string::String;

pub use operands::Listed;

use super::{Name, Selection};

/// By the value of `omod`.
pub const OUTPUT_MODIFIERS: [&str; 4] = ["", "mul:2", "mul:4", "div:2"];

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
    /// The operand that holds a source's modifiers.
    pub fn field_of(source: Name) -> Option<Name> {
        match source {
            Name::Src0 => Some(Name::Src0Modifiers),
            Name::Src1 => Some(Name::Src1Modifiers),
            Name::Src2 => Some(Name::Src2Modifiers),
            _ => None,
        }
    }

    /// Where each source keeps its bit of a list such as `op_sel:[1,0]`.
    pub fn bit_for(list: Name) -> Self {
        match list {
            Name::OpSel => Self::OP_SEL,
            Name::OpSelHi => Self::OP_SEL_HI,
            Name::NegLo => Self::NEG,
            _ => Self::ABS,
        }
    }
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

/// The entry that an immediate stands for.
pub fn at<T>(table: &[T], value: i64) -> Option<&T> {
    table.get(usize::try_from(value).ok()?)
}
