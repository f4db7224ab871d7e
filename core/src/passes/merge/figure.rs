//! Accesses along their offsets.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::words::{base_parts, data, promoted_base};
use crate::analysis::access::{Access, ds_footprint};
use crate::api::{Obstacle, Ruler, Stretch};
use crate::explain::Names;
use crate::isa::{Generation, Name, Unit};
use crate::mir::Inst;
use crate::passes::merge::{Member, Merged, Promoted, Rewrite, Shape};

/// A run may have hundreds of accesses.
const MOST_DRAWN: usize = 8;

pub fn of_step(names: Names, rewrite: &Rewrite) -> Option<Ruler> {
    match rewrite {
        Rewrite::Merged(merge) => merged(names, merge),
        Rewrite::Promoted(promotion) => promoted(names, promotion),
        Rewrite::Narrowed(_) => None,
    }
}

/// An access with another base has no place on the ruler, so it is shown as the obstacle.
pub fn of_miss(names: Names, subjects: &[Inst], blocker: Option<Inst>, mut obstacle: Obstacle) -> Option<Ruler> {
    let first = *subjects.first()?;
    let base = base_parts(names, first);
    let is_placed =
        |&inst: &Inst| base_parts(names, inst).iter().filter(|part| base.contains(part)).count() == base.len();
    let mut ruler = empty(names, first);
    for &inst in subjects.iter().take(MOST_DRAWN) {
        if is_placed(&inst) {
            ruler.before.extend(stretches(names, inst, 0)?);
        } else {
            obstacle.label.get_or_insert_with(|| format!("{} at {}", data(names, inst), empty(names, inst).base));
        }
    }
    let blocker = blocker.filter(|inst| !subjects.contains(inst)).filter(is_placed);
    ruler.blocking = blocker.and_then(|inst| stretches(names, inst, 0)).unwrap_or_default();
    Some(Ruler { obstacle: Some(obstacle), ..ruler })
}

fn merged(names: Names, merge: &Merged) -> Option<Ruler> {
    let [lower, upper] = merge.pair.by_offset();
    let (mut ruler, mut origin) = (empty(names, lower.inst), 0);
    ruler.before = stretches(names, lower.inst, 0)?;
    ruler.before.extend(stretches(names, upper.inst, 0)?);
    if let Shape::Ds(offsets) = merge.shape {
        origin = offsets.moved * lower.element;
        ruler.stride = Some(offsets.stride * lower.element);
        ruler.fields = offsets.fields.map(u32::cast_signed).into();
        let address = names.0.inst(merge.result).reg(Name::Addr).filter(|_| origin != 0);
        ruler.moved_base = address.and_then(|address| stretch(names.reg(address.reg), origin.into(), 0));
    }
    ruler.after = stretches(names, merge.result, origin.into())?;
    ruler.after.iter_mut().for_each(|stretch| stretch.label = names.opcode(merge.result));
    Some(ruler)
}

fn promoted(names: Names, promotion: &Promoted) -> Option<Ruler> {
    let moved_base = Some(stretch(names.reg(promotion.address), promotion.constant, 0)?);
    let mut ruler = Ruler { unit: "bytes", base: promoted_base(names, promotion), moved_base, ..Ruler::default() };
    for &(inst, constant) in &promotion.accesses {
        let after = stretches(names, inst, promotion.constant)?.pop()?;
        ruler.before.push(stretch(after.label.clone(), constant, after.length.into())?);
        ruler.fields.push(names.0.inst(inst).imm(Name::Offset)?.try_into().ok()?);
        ruler.after.push(after);
    }
    Some(ruler)
}

fn empty(names: Names, inst: Inst) -> Ruler {
    let unit = match names.0.inst(inst).opcode.unit() {
        Unit::Image => "channels",
        Unit::ScalarMemory if names.0.target.generation() < Generation::Gfx8 => "dwords",
        _ => "bytes",
    };
    Ruler { unit, base: base_parts(names, inst).join(", "), ..Ruler::default() }
}

/// What an access touches if its base lies at `origin`.
fn stretches(names: Names, id: Inst, origin: i64) -> Option<Vec<Stretch>> {
    let (function, inst) = (names.0, names.0.inst(id));
    let piece = |start: i64, length| stretch(data(names, id), start.checked_add(origin)?, length);
    if let Some(dmask) = inst.imm(Name::Dmask) {
        return (0..4).filter(|channel| dmask >> channel & 1 == 1).map(|channel| piece(channel, 1)).collect();
    }
    if inst.opcode.has(Name::Offset0) {
        return ds_footprint(function, inst)?
            .into_iter()
            .map(|each| piece(each.start, each.end - each.start))
            .collect();
    }
    let length = match (Member::of(function, id), inst.memory().first().and_then(|operand| operand.size)) {
        (Some(member), _) => member.end() - u64::from(member.offset),
        (_, Some(size)) => size,
        _ => Access::of(function, inst)?.width.into(),
    };
    Some(alloc::vec![piece(inst.imm(Name::Offset)?, length.try_into().ok()?)?])
}

fn stretch(label: String, start: i64, length: i64) -> Option<Stretch> {
    Some(Stretch { label, start: start.try_into().ok()?, length: length.try_into().ok()? })
}
