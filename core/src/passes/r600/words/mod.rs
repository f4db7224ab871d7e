//! Words for the R600 passes.

mod met;
pub mod notation;
mod refusals;
mod remedies;
mod steps;

use alloc::string::String;

use super::{Condition, Rewrite, figure};
use crate::api::{Figure, Remedy};
use crate::explain::{Explainer, Names};
use crate::mir::{Function, Inst};
use crate::passes::interface::{ConditionFacts, StepFacts, Weight};

impl StepFacts for Rewrite {
    fn words(&self, names: Names) -> (&'static str, String) {
        let (kind, summary) = steps::rewrite(names, self);
        (kind.code(), summary)
    }

    fn figure(&self, names: Names) -> Option<Figure> {
        figure::of_step(names, self).map(Figure::Alu)
    }
}

impl ConditionFacts for Condition {
    fn met(&self, names: Names, _: &[Inst]) -> Option<String> {
        met::met(names, *self)
    }

    fn unmet(&self, names: Names, subjects: &[Inst]) -> String {
        self.refusal(names, subjects)
    }

    fn refusal(&self, names: Names, _: &[Inst]) -> String {
        refusals::refusal(names, *self)
    }

    fn code(&self) -> &'static str {
        self.reason().code()
    }

    fn caption(&self) -> String {
        self.code().replace('-', " ")
    }

    fn weight(&self, _: &Function, _: &[Inst]) -> Weight {
        remedies::weight(*self)
    }

    fn blocker(&self) -> Option<Inst> {
        remedies::blocker(*self)
    }

    fn remedy(&self, explainer: &Explainer, _: &[Inst]) -> Option<Remedy> {
        remedies::remedy(explainer, *self)
    }
}
