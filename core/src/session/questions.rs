//! "Why?" and "why not?", for instructions that somebody picks.

use alloc::vec::Vec;

use cranelift_entity::EntityRef;
use hashbrown::{HashMap, HashSet};

use super::{FunctionView, llvm_run, words};
use crate::api::{Answer, InstructionId, Pass};
use crate::mir::{Function, Inst, Origin};
use crate::passes::interface::{MOST_QUESTIONS, Question};
use crate::passes::{Checklist, Miss, Trace, optimisation};
use crate::rewrite::{Edit, Subjects};
use crate::sort;

pub fn why(view: &mut FunctionView, ids: &[InstructionId]) -> Vec<Answer> {
    let mut insts: Vec<_> =
        ids.iter().filter(|id| id.0 < view.function.inst_count()).map(|id| Inst::new(id.0)).collect();
    insts.dedup();
    let mut pipeline = Pass::pipeline(view.function.target.architecture()).iter().copied();
    let claimant = pipeline.find(|&pass| optimisation(pass).claims(&insts)).filter(|_| insts.len() == ids.len());
    let Some(pass) = claimant else { return Vec::new() };
    let recalled = match insts[..] {
        [inst] => recall(view, inst),
        [a, b] => recall_union(view, pass, [a, b]).or_else(|| recall_undone(view, [a, b])).into_iter().collect(),
        _ => return Vec::new(),
    };
    if recalled.is_empty() { ask_afresh(view, pass, insts) } else { recalled }
}

fn ask_afresh(view: &mut FunctionView, pass: Pass, mut insts: Vec<Inst>) -> Vec<Answer> {
    let position = last_position(view.trace, pass, &insts);
    view.explain(position, |explainer, trace| {
        let layout = explainer.function.layout();
        if !insts.iter().all(|&inst| layout.contains(inst)) {
            return Vec::new();
        }
        sort::by_key(&mut insts, |&inst| layout.order(inst));
        let next_step = trace.steps.get(position).filter(|step| step.pass == pass).map(|step| (position, step));
        let questions = optimisation(pass).ask(explainer.function, explainer.context, &insts);
        let questions = questions.iter().take(MOST_QUESTIONS);
        questions.map(|question| words::answer(explainer, pass, question, next_step)).collect()
    })
}

/// What the kernel's author could mend, then the steps that concern an instruction, and then the other misses.
fn recall(view: &mut FunctionView, inst: Inst) -> Vec<Answer> {
    let findings = if view.context.ir.language().is_some() { view.finding_count() } else { 0 };
    view.miss_count();
    let (steps, successor) = steps_about(view.trace, inst);
    view.trace.seek(view.function, usize::MAX);
    let misses = misses_about(view.function, view.trace, successor);
    let first = misses.partition_point(|&index| index < findings).min(MOST_QUESTIONS);
    let mut answers: Vec<_> = misses[..first].iter().map(|&index| recall_miss(view, index)).collect();
    for index in steps.into_iter().take(MOST_QUESTIONS - answers.len()) {
        answers.push(recall_step(view, index));
    }
    for &index in misses[first..].iter().take(MOST_QUESTIONS - answers.len()) {
        answers.push(recall_miss(view, index));
    }
    answers
}

fn recall_step(view: &mut FunctionView, index: usize) -> Answer {
    view.explain(index, |explainer, trace| {
        let step = &trace.steps[index];
        let question = Question { subjects: step.rewrite.subjects(), checklist: step.checklist.clone() };
        words::answer(explainer, step.pass, &question, Some((index, step)))
    })
}

/// The step that makes one instruction of two. Either may have merged with others first.
fn recall_union(view: &mut FunctionView, pass: Pass, pair: [Inst; 2]) -> Option<Answer> {
    let mut families = pair.map(|inst| HashSet::<Inst>::from_iter([inst]));
    let mut unites = |edit: &Edit| {
        let &Edit::Insert { inst, .. } = edit else { return false };
        let Origin::Rewritten(sources) = view.function.inst(inst).origin() else { return false };
        let descends = |family: &mut HashSet<_>| sources.iter().any(|it| family.contains(it)) && family.insert(inst);
        families.each_mut().map(descends) == [true; 2]
    };
    let index = (0..view.trace.steps.len()).find(|&index| view.trace.edits(index).iter().any(&mut unites))?;
    (view.trace.steps[index].pass == pass).then(|| recall_step(view, index))
}

/// The pass would find nothing against a pair whose step was undone.
fn recall_undone(view: &mut FunctionView, pair: [Inst; 2]) -> Option<Answer> {
    let is_about_pair = |miss: &Miss| miss.unproved().is_some() && pair.iter().all(|inst| miss.subjects.contains(inst));
    let index = view.trace.misses.iter().position(is_about_pair)?;
    Some(recall_miss(view, index))
}

fn recall_miss(view: &mut FunctionView, index: usize) -> Answer {
    let position = view.trace.end_of(view.trace.misses[index].pass).unwrap_or(usize::MAX);
    let answer = view.explain(position, |explainer, trace| {
        let Miss { pass, failed, subjects } = &trace.misses[index];
        let stands = subjects.iter().all(|&inst| explainer.function.layout().contains(inst));
        let asked = stands.then(|| optimisation(*pass).ask(explainer.function, explainer.context, subjects));
        let found = asked.into_iter().flatten().find(|question| question.subjects == *subjects);
        let mut question = found.unwrap_or(Question { subjects: subjects.clone(), checklist: Checklist::default() });
        question.checklist.blame(*failed);
        words::answer(explainer, *pass, &question, None)
    });
    match llvm_run::faults(view, index..index + 1).pop() {
        Some((summary, _)) => Answer { summary, ..answer },
        None => answer,
    }
}

/// The position at which a pass last had the instructions as they are.
fn last_position(trace: &Trace, pass: Pass, insts: &[Inst]) -> usize {
    let (made, removed) = trace.replay.lifetime(insts);
    let rewrites = |&index: &usize| {
        let step = &trace.steps[index];
        step.pass == pass && step.rewrite.subjects().iter().any(|subject| insts.contains(subject))
    };
    let end = trace.end_of(pass).unwrap_or(trace.steps.len()).min(removed).max(made);
    (made..end).find(rewrites).unwrap_or(end)
}

/// The steps that made or rewrote an instruction, and the instruction that stands for it in the end.
fn steps_about(trace: &Trace, mut inst: Inst) -> (Vec<usize>, Inst) {
    let (made, _) = trace.replay.lifetime(&[inst]);
    let mut steps = Vec::new();
    for (index, step) in trace.steps.iter().enumerate() {
        if index + 1 == made || step.rewrite.subjects().contains(&inst) {
            steps.push(index);
        }
        inst = step.rewrite.facts().successor(inst).unwrap_or(inst);
    }
    (steps, inst)
}

/// Each pass chooses among its own misses.
fn misses_about(function: &Function, trace: &Trace, inst: Inst) -> Vec<usize> {
    let mut filters = HashMap::new();
    let mut is_wanted = |miss: &Miss| {
        filters.entry(miss.pass).or_insert_with(|| optimisation(miss.pass).miss_filter(function, inst))(miss)
    };
    (0..trace.misses.len()).filter(|&index| is_wanted(&trace.misses[index])).collect()
}
