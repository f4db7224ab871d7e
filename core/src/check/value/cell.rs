//! Registers, 32 bits at a time.

use alloc::format;
use alloc::string::String;

use crate::isa::physical_registers_overlap;
use crate::mir::{Function, Reg, RegName, RegOperand};

/// One dword of a register. A physical one has the same name in every tuple that holds it.
#[derive(Clone, PartialEq)]
pub enum Cell {
    Virtual(Reg, u32),
    Physical(String),
}

/// How much of a cell an operand names.
#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    Part,
    /// As this dword of the operand.
    Whole(u32),
}

impl Cell {
    /// `dword` counts from the start of the operand's sub-register.
    pub fn of(function: &Function, operand: RegOperand, dword: u32) -> Self {
        let dword = dword + operand.sub.map_or(0, |sub| sub.bit_offset() / 32);
        match &function.registers[operand.reg].name {
            RegName::Physical(name) => Self::Physical(match members(name) {
                Members::Halves => format!("{name}_{}", if dword == 0 { "lo" } else { "hi" }),
                Members::Tuple => name.split('_').nth(dword as usize).unwrap_or(name).into(),
                Members::Itself => String::from(&**name),
            }),
            _ => Self::Virtual(operand.reg, dword),
        }
    }

    pub fn overlaps(&self, function: &Function, reg: Reg) -> bool {
        match (self, &function.registers[reg].name) {
            (Self::Virtual(own, _), _) => *own == reg,
            (Self::Physical(own), RegName::Physical(name)) => physical_registers_overlap(own, name),
            _ => false,
        }
    }

    pub fn share(&self, function: &Function, operand: RegOperand) -> Option<Share> {
        if !self.overlaps(function, operand.reg) {
            return None;
        }
        match (0..dwords(function, operand)).find(|&dword| Self::of(function, operand, dword) == *self) {
            Some(dword) if !is_half(operand) => Some(Share::Whole(dword)),
            None if matches!(self, Self::Virtual(..)) => None,
            _ => Some(Share::Part),
        }
    }

    pub fn name(&self, function: &Function) -> String {
        match *self {
            Self::Virtual(reg, dword) if dwords(function, RegOperand::read(reg)) > 1 => {
                format!("{}.sub{dword}", function.registers[reg].name)
            }
            Self::Virtual(reg, _) => format!("{}", function.registers[reg].name),
            Self::Physical(ref name) => format!("${name}"),
        }
    }
}

pub fn dwords(function: &Function, operand: RegOperand) -> u32 {
    match &function.registers[operand.reg].name {
        RegName::Physical(name) if operand.sub.is_none() => match members(name) {
            Members::Halves => 2,
            Members::Tuple => name.split('_').count() as u32,
            Members::Itself => 1,
        },
        _ => function.bits(operand).map_or(1, |bits| bits.div_ceil(32)),
    }
}

pub fn is_half(operand: RegOperand) -> bool {
    operand.sub.is_some_and(|sub| sub.bits() < 32)
}

enum Members {
    Halves,
    Tuple,
    Itself,
}

fn members(name: &str) -> Members {
    match name {
        "vcc" | "exec" | "flat_scr" => Members::Halves,
        _ if name.split('_').all(|member| member.contains("gpr") || member.starts_with("ttmp")) => Members::Tuple,
        _ => Members::Itself,
    }
}
