//! Writes an instruction in the style of assembly, keeping its virtual registers.

pub(super) mod fields;
mod gcn;
pub mod r600;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use super::names::Names;
use crate::api::Architecture;
use crate::isa::{Name, Unit};
use crate::mir::{Block, Bundling, Function, Instruction, Operand, RegFlags, RegName};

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
    let is_pseudo = inst.opcode.unit() == Unit::Other && !stem.starts_with("S_")
        || stem.starts_with("SI_")
        || stem.ends_with("_PSEUDO");
    match function.target.architecture() {
        _ if let Some(kept) = function.kept_assembly(inst) => {
            out.name(kept.split(' ').next().unwrap_or(kept));
            out.text += &kept[out.mnemonic.len()..];
        }
        Architecture::R600 if inst.opcode.has(Name::Src0Sel) => r600::write(&mut out, function, inst),
        Architecture::Amdgcn if !is_pseudo => gcn::write(&mut out, function, inst),
        _ => write_pseudo(&mut out, function, inst),
    }
    if inst.annotations().bundling == Bundling::Opens {
        out.text += " {";
    }
    out
}

/// A block's first line. `line` is that of the MIR.
pub fn label(function: &Function, block: Block, line: &str) -> String {
    function.assembly_label(block).map_or_else(|| line.into(), |label| format!("{label}:"))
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
            RegName::Physical(name) => register_run(name).unwrap_or_else(|| special_name(name)),
            _ => Names(function).operand(operand),
        },
        Operand::Block(name)
            if let Some(label) = function.block_named(name).and_then(|it| function.assembly_label(it)) =>
        {
            if label.starts_with("bb.") { format!("%{label}") } else { label.into() }
        }
        Operand::Other(symbol) if function.is_lifted => function.texts[symbol].trim_matches(['&', '"']).into(),
        Operand::SubRegIndex(part) => part.to_string(),
        _ => Names(function).operand(operand),
    }
}

fn special_name(name: &str) -> String {
    match name.rsplit_once("_ttmp") {
        Some((head, last)) => {
            format!("ttmp[{}:{last}]", head.split('_').next().unwrap_or(head).trim_start_matches("ttmp"))
        }
        None if name.starts_with("sgpr_null") => "null".into(),
        None => name.replace("flat_scr", "flat_scratch"),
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
