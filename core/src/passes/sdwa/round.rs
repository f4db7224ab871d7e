//! The rounds over one block: shrink, offer, convert, legalise.

use alloc::vec::Vec;

use super::conversion::Conversion;
use super::offers::{Offer, Offers};
use super::worklist::Worklist;
use super::{Run, pattern, scalars, shrink};
use crate::mir::{Block, Inst};
use crate::passes::sdwa::faults;
use crate::passes::{Inquiry, Recorder};

pub fn repeat(recorder: &mut Recorder, run: &mut Run, block: Block) {
    let mut rounds = Rounds { worklist: Worklist::new(recorder, block), offers: Offers::default(), recorder, run };
    loop {
        rounds.shrink_targets();
        rounds.renew_offers();
        let agenda = rounds.offers.take_agenda(rounds.recorder);
        let converted: Vec<_> = agenda.into_iter().filter_map(|target| rounds.convert(target)).collect();
        if converted.is_empty() {
            return;
        }
        converted.into_iter().rev().for_each(|inst| scalars::legalise(rounds.recorder, inst));
    }
}

struct Rounds<'a, 'f> {
    recorder: &'a mut Recorder<'f>,
    run: &'a mut Run,
    worklist: Worklist,
    offers: Offers,
}

impl Rounds<'_, '_> {
    fn is_in_play(&self, pattern: Inst) -> bool {
        self.recorder.layout().contains(pattern) && !self.run.abandoned.contains(&pattern)
    }

    fn shrink_targets(&mut self) {
        let mut previous = None;
        while let Some(inst) = self.worklist.next_for_shrinking(previous) {
            if self.is_in_play(inst) {
                self.shrink_target_of(inst);
            }
            previous = Some(inst);
        }
    }

    fn shrink_target_of(&mut self, inst: Inst) -> Option<()> {
        let mut inquiry = Inquiry::new();
        let pattern = pattern::recognise(self.recorder, self.recorder.inst(inst), &mut inquiry)?;
        let target = shrink::candidate(self.recorder, &pattern, &mut inquiry)?;
        let Some(shrink) = shrink::plan(self.recorder, &pattern, target, &mut inquiry) else {
            self.worklist.note_unshrunk(target, inst);
            self.run.note_failure(self.recorder, &inquiry, inst);
            return None;
        };
        self.worklist.wake_neighbours(self.recorder, target);
        // A fault in recognising the pattern belongs to the fold, if one follows.
        let mut checklist = inquiry.into_checklist();
        checklist.faults.retain(|&fault| fault == faults::SHRINK_CLOBBERS_VCC);
        let short = shrink::perform(self.recorder, target, shrink, checklist)?;
        self.worklist.wake_relatives(self.recorder, short);
        Some(())
    }

    fn renew_offers(&mut self) {
        while let Some(inst) = self.worklist.next_for_offering() {
            self.offers.withdraw(self.recorder, inst);
            if self.is_in_play(inst) {
                match Offer::of(self.recorder, inst, Inquiry::new()) {
                    Ok(offer) => self.offers.add(self.recorder, offer),
                    Err(inquiry) => self.run.note_failure(self.recorder, &inquiry, inst),
                }
            }
        }
    }

    fn convert(&mut self, target: Inst) -> Option<Inst> {
        let conversion = Conversion::plan(self.recorder, self.run, &self.offers, target)?;
        for (pattern, inquiry) in &conversion.refused {
            self.run.note_failure(self.recorder, inquiry, *pattern);
            if !self.is_in_play(*pattern) {
                self.worklist.wake(*pattern);
            }
        }
        let patterns: Vec<_> = conversion.absorbed.iter().map(|each| each.pattern.inst).collect();
        self.perform(conversion).or_else(|| self.repair(target, &patterns))
    }

    /// Where several patterns were undone together, one alone may be right. The next round offers the others again.
    fn repair(&mut self, target: Inst, patterns: &[Inst]) -> Option<Inst> {
        patterns.iter().filter(|_| patterns.len() > 1).find_map(|&pattern| {
            self.perform(Conversion::plan_repair(self.recorder, self.run, &self.offers, target, pattern)?)
        })
    }

    fn perform(&mut self, conversion: Conversion) -> Option<Inst> {
        let erased = conversion.erased();
        erased.iter().for_each(|&inst| self.worklist.wake_neighbours(self.recorder, inst));
        let new = conversion.perform(self.recorder)?;
        erased.into_iter().chain([new]).for_each(|inst| self.worklist.wake_relatives(self.recorder, inst));
        Some(new)
    }
}
