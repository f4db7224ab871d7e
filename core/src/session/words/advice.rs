//! What to say about a function to which nothing happened.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::misses;
use crate::api::{Pass, Remedy};
use crate::explain::Explainer;
use crate::passes::interface::Weight;
use crate::passes::{Miss, Requirement, optimisation};

/// `misses` are ranked.
pub fn advice(explainer: &Explainer, misses: &[Miss]) -> Remedy {
    let function = explainer.function;
    let (architecture, cpu) = (function.target.architecture(), function.target.processor.name());
    let usual = Pass::pipeline(architecture);
    let chosen = explainer.options.passes.as_deref().unwrap_or(usual).iter();
    let chosen: Vec<_> =
        chosen.filter(|pass| pass.architecture() == architecture).map(|&pass| optimisation(pass)).collect();
    if chosen.is_empty() {
        let advice = format!("No pass for {cpu} was chosen. Run its usual ones.");
        return explainer.with_options(advice, |options| options.passes = None);
    }
    if let Some(fault) = misses.first().filter(|miss| misses::weight(function, miss) == Weight::Fault) {
        let advice =
            String::from("Nothing was rewritten: LLVM 22 would rewrite this, but not in a way that is proved.");
        return Remedy { advice, ..misses::remedy(explainer, fault.failed, &fault.subjects).unwrap_or_default() };
    }
    if let Some(preparation) = usual.iter().find_map(|&pass| optimisation(pass).preparation(explainer)) {
        return preparation;
    }

    // What the processor lacks says nothing about these instructions, so any other near miss comes first.
    let near = misses.iter().filter(|miss| misses::weight(function, miss) < Weight::Incidental);
    let near = near.filter(|miss| !matches!(miss.failed, Requirement::Cheap(_)));
    let nearest = near.min_by_key(|miss| is_about_processor(miss));
    let told = nearest.map(|miss| misses::miss(explainer, miss));
    let opening = match &told {
        Some(miss) => format!("Nothing was rewritten. {}", miss.summary),
        None => String::from("Nothing was rewritten, and nothing came close."),
    };
    let remedy = told.and_then(|miss| miss.remedy);
    let limitation = chosen.iter().find_map(|pass| pass.limitation(function));
    let has_root_cause = nearest.is_some_and(|miss| misses::weight(function, miss) == Weight::Costly);
    let suggestion = chosen.iter().find_map(|pass| pass.suggestion(function)).filter(|_| !has_root_cause);
    let question = "Ask about an instruction, or about two accesses, to see every condition.";
    let sentences = [
        Some(opening.as_str()),
        remedy.as_ref().map(|remedy| remedy.advice.as_str()),
        limitation.as_deref().filter(|_| !nearest.is_some_and(is_about_processor)),
        suggestion.or(remedy.is_none().then_some(question)),
    ];
    Remedy { advice: sentences.into_iter().flatten().collect::<Vec<_>>().join(" "), ..remedy.unwrap_or_default() }
}

fn is_about_processor(miss: &Miss) -> bool {
    matches!(miss.failed, Requirement::Condition(condition) if condition.facts().is_about_processor())
}
