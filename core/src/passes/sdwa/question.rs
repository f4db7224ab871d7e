//! Every condition for one pattern that somebody asks about.

use alloc::vec::Vec;

use super::absorb::Attempt;
use super::draft::Draft;
use super::offers::{Offer, Offers};
use super::{Condition, Match, Need, Pattern, Run, applies, conversion, pattern, shrink, targets, worklist};
use crate::isa::Features;
use crate::mir::{Function, Inst};
use crate::passes::{Checklist, Finding, Inquiry};
use crate::rewrite::Context;

/// The instruction itself, those that it reads and those that read it, as far as they have a pattern's opcode.
pub fn patterns_around(function: &Function, inst: Inst) -> Vec<Inst> {
    let mut around = alloc::vec![inst];
    for operand in function.inst(inst).regs().filter(|operand| function.registers.is_virtual(operand.reg)) {
        if operand.is_def() {
            around.extend(function.uses(operand.reg).map(|slot| function.owner(slot).id));
        } else {
            around.extend(function.definition(operand.reg).map(|definition| definition.id));
        }
    }
    around.retain(|&each| pattern::is_candidate(function.inst(each).opcode));
    around.dedup();
    around
}

/// `None` for an instruction without a pattern's opcode.
pub fn ask(function: &Function, context: Context, inst: Inst) -> Option<Checklist> {
    pattern::is_candidate(function.inst(inst).opcode).then_some(())?;
    let mut inquiry = Inquiry::exhaustive();
    let _ = applies(function, context, &mut inquiry);
    match pattern::recognise(function, function.inst(inst), &mut inquiry) {
        Some(pattern) => drop(ask_targets(function, &Run::default(), pattern, &mut inquiry)),
        // Without a field, what can still be said is whether the users could take one.
        None if let Some(result) = pattern::extraction(function.inst(inst)) => {
            for user in function.uses(result.reg).map(|slot| function.owner(slot)) {
                let _ = inquiry.require(targets::sdwa_forms(user).is_some(), Need::SdwaForm.of(user.id));
            }
        }
        None => {}
    }
    Some(inquiry.into_checklist())
}

fn ask_targets(function: &Function, run: &Run, pattern: Pattern, inquiry: &mut Inquiry) -> Option<()> {
    let mut search = Inquiry::exhaustive();
    let slots = targets::find(function, &pattern, &mut search);
    for finding in search.into_checklist().findings {
        for Finding { requirement, holds } in in_detail(function, &pattern, finding) {
            inquiry.record(holds, requirement)?;
        }
    }
    let slots = slots.filter(|_| function.target.has(Features::SDWA))?;
    inquiry.require(!slots.is_empty(), Match::Used(pattern.result.reg))?;
    let inner = inner_pattern(function, pattern.inst);
    inquiry.require(inner.is_none(), Match::NotTarget(inner))?;
    for target in slots.into_iter().map(|slot| function.owner(slot)) {
        if let Some(mut draft) = targets::sdwa_forms(target).and_then(|_| Draft::of(function, target)) {
            conversion::absorb_safely(
                run,
                Attempt { function, target: target.id, pattern, draft: &mut draft, inquiry },
            );
        }
    }
    Some(())
}

/// Where a target needs its e32 form, the real conditions are those for shrinking it.
fn in_detail(function: &Function, pattern: &Pattern, finding: Finding) -> Vec<Finding> {
    let (Some(Condition::Target(target, Need::Short)), false) = (Condition::of(finding.requirement), finding.holds)
    else {
        return alloc::vec![finding];
    };
    let mut inquiry = Inquiry::exhaustive();
    shrink::plan(function, pattern, target, &mut inquiry);
    inquiry.into_checklist().findings
}

/// A pattern that is offered to this one.
fn inner_pattern(function: &Function, inst: Inst) -> Option<Inst> {
    let mut offers = Offers::default();
    for other in worklist::candidates(function, function.layout().block(inst)?) {
        if let Ok(offer) = Offer::of(function, other, Inquiry::new()) {
            offers.add(function, offer);
        }
    }
    offers.to(inst).next().map(|offer| offer.pattern.inst)
}
