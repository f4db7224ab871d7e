//! Why two accesses stayed two.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{access, accesses, amount, channels, format_name, offset};
use crate::explain::prose::{capitalised, counted};
use crate::explain::{Names, Words, alias};
use crate::isa::{Flags, Name};
use crate::mir::{Inst, Operand};
use crate::passes::merge::{Barrier, Condition, Family, Member};

pub fn refusal(names: Names, condition: Condition, subjects: &[Inst]) -> Words {
    let (code, cause) = cause(names, condition, subjects);
    match subjects {
        [] => (code, capitalised(cause) + "."),
        _ => (code, capitalised(format!("{} stay apart: {cause}.", accesses(names, subjects)))),
    }
}

pub fn cause(names: Names, condition: Condition, subjects: &[Inst]) -> Words {
    use Condition::*;
    let opcodes = || subjects.iter().map(|&inst| names.opcode(inst)).collect::<Vec<_>>().join(" and ");
    match condition {
        FeatureOn => ("feature-off", "the feature load-store-opt is switched off".into()),
        InFamily { access } => ("no-family", format!("LLVM never merges {}", names.opcode(access))),
        Unswizzled { access: inst } => (
            "swizzled",
            format!("{} is swizzled, so its neighbours in memory belong to other lanes", access(names, inst)),
        ),
        UniformFormat { number, .. } => {
            ("packed-format", format!("format {number} is not made of equal components, so it has no wider form"))
        }
        VirtualBase { fixed, .. } => fixed_base(names, fixed),
        Movable { access: inst, barrier } => immovable(&access(names, inst), barrier),
        SameBlock => ("different-blocks", "they are in different blocks".into()),
        SameRegion { barrier } => {
            let told = barrier.map(|(inst, barrier)| immovable(&names.inst(inst), Some(barrier)).1);
            ("different-regions", format!("between them, {}", told.unwrap_or_default()))
        }
        SameFamily => ("different-families", format!("{} are of different families", opcodes())),
        SameBase { difference } => ("different-bases", different_bases(names, difference)),
        Neighbours { between } => (
            "not-neighbours",
            format!(
                "LLVM tries only neighbours in the order of offsets, and {} sorts between them",
                between.map(|inst| access(names, inst)).unwrap_or_default()
            ),
        ),
        Retried => (
            "not-retried",
            "nothing stops them now, but something did when their turn came, and LLVM does not come back".into(),
        ),
        SameVariety => ("different-varieties", format!("{} differ in more than their width", opcodes())),
        Unpaired { paired } => (
            "already-paired",
            format!(
                "{} has two addresses already, and no form has three",
                paired.map(|inst| names.opcode(inst)).unwrap_or_default()
            ),
        ),
        WidthExists { family, widths } => missing_width(names, family, widths),
        WiderIsLower { lower, upper } => (
            "narrower-is-lower",
            format!(
                "the {} would start at dword {} of the result, and SGPR tuples must be aligned",
                amount(upper.family, upper.width),
                lower.width
            ),
        ),
        OffsetsDiffer { lower, .. } => ("equal-offsets", format!("both are at offset {}", offset(lower))),
        WholeElements { lower, upper } => (
            "misaligned-offset",
            format!("offsets {} and {} are not both multiples of {}", offset(lower), offset(upper), lower.element),
        ),
        Adjacent { lower, upper } => not_adjacent(lower, upper),
        WithinReach { lower, upper } => (
            "too-far-apart",
            format!(
                "offsets {} and {} are {} elements apart, and two 8-bit fields span at most 255, or 255 strides of 64",
                lower.offset,
                upper.offset,
                (upper.offset - lower.offset) / lower.element
            ),
        ),
        SameCachePolicy { policies: [a, b] } => ("cache-policy", format!("their cache policies differ, {a} and {b}")),
        Unscaled => {
            ("scale-offset", "scale_offset multiplies the address by the access's size, which would change".into())
        }
        FormatsAgree { formats: [a, b] } => {
            ("formats-differ", format!("formats {} and {} have different components", format_name(a), format_name(b)))
        }
        TypedAlignment { lower, alignment } => (
            "typed-misaligned",
            format!("the merged format needs an offset that is a multiple of {alignment}, not {}", offset(lower)),
        ),
        NoStatusWord => {
            ("image-status", "the earlier has tfe or lwe set, so a status word follows its channels".into())
        }
        SameImageOperand { name, values: [a, b] } => {
            ("image-operands-differ", format!("their {} operands differ, {a} and {b}", name.as_str()))
        }
        SomeChannel => ("image-no-channels", "both have dmask 0".into()),
        ChannelsInOrder { masks: [a, b] } if a & b != 0 => (
            "image-channels-overlap",
            format!("they fetch {} and {}, and a result has each channel once", channels(a), channels(b)),
        ),
        ChannelsInOrder { masks: [a, b] } => (
            "image-channels-interleave",
            format!(
                "channels {} and {} interleave, so neither would be one run of registers",
                channels(a),
                channels(b)
            ),
        ),
        RegistersFree { conflict } => {
            let told = conflict.map(|(blocker, reg)| {
                let writes = names.0.inst(blocker).regs().any(|operand| operand.is_def() && operand.reg == reg);
                let verb = if writes { "writes" } else { "reads" };
                format!("{} the {}, which {verb} {}", motion(names, subjects), names.opcode(blocker), names.reg(reg))
            });
            ("register-conflict", told.unwrap_or_default())
        }
        NoAlias { blocker, is_certain: true, .. } => (
            "may-alias",
            format!("{} {}, which touches the same bytes", motion(names, subjects), access(names, blocker)),
        ),
        NoAlias { blocker, overlap, .. } => (
            "may-alias",
            format!(
                "{} {}, which may touch the same memory, since {}",
                motion(names, subjects),
                access(names, blocker),
                alias::overlap(overlap)
            ),
        ),
        VectorData { data, .. } => {
            ("data-not-in-vgprs", format!("WRITE2 needs its values in VGPRs, and {} cannot be one", names.reg(data)))
        }
        OffsetIntact { rescaled } => (
            "offset-left-rescaled",
            format!(
                "after refusing another pair, LLVM takes the offset of {} to be {}",
                access(names, rescaled.inst),
                rescaled.offset
            ),
        ),
    }
}

