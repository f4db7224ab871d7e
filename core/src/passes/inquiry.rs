//! The sink that legality reports to, so that the code which decides is the code which explains.

use alloc::vec::Vec;

use super::{Condition, Failure, Quirk};
use crate::options::Rules;

/// One question, "may this rewrite happen?". Legality states each condition with `require(..)?`,
/// and computes nothing after it that needs the condition to hold, wherever it can.
pub struct Inquiry {
    rules: Rules,
    failure: Option<Condition>,
    quirks: Vec<Quirk>,
}

impl Inquiry {
    pub fn new(rules: Rules) -> Self {
        Self { rules, failure: None, quirks: Vec::new() }
    }

    /// `None` means that there is no point in going on.
    #[must_use]
    pub fn require(&mut self, holds: bool, condition: impl Into<Condition>) -> Option<()> {
        if !holds {
            self.failure.get_or_insert(condition.into());
        }
        holds.then_some(())
    }

    /// For after a part that gives no value if it fails, where the next conditions need none.
    #[must_use]
    pub fn may_go_on(&self) -> Option<()> {
        self.failure.is_none().then_some(())
    }

    /// For a condition whose holding yields a value that the next ones need.
    #[must_use]
    pub fn obtain<T>(&mut self, value: Option<T>, condition: impl Into<Condition>) -> Option<T> {
        self.require(value.is_some(), condition)?;
        value
    }

    /// For a fault that the safe rules repair: whether it `applies` and is to be reproduced.
    pub fn reproduces(&mut self, applies: bool, quirk: Quirk) -> bool {
        let is_reproduced = applies && self.rules == Rules::Llvm22;
        if is_reproduced && !self.quirks.contains(&quirk) {
            self.quirks.push(quirk);
        }
        is_reproduced
    }

    /// For a fault that the safe rules refuse.
    #[must_use]
    pub fn tolerate(&mut self, applies: bool, quirk: Quirk) -> Option<()> {
        let is_acceptable = !applies || self.reproduces(applies, quirk);
        self.require(is_acceptable, Condition::Avoids(quirk))
    }

    /// For a rewrite on which LLVM crashes, hangs or writes invalid MIR, which every rule set refuses.
    #[must_use]
    pub fn avoid(&mut self, applies: bool, failure: Failure) -> Option<()> {
        self.require(!applies, Condition::LlvmCopes(failure))
    }

    /// The first condition that did not hold.
    pub fn failure(&self) -> Option<&Condition> {
        self.failure.as_ref()
    }

    pub fn into_quirks(self) -> Vec<Quirk> {
        self.quirks
    }
}
