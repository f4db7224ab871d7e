//! Whether LLVM ever tries two accesses together. The pass has no need to ask, since it only
//! looks within a group, but people do.

use super::facts::Condition;
use super::group::BasePart;
use super::member::{Member, Pair, base_operands};
use super::region::Barrier;
use crate::isa::Name;
use crate::mir::{Function, Inst, Operand};
use crate::passes::Inquiry;

/// What lies between two accesses.
#[derive(Clone, Copy, Default)]
pub struct Interval {
    /// An instruction that ends a region.
    pub barrier: Option<Inst>,
    /// A member of their group that sorts between them.
    pub member: Option<Inst>,
}

/// `insts` are in the order of the text. Gives them as a pair if both have a family.
pub fn ask(function: &Function, insts: [Inst; 2], interval: Interval, inquiry: &mut Inquiry) -> Option<Pair> {
    let [earlier, later] =
        insts.map(|access| inquiry.obtain(Member::of(function, access), Condition::InFamily { access }));
    let pair = Pair { earlier: earlier?, later: later? };
    for member in [pair.earlier, pair.later] {
        let barrier = Barrier::of(function.inst(member.inst));
        inquiry.require(barrier.is_none(), Condition::Movable { access: member.inst, barrier })?;
        member.ask_candidacy(function, inquiry)?;
    }

    let blocks = insts.map(|inst| function.layout().block(inst));
    inquiry.require(blocks[0] == blocks[1], Condition::SameBlock)?;
    let barrier = interval.barrier.and_then(|inst| Some((inst, Barrier::of(function.inst(inst))?)));
    inquiry.require(barrier.is_none(), Condition::SameRegion { barrier })?;

    let kind = |member: Member| (member.family, member.is_store);
    inquiry.obtain((kind(pair.earlier) == kind(pair.later)).then_some(()), Condition::SameFamily)?;
    let [earlier, later] = insts.map(|inst| base_operands(function.inst(inst)));
    let differs = |&(_, [a, b]): &(Name, [Operand; 2])| BasePart::of(function, a) != BasePart::of(function, b);
    let difference =
        earlier.zip(later).filter(|(a, b)| a.0 == b.0).map(|((name, a), (_, b))| (name, [a, b])).find(differs);
    inquiry.require(pair.has_one_base(function), Condition::SameBase { difference })?;
    inquiry.require(interval.member.is_none(), Condition::Neighbours { between: interval.member })?;
    Some(pair)
}
