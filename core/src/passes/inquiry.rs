//! The sink that legality reports to, so that the code which decides is the code which explains.

use alloc::vec::Vec;

use super::{Condition, Failure, Quirk};

/// A move across a thousand accesses meets a thousand conditions, which nobody wants to read.
pub const MOST_FINDINGS: usize = 40;

/// One question, "may this rewrite happen?". Legality states each condition with `require(..)?`,
/// and computes nothing after it that needs the condition to hold, wherever it can.
#[derive(Default)]
pub struct Inquiry {
    is_exhaustive: bool,
    failure: Option<Condition>,
    grounds: Grounds,
}

/// What an inquiry met on its way.
#[derive(Clone, Debug, Default)]
pub struct Grounds {
    pub findings: Vec<Finding>,
    /// The known faults of LLVM's that the rewrite may have. A step that is proved has none.
    pub quirks: Vec<Quirk>,
    /// Whether the rewrite stands in for one of LLVM's that was undone.
    pub is_repair: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub condition: Condition,
    pub holds: bool,
}

impl Grounds {
    pub fn extend(&mut self, other: &Self) {
        other.findings.iter().for_each(|&finding| self.add_finding(finding));
        other.quirks.iter().for_each(|&quirk| self.add_quirk(quirk));
    }

    /// Makes this the first condition that fails. Some are known only to the pass, such as that it came too late.
    pub fn blame(&mut self, condition: Condition) {
        match self.findings.iter_mut().find(|finding| !finding.holds) {
            Some(finding) => finding.condition = condition,
            None => self.add_finding(Finding { condition, holds: false }),
        }
    }

    /// What fails is kept for longer than what holds.
    fn add_finding(&mut self, finding: Finding) {
        if self.findings.len() < MOST_FINDINGS * if finding.holds { 1 } else { 2 } {
            self.findings.push(finding);
        }
    }

    fn add_quirk(&mut self, quirk: Quirk) {
        if !self.quirks.contains(&quirk) {
            self.quirks.push(quirk);
        }
    }
}

impl Inquiry {
    /// Stops at the first condition that fails, as a pass does.
    pub fn new() -> Self {
        Self::default()
    }

    /// Goes on after a condition fails, for "why not?".
    pub fn exhaustive() -> Self {
        Self { is_exhaustive: true, ..Self::new() }
    }

    /// For a second try after LLVM's rewrite was undone. It reproduces no fault that has a repair.
    pub fn repairing() -> Self {
        Self { grounds: Grounds { is_repair: true, ..Grounds::default() }, ..Self::new() }
    }

    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// `None` means that there is no point in going on.
    #[must_use]
    pub fn require(&mut self, holds: bool, condition: impl Into<Condition>) -> Option<()> {
        let condition = condition.into();
        self.grounds.add_finding(Finding { condition, holds });
        if !holds {
            self.failure.get_or_insert(condition);
        }
        (holds || self.is_exhaustive).then_some(())
    }

    /// For after a part that gives no value if it fails, where the next conditions need none.
    #[must_use]
    pub fn may_go_on(&self) -> Option<()> {
        (self.failure.is_none() || self.is_exhaustive).then_some(())
    }

    /// For a condition whose holding yields a value that the next ones need.
    #[must_use]
    pub fn obtain<T>(&mut self, value: Option<T>, condition: impl Into<Condition>) -> Option<T> {
        self.require(value.is_some(), condition)?;
        value
    }

    /// For a fault that has a repair: whether it `applies` and this try is to reproduce it.
    pub fn reproduces(&mut self, applies: bool, quirk: Quirk) -> bool {
        let is_reproduced = applies && !self.grounds.is_repair;
        self.suspect(is_reproduced, quirk);
        is_reproduced
    }

    /// Names the fault to blame if the rewrite is not proved. It refuses nothing, so it may err towards suspicion.
    pub fn suspect(&mut self, applies: bool, quirk: Quirk) {
        if applies {
            self.grounds.add_quirk(quirk);
        }
    }

    /// For a rewrite on which LLVM crashes, hangs or writes invalid MIR, which every rule set refuses.
    #[must_use]
    pub fn avoid(&mut self, applies: bool, failure: Failure) -> Option<()> {
        // After another refusal LLVM would not get this far.
        if applies && self.failure.is_none() {
            let _ = self.require(false, Condition::LlvmCopes(failure));
        }
        (!applies).then_some(())
    }

    /// The first condition that did not hold.
    pub fn failure(&self) -> Option<&Condition> {
        self.failure.as_ref()
    }

    pub fn into_grounds(self) -> Grounds {
        self.grounds
    }
}
