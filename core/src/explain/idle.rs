//! What to say about a function to which nothing happened.

use alloc::format;
use alloc::string::String;

use super::Scene;
use super::misses::{self, Weight};
use crate::isa::{Architecture, Features, Flags};
use crate::mir::Pointer;
use crate::passes::{Condition, Pass, sdwa};
use crate::remedy::Remedy;
use crate::trace::Miss;

/// `misses` are ranked.
pub fn idle(scene: &Scene, misses: &[Miss]) -> Remedy {
    let function = scene.function;
    let (architecture, cpu) = (function.target.architecture(), function.target.processor.name());
    let chosen = scene.options.passes.as_deref().unwrap_or(Pass::pipeline(architecture));
    if !chosen.iter().any(|pass| pass.architecture() == architecture) {
        let advice = format!("No pass for {cpu} was chosen. Run its usual ones.");
        return scene.with_options(advice, |options| options.passes = None);
    }
    if let Some(fault) = misses.first().filter(|miss| misses::weight(function, miss) == Weight::Fault) {
        let advice =
            String::from("Nothing was rewritten: LLVM 22 would rewrite this, but not in a way that is proved.");
        return Remedy { advice, ..misses::remedy(scene, fault.failed, &fault.subjects).unwrap_or_default() };
    }
    if architecture == Architecture::R600 && !chosen.contains(&Pass::R600Unfold) {
        return scene.with_options(
            "Nothing is left to fold: llc folds during instruction selection, before it prints any MIR. Unfold it first.",
            |options| options.passes = Some([Pass::R600Unfold, Pass::R600FoldOperands].into()),
        );
    }
    // That the processor lacks SDWA says nothing about these instructions, so any other near miss comes first.
    let is_about_processor = |miss: &&Miss| matches!(miss.failed, Condition::Sdwa(sdwa::Condition::HasSdwa));
    let near = misses.iter().filter(|miss| misses::weight(function, miss) < Weight::Incidental);
    let nearest = near.min_by_key(is_about_processor);
    let told = nearest.map(|miss| misses::miss(scene, miss));
    let mut advice = match &told {
        Some(miss) => format!("Nothing was rewritten. {}", miss.summary),
        None => String::from("Nothing was rewritten, and nothing came close."),
    };
    let remedy = told.and_then(|miss| miss.remedy);
    advice.extend(remedy.iter().flat_map(|remedy| [" ", &remedy.advice]));

    let lacks_sdwa = chosen.contains(&Pass::PeepholeSdwa) && !function.target.has(Features::SDWA);
    if lacks_sdwa && !nearest.as_ref().is_some_and(is_about_processor) {
        advice += &format!(" There is no SDWA on {cpu}.");
    }
    // Only compiled code, whose memory operands name IR pointers, has been through the vectoriser.
    let has_wide_access = function.insts().any(|inst| {
        inst.is(Flags::LOAD | Flags::STORE)
            && inst.memory().iter().any(|operand| operand.size > Some(4) && matches!(operand.pointer, Pointer::Ir(_)))
    });
    if has_wide_access && chosen.contains(&Pass::LoadStoreOpt) && architecture == Architecture::Amdgcn {
        advice += " The IR vectoriser may have done the merging already: compile with -amdgpu-load-store-vectorizer=0 to leave it to this pass.";
    } else if remedy.is_none() {
        advice += " Ask about an instruction, or about two accesses, to see every condition.";
    }
    Remedy { advice, ..remedy.unwrap_or_default() }
}
