//! What the immediates of amdgcn instructions mean.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Reading, access, omod, switch};
use crate::analysis::access::element_bytes;
use crate::explain::assembly::fields;
use crate::explain::prose::{counted, decimal, join};
use crate::isa::spelling::format::Format;
use crate::isa::spelling::{DIMENSIONS, SourceModifiers, at, cache, constant, dpp_control};
use crate::isa::{Accepts, Flags, Generation, Name, Number, OperandInfo, Selection, Unused};
use crate::mir::{Function, Instruction};

/// Fields that are on or off: what each does when it is on, and when it is off.
const SWITCHES: [(Name, &str, &str); 11] = [
    (Name::Clamp, "A float result is clamped to [0, 1]; an integer one saturates.", "The result is not clamped."),
    (Name::Gds, "The access goes to GDS, which all work-groups share.", "The access goes to the work-group's LDS."),
    (
        Name::Swz,
        "The buffer is swizzled: neighbouring offsets need not be neighbours in memory.",
        "The buffer is linear, not swizzled.",
    ),
    (Name::Unorm, "Coordinates count texels.", "A sampler's coordinates run from 0 to 1."),
    (Name::Tfe, "One more register says whether the fetch failed.", "A failed fetch is not reported."),
    (Name::Lwe, "One more register warns of a clamped level of detail.", "No warning about the level of detail."),
    (Name::Da, "The image is an array, and the address has a slice.", "The image is not an array."),
    (Name::D16, "Each component of the data has 16 bits.", "Each component of the data has 32 bits."),
    (Name::A16, "Each coordinate has 16 bits.", "Each coordinate has 32 bits."),
    (Name::R128, "The descriptor has 128 bits.", "The descriptor has 256 bits."),
    (Name::BoundCtrl, "A lane without a valid source reads 0.", "A lane without a valid source is not written."),
];

pub fn read(function: &Function, inst: Instruction, info: OperandInfo, value: i64) -> Option<Reading> {
    let target = function.target;
    let name = if info.name == Name::R128 && target.generation() == Generation::Gfx9 { Name::A16 } else { info.name };
    if let Some((_, on, off)) = SWITCHES.iter().find(|(each, ..)| *each == name) {
        return Some(switch(value, on, off));
    }
    Some(match name {
        Name::Src0Sel | Name::Src1Sel => selection("The source is", value)?,
        Name::DstSel => selection("The result goes to", value)?,
        Name::DstUnused => unused(Unused::decode(value)?),
        Name::Src0Modifiers | Name::Src1Modifiers | Name::Src2Modifiers => modifiers(inst, name, value),
        Name::Omod => omod(value)?,
        Name::OpSel | Name::OpSelHi | Name::NegLo | Name::NegHi => {
            (value.to_string(), "A placeholder: LLVM keeps these bits in each source's modifiers.".into())
        }
        Name::Cpol => cache_policy(function, inst, value),
        Name::Format => Format::decode(value, target).map(|format| (format.name(target), format.meaning()))?,
        Name::Dmask => channels(inst, value),
        Name::Dim => at(&DIMENSIONS, value).map(|&(name, kind)| (name.into(), format!("The image is {kind}.")))?,
        Name::Offset0 | Name::Offset1 => ds_offset(function, inst, value)?,
        Name::Offset if inst.is(Flags::LOAD | Flags::STORE) => {
            offset(fields::offset(target, inst, value), access::offset_unit(function, inst))?
        }
        Name::Soffset => offset(value, 1)?,
        Name::DppCtrl => (dpp_control(value)?, "Which lane each lane takes src0 from.".into()),
        Name::RowMask => (format!("{value:#x}"), "One bit for each row of 16 lanes that is written.".into()),
        Name::BankMask => (format!("{value:#x}"), "One bit for each group of 4 lanes in a row that is written.".into()),
        _ => match info.accepts {
            Accepts::Inline(number) | Accepts::Literal(number) => source_constant(function, number, value),
            _ => return None,
        },
    })
}

fn selection(subject: &str, value: i64) -> Option<Reading> {
    let selection = Selection::decode(value)?;
    let bytes = selection.bytes();
    Some((
        selection.name().into(),
        format!("{subject} bits {} to {} of the register.", 8 * bytes.start, 8 * bytes.end - 1),
    ))
}

fn unused(unused: Unused) -> Reading {
    let fate = match unused {
        Unused::Pad => "become 0",
        Unused::Sext => "become the result's sign above it, and 0 below",
        Unused::Preserve => "come from the operand that is tied to the result",
    };
    (unused.name().into(), format!("The bits outside dst_sel {fate}."))
}

