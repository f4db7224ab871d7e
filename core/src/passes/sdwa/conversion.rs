//! Turns one target into an SDWA instruction that absorbs what is offered to it.

use alloc::vec::Vec;
use core::iter::once;

use super::absorb::Attempt;
use super::draft::Draft;
use super::offers::{Offer, Offers};
use super::targets::is_mac;
use super::{Absorbed, Kind, Match, Pattern, Rewrite, Run, hazards, scalars};
use crate::mir::{Function, Inst, Reg, Role};
use crate::passes::sdwa::faults;
use crate::passes::{Checklist, Inquiry, Recorder};

pub struct Conversion {
    target: Inst,
    draft: Draft,
    pub absorbed: Vec<Absorbed>,
    /// The patterns that do not apply, each with why.
    pub refused: Vec<(Inst, Inquiry)>,
    checklist: Checklist,
    /// An OR that LLVM begins to merge into a MAC before it thinks better of it.
    half_merged: Option<Inst>,
}

impl Conversion {
    pub fn plan(function: &Function, run: &Run, offers: &Offers, target: Inst) -> Option<Self> {
        Self::absorbing(function, run, offers, target, |pattern| !run.abandoned.contains(&pattern))
    }

    /// Absorbs one pattern of those that were undone together.
    pub fn plan_repair(function: &Function, run: &Run, offers: &Offers, target: Inst, pattern: Inst) -> Option<Self> {
        let mut conversion = Self::absorbing(function, run, offers, target, |other| other == pattern)?;
        conversion.checklist.is_repair = true;
        Some(conversion)
    }

    fn absorbing(
        function: &Function,
        run: &Run,
        offers: &Offers,
        target: Inst,
        is_wanted: impl Fn(Inst) -> bool,
    ) -> Option<Self> {
        let draft = Draft::of(function, function.inst(target))?;
        let mut conversion = Self {
            target,
            draft,
            absorbed: Vec::new(),
            refused: Vec::new(),
            checklist: Checklist::default(),
            half_merged: None,
        };
        for offer in offers.to(target).filter(|offer| is_wanted(offer.pattern.inst)) {
            let mut inquiry = Inquiry::new();
            if conversion.try_offer(function, run, offers, offer, &mut inquiry).is_none() {
                conversion.refused.push((offer.pattern.inst, inquiry));
                continue;
            }
            conversion.checklist.extend(&offer.checklist);
            conversion.checklist.extend(&inquiry.into_checklist());
        }
        Some(conversion)
    }

    fn try_offer(
        &mut self,
        function: &Function,
        run: &Run,
        offers: &Offers,
        &Offer { pattern, .. }: &Offer,
        inquiry: &mut Inquiry,
    ) -> Option<()> {
        let inner = offers.to(pattern.inst).next().map(|offer| offer.pattern.inst);
        inquiry.require(inner.is_none(), Match::NotTarget(inner))?;
        if matches!(pattern.kind, Kind::Preserve { .. }) && is_mac(self.draft.opcode()) {
            self.half_merged = Some(pattern.inst);
            // The second tie that it has made by then stays if another pattern applies.
            inquiry.avoid(!self.absorbed.is_empty(), faults::TIED_TWICE)?;
        }
        let mut draft = self.draft.clone();
        let absorbed =
            absorb_safely(run, Attempt { function, target: self.target, pattern, draft: &mut draft, inquiry })?;
        self.draft = draft;
        self.absorbed.push(absorbed);
        Some(())
    }

    /// The instructions that the new one replaces. A source pattern stays, for a later pass to remove.
    pub fn erased(&self) -> Vec<Inst> {
        let placing = self.absorbed.iter().filter(|each| !matches!(each.pattern.kind, Kind::Source));
        let target = once(self.target).filter(|_| !self.absorbed.is_empty());
        target.chain(placing.map(|each| each.pattern.inst)).collect()
    }

    /// Returns the new instruction, if any pattern applied and the step stands.
    pub fn perform(self, recorder: &mut Recorder) -> Option<Inst> {
        let erased = self.erased();
        let Self { target, draft, absorbed, checklist, half_merged, .. } = self;
        if absorbed.is_empty() {
            let or = half_merged?;
            clear_kills_of_inputs(recorder, target);
            recorder.commit(Rewrite::ClearKills { target, or }, Checklist::default());
            return None;
        }
        let or = absorbed.iter().find(|each| matches!(each.pattern.kind, Kind::Preserve { .. }));
        let anchor = or.map_or(target, |or| or.pattern.inst);
        let sources: Vec<_> = once(target).chain(absorbed.iter().map(|each| each.pattern.inst)).collect();
        let finished = draft.finish(recorder);
        let new = recorder.insert_before(anchor, &finished, &sources);
        erased.into_iter().for_each(|inst| recorder.erase(inst));
        clear_kills_of_inputs(recorder, new);
        absorbed.iter().for_each(|each| clear_kill_of_value(recorder, &each.pattern));
        recorder.commit(Rewrite::Fold { old: target, new, absorbed }, checklist).then_some(new)
    }
}

/// Applies the pattern, and asks whether the instruction that results is valid, and which faults it may have.
pub fn absorb_safely(run: &Run, mut attempt: Attempt) -> Option<Absorbed> {
    let absorbed = attempt.absorb()?;
    let Attempt { function, target, pattern, draft, inquiry } = attempt;
    scalars::can_legalise(function, target, draft, inquiry)?;
    hazards::of_encoding(function, function.inst(target), draft.opcode(), inquiry)?;
    hazards::of_distance(function, run, &pattern, function.inst(target), inquiry)?;
    Some(absorbed)
}

/// Everywhere in the function. As in LLVM, an implicit result counts as an input.
fn clear_kills_of_inputs(recorder: &mut Recorder, inst: Inst) {
    let inputs: Vec<Reg> = recorder.inst(inst).inputs().iter().filter_map(|input| Some(input.reg()?.reg)).collect();
    inputs.into_iter().for_each(|reg| recorder.clear_kills(reg));
}

/// The new instruction may not read the value after all, if a later pattern overwrote the same source.
fn clear_kill_of_value(recorder: &mut Recorder, pattern: &Pattern) {
    let is_value = |&slot: &_| recorder.owner(slot).id == pattern.inst;
    let kill = recorder.mentions(pattern.value.reg, Role::Kill).find(is_value);
    if let Some(slot) = kill {
        recorder.clear_kill(slot);
    }
}
