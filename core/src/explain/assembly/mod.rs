//! Writes an instruction in the style of assembly, keeping its virtual registers.

pub(super) mod cache;
pub(super) mod constant;
pub(super) mod fields;
pub(super) mod format;
mod gcn;
pub mod r600;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use super::names::Names;
use crate::api::Architecture;
use crate::isa::{Name, Unit};
use crate::mir::{Bundling, Function, Instruction, Operand, RegFlags, RegName};

/// A line of assembly, and where in it the instruction's parts went, in bytes.
#[derive(Default)]
pub struct Assembly {
    pub text: String,
    pub mnemonic: Range<usize>,
    /// By the operand's index.
    pub operands: Vec<(usize, Range<usize>)>,
}

/// It is indented like `line`, the instruction's MIR.
pub fn write(function: &Function, inst: Instruction, line: &str) -> Assembly {
    let mut out = Assembly { text: line[..line.len() - line.trim_start().len()].into(), ..Assembly::default() };
    let stem = inst.opcode.stem();
    let is_pseudo = inst.opcode.unit() == Unit::Other || stem.starts_with("SI_") || stem.ends_with("_PSEUDO");
    match function.target.architecture() {
        Architecture::R600 if inst.opcode.has(Name::Src0Sel) => r600::write(&mut out, function, inst),
        Architecture::Amdgcn if !is_pseudo => gcn::write(&mut out, function, inst),
        _ => write_pseudo(&mut out, function, inst),
    }
    if inst.annotations().bundling == Bundling::Opens {
        out.text += " {";
    }
    out
}

/// What has no assembly keeps the shape of MIR, without classes, flags and implicit operands.
fn write_pseudo(out: &mut Assembly, function: &Function, inst: Instruction) {
    let is_implicit = |operand: &Operand| operand.reg().is_some_and(|operand| operand.is(RegFlags::IMPLICIT));
    let mut explicit = inst.operands().iter().enumerate().filter(|(_, operand)| !is_implicit(operand)).peekable();
    let mut separator = "";
    while let Some((index, &result)) = explicit.next_if(|(_, operand)| operand.reg().is_some_and(|reg| reg.is_def())) {
        out.add(core::mem::replace(&mut separator, ", "), Some(index), &operand(function, result));
    }
    out.text += if separator.is_empty() { "" } else { " = " };
    out.name(&Names(function).opcode(inst.id));
    for (index, &input) in explicit {
        match input {
            Operand::Imm(sel) if inst.opcode.stem() == "CONST_COPY" => out.list(Some(index), &r600::constant(sel)),
            _ => out.list(Some(index), &operand(function, input)),
        }
    }
}

impl Assembly {
    fn name(&mut self, mnemonic: &str) {
        self.mnemonic = self.text.len()..self.text.len() + mnemonic.len();
        self.text += mnemonic;
    }

    /// Adds to the operands that commas part.
    fn list(&mut self, index: Option<usize>, text: &str) {
        self.add(if self.text.len() == self.mnemonic.end { " " } else { ", " }, index, text);
    }

    /// Adds a modifier, unless it is empty.
    fn modifier(&mut self, index: Option<usize>, text: &str) {
        if !text.is_empty() {
            self.add(" ", index, text);
        }
    }

    fn add(&mut self, separator: &str, index: Option<usize>, text: &str) {
        self.text += separator;
        self.operands.extend(index.map(|index| (index, self.text.len()..self.text.len() + text.len())));
        self.text += text;
    }
}

fn operand(function: &Function, operand: Operand) -> String {
    match operand {
        Operand::Reg(register) if register.sub.is_none() => match &function.registers[register.reg].name {
            RegName::Physical(name) if function.target.architecture() == Architecture::R600 => r600::register(name),
            RegName::Physical(name) => register_run(name).unwrap_or_else(|| name.replace("sgpr_null", "null")),
            name => name.to_string(),
        },
        Operand::SubRegIndex(part) => part.to_string(),
        _ => Names(function).operand(operand),
    }
}

/// `vgpr4_vgpr5` is `v[4:5]`, and `vgpr4_hi16` is `v4.h`.
fn register_run(name: &str) -> Option<String> {
    let (bank, numbers) = name.split_once("gpr")?;
    let first: u32 = numbers.split('_').next()?.parse().ok()?;
    Some(match numbers.rsplit_once('_') {
        None => format!("{bank}{first}"),
        Some((_, half @ ("lo16" | "hi16"))) => format!("{bank}{first}.{}", &half[..1]),
        Some((_, last)) => format!("{bank}[{first}:{}]", last.split_once("gpr")?.1),
    })
}

/// The entry that an immediate stands for.
pub(super) fn at<T>(table: &[T], value: i64) -> Option<&T> {
    table.get(usize::try_from(value).ok()?)
}
