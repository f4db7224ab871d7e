//! Every condition for one pair that somebody asks about.

use super::causes::{self, Shortfall};
use super::crossing::Crossings;
use super::group::Groups;
use super::member::Member;
use super::pairing::{self, Interval};
use super::region::Barrier;
use super::{Condition, applies, legality};
use crate::analysis::ir_alias::Analyses;
use crate::mir::{Function, Inst};
use crate::passes::{Checklist, Finding, Inquiry};
use crate::rewrite::Context;

/// `insts` are in the order of the text.
pub fn ask(function: &Function, context: Context, insts: [Inst; 2]) -> Checklist {
    let mut inquiry = Inquiry::exhaustive();
    let _ = applies(function, context, &mut inquiry);
    let layout = function.layout();
    let is_one_block = layout.block(insts[0]) == layout.block(insts[1]);
    let mut between = layout.following(insts[0]).take_while(|&inst| inst != insts[1]);
    let barrier = between.find(|&inst| is_barrier(function, inst)).filter(|_| is_one_block);
    let interval = Interval { barrier, member: member_between(function, insts) };
    let pair = pairing::ask(function, insts, interval, &mut inquiry);
    match pair {
        Some(pair) if is_one_block => {
            let (crossings, aliases) = (Crossings::new(function, insts), context.aliases(&function.name));
            legality::ask(function, pair, &crossings, &aliases, &mut inquiry)
        }
        pair => pair.and_then(|pair| legality::fit(function, pair, &mut inquiry)),
    };
    let refusal = inquiry.failure().and_then(Condition::of);
    let mut checklist = inquiry.into_checklist();
    if pair.is_some_and(|pair| !pair.has_one_base(function)) {
        checklist
            .findings
            .retain(|finding| !Condition::of(finding.requirement).is_some_and(Condition::compares_offsets));
    }
    if let Some(refusal) = refusal
        && let Some(shortfall) = root_cause(function, context, insts)
        && (shortfall.cause.is_hidden_from_pass() || shortfall.cause.reason() != refusal.reason())
    {
        checklist.findings.insert(0, Finding { requirement: Condition::Widest(shortfall).into(), holds: false });
    }
    checklist
}

fn root_cause(function: &Function, context: Context, insts: [Inst; 2]) -> Option<Shortfall> {
    let aliases = Context { analyses: Analyses::Pipeline, ..context }.aliases(&function.name);
    let (shortfall, _) =
        causes::find(function, &aliases).into_iter().find(|(_, all)| insts.iter().all(|inst| all.contains(inst)))?;
    (causes::is_compiled(function, insts[0]) || shortfall.cause.is_hidden_from_pass()).then_some(shortfall)
}

fn is_barrier(function: &Function, inst: Inst) -> bool {
    Barrier::of(function.inst(inst)).is_some()
}

fn member_between(function: &Function, insts: [Inst; 2]) -> Option<Inst> {
    let layout = function.layout();
    let is_open = |&inst: &Inst| !is_barrier(function, inst);
    let first = layout.preceding(insts[0]).take_while(is_open).last().unwrap_or(insts[0]);
    let region = [first].into_iter().chain(layout.following(first)).take_while(is_open);
    let mut groups = Groups::default();
    groups.extend(function, region.filter_map(|inst| Member::candidate(function, inst)));
    groups.into_sorted().find_map(|group| {
        let [a, b] = insts.map(|inst| group.iter().position(|member| member.inst == inst));
        group.get(a?.min(b?) + 1..a?.max(b?))?.first().map(|member| member.inst)
    })
}
