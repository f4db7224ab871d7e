//! Proofs that a value is not zero.

use super::{Bits, Probe, Range};
use crate::ir::Signedness::{Signed, Unsigned};
use crate::ir::{Call, Cast, Flags, Intrinsic, Kind, Operator, Value, ValueId, Width};

impl Probe<'_, '_> {
    pub fn is_non_zero(self, id: ValueId) -> bool {
        let value = self.ir.value(id);
        let Some(width) = value.shape.width() else { return false };
        let is_promised = value.promises.ranges.iter().any(|range| !Range::half_open(width, *range).contains(0));
        match value.kind {
            Kind::Integer(number) => number != 0,
            Kind::Argument if is_promised => true,
            _ if self.is_exhausted() => false,
            _ => is_promised || self.deeper().computes_non_zero(id, &value, width) || self.is_tested_non_zero(id),
        }
    }

    fn computes_non_zero(self, id: ValueId, value: &Value, width: Width) -> bool {
        let has_one = || self.bits(id, width).ones != 0;
        match &value.kind {
            Kind::Cast(Cast::ZeroExtend | Cast::SignExtend, source) => self.is_non_zero(*source),
            Kind::Cast(Cast::Truncate, source) if value.flags.never_wraps() => self.is_non_zero(*source),
            Kind::Binary(Operator::And | Operator::Remainder(_), _) => has_one(),
            Kind::Binary(operator, operands) => self.operator_is_non_zero(*operator, *operands, value.flags, width),
            Kind::Select { condition, arms } => {
                let is_non_zero = |(&arm, holds)| {
                    self.is_non_zero(arm)
                        || self.comparison(*condition, holds, arm).is_some_and(|test| self.excludes_zero(test))
                };
                arms.iter().zip([true, false]).all(is_non_zero) || has_one()
            }
            Kind::Phi(incoming) => {
                self.counter(id, incoming).is_some_and(|counter| self.never_reaches_zero(&counter, width))
                    || incoming.iter().all(|&edge| {
                        edge.value == id
                            || self.edge_comparison(edge, id).is_some_and(|test| self.excludes_zero(test))
                            || self.on_edge(edge).is_non_zero(edge.value)
                    })
            }
            Kind::Freeze(source) => self.is_non_zero(*source) && self.is_defined(*source, true),
            Kind::Call(call) => self.intrinsic_is_non_zero(call, width).unwrap_or_else(has_one),
            kind => match self.lane_sources(kind) {
                Some(sources) => sources.into_iter().all(|(probe, source)| probe.is_non_zero(source)),
                None => has_one(),
            },
        }
    }

    fn operator_is_non_zero(self, operator: Operator, [a, b]: [ValueId; 2], flags: Flags, width: Width) -> bool {
        let bits = || [a, b].map(|operand| self.bits(operand, width));
        let either = || self.is_non_zero(b) || self.is_non_zero(a);
        match operator {
            Operator::Add if flags.no_unsigned_wrap => either(),
            Operator::Add => {
                let [x, y] = bits();
                match (x.sign(), y.sign()) {
                    (Some(false), Some(false)) if either() => true,
                    (Some(true), Some(true)) if x.ones | y.ones != width.sign_bit() => true,
                    (Some(false), _) if self.is_power_of_two(b) => true,
                    (_, Some(false)) if self.is_power_of_two(a) => true,
                    _ => x.add(y, flags).ones != 0,
                }
            }
            Operator::Subtract | Operator::Xor => {
                self.ir.integer(a) == Some(0) && self.is_non_zero(b) || self.are_unequal(a, b)
            }
            Operator::Or => either() || self.are_unequal(a, b),
            Operator::Multiply if flags.never_wraps() => self.is_non_zero(a) && self.is_non_zero(b),
            Operator::Multiply => match bits().map(|factor| factor.ones.trailing_zeros()) {
                [0, _] => self.is_non_zero(b),
                [_, 0] => self.bits(a, width).ones != 0 || self.is_non_zero(a),
                [x, y] => x + y < width.bits(),
            },
            _ if flags.never_wraps() || flags.exact => self.is_non_zero(a),
            Operator::Divide(signedness) => {
                let [x, y] = bits().map(|bits| if signedness == Signed { bits.absolute(false) } else { bits });
                !x.is_unknown() && x.ones >= y.most()
            }
            _ => self.shift_is_non_zero(operator == Operator::ShiftLeft, a, bits()),
        }
    }

    fn shift_is_non_zero(self, is_left: bool, source: ValueId, [bits, amount]: [Bits; 2]) -> bool {
        let width = bits.width;
        let most = amount.most().min((width.bits() - 1).into()) as u32;
        let lost = if is_left { width.high_bits(most) } else { width.low_bits(most) };
        let is_in_range = amount.most() == u64::from(most);
        let last_to_go = if is_left { 1 } else { width.sign_bit() };
        bits.ones & last_to_go != 0
            || is_in_range
                && !bits.is_unknown()
                && (bits.ones & !lost != 0 || bits.zeros & lost == lost && self.is_non_zero(source))
    }

    /// None if only the result's bits can tell.
    fn intrinsic_is_non_zero(self, call: &Call, width: Width) -> Option<bool> {
        let first = call.argument(0)?;
        let pair = || Some([first, call.argument(1)?].into_iter());
        let sign = |id| self.bits(id, width).sign();
        let is_non_zero = |id| self.is_non_zero(id);
        Some(match call.intrinsic? {
            Intrinsic::Absolute | Intrinsic::ReverseBits | Intrinsic::ReverseBytes | Intrinsic::CountOnes => {
                is_non_zero(first)
            }
            Intrinsic::FunnelShiftLeft | Intrinsic::FunnelShiftRight if call.argument(1)? == first => {
                is_non_zero(first)
            }
            Intrinsic::Maximum(Unsigned) => pair()?.any(is_non_zero),
            Intrinsic::Maximum(Signed) => {
                pair()?.any(|id| sign(id) == Some(false) && is_non_zero(id)) || pair()?.all(is_non_zero)
            }
            Intrinsic::Minimum(signedness) => {
                signedness == Signed && pair()?.any(|id| sign(id) == Some(true)) || pair()?.all(is_non_zero)
            }
            Intrinsic::CountTrailingZeros => self.bits(first, width).trailing_zeros() > 0,
            Intrinsic::CountLeadingZeros => sign(first) == Some(false),
            _ => return None,
        })
    }

    fn is_power_of_two(self, id: ValueId) -> bool {
        let value = self.ir.value(id);
        let inner = |id| self.deeper().is_power_of_two(id);
        match value.kind {
            Kind::Integer(number) => number.is_power_of_two(),
            Kind::Binary(Operator::ShiftLeft, [source, _]) if self.ir.integer(source) == Some(1) => true,
            _ if self.is_exhausted() => false,
            Kind::Cast(Cast::ZeroExtend, source) => inner(source),
            Kind::Binary(Operator::ShiftLeft, [source, _]) => value.flags.never_wraps() && inner(source),
            Kind::Select { arms, .. } => arms.into_iter().all(inner),
            _ => false,
        }
    }
}
