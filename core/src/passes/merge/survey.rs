//! Finds the pairs that are worth a word once the pass has ended, and why they are still two.

use alloc::vec::Vec;
use core::mem::replace;

use cranelift_entity::SecondaryMap;

use super::causes::Shortfall;
use super::crossing::Crossings;
use super::facts::Condition;
use super::group::Groups;
use super::member::{Member, Pair};
use super::pairing::{self, Interval};
use super::region::Barrier;
use super::{applies, causes, legality, near, promotion, words};
use crate::analysis::alias::Aliases;
use crate::analysis::ir_alias::Analyses;
use crate::api::Pass;
use crate::mir::{Function, Inst};
use crate::passes::interface::{ConditionFacts, Weight};
use crate::passes::{self, Inquiry, Miss, Requirement};
use crate::rewrite::Context;

pub fn survey(function: &Function, context: Context) -> Vec<Miss> {
    if applies(function, context, &mut Inquiry::new()).is_none() {
        return Vec::new();
    }
    let aliases = context.aliases(&function.name);
    let full_compile_aliases = Context { analyses: Analyses::Pipeline, ..context }.aliases(&function.name);
    let mut survey =
        Survey { function, aliases, full_compile_aliases, places: SecondaryMap::new(), misses: Vec::new() };
    for block in function.blocks.keys() {
        let insts: Vec<_> = function.layout().insts(block).collect();
        for region in insts.split_inclusive(|&inst| Barrier::of(function.inst(inst)).is_some()) {
            survey.region(region);
        }
    }
    near::touching_pairs(function).into_iter().for_each(|pair| survey.near_miss(pair));
    survey.add_shortfalls();
    survey.drop_repetitions();
    survey
        .misses
        .extend(promotion::left_out(function).into_iter().map(|inst| miss(Condition::AddsConstant, [inst].into())));
    survey.misses
}

fn miss(failed: Condition, subjects: Vec<Inst>) -> Miss {
    Miss { pass: Pass::LoadStoreOpt, failed: failed.into(), subjects }
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// What ends the instruction's region.
    barrier: Option<Inst>,
    /// The next in its group.
    neighbour: Option<Inst>,
}

struct Survey<'a> {
    function: &'a Function,
    aliases: Aliases<'a>,
    full_compile_aliases: Aliases<'a>,
    places: SecondaryMap<Inst, Place>,
    misses: Vec<Miss>,
}

