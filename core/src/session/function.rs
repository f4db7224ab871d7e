//! Questions about one function's run.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use cranelift_entity::EntityRef;

use super::rows::Rows;
use super::source::Sources;
use super::{BodyView, changes, llvm_run, questions, words};
use crate::api::{
    self, Answer, DecodedInstruction, Evaluation, Figure, FunctionId, Input, InstructionId, Mention, Milestone, MissId,
    Options, Position, Remedy, SourceLocation, StepId, Verdict,
};
use crate::check::{self, Flow};
use crate::explain::{self, Explainer, Names};
use crate::mir::{Function, Inst};
use crate::passes::{Trace, optimisation};
use crate::rewrite::Context;
use crate::text::{Header, Paste};

/// One function of a [`crate::Session`]. Words, misses and verdicts are worked out when they are asked for.
///
/// The session keeps one copy of the function, and moves it between steps to answer. That is why the view borrows it
/// mutably. No answer depends on what was asked before.
pub struct FunctionView<'a> {
    pub(super) id: FunctionId,
    pub(super) function: &'a mut Function,
    /// The functions before and after it.
    pub(super) others: [&'a [(Function, Header)]; 2],
    pub(super) trace: &'a mut Trace,
    pub(super) flow: &'a Flow,
    pub(super) context: Context<'a>,
    pub(super) options: &'a Options,
    pub(super) paste: &'a Paste,
    pub(super) rows: &'a mut Option<Rows>,
    /// The same function under `llvm-22`, if a step was undone.
    pub(super) llvm: Option<Box<FunctionView<'a>>>,
}

impl<'a> FunctionView<'a> {
    /// Those of its steps that lie in `range`, counting from 0.
    pub fn steps(&mut self, range: Range<usize>) -> Vec<api::Step> {
        let mut verdicts = if self.options.check { self.verdicts(range.clone()) } else { Vec::new() }.into_iter();
        let told = (range.start..range.end.min(self.trace.steps.len())).map(|index| {
            let changes = changes::of_step(self.function, self.trace, index);
            let step = words::step(self.function, &self.trace.steps[index], self.trace.edits(index), changes);
            let subjects = self.trace.steps[index].subjects();
            let place = subjects.iter().find_map(|&inst| self.paste.place(Names(self.function).source_span(inst)?));
            api::Step { source: self.sources().place(&subjects), place, verdict: verdicts.next(), ..step }
        });
        told.collect()
    }

    /// Each step in brief, with what has been saved by then.
    pub fn milestones(&mut self) -> Vec<Milestone> {
        let (mut instructions, mut accesses, mut registers) = (0, 0, 0);
        let milestones = (0..self.trace.steps.len()).map(|index| {
            self.trace.seek(self.function, index + 1);
            let (step, effect) = (&self.trace.steps[index], explain::effect(self.function, self.trace.edits(index)));
            instructions += effect.instructions;
            accesses += effect.accesses;
            registers += effect.registers;
            Milestone { pass: step.pass, faulty: !step.is_proved, instructions, accesses, registers }
        });
        milestones.collect()
    }

    /// The verdicts on those steps that lie in `range`, whether or not [`Options::check`] is set.
    pub fn verdicts(&mut self, range: Range<usize>) -> Vec<Verdict> {
        self.verdicts_on(range)
    }

    /// Runs the code before and after a step for one lane. An input that is not among `inputs` has the value of the
    /// counterexample, or else one that is easy to follow. `None` for a step that merges or readdresses accesses.
    pub fn evaluate(&mut self, step: StepId, inputs: &[Input]) -> Option<Evaluation> {
        let given: Vec<_> = inputs.iter().map(|input| (input.name.as_str(), input.value)).collect();
        let evaluate =
            |step: &mut check::Step| check::evaluate(step, &given).map(|run| explain::evaluation(step, &run));
        self.each_step([step.0], evaluate).pop()?
    }

    /// What to draw for a step, if there is anything.
    pub fn step_figure(&mut self, step: StepId) -> Option<Figure> {
        self.trace.seek(self.function, step.0.saturating_add(1));
        self.trace.steps.get(step.0)?.rewrite.facts().figure(Names(self.function))
    }

    /// How many rewrites did not happen.
    pub fn miss_count(&mut self) -> usize {
        let context = self.context;
        if self.trace.complete_misses(self.function, |pass, function| optimisation(pass).survey(function, context)) {
            self.add_lane_findings();
            words::rank(self.function, context.ir.language().is_some(), &mut self.trace.misses);
            self.trace.listed_misses = words::listed(self.function, &self.trace.misses);
        }
        self.trace.listed_misses
    }

    /// How many of the first misses are for the kernel's author, if it was compiled from HIP, OpenCL or Triton. The rest
    /// cost next to nothing, or only a change to the compiler would mend them. For any other function, all count.
    pub fn finding_count(&mut self) -> usize {
        let count = self.miss_count();
        let is_finding = |miss: &_| self.context.ir.language().is_none() || words::is_for_author(self.function, miss);
        self.trace.misses[..count].partition_point(is_finding)
    }

