//! A pointer as a base, a constant offset and a sum of scaled variables.

use super::index::{Index, Variable};
use super::pointers::{MAX_STEPS, Pointers, source};
use crate::ir::{Cast, ElementPointer, Flags, Function, Kind, ValueId, Width, index_width};
use alloc::{rc::Rc, vec::Vec};

#[derive(Clone)]
pub struct Address {
    pub base: ValueId,
    pub width: Width,
    pub offset: u64,
    pub terms: Vec<Term>,
    pub in_bounds: bool,
    pub no_unsigned_wrap: bool,
}

#[derive(Clone, Copy)]
pub struct Term {
    pub variable: Variable,
    pub scale: u64,
    pub no_signed_wrap: bool,
    /// Kept apart from the scale, since the negative of a product may overflow where the product does not.
    pub is_subtracted: bool,
    /// The pointer that the term is part of.
    pub pointer: ValueId,
}

impl Term {
    /// The scale, with the sign that it has in the sum.
    pub fn factor(&self, width: Width) -> u64 {
        if self.is_subtracted { width.wrap(self.scale.wrapping_neg()) } else { self.scale }
    }
}

impl Pointers<'_> {
    pub fn address(&self, pointer: ValueId) -> Rc<Address> {
        self.addresses.get(pointer, || Rc::new(Address::read(&self.ir, pointer)))
    }

    /// `from - to`, leaving out the bases. The flags are those of `from`.
    pub fn difference(&self, from: &Address, to: &Address, across_iterations: bool) -> Address {
        let mut rest = from.clone();
        rest.no_unsigned_wrap &= from.offset >= to.offset;
        rest.offset = from.width.wrap(from.offset.wrapping_sub(to.offset));
        for term in &to.terms {
            let Some(position) = rest.terms.iter().position(|other| {
                self.are_same(other.variable.id, term.variable.id, across_iterations)
                    && other.variable.is_converted_like(term.variable)
            }) else {
                rest.terms.push(Term { is_subtracted: true, ..*term });
                rest.no_unsigned_wrap = false;
                continue;
            };
            let like = &mut rest.terms[position];
            let factor = like.factor(from.width);
            rest.no_unsigned_wrap &= factor >= term.scale;
            let scale = from.width.wrap(factor.wrapping_sub(term.scale));
            *like = Term { scale, no_signed_wrap: false, is_subtracted: false, ..*like };
            rest.terms.retain(|term| term.scale != 0);
        }
        rest
    }
}

impl Address {
    fn read(ir: &Function, pointer: ValueId) -> Self {
        let width_of = |id| index_width(ir.value(id).shape.address_space().unwrap_or(0));
        let width = width_of(pointer);
        let mut address =
            Self { base: pointer, width, offset: 0, terms: Vec::new(), in_bounds: true, no_unsigned_wrap: true };
        for _ in 0..MAX_STEPS {
            let value = ir.value(address.base);
            let Some(next) = source(&value) else { break };
            match &value.kind {
                Kind::Cast(Cast::Reinterpret, _) if width_of(next) != width => break,
                Kind::ElementPointer(element) => address.add_element(ir, element, value.flags, pointer),
                _ => {}
            }
            address.base = next;
        }
        address
    }

    fn add_element(&mut self, ir: &Function, element: &ElementPointer, flags: Flags, pointer: ValueId) {
        let width = self.width;
        self.in_bounds &= flags.in_bounds;
        self.no_unsigned_wrap &= flags.no_unsigned_wrap;
        self.offset = width.wrap(self.offset.wrapping_add(element.offset));
        for scaled in &element.variable_indices {
            let is_non_negative = flags.no_signed_wrap && flags.no_unsigned_wrap;
            let variable = Variable::new(scaled.index, scaled.width, width, is_non_negative);
            let Index { variable, scale, offset, no_unsigned_wrap, no_signed_wrap } =
                Index::of(ir, variable).times(scaled.stride, flags);
            self.no_unsigned_wrap &= no_unsigned_wrap;
            self.offset = width.wrap(self.offset.wrapping_add(offset));
            let mut term = Term { variable, scale, no_signed_wrap, is_subtracted: false, pointer };
            let is_like = |other: &Term| other.variable.id == variable.id && other.variable.is_converted_like(variable);
            if let Some(position) = self.terms.iter().position(is_like) {
                term.scale = width.wrap(scale.wrapping_add(self.terms.remove(position).scale));
                term.no_signed_wrap = false;
            }
            self.terms.extend((term.scale != 0).then_some(term));
        }
    }
}
