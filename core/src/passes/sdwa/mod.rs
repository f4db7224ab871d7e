//! `si-peephole-sdwa`: absorbs shifts and masks into the sub-dword operands of other instructions.
//!
//! # The model
//!
//! An SDWA instruction can read a byte or a half of each source, and write its result to a byte or a half. A *pattern*
//! is an instruction that does no more than that: a right shift, mask or bit-field extract that picks a field, a left
//! shift that places one, or an OR that joins two. A *target* is an instruction that could absorb a pattern: every user
//! of an extracted field, or the one definition of a placed value.
//!
//! A block goes through rounds until nothing changes. In each, adds and selects are shrunk to the forms that have SDWA,
//! each pattern is *offered* to its targets, each target is converted with all that it was offered, and sources that
//! SDWA may not read are moved into VGPRs.
//!
//! # An example
//!
//! ```text
//! %2 = V_LSHRREV_B32 16, %0
//! %3 = V_ADD_F32 %2, %1
//! ```
//!
//! The shift is a pattern that extracts `WORD_1` of `%0`. Its only user has an SDWA form, so that becomes
//! `%3 = V_ADD_F32_sdwa %0, %1` with `src0_sel:WORD_1`. The shift stays, without users, for a later pass to remove.
//!
//! # Limits
//!
//! A pattern is offered to all its users or to none. Constants are seen through one move but through no copy. A block
//! that is finished is not visited again. These limits are LLVM's, and are kept.
//!
//! # Where things are
//!
//! | Here | Job | In LLVM's `SIPeepholeSDWA.cpp` |
//! |---|---|---|
//! | `round`, `worklist`, `offers` | The order of the work | `SIPeepholeSDWA::run` |
//! | `pattern` | Recognising a pattern | `matchSDWAOperand` |
//! | `targets` | Who could absorb it | `potentialToConvert`, `isConvertibleToSDWA` |
//! | `shrink` | From e64 to e32 | `pseudoOpConvertToVOP2`, `convertVcndmaskToVOP2` |
//! | `draft`, `absorb`, `conversion` | The new instruction | `createSDWAVersion`, `convertToSDWA` |
//! | `scalars` | Sources into VGPRs | `legalizeScalarOperands` |
//! | `hazards`, `bytes` | Which of LLVM's faults a fold may have | |
//! | `survey`, `question` | Why a pattern is still there | |
//! | `rewrite`, `condition`, `codes`, `faults`, `words`, `figure` | What is recorded, and how it is told and drawn | |

// Opcodes have LLVM's names.
#![allow(non_upper_case_globals)]

mod absorb;
mod bytes;
pub mod codes;
mod condition;
mod conversion;
mod draft;
pub mod faults;
mod figure;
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
mod words;
mod worklist;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::OnceCell;

pub use condition::{Condition, Match, Need};
use hashbrown::HashSet;
pub use pattern::{Kind, Pattern, copied_constant, partial_constant};
pub use rewrite::{Absorbed, Port, Rewrite, Scalar};
pub use targets::{SOURCES, sdwa_forms};

use super::interface::{MOST_QUESTIONS, MissFilter, Optimisation, Question};
use super::{Inquiry, Miss, Recorder, Requirement};
use crate::analysis::loops::Loops;
use crate::api::{Figure, Obstacle};
use crate::explain::Names;
use crate::isa::Features;
use crate::mir::{Function, Inst};
use crate::rewrite::Context;

pub struct Sdwa;

impl Optimisation for Sdwa {
    fn run(&self, recorder: &mut Recorder, context: Context) {
        run(recorder, context);
    }

    fn survey(&self, function: &Function, context: Context) -> Vec<Miss> {
        survey::survey(function, context)
    }

    fn claims(&self, insts: &[Inst]) -> bool {
        insts.len() == 1
    }

    fn ask(&self, function: &Function, context: Context, insts: &[Inst]) -> Vec<Question> {
        let &[inst] = insts else { return Vec::new() };
        let ask = |inst| Some(Question { subjects: [inst].into(), checklist: question::ask(function, context, inst)? });
        question::patterns_around(function, inst).into_iter().take(MOST_QUESTIONS).filter_map(ask).collect()
    }

    /// A miss is about a pattern, but people also ask about its targets.
    fn miss_filter(&self, function: &Function, inst: Inst) -> MissFilter {
        let around = function.layout().contains(inst).then(|| question::patterns_around(function, inst));
        let wanted: HashSet<_> = around.into_iter().flatten().chain([inst]).collect();
        Box::new(move |miss| miss.subjects.iter().any(|subject| wanted.contains(subject)))
    }

    fn miss_figure(&self, names: Names, miss: &Miss, obstacle: Obstacle) -> Option<Figure> {
        figure::of_miss(names, miss, obstacle).map(Figure::Flow)
    }

    fn limitation(&self, function: &Function) -> Option<String> {
        let target = function.target;
        (!target.has(Features::SDWA)).then(|| format!("There is no SDWA on {}.", target.processor.name()))
    }
}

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
    matches!(inquiry.failure(), Some(Requirement::LlvmCopes(_)))
}

fn applies(function: &Function, context: Context, inquiry: &mut Inquiry) -> Option<()> {
    inquiry.record(!context.header.is_optnone, Requirement::Optimised)?;
    inquiry.require(function.target.has(Features::SDWA), Condition::HasSdwa)
}

fn run(recorder: &mut Recorder, context: Context) {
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