fn motion(names: Names, subjects: &[Inst]) -> &'static str {
    let stores = subjects.iter().any(|&inst| names.0.inst(inst).is(Flags::STORE));
    if stores { "the earlier would have to sink past" } else { "the later would have to rise past" }
}

fn fixed_base(names: Names, fixed: Option<(Name, Operand)>) -> Words {
    let Some((name, operand)) = fixed else { return ("physical-base", String::new()) };
    let (code, kind) = match operand {
        Operand::Reg(_) => ("physical-base", "a physical register"),
        _ => ("frame-index-base", "not a register"),
    };
    (code, format!("LLVM compares only virtual registers, and the {} {} is {kind}", name.as_str(), names.bare(operand)))
}

fn immovable(subject: &str, barrier: Option<Barrier>) -> Words {
    let (code, quality) = match barrier {
        Some(Barrier::NoMemoryOperand) => ("no-memory-operand", "has no memory operand and so may be volatile"),
        Some(Barrier::Volatile) => ("volatile", "is volatile"),
        Some(Barrier::Atomic) => ("atomic", "is atomic"),
        Some(Barrier::Call) => ("different-regions", "is a call"),
        Some(Barrier::SideEffects) | None => ("different-regions", "has side effects"),
    };
    (code, format!("{subject} {quality}, which fixes the order of accesses around it"))
}

fn different_bases(names: Names, difference: Option<(Name, [Operand; 2])>) -> String {
    let Some((name, [a, b])) = difference else { return "their addresses are made of different operands".into() };
    let (name, a, b) = (name.as_str(), names.bare(a), names.bare(b));
    format!("their {name} operands are {a} and {b}, and LLVM does not look at how those were computed")
}

fn missing_width(names: Names, family: Family, [a, b]: [u32; 2]) -> Words {
    let (sum, cpu) = (amount(family, a + b), names.0.target.processor.name());
    match a + b {
        width if width > family.widest() => {
            ("too-wide", format!("together they have {sum}, and LLVM merges up to {}", family.widest()))
        }
        3 => ("no-width-3", format!("together they have {sum}, and {cpu} has no such access")),
        _ => ("no-such-width", format!("together they have {sum}, and no access has that width")),
    }
}

fn not_adjacent(lower: Member, upper: Member) -> Words {
    let (start, next) = (i64::from(offset(lower)), i64::from(offset(upper)));
    let length = |member: Member| i64::from(member.width * member.element);
    if next + length(upper) == start {
        return ("crosses-zero", format!("LLVM takes offset {next} as unsigned, so it is not next to {start}"));
    }
    let (start, end, next) =
        if start < next { (start, start + length(lower), next) } else { (next, next + length(upper), start) };
    let unit = if lower.element == 1 && lower.family.is_scalar() { "dword" } else { "byte" };
    let distance = counted(next.abs_diff(end), unit);
    let span = format!("the one at offset {start} ends at {end} and the other starts at {next}");
    if next > end {
        ("gap", format!("{span}, a gap of {distance}"))
    } else {
        ("overlap", format!("{span}, so they overlap"))
    }
}
