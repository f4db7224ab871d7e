//! The IR's pointers and indices as sums.

use alloc::rc::Rc;

use hashbrown::HashMap;

use super::{Atom, DEEPEST, Reading, Sum};
use crate::ir::{
    Cast, ElementPointer, Flags, Function, Incoming, Intrinsic, Kind, Operator, Shape, Value, ValueId, index_width,
};

/// How many phis the structuriser may have put between a loop's increment and its header.
const MOST_JOINS: usize = 4;

pub struct IrSums<'a, 'ir> {
    pub function: &'a Function<'ir>,
    known: HashMap<(ValueId, Reading), Rc<Sum>>,
}

impl<'a, 'ir> IrSums<'a, 'ir> {
    pub fn new(function: &'a Function<'ir>) -> Self {
        Self { function, known: HashMap::new() }
    }

    pub fn read(&mut self, id: ValueId, reading: Reading, depth: u32) -> Rc<Sum> {
        if let Some(sum) = self.known.get(&(id, reading)) {
            return sum.clone();
        }
        let value = self.function.value(id);
        let whole =
            Rc::new(whole(&value, if value.kind == Kind::Argument { Atom::Argument(id, 0) } else { Atom::Value(id) }));
        if depth >= DEEPEST {
            return whole;
        }
        // A cycle ends here.
        self.known.insert((id, reading), whole.clone());
        let sum = self.take_apart(id, &value, reading, depth + 1).map_or(whole, Rc::new);
        self.known.insert((id, reading), sum.clone());
        sum
    }

    /// The resource and the two offsets of a call that loads from a buffer.
    pub fn buffer_address(&mut self, call: ValueId, reading: Reading) -> Option<Rc<Sum>> {
        let Kind::Call(ref call) = self.function.value(call).kind else { return None };
        (0..3)
            .try_fold(Sum::default(), |sum, index| sum.plus(&self.read(call.argument(index)?, reading, 0)))
            .map(Rc::new)
    }

    fn take_apart(&mut self, id: ValueId, value: &Value, reading: Reading, depth: u32) -> Option<Sum> {
        let function = self.function;
        let mut read = |id, reading| Sum::clone(&self.read(id, reading, depth));
        match value.kind {
            Kind::Integer(number) => Some(Sum::constant(value.shape.width()?.signed(number) as i64)),
            Kind::Freeze(source) | Kind::Cast(Cast::Reinterpret, source) => Some(read(source, reading)),
            Kind::Cast(Cast::SignExtend, source) => Some(read(source, reading.inside(Reading::Signed))),
            Kind::Cast(Cast::ZeroExtend, source) => {
                let extension = if value.flags.non_negative { Reading::Extended } else { Reading::Unsigned };
                Some(read(source, reading.inside(extension)))
            }
            Kind::Cast(Cast::Truncate, source) if allows(reading, value.flags) => Some(read(source, reading)),
            Kind::Cast(Cast::IntegerToPointer, source) => {
                let number = read(source, reading);
                let atom = number.terms.first()?.product.atoms().next()?;
                (number.terms == Sum::atom(atom).terms).then(|| Sum { constant: number.constant, ..Sum::pointer(atom) })
            }
            Kind::Select { arms: [a, b], .. } if reading == Reading::Ideal => {
                Sum::unclamped(&read(a, reading), &read(b, reading))
            }
            Kind::Call(ref call)
                if function.is_lowered_cast(id) || call.intrinsic == Some(Intrinsic::BufferResource) =>
            {
                Some(read(call.argument(0)?, reading))
            }
            Kind::Call(ref call) if reading == Reading::Ideal => match call.intrinsic? {
                Intrinsic::Minimum(_) | Intrinsic::Maximum(_) => {
                    Sum::unclamped(&read(call.argument(0)?, reading), &read(call.argument(1)?, reading))
                }
                _ => None,
            },
            Kind::ElementPointer(ref element) => {
                read(element.base, reading).plus(&self.indices(element, value.shape, reading, depth)?)
            }
            Kind::Binary(operator, operands) => self.operation(id, operator, operands, reading, depth),
            Kind::Phi(ref incoming) => self.induction(id, incoming, reading, depth),
            Kind::Load { address } => Some(whole(value, self.argument(address, 0, depth)?)),
            Kind::ExtractLane { vector, lane } => {
                let Kind::Load { address } = self.function.value(vector).kind else { return None };
                let offset = self.function.integer(lane)?.checked_mul((value.shape.width()?.bits() / 8).into())?;
                Some(Sum::atom(self.argument(address, offset, depth)?))
            }
            _ => None,
        }
    }

