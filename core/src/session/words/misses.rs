//! Words, remedies and ranks for the rewrites that did not happen. A pass has its own for its conditions.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use hashbrown::{HashMap, HashSet};

use super::{fault_text, unproved};
use crate::analysis::loops::Loops;
use crate::api::{self, Remedy, Rules};
use crate::explain::prose::sentence;
use crate::explain::{Explainer, Names, lanes};
use crate::mir::{Function, Inst};
use crate::passes::interface::Weight;
use crate::passes::{Finding, Miss, Requirement};
use crate::rewrite::Unproved;
use crate::sort;

/// After this many misses for one reason, the rest tell nothing new.
const MOST_ALIKE: usize = 4;

/// How many times a loop is taken to go round, as a power of two.
const TRIP_BITS: u32 = 3;

/// Root causes go by the accesses at stake. Within any other weight the reasons take turns, inner loops first, and
/// repetitions go to the back, so that one which is frequent does not bury the others. In a function that
/// `has_source`, all that its author can act on comes before the rest.
pub fn rank(function: &Function, has_source: bool, misses: &mut [Miss]) {
    if misses.len() < 2 {
        return;
    }
    let loops = Loops::of(function);
    let trips = |miss: &Miss| {
        let block = miss.subjects.first().and_then(|&inst| function.layout().block(inst));
        1_u64 << (TRIP_BITS * block.map_or(0, |block| loops.around(block).take(8).count() as u32))
    };
    sort::by_key(misses, |miss| Reverse(trips(miss)));
    let is_root_cause = |miss: &&Miss| matches!(weight(function, miss), Weight::Costly | Weight::LongShot);
    let too_narrow: HashSet<Inst> =
        misses.iter().filter(is_root_cause).flat_map(|miss| &miss.subjects).copied().collect();
    let mut turns = HashMap::<(&str, Weight), usize>::new();
    // Each key must be asked for once, in order: it counts the turns.
    sort::by_key(misses, |miss| {
        // Widening an access changes what it costs a wave, so its root cause is the first thing to mend.
        let is_secondary =
            matches!(miss.failed, Requirement::Cheap(_)) && miss.subjects.iter().any(|inst| too_narrow.contains(inst));
        let weight = weight(function, miss).max(if is_secondary { Weight::Blocked } else { Weight::Fault });
        let (stake, turn) = match miss.unproved().and_then(|unproved| unproved.llvm_step) {
            Some(step) => return (false, None, false, weight, Reverse(0), step),
            None if matches!(weight, Weight::Costly | Weight::LongShot) => {
                (trips(miss) * u64::from(saving(miss.failed)), 0)
            }
            None => (0, *turns.entry((code(miss.failed), weight)).and_modify(|turn| *turn += 1).or_insert(1)),
        };
        let is_for_compiler = has_source && !is_for_author(function, miss);
        (
            is_for_compiler,
            Some(weight).filter(|&weight| weight >= Weight::Incidental),
            turn > MOST_ALIKE,
            weight,
            Reverse(stake),
            turn,
        )
    });
}

/// Whether the kernel's author should know of it, or can mend it.
pub fn is_for_author(function: &Function, miss: &Miss) -> bool {
    match miss.failed {
        Requirement::Condition(condition) => {
            condition.facts().is_about_source(function) && weight(function, miss) < Weight::Incidental
        }
        Requirement::Proved(unproved) => unproved.llvm_step.is_some(),
        _ => true,
    }
}

/// How many of these ranked misses are told without being asked about.
pub fn listed(function: &Function, misses: &[Miss]) -> usize {
    misses.partition_point(|miss| weight(function, miss) < Weight::Unlisted)
}

pub fn weight(function: &Function, miss: &Miss) -> Weight {
    match miss.failed {
        Requirement::Condition(condition) => condition.facts().weight(function, &miss.subjects),
        Requirement::Optimised | Requirement::LlvmCopes(_) => Weight::Everything,
        Requirement::Proved(Unproved { llvm_step: Some(_), .. }) => Weight::Fault,
        Requirement::Proved(_) => Weight::Blocked,
        Requirement::Cheap(costly) if costly.is_severe() => Weight::Everything,
        Requirement::Cheap(_) => Weight::Close,
    }
}

