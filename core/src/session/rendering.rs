//! Steps, misses and accesses as SVG and as HTML.

use alloc::format;
use alloc::string::String;

use cranelift_entity::EntityRef;

use super::{FunctionView, Session, changes};
use crate::api::{
    DrawOptions, Fragment, FunctionId, FunctionOutline, InstructionId, LanePicture, MissId, Note, Position, Severity,
    Step, StepId, Subject,
};
use crate::explain::drawing;
use crate::explain::html::document::Document;
use crate::explain::html::fragment;
use crate::explain::prose::counted;
use crate::mir::Inst;
use crate::passes::Requirement;
use crate::sort;
use crate::text::Problem;

/// Of each function in a document, besides the faults of LLVM's.
const MOST_MISSES: usize = 20;

impl FunctionView<'_> {
    /// The picture of a step, a miss or an access, as SVG. `None` if it has nothing to draw.
    ///
    /// # Errors
    /// If the function has no such step, miss or access.
    pub fn svg(&mut self, subject: Subject, options: &DrawOptions) -> Result<Option<String>, Note> {
        self.check_exists(subject)?;
        let figure = match subject {
            Subject::Step(step) => self.step_figure(step),
            Subject::Miss(miss) => match self.costly_access(miss) {
                Some(access) => return self.svg(access, options),
                None => self.miss_figure(miss),
            },
            Subject::Access(position, id) => return Ok(self.launched(position, id, options.inline)?.svg),
        };
        Ok(figure.map(|figure| drawing::draw(&figure, options.width).svg(options.inline)))
    }

    /// A step, a miss or an access as parts of HTML, which [`crate::stylesheet`] styles.
    ///
    /// # Errors
    /// Those of [`Self::svg`].
    pub fn fragment(&mut self, subject: Subject, options: &DrawOptions) -> Result<Fragment, Note> {
        Ok(self.fragment_and_step(subject, options)?.0)
    }

    fn fragment_and_step(&mut self, subject: Subject, options: &DrawOptions) -> Result<(Fragment, Option<Step>), Note> {
        let svg = self.svg(subject, &DrawOptions { inline: true, ..*options })?;
        let (mut fragment, step) = match subject {
            Subject::Step(StepId(index)) => {
                let mut step = self.steps(index..index + 1).swap_remove(0);
                step.verdict = step.verdict.or_else(|| self.verdicts(index..index + 1).pop());
                (fragment::of_step(&step, options.readable), Some(step))
            }
            Subject::Miss(MissId(index)) => {
                let miss = self.misses(index..index + 1).swap_remove(0);
                let mentions = miss.subjects.iter().chain(&miss.blocker);
                let insts = sort::distinct(mentions.map(|mention| Inst::new(mention.id.0)).collect());
                self.trace.seek(self.function, self.trace.end_of(miss.pass).unwrap_or(0));
                let lines = changes::decode_present(self.function, &insts);
                (fragment::of_miss(&miss, &lines, options.readable), None)
            }
            Subject::Access(position, id) => {
                let lanes = self.launched(position, id, true)?;
                let line = changes::decode(self.function, Inst::new(id.0));
                (fragment::of_access(&lanes, &line, options.readable), None)
            }
        };
        fragment.picture = fragment::picture(svg.as_deref());
        Ok((fragment, step))
    }

    fn check_exists(&mut self, subject: Subject) -> Result<(), Note> {
        let (noun, index, count) = match subject {
            Subject::Step(step) => ("step", step.0, self.trace.steps.len()),
            Subject::Miss(miss) => ("miss", miss.0, self.miss_count()),
            Subject::Access(..) => return Ok(()),
        };
        if index < count { Ok(()) } else { Err(self.no_such(noun, &counted(count as u64, noun))) }
    }

    fn no_such(&self, noun: &str, has: &str) -> Note {
        let message = format!("There is no such {noun}: {} has {has}.", self.function.title());
        self.paste.note(Severity::Error, Problem::new("no-such-subject", message))
    }

    /// The access that a bank conflict or a scattered access is about.
    fn costly_access(&self, miss: MissId) -> Option<Subject> {
        let miss = self.trace.misses.get(miss.0).filter(|miss| matches!(miss.failed, Requirement::Cheap(_)))?;
        Some(Subject::Access(Position(self.trace.end_of(miss.pass)?), (*miss.subjects.first()?).into()))
    }

    fn launched(&mut self, position: Position, id: InstructionId, inline: bool) -> Result<LanePicture, Note> {
        let picture = self.lane_picture(position, id, &self.options.lanes.clone().unwrap_or_default(), inline);
        picture.ok_or_else(|| self.no_such("access", "no access to LDS or global memory with that id at that position"))
    }

    fn write(
        &mut self,
        document: &mut Document,
        &FunctionOutline { cpu, step_count, fault_count, .. }: &FunctionOutline,
    ) {
        document.function(&self.function.title(), cpu);
        if let Some(caveat) = self.processor_caveat() {
            document.remark("warning", caveat);
        }
        let misses = self.miss_count();
        // Where there is a miss, the advice repeats it.
        if let Some(advice) = self.advice().filter(|_| misses == 0) {
            document.remark("remark", &advice.advice);
        }
        let shown = misses.min(fault_count + MOST_MISSES);
        for index in 0..step_count + shown {
            let (subject, noun, index) = match index.checked_sub(step_count) {
                None => (Subject::Step(StepId(index)), "step", index),
                Some(index) => (Subject::Miss(MissId(index)), "miss", index),
            };
            if let Ok((fragment, step)) = self.fragment_and_step(subject, &DrawOptions::default()) {
                document.figure(self.id.0 + 1, noun, index + 1, &fragment, step.as_ref());
            }
        }
        if misses > shown {
            document.remark("remark", &format!("Misses that matter less: {}.", misses - shown));
        }
    }
}

impl Session {
    /// The run as one HTML document that needs no script or other file: each step with its sentence, picture, verdict
    /// and diff, and each function's twenty misses that matter most.
    pub fn html(&mut self) -> String {
        let outlines = self.outline();
        let title = match &self.document.functions[..] {
            [(function, _)] => function.title(),
            functions => counted(functions.len() as u64, "function"),
        };
        let mut document = Document::new(&title, &self.notes);
        for (id, outline) in outlines.iter().enumerate() {
            if let Some(mut view) = self.function(FunctionId(id)) {
                document.entry(id + 1, &view.function.title(), outline.step_count, view.miss_count());
            }
        }
        for (id, outline) in outlines.iter().enumerate() {
            if let Some(mut view) = self.function(FunctionId(id)) {
                view.write(&mut document, outline);
            }
        }
        document.finish()
    }
}