    /// What a `getelementptr` adds to its base.
    fn indices(&mut self, element: &ElementPointer, shape: Shape, reading: Reading, depth: u32) -> Option<Sum> {
        let width = index_width(shape.address_space()?);
        element.variable_indices.iter().try_fold(Sum::constant(width.signed(element.offset) as i64), |sum, index| {
            let reading = if index.width < width { reading.inside(Reading::Signed) } else { reading };
            sum.plus(&self.read(index.index, reading, depth).scaled(index.stride.cast_signed())?)
        })
    }

    fn operation(
        &mut self,
        id: ValueId,
        operator: Operator,
        operands: [ValueId; 2],
        reading: Reading,
        depth: u32,
    ) -> Option<Sum> {
        let value = self.function.value(id);
        let [a, b] = operands.map(|operand| self.read(operand, reading, depth));
        match operator {
            Operator::Or if value.flags.disjoint => a.plus(&b),
            Operator::Or => a.with_low_bits(&b),
            // A ring buffer's mask.
            Operator::And if reading == Reading::Ideal && b.as_constant().is_none() => Sum::unclamped(&a, &b),
            Operator::And => {
                let mask = b.as_constant()?;
                // This and the next are how a cast to 32 bits and back is written.
                let low_zeros = a.zero_bits().min(a.constant.trailing_zeros()).min(31);
                if reading == Reading::Ideal && mask | ((1 << low_zeros) - 1) == i64::from(u32::MAX) {
                    return Some(Sum::clone(&a));
                }
                // The atom stands for the bits above the mask's zeros, so that the factor shows the alignment.
                Sum::atom(Atom::Value(id)).scaled(mask & mask.wrapping_neg())
            }
            Operator::ShiftRight(_) if reading == Reading::Ideal => a.divided(b.as_constant()?),
            _ if !allows(reading, value.flags) => None,
            Operator::Add => a.plus(&b),
            Operator::Subtract => a.minus(&b),
            Operator::Multiply => a.times(&b),
            Operator::ShiftLeft => a.shifted(&b),
            _ => None,
        }
    }

    /// A variable that a loop adds to is its first value plus so many steps.
    fn induction(&mut self, phi: ValueId, incoming: &[Incoming], reading: Reading, depth: u32) -> Option<Sum> {
        if let Some(only) = self.only_value(incoming) {
            return Some(Sum::clone(&self.read(only, reading, depth)));
        }
        let [a, b] = incoming else { return None };
        let trips = Sum::atom(Atom::Trips(self.function.block_of(phi)?));
        [(a, b), (b, a)].into_iter().find_map(|(first, next)| {
            let step = self.step(phi, next.value, reading, depth)?;
            self.read(first.value, reading, depth).plus(&step.times(&trips)?)
        })
    }

    /// What `next` adds to `phi`.
    fn step(&mut self, phi: ValueId, next: ValueId, reading: Reading, depth: u32) -> Option<Sum> {
        let joined = |&id: &ValueId| match &self.function.value(id).kind {
            Kind::Phi(incoming) => self.only_value(incoming),
            _ => None,
        };
        let next = self.function.value(core::iter::successors(Some(next), joined).take(MOST_JOINS).last()?);
        match next.kind {
            Kind::ElementPointer(ref element) if element.base == phi => {
                self.indices(element, next.shape, reading, depth)
            }
            Kind::Binary(Operator::Add, [a, b]) if (a == phi || b == phi) && allows(reading, next.flags) => {
                Some(Sum::clone(&self.read(if a == phi { b } else { a }, reading, depth)))
            }
            _ => None,
        }
    }

    /// The value of a phi whose other values are undefined.
    fn only_value(&self, incoming: &[Incoming]) -> Option<ValueId> {
        let is_defined = |&id: &ValueId| !matches!(self.function.value(id).kind, Kind::Undef | Kind::Poison);
        let mut values = incoming.iter().map(|each| each.value).filter(is_defined);
        values.next().filter(|&first| values.all(|other| other == first))
    }

    /// By now a kernel loads most of its arguments from memory.
    fn argument(&mut self, address: ValueId, offset: u64, depth: u32) -> Option<Atom> {
        let address = self.read(address, Reading::Exact, depth);
        let (Some(Atom::Value(segment)), []) = address.variable() else { return None };
        self.function.is_argument_segment(segment).then_some(())?;
        let (parameter, byte) = self.function.parameter_at(offset.checked_add_signed(address.constant)?)?;
        Some(Atom::Argument(parameter, byte.try_into().ok()?))
    }
}

fn whole(value: &Value, atom: Atom) -> Sum {
    if value.shape.address_space().is_some() { Sum::pointer(atom) } else { Sum::atom(atom) }
}

fn allows(reading: Reading, flags: Flags) -> bool {
    reading.allows(flags.no_signed_wrap, flags.no_unsigned_wrap)
}
