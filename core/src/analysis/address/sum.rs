//! Sums of products of unknown values.

use alloc::vec::Vec;

use crate::ir::{BlockId, ValueId};
use crate::mir::Reg;
use crate::sort;

/// A longer sum is left unread, which keeps the cost of each operation constant.
const MOST_TERMS: usize = 16;

/// A value that is not taken apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Atom {
    /// A parameter of the function, or the field of one that starts at this byte.
    Argument(ValueId, u32),
    Value(ValueId),
    /// How often the loop with this header has gone round.
    Trips(BlockId),
    /// A register, from this dword on.
    Register(Reg, u32),
}

/// Up to three atoms, sorted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Product([Option<Atom>; 3]);

impl Product {
    pub fn atoms(self) -> impl Iterator<Item = Atom> {
        self.0.into_iter().flatten()
    }

    /// The parameters among its atoms.
    pub fn arguments(self) -> impl Iterator<Item = ValueId> {
        self.atoms().filter_map(|atom| if let Atom::Argument(parameter, _) = atom { Some(parameter) } else { None })
    }

    /// Whether it is the same for every lane and every trip.
    pub fn is_of_arguments(self) -> bool {
        self.arguments().count() == self.atoms().count()
    }

    fn times(self, other: Self) -> Option<Self> {
        let mut atoms = self.atoms().chain(other.atoms());
        let mut product = [atoms.next(), atoms.next(), atoms.next()];
        sort::ascending(&mut product);
        atoms.next().is_none().then_some(Self(product))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    pub product: Product,
    pub factor: i64,
}

#[derive(Clone, Debug, Default)]
pub struct Sum {
    /// The pointer that the rest is added to. Only the IR tells a pointer from a number.
    pub object: Option<Atom>,
    /// Sorted by product.
    pub terms: Vec<Term>,
    pub constant: i64,
    /// Whether a select or a clamp was passed over.
    pub is_selected: bool,
}

impl Sum {
    pub fn constant(constant: i64) -> Self {
        Self { constant, ..Self::default() }
    }

    pub fn atom(atom: Atom) -> Self {
        Self { terms: [Term { product: Product([None, None, Some(atom)]), factor: 1 }].into(), ..Self::default() }
    }

    pub fn pointer(object: Atom) -> Self {
        Self { object: Some(object), ..Self::default() }
    }

    pub fn as_constant(&self) -> Option<i64> {
        (self.object.is_none() && self.terms.is_empty()).then_some(self.constant)
    }

    /// All but the constant.
    pub fn variable(&self) -> (Option<Atom>, &[Term]) {
        (self.object, &self.terms)
    }

    pub fn plus(&self, other: &Self) -> Option<Self> {
        let terms = self.terms.iter().chain(&other.terms).copied().collect();
        self.joined(other, terms, self.constant.wrapping_add(other.constant))
    }

    pub fn minus(&self, other: &Self) -> Option<Self> {
        self.plus(&other.scaled(-1)?)
    }

    pub fn scaled(&self, factor: i64) -> Option<Self> {
        self.times(&Self::constant(factor))
    }

    pub fn shifted(&self, bits: &Self) -> Option<Self> {
        self.scaled(1_i64.checked_shl(bits.as_constant()?.try_into().ok()?)?)
    }

    pub fn times(&self, other: &Self) -> Option<Self> {
        let mut terms = Vec::new();
        for a in self.with_constant() {
            for b in other.with_constant() {
                terms.push(Term { product: a.product.times(b.product)?, factor: a.factor.wrapping_mul(b.factor) });
            }
        }
        // The product of the two constants came last.
        let constant = terms.pop()?.factor;
        self.joined(other, terms, constant)
    }

    /// Shifted right, if that drops no bits.
    pub fn divided(&self, bits: i64) -> Option<Self> {
        (0..self.with_constant().map(|term| term.factor.trailing_zeros()).min()?.min(63).into())
            .contains(&(bits - 1))
            .then(|| {
                let terms = self.terms.iter().map(|&term| Term { factor: term.factor >> bits, ..term }).collect();
                Self { terms, constant: self.constant >> bits, ..*self }
            })
    }

    /// A bitwise or with a constant that lies below the bits of every term.
    pub fn with_low_bits(&self, bits: &Self) -> Option<Self> {
        let bits = bits.as_constant().filter(|&bits| bits >= 0 && bits.unbounded_shr(self.zero_bits()) == 0)?;
        Some(Self { constant: self.constant | bits, ..self.clone() })
    }

    /// How many low bits are zero in every term.
    pub fn zero_bits(&self) -> u32 {
        self.terms.iter().map(|term| term.factor.trailing_zeros()).min().unwrap_or(i64::BITS)
    }

    /// Of the two arms of a select or a clamp, the one that varies, if the other is a fixed bound.
    pub fn unclamped(a: &Self, b: &Self) -> Option<Self> {
        let is_fixed = |sum: &Self| sum.terms.iter().all(|term| term.product.is_of_arguments());
        (is_fixed(a) != is_fixed(b)).then(|| Self { is_selected: true, ..if is_fixed(a) { b } else { a }.clone() })
    }

    fn with_constant(&self) -> impl Iterator<Item = Term> {
        self.terms.iter().copied().chain([Term { product: Product::default(), factor: self.constant }])
    }

    fn joined(&self, other: &Self, mut terms: Vec<Term>, constant: i64) -> Option<Self> {
        sort::by_key(&mut terms, |term| term.product);
        terms.dedup_by(|next, kept| {
            let is_like = next.product == kept.product;
            kept.factor = kept.factor.wrapping_add(if is_like { next.factor } else { 0 });
            is_like
        });
        terms.retain(|term| term.factor != 0);
        let (object, is_selected) = (self.object.or(other.object), self.is_selected || other.is_selected);
        (terms.len() <= MOST_TERMS).then_some(Self { object, terms, constant, is_selected })
    }
}
