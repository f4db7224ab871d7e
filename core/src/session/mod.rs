//! A run that is kept, so that it can be stepped through.

mod account;
mod changes;
mod checking;
mod doubts;
mod export;
mod figures;
mod history;
mod inspection;
mod later_dumps;
mod listing;
mod llvm_run;
mod notes;
mod overview;
mod questions;
mod run;
mod streaming;
mod upstream;
mod verification;
mod view;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

pub use export::LlcCommand;
pub use history::{History, InputInstruction, SourceLocation};
pub use inspection::RegisterLines;
pub use listing::{Change, Line, Listing};
pub use overview::Milestone;
use serde::Serialize;

use self::notes::Notes;
use self::view::View;
use crate::analysis::ir_alias::Analyses;
use crate::check::Flow;
use crate::options::{Alias, Options, Preset};
use crate::passes::Context;
use crate::report::Note;
use crate::text::print::{Dialect, Successors, write_document};
use crate::text::{self, Document, Input, Paste};
use crate::trace::Trace;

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
    view: Option<View>,
    /// The same input under `llvm-22`, if a step was undone.
    llvm: Option<Box<Session>>,
}

/// A function, for choosing among them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FunctionOutline {
    /// Its name.
    pub name: String,
    /// The processor that it was compiled for.
    pub cpu: &'static str,
    /// Why it has that processor, as a sentence.
    pub cpu_evidence: String,
    /// How many rewrites it went through.
    pub step_count: usize,
    /// How many rewrites LLVM 22 makes that are not proved and were left out. They are its first misses.
    pub fault_count: usize,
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
            Self { paste, document, options, analyses, traces, flows, notes, presets, view: None, llvm: None };
        session.compare_with_llvm(given)?;
        for (dump, place) in later_dumps {
            let comparison = session.compare(dump, place);
            session.notes.extend(comparison);
        }
        session.test_guess();
        session.note_typed_merges();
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
        let functions = self.document.functions.iter().zip(&self.traces).enumerate();
        functions
            .map(|(index, ((function, header), trace))| FunctionOutline {
                cpu_evidence: header
                    .caveat
                    .iter()
                    .fold(header.evidence.clone(), |evidence, caveat| evidence + " " + caveat),
                name: function.name.clone(),
                cpu: function.target.processor.name(),
                step_count: trace.steps.len(),
                fault_count: self.fault_count(index),
            })
            .collect()
    }

    /// If a function's processor is only a guess and its result depends on that, a sentence that says how.
    pub fn processor_caveat(&self, function: usize) -> Option<&str> {
        self.document.functions.get(function)?.1.caveat.as_deref()
    }

    /// The result, as llc prints it.
    pub fn mir(&mut self) -> String {
        self.print(usize::MAX, Dialect::Printed)
    }

    /// The result, mended where llc-22 cannot read what it prints itself or what older versions printed.
    pub fn mir_for_llc(&mut self) -> String {
        self.for_llc(usize::MAX)
    }

    /// The whole file with each function as it was after `position` of its steps. At 0 this is the input.
    pub fn mir_at(&mut self, position: usize) -> String {
        self.print(position, Dialect::Printed)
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

    /// Lays out a function's body for [`Self::lines`]. Position 0 is the input. Position `n` is the
    /// body after `n` steps, with the lines that the last of them removed in their old places.
    ///
    /// ```
    /// use mirstep::{Change, Options, Session};
    ///
    /// let mir = "
    ///     %0:vgpr_32 = IMPLICIT_DEF
    ///     %1:vgpr_32 = DS_READ_B32_gfx9 %0, 0, 0, implicit $exec :: (load (s32), addrspace 3)
    ///     %2:vgpr_32 = DS_READ_B32_gfx9 %0, 8, 0, implicit $exec :: (load (s32), addrspace 3)
    /// ";
    /// let mut session = Session::new(mir, &Options::default())?;
    /// let listing = session.seek(0, 1);
    /// let lines = session.lines(0..listing.line_count);
    /// assert_eq!(lines.iter().filter(|line| line.change == Change::Removed).count(), 2);
    /// # Ok::<(), mirstep::Note>(())
    /// ```
    pub fn seek(&mut self, function: usize, position: usize) -> Listing {
        let found = self.document.functions.get_mut(function).zip(self.traces.get_mut(function));
        self.view = found.map(|((body, _), trace)| View::new(function, body, trace, position, self.view.take()));
        self.view.as_ref().map(View::listing).unwrap_or_default()
    }

    /// Those lines of the last [`Self::seek`] that lie in `range`, counting from 0.
    pub fn lines(&mut self, range: Range<usize>) -> Vec<Line> {
        let Some(view) = &self.view else { return Vec::new() };
        let Document { functions, ir, .. } = &mut self.document;
        let locate = |function: &_, inst| history::source_location(ir, &self.paste, function, inst);
        view.lines(&mut functions[view.function].0, &mut self.traces[view.function], range, locate)
    }
}
