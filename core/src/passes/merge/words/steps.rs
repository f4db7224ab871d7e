//! What a merge or a promotion did, with its own numbers.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{accesses, amount, channels, data, format_name, offset, promoted_base};
use crate::explain::Names;
use crate::explain::prose::{capitalised, join};
use crate::isa::{Flags, Name, Unit};
use crate::passes::merge::codes::StepKind;
use crate::passes::merge::{DsOffsets, Family, Merged, Narrowed, Promoted, Rewrite, Shape};

pub fn rewrite(names: Names, rewrite: &Rewrite) -> (StepKind, String) {
    match rewrite {
        Rewrite::Merged(merge) => (kind(names, merge), capitalised(merged(names, merge))),
        Rewrite::Narrowed(narrowing) => (StepKind::NarrowClass, narrowed(names, narrowing)),
        Rewrite::Promoted(promotion) => (StepKind::PromoteOffset, capitalised(promoted(names, promotion))),
    }
}

fn kind(names: Names, merge: &Merged) -> StepKind {
    match merge.pair.family() {
        Family::Ds => StepKind::MergeDs,
        Family::Scalar => StepKind::MergeScalar,
        Family::ScalarBuffer | Family::ScalarBufferRegister => StepKind::MergeScalarBuffer,
        Family::Buffer => StepKind::MergeBuffer,
        Family::TypedBuffer => StepKind::MergeTypedBuffer,
        Family::Image => StepKind::MergeImage,
        _ if names.0.inst(merge.result).opcode.unit() == Unit::Global => StepKind::MergeGlobal,
        _ => StepKind::MergeFlat,
    }
}

fn merged(names: Names, merge: &Merged) -> String {
    let Merged { pair, shape, result } = *merge;
    let [lower, upper] = pair.by_offset();
    let (both, opcode) = (accesses(names, &[lower.inst, upper.inst]), names.opcode(result));
    let adjacent = || {
        let (first, second, whole) = (offset(lower), offset(upper), amount(pair.family(), pair.width()));
        let units = if lower.element == 1 && pair.family().is_scalar() { "dword offsets" } else { "offsets" };
        let verb = if lower.is_store { "writes" } else { "reads" };
        format!("{both}, at {units} {first} and {second}, are adjacent, so one {opcode} {verb} {whole} at {first}.")
    };
    match shape {
        Shape::Contiguous => adjacent() + &remark(names, merge),
        Shape::Typed(format) => format!("{} Its format grows to {}.", adjacent(), format_name(format)),
        Shape::Image { dmask } => format!(
            "{both} fetch channels {} and {} of the same texel, so one {opcode} with dmask {dmask} fetches {}.",
            channels(lower.offset),
            channels(upper.offset),
            channels(dmask)
        ),
        Shape::Ds(offsets) => format!("{both} share a base and become one {opcode}. {}", two_offsets(merge, offsets)),
    }
}

fn remark(names: Names, merge: &Merged) -> String {
    let result = names.0.inst(merge.result);
    let was_global = |&inst: &_| names.0.inst(inst).opcode.unit() == Unit::Global;
    if result.opcode.operands().iter().any(|operand| operand.is_early_clobber) {
        let bytes = 4 * merge.pair.width();
        format!(" It is early-clobber because XNACK may replay a load that is not aligned to {bytes} bytes.")
    } else if result.opcode.unit() == Unit::Flat && merge.pair.insts().iter().any(was_global) {
        " Only one of them was global, so the result is flat.".into()
    } else {
        String::new()
    }
}

fn two_offsets(merge: &Merged, DsOffsets { moved, stride, fields: [first, second] }: DsOffsets) -> String {
    let [lower, upper] = merge.pair.by_offset();
    let (offsets, element) = (format!("Offsets {} and {}", lower.offset, upper.offset), lower.element);
    let fields = match (stride, element) {
        (1, 4) => format!("{first} and {second} dwords"),
        (1, _) => format!("{first} and {second} elements of {element} bytes"),
        _ => format!("{first} and {second} strides of {} bytes", stride * element),
    };
    let form = if lower.is_store { "WRITE2" } else { "READ2" };
    match (moved * element, stride) {
        (0, 1) => format!("{offsets} fit its 8-bit fields as {fields}."),
        (0, _) => format!("{offsets} are multiples of 64 elements, so the ST64 form holds them as {fields}."),
        (bytes, _) => format!(
            "{offsets} are too large for {form}'s 8-bit fields, so {bytes} moves into the base and the offsets become {fields}."
        ),
    }
}

fn narrowed(names: Names, &Narrowed { pair, reg, from, to }: &Narrowed) -> String {
    format!(
        "LLVM narrows {} from {from:?} to {to:?} for a WRITE2, then finds that {} cannot be in VGPRs. The writes stay apart, but the narrower class remains.",
        names.reg(reg),
        data(names, pair.later.inst)
    )
}

fn promoted(names: Names, promotion: &Promoted) -> String {
    const MOST_LISTED: usize = 6;
    let Promoted { constant, address, accesses: sites, .. } = promotion;
    let base = promoted_base(names, promotion);
    let constants: Vec<_> = sites.iter().map(|&(_, constant)| constant).collect();
    let list = |origin: i64| match (constants.iter().min(), constants.iter().max()) {
        (Some(least), Some(most)) if constants.len() > MOST_LISTED => {
            format!("{} to {}", least.wrapping_sub(origin), most.wrapping_sub(origin))
        }
        _ => join(constants.iter().map(|own| own.wrapping_sub(origin).to_string()).collect()),
    };
    let insts: Vec<_> = sites.iter().map(|&(inst, _)| inst).collect();
    let is_plain = |&inst: &_| {
        let inst = names.0.inst(inst);
        !inst.is(Flags::ATOMIC) && (inst.result().is_some() || inst.opcode.has(Name::Vdata))
    };
    let subjects = if insts.len() <= MOST_LISTED && insts.iter().all(is_plain) {
        accesses(names, &insts)
    } else {
        format!("{} {} instructions", insts.len(), names.opcode(promotion.anchor))
    };
    format!(
        "{subjects} each add a constant to {base}: {}. Now they share {}, which adds {constant}, and keep the rest in their offsets: {}.",
        list(0),
        names.reg(*address),
        list(*constant)
    )
}
