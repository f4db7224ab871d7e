//! What a picture of a step or a miss shows, labelled and in drawing terms.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

/// The content of one picture. That of a miss has an obstacle, and that of a step has none.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Figure {
    /// Memory accesses along their offsets.
    Ruler(Ruler),
    /// Parts of registers going into an SDWA operation and out of it.
    Flow(Flow),
    /// An R600 instruction with its modifier bits, ports and literal slot.
    Alu(Alu),
}

/// What stops a rewrite.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Obstacle {
    /// A few words.
    pub reason: String,
    /// The instruction in the way, if there is one.
    pub label: Option<String>,
}

/// Accesses, placed by their distance from one base. Distances may be negative.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Ruler {
    /// What distances count: `bytes`, `dwords` or `channels`.
    pub unit: &'static str,
    /// What lies at 0.
    pub base: String,
    /// The accesses before the step, or those that stay apart.
    pub before: Vec<Stretch>,
    /// The accesses after the step, from the same base. One with two addresses has two stretches.
    pub after: Vec<Stretch>,
    /// Where the step puts a new base: a promotion's anchor, or what a DS merge adds. Its length is 0.
    pub moved_base: Option<Stretch>,
    /// For DS: the distance that 1 in an offset field stands for.
    pub stride: Option<u32>,
    /// For DS, and for a promotion: the offset field of each stretch of `after`.
    pub fields: Vec<i32>,
    /// What the instruction in the way touches, if it has the same base.
    pub blocking: Vec<Stretch>,
    /// For a miss.
    pub obstacle: Option<Obstacle>,
}

/// Part of a [`Ruler`], or some bits of a 32-bit register.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Stretch {
    /// Such as `%3` on a ruler, and `WORD_1` in a register.
    pub label: String,
    /// In a register, bit 0 is the least significant.
    pub start: i32,
    /// In the same unit.
    pub length: u32,
}

/// An SDWA instruction after the step, or as it would have been.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Flow {
    /// Its opcode.
    pub operation: String,
    /// One or two.
    pub sources: Vec<FlowPort>,
    /// None for a compare, which writes one bit for each lane.
    pub result: Option<FlowPort>,
    /// For a miss.
    pub obstacle: Option<Obstacle>,
}

/// The part of a 32-bit register that an operation reads or writes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FlowPort {
    /// The operand: `src0`, `src1` or `vdst`.
    pub name: &'static str,
    /// The register, or an immediate.
    pub register: String,
    /// The selected bits.
    pub bits: Stretch,
    /// What extends a source, or what a result's other bits get.
    pub fill: Fill,
    /// With [`Fill::Preserve`], the register that supplies those bits.
    pub preserved: Option<String>,
    /// The shift, mask or OR whose work this selection takes over, such as `%1 >> 16`.
    pub absorbed: Option<String>,
}

/// The bits outside a selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fill {
    /// There are none: all 32 are selected.
    None,
    /// Zeros.
    Zero,
    /// The sign above the selection, and zeros below.
    Sign,
    /// Those of another register.
    Preserve,
}

/// An R600 instruction and one pseudo.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Alu {
    /// Its opcode.
    pub operation: String,
    /// The pseudo, such as `%2 = -%1`.
    pub pseudo: String,
    /// Whether the step takes the pseudo out of the instruction, and not into it.
    pub unfolds: bool,
    /// The index of the source that reads the pseudo.
    pub source: usize,
    /// Before the step, or as it stays.
    pub before: AluState,
    /// After the step.
    pub after: Option<AluState>,
    /// For a miss.
    pub obstacle: Option<Obstacle>,
    /// For a miss, the part that is full or missing: `neg`, `abs`, `ports` or `literal`.
    pub lacking: Option<&'static str>,
}

/// What an R600 instruction reads.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct AluState {
    /// Up to 3, but 8 for `DOT_4`, and one for each part of a `REG_SEQUENCE`.
    pub sources: Vec<AluSource>,
    /// What each constant port reads, such as `KC0[2].ZW`, or nothing while it is free. Two, or none at all.
    pub ports: Vec<Option<String>>,
    /// Whether it has a literal slot.
    pub has_literal_slot: bool,
    /// What that holds.
    pub literal: Option<String>,
}

/// One source of an R600 instruction.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct AluSource {
    /// Such as `src1`.
    pub name: String,
    /// Without its modifiers.
    pub value: String,
    /// Its neg bit, if it has one.
    pub neg: Option<bool>,
    /// Its abs bit, if it has one.
    pub abs: Option<bool>,
}
