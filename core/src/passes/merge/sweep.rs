//! Works through one group.

use alloc::vec::Vec;

use super::crossing::Crossings;
use super::facts::{Condition, Merged, Rewrite};
use super::legality::Plan;
use super::member::{Family, Member, Pair};
use super::{ds, emit, legality};
use crate::analysis::alias::Aliases;
use crate::passes::merge::faults;
use crate::passes::{Inquiry, Recorder, Requirement};
use crate::rewrite::Context;

pub struct Sweep<'a, 'r, 'ir> {
    pub recorder: &'a mut Recorder<'r>,
    pub context: Context<'a>,
    pub aliases: &'a Aliases<'ir>,
    pub crossings: &'a mut Crossings,
}

impl Sweep<'_, '_, '_> {
    pub fn exhaust(&mut self, mut group: Vec<Member>) {
        while self.sweep(&mut group) {}
    }

    /// Tries each member with its right neighbour; a result takes their place and is tried at once.
    /// Returns whether some result could still grow.
    fn sweep(&mut self, group: &mut Vec<Member>) -> bool {
        let mut could_grow = false;
        group.dedup_by(|right, left| {
            let Some(result) = self.attempt(left, right) else { return false };
            could_grow |= result.family != Family::Ds && left.width + right.width < result.family.widest();
            *left = result;
            true
        });
        could_grow
    }

    fn attempt(&mut self, left: &mut Member, right: &mut Member) -> Option<Member> {
        let pair = Pair::new(self.recorder, *left, *right);
        let mut inquiry = Inquiry::new();
        let Some(plan) = legality::ask(self.recorder, pair, self.crossings, self.aliases, &mut inquiry) else {
            // The survey finds most refusals again when asked. It cannot know these.
            let is_rescaled = left.is_rescaled || right.is_rescaled;
            let failure = inquiry.failure()?;
            match failure {
                Requirement::LlvmCopes(_) => self.recorder.miss(&inquiry, &pair.insts()),
                _ if is_rescaled => self.note_rescaled(pair),
                _ => {}
            }
            if matches!(Condition::of(failure), Some(Condition::VectorData { .. }))
                || matches!(failure, Requirement::LlvmCopes(faults::PHYSICAL_DS_DATA))
            {
                ds::narrow_in_vain(self.recorder, pair);
                ds::leave_rescaled([left, right]);
            }
            return None;
        };
        self.merge(pair, plan, inquiry).or_else(|| self.repair(pair))
    }

    fn merge(&mut self, pair: Pair, plan: Plan, inquiry: Inquiry) -> Option<Member> {
        let written = emit::merge(self.recorder, pair, plan, self.context.ir)?;
        let merged = Merged { pair, shape: plan.shape, result: written.access };
        self.recorder.commit(Rewrite::Merged(merged), inquiry.into_checklist()).then_some(())?;
        self.crossings.replace(self.recorder, pair, &written.all);
        Member::of(self.recorder, written.access)
    }

    /// The members are read again, since a fault may have rescaled their offsets.
    fn repair(&mut self, pair: Pair) -> Option<Member> {
        let [earlier, later] = pair.insts().map(|inst| Member::of(self.recorder, inst));
        let (pair, mut inquiry) = (Pair { earlier: earlier?, later: later? }, Inquiry::repairing());
        let plan = legality::ask(self.recorder, pair, self.crossings, self.aliases, &mut inquiry)?;
        self.merge(pair, plan, inquiry)
    }

    fn note_rescaled(&mut self, pair: Pair) {
        let rescaled = if pair.earlier.is_rescaled { pair.earlier } else { pair.later };
        let mut inquiry = Inquiry::new();
        if inquiry.require(false, Condition::OffsetIntact { rescaled }).is_none() {
            self.recorder.miss(&inquiry, &pair.insts());
        }
    }
}
