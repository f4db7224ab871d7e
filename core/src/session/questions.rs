//! "Why not?", for instructions that somebody picks.

use alloc::format;
use alloc::vec::Vec;

use cranelift_entity::EntityRef;
use hashbrown::HashSet;

use super::Session;
use crate::explain;
use crate::mir::{Function, Inst, Origin};
use crate::passes::{self, Grounds, MOST_QUESTIONS, Pass, Question, Rewrite, sdwa};
use crate::report::{Answer, Note, Severity};
use crate::text::Problem;
use crate::trace::{Miss, Trace};

impl Session {
    /// Every condition for merging two instructions, with its values and whether it holds. For one instruction, the
    /// same for each rewrite that it took part in or nearly did, up to 12.
    /// They are named by the `id` of a [`crate::Line`] or a [`crate::Mention`].
    ///
    /// The conditions are those just before the step that rewrote any of them, or else at the end of the pass.
    pub fn why(&mut self, function: usize, ids: &[usize]) -> Vec<Answer> {
        let Some((body, _)) = self.document.functions.get(function) else { return Vec::new() };
        let mut insts: Vec<_> = ids.iter().filter(|&&id| id < body.inst_count()).map(|&id| Inst::new(id)).collect();
        insts.dedup();
        match (Pass::pipeline(body.target.architecture()), &insts[..]) {
            (&[first, ..], [_, _]) if ids.len() == 2 => {
                let is_about_both = |miss: &Miss| insts.iter().all(|inst| miss.subjects.contains(inst));
                let mut misses = self.traces[function].misses.iter();
                match misses.position(|miss| miss.unproved().is_some() && is_about_both(miss)) {
                    Some(undone) => alloc::vec![self.recall_miss(function, undone)],
                    None => self.ask_afresh(function, first, insts),
                }
            }
            (&[.., last], &[inst]) if ids.len() == 1 => {
                let answers = self.recall(function, inst);
                if answers.is_empty() { self.ask_afresh(function, last, insts) } else { answers }
            }
            _ => Vec::new(),
        }
    }

    fn ask_afresh(&mut self, function: usize, pass: Pass, mut insts: Vec<Inst>) -> Vec<Answer> {
        let position = moment(&self.traces[function], pass, &insts);
        self.with_scene(function, position, |scene, trace| {
            let layout = scene.function.layout();
            if !insts.iter().all(|&inst| layout.contains(inst)) {
                return Vec::new();
            }
            insts.sort_by_key(|&inst| layout.order(inst));
            let next_step = trace.steps.get(position).filter(|step| step.pass == pass).map(|step| (position, step));
            let questions = passes::ask(pass, scene.function, scene.context, &insts);
            let questions = questions.iter().take(MOST_QUESTIONS);
            questions.map(|question| explain::answer(scene, pass, question, next_step)).collect()
        })
    }

    /// The steps that concern an instruction, and then the misses.
    fn recall(&mut self, function: usize, inst: Inst) -> Vec<Answer> {
        self.miss_count(function);
        let (steps, heir) = steps_about(&self.traces[function], inst);
        let misses = self.with_scene(function, usize::MAX, |scene, trace| misses_about(scene.function, trace, heir));
        let mut answers = Vec::new();
        for index in steps.into_iter().take(MOST_QUESTIONS) {
            answers.push(self.with_scene(function, index, |scene, trace| {
                let step = &trace.steps[index];
                let question = Question { subjects: step.rewrite.subjects(), grounds: step.grounds.clone() };
                explain::answer(scene, step.pass, &question, Some((index, step)))
            }));
        }
        for index in misses.into_iter().take(MOST_QUESTIONS - answers.len()) {
            answers.push(self.recall_miss(function, index));
        }
        answers
    }

