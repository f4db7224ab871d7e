//! Where a step was undone, what LLVM 22 does in its place.
//!
//! From the first undone step on, the two may go different ways. So the input is run a second time under `llvm-22`, and
//! the steps of that run which are not proved become this run's first misses.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::history::input_insts;
use super::{FunctionView, Session, words};
use crate::api::{Note, Options, Pass, Rules, Severity, Verdict, VerdictKind};
use crate::mir::{Function, Inst};
use crate::passes::{Miss, Requirement, Trace};
use crate::rewrite::Unproved;
use crate::text::Problem;

/// Each note costs a search for a counterexample. The misses hold them all.
const MOST_NOTES: usize = 20;

/// `options` are those that the session was given.
pub fn compare(session: &mut Session, options: &Options) -> Result<(), Note> {
    if !session.traces.iter().flat_map(|trace| &trace.misses).any(|miss| miss.unproved().is_some()) {
        return Ok(());
    }
    let options = Options { rules: Rules::Llvm22, ..options.clone() };
    session.llvm = Some(Box::new(Session::sharing(session.paste.original().clone(), &options)?));
    let (mut notes, mut total) = (Vec::new(), 0);
    session.each_function(|view| {
        let Some(llvm) = &view.llvm else { return };
        adopt_unproved_steps(view.function, view.trace, llvm.function, llvm.trace);
        words::rank(view.function, view.context.ir.language().is_some(), &mut view.trace.misses);
        total += fault_count(view.trace);
        notes.extend(fault_notes(view, MOST_NOTES - notes.len()));
    });
    if let rest @ 1.. = total - notes.len() {
        let message = format!("LLVM 22 makes {rest} more rewrites that are not proved. The misses list them.");
        notes.push(session.paste.note(Severity::Warning, Problem::new("not-proved", message)));
    }
    session.notes.extend(notes);
    Ok(())
}

/// How many of a function's misses are steps of LLVM's. They come first.
pub fn fault_count(trace: &Trace) -> usize {
    trace.misses.iter().take_while(|miss| llvm_step(miss).is_some()).count()
}

/// The headline and the verdict of each of these misses, for as long as they are steps of LLVM's.
pub fn faults(view: &mut FunctionView, misses: Range<usize>) -> Vec<(String, Verdict)> {
    let Some(llvm) = &mut view.llvm else { return Vec::new() };
    let misses = misses.map_while(|index| view.trace.misses.get(index));
    let faults: Vec<_> = misses.map_while(|miss| miss.unproved().zip(llvm_step(miss))).collect();
    let verdicts = llvm.verdicts_on(faults.iter().map(|&(_, step)| step));
    let tell = |((unproved, step), verdict): ((_, usize), _)| {
        (words::headline(llvm.function, &llvm.trace.steps[step], &verdict, unproved), verdict)
    };
    faults.into_iter().zip(verdicts).map(tell).collect()
}

fn fault_notes(view: &mut FunctionView, most: usize) -> Vec<Note> {
    let told = faults(view, 0..most).into_iter().zip(&view.trace.misses);
    let note = |((headline, verdict), miss): ((String, Verdict), _)| {
        let evidence = if verdict.kind == VerdictKind::Wrong { verdict.summary.as_str() } else { "" };
        let mut problem = words::miss_warning(view.function, miss);
        problem.0.message = format!("In {}, {headline} {evidence}", view.function.title()).trim_end().into();
        view.paste.note(Severity::Warning, problem)
    };
    told.map(note).collect()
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
        let found =
            Unproved { fault: step.checklist.faults.first().copied(), llvm_step: Some(llvm_step), repair: None };
        match undone.remove(&key).map(|index| &mut trace.misses[index].failed) {
            Some(Requirement::Proved(unproved)) => *unproved = Unproved { repair: unproved.repair, ..found },
            _ => trace.misses.push(Miss { pass: step.pass, failed: Requirement::Proved(found), subjects: key.1 }),
        }
    }
}
