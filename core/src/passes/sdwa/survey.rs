//! After the pass, a round that changes nothing finds out why each remaining pattern remains.

use alloc::vec::Vec;

use super::conversion::Conversion;
use super::offers::{Offer, Offers};
use super::{Condition, Need, Run, applies, is_llvm_failure, pattern, shrink, worklist};
use crate::api::Pass;
use crate::mir::{Block, Function, Inst};
use crate::passes::{Inquiry, Miss, Requirement};
use crate::rewrite::Context;
use crate::sort;

/// One miss for each pattern that still has a user, in the order of the text.
pub fn survey(function: &Function, context: Context) -> Vec<Miss> {
    let run = Run::default();
    if applies(function, context, &mut Inquiry::new()).is_none() {
        return first_absorbable(function).filter(|_| !context.header.is_optnone).into_iter().collect();
    }
    let mut refusals: Vec<_> = function.blocks.keys().flat_map(|block| refusals(function, &run, block)).collect();
    // Where LLVM does fail, the pass has said so.
    refusals.retain(|(_, failed)| !matches!(failed, Requirement::LlvmCopes(_)));
    sort::by_key(&mut refusals, |&(inst, _)| function.layout().order(inst));
    refusals.dedup_by_key(|&mut (inst, _)| inst);
    let miss = |(inst, failed)| Miss { pass: Pass::PeepholeSdwa, failed, subjects: alloc::vec![inst] };
    refusals.into_iter().map(miss).collect()
}

/// On a processor without SDWA, one pattern stands for all.
fn first_absorbable(function: &Function) -> Option<Miss> {
    let mut candidates = function.insts().filter(|inst| pattern::is_candidate(inst.opcode));
    let inst =
        candidates.find(|inst| Offer::of(function, inst.id, Inquiry::new()).is_ok_and(|offer| offer.has_targets()))?;
    Some(Miss { pass: Pass::PeepholeSdwa, failed: Condition::HasSdwa.into(), subjects: alloc::vec![inst.id] })
}

fn refusals(function: &Function, run: &Run, block: Block) -> Vec<(Inst, Requirement)> {
    let failed = |(inst, inquiry): (Inst, Inquiry)| Some((inst, inquiry.failure()?));
    let (mut offers, mut found) = (Offers::default(), Vec::new());
    for inst in worklist::candidates(function, block) {
        match Offer::of(function, inst, Inquiry::new()) {
            Ok(offer) => offers.add(function, offer),
            Err(_) if pattern::is_ordinary_or(function, function.inst(inst)) => {}
            Err(inquiry) => {
                found.extend(failed((inst, why_not_shrunk(function, inst, &inquiry).unwrap_or(inquiry))));
            }
        }
    }
    for target in offers.take_agenda(function) {
        let Some(Conversion { absorbed, refused, .. }) = Conversion::plan(function, run, &offers, target) else {
            continue;
        };
        found.extend(refused.into_iter().filter_map(failed));
        found.extend(absorbed.iter().map(|each| (each.pattern.inst, Need::InTime.of(target).into())));
    }
    found
}

/// Where a target needed its e32 form, the real reason is why it did not get that.
fn why_not_shrunk(function: &Function, inst: Inst, refusal: &Inquiry) -> Option<Inquiry> {
    let Condition::Target(target, Need::Short) = Condition::of(refusal.failure()?)? else { return None };
    let mut inquiry = Inquiry::new();
    let pattern = pattern::recognise(function, function.inst(inst), &mut inquiry)?;
    let is_refused = shrink::plan(function, &pattern, target, &mut inquiry).is_none();
    (is_refused && !is_llvm_failure(&inquiry)).then_some(inquiry)
}
