//! Words for the conditions that hold.

use alloc::format;
use alloc::string::String;

use super::{field, operation};
use crate::explain::Names;
use crate::isa::{Features, Name, Selection};
use crate::mir::{Inst, Operand};
use crate::passes::sdwa::{Condition, Match, Need};

/// `None` for what goes without saying.
pub fn met(names: Names, condition: Condition) -> Option<String> {
    match condition {
        Condition::HasSdwa => Some(format!("{} has SDWA", names.0.target.processor.name())),
        Condition::Pattern(condition) => of_pattern(names, condition),
        Condition::Target(target, need) => of_target(names, target, need),
    }
}

fn of_pattern(names: Names, condition: Match) -> Option<String> {
    let bits = |offset, width| Selection::of_bits(offset, width).map(field);
    Some(match condition {
        Match::Constant(operand @ Operand::Reg(_)) => format!("{} is moved from an immediate", names.bare(operand)),
        Match::Amount { amount, bits: size } => {
            format!("a shift by {amount} lines up with {}", bits(amount, size - amount)?)
        }
        Match::Field { offset, width } => format!("{width} bits from bit {offset} are {}", bits(offset, width)?),
        Match::Mask(mask) => format!("the mask {mask:#x} keeps {}", bits(0, mask.count_ones().into())?),
        Match::SdwaResult(operand) => format!("{} is the result of an SDWA instruction", names.bare(operand)),
        Match::Disjoint(first, second) => format!("{} and {} do not overlap", field(first), field(second)),
        Match::Padded(other) => format!("{} has zeros outside its field", names.bare(other)),
        Match::SoleUser(reg, _) => format!("nothing else reads {}", names.reg(reg)),
        Match::Constant(_) | Match::Virtual(_) | Match::SoleDefinition(_) | Match::NotTarget(_) | Match::Used(_) => {
            return None;
        }
    })
}

fn of_target(names: Names, inst: Inst, need: Need) -> Option<String> {
    let (target, vcc) = (operation(names, inst), names.reg(names.0.vcc()));
    let lacks = |feature| !names.0.target.has(feature);
    Some(match need {
        Need::SdwaForm => format!("{target} has an SDWA form"),
        Need::NoOmod if lacks(Features::SDWA_OMOD) && names.0.inst(inst).opcode.has(Name::Omod) => {
            format!("{target} has no output modifier")
        }
        Need::CompareIntoVcc if lacks(Features::SDWA_SDST) => format!("{target} writes {vcc}"),
        Need::Combines { operand, existing, added } => {
            format!("{} of {target} is {}, which combines with {}", operand.as_str(), existing.name(), added.name())
        }
        Need::SingleUse(_) => format!("{target} is the only user of what is extracted"),
        Need::VectorSrc1(source) => format!("src1, {}, is a VGPR, as e32 requires", names.bare(source)),
        Need::VccDead(_) => format!("{vcc} is free at {target}"),
        Need::CarryUser(user) => format!("the carry goes only to {}", operation(names, user)),
        Need::CarryOutUnused(user) => format!("nothing reads the carry out of {}", operation(names, user)),
        Need::VccKept(_) => format!("nothing writes {vcc} before the carry is used"),
        Need::TiedLowHalf { .. } => format!("{target} preserves only the low half, which is what is selected"),
        _ => return None,
    })
}
