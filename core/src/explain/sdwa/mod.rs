//! Words for `si-peephole-sdwa`.

mod grounds;
mod refusals;
mod remedies;
mod steps;

use alloc::format;
use alloc::string::String;

pub use grounds::ground;
pub use refusals::{cause, refusal};
pub use remedies::{blocker, remedy, weight};
pub use steps::rewrite;

use super::Names;
use crate::isa::Selection;
use crate::mir::Inst;

/// `WORD_1 (bits 31:16)`
fn field(selection: Selection) -> String {
    let bytes = selection.bytes();
    format!("{} (bits {}:{})", selection.name(), 8 * bytes.end - 1, 8 * bytes.start)
}

/// `the V_ADD_F32 that gives %3`, or `the S_ENDPGM`.
fn operation(names: Names, inst: Inst) -> String {
    match names.0.inst(inst).result() {
        Some(result) => format!("the {} that gives {}", names.opcode(inst), names.bare(result)),
        None => format!("the {}", names.opcode(inst)),
    }
}