pub fn miss(explainer: &Explainer, miss: &Miss) -> api::Miss {
    api::Miss {
        pass: miss.pass,
        reason: code(miss.failed),
        summary: headline(explainer, miss.failed, &miss.subjects),
        subjects: miss.subjects.iter().map(|&inst| explainer.mention(inst)).collect(),
        blocker: blocker(miss.failed).map(|inst| explainer.mention(inst)),
        saving: saving(miss.failed),
        remedy: remedy(explainer, miss.failed, &miss.subjects),
        source: None,
        verdict: None,
        llvm_step: miss.unproved().and_then(|unproved| unproved.llvm_step),
    }
}

pub fn code(failed: Requirement) -> &'static str {
    match failed {
        Requirement::Condition(condition) => condition.facts().code(),
        Requirement::Optimised => "optnone",
        Requirement::Cheap(costly) => lanes::findings::code(costly),
        Requirement::LlvmCopes(fault) => fault.code,
        Requirement::Proved(Unproved { fault, .. }) => fault.map_or(unproved::NOT_PROVED, |fault| fault.code),
    }
}

/// The refusal in the names of the source, where it has some.
pub fn headline(explainer: &Explainer, failed: Requirement, subjects: &[Inst]) -> String {
    match failed {
        Requirement::Condition(condition) => condition.facts().headline(explainer, subjects),
        Requirement::Cheap(costly) => lanes::findings::summary(&|inst| explainer.access(inst), costly, subjects),
        _ => refusal(explainer.names(), failed, subjects),
    }
}

pub fn refusal(names: Names, failed: Requirement, subjects: &[Inst]) -> String {
    match failed {
        Requirement::Condition(condition) => condition.facts().refusal(names, subjects),
        Requirement::Optimised => format!("{} is marked optnone, so the pass leaves it alone.", names.0.name),
        Requirement::LlvmCopes(fault) => {
            format!("{} So mirstep leaves {} alone.", fault_text(fault), names.list(subjects))
        }
        Requirement::Proved(unproved) => unproved::refusal(names, unproved, subjects),
        Requirement::Cheap(costly) => lanes::findings::summary(&|inst| names.access(inst), costly, subjects),
    }
}

fn saving(failed: Requirement) -> u32 {
    if let Requirement::Condition(condition) = failed { condition.facts().saving() } else { 0 }
}

pub fn blocker(failed: Requirement) -> Option<Inst> {
    if let Requirement::Condition(condition) = failed { condition.facts().blocker() } else { None }
}

pub fn remedy(explainer: &Explainer, failed: Requirement, subjects: &[Inst]) -> Option<Remedy> {
    match failed {
        Requirement::Condition(condition) => condition.facts().remedy(explainer, subjects),
        Requirement::Optimised => Some(Remedy::advice("Compile with -O1 or more, or remove the attribute.")),
        Requirement::LlvmCopes(_) => None,
        Requirement::Cheap(costly) => Some(lanes::findings::remedy(costly, explainer.context.ir.language())),
        Requirement::Proved(unproved) => unproved.llvm_step.map(|step| {
            let advice = format!("To watch it, use the rules llvm-22, where it is step {}.", step + 1);
            explainer.with_options(advice, |options| options.rules = Rules::Llvm22)
        }),
    }
}

/// Those that are worth a sentence.
pub fn findings(names: Names, findings: &[Finding], subjects: &[Inst]) -> Vec<api::Finding> {
    let mut told: Vec<api::Finding> = Vec::new();
    for &Finding { requirement, holds } in findings {
        let text = match (requirement, holds) {
            (Requirement::Condition(condition), true) => condition.facts().met(names, subjects).map(sentence),
            (Requirement::Condition(condition), false) => Some(condition.facts().unmet(names, subjects)),
            (_, true) => None,
            (_, false) => Some(refusal(names, requirement, subjects)),
        };
        if let Some(text) = text.filter(|text| told.iter().all(|earlier| earlier.text != *text)) {
            told.push(api::Finding { holds, reason: (!holds).then(|| code(requirement)), text });
        }
    }
    told
}
