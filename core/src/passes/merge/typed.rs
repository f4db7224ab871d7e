//! Typed buffer accesses, whose format has to grow with them.

use super::facts::Condition;
use super::legality::{ask_adjacent, ask_aligned, cache_policies};
use super::member::{self, Member, Pair};
use super::near;
use crate::isa::BufferFormat;
use crate::mir::Function;
use crate::passes::Inquiry;
use crate::passes::merge::faults;

/// The format of the merged access.
pub fn format(function: &Function, pair: Pair, inquiry: &mut Inquiry) -> Option<BufferFormat> {
    let format_of = |member: Member| member::format(function, function.inst(member.inst));
    let formats = [format_of(pair.earlier)?, format_of(pair.later)?];
    inquiry.require(formats[0].has_components_like(formats[1]), Condition::FormatsAgree { formats })?;
    ask_aligned(pair, inquiry)?;
    ask_adjacent(pair, inquiry)?;

    let [lower, _] = pair.by_offset();
    // Only 32-bit components come in threes.
    let is_padded = pair.width() == 3 && lower.element < 4;
    let components = pair.width() + u32::from(is_padded);
    let alignment = (components * lower.element).min(4);
    inquiry.require(lower.offset.is_multiple_of(alignment), Condition::TypedAlignment { lower, alignment })?;

    // LLVM has looked at the immediate alone.
    let start = near::added_constant(function, function.inst(lower.inst)).wrapping_add(lower.offset.into());
    inquiry.suspect(start % i64::from(alignment) != 0, faults::TYPED_ALIGNMENT_MISSED);

    let policies = cache_policies(function, pair);
    inquiry.suspect(policies[0] != policies[1], faults::TYPED_CACHE_POLICY_LOST);
    inquiry.suspect(is_padded && lower.is_store, faults::TYPED_FORMAT_WIDENED);
    // A load may leave components unread, but a store writes all that its format has.
    let is_misread = |(member, format): (Member, BufferFormat)| {
        let components = u32::from(format.components);
        components < member.width || member.is_store && components > member.width
    };
    inquiry.suspect([pair.earlier, pair.later].into_iter().zip(formats).any(is_misread), faults::TYPED_COUNT_IGNORED);
    formats[0].with_components(components as u8, function.target)
}
