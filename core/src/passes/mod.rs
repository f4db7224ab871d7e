//! The passes, and the only dispatch among them.
//!
//! A pass's folder holds all that is particular to it: its decisions, LLVM's faults in it, its codes, its words and its
//! picture. The rest of the crate sees it through the traits in [`interface`].

pub mod interface;
mod merge;
mod r600;
mod sdwa;
mod stale_kills;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use self::interface::{ConditionFacts, Optimisation, StepFacts};
use crate::api::Pass;
use crate::mir::{Function, Inst};
use crate::rewrite::{self, Context, Fault, Judge, Subjects};

pub type Checklist = rewrite::Checklist<Condition>;
pub type Finding = rewrite::Finding<Condition>;
pub type Inquiry = rewrite::Inquiry<Condition>;
pub type Miss = rewrite::Miss<Condition>;
pub type Recorder<'a> = rewrite::Recorder<'a, Rewrite, Condition>;
pub type Requirement = rewrite::Requirement<Condition>;
pub type Step = rewrite::Step<Rewrite, Condition>;
pub type Trace = rewrite::Trace<Rewrite, Condition>;

pub fn optimisation(pass: Pass) -> &'static dyn Optimisation {
    match pass {
        Pass::LoadStoreOpt => &merge::Merge,
        Pass::PeepholeSdwa => &sdwa::Sdwa,
        Pass::R600Unfold => &r600::Unfolding,
        Pass::R600FoldOperands => &r600::Folding,
        Pass::R600ExpandPseudos => &r600::Expanding,
    }
}

/// Every known fault of LLVM's.
pub fn faults() -> impl Iterator<Item = &'static Fault> {
    [merge::faults::ALL, sdwa::faults::ALL, r600::faults::ALL].into_iter().flatten().copied()
}

pub fn run(pass: Pass, function: &mut Function, trace: &mut Trace, context: Context, judge: Judge) {
    let mut recorder = Recorder::new(function, trace, pass, judge);
    optimisation(pass).run(&mut recorder, context);
    stale_kills::clear(&mut recorder);
    recorder.finish();
}

/// The facts of one step of any pass.
#[derive(Clone, Debug)]
pub enum Rewrite {
    StaleKills(stale_kills::StaleKills),
    Merge(merge::Rewrite),
    Sdwa(sdwa::Rewrite),
    R600(r600::Rewrite),
}

impl Rewrite {
    pub fn facts(&self) -> &dyn StepFacts {
        match self {
            Self::StaleKills(facts) => facts,
            Self::Merge(facts) => facts,
            Self::Sdwa(facts) => facts,
            Self::R600(facts) => facts,
        }
    }
}

impl Subjects for Rewrite {
    fn subjects(&self) -> Vec<Inst> {
        self.facts().subjects()
    }
}

/// A condition of any pass.
#[derive(Clone, Copy, Debug)]
pub enum Condition {
    Merge(merge::Condition),
    Sdwa(sdwa::Condition),
    R600(r600::Condition),
}

impl Condition {
    pub fn facts(&self) -> &dyn ConditionFacts {
        match self {
            Self::Merge(facts) => facts,
            Self::Sdwa(facts) => facts,
            Self::R600(facts) => facts,
        }
    }
}

/// Lets a pass hand in its own types, and get its own conditions back.
macro_rules! conversions {
    ($($pass:ident: $variant:ident),+) => {$(
        impl From<$pass::Rewrite> for Rewrite {
            fn from(rewrite: $pass::Rewrite) -> Self {
                Self::$variant(rewrite)
            }
        }

        impl From<$pass::Condition> for Condition {
            fn from(condition: $pass::Condition) -> Self {
                Self::$variant(condition)
            }
        }

        impl From<$pass::Condition> for Requirement {
            fn from(condition: $pass::Condition) -> Self {
                Self::Condition(condition.into())
            }
        }

        impl $pass::Condition {
            /// The condition in a requirement, if it is one of this pass's.
            fn of(requirement: Requirement) -> Option<Self> {
                if let Requirement::Condition(Condition::$variant(own)) = requirement { Some(own) } else { None }
            }
        }
    )+};
}
conversions!(merge: Merge, sdwa: Sdwa, r600: R600);