fn modifiers(inst: Instruction, name: Name, value: i64) -> Reading {
    let is_packed = inst.opcode.has(Name::NegLo);
    let high = match (is_packed, inst.opcode.has(Name::OpSelHi)) {
        (true, _) => ("op_sel_hi", "The high result takes the source's high half."),
        (_, true) => ("op_sel_hi", "The source is a 16-bit float."),
        _ if name == Name::Src0Modifiers => ("dst_op_sel", "The result goes to the high half of its register."),
        _ => ("op_sel_hi", "It has no effect here."),
    };
    let (abs, neg, low) = if is_packed {
        (
            ("neg_hi", "The high result's input is negated."),
            ("neg_lo", "The low result's input is negated."),
            ("op_sel", "The low result takes the source's high half."),
        )
    } else {
        (
            ("abs", "The source's absolute value is taken."),
            ("neg", "The value is negated."),
            ("op_sel", "The source's high half is read."),
        )
    };
    let each = [
        (SourceModifiers::SEXT, ("sext", "The selected bits are sign-extended.")),
        (SourceModifiers::OP_SEL, low),
        (SourceModifiers::OP_SEL_HI, high),
        (SourceModifiers::ABS, abs),
        (SourceModifiers::NEG, neg),
    ];
    let set = each.into_iter().filter(|(bit, _)| SourceModifiers::from_bits_retain(value).contains(*bit));
    let plain = if is_packed { "Both results take the source's low half." } else { "The source is read as it is." };
    listed(set.map(|(_, (name, words))| (name.into(), words)).collect(), plain)
}

fn cache_policy(function: &Function, inst: Instruction, value: i64) -> Reading {
    let mut set = cache::policy(function.target, inst.opcode, value);
    if value & cache::swizzle_bit(function.target) != 0 {
        set.push(("swz".into(), "The buffer is swizzled."));
    }
    listed(set, "The default cache policy.")
}

fn listed(set: Vec<(String, &str)>, when_empty: &str) -> Reading {
    if set.is_empty() {
        return ("none".into(), when_empty.into());
    }
    let (names, words): (Vec<_>, Vec<_>) = set.into_iter().map(|(name, words)| (name, String::from(words))).unzip();
    (names.join(" "), words.join(" "))
}

fn channels(inst: Instruction, mask: i64) -> Reading {
    let names = ["red", "green", "blue", "alpha"].into_iter().enumerate();
    let chosen: Vec<_> = names.filter(|(bit, _)| mask >> bit & 1 == 1).map(|(_, name)| String::from(name)).collect();
    let meaning = match join(chosen) {
        _ if inst.is(Flags::ATOMIC) => "One bit for each dword of the atomic's data.".into(),
        list if list.is_empty() => "No channel is chosen.".into(),
        list if inst.is(Flags::GATHER) => format!("Gathers {list} from four texels."),
        list => format!("The data is {list}, in consecutive registers."),
    };
    (format!("{mask:#x}"), meaning)
}

fn offset(value: i64, unit: i64) -> Option<Reading> {
    let bytes = value.checked_mul(unit)?;
    let scale = if unit == 1 { String::new() } else { format!(" The field counts units of {unit} bytes.") };
    let amount = counted(bytes.unsigned_abs(), "byte");
    let (sign, effect) = if bytes < 0 { ("-", "taken from") } else { ("", "added to") };
    Some((format!("{sign}{amount}"), format!("A constant {effect} the address.{scale}")))
}

fn ds_offset(function: &Function, inst: Instruction, value: i64) -> Option<Reading> {
    offset(value & 0xff, ds_stride(function, inst)?)
}

/// The bytes that 1 in `offset0` or `offset1` stands for.
pub fn ds_stride(function: &Function, inst: Instruction) -> Option<i64> {
    Some(i64::from(element_bytes(function, inst)?) * if inst.is(Flags::STRIDE_64) { 64 } else { 1 })
}

fn source_constant(function: &Function, number: Number, value: i64) -> Reading {
    if let Some(inline) = constant::inline(function.target, number, value) {
        return (inline, "An inline constant, which takes no room in the instruction.".into());
    }
    let float =
        constant::float(number, value).map_or(String::new(), |float| format!(" As a float it is {}.", decimal(float)));
    (constant::literal(number, value), format!("A literal, which follows the instruction in the code.{float}"))
}
