//! Operands.

use super::{Reg, Text};
use crate::isa::SubRegister;

#[derive(Clone, Copy, Debug)]
pub enum Operand {
    Reg(RegOperand),
    Imm(i64),
    /// `%subreg.sub0`
    SubRegIndex(SubRegister),
    /// `%bb.3`
    Block(Text),
    /// `%stack.0`, `%fixed-stack.1`
    FrameIndex(Text),
    /// `float 1.0`
    Float(Text),
    /// A symbol, metadata, a register mask, or anything else that no pass looks into.
    Other(Text),
}

impl Operand {
    pub fn reg(self) -> Option<RegOperand> {
        match self {
            Self::Reg(operand) => Some(operand),
            _ => None,
        }
    }

    pub fn imm(self) -> Option<i64> {
        match self {
            Self::Imm(value) => Some(value),
            _ => None,
        }
    }
}

impl From<RegOperand> for Operand {
    fn from(operand: RegOperand) -> Self {
        Self::Reg(operand)
    }
}

impl From<i64> for Operand {
    fn from(value: i64) -> Self {
        Self::Imm(value)
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct RegFlags: u16 {
        const DEF = 1 << 0;
        const IMPLICIT = 1 << 1;
        const INTERNAL = 1 << 2;
        const DEAD = 1 << 3;
        const KILLED = 1 << 4;
        const UNDEF = 1 << 5;
        const EARLY_CLOBBER = 1 << 6;
        const RENAMABLE = 1 << 7;
        const DEBUG_USE = 1 << 8;
    }
}

impl RegFlags {
    /// In the order in which llc prints them, after `implicit`, `implicit-def` or `def`.
    pub const KEYWORDS: [(&str, Self); 7] = [
        ("internal", Self::INTERNAL),
        ("dead", Self::DEAD),
        ("killed", Self::KILLED),
        ("undef", Self::UNDEF),
        ("early-clobber", Self::EARLY_CLOBBER),
        ("renamable", Self::RENAMABLE),
        ("debug-use", Self::DEBUG_USE),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegOperand {
    pub reg: Reg,
    pub sub: Option<SubRegister>,
    pub flags: RegFlags,
    /// A written `(tied-def N)`. Ties that the opcode itself has are not repeated here.
    pub tied_to: Option<u8>,
}

impl RegOperand {
    pub fn read(reg: Reg) -> Self {
        Self { reg, sub: None, flags: RegFlags::empty(), tied_to: None }
    }

    pub fn write(reg: Reg) -> Self {
        Self::read(reg).with(RegFlags::DEF)
    }

    pub fn with(self, flags: RegFlags) -> Self {
        Self { flags: self.flags | flags, ..self }
    }

    pub fn without(self, flags: RegFlags) -> Self {
        Self { flags: self.flags - flags, ..self }
    }

    pub fn part(self, sub: Option<SubRegister>) -> Self {
        Self { sub, ..self }
    }

    /// Whether it has any of these flags.
    pub fn is(self, flags: RegFlags) -> bool {
        self.flags.intersects(flags)
    }

    pub fn is_def(self) -> bool {
        self.is(RegFlags::DEF)
    }

    /// Whether the old value matters. Writing part of a register reads the rest.
    pub fn reads(self) -> bool {
        !self.is(RegFlags::UNDEF | RegFlags::INTERNAL) && (!self.is_def() || self.sub.is_some())
    }

    /// The register and sub-register, without flags.
    pub fn value(self) -> (Reg, Option<SubRegister>) {
        (self.reg, self.sub)
    }
}
