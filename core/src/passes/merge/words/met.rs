//! Words for the conditions that hold.

use alloc::format;
use alloc::string::String;

use super::{amount, base_parts, channels, format_name, offset};
use crate::explain::prose::join;
use crate::explain::{Names, alias};
use crate::mir::Inst;
use crate::passes::merge::Condition;

/// `None` for what goes without saying.
pub fn met(names: Names, condition: Condition, subjects: &[Inst]) -> Option<String> {
    use Condition::*;
    let first = *subjects.first()?;
    Some(match condition {
        FeatureOn | Retried | OffsetIntact { .. } | Unpaired { .. } | SomeChannel | AddsConstant | Widest(_) => {
            return None;
        }
        InFamily { access: inst } => format!("{} is a {}, which LLVM merges", names.access(inst), names.opcode(inst)),
        Unswizzled { access: inst } => format!("{} is not swizzled", names.access(inst)),
        UniformFormat { number, .. } => format!("format {number} is made of equal components"),
        VirtualBase { access: inst, .. } => format!("the base of {} has no physical register", names.access(inst)),
        Movable { access: inst, .. } => format!("{} is neither volatile nor atomic", names.access(inst)),
        SameBlock => "they are in the same block".into(),
        SameRegion { .. } => "nothing between them has side effects or is volatile".into(),
        SameFamily => "they are of the same family".into(),
        SameBase { .. } => format!("both have {}", join(base_parts(names, first))),
        Neighbours { .. } => "no other access sorts between them".into(),
        SameVariety if names.0.is_lifted => format!("both are {} at some width", names.opcode(first)),
        SameVariety => format!("both are {} at some width", names.0.inst(first).opcode.stem()),
        WidthExists { family, widths: [a, b] } => {
            format!("{} has an access of {a} + {b} = {}", names.0.target.processor.name(), amount(family, a + b))
        }
        WiderIsLower { lower, upper } => {
            format!(
                "the lower, with {}, is at least as wide as the upper, with {}",
                amount(lower.family, lower.width),
                upper.width
            )
        }
        OffsetsDiffer { lower, upper } => format!("offsets {} and {} differ", offset(lower), offset(upper)),
        WholeElements { lower, .. } if lower.element == 1 => return None,
        WholeElements { lower, .. } => format!("both offsets are multiples of {}", lower.element),
        Adjacent { lower, upper } => {
            format!("the one at {} ends at {}, where the other starts", offset(lower), offset(upper))
        }
        WithinReach { lower, upper } => {
            format!("two 8-bit fields can span their distance of {} bytes", upper.offset - lower.offset)
        }
        SameCachePolicy { policies: [policy, _] } => format!("both have cache policy {policy}"),
        Unscaled => "neither has scale_offset".into(),
        FormatsAgree { formats: [a, b] } => {
            format!("formats {} and {} have like components", format_name(a), format_name(b))
        }
        TypedAlignment { lower, alignment } => format!("offset {} is a multiple of {alignment}", offset(lower)),
        NoStatusWord => "the earlier has neither tfe nor lwe".into(),
        SameImageOperand { name, values: [value, _] } => format!("both have {} {value}", name.as_str()),
        ChannelsInOrder { masks: [a, b] } => format!("channels {} all come before {}", channels(a), channels(b)),
        RegistersFree { .. } => "nothing between them conflicts with the registers of the one that moves".into(),
        NoAlias { blocker, overlap, .. } => {
            format!("{} can be crossed, since {}", names.access(blocker), alias::overlap(names.0, overlap))
        }
        VectorData { data, .. } => format!("{} can be in VGPRs", names.reg(data)),
    })
}