impl Survey<'_> {
    /// Asks about the neighbours in each group, as LLVM did.
    fn region(&mut self, region: &[Inst]) {
        let function = self.function;
        let barrier = region.last().copied().filter(|&inst| Barrier::of(function.inst(inst)).is_some());
        let inside = &region[..region.len() - usize::from(barrier.is_some())];
        inside.iter().for_each(|&inst| self.places[inst].barrier = barrier);

        let mut groups = Groups::default();
        groups.extend(function, inside.iter().filter_map(|&inst| Member::candidate(function, inst)));
        let Some(crossings) = groups.extent().map(|extent| Crossings::new(function, extent)) else { return };
        for group in groups.into_sorted() {
            for &[left, right] in group.array_windows() {
                self.places[left.inst].neighbour = Some(right.inst);
                if left.is_paired && right.is_paired {
                    continue;
                }
                let pair = Pair::new(function, left, right);
                let mut inquiry = Inquiry::new();
                if legality::ask(function, pair, &crossings, &self.aliases, &mut inquiry).is_some() {
                    let _ = inquiry.require(false, Condition::Retried);
                }
                self.note(&inquiry, pair.insts());
                if let Some(Miss {
                    failed:
                        Requirement::Condition(passes::Condition::Merge(Condition::NoAlias { full_compile_allows, .. })),
                    ..
                }) = self.misses.last_mut().filter(|miss| miss.subjects == pair.insts())
                {
                    let (aliases, mut inquiry) = (&self.full_compile_aliases, Inquiry::new());
                    *full_compile_allows = legality::ask(function, pair, &crossings, aliases, &mut inquiry).is_some();
                }
            }
        }
    }

    /// Asks about two that LLVM may never have tried.
    fn near_miss(&mut self, insts @ [earlier, later]: [Inst; 2]) {
        let function = self.function;
        let members = Member::of(function, earlier).zip(Member::of(function, later));
        let pair = members.map(|(earlier, later)| Pair { earlier, later });
        if pair.is_some_and(|pair| !could_be_one(function, pair)) {
            return;
        }
        let neighbours = insts.map(|inst| self.places[inst].neighbour);
        if neighbours[0] == Some(later) || neighbours[1] == Some(earlier) {
            return;
        }
        let upper_first = pair.is_some_and(|pair| pair.sorted()[0].inst == later);
        let interval = Interval {
            barrier: self.places[earlier].barrier.filter(|&barrier| function.layout().comes_before(barrier, later)),
            member: neighbours[usize::from(upper_first)],
        };
        let mut inquiry = Inquiry::new();
        pairing::ask(function, insts, interval, &mut inquiry);
        self.note(&inquiry, insts);
    }

    /// A root cause replaces the refusals among its accesses. MIR that was written by hand has no source to change and
    /// has been through no other stage, so there a refusal stands unless it hides the cause.
    fn add_shortfalls(&mut self) {
        let shortfalls = causes::find(self.function, &self.full_compile_aliases);
        let mut is_refused = SecondaryMap::<Inst, bool>::new();
        self.misses.iter().flat_map(|miss| &miss.subjects).for_each(|&inst| is_refused[inst] = true);
        let is_news = |(shortfall, insts): &(Shortfall, Vec<Inst>)| {
            causes::is_compiled(self.function, insts[0])
                || shortfall.cause.is_hidden_from_pass()
                || !insts.iter().any(|&inst| is_refused[inst])
        };
        let shortfalls: Vec<_> = shortfalls.into_iter().filter(is_news).collect();
        let mut is_explained = SecondaryMap::<Inst, bool>::new();
        shortfalls.iter().flat_map(|(_, insts)| insts).for_each(|&inst| is_explained[inst] = true);
        self.misses.retain(|miss| !miss.subjects.iter().all(|&inst| is_explained[inst]));
        self.misses.extend(shortfalls.into_iter().map(|(shortfall, insts)| miss(Condition::Widest(shortfall), insts)));
    }

    /// One miss says all that there is to say about private memory, and one about loads that cost next to nothing.
    fn drop_repetitions(&mut self) {
        let (function, mut has_private, mut has_incidental) = (self.function, false, false);
        self.misses.retain(|miss| {
            let Some(condition) = Condition::of(miss.failed) else { return true };
            match condition.weight(function, &miss.subjects) {
                Weight::Incidental => !replace(&mut has_incidental, true),
                Weight::Remote if words::is_private(function, miss.subjects[0]) => !replace(&mut has_private, true),
                _ => true,
            }
        });
    }

    fn note(&mut self, inquiry: &Inquiry, subjects: [Inst; 2]) {
        let miss = |failed| Miss { pass: Pass::LoadStoreOpt, failed, subjects: subjects.to_vec() };
        self.misses.extend(inquiry.failure().map(miss));
    }
}

/// Whether the pair's own shapes allow a merge. Offsets from different bases cannot be compared, so those are let through.
fn could_be_one(function: &Function, pair: Pair) -> bool {
    let mut inquiry = Inquiry::exhaustive();
    legality::fit(function, pair, &mut inquiry);
    let is_let_through = |condition: Condition| condition.compares_offsets() && !pair.has_one_base(function);
    pair.earlier.family != pair.later.family
        || inquiry
            .into_checklist()
            .findings
            .iter()
            .all(|finding| finding.holds || Condition::of(finding.requirement).is_none_or(is_let_through))
}
