//! After the last block, a round that changes nothing finds out why each remaining pattern remains.

use super::conversion::Conversion;
use super::offers::{Offer, Offers};
use super::{Condition, Need, Run, is_llvm_failure, pattern, shrink, worklist};
use crate::mir::{Block, Function, Inst};
use crate::passes::{self, Inquiry};
use crate::trace::Recorder;

pub fn report_misses(recorder: &mut Recorder, run: &Run, block: Block) {
    let mut offers = Offers::default();
    let mut misses = alloc::vec::Vec::new();
    for inst in worklist::candidates(recorder, block) {
        if run.abandoned.contains(&inst) || pattern::is_ordinary_or(recorder, recorder.inst(inst)) {
            continue;
        }
        match Offer::of(recorder, inst, run.inquiry()) {
            Ok(offer) => offers.add(recorder, offer),
            Err(inquiry) => misses.push((inst, why_not_shrunk(recorder, run, inst, &inquiry).unwrap_or(inquiry))),
        }
    }
    for target in offers.take_agenda(recorder) {
        let Some(conversion) = Conversion::plan(recorder, run, &offers, target) else { continue };
        for absorbed in &conversion.absorbed {
            let mut inquiry = run.inquiry();
            if inquiry.require(false, Need::InTime.of(target)).is_none() {
                misses.push((absorbed.pattern.inst, inquiry));
            }
        }
        misses.extend(conversion.refused);
    }
    misses.sort_by_key(|&(inst, _)| recorder.layout().order(inst));
    // LLVM never gets this far, so it does not fail here.
    for (inst, inquiry) in misses.iter().filter(|(_, inquiry)| !is_llvm_failure(inquiry)) {
        recorder.miss(inquiry, &[*inst]);
    }
}

/// Where a target needed its e32 form, the real reason is why it did not get that.
fn why_not_shrunk(function: &Function, run: &Run, inst: Inst, refusal: &Inquiry) -> Option<Inquiry> {
    let &passes::Condition::Sdwa(Condition::Target(target, Need::Short)) = refusal.failure()? else { return None };
    let mut inquiry = run.inquiry();
    let pattern = pattern::recognise(function, function.inst(inst), &mut inquiry)?;
    let is_refused = shrink::plan(function, &pattern, target, &mut inquiry).is_none();
    (is_refused && !is_llvm_failure(&inquiry)).then_some(inquiry)
}
