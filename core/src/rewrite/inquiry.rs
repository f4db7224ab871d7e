//! A pass states each condition of a rewrite to an inquiry, so the code that decides is the code that explains.

use alloc::vec::Vec;

use super::Fault;
use crate::analysis::lanes::Costly;

/// A move across a thousand accesses meets a thousand conditions, which nobody wants to read.
pub const MOST_FINDINGS: usize = 40;

/// Something that must hold for a rewrite, with the values that it was asked about.
#[derive(Clone, Copy, Debug)]
pub enum Requirement<C> {
    /// One of the pass's own.
    Condition(C),
    /// The function is not `optnone`.
    Optimised,
    /// LLVM gets through the rewrite, and does not crash, hang or write invalid MIR in this way.
    LlvmCopes(&'static Fault),
    /// The checker proves the rewrite.
    Proved(Unproved),
    /// A wave pays little more for an access than it must. No rewrite asks for this, but its failure is told as a miss.
    Cheap(Costly),
}

/// A rewrite that met all of LLVM's conditions, and was undone for want of a proof.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unproved {
    /// The known fault to blame.
    pub fault: Option<&'static Fault>,
    /// Which step it is in a run under LLVM's rules. After an earlier one was undone, that run may never come to it.
    pub llvm_step: Option<usize>,
    /// The step that stands in for it.
    pub repair: Option<usize>,
}

/// One question, "may this rewrite happen?". Legality states each condition with `require(..)?`,
/// and computes nothing after it that needs the condition to hold, wherever it can.
pub struct Inquiry<C> {
    is_exhaustive: bool,
    failure: Option<Requirement<C>>,
    checklist: Checklist<C>,
}

/// What an inquiry met on its way.
#[derive(Clone, Debug)]
pub struct Checklist<C> {
    pub findings: Vec<Finding<C>>,
    /// The known faults of LLVM's that the rewrite may have. A step that is proved has none.
    pub faults: Vec<&'static Fault>,
    /// Whether the rewrite stands in for one of LLVM's that was undone.
    pub is_repair: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Finding<C> {
    pub requirement: Requirement<C>,
    pub holds: bool,
}

impl<C> Default for Checklist<C> {
    fn default() -> Self {
        Self { findings: Vec::new(), faults: Vec::new(), is_repair: false }
    }
}

impl<C: Copy> Checklist<C> {
    pub fn extend(&mut self, other: &Self) {
        other.findings.iter().for_each(|&finding| self.add_finding(finding));
        other.faults.iter().for_each(|&fault| self.add_fault(fault));
    }

    /// Makes this the first condition that fails. Some are known only to the pass, such as that it came too late.
    pub fn blame(&mut self, requirement: Requirement<C>) {
        match self.findings.iter_mut().find(|finding| !finding.holds) {
            Some(finding) => finding.requirement = requirement,
            None => self.add_finding(Finding { requirement, holds: false }),
        }
    }

    /// What fails is kept for longer than what holds.
    fn add_finding(&mut self, finding: Finding<C>) {
        if self.findings.len() < MOST_FINDINGS * if finding.holds { 1 } else { 2 } {
            self.findings.push(finding);
        }
    }

    fn add_fault(&mut self, fault: &'static Fault) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }
}

impl<C: Copy> Inquiry<C> {
    /// Stops at the first condition that fails, as a pass does.
    pub fn new() -> Self {
        Self { is_exhaustive: false, failure: None, checklist: Checklist::default() }
    }

    /// Goes on after a condition fails, for "why not?".
    pub fn exhaustive() -> Self {
        Self { is_exhaustive: true, ..Self::new() }
    }

    /// For a second try after LLVM's rewrite was undone. It reproduces no fault that has a repair.
    pub fn repairing() -> Self {
        Self { checklist: Checklist { is_repair: true, ..Checklist::default() }, ..Self::new() }
    }

    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// `None` means that there is no point in going on.
    #[must_use]
    pub fn require(&mut self, holds: bool, condition: impl Into<C>) -> Option<()> {
        self.record(holds, Requirement::Condition(condition.into()))
    }

    /// As [`Self::require`], for any requirement.
    #[must_use]
    pub fn record(&mut self, holds: bool, requirement: Requirement<C>) -> Option<()> {
        self.checklist.add_finding(Finding { requirement, holds });
        if !holds {
            self.failure.get_or_insert(requirement);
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
    pub fn obtain<T>(&mut self, value: Option<T>, condition: impl Into<C>) -> Option<T> {
        self.require(value.is_some(), condition)?;
        value
    }

    /// For a fault that has a repair: whether it `applies` and this try is to reproduce it.
    pub fn reproduces(&mut self, applies: bool, fault: &'static Fault) -> bool {
        let is_reproduced = applies && !self.checklist.is_repair;
        self.suspect(is_reproduced, fault);
        is_reproduced
    }

    /// Names the fault to blame if the rewrite is not proved. It refuses nothing, so it may err towards suspicion.
    pub fn suspect(&mut self, applies: bool, fault: &'static Fault) {
        if applies {
            self.checklist.add_fault(fault);
        }
    }

    /// For a rewrite on which LLVM crashes, hangs or writes invalid MIR, which every rule set refuses.
    #[must_use]
    pub fn avoid(&mut self, applies: bool, fault: &'static Fault) -> Option<()> {
        // After another refusal LLVM would not get this far.
        if applies && self.failure.is_none() {
            let _ = self.record(false, Requirement::LlvmCopes(fault));
        }
        (!applies).then_some(())
    }

    /// The first condition that did not hold.
    pub fn failure(&self) -> Option<Requirement<C>> {
        self.failure
    }

    pub fn into_checklist(self) -> Checklist<C> {
        self.checklist
    }
}
