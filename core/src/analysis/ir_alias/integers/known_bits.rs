//! The known bits of a value, from those of its operands.

use super::{Bits, Probe, Range, other_of};
use crate::ir::Signedness::{Signed, Unsigned};
use crate::ir::{Call, Cast, Flags, Intrinsic, Kind, Operator, Value, ValueId, Width};

impl Probe<'_, '_> {
    pub(super) fn bits(self, id: ValueId, width: Width) -> Bits {
        let value = self.ir.value(id);
        let unknown = Bits::unknown(width);
        let derived = match &value.kind {
            Kind::Integer(number) => return Bits::constant(width, *number),
            Kind::Vector(lanes) => return self.constant_lane_bits(lanes, width),
            Kind::Argument => unknown,
            _ if self.is_exhausted() => return unknown,
            _ => self.derived_bits(id, &value, width).unwrap_or(unknown),
        };
        let promised = value.promises.ranges.iter().map(|range| Range::half_open(width, *range).common_bits());
        promised.fold(derived, |known, promise| known.and_also(promise).unwrap_or(unknown))
    }

    fn derived_bits(self, id: ValueId, value: &Value, width: Width) -> Option<Bits> {
        let inner = self.deeper();
        match &value.kind {
            Kind::Binary(operator, operands) => Some(inner.operator_bits(*operator, *operands, value.flags, width)),
            Kind::Cast(Cast::Reinterpret, source) => inner.reinterpreted_bits(*source, value.shape),
            Kind::Cast(cast @ (Cast::ZeroExtend | Cast::SignExtend | Cast::Truncate), source) => {
                let source = inner.bits(*source, self.width(*source)?);
                let source = source.with_sign(value.flags.non_negative.then_some(false));
                Some(source.resize(width, if *cast == Cast::SignExtend { Signed } else { Unsigned }))
            }
            Kind::Select { condition, arms: [chosen, other] } => {
                let arm = |arm, holds| inner.bits_given(arm, width, *condition, holds);
                Some(arm(*chosen, true).or_else(arm(*other, false)))
            }
            Kind::Phi(incoming) => self.phi_bits(id, incoming, width),
            Kind::Freeze(source) => inner.is_defined(*source, true).then(|| inner.bits(*source, width)),
            Kind::Call(call) => inner.intrinsic_bits(call, width),
            kind => {
                let sources = inner.lane_sources(kind)?;
                sources.into_iter().map(|(probe, source)| probe.bits(source, width)).reduce(Bits::or_else)
            }
        }
    }

    fn operator_bits(self, operator: Operator, operands: [ValueId; 2], flags: Flags, width: Width) -> Bits {
        let [a, b] = operands.map(|operand| self.bits(operand, width));
        match operator {
            Operator::Add => a.add(b, flags),
            Operator::Subtract => a.subtract(b, flags),
            Operator::Multiply if operands[0] == operands[1] => {
                // A square is 0 or 1 modulo 4.
                let square = a.multiply(b).with_zeros(if self.is_defined(operands[0], false) { 2 } else { 0 });
                square.with_sign(flags.no_signed_wrap.then_some(false))
            }
            Operator::Multiply => a.multiply(b).with_sign(product_sign(a, b, flags).filter(|_| flags.no_signed_wrap)),
            Operator::Divide(signedness) => a.divide(b, signedness, flags.exact),
            Operator::Remainder(signedness) => a.remainder(b, signedness),
            Operator::And => a.and(b).with_zeros(self.differ_in_parity(operands, width).into()),
            Operator::Or => a.or(b).with_ones(self.differ_in_parity(operands, width).into()),
            Operator::Xor => a.xor(b).with_ones(self.differ_in_parity(operands, width).into()),
            Operator::ShiftLeft | Operator::ShiftRight(_) => {
                let moves = b.value().is_none() && b.most() < width.bits().into() && self.is_non_zero(operands[1]);
                let amounts = (moves.into()..width.bits())
                    .filter(|&amount| b.and_also(Bits::constant(width, amount.into())).is_some());
                let results = amounts.filter_map(|amount| match operator {
                    Operator::ShiftRight(_) if flags.exact && amount > a.ones.trailing_zeros() => None,
                    Operator::ShiftRight(signedness) => Some(a.shift_right(amount, signedness)),
                    _ => a.shift_left(amount, flags),
                });
                results.reduce(Bits::or_else).unwrap_or(Bits::constant(width, 0))
            }
        }
    }

