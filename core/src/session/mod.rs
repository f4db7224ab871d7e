//! Joins the reader, the passes, the checker and the words into one run, which is kept so that it can be stepped through.
//!
//! The public methods are [`Session`]'s here and in `export`, and those of its two views in `function`, `lanes`,
//! `rendering` and `body`.

mod body;
mod changes;
mod doubts;
mod export;
mod function;
mod history;
mod lanes;
mod later_dumps;
mod listing;
mod llvm_run;
mod notes;
mod picks;
mod questions;
mod rendering;
mod rows;
mod run;
mod source;
mod streaming;
mod tally;
mod upstream;
mod verification;
mod words;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

pub use body::BodyView;
pub use function::FunctionView;
use serde::Serialize;

use self::notes::Notes;
use self::rows::Rows;
use crate::analysis::ir_alias::Analyses;
use crate::api::{
    self, Alias, Answer, Evaluation, FunctionId, FunctionOutline, FunctionReport, LineReference, Note, Options, Pick,
    Preset, Report, StepId, Tally, Verdict,
};
use crate::check::Flow;
use crate::passes::Trace;
use crate::rewrite::Context;
use crate::text::print::{Dialect, Successors, write_document};
use crate::text::{self, Document, Input, Paste};

/// The input after its passes have run. Functions are numbered in the order of the input.
pub struct Session {
    /// Turns a span of the document's source into a place in the user's own text.
    paste: Paste,
    document: Document,
    options: Options,
    /// What `options.alias` comes to.
    analyses: Analyses,
    /// One for each function.
    traces: Vec<Trace>,
    flows: Vec<Flow>,
    notes: Vec<Note>,
    presets: Vec<Preset>,
    /// The body that was last laid out, from which a neighbouring one is quick to make.
    rows: Option<Rows>,
    /// The same input under `llvm-22`, if a step was undone.
    llvm: Option<Box<Session>>,
}

impl Session {
    /// Reads `text` and runs the passes over each of its functions.
    ///
    /// # Errors
    /// If the text cannot be read, or the options name an unknown processor. The note says why, and where:
    ///
    /// ```
    /// let mir = "name: typo\nbody: |\n  bb.0:\n    %0:vgpr_32 = V_MOV_B32_e32 0 implicit $exec\n";
    /// let note = mirstep::Session::new(mir, &Default::default()).err().unwrap();
    /// assert_eq!(note.place.unwrap().line, 4);
    /// ```
    pub fn new(text: &str, options: &Options) -> Result<Self, Note> {
        Self::sharing(Arc::new(text.into()), options)
    }

    /// As [`Self::new`], but keeps `text` itself where that keeps a copy.
    ///
    /// # Errors
    /// Those of [`Self::new`].
    pub fn sharing(text: Arc<String>, options: &Options) -> Result<Self, Note> {
        let Input { paste, mut document, mut notes, presets, passes, alias, later_dumps } = text::open(text, options)?;
        let analyses = if alias == Alias::Basic { Analyses::Basic } else { Analyses::Pipeline };
        let (given, options) = (options, Options { passes, ..options.clone() });
        let mut run_notes = Notes::new(&paste);
        verification::note_defects(&document, &mut run_notes);
        let (traces, flows) = (document.functions.iter_mut())
            .map(|(function, header)| {
                let (context, flow) = (Context { analyses, ir: &document.ir, header }, Flow::default());
                (run::run(function, context, &options, &flow, &mut run_notes), flow)
            })
            .unzip();
        notes.extend(run_notes.into_list());
        let mut session =
            Self { paste, document, options, analyses, traces, flows, notes, presets, rows: None, llvm: None };
        llvm_run::compare(&mut session, given)?;
        for (dump, place) in later_dumps {
            let comparison = session.compare(dump, place);
            session.notes.extend(comparison);
        }
        session.test_guess();
        session.note_typed_merges();
        lanes::check_options(&mut session)?;
        Ok(session)
    }

    /// The RUN lines of a lit test. The first gives the target and the passes that the options leave open.
    pub fn presets(&self) -> &[Preset] {
        &self.presets
    }

    /// Remarks on the input and on the run.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The functions.
    pub fn outline(&self) -> Vec<FunctionOutline> {
        let functions = self.document.functions.iter().zip(&self.traces);
        functions
            .map(|((function, header), trace)| FunctionOutline {
                cpu_evidence: header
                    .caveat
                    .iter()
                    .fold(header.evidence.clone(), |evidence, caveat| evidence + " " + caveat),
                name: function.name.clone(),
                cpu: function.target.processor.name(),
                is_assembly: function.is_lifted,
                step_count: trace.steps.len(),
                fault_count: llvm_run::fault_count(trace),
            })
            .collect()
    }

