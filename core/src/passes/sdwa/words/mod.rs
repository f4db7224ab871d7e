//! Words for `si-peephole-sdwa`.

mod met;
mod refusals;
mod remedies;
mod steps;

use alloc::format;
use alloc::string::String;

use super::codes::Reason;
use super::{Condition, Rewrite, figure};
use crate::api::{Figure, Remedy};
use crate::explain::prose::sentence;
use crate::explain::{Explainer, Names};
use crate::isa::Selection;
use crate::mir::{Function, Inst};
use crate::passes::interface::{ConditionFacts, StepFacts, Weight};

impl StepFacts for Rewrite {
    fn words(&self, names: Names) -> (&'static str, String) {
        let (kind, summary) = steps::rewrite(names, self);
        (kind.code(), summary)
    }

    fn figure(&self, names: Names) -> Option<Figure> {
        figure::of_step(names, self).map(Figure::Flow)
    }

    fn successor(&self, inst: Inst) -> Option<Inst> {
        match *self {
            Self::Fold { old, new, .. } | Self::ShrinkCarry { old, new, .. } | Self::ShrinkSelect { old, new, .. } => {
                (old == inst).then_some(new)
            }
            _ => None,
        }
    }
}

impl ConditionFacts for Condition {
    fn met(&self, names: Names, _: &[Inst]) -> Option<String> {
        met::met(names, *self)
    }

    fn unmet(&self, names: Names, subjects: &[Inst]) -> String {
        sentence(refusals::cause(names, *self, subjects))
    }

    fn refusal(&self, names: Names, subjects: &[Inst]) -> String {
        refusals::refusal(names, *self, subjects)
    }

    fn code(&self) -> &'static str {
        self.reason().code()
    }

    fn caption(&self) -> String {
        match self.reason() {
            Reason::NoForm | Reason::NotInGeneration | Reason::Mac => "no SDWA form".into(),
            Reason::Unsupported => "no SDWA on this processor".into(),
            Reason::Omod => "output modifier".into(),
            Reason::CompareResult => "result is not in vcc".into(),
            Reason::ShrinkVccLive | Reason::ShrinkVccUndecided => "vcc may be in use".into(),
            reason if reason.code().starts_with("sdwa-shrink") => "cannot shrink to e32".into(),
            reason => reason.code().trim_start_matches("sdwa-").replace('-', " "),
        }
    }

    fn weight(&self, function: &Function, subjects: &[Inst]) -> Weight {
        remedies::weight(function, *self, subjects[0])
    }

    fn blocker(&self) -> Option<Inst> {
        remedies::blocker(*self)
    }

    fn remedy(&self, explainer: &Explainer, subjects: &[Inst]) -> Option<Remedy> {
        remedies::remedy(explainer, *self, *subjects.first()?)
    }

    fn is_about_processor(&self) -> bool {
        matches!(self, Self::HasSdwa)
    }
}

/// `WORD_1 (bits 31:16)`
fn field(selection: Selection) -> String {
    let bytes = selection.bytes();
    format!("{} (bits {}:{})", selection.name(), 8 * bytes.end - 1, 8 * bytes.start)
}

/// `the V_ADD_F32 that gives %3`, or `the S_ENDPGM`.
fn operation(names: Names, inst: Inst) -> String {
    match names.0.inst(inst).result() {
        Some(result) => format!("the {} that gives {}", names.opcode(inst), names.bare(result)),
        None => format!("the {}", names.opcode(inst)),
    }
}
