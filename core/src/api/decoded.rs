//! An instruction with its parts named and its numbers put into words.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use super::InstructionId;

/// An instruction, taken apart.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DecodedInstruction {
    /// Names it within its function, at every step.
    pub id: InstructionId,
    /// As MIR.
    pub text: String,
    /// In the style of assembly.
    pub readable: String,
    /// What it does.
    pub opcode: DecodedOpcode,
    /// In the order of the text, with the memory operands last.
    pub operands: Vec<DecodedOperand>,
    /// The bytes that it touches, if its address is some operands plus a constant.
    pub access: Option<MemoryAccess>,
}

/// What an opcode does.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DecodedOpcode {
    /// As in MIR.
    pub name: String,
    /// Where it stands in the instruction's text.
    pub span: Span,
    /// Where its mnemonic stands in the readable form.
    pub readable_span: Span,
    /// Such as `Buffer load` or `Vector ALU`.
    pub family: String,
    /// An access's addressing mode, or an ALU instruction's encoding.
    pub mode: Option<String>,
    /// An access's address or another instruction's operation, in the names of its operands.
    pub formula: Option<String>,
}

/// An operand, by name.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DecodedOperand {
    /// LLVM's name for it, such as `src0_sel`, where it has one.
    pub name: String,
    /// Where it stands in the instruction's text, with its flags and class.
    pub span: Span,
    /// Where it shows in the readable form, which leaves out defaults.
    pub readable_span: Option<Span>,
    /// Its value in short, such as `WORD_1`, `glc slc` or `%3.sub0`.
    pub value: String,
    /// What that means.
    pub meaning: String,
}

/// The bytes that a load, store or atomic touches.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MemoryAccess {
    /// The operands that the offsets count from, as indices into the instruction's.
    pub base: Vec<usize>,
    /// One, or two for a DS access with two addresses.
    pub extents: Vec<Extent>,
    /// The same as a sentence.
    pub summary: String,
}

/// Consecutive bytes beyond a base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Extent {
    /// From the base to the first byte.
    pub offset: i32,
    /// How many bytes.
    pub width: u32,
}

/// Part of a line, in UTF-16 units from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Span {
    /// The first unit.
    pub start: usize,
    /// The unit after the last.
    pub end: usize,
}

/// The instructions that a step took out and put in, each in the order of the text. One that it altered is in both.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Changes {
    /// As they were before the step.
    pub removed: Vec<DecodedInstruction>,
    /// As they are after it.
    pub added: Vec<DecodedInstruction>,
}
