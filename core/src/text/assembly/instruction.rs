//! An instruction with MIR's opcode and operands, while its registers are still allocated.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::outline::Statement;
use crate::isa::{Bank, Name, Opcode};
use crate::mir::Encoding;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum File {
    Vector,
    Accumulator,
    Scalar,
}

impl File {
    /// The most registers that a file has.
    pub const SIZE: u16 = 256;
    const ALL: [Self; 3] = [Self::Vector, Self::Accumulator, Self::Scalar];

    pub fn letter(self) -> char {
        ['v', 'a', 's'][self as usize]
    }

    pub fn bank(self) -> Bank {
        [Bank::Vector, Bank::Accumulator, Bank::Scalar][self as usize]
    }
}

/// One 32-bit register, numbered through all files.
pub type Unit = u16;

pub const UNITS: usize = File::ALL.len() * File::SIZE as usize;

/// Registers in a row, or half of one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Run {
    pub file: File,
    pub first: u16,
    pub dwords: u16,
    /// As a sub-register index.
    pub half: Option<&'static str>,
}

impl Run {
    pub fn of(unit: Unit) -> Self {
        Self { file: File::ALL[usize::from(unit / File::SIZE)], first: unit % File::SIZE, dwords: 1, half: None }
    }

    pub fn units(self) -> Range<Unit> {
        let start = self.file as u16 * File::SIZE + self.first;
        start..start + self.dwords
    }

    pub fn bits(self) -> u32 {
        if self.half.is_some() { 16 } else { 32 * u32::from(self.dwords) }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum Value<'a> {
    Allocated(Run),
    /// With its `%`, and perhaps a sub-register or a class.
    Virtual(&'a str),
    /// What a virtual result held before, for an instruction that keeps part of it. The notation does not name that.
    Previous(&'a str),
    /// A register that stays physical. Its size is 0 if it may have any.
    Special {
        name: String,
        dwords: u16,
    },
    /// As it is written. Its bits depend on the operand that it is for.
    Number(&'a str),
    Imm(i64),
    Label(&'a str),
    Symbol(&'a str),
    Off,
}

impl Value<'_> {
    pub fn run(&self) -> Option<Run> {
        if let Self::Allocated(run) = self { Some(*run) } else { None }
    }

    pub fn is_special(&self, start: &str) -> bool {
        matches!(self, Self::Special { name, .. } if name.starts_with(start))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Result,
    Input,
    ImplicitResult,
    ImplicitInput,
    /// The bytes that an SDWA result keeps.
    Preserved,
}

impl Role {
    pub fn writes(self) -> bool {
        matches!(self, Self::Result | Self::ImplicitResult)
    }
}

pub type Operands<'a> = Vec<(Role, Value<'a>)>;

pub struct Instruction<'a> {
    pub statement: &'a Statement<'a>,
    /// Its own part of the statement.
    pub text: &'a str,
    pub opcode: Opcode,
    /// In MIR's order, without those that the opcode always has implicitly.
    pub operands: Operands<'a>,
    pub encoding: Option<Encoding>,
    pub is_volatile: bool,
    /// MIR's own memory operands, if they are written after `::`.
    pub memory: Option<&'a str>,
}

impl<'a> Instruction<'a> {
    pub fn get(&self, name: Name) -> Option<&Value<'a>> {
        Some(&self.operands.get(self.opcode.index_of(name)?)?.1)
    }

    pub fn imm(&self, name: Name) -> Option<i64> {
        if let &Value::Imm(value) = self.get(name)? { Some(value) } else { None }
    }

    /// The allocated registers that it writes, or else those that it reads.
    pub fn runs(&self, writes: bool) -> impl Iterator<Item = Run> {
        self.operands.iter().filter(move |(role, _)| role.writes() == writes).filter_map(|(_, value)| value.run())
    }
}
