//! The bounds that an operation with one constant operand puts on its result.

use super::{Probe, Range};
use crate::ir::Signedness::{Signed, Unsigned};
use crate::ir::{Call, Flags, Intrinsic, Kind, Operator, Predicate, ValueId, Width};

/// The least and the greatest result.
type Bounds = [i128; 2];

impl Probe<'_, '_> {
    pub(super) fn bounds(self, id: ValueId, width: Width) -> Range {
        let value = self.ir.value(id);
        let between = |bounds: Option<Bounds>| {
            let bounds = bounds.filter(|[least, most]| least <= most);
            bounds.map_or(Range::full(width), |[least, most]| Range::between(width, least, most))
        };
        let computed = match &value.kind {
            _ if self.is_exhausted() => return Range::full(width),
            Kind::Integer(number) => Range::between(width, *number, *number),
            Kind::Binary(operator, [left, right]) => {
                let by_right = |constant| with_right_constant(*operator, constant, value.flags, width);
                let by_left = |constant| with_left_constant(*operator, constant, value.flags, width);
                between(self.ir.integer(*right).and_then(by_right).or_else(|| by_left(self.ir.integer(*left)?)))
            }
            Kind::Call(call) => between(self.intrinsic_bounds(call, width)),
            Kind::Select { condition, arms: [a, b] } => {
                let either = self.deeper().bounds(*a, width).hull(self.deeper().bounds(*b, width));
                let limit = self.limit(*condition, true, [*a, *b], width);
                limit
                    .or_else(|| self.limit(*condition, false, [*b, *a], width))
                    .map_or(either, |limit| either.intersection(limit))
            }
            _ => Range::full(width),
        };
        let promised = value.promises.ranges.iter().map(|range| Range::half_open(width, *range));
        promised.fold(computed, Range::intersection)
    }

    /// The range of a select that spells out the minimum or the maximum of a value and a constant.
    fn limit(self, condition: ValueId, holds: bool, [chosen, other]: [ValueId; 2], width: Width) -> Option<Range> {
        let (predicate, bound) = self.comparison(condition, holds, chosen)?;
        let range = Range::satisfying(width, Predicate { equal: true, ..predicate }, self.ir.integer(other)?);
        (bound == other && predicate.less != predicate.greater).then_some(range)
    }

    fn intrinsic_bounds(self, call: &Call, width: Width) -> Option<Bounds> {
        let constant = |position| self.ir.integer(call.argument(position)?);
        let limit = || constant(0).or_else(|| constant(1));
        let excluded = i128::from(constant(1) == Some(1));
        Some(match call.intrinsic? {
            Intrinsic::CountOnes | Intrinsic::CountLeadingZeros | Intrinsic::CountTrailingZeros => {
                [0, i128::from(width.bits()) - excluded]
            }
            Intrinsic::Absolute => [0, width.signed_max() + 1 - excluded],
            Intrinsic::Minimum(Unsigned) => [0, limit()?.into()],
            Intrinsic::Maximum(Unsigned) => [limit()?.into(), width.mask().into()],
            Intrinsic::Minimum(Signed) => [width.signed_min(), width.signed(limit()?)],
            Intrinsic::Maximum(Signed) => [width.signed(limit()?), width.signed_max()],
            Intrinsic::SaturatingSubtract => {
                [0, constant(0).or_else(|| width.mask().checked_sub(constant(1)?))?.into()]
            }
            _ => return None,
        })
    }
}

fn with_right_constant(operator: Operator, constant: u64, flags: Flags, width: Width) -> Option<Bounds> {
    let (unsigned, signed) = (i128::from(constant), width.signed(constant));
    let (least, most, all_ones) = (width.signed_min(), width.signed_max(), i128::from(width.mask()));
    let is_shift = constant < width.bits().into();
    Some(match operator {
        Operator::Add if flags.no_unsigned_wrap => [unsigned, all_ones],
        Operator::Add if flags.no_signed_wrap => [least + signed.max(0), most + signed.min(0)],
        Operator::And => [0, unsigned],
        Operator::Or => [unsigned, all_ones],
        Operator::ShiftLeft if is_shift => [0, all_ones << constant & all_ones],
        Operator::ShiftRight(Unsigned) if is_shift => [0, all_ones >> constant],
        Operator::ShiftRight(Signed) if is_shift => [least >> constant, most >> constant],
        Operator::Divide(Unsigned) => [0, all_ones.checked_div(unsigned)?],
        Operator::Divide(Signed) if signed < 0 => [most / signed, most.min(least / signed)],
        Operator::Divide(Signed) => [least.checked_div(signed)?, most / signed],
        Operator::Remainder(Unsigned) => [0, unsigned - 1],
        Operator::Remainder(Signed) => [1 - signed.abs(), signed.abs() - 1],
        _ => return None,
    })
}

fn with_left_constant(operator: Operator, constant: u64, flags: Flags, width: Width) -> Option<Bounds> {
    let (unsigned, signed) = (i128::from(constant), width.signed(constant));
    let ordered = |a: i128, b: i128| [a.min(b), a.max(b)];
    let longest_shift = if flags.exact && constant != 0 { constant.trailing_zeros() } else { width.bits() - 1 };
    let sign_bits = width.leading_zeros(if signed < 0 { !constant } else { constant });
    Some(match operator {
        Operator::Subtract if flags.no_unsigned_wrap => [0, unsigned],
        Operator::Subtract if flags.no_signed_wrap => {
            [signed - width.signed_max(), signed - width.signed_min()].map(|bound| width.saturate(bound))
        }
        Operator::ShiftLeft if flags.no_unsigned_wrap => [unsigned, unsigned << width.leading_zeros(constant)],
        Operator::ShiftLeft if flags.no_signed_wrap => ordered(signed, signed << (sign_bits - 1)),
        Operator::ShiftLeft => [unsigned & 1, width.high_bits(constant.count_ones()).into()],
        Operator::ShiftRight(Unsigned) => [unsigned >> longest_shift, unsigned],
        Operator::ShiftRight(Signed) => ordered(signed, signed >> longest_shift),
        Operator::Divide(Unsigned) | Operator::Remainder(Unsigned) => [0, unsigned],
        Operator::Divide(Signed) => [-signed.abs(), signed.abs()],
        Operator::Remainder(Signed) => ordered(0, signed),
        _ => return None,
    })
}
