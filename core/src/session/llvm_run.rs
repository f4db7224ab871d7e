//! Where a step was undone, what LLVM 22 does in its place.
//!
//! From the first undone step on, the two may go different ways. So the input is run a second time under `llvm-22`, and
//! the steps of that run which are not proved become this run's first misses.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::{HashMap, HashSet};

use super::{Session, checking};
use crate::explain;
use crate::mir::{Function, Inst, Origin};
use crate::options::{Options, Rules};
use crate::passes::{Condition, Pass, Unproved};
use crate::report::{Note, Severity};
use crate::text::Problem;
use crate::trace::{Miss, Trace};
use crate::verdict::{Verdict, VerdictKind};

/// Each note costs a search for a counterexample. The misses hold them all.
const MOST_NOTES: usize = 20;

impl Session {
    /// `options` are those that this session was given.
    pub(super) fn compare_with_llvm(&mut self, options: &Options) -> Result<(), Note> {
        if !self.traces.iter().flat_map(|trace| &trace.misses).any(|miss| miss.unproved().is_some()) {
            return Ok(());
        }
        let options = Options { rules: Rules::Llvm22, ..options.clone() };
        let llvm = Self::sharing(self.paste.original().clone(), &options)?;
        let ours = self.document.functions.iter().zip(&mut self.traces);
        for (((function, _), trace), ((llvm_function, _), llvm_trace)) in
            ours.zip(llvm.document.functions.iter().zip(&llvm.traces))
        {
            adopt_unproved_steps(function, trace, llvm_function, llvm_trace);
            explain::rank(function, &mut trace.misses);
        }
        self.llvm = Some(Box::new(llvm));
        self.note_faults();
        Ok(())
    }

    /// How many of a function's misses are steps of LLVM's.
    pub(super) fn fault_count(&self, function: usize) -> usize {
        self.traces[function].misses.iter().take_while(|miss| llvm_step(miss).is_some()).count()
    }

    /// The headline and the verdict of each of these misses, for as long as they are steps of LLVM's.
    pub(super) fn faults(&mut self, function: usize, misses: impl Iterator<Item = usize>) -> Vec<(String, Verdict)> {
        let Some(llvm) = &mut self.llvm else { return Vec::new() };
        let misses = misses.map(|index| &self.traces[function].misses[index]);
        let faults: Vec<_> = misses.map_while(|miss| miss.unproved().zip(llvm_step(miss))).collect();
        let verdicts = llvm.each_step(function, faults.iter().map(|&(_, step)| step), checking::verdict);
        let (body, trace) = (&llvm.document.functions[function].0, &llvm.traces[function]);
        let told = faults.into_iter().zip(verdicts);
        told.map(|((unproved, step), verdict)| {
            (explain::headline(body, &trace.steps[step], &verdict, unproved), verdict)
        })
        .collect()
    }

    fn note_faults(&mut self) {
        let (mut told, mut total) = (0, 0);
        for function in 0..self.traces.len() {
            let count = self.fault_count(function);
            total += count;
            for (index, (headline, verdict)) in
                self.faults(function, 0..count.min(MOST_NOTES - told)).iter().enumerate()
            {
                let body = &self.document.functions[function].0;
                let evidence = if verdict.kind == VerdictKind::Wrong { verdict.summary.as_str() } else { "" };
                let mut problem = explain::failure_warning(body, &self.traces[function].misses[index]);
                problem.0.message = format!("In {}, {headline} {evidence}", body.name).trim_end().into();
                self.notes.push(self.paste.note(Severity::Warning, problem));
                told += 1;
            }
        }
        if total > told {
            let message =
                format!("LLVM 22 makes {} more rewrites that are not proved. The misses list them.", total - told);
            self.notes.push(self.paste.note(Severity::Warning, Problem::new("not-proved", message)));
        }
    }
}

fn llvm_step(miss: &Miss) -> Option<usize> {
    miss.unproved()?.llvm_step
}

/// Leaves one miss for each step of LLVM's that is not proved, and one for each other rewrite that was undone.
fn adopt_unproved_steps(function: &Function, trace: &mut Trace, llvm_function: &Function, llvm_trace: &Trace) {
    let (mut undone, mut seen) = (HashMap::<(Pass, Vec<Inst>), usize>::new(), HashSet::new());
    let key = |miss: &Miss| miss.unproved().map(|_| (miss.pass, input_insts(function, &miss.subjects)));
    trace.misses.retain(|miss| key(miss).is_none_or(|key| seen.insert(key)));
    undone.extend(trace.misses.iter().enumerate().filter_map(|(index, miss)| Some((key(miss)?, index))));

    for (llvm_step, step) in llvm_trace.steps.iter().enumerate().filter(|(_, step)| !step.is_proved) {
        let key = (step.pass, input_insts(llvm_function, &step.subjects()));
        let found = Unproved { quirk: step.grounds.quirks.first().copied(), llvm_step: Some(llvm_step), repair: None };
        match undone.remove(&key).map(|index| &mut trace.misses[index].failed) {
            Some(Condition::Proved(unproved)) => *unproved = Unproved { repair: unproved.repair, ..found },
            _ => trace.misses.push(Miss { pass: step.pass, failed: Condition::Proved(found), subjects: key.1 }),
        }
    }
}

/// The instructions of the input that these were made from. They have the same ids in every run.
fn input_insts(function: &Function, insts: &[Inst]) -> Vec<Inst> {
    let (mut pending, mut found) = (insts.to_vec(), Vec::new());
    while let Some(inst) = pending.pop() {
        match function.inst(inst).origin() {
            Origin::Rewritten(sources) if !sources.is_empty() => pending.extend(sources),
            _ => found.push(inst),
        }
    }
    found.sort_unstable();
    found.dedup();
    found
}
