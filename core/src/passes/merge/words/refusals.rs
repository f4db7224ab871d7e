//! Why two accesses stayed two.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{accesses, amount, channels, format_name, is_private, offset, shortfalls, weights};
use crate::explain::prose::{capitalised, counted};
use crate::explain::{Names, alias};
use crate::isa::{Flags, Name};
use crate::mir::{Inst, Operand};
use crate::passes::merge::codes::Reason;
use crate::passes::merge::{Barrier, Condition, Family, Member};

pub fn refusal(names: Names, condition: Condition, subjects: &[Inst]) -> String {
    let cause = cause(names, condition, subjects);
    match (condition, subjects) {
        (Condition::Widest(shortfall), _) => shortfalls::summary(names, shortfall, subjects),
        (_, [first, _]) if weights::loads_arguments(names.0, *first) => capitalised(format!(
            "{} stay apart: {cause}. They read the kernel's arguments, which costs little.",
            accesses(names, subjects)
        )),
        (_, [] | [_]) => capitalised(cause) + ".",
        _ => capitalised(format!("{} stay apart: {cause}.", accesses(names, subjects))),
    }
}

pub fn cause(names: Names, condition: Condition, subjects: &[Inst]) -> String {
    use Condition::*;
    let opcodes = || subjects.iter().map(|&inst| names.opcode(inst)).collect::<Vec<_>>().join(" and ");
    match condition {
        FeatureOn => "the feature load-store-opt is switched off".into(),
        InFamily { access } => format!("LLVM never merges {}", names.opcode(access)),
        Unswizzled { access: inst } => {
            format!("{} is swizzled, so its neighbours in memory belong to other lanes", names.access(inst))
        }
        UniformFormat { number, .. } => {
            format!("format {number} is not made of equal components, so it has no wider form")
        }
        VirtualBase { access, fixed } if is_private(names.0, access) => format!(
            "they are in private memory, where the lanes' dwords take turns, so no wider access reaches both. Also, {}",
            fixed_base(names, fixed)
        ),
        VirtualBase { fixed, .. } => fixed_base(names, fixed),
        Movable { access: inst, barrier } => immovable(&names.access(inst), quality(names, inst, barrier)),
        SameBlock => "they are in different blocks".into(),
        SameRegion { barrier } => {
            let told = barrier.map(|(inst, barrier)| immovable(&names.inst(inst), quality(names, inst, Some(barrier))));
            format!("between them, {}", told.unwrap_or_default())
        }
        SameFamily => format!("{} are of different families", opcodes()),
        SameBase { difference } => different_bases(names, difference),
        Neighbours { between } => format!(
            "LLVM tries only neighbours in the order of offsets, and {} sorts between them",
            between.map(|inst| names.access(inst)).unwrap_or_default()
        ),
        Retried => "nothing stops them now, but something did when their turn came, and LLVM does not come back".into(),
        SameVariety => format!("{} differ in more than their width", opcodes()),
        Unpaired { paired } => format!(
            "{} has two addresses already, and no form has three",
            paired.map(|inst| names.opcode(inst)).unwrap_or_default()
        ),
        WidthExists { family, widths } => missing_width(names, family, widths),
        WiderIsLower { lower, upper } => format!(
            "the {} would start at dword {} of the result, and SGPR tuples must be aligned",
            amount(upper.family, upper.width),
            lower.width
        ),
        OffsetsDiffer { lower, .. } => format!("both are at offset {}", offset(lower)),
        WholeElements { lower, upper } => {
            format!("offsets {} and {} are not both multiples of {}", offset(lower), offset(upper), lower.element)
        }
        Adjacent { lower, upper } => not_adjacent(lower, upper),
        WithinReach { lower, upper } => format!(
            "offsets {} and {} are {} elements apart, and two 8-bit fields span at most 255, or 255 strides of 64",
            lower.offset,
            upper.offset,
            (upper.offset - lower.offset) / lower.element
        ),
        SameCachePolicy { policies: [a, b] } => format!("their cache policies differ, {a} and {b}"),
        Unscaled => "scale_offset multiplies the address by the access's size, which would change".into(),
        FormatsAgree { formats: [a, b] } => {
            format!("formats {} and {} have different components", format_name(a), format_name(b))
        }
        TypedAlignment { lower, alignment } => {
            format!("the merged format needs an offset that is a multiple of {alignment}, not {}", offset(lower))
        }
        NoStatusWord => "the earlier has tfe or lwe set, so a status word follows its channels".into(),
        SameImageOperand { name, values: [a, b] } => {
            format!("their {} operands differ, {a} and {b}", name.as_str())
        }
        SomeChannel => "both have dmask 0".into(),
        ChannelsInOrder { masks: [a, b] } if a & b != 0 => {
            format!("they fetch {} and {}, and a result has each channel once", channels(a), channels(b))
        }
        ChannelsInOrder { masks: [a, b] } => {
            format!("channels {} and {} interleave, so neither would be one run of registers", channels(a), channels(b))
        }
        RegistersFree { conflict } => {
            let told = conflict.map(|(blocker, reg)| {
                let writes = names.0.inst(blocker).regs().any(|operand| operand.is_def() && operand.reg == reg);
                let verb = if writes { "writes" } else { "reads" };
                format!("{} the {}, which {verb} {}", motion(names, subjects), names.opcode(blocker), names.reg(reg))
            });
            told.unwrap_or_default()
        }
        NoAlias { blocker, is_certain: true, .. } => {
            format!("{} {}, which touches the same bytes", motion(names, subjects), names.access(blocker))
        }
        NoAlias { blocker, overlap, .. } => format!(
            "{} {}, which may touch the same memory, since {}",
            motion(names, subjects),
            names.access(blocker),
            alias::overlap(names.0, overlap)
        ),
        VectorData { data, .. } => {
            format!("WRITE2 needs its values in VGPRs, and {} cannot be one", names.reg(data))
        }
        OffsetIntact { rescaled } => format!(
            "after refusing another pair, LLVM takes the offset of {} to be {}",
            names.access(rescaled.inst),
            rescaled.offset
        ),
        AddsConstant => format!(
            "the address of {} adds no constant to its base, and such an access is never rebased or taken as the anchor",
            subjects.first().map(|&inst| names.access(inst)).unwrap_or_default()
        ),
        Widest(shortfall) => shortfalls::cause(names, shortfall),
    }
}

