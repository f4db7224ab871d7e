//! Who decides whether a step stands.

use super::Replay;
use crate::api::Rules;
use crate::mir::Function;

/// The recorder offers each step to a judge, so that passes and checker know nothing of each other.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    /// Whether the last step keeps the meaning of the code. It may leave the function on either side of that step.
    pub proves: &'a dyn Fn(&mut Function, &mut Replay) -> bool,
    pub policy: Policy,
}

/// What becomes of a step that is not proved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    Undo,
    Keep,
}

impl From<Rules> for Policy {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Safe => Self::Undo,
            Rules::Llvm22 => Self::Keep,
        }
    }
}
