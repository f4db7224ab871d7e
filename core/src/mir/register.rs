//! The registers that a function names, virtual and physical alike.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::{Index, IndexMut};

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{PrimaryMap, entity_impl};
use hashbrown::HashMap;

use super::Text;
use crate::isa::{Bank, RegClass};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Reg(u32);
entity_impl!(Reg, "reg");

/// Gives the physical registers that passes ask about the same number in every function.
macro_rules! fixed_registers {
    ($($constant:ident = $name:literal),+ $(,)?) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Fixed { $($constant),+ }

        impl Reg {
            $(pub const $constant: Self = Self(Fixed::$constant as u32);)+

            fn fixed(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$constant),)+
                    _ => None,
                }
            }
        }

        const FIXED_NAMES: &[&str] = &[$($name),+];
    };
}

fixed_registers! {
    NONE = "noreg",
    EXEC = "exec",
    EXEC_LO = "exec_lo",
    EXEC_HI = "exec_hi",
    VCC = "vcc",
    VCC_LO = "vcc_lo",
    VCC_HI = "vcc_hi",
    M0 = "m0",
    SGPR_NULL = "sgpr_null",
    ALU_CONST = "alu_const",
    ALU_LITERAL_X = "alu_literal_x",
    ZERO = "zero",
    HALF = "half",
    ONE = "one",
    ONE_INT = "one_int",
    PRED_SEL_OFF = "pred_sel_off",
    PREDICATE_BIT = "predicate_bit",
}

#[derive(Clone, Debug)]
pub enum RegName {
    Numbered(u64),
    Named(Box<str>),
    Physical(alloc::borrow::Cow<'static, str>),
}

impl fmt::Display for RegName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(number) => write!(f, "%{number}"),
            Self::Named(name) => write!(f, "%{name}"),
            Self::Physical(name) => write!(f, "${name}"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct RegData {
    pub name: RegName,
    pub class: Option<RegClass>,
    /// The class or register bank as written, where that is not the name of `class`.
    pub class_spelling: Option<Text>,
    /// Where `registers:` gives the class.
    pub declaration: Option<Text>,
    /// A generic type with its brackets, such as `(p4)`; usually empty.
    pub value_type: Text,
    /// The `preferred-register` of a register that a pass made.
    pub preferred: PackedOption<Reg>,
}

pub struct Registers {
    data: PrimaryMap<Reg, RegData>,
    /// By number, for as far as the numbers are dense, as llc's are.
    dense: Vec<PackedOption<Reg>>,
    /// The other numbers, so that a huge one costs no memory.
    sparse: HashMap<u32, Reg>,
    numbered_count: usize,
    named: HashMap<String, Reg>,
    physical: HashMap<String, Reg>,
    next_number: u64,
}

impl Default for Registers {
    fn default() -> Self {
        let mut registers = Self {
            data: PrimaryMap::new(),
            dense: Vec::new(),
            sparse: HashMap::new(),
            numbered_count: 0,
            named: HashMap::new(),
            physical: HashMap::new(),
            next_number: 0,
        };
        for &name in FIXED_NAMES {
            registers.push(RegName::Physical(name.into()));
        }
        registers
    }
}

impl Registers {
    fn push(&mut self, name: RegName) -> Reg {
        self.data.push(RegData {
            name,
            class: None,
            class_spelling: None,
            declaration: None,
            value_type: Text::default(),
            preferred: None.into(),
        })
    }

    pub fn reserve(&mut self, count: usize) {
        self.data.reserve(count);
        self.dense.reserve(count);
    }

    /// The register `%number`, made if it is new.
    pub fn numbered(&mut self, number: u32) -> Reg {
        let index = number as usize;
        let known = self.dense.get(index).and_then(|reg| reg.expand()).or_else(|| self.sparse.get(&number).copied());
        known.unwrap_or_else(|| {
            let reg = self.push(RegName::Numbered(number.into()));
            self.next_number = self.next_number.max(u64::from(number) + 1);
            self.numbered_count += 1;
            if index < 4 * self.data.len() {
                self.dense.resize(self.dense.len().max(index + 1), None.into());
                self.dense[index] = reg.into();
            } else {
                self.sparse.insert(number, reg);
            }
            reg
        })
    }

    /// The register `%name`, made if it is new.
    pub fn named(&mut self, name: &str) -> Reg {
        let next = self.data.next_key();
        let reg = *self.named.entry_ref(name).or_insert(next);
        if reg == next {
            self.push(RegName::Named(name.into()));
        }
        reg
    }

    /// The register `$name`, made if it is new.
    pub fn physical(&mut self, name: &str) -> Reg {
        Reg::fixed(name).unwrap_or_else(|| {
            let next = self.data.next_key();
            let reg = *self.physical.entry_ref(name).or_insert(next);
            if reg == next {
                self.push(RegName::Physical(String::from(name).into()));
            }
            reg
        })
    }

    /// A virtual register with a number that the input does not use. Named registers take up a
    /// number each, as in llc.
    pub fn fresh(&mut self, class: RegClass) -> Reg {
        let number = self.next_number.max((self.numbered_count + self.named.len()) as u64);
        self.next_number = number + 1;
        let reg = self.push(RegName::Numbered(number));
        self.data[reg].class = Some(class);
        reg
    }

    /// Frees the number of the last [`Self::fresh`] register, which nothing mentions any more.
    pub fn release(&mut self, reg: Reg) {
        if let RegName::Numbered(number) = self.data[reg].name {
            self.next_number = number;
        }
    }

    pub fn count(&self) -> usize {
        self.data.len()
    }

    pub fn all(&self) -> impl Iterator<Item = Reg> + use<> {
        self.data.keys()
    }

    pub fn is_virtual(&self, reg: Reg) -> bool {
        !matches!(self.data[reg].name, RegName::Physical(_))
    }

    /// `$noreg` is neither virtual nor physical.
    pub fn is_physical(&self, reg: Reg) -> bool {
        reg != Reg::NONE && !self.is_virtual(reg)
    }

    /// Unknown for a virtual register without a class.
    pub fn bank(&self, reg: Reg) -> Option<Bank> {
        match &self.data[reg].name {
            _ if reg == Reg::NONE => None,
            RegName::Physical(name) if name.starts_with("vgpr") => Some(Bank::Vector),
            RegName::Physical(name) if name.starts_with("agpr") => Some(Bank::Accumulator),
            RegName::Physical(_) => Some(Bank::Scalar),
            _ => self.data[reg].class.map(RegClass::bank),
        }
    }

    /// Whether the two share any bits, as `$exec` and `$exec_lo` or `$vgpr0_vgpr1` and `$vgpr1` do.
    pub fn overlap(&self, a: Reg, b: Reg) -> bool {
        match (&self.data[a].name, &self.data[b].name) {
            _ if a == b => a != Reg::NONE,
            (RegName::Physical(a), RegName::Physical(b)) => crate::isa::physical_registers_overlap(a, b),
            _ => false,
        }
    }
}

impl Index<Reg> for Registers {
    type Output = RegData;

    fn index(&self, reg: Reg) -> &RegData {
        &self.data[reg]
    }
}

impl IndexMut<Reg> for Registers {
    fn index_mut(&mut self, reg: Reg) -> &mut RegData {
        &mut self.data[reg]
    }
}
