//! Which pattern is offered to which target. It lasts from round to round, and only what changed is asked again.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::{Pattern, pattern, targets};
use crate::mir::{Function, Inst, Slot};
use crate::passes::{Checklist, Inquiry};
use crate::sort;

pub struct Offer {
    pub pattern: Pattern,
    /// For taking the instruction to be a pattern.
    pub checklist: Checklist,
    slots: Vec<Slot>,
}

impl Offer {
    pub fn has_targets(&self) -> bool {
        !self.slots.is_empty()
    }

    /// The error says why the instruction is offered to none.
    pub fn of(function: &Function, inst: Inst, mut inquiry: Inquiry) -> Result<Self, Inquiry> {
        let pattern = pattern::recognise(function, function.inst(inst), &mut inquiry);
        match pattern.and_then(|pattern| Some((pattern, targets::find(function, &pattern, &mut inquiry)?))) {
            Some((pattern, slots)) => Ok(Self { pattern, checklist: inquiry.into_checklist(), slots }),
            None => Err(inquiry),
        }
    }
}

#[derive(Default)]
pub struct Offers {
    by_pattern: HashMap<Inst, Offer>,
    /// A pattern is listed once for each operand that would absorb it. No list is empty.
    by_target: HashMap<Inst, Vec<(Inst, Slot)>>,
    /// The targets whose lists have changed since the last agenda.
    changed: Vec<Inst>,
}

impl Offers {
    pub fn add(&mut self, function: &Function, offer: Offer) {
        for &slot in &offer.slots {
            let target = function.owner(slot).id;
            self.by_target.entry(target).or_default().push((offer.pattern.inst, slot));
            self.changed.push(target);
        }
        self.by_pattern.insert(offer.pattern.inst, offer);
    }

    pub fn withdraw(&mut self, function: &Function, pattern: Inst) {
        for slot in self.by_pattern.remove(&pattern).into_iter().flat_map(|offer| offer.slots) {
            let target = function.owner(slot).id;
            if let Some(list) = self.by_target.get_mut(&target) {
                list.retain(|&(listed, _)| listed != pattern);
                if list.is_empty() {
                    self.by_target.remove(&target);
                }
            }
            self.changed.push(target);
        }
    }

    /// The targets that may fare differently than when they were last tried, in LLVM's order: by
    /// their first pattern, and then by age.
    pub fn take_agenda(&mut self, function: &Function) -> Vec<Inst> {
        let mut targets = sort::distinct(core::mem::take(&mut self.changed));
        // A pattern is held back while it is a target, so its own targets may be free to go now.
        let freed = targets.iter().filter(|inst| !self.by_target.contains_key(*inst));
        let behind = freed.filter_map(|inst| self.by_pattern.get(inst)).flat_map(|offer| &offer.slots);
        targets.extend(behind.map(|&slot| function.owner(slot).id).collect::<Vec<_>>());

        let key = |&(pattern, slot): &(Inst, Slot)| (function.layout().order(pattern), slot);
        let mut agenda = Vec::new();
        for target in sort::distinct(targets) {
            if let Some(list) = self.by_target.get_mut(&target) {
                sort::by_key(list, key);
                agenda.extend(list.first().map(|first| (key(first), target)));
            }
        }
        sort::ascending(&mut agenda);
        agenda.into_iter().map(|(_, target)| target).collect()
    }

    /// What is offered to `target`, in the order of the patterns.
    pub fn to(&self, target: Inst) -> impl Iterator<Item = &Offer> {
        self.by_target.get(&target).into_iter().flatten().filter_map(|(pattern, _)| self.by_pattern.get(pattern))
    }
}
