//! Whether two members of a group can become one access, and which.

use super::crossing::Crossings;
use super::facts::{Condition, Shape};
use super::member::{Family, Member, Pair};
use super::{ds, image, memory, typed};
use crate::analysis::alias::Aliases;
use crate::isa::{Features, Generation, Name, Opcode, SCALE_OFFSET, Twin, Unit};
use crate::mir::Function;
use crate::passes::Inquiry;
use crate::passes::merge::faults;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub opcode: Opcode,
    pub shape: Shape,
    /// Whether to leave out what only the lower access promises of its memory, such as `invariant`.
    pub drops_promises: bool,
}

impl Plan {
    pub fn new(opcode: Opcode, shape: Shape) -> Self {
        Self { opcode, shape, drops_promises: false }
    }
}

pub fn ask(
    function: &Function,
    pair: Pair,
    crossings: &Crossings,
    aliases: &Aliases,
    inquiry: &mut Inquiry,
) -> Option<Plan> {
    let plan = fit(function, pair, inquiry);
    inquiry.may_go_on()?;
    crossings.ask(function, pair, aliases, inquiry)?;
    match pair.family() {
        Family::Ds => ds::ask_operands(function, pair, inquiry)?,
        Family::Image => inquiry.avoid(pair.by_offset()[0].offset == 0, faults::EMPTY_IMAGE_MASK)?,
        _ => {}
    }
    if pair.family() != Family::Ds {
        let is_unsized = function.inst(pair.later.inst).memory().first().is_some_and(|operand| operand.size.is_none());
        inquiry.avoid(is_unsized, faults::UNKNOWN_ACCESS_SIZE)?;
    }
    let spreads = memory::spreads_promise(function, pair);
    let drops_promises = spreads && !inquiry.reproduces(spreads, faults::PROMISE_SPREADS);
    plan.filter(|_| inquiry.failure().is_none()).map(|plan| Plan { drops_promises, ..plan })
}

/// What does not depend on where the two stand.
pub fn fit(function: &Function, pair: Pair, inquiry: &mut Inquiry) -> Option<Plan> {
    if pair.family() == Family::Ds {
        let paired = [pair.earlier, pair.later].into_iter().find(|member| member.is_paired);
        inquiry.require(paired.is_none(), Condition::Unpaired { paired: paired.map(|member| member.inst) })?;
    }
    let opcode = common_opcode(function, pair, inquiry)?;
    match pair.family() {
        Family::Ds => ds::plan(function, pair, inquiry),
        Family::Image => image::plan(function, pair, inquiry),
        Family::TypedBuffer => {
            let opcode = widened(function, pair, opcode, inquiry);
            inquiry.may_go_on()?;
            let format = typed::format(function, pair, inquiry)?;
            Some(Plan::new(opcode?, Shape::Typed(format)))
        }
        _ => contiguous(function, pair, opcode, inquiry),
    }
}

/// The opcode whose wider form the result will be.
fn common_opcode(function: &Function, pair: Pair, inquiry: &mut Inquiry) -> Option<Opcode> {
    let mut opcodes = pair.insts().map(|inst| function.inst(inst).opcode);
    if pair.family() == Family::Flat && opcodes[0].unit() != opcodes[1].unit() {
        opcodes = opcodes.map(|opcode| opcode.twin(Twin::Flat).unwrap_or(opcode));
    }
    inquiry.require(opcodes[0].is_same_variety(opcodes[1]), Condition::SameVariety)?;
    Some(opcodes[0])
}

fn contiguous(function: &Function, pair: Pair, opcode: Opcode, inquiry: &mut Inquiry) -> Option<Plan> {
    // The offsets come first, since the width of two accesses that do not touch is beside the point.
    ask_aligned(pair, inquiry)?;
    ask_adjacent(pair, inquiry)?;
    let opcode = widened(function, pair, opcode, inquiry);
    inquiry.may_go_on()?;
    let policies = cache_policies(function, pair);
    inquiry.require(policies[0] == policies[1], Condition::SameCachePolicy { policies })?;
    if function.target.has(Features::GFX1250_INSTS) || policies[0] & SCALE_OFFSET != 0 {
        inquiry.require(policies[0] & SCALE_OFFSET == 0, Condition::Unscaled)?;
    }

    let [lower, upper] = pair.by_offset();
    if pair.family().is_scalar() {
        inquiry.require(lower.width >= upper.width, Condition::WiderIsLower { lower, upper })?;
    }
    let mut opcode = opcode?;
    if pair.family().is_scalar() && needs_early_clobber(function, pair, inquiry) {
        opcode = opcode.twin(Twin::EarlyClobber).unwrap_or(opcode);
    }
    let was_global = |&inst: &_| function.inst(inst).opcode.unit() == Unit::Global;
    let becomes_flat = opcode.unit() == Unit::Flat && pair.insts().iter().any(was_global);
    let fits_flat = function.target.flat_offsets(Unit::Flat).contains(&lower.offset.cast_signed().into());
    inquiry.suspect(becomes_flat && !fits_flat, faults::FLAT_OFFSET_OUT_OF_RANGE);
    Some(Plan::new(opcode, Shape::Contiguous))
}

fn widened(function: &Function, pair: Pair, opcode: Opcode, inquiry: &mut Inquiry) -> Option<Opcode> {
    let (family, width) = (pair.family(), pair.width());
    let has_width_3 = match family.is_scalar() {
        true => function.target.has(Features::SCALAR_DWORDX3_LOADS),
        false => function.target.generation() > Generation::Gfx6,
    };
    let exists = width.is_power_of_two() || width == 3 && has_width_3;
    let wider = (exists && width <= family.widest()).then(|| opcode.resized(width)).flatten();
    inquiry.obtain(wider, Condition::WidthExists { family, widths: [pair.earlier.width, pair.later.width] })
}

pub fn ask_aligned(pair: Pair, inquiry: &mut Inquiry) -> Option<()> {
    let [lower, upper] = pair.by_offset();
    inquiry.require(lower.offset != upper.offset, Condition::OffsetsDiffer { lower, upper })?;
    let is_whole = |member: Member| member.offset.is_multiple_of(pair.earlier.element);
    inquiry.require(is_whole(lower) && is_whole(upper), Condition::WholeElements { lower, upper })
}

pub fn ask_adjacent(pair: Pair, inquiry: &mut Inquiry) -> Option<()> {
    let [lower, upper] = pair.by_offset();
    let wraps = lower.element == 1 && upper.end() == u64::from(lower.offset) + (1 << 32);
    let is_adjacent = lower.end() == u64::from(upper.offset) || inquiry.reproduces(wraps, faults::OFFSET_WRAPS_AROUND);
    inquiry.require(is_adjacent, Condition::Adjacent { lower, upper })
}

pub fn cache_policies(function: &Function, pair: Pair) -> [i64; 2] {
    pair.insts().map(|inst| function.inst(inst).imm(Name::Cpol).unwrap_or(0))
}

/// With XNACK a load that faults half-way is run again, so unless it is too well aligned to
/// straddle two pages, its result must not share registers with its address.
fn needs_early_clobber(function: &Function, pair: Pair, inquiry: &mut Inquiry) -> bool {
    let may_straddle = |member: Member| match function.inst(member.inst).memory() {
        [only] => only.align() < u64::from(4 * pair.width()),
        _ => true,
    };
    function.target.has(Features::XNACK_SUPPORT)
        && (may_straddle(pair.earlier)
            || may_straddle(pair.by_offset()[0]) && !inquiry.reproduces(true, faults::EARLY_CLOBBER_FROM_EARLIER))
}