pub fn motion(names: Names, subjects: &[Inst]) -> &'static str {
    let stores = subjects.iter().any(|&inst| names.0.inst(inst).is(Flags::STORE));
    if stores { "the earlier would have to sink past" } else { "the later would have to rise past" }
}

fn fixed_base(names: Names, fixed: Option<(Name, Operand)>) -> String {
    let Some((name, operand)) = fixed else { return String::new() };
    let kind = match operand {
        Operand::Reg(_) => "a physical register",
        _ => "not a register",
    };
    format!("LLVM compares only virtual registers, and the {} {} is {kind}", name.as_str(), names.bare(operand))
}

fn quality(names: Names, inst: Inst, barrier: Option<Barrier>) -> &'static str {
    let inst = names.0.inst(inst);
    match barrier {
        _ if names.0.kept_assembly(inst).is_some() => "may do anything",
        Some(Barrier::Volatile) if names.0.is_finished(inst) => "has cache-control bits and so may be volatile",
        Some(Barrier::NoMemoryOperand) => "has no memory operand and so may be volatile",
        Some(Barrier::Volatile) => "is volatile",
        Some(Barrier::Atomic) => "is atomic",
        Some(Barrier::Call) => "is a call",
        Some(Barrier::SideEffects) | None => "has side effects",
    }
}

fn immovable(subject: &str, quality: &str) -> String {
    format!("{subject} {quality}, which fixes the order of accesses around it")
}

fn different_bases(names: Names, difference: Option<(Name, [Operand; 2])>) -> String {
    let Some((name, [a, b])) = difference else { return "their addresses are made of different operands".into() };
    let (name, a, b) = (name.as_str(), names.bare(a), names.bare(b));
    if a == b {
        return format!("their {name} is {a} in both, but that is written between them");
    }
    format!("their {name} operands are {a} and {b}, and LLVM does not look at how those were computed")
}

fn missing_width(names: Names, family: Family, [a, b]: [u32; 2]) -> String {
    let (sum, cpu) = (amount(family, a + b), names.0.target.processor.name());
    match a + b {
        width if width > family.widest() => {
            format!("together they have {sum}, and LLVM merges up to {}", family.widest())
        }
        3 => format!("together they have {sum}, and {cpu} has no such access"),
        _ => format!("together they have {sum}, and no access has that width"),
    }
}

fn not_adjacent(lower: Member, upper: Member) -> String {
    let reason = Condition::Adjacent { lower, upper }.reason();
    let mut spans = [lower, upper].map(Member::signed_span);
    if reason == Reason::CrossesZero {
        return format!("LLVM takes offset {} as unsigned, so it is not next to {}", spans[1].start, spans[0].start);
    }
    if spans[0].start >= spans[1].start {
        spans.reverse();
    }
    let (start, end, next) = (spans[0].start, spans[0].end, spans[1].start);
    let unit = if lower.element == 1 && lower.family.is_scalar() { "dword" } else { "byte" };
    let span = format!("the one at offset {start} ends at {end} and the other starts at {next}");
    match reason {
        Reason::Gap => format!("{span}, a gap of {}", counted(next.abs_diff(end), unit)),
        _ => format!("{span}, so they overlap"),
    }
}
