//! What to say about a function to which nothing happened.

use alloc::format;

use super::Scene;
use crate::isa::{Architecture, Flags};
use crate::passes::Pass;
use crate::remedy::Remedy;
use crate::report::Miss;

/// `first` is the miss that matters most.
pub fn idle(scene: &Scene, first: Option<&Miss>) -> Remedy {
    let function = scene.function;
    let architecture = function.target.architecture();
    let chosen = scene.options.passes.as_deref().unwrap_or(Pass::pipeline(architecture));
    if !chosen.iter().any(|pass| pass.architecture() == architecture) {
        let advice = format!("No pass for {} was chosen. Run its usual ones.", function.target.processor.name());
        return scene.with_options(advice, |options| options.passes = None);
    }
    if architecture == Architecture::R600 && !chosen.contains(&Pass::R600Unfold) {
        return scene.with_options(
            "Nothing is left to fold: llc folds during instruction selection, before it prints any MIR. Unfold it first.",
            |options| options.passes = Some([Pass::R600Unfold, Pass::R600FoldOperands].into()),
        );
    }
    let cause = match first {
        Some(miss) => format!("Nothing was rewritten. {}", miss.summary),
        None => "Nothing was rewritten, and nothing came close: no two accesses share a base, and no shift or mask picks out a byte or a half.".into(),
    };
    let has_wide_access = function.insts().any(|inst| {
        inst.is(Flags::LOAD | Flags::STORE)
            && inst.memory().iter().any(|operand| operand.size.is_some_and(|size| size > 4))
    });
    match first.and_then(|miss| miss.remedy.clone()) {
        _ if has_wide_access && chosen.contains(&Pass::LoadStoreOpt) => Remedy::advice(format!(
            "{cause} The IR vectoriser may have done the merging already: compile with -amdgpu-load-store-vectorizer=0 to leave it to this pass."
        )),
        Some(remedy) => Remedy { advice: format!("{cause} {}", remedy.advice), ..remedy },
        None => Remedy::advice(format!("{cause} Ask about two accesses, or about a shift, to see every condition.")),
    }
}
