//! The passes. Each decides through an [`Inquiry`] and edits through a [`Recorder`]; none has words.

mod faults;
mod inquiry;
pub mod merge;
mod pass;
pub mod r600;
pub mod sdwa;
mod stale_kills;

pub use faults::{Failure, Quirk};
pub use inquiry::{Finding, Grounds, Inquiry, MOST_FINDINGS};
pub use pass::Pass;

use alloc::vec::Vec;

use crate::analysis::alias::Aliases;
use crate::analysis::ir_alias::{Analyses, IrAliases};
use crate::ir;
use crate::mir::{Function, Inst, Reg};
use crate::text::Header;
use crate::trace::{Judge, Miss, Recorder, Trace};

/// A value may have thousands of users, and nobody reads an answer for each.
pub const MOST_QUESTIONS: usize = 12;

/// What a pass may know besides the function.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub analyses: Analyses,
    pub ir: &'a ir::Module,
    pub header: &'a Header,
}

impl<'a> Context<'a> {
    pub fn aliases(self, function: &'a str) -> Aliases<'a> {
        let ir = IrAliases::new(self.ir, function, self.analyses).with_machine_metadata(&self.header.machine_metadata);
        Aliases { ir, spill_slots: &self.header.spill_slots }
    }
}

/// The facts of one step.
#[derive(Clone, Debug)]
pub enum Rewrite {
    /// These registers lost kill flags that the pass had made false.
    StaleKills(Vec<Reg>),
    Merge(merge::Rewrite),
    Sdwa(sdwa::Rewrite),
    R600(r600::Rewrite),
}

impl Rewrite {
    /// The instructions that its conditions were asked about.
    pub fn subjects(&self) -> Vec<Inst> {
        match self {
            Self::StaleKills(_) => Vec::new(),
            Self::Merge(rewrite) => rewrite.subjects(),
            Self::Sdwa(rewrite) => rewrite.subjects(),
            Self::R600(rewrite) => rewrite.subjects(),
        }
    }
}

/// One rewrite that could involve an instruction, with all its conditions.
pub struct Question {
    pub subjects: Vec<Inst>,
    pub grounds: Grounds,
}

/// Something that must hold for a rewrite, with the values that it was asked about.
#[derive(Clone, Copy, Debug)]
pub enum Condition {
    /// The function is not `optnone`.
    Optimised,
    /// The checker proves the rewrite.
    Proved(Unproved),
    /// LLVM gets through the rewrite without this happening.
    LlvmCopes(Failure),
    Merge(merge::Condition),
    Sdwa(sdwa::Condition),
    R600(r600::Condition),
}

/// A rewrite that met all of LLVM's conditions, and was undone for want of a proof.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unproved {
    /// The known fault to blame.
    pub quirk: Option<Quirk>,
    /// Which step it is in a run under LLVM's rules. After an earlier one was undone, that run may never come to it.
    pub llvm_step: Option<usize>,
    /// The step that stands in for it.
    pub repair: Option<usize>,
}

impl From<merge::Rewrite> for Rewrite {
    fn from(rewrite: merge::Rewrite) -> Self {
        Self::Merge(rewrite)
    }
}

impl From<merge::Condition> for Condition {
    fn from(condition: merge::Condition) -> Self {
        Self::Merge(condition)
    }
}

impl From<r600::Rewrite> for Rewrite {
    fn from(rewrite: r600::Rewrite) -> Self {
        Self::R600(rewrite)
    }
}

impl From<r600::Condition> for Condition {
    fn from(condition: r600::Condition) -> Self {
        Self::R600(condition)
    }
}

pub fn run(pass: Pass, function: &mut Function, trace: &mut Trace, context: Context, judge: Judge) {
    let mut recorder = Recorder::new(function, trace, pass, judge);
    match pass {
        Pass::LoadStoreOpt => merge::run(&mut recorder, context),
        Pass::PeepholeSdwa => sdwa::run(&mut recorder, context),
        Pass::R600Unfold => r600::unfold::run(&mut recorder),
        Pass::R600FoldOperands => r600::fold::run(&mut recorder),
        Pass::R600ExpandPseudos => r600::expand::run(&mut recorder),
    }
    stale_kills::clear(&mut recorder);
    recorder.finish();
}

/// The misses that can be read off a function as the pass left it, and so need not be recorded on the way.
pub fn survey(pass: Pass, function: &Function, context: Context) -> Vec<Miss> {
    match pass {
        Pass::LoadStoreOpt => merge::survey(function, context),
        Pass::PeepholeSdwa => sdwa::survey(function, context),
        _ => Vec::new(),
    }
}

/// Puts to a pass, exhaustively, each question that it could ask about these instructions. They are in the order of the text.
pub fn ask(pass: Pass, function: &Function, context: Context, insts: &[Inst]) -> Vec<Question> {
    match (pass, insts) {
        (Pass::LoadStoreOpt, &[earlier, later]) => {
            alloc::vec![Question { subjects: insts.to_vec(), grounds: merge::ask(function, context, [earlier, later]) }]
        }
        (Pass::PeepholeSdwa, &[inst]) => {
            let question =
                |inst| Some(Question { subjects: alloc::vec![inst], grounds: sdwa::ask(function, context, inst)? });
            sdwa::patterns_around(function, inst).into_iter().take(MOST_QUESTIONS).filter_map(question).collect()
        }
        (Pass::R600FoldOperands, _) => r600::fold::ask(function, insts),
        _ => Vec::new(),
    }
}
