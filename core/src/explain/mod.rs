//! What the words and pictures of all passes share: names, prose, operands, assembly, verdicts and the tools for remedies.
//! Nothing here decides anything, or knows any pass.

pub mod alias;
mod arrays;
pub mod assembly;
mod defects;
pub mod drawing;
mod effect;
mod explainer;
pub mod html;
pub mod lanes;
mod markup;
mod names;
pub mod operands;
mod palette;
pub mod prose;
mod verdict;

use alloc::format;
use alloc::string::String;

pub use self::effect::effect;
pub use self::explainer::Explainer;
pub use self::names::Names;
pub use self::verdict::{evaluation, verdict};
use crate::analysis::verifier::Defect;
use crate::mir::Function;
use crate::text::Problem;

/// A stable code in kebab case, and a sentence or two.
pub type Words = (&'static str, String);

/// What the verifier found. `moment` is such as `after si-peephole-sdwa`.
pub fn defect(function: &Function, defect: Defect, moment: &str) -> Problem {
    let (code, words) = defects::defect(Names(function), defect);
    let kind = if function.is_lifted { "assembly" } else { "MIR" };
    let message = format!("The {kind} of {} is invalid {moment}. {words}", function.title());
    Problem::new(code, message).at(Names(function).source_span(defect.inst))
}
