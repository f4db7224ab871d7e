//! A number in each lane of a wave, or the reason why it is not known.

use alloc::rc::Rc;
use core::array;
use core::ops::BitOr;

use crate::mir::Inst;

pub const MOST_LANES: usize = 64;

pub type Word = Result<Value, Unknown>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unknown {
    /// Each lane loads its own.
    Loaded(Inst),
    Call(Inst),
    /// The model has no meaning for this instruction.
    Operation(Inst),
    Undefined,
    /// The layout of an image or of a swizzled buffer is the hardware's secret.
    Layout,
    Unreachable,
}

/// What a value rests on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Basis {
    /// A bit for each input. The last stands for all that follow.
    inputs: u64,
    /// On a default that nothing in the function speaks for.
    pub is_guess: bool,
    /// On the default of a kernel's integer argument.
    pub has_default_argument: bool,
    pub is_from_loop: bool,
}

impl Basis {
    pub fn of_input(index: usize) -> Self {
        Self { inputs: 1 << index.min(63), ..Self::default() }
    }

    pub fn may_have(self, input: usize) -> bool {
        self.inputs & Self::of_input(input).inputs != 0
    }
}

impl BitOr for Basis {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            inputs: self.inputs | other.inputs,
            is_guess: self.is_guess | other.is_guess,
            has_default_argument: self.has_default_argument | other.has_default_argument,
            is_from_loop: self.is_from_loop | other.is_from_loop,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Value {
    lanes: Lanes,
    pub basis: Basis,
}

#[derive(Clone, Debug)]
enum Lanes {
    Same(u64),
    Each(Rc<[u64; MOST_LANES]>),
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self { lanes: Lanes::Same(number), basis: Basis::default() }
    }
}

impl Value {
    pub fn each(number: &dyn Fn(usize) -> u64) -> Self {
        Self::of(&array::from_fn(number))
    }

    fn of(numbers: &[u64; MOST_LANES]) -> Self {
        if numbers.iter().all(|&each| each == numbers[0]) {
            return numbers[0].into();
        }
        Self { lanes: Lanes::Each(Rc::new(*numbers)), basis: Basis::default() }
    }

    fn numbers(&self) -> [u64; MOST_LANES] {
        match &self.lanes {
            Lanes::Same(number) => [*number; MOST_LANES],
            Lanes::Each(numbers) => **numbers,
        }
    }

    pub fn at(&self, lane: usize) -> u64 {
        match &self.lanes {
            Lanes::Same(number) => *number,
            Lanes::Each(numbers) => numbers[lane % MOST_LANES],
        }
    }

    pub fn is_uniform(&self) -> bool {
        matches!(self.lanes, Lanes::Same(_))
    }

    /// The one number that all these lanes have.
    pub fn shared_by(&self, lanes: u64) -> Option<u64> {
        let first = self.at(lanes.trailing_zeros() as usize);
        (self.is_uniform() || lanes_of(lanes).all(|lane| self.at(lane) == first)).then_some(first)
    }

    pub fn resting_on(self, basis: Basis) -> Self {
        Self { basis: self.basis | basis, ..self }
    }

    pub fn combine([a, b, c]: [&Self; 3], operation: &dyn Fn(u64, u64, u64) -> u64) -> Self {
        let basis = a.basis | b.basis | c.basis;
        if a.is_uniform() && b.is_uniform() && c.is_uniform() {
            return Self::from(operation(a.at(0), b.at(0), c.at(0))).resting_on(basis);
        }
        let (mut numbers, b, c) = (a.numbers(), b.numbers(), c.numbers());
        for lane in 0..MOST_LANES {
            numbers[lane] = operation(numbers[lane], b[lane], c[lane]);
        }
        Self::of(&numbers).resting_on(basis)
    }

    pub fn map(&self, operation: impl Fn(u64) -> u64) -> Self {
        Self::combine([self; 3], &|a, _, _| operation(a))
    }

    pub fn with(&self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self::combine([self, other, other], &|a, b, _| operation(a, b))
    }

    /// `self` in these lanes, and `other` in the rest.
    pub fn in_lanes(&self, lanes: u64, other: &Self) -> Self {
        Self::each(&|lane| if lanes >> lane & 1 == 1 { self.at(lane) } else { other.at(lane) })
            .resting_on(self.basis | other.basis)
    }

    /// From a lane mask to each lane's own bit.
    pub fn own_bit(&self) -> Self {
        Self::each(&|lane| self.at(lane) >> lane & 1).resting_on(self.basis)
    }

    /// The mask of those among `lanes` whose low bit is set.
    pub fn ballot(&self, lanes: u64) -> Self {
        Self::from(lanes_of(lanes).fold(0, |mask, lane| mask | (self.at(lane) & 1) << lane)).resting_on(self.basis)
    }

    /// Its 32-bit words, the low one first. Those beyond the second are zero.
    pub fn word(&self, index: usize) -> Self {
        if index == 0
            && let Lanes::Each(numbers) = &self.lanes
            && numbers.iter().all(|number| number >> 32 == 0)
        {
            return self.clone();
        }
        self.map(|number| if index < 2 { number >> (32 * index) & 0xffff_ffff } else { 0 })
    }
}

/// The first two words as one number. The compiler leaves the high one undefined where it does not matter.
pub fn joined(words: &[Word]) -> Word {
    match words {
        [] => Err(Unknown::Undefined),
        [low] | [low, Err(Unknown::Undefined), ..] => low.clone(),
        [low, high, ..] => Ok(low.clone()?.with(&high.clone()?, |low, high| low | high << 32)),
    }
}

/// The lanes of a mask, rising.
pub fn lanes_of(mask: u64) -> impl Iterator<Item = usize> + Clone {
    (0..MOST_LANES).filter(move |lane| mask >> lane & 1 == 1)
}