    /// One function, for questions about its steps, misses and lines.
    pub fn function(&mut self, id: FunctionId) -> Option<FunctionView<'_>> {
        let (before, rest) = self.document.functions.split_at_mut_checked(id.0)?;
        let ((function, header), after) = rest.split_first_mut()?;
        Some(FunctionView {
            id,
            function,
            others: [before, after],
            trace: &mut self.traces[id.0],
            flow: &self.flows[id.0],
            context: Context { analyses: self.analyses, ir: &self.document.ir, header },
            options: &self.options,
            paste: &self.paste,
            rows: &mut self.rows,
            llvm: self.llvm.as_mut().and_then(|llvm| llvm.function(id)).map(Box::new),
        })
    }

    /// Every step and every miss.
    pub fn report(&mut self) -> Report {
        let functions = self.each_function(|view| {
            let (launch, accesses) = view.reported_accesses();
            FunctionReport {
                name: view.function.name.clone(),
                cpu: view.function.target.processor.name(),
                steps: view.steps(0..usize::MAX),
                misses: view.misses(0..usize::MAX),
                advice: view.advice(),
                launch,
                accesses,
            }
        });
        Report { version: 1, functions, notes: self.notes.clone() }
    }

    /// Serialises as [`Self::report`] does, without the whole report in memory.
    pub fn streamed_report(&mut self) -> impl Serialize {
        streaming::report(self)
    }

    /// Counts the verdicts of every step of every function, and of the steps of LLVM's that were left out.
    pub fn check(&mut self) -> Tally {
        let mut tally = Tally::default();
        self.each_function(|view| tally::count(view, &mut tally));
        tally
    }

    /// The verdict on one step, whether or not [`Options::check`] is set.
    pub fn verdict(&mut self, function: impl Into<FunctionId>, step: impl Into<StepId>) -> Option<Verdict> {
        self.function(function.into())?.verdicts_on([step.into().0]).pop()
    }

    /// As [`FunctionView::evaluate`].
    pub fn evaluate(
        &mut self,
        function: impl Into<FunctionId>,
        step: impl Into<StepId>,
        inputs: &[api::Input],
    ) -> Option<Evaluation> {
        self.function(function.into())?.evaluate(step.into(), inputs)
    }

    /// As [`FunctionView::why`], for the instructions on one or two lines of the input, counting from 1.
    ///
    /// # Errors
    /// If a line holds no instruction, or the lines are in different functions.
    pub fn why_lines(&mut self, lines: &[usize]) -> Result<Vec<Answer>, Note> {
        let picks = self.pick(&lines.iter().copied().map(LineReference::Input).collect::<Vec<_>>())?;
        Ok(picks
            .iter()
            .filter_map(|pick| Some(self.function(pick.function)?.why(&pick.instructions)))
            .flatten()
            .collect())
    }

    /// What to ask about for one or two lines, of the input or of the program's source. A line of source may give up
    /// to 12 questions, those about misses first.
    ///
    /// # Errors
    /// Those of [`Self::why_lines`].
    pub fn pick(&mut self, lines: &[LineReference]) -> Result<Vec<Pick>, Note> {
        picks::pick(self, lines)
    }

    /// The result, as llc prints it.
    pub fn mir(&mut self) -> String {
        self.print(usize::MAX, Dialect::Printed)
    }

    /// The result in the style of assembly. Input that was assembly keeps its registers and labels.
    pub fn assembly(&mut self) -> String {
        self.each_function(listing::assembly).concat()
    }

    /// The result, mended where llc-22 cannot read what it prints itself or what older versions printed.
    pub fn mir_for_llc(&mut self) -> String {
        self.for_llc(usize::MAX)
    }

    /// [`Self::mir`] for writing to a stream, without the whole text in memory.
    pub fn display_mir(&mut self) -> impl fmt::Display {
        let document = self.document_at(usize::MAX);
        fmt::from_fn(move |out| write_document(out, document, Dialect::Printed, Successors::Complete))
    }

    /// The same with each block's `successors:` as they came, as under llc's `-simplify-mir`.
    pub fn display_simplified_mir(&mut self) -> impl fmt::Display {
        let document = self.document_at(usize::MAX);
        fmt::from_fn(move |out| write_document(out, document, Dialect::Printed, Successors::AsWritten))
    }

    fn document_at(&mut self, position: usize) -> &Document {
        for ((function, _), trace) in self.document.functions.iter_mut().zip(&mut self.traces) {
            trace.seek(function, position);
        }
        &self.document
    }

    fn print(&mut self, position: usize, dialect: Dialect) -> String {
        let successors = if dialect == Dialect::Printed { Successors::Complete } else { Successors::AsWritten };
        // The passes add a little.
        let mut text = String::with_capacity(self.document.source.len() / 8 * 9);
        // Writing to a string cannot fail.
        let _ = write_document(&mut text, self.document_at(position), dialect, successors);
        text
    }

    fn each_function<T>(&mut self, mut ask: impl FnMut(&mut FunctionView) -> T) -> Vec<T> {
        (0..self.traces.len()).filter_map(|id| Some(ask(&mut self.function(FunctionId(id))?))).collect()
    }
}
