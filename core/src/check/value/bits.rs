//! Bits in a normal form: two that are equal here are equal for all inputs.

use alloc::vec::Vec;
use core::array;
use core::ops::Not;

use hashbrown::HashMap;

/// 0, 1, or a variable or gate that may be inverted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bit(u32);

/// Bit 0 is the least significant.
pub type Word = [Bit; 32];

const INVERTED: u32 = 1;
const UNDEFINED: u32 = 1 << 31;
/// One for each bit of the words in a large graph.
const USUAL_GATES: usize = 32 * 32;

impl Bit {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(INVERTED);

    pub fn is_constant(self) -> bool {
        self <= Self::ONE
    }

    pub fn is_undefined(self) -> bool {
        self.0 & UNDEFINED != 0
    }
}

impl Not for Bit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ INVERTED)
    }
}

/// A number of which only some bits are known. The others are 0 in `bits`.
#[derive(Clone, Copy, Default)]
pub struct Partial {
    pub bits: u32,
    pub known: u32,
}

impl Partial {
    pub fn of(word: &Word) -> Self {
        Self { bits: mask_of(word, |bit| bit == Bit::ONE), known: mask_of(word, Bit::is_constant) }
    }

    pub fn exactly(bits: u32) -> Self {
        Self { bits, known: u32::MAX }
    }

    pub fn exact(self) -> Option<u32> {
        (self.known == u32::MAX).then_some(self.bits)
    }

    /// With the bits of `rest` where its own are not known.
    pub fn or(self, rest: &Word) -> Word {
        array::from_fn(|index| if self.known >> index & 1 == 1 { Bit(self.bits >> index & 1) } else { rest[index] })
    }
}

pub fn constant(bits: u32) -> Word {
    array::from_fn(|index| Bit(bits >> index & 1))
}

pub fn mask_of(word: &Word, test: fn(Bit) -> bool) -> u32 {
    word.iter().zip(0..32).fold(0, |mask, (&bit, index)| mask | u32::from(test(bit)) << index)
}

/// A run of bits, and how it is extended when it is moved down to bit 0.
#[derive(Clone, Copy, PartialEq)]
pub struct Field {
    pub offset: usize,
    pub width: usize,
    pub is_signed: bool,
}

impl Field {
    pub const WHOLE: Self = Self::low(32);

    pub const fn low(width: usize) -> Self {
        Self { offset: 0, width, is_signed: false }
    }

    /// A field that reaches beyond the word ends with it.
    pub fn extract(self, word: &Word) -> Word {
        let bits = &word[self.offset..word.len().min(self.offset + self.width)];
        let fill = bits.last().copied().filter(|_| self.is_signed).unwrap_or(Bit::ZERO);
        let mut extended = [fill; 32];
        extended[..bits.len()].copy_from_slice(bits);
        extended
    }

    /// Puts the low bits of `word` into this field of `rest`, which must lie within it. A signed field also fills all above it.
    pub fn insert(self, word: &Word, rest: &Word) -> Word {
        let (mut result, end) = (*rest, self.offset + self.width);
        result[self.offset..end].copy_from_slice(&word[..self.width]);
        if self.is_signed {
            result[end..].fill(word[self.width - 1]);
        }
        result
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Gate {
    And,
    Xor,
}

/// An operation that is not interpreted: equal operations on equal sources give equal results.
#[derive(PartialEq)]
pub struct Term {
    pub operation: &'static str,
    pub settings: Vec<i64>,
    pub sources: Vec<Word>,
}

/// Gives each distinct gate and term a variable.
#[derive(Default)]
pub struct Algebra {
    variables: u32,
    gates: HashMap<(Gate, Bit, Bit), Bit>,
    terms: Vec<(Term, Word)>,
}

impl Algebra {
    pub fn unknown(&mut self) -> Word {
        let first = self.variables + 1;
        self.variables += 32;
        array::from_fn(|index| Bit((first + index as u32) << 1))
    }

    pub fn undefined(&mut self) -> Word {
        self.unknown().map(|bit| Bit(bit.0 | UNDEFINED))
    }

    pub fn term(&mut self, term: Term) -> Word {
        if let Some((_, word)) = self.terms.iter().find(|(known, _)| *known == term) {
            return *word;
        }
        let word = self.unknown();
        self.terms.push((term, word));
        word
    }

    pub fn and(&mut self, a: Bit, b: Bit) -> Bit {
        match (a.min(b), a.max(b)) {
            (low, high) if low == Bit::ZERO || low == !high => Bit::ZERO,
            (low, high) if low == Bit::ONE || low == high => high,
            (low, high) => self.gate(Gate::And, low, high),
        }
    }

    pub fn or(&mut self, a: Bit, b: Bit) -> Bit {
        !self.and(!a, !b)
    }

    pub fn xor(&mut self, a: Bit, b: Bit) -> Bit {
        let upright = match (Bit(a.min(b).0 & !INVERTED), Bit(a.max(b).0 & !INVERTED)) {
            (low, high) if low == high => Bit::ZERO,
            (Bit::ZERO, high) => high,
            (low, high) => self.gate(Gate::Xor, low, high),
        };
        Bit(upright.0 ^ (a.0 ^ b.0) & INVERTED)
    }

    pub fn choose(&mut self, condition: Bit, if_set: Bit, if_clear: Bit) -> Bit {
        let (set, clear) = (self.and(condition, if_set), self.and(!condition, if_clear));
        self.or(set, clear)
    }

    fn gate(&mut self, gate: Gate, a: Bit, b: Bit) -> Bit {
        // Gates come by the word, and a table that grows from nothing spends as long on growing as on them.
        if self.gates.is_empty() {
            self.gates.reserve(USUAL_GATES);
        }
        *self.gates.entry((gate, a, b)).or_insert_with(|| fresh(&mut self.variables))
    }
}

fn fresh(variables: &mut u32) -> Bit {
    *variables += 1;
    Bit(*variables << 1)
}
