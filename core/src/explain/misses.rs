//! Words, remedies and ranks for the rewrites that did not happen.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::names::Names;
use super::prose::capitalised;
use super::{Scene, Words, faults, merge, r600, sdwa, unproved};
use crate::mir::{Function, Inst};
use crate::options::Rules;
use crate::passes::{Condition, Finding, Unproved};
use crate::remedy::Remedy;
use crate::report;
use crate::trace::Miss;

/// How much a miss matters, the most first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// LLVM makes the rewrite, and it is not proved.
    Fault,
    /// The pass did not run, or LLVM fails.
    Everything,
    /// The rewrite would fit, and something is in its way.
    Blocked,
    /// It almost fits.
    Close,
    /// It was never likely.
    Remote,
    /// It only has the opcode of something that could be rewritten, like a shift by 2.
    Incidental,
}

/// After this many misses for one reason, the rest tell nothing new.
const MOST_ALIKE: usize = 4;

/// Within a weight the reasons take turns, and repetitions go to the back, so that one which is frequent does not bury the others.
pub fn rank(function: &Function, misses: &mut [Miss]) {
    let mut turns = HashMap::<(&str, u8), usize>::new();
    // Each key must be asked for once, in order: it counts the turns.
    misses.sort_by_cached_key(|miss| {
        let weight = weight(function, miss);
        if let Some(step) = miss.unproved().and_then(|unproved| unproved.llvm_step) {
            return (false, false, weight, step);
        }
        let turn = turns.entry((refusal(Names(function), miss.failed, &miss.subjects).0, weight as u8)).or_default();
        *turn += 1;
        (weight == Weight::Incidental, *turn > MOST_ALIKE, weight, *turn)
    });
}

pub(super) fn weight(function: &Function, miss: &Miss) -> Weight {
    match miss.failed {
        Condition::Optimised | Condition::LlvmCopes(_) => Weight::Everything,
        Condition::Proved(Unproved { llvm_step: Some(_), .. }) => Weight::Fault,
        Condition::Proved(_) => Weight::Blocked,
        Condition::Merge(condition) => merge::weight(function, condition),
        Condition::Sdwa(condition) => sdwa::weight(function, condition, miss.subjects[0]),
        Condition::R600(condition) => r600::weight(condition),
    }
}

pub fn miss(scene: &Scene, miss: &Miss) -> report::Miss {
    let (reason, summary) = refusal(scene.names(), miss.failed, &miss.subjects);
    report::Miss {
        pass: miss.pass,
        reason,
        summary,
        subjects: miss.subjects.iter().map(|&inst| scene.mention(inst)).collect(),
        blocker: blocker(miss.failed).map(|inst| scene.mention(inst)),
        remedy: remedy(scene, miss.failed, &miss.subjects),
        verdict: None,
        llvm_step: miss.unproved().and_then(|unproved| unproved.llvm_step),
    }
}

pub(super) fn refusal(names: Names, condition: Condition, subjects: &[Inst]) -> Words {
    match condition {
        Condition::Optimised => {
            ("optnone", format!("{} is marked optnone, so the pass leaves it alone.", names.0.name))
        }
        Condition::Proved(unproved) => unproved::refusal(names, unproved, subjects),
        Condition::LlvmCopes(failure) => {
            let (code, fault) = faults::failure(failure);
            (code, format!("{fault} So mirstep leaves {} alone.", names.list(subjects)))
        }
        Condition::Merge(condition) => merge::refusal(names, condition, subjects),
        Condition::Sdwa(condition) => sdwa::refusal(names, condition, subjects),
        Condition::R600(condition) => r600::refusal(names, condition),
    }
}

pub(super) fn blocker(condition: Condition) -> Option<Inst> {
    match condition {
        Condition::Merge(condition) => merge::blocker(condition),
        Condition::Sdwa(condition) => sdwa::blocker(condition),
        Condition::R600(condition) => r600::blocker(condition),
        _ => None,
    }
}

pub(super) fn remedy(scene: &Scene, condition: Condition, subjects: &[Inst]) -> Option<Remedy> {
    match condition {
        Condition::Optimised => Some(Remedy::advice("Compile with -O1 or more, or remove the attribute.")),
        Condition::Proved(unproved) => unproved.llvm_step.map(|step| {
            let advice = format!("To watch it, use the rules llvm-22, where it is step {}.", step + 1);
            scene.with_options(advice, |options| options.rules = Rules::Llvm22)
        }),
        Condition::Merge(condition) => merge::remedy(scene, condition, subjects),
        Condition::Sdwa(condition) => sdwa::remedy(scene, condition, *subjects.first()?),
        Condition::R600(condition) => r600::remedy(scene, condition),
        Condition::LlvmCopes(_) => None,
    }
}

/// Those that are worth a sentence.
pub fn findings(names: Names, findings: &[Finding], subjects: &[Inst]) -> Vec<report::Finding> {
    let mut told: Vec<report::Finding> = Vec::new();
    for &Finding { condition, holds } in findings {
        let clause = |(code, cause)| (Some(code), sentence(cause));
        let (reason, text) = match condition {
            _ if holds => (None, ground(names, condition, subjects).map(sentence).unwrap_or_default()),
            Condition::Merge(condition) => clause(merge::cause(names, condition, subjects)),
            Condition::Sdwa(condition) => clause(sdwa::cause(names, condition, subjects)),
            _ => {
                let (code, text) = refusal(names, condition, subjects);
                (Some(code), text)
            }
        };
        if !text.is_empty() && told.iter().all(|earlier| earlier.text != text) {
            told.push(report::Finding { holds, reason, text });
        }
    }
    told
}

fn ground(names: Names, condition: Condition, subjects: &[Inst]) -> Option<String> {
    match condition {
        Condition::Merge(condition) => merge::ground(names, condition, subjects),
        Condition::Sdwa(condition) => sdwa::ground(names, condition),
        Condition::R600(condition) => r600::ground(names, condition),
        _ => None,
    }
}

fn sentence(clause: String) -> String {
    capitalised(clause + ".")
}
