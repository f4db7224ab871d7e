//! Words and remedies for a bank conflict or a scattered access.

use alloc::format;
use alloc::string::String;

use super::workgroup;
use crate::analysis::lanes::{Costly, Padding, Program, ShapeOrigin, Waste, ways_after_padding};
use crate::api::Remedy;
use crate::explain::Explainer;
use crate::explain::prose::{capitalised, counted};
use crate::ir::Language;
use crate::mir::Inst;

pub fn code(costly: Costly) -> &'static str {
    match costly.waste {
        Waste::Conflict { .. } => "bank-conflict",
        Waste::Scattered { .. } => "scattered-access",
    }
}

pub fn summary(name_of: &dyn Fn(Inst) -> String, costly: Costly, subjects: &[Inst]) -> String {
    let access = capitalised(subjects.first().map(|&inst| name_of(inst)).unwrap_or_default());
    let cost = match costly.waste {
        Waste::Conflict { ways, cycles, least, .. } => {
            format!("conflicts {ways} ways in the LDS banks: {cycles} cycles, where {least} would do")
        }
        Waste::Scattered { lines, least } => format!("touches {lines} cache lines, where {least} would do"),
    };
    let stride = if costly.stride == 0 {
        String::new()
    } else {
        format!(" Neighbouring lanes are {} bytes apart.", costly.stride)
    };
    let others = match costly.others {
        0 => String::new(),
        others => format!(" The same goes for {}.", counted(others, "more access")),
    };
    let arguments =
        if costly.has_default_argument { ", and 1024 for the integer arguments that are not set" } else { "" };
    let rule = if costly.is_assumed { " The hardware's rule for this case is assumed." } else { "" };
    format!(
        "{access} {cost}.{stride}{others} This rests on a workgroup of {}{arguments}.{rule}",
        workgroup(costly.shape)
    )
}

/// What to say in place of the advice to lengthen an access's rows, if that would cause a bank conflict.
pub fn against_padding(explainer: &Explainer, access: Inst, [pitch, padded]: [u64; 2]) -> Option<String> {
    let Explainer { function, context, options, .. } = *explainer;
    let program = Program { function, header: context.header, ir: context.ir, others: [&[], &[]] };
    let ways = ways_after_padding(program, &options.lanes.clone().unwrap_or_default(), access, [pitch, padded])?;
    Some(format!(
        "Keep the layout. Padded from {pitch} to {padded} bytes, these could merge, but an access would conflict {ways} ways in the LDS banks."
    ))
}

pub fn remedy(costly: Costly, language: Option<Language>) -> Remedy {
    if language == Some(Language::Triton) {
        return Remedy::advice(match costly.waste {
            Waste::Conflict { .. } => {
                "Triton lays out LDS itself. Other block sizes or another num_warps may avoid this."
            }
            Waste::Scattered { .. } => "Load blocks that are long in the dimension whose stride is 1.",
        });
    }
    let pitch = costly.stride;
    let advice = match costly.waste {
        Waste::Conflict { padding: Some(Padding { bytes, ways }), .. } => {
            let outcome = if ways == 1 { "removes the conflict".into() } else { format!("leaves {ways} ways") };
            let padded = u64::from(pitch) + u64::from(bytes);
            format!("Pad each row of the array by {bytes} bytes, from {pitch} to {padded}. That {outcome}.")
        }
        Waste::Conflict { .. } => "Let neighbouring lanes use neighbouring words, or swizzle the index.".into(),
        Waste::Scattered { .. } => {
            "Let neighbouring lanes use neighbouring elements: make x the last index, or keep each field in an array of its own.".into()
        }
    };
    let is_certain = matches!(costly.shape.origin, ShapeOrigin::Given | ShapeOrigin::Declared);
    Remedy::advice(if is_certain {
        advice
    } else {
        advice + " If you launch another shape of workgroup, set that first."
    })
}
