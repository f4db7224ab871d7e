//! Names an instruction's operands, and says what their values mean.

mod access;
mod gcn;
mod memory;
mod opcode;
mod operation;
mod r600;
mod register;
mod spans;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

pub use spans::Spans;

use super::assembly::{self, Assembly};
use super::names::Names;
use crate::api::{Architecture, DecodedInstruction, DecodedOperand, Span};
use crate::isa::Name;
use crate::mir::{Function, Instruction, Operand, RegFlags};

/// An operand's value in short, and what it means.
type Reading = (String, String);

/// `text` is the instruction as it is printed, perhaps indented. Who wrote assembly gets that in its place.
pub fn decode(function: &Function, inst: Instruction, text: String) -> DecodedInstruction {
    let spans = Spans::find(function, inst, &text);
    let Assembly { text: readable, mnemonic, operands: shown } = assembly::write(function, inst, &text);
    let mut operands = Vec::new();
    for (index, (&operand, span)) in inst.operands().iter().zip(&spans.operands).enumerate() {
        let (value, meaning) = read(function, inst, index, operand);
        let readable_span = shown.iter().find(|(each, _)| *each == index).map(|(_, span)| units(&readable, span));
        operands.push(DecodedOperand {
            name: name(inst, index),
            span: units(&text, span),
            readable_span,
            value,
            meaning,
        });
    }
    for (operand, span) in inst.memory().iter().zip(&spans.memory) {
        let (value, meaning) = memory::read(function, operand);
        let name = "memory operand".into();
        operands.push(DecodedOperand { name, span: units(&text, span), readable_span: None, value, meaning });
    }
    let mut decoded = DecodedInstruction {
        id: inst.id.into(),
        opcode: opcode::decode(function, inst, units(&text, &spans.opcode), units(&readable, &mnemonic)),
        access: access::describe(function, inst),
        operands,
        readable,
        text,
    };
    if function.is_lifted {
        let end = units(&decoded.readable, &(decoded.readable.len()..decoded.readable.len()));
        decoded.operands.iter_mut().for_each(|operand| operand.span = operand.readable_span.unwrap_or(end));
        (decoded.text, decoded.opcode.span) = (decoded.readable.clone(), decoded.opcode.readable_span);
    }
    decoded
}

fn units(text: &str, bytes: &Range<usize>) -> Span {
    let count = |part: &str| if part.is_ascii() { part.len() } else { part.encode_utf16().count() };
    let before = |end| count(text.get(..end).unwrap_or(text));
    Span { start: before(bytes.start), end: before(bytes.end) }
}

fn name(inst: Instruction, index: usize) -> String {
    let operand = inst.operands()[index];
    let flags = operand.reg().map_or(RegFlags::empty(), |operand| operand.flags);
    let info = inst.opcode.operands().get(index).filter(|info| info.name != Name::Unnamed);
    match (info, operand) {
        _ if flags.contains(RegFlags::IMPLICIT | RegFlags::DEF) => "implicit result",
        _ if flags.contains(RegFlags::IMPLICIT) => "implicit use",
        (Some(info), _) if inst.opcode.index_in_lane(info.name, 1).is_some() => {
            return format!("{}_{}", info.name.as_str(), assembly::r600::CHANNELS[usize::from(info.lane)]);
        }
        (Some(info), _) => info.name.as_str(),
        _ if flags.contains(RegFlags::DEF) => "result",
        (_, Operand::SubRegIndex(_)) => "part",
        (_, Operand::Block(_)) => "block",
        _ => "input",
    }
    .into()
}

fn read(function: &Function, inst: Instruction, index: usize, operand: Operand) -> Reading {
    let info = inst.opcode.operands().get(index).copied();
    let decoded = match function.target.architecture() {
        Architecture::Amdgcn => {
            info.zip(operand.imm()).and_then(|(info, value)| gcn::read(function, inst, info, value))
        }
        Architecture::R600 => info.and_then(|info| r600::read(function, inst, info, operand)),
    };
    decoded.unwrap_or_else(|| {
        let meaning = match operand {
            Operand::Reg(operand) => register::meaning(function, inst, info, operand),
            Operand::Imm(value) => format!("The constant {value}, or {value:#x}."),
            Operand::SubRegIndex(part) => format!("Selects {} of a register.", register::bits_of(part)),
            Operand::Block(_) if inst.opcode.is_phi() => "The block that the value before it comes from.".to_string(),
            Operand::Block(_) => "A basic block.".into(),
            Operand::FrameIndex(_) => "A stack object, whose offset is filled in when the frame is laid out.".into(),
            Operand::Float(_) => "A floating-point constant.".into(),
            Operand::Other(_) => "A symbol, mask or metadata, which the passes do not look into.".into(),
        };
        (Names(function).operand(operand), meaning)
    })
}

/// A field that is on or off.
fn switch(value: i64, when_on: &str, when_off: &str) -> Reading {
    if value == 0 { ("off".into(), when_off.into()) } else { ("on".into(), when_on.into()) }
}

/// The output modifier, which both architectures have.
fn omod(value: i64) -> Option<Reading> {
    let (value, effect) = *crate::isa::spelling::at(
        &[("none", "not scaled"), ("mul:2", "doubled"), ("mul:4", "multiplied by 4"), ("div:2", "halved")],
        value,
    )?;
    Some((value.into(), format!("The result is {effect}.")))
}
