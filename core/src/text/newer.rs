//! What LLVM 23 and 24 write differently from LLVM 22.

use alloc::borrow::Cow;
use alloc::format;
use core::ops::Range;

use super::{Problem, Remarks};
use crate::isa::{Flags, Generation, Opcode};
use crate::lines::find;
use crate::mir::Operand;

pub const CODE: &str = "newer-llvm";

/// Opcodes that are known to have come since LLVM 22.
pub const OPCODES: [&str; 2] = ["ASYNCMARK", "WAIT_ASYNCMARK"];

const XNACK_FLAG: &str = "!\"amdgpu.xnack\", i32 ";

/// `sign` is a clause, such as "its wait counts are words".
fn warning(sign: &str, span: Range<usize>) -> Problem {
    let message =
        format!("An LLVM newer than 22 wrote this: {sign}. The passes shown are LLVM 22's, and yours may differ.");
    Problem::new(CODE, message).at(span)
}

/// Only the first sign gets a warning.
pub fn note(sign: &str, span: Range<usize>, remarks: &mut Remarks) {
    if remarks.count(CODE) == 0 {
        remarks.warn(warning(sign, span));
    }
}

/// Looks at the IR, whether it is embedded or dumped.
pub fn sign_in_module(source: &str) -> Option<Problem> {
    const TRIPLE: &str = "target triple = \"amdgpu";
    let at = |text: &str| find(source, text).map(|start| start..start + text.trim_end().len());
    let triple = at(TRIPLE).map(|span| warning("its triple starts with amdgpu", span));
    triple.or_else(|| at(XNACK_FLAG).map(|span| warning("XNACK is a module flag", span)))
}

/// The module flag for XNACK, as a switch of `-mattr`.
pub fn module_features(source: &str) -> &'static str {
    match find(source, XNACK_FLAG).and_then(|start| source.as_bytes().get(start + XNACK_FLAG.len())) {
        Some(b'0') => "-xnack",
        Some(b'1') => "+xnack",
        _ => "",
    }
}

/// The immediate that `Vmcnt_3_Lgkmcnt_0` stands for. A counter that is not named is not waited for.
pub fn wait_count(words: &str, generation: Generation) -> Option<i64> {
    // The bits that each counter is spread over.
    let counters: [(&str, i64); 3] = match generation {
        Generation::Gfx11 | Generation::Gfx12 => [("Vmcnt", 0xfc00), ("Expcnt", 0x7), ("Lgkmcnt", 0x3f0)],
        Generation::Gfx10 => [("Vmcnt", 0xc00f), ("Expcnt", 0x70), ("Lgkmcnt", 0x3f00)],
        Generation::Gfx9 => [("Vmcnt", 0xc00f), ("Expcnt", 0x70), ("Lgkmcnt", 0xf00)],
        _ => [("Vmcnt", 0xf), ("Expcnt", 0x70), ("Lgkmcnt", 0xf00)],
    };
    let mut immediate = counters.iter().map(|(_, mask)| mask).sum();
    let mut parts = words.split('_').filter(|_| words != "AllOff");
    while let Some(name) = parts.next() {
        let (_, mask) = counters.iter().find(|(counter, _)| *counter == name)?;
        let mut count = i64::from(parts.next()?.parse::<u8>().ok()?);
        for bit in (0..16).filter(|bit| mask >> bit & 1 == 1) {
            immediate = immediate & !(1 << bit) | (count & 1) << bit;
            count >>= 1;
        }
        if count != 0 {
            return None;
        }
    }
    Some(immediate)
}

/// The operand after those of LLVM 22 that says whether a transfer to LDS is asynchronous.
pub fn async_operand(opcode: Opcode, operands: &[Operand]) -> Option<i64> {
    operands
        .get(opcode.operands().len())?
        .imm()
        .filter(|value| opcode.is(Flags::LDS_TRANSFER) && matches!(value, 0 | 1))
}

/// Whether a type such as `(<2 x f16>)` tells floats from integers.
pub fn is_newer_type(text: &str) -> bool {
    text.contains(['f', 'i'])
}

/// LLVM 22 writes `s` for both.
pub fn plain_type(text: &str) -> Cow<'_, str> {
    if is_newer_type(text) { text.replace("bf", "s").replace(['f', 'i'], "s").into() } else { text.into() }
}