    /// Whether one operand is the other with an odd number added or subtracted.
    fn differ_in_parity(self, [a, b]: [ValueId; 2], width: Width) -> bool {
        let step = |from, to| {
            other_of(self.operands(to, Operator::Add).or_else(|| self.operands(to, Operator::Subtract))?, from)
        };
        step(a, b).or_else(|| step(b, a)).is_some_and(|step| self.bits(step, width).ones & 1 == 1)
    }

    fn intrinsic_bits(self, call: &Call, width: Width) -> Option<Bits> {
        let argument = |position| Some(self.bits(call.argument(position)?, width));
        let order = |signedness| if signedness == Signed { width.sign_bit() } else { 0 };
        let count = |most: u32| {
            let excludes_zero = call.argument(1).and_then(|flag| self.ir.integer(flag)) == Some(1);
            Bits::at_most(width, most.min(width.bits() - u32::from(excludes_zero)).into())
        };
        let spare = 64 - width.bits();
        Some(match call.intrinsic? {
            Intrinsic::Maximum(signedness) => self.clamped(call, argument(0)?.greater(argument(1)?, order(signedness))),
            Intrinsic::Minimum(signedness) => {
                self.clamped(call, argument(0)?.greater(argument(1)?, !order(signedness)))
            }
            Intrinsic::Absolute => argument(0)?.absolute(self.ir.integer(call.argument(1)?) == Some(1)),
            Intrinsic::CountOnes => count(argument(0)?.most().count_ones()),
            Intrinsic::CountLeadingZeros => count(width.leading_zeros(argument(0)?.ones)),
            Intrinsic::CountTrailingZeros => count(argument(0)?.ones.trailing_zeros()),
            Intrinsic::ReverseBits => argument(0)?.rearranged(|bits| bits.reverse_bits() >> spare),
            Intrinsic::ReverseBytes => argument(0)?.rearranged(|bits| bits.swap_bytes() >> spare),
            direction @ (Intrinsic::FunnelShiftLeft | Intrinsic::FunnelShiftRight) => {
                let amount = (self.ir.integer(call.argument(2)?)? % u64::from(width.bits())) as u32;
                let left = if direction == Intrinsic::FunnelShiftLeft { amount } else { width.bits() - amount };
                let high = argument(0)?.rearranged(|bits| bits.unbounded_shl(left));
                high.and_also(argument(1)?.rearranged(|bits| bits.unbounded_shr(width.bits() - left)))?
            }
            Intrinsic::SaturatingSubtract => {
                let flags = Flags { no_unsigned_wrap: true, ..Flags::default() };
                let (a, b) = (argument(0)?, argument(1)?);
                let difference = a.subtract(b, flags);
                if a.ones >= b.most() { difference } else { Bits::at_most(width, difference.most()) }
            }
            _ => return None,
        })
    }

    /// Adds the bounds of a signed minimum of a maximum, or the reverse, with two constants.
    fn clamped(self, outer: &Call, known: Bits) -> Bits {
        let bounds = || {
            let Kind::Call(inner) = &self.ir.value(outer.argument(0)?).kind else { return None };
            let bound = |call: &Call| Some(known.width.signed(self.ir.integer(call.argument(1)?)?));
            let (least, most) = match (outer.intrinsic?, inner.intrinsic?) {
                (Intrinsic::Maximum(Signed), Intrinsic::Minimum(Signed)) => (bound(outer)?, bound(inner)?),
                (Intrinsic::Minimum(Signed), Intrinsic::Maximum(Signed)) => (bound(inner)?, bound(outer)?),
                _ => return None,
            };
            known.and_also(Range::between(known.width, least, most).common_bits())
        };
        bounds().unwrap_or(known)
    }
}

/// Whether a product without signed overflow is negative.
fn product_sign(a: Bits, b: Bits, flags: Flags) -> Option<bool> {
    match (a.sign(), b.sign()) {
        (Some(first), Some(second)) if first == second => Some(false),
        _ if flags.no_unsigned_wrap && [a, b].iter().any(|factor| factor.signed_bounds()[0] > 1) => Some(false),
        (Some(first), Some(_)) => ((if first { b } else { a }).ones != 0).then_some(true),
        _ => None,
    }
}
