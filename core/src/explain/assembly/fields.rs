//! How the assembly of amdgcn writes the immediates that are fields of an instruction.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::isa::spelling::format::Format;
use crate::isa::spelling::{DIMENSIONS, OUTPUT_MODIFIERS, SourceModifiers, at, cache, dpp_control};
use crate::isa::{Generation, Name, Selection, Target, Unit, Unused};
use crate::mir::Instruction;

pub fn source_modifiers(inst: Instruction, source: Name) -> Option<SourceModifiers> {
    inst.imm(SourceModifiers::field_of(source)?).map(SourceModifiers::from_bits_retain)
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
        Name::Omod => at(&OUTPUT_MODIFIERS, value).map(|&text| text.into()),
        Name::OpSel | Name::OpSelHi | Name::NegLo | Name::NegHi => Some(bit_of_each_source(inst, name)),
        Name::Cpol => Some(
            cache::policy(target, inst.opcode, value).into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(" "),
        ),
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
    let bit = SourceModifiers::bit_for(name);
    let default = name == Name::OpSelHi && inst.opcode.has(Name::NegLo);
    let has = |source, bit| source_modifiers(inst, source).map_or(default, |modifiers| modifiers.contains(bit));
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
