//! Image loads and samples, which merge by channel.

use super::facts::{Condition, Shape};
use super::legality::Plan;
use super::member::{Family, Pair};
use crate::isa::{Features, Name};
use crate::mir::{Function, Instruction};
use crate::passes::Inquiry;
use crate::passes::merge::faults;

const COMPARED: [Name; 6] = [Name::Cpol, Name::D16, Name::Unorm, Name::Da, Name::R128, Name::A16];

pub fn plan(function: &Function, pair: Pair, inquiry: &mut Inquiry) -> Option<Plan> {
    let [earlier, later] = pair.insts().map(|inst| function.inst(inst));
    inquiry.require(!has_status(earlier), Condition::NoStatusWord)?;
    for name in COMPARED.into_iter().filter(|&name| earlier.opcode.has(name)) {
        let values = [earlier, later].map(|inst| inst.imm(name).unwrap_or(0));
        inquiry.require(values[0] == values[1], Condition::SameImageOperand { name, values })?;
    }
    let masks = pair.by_offset().map(|member| member.offset);
    inquiry.require(masks[1] != 0, Condition::SomeChannel)?;
    inquiry.require(masks[0] < masks[1] & masks[1].wrapping_neg(), Condition::ChannelsInOrder { masks })?;

    inquiry.suspect(earlier.imm(Name::Dim) != later.imm(Name::Dim), faults::IMAGE_DIM_IGNORED);
    inquiry.suspect(has_status(later), faults::IMAGE_STATUS_DROPPED);
    let is_packed = is_set(earlier, Name::D16) && !function.target.has(Features::UNPACKED_D16_VMEM);
    inquiry.suspect(is_packed, faults::IMAGE_D16_UNPACKED);

    let width = Condition::WidthExists { family: Family::Image, widths: [pair.earlier.width, pair.later.width] };
    let opcode = inquiry.obtain(earlier.opcode.resized(pair.width()), width)?;
    Some(Plan::new(opcode, Shape::Image { dmask: masks[0] | masks[1] }))
}

/// Whether it returns a word more, which says if the texel was there.
fn has_status(inst: Instruction) -> bool {
    is_set(inst, Name::Tfe) || is_set(inst, Name::Lwe)
}

fn is_set(inst: Instruction, name: Name) -> bool {
    inst.imm(name).is_some_and(|value| value != 0)
}