    fn recall_miss(&mut self, function: usize, index: usize) -> Answer {
        let trace = &self.traces[function];
        let position = trace.end_of(trace.misses[index].pass).unwrap_or(usize::MAX);
        let answer = self.with_scene(function, position, |scene, trace| {
            let Miss { pass, failed, subjects } = &trace.misses[index];
            let stands = subjects.iter().all(|&inst| scene.function.layout().contains(inst));
            let asked = stands.then(|| passes::ask(*pass, scene.function, scene.context, subjects));
            let found = asked.into_iter().flatten().find(|question| question.subjects == *subjects);
            let mut question = found.unwrap_or(Question { subjects: subjects.clone(), grounds: Grounds::default() });
            question.grounds.blame(*failed);
            explain::answer(scene, *pass, &question, None)
        });
        match self.faults(function, index..index + 1).pop() {
            Some((summary, _)) => Answer { summary, ..answer },
            None => answer,
        }
    }

    /// As [`Self::why`], for the instructions on one or two lines of the input, counting from 1.
    ///
    /// # Errors
    /// If a line holds no instruction, or the lines are in different functions.
    pub fn why_lines(&mut self, lines: &[usize]) -> Result<Vec<Answer>, Note> {
        let refuse = |message| self.paste.note(Severity::Error, Problem::new("no-such-instruction", message));
        let mut found = Vec::new();
        for &line in lines {
            let mut functions = self.document.functions.iter().enumerate();
            let inst = functions.find_map(|(index, (function, _))| Some((index, self.inst_on_line(function, line)?)));
            found.push(inst.ok_or_else(|| refuse(format!("Line {line} holds no machine instruction.")))?);
        }
        match found[..] {
            [(function, only)] => Ok(self.why(function, &[only.index()])),
            [(function, a), (other, b)] if function == other && a != b => {
                Ok(self.why(function, &[a.index(), b.index()]))
            }
            _ => Err(refuse("Name one line, or two different lines of one function.".into())),
        }
    }

    fn inst_on_line(&self, function: &Function, line: usize) -> Option<Inst> {
        (0..function.inst_count()).map(Inst::new).find(|&inst| match function.inst(inst).origin() {
            Origin::Source(text) => self.paste.place(text.span()).is_some_and(|place| place.line == line),
            Origin::Rewritten(_) => false,
        })
    }
}

/// The position at which a pass last had the instructions as they are.
fn moment(trace: &Trace, pass: Pass, insts: &[Inst]) -> usize {
    let (born, removed) = trace.lifetime(insts);
    let rewrites = |&index: &usize| {
        let step = &trace.steps[index];
        step.pass == pass && step.rewrite.subjects().iter().any(|subject| insts.contains(subject))
    };
    let end = trace.end_of(pass).unwrap_or(trace.steps.len()).min(removed).max(born);
    (born..end).find(rewrites).unwrap_or(end)
}

/// The steps that made or rewrote an instruction, and the instruction that stands for it in the end.
fn steps_about(trace: &Trace, mut inst: Inst) -> (Vec<usize>, Inst) {
    let (born, _) = trace.lifetime(&[inst]);
    let mut steps = Vec::new();
    for (index, step) in trace.steps.iter().enumerate() {
        if index + 1 == born || step.rewrite.subjects().contains(&inst) {
            steps.push(index);
        }
        if let Rewrite::Sdwa(rewrite) = &step.rewrite {
            inst = rewrite.successor(inst).unwrap_or(inst);
        }
    }
    (steps, inst)
}

/// The misses of an instruction and of the patterns around it. Of those in merging, only the one that matters most.
fn misses_about(function: &Function, trace: &Trace, inst: Inst) -> Vec<usize> {
    let patterns = if function.layout().contains(inst) { sdwa::patterns_around(function, inst) } else { Vec::new() };
    let patterns: HashSet<_> = patterns.into_iter().collect();
    let mut has_partner = false;
    let mut is_about = |miss: &Miss| match miss.pass {
        Pass::LoadStoreOpt => miss.subjects.contains(&inst) && !core::mem::replace(&mut has_partner, true),
        _ => miss.subjects.iter().any(|subject| *subject == inst || patterns.contains(subject)),
    };
    (0..trace.misses.len()).filter(|&index| is_about(&trace.misses[index])).collect()
}
