//! `si-peephole-sdwa`: absorbs shifts and masks into the sub-dword operands of other instructions.
//!
//! A *pattern* is an instruction that can be absorbed, and a *target* is one that absorbs it. Each
//! block goes through rounds (`round`) until nothing converts. On request, `survey` asks why each pattern
//! that is left did not go.

// Opcodes have LLVM's names.
#![allow(non_upper_case_globals)]

mod absorb;
mod bytes;
mod condition;
mod conversion;
mod draft;
mod hazards;
mod offers;
mod pattern;
mod question;
mod rewrite;
mod round;
mod scalars;
mod shrink;
mod survey;
mod targets;
mod worklist;

use core::cell::OnceCell;

pub use condition::{Condition, Match, Need};
use hashbrown::HashSet;
pub use pattern::{Kind, Pattern, copied_constant};
pub use question::{ask, patterns_around};
pub use rewrite::{Absorbed, Port, Rewrite, Scalar};
pub use survey::survey;
pub use targets::{SOURCES, sdwa_forms};

use super::{Context, Inquiry};
use crate::analysis::loops::Loops;
use crate::isa::Features;
use crate::mir::{Function, Inst};
use crate::trace::Recorder;

/// What lasts for the whole function.
#[derive(Default)]
struct Run {
    loops: OnceCell<Loops>,
    /// The patterns on which LLVM fails. They are reported once, and then left alone.
    abandoned: HashSet<Inst>,
}

impl Run {
    /// Reports the outcome at once if it is a failure of LLVM's. Other refusals wait for the survey.
    fn note_failure(&mut self, recorder: &mut Recorder, inquiry: &Inquiry, pattern: Inst) {
        if is_llvm_failure(inquiry) && self.abandoned.insert(pattern) {
            recorder.miss(inquiry, &[pattern]);
        }
    }
}

fn is_llvm_failure(inquiry: &Inquiry) -> bool {
    matches!(inquiry.failure(), Some(super::Condition::LlvmCopes(_)))
}

fn applies(function: &Function, context: Context, inquiry: &mut Inquiry) -> Option<()> {
    inquiry.require(!context.header.is_optnone, super::Condition::Optimised)?;
    inquiry.require(function.target.has(Features::SDWA), Condition::HasSdwa)
}

pub fn run(recorder: &mut Recorder, context: Context) {
    let mut run = Run::default();
    let mut inquiry = Inquiry::new();
    if applies(recorder, context, &mut inquiry).is_none() {
        // A lack of SDWA is worth a word only where the survey finds something to absorb.
        if context.header.is_optnone {
            recorder.miss(&inquiry, &[]);
        }
        return;
    }
    for block in recorder.blocks.keys() {
        round::repeat(recorder, &mut run, block);
    }
}
