//! "Why not?", for instructions that somebody picks.

use alloc::format;
use alloc::vec::Vec;

use cranelift_entity::EntityRef;

use super::Session;
use crate::explain;
use crate::mir::{Function, Inst, Origin};
use crate::passes::{self, Pass};
use crate::report::{Answer, Note, Severity};
use crate::text::Problem;
use crate::trace::Trace;

impl Session {
    /// Every condition for merging two instructions, or for folding one, with its values and whether it holds.
    /// They are named by the `id` of a [`crate::Line`] or a [`crate::Mention`].
    ///
    /// The conditions are those just before the first step that rewrote any of them, or else at the end of the pass.
    pub fn why(&mut self, function: usize, ids: &[usize]) -> Vec<Answer> {
        let Some((body, _)) = self.document.functions.get(function) else { return Vec::new() };
        let mut insts: Vec<_> = ids.iter().filter(|&&id| id < body.inst_count()).map(|&id| Inst::new(id)).collect();
        insts.dedup();
        let pass = match (Pass::pipeline(body.target.architecture()), insts.len() == ids.len()) {
            (&[first, ..], true) if insts.len() == 2 => first,
            (&[.., last], true) if insts.len() == 1 => last,
            _ => return Vec::new(),
        };
        let position = moment(&self.traces[function], pass, &insts);
        self.with_scene(function, position, |scene, trace| {
            let layout = scene.function.layout();
            if !insts.iter().all(|&inst| layout.contains(inst)) {
                return Vec::new();
            }
            insts.sort_by_key(|&inst| layout.order(inst));
            let next_step = trace.steps.get(position).filter(|step| step.pass == pass).map(|step| (position, step));
            let questions = passes::ask(pass, scene.function, scene.context, &insts);
            questions.iter().map(|question| explain::answer(scene, pass, question, next_step)).collect()
        })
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