    /// Those of its misses that lie in `range`, counting from 0. The ones that matter most come first.
    pub fn misses(&mut self, range: Range<usize>) -> Vec<api::Miss> {
        let range = range.start..range.end.min(self.miss_count());
        if range.is_empty() {
            return Vec::new();
        }
        let mut misses: Vec<_> = self.explain(usize::MAX, |explainer, trace| {
            trace.misses[range.clone()].iter().map(|miss| words::miss(explainer, miss)).collect()
        });
        for (miss, (headline, verdict)) in misses.iter_mut().zip(llvm_run::faults(self, range)) {
            (miss.summary, miss.verdict) = (headline, Some(verdict));
        }
        for miss in &mut misses {
            miss.source = self.locate(&mut miss.subjects);
            self.locate(miss.blocker.as_mut_slice());
        }
        misses
    }

    /// The instructions that each miss is about, in the order of [`Self::misses`].
    pub fn miss_subjects(&mut self) -> Vec<Vec<InstructionId>> {
        let count = self.miss_count();
        self.trace.misses[..count].iter().map(|miss| miss.subjects.iter().map(|&inst| inst.into()).collect()).collect()
    }

    /// What to draw for a miss, if there is anything.
    pub fn miss_figure(&mut self, miss: MissId) -> Option<Figure> {
        self.miss_count();
        self.trace.seek(self.function, self.trace.end_of(self.trace.misses.get(miss.0)?.pass)?);
        words::figures::of_miss(self.function, &self.trace.misses[miss.0])
    }

    /// For a function without steps: why that is, and what to try.
    pub fn advice(&mut self) -> Option<Remedy> {
        if !self.trace.steps.is_empty() {
            return None;
        }
        self.miss_count();
        Some(self.explain(0, |explainer, trace| words::advice(explainer, &trace.misses)))
    }

    /// If its processor is only a guess and its result depends on that, a sentence that says how.
    pub fn processor_caveat(&self) -> Option<&'a str> {
        self.context.header.caveat.as_deref()
    }

    /// Every condition for merging two instructions, with its values and whether it holds. For one instruction, the
    /// same for each rewrite that it took part in or nearly did, up to 12.
    ///
    /// The conditions are those just before the step that rewrote any of them, or else at the end of the pass.
    pub fn why(&mut self, ids: &[InstructionId]) -> Vec<Answer> {
        let mut answers = questions::why(self, ids);
        for answer in &mut answers {
            answer.source = self.locate(&mut answer.subjects);
        }
        answers
    }

    /// An instruction as it was read or made, with its operands by name.
    pub fn decode(&mut self, id: InstructionId) -> Option<DecodedInstruction> {
        let inst = (id.0 < self.function.inst_count()).then(|| Inst::new(id.0))?;
        let (made, _) = self.trace.replay.lifetime(&[inst]);
        self.trace.seek(self.function, made);
        Some(changes::decode(self.function, inst))
    }

    /// Its body at a position, for questions about lines.
    pub fn body(self, position: Position) -> BodyView<'a> {
        let Self { id, function, trace, context, paste, rows, .. } = self;
        let laid_out = Rows::new(id, function, trace, position.0, rows.take());
        BodyView { function, replay: &mut trace.replay, rows: rows.insert(laid_out), ir: context.ir, paste }
    }
}

impl FunctionView<'_> {
    pub(super) fn sources(&self) -> Sources<'_> {
        Sources { ir: self.context.ir, paste: self.paste, function: self.function }
    }

    /// Gives each its own place in the source, and returns that of them all.
    fn locate(&self, mentions: &mut [Mention]) -> Option<SourceLocation> {
        let insts: Vec<_> = mentions.iter().map(|mention| Inst::new(mention.id.0)).collect();
        for (mention, &inst) in mentions.iter_mut().zip(&insts) {
            mention.source = self.sources().place(&[inst]);
        }
        self.sources().place(&insts)
    }

    /// Brings the function to a position, to put something there into words.
    pub(super) fn explain<T>(&mut self, position: usize, tell: impl FnOnce(&Explainer, &Trace) -> T) -> T {
        self.trace.seek(self.function, position);
        let (function, context, options) = (&*self.function, self.context, self.options);
        let (aliases, place) = (context.aliases(&function.name), &|span| self.paste.place(span));
        tell(&Explainer { function, context, aliases, options, place }, self.trace)
    }

    pub(super) fn verdicts_on(&mut self, steps: impl IntoIterator<Item = usize>) -> Vec<Verdict> {
        self.each_step(steps, |step| {
            let verdict = check::check(step);
            explain::verdict(step, &verdict)
        })
    }

    /// `steps` must rise. Those that the function does not have are left out.
    fn each_step<T>(&mut self, steps: impl IntoIterator<Item = usize>, look: impl Fn(&mut check::Step) -> T) -> Vec<T> {
        let (name, count) = (self.function.name.clone(), self.trace.steps.len());
        let aliases = self.context.aliases(&name);
        let steps = steps.into_iter().take_while(|&step| step < count);
        steps
            .map(|step| look(&mut check::Step::new(self.function, &mut self.trace.replay, step, &aliases, self.flow)))
            .collect()
    }
}
