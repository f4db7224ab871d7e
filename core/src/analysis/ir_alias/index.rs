//! An array index in the form `scale * variable + offset`.

use super::integers::Range;
use crate::ir::Signedness::{Signed, Unsigned};
use crate::ir::{Cast, Flags, Function, Kind, Operator, ValueId, Width};

/// How many instructions of an index LLVM takes apart.
const MAX_DEPTH: u32 = 6;

/// An integer of width `own`, cut to `kept` bits, sign-extended to `signed` and zero-extended to `full`.
#[derive(Clone, Copy)]
pub struct Variable {
    pub id: ValueId,
    pub own: Width,
    kept: Width,
    signed: Width,
    full: Width,
    /// Whether the kept bits are known not to be negative.
    is_non_negative: bool,
}

impl Variable {
    /// An index as an address of width `full` takes it.
    pub fn new(id: ValueId, own: Width, full: Width, is_non_negative: bool) -> Self {
        Self { id, own, kept: own.min(full), signed: full, full, is_non_negative }
    }

    pub fn is_truncated(self) -> bool {
        self.kept < self.own
    }

    pub fn is_converted_like(self, other: Self) -> bool {
        (self.own, self.kept) == (other.own, other.kept)
            && (self.signed == other.signed || self.is_non_negative || other.is_non_negative)
    }

    pub fn convert_range(self, range: Range) -> Range {
        let mut kept = range.truncate(self.kept);
        if self.is_non_negative {
            kept = kept.intersection(Range::between(self.kept, 0, self.kept.signed_max()));
        }
        kept.extend(self.signed, Signed).extend(self.full, Unsigned)
    }

    fn convert(self, constant: u64) -> u64 {
        self.signed.wrap(self.kept.signed(constant))
    }

    /// The same number, in terms of what the variable is an extension of.
    fn before_extension(self, id: ValueId, own: Width, cast: Cast, flags: Flags) -> Self {
        match cast {
            _ if own >= self.kept => Self { id, own, ..self },
            Cast::SignExtend => Self { id, own, kept: own, ..self },
            _ => Self { id, own, kept: own, signed: own, is_non_negative: flags.non_negative, ..self },
        }
    }
}

#[derive(Clone, Copy)]
pub struct Index {
    pub variable: Variable,
    pub scale: u64,
    pub offset: u64,
    pub no_unsigned_wrap: bool,
    pub no_signed_wrap: bool,
}

impl Index {
    pub fn of(ir: &Function, variable: Variable) -> Self {
        Self::read(ir, variable, 0)
    }

    fn read(ir: &Function, variable: Variable, depth: u32) -> Self {
        let whole = Self { variable, scale: 1, offset: 0, no_unsigned_wrap: true, no_signed_wrap: true };
        let value = ir.value(variable.id);
        let taken_apart = match value.kind {
            _ if depth == MAX_DEPTH => None,
            Kind::Integer(constant) => Some(Self { scale: 0, offset: variable.convert(constant), ..whole }),
            Kind::Cast(cast @ (Cast::ZeroExtend | Cast::SignExtend), source) => (ir.value(source).shape.width())
                .map(|own| Self::read(ir, variable.before_extension(source, own, cast, value.flags), depth + 1)),
            Kind::Binary(operator, operands) => {
                Self::read_operation(ir, variable, operator, operands, value.flags, depth)
            }
            _ => None,
        };
        taken_apart.unwrap_or(whole)
    }

    fn read_operation(
        ir: &Function,
        result: Variable,
        operator: Operator,
        [id, constant]: [ValueId; 2],
        mut flags: Flags,
        depth: u32,
    ) -> Option<Self> {
        let constant = result.convert(ir.integer(constant)?);
        flags.no_unsigned_wrap |= flags.disjoint;
        flags.no_signed_wrap |= flags.disjoint;
        // An extension can move inside only an operation that does not wrap in its sense.
        if result.signed < result.full && !flags.no_unsigned_wrap
            || result.kept < result.signed && !flags.no_signed_wrap
        {
            return None;
        }
        let is_addition = operator == Operator::Add || flags.disjoint;
        if result.is_truncated() {
            flags = Flags::default();
        }
        let is_non_negative = result.is_non_negative && operator == Operator::ShiftLeft && flags.no_signed_wrap;
        let inner = || Self::read(ir, Variable { id, is_non_negative, ..result }, depth + 1);
        Some(match operator {
            _ if is_addition => inner().plus(constant).limited_to(flags),
            Operator::Subtract => {
                inner().plus(constant.wrapping_neg()).limited_to(Flags { no_unsigned_wrap: false, ..flags })
            }
            Operator::Multiply => inner().times(constant, flags),
            Operator::ShiftLeft if constant <= result.full.bits().into() => {
                inner().scaled(1u64.unbounded_shl(constant as u32)).limited_to(flags)
            }
            _ => return None,
        })
    }

    pub fn times(self, factor: u64, flags: Flags) -> Self {
        // A sum may be in range although the product of one of its terms is not.
        let flags = Flags { no_signed_wrap: flags.no_signed_wrap && self.offset == 0, ..flags };
        if factor == 1 { self } else { self.scaled(factor).limited_to(flags) }
    }

    fn plus(self, constant: u64) -> Self {
        Self { offset: self.variable.full.wrap(self.offset.wrapping_add(constant)), ..self }
    }

    fn scaled(self, factor: u64) -> Self {
        let [scale, offset] = [self.scale, self.offset].map(|part| self.variable.full.wrap(part.wrapping_mul(factor)));
        Self { scale, offset, ..self }
    }

    fn limited_to(self, flags: Flags) -> Self {
        Self {
            no_unsigned_wrap: self.no_unsigned_wrap && flags.no_unsigned_wrap,
            no_signed_wrap: self.no_signed_wrap && flags.no_signed_wrap,
            ..self
        }
    }
}
