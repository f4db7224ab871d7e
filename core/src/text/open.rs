//! From whatever was pasted to a document: each front end in turn, then the parser.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::commands::{self, Command};
use super::forms::{Converter, Sequel, is_annotated};
use super::paste::Rewriter;
use super::read::{self, Named, TargetRequest};
use super::unwrap::diff::Side;
use super::unwrap::{characters, checks, diff, margins};
use super::{Document, Paste, Problem, Remarks, limits, wrong};
use crate::isa::Processor;
use crate::lines::line_around;
use crate::options::{Alias, Options, Preset};
use crate::passes::Pass;
use crate::report::{Note, Place, Severity};

pub struct Input {
    pub paste: Paste,
    pub document: Document,
    pub notes: Vec<Note>,
    pub presets: Vec<Preset>,
    /// Those of the options, or else of the first RUN line.
    pub passes: Option<Vec<Pass>>,
    /// That of the options, or else of that line.
    pub alias: Alias,
    pub sequels: Vec<(Sequel, Option<Place>)>,
}

pub fn open(text: Arc<String>, options: &Options) -> Result<Input, Note> {
    let mut opener = Opener { paste: Paste::new(text), options, notes: Vec::new(), sequels: Vec::new() };
    match opener.read(true) {
        Ok((document, runs)) => {
            let Opener { paste, notes, sequels, .. } = opener;
            let presets = runs.iter().map(|run| Preset { label: run.label(), options: run.options(options) }).collect();
            let passes = options.passes.clone().or_else(|| applicable(&runs, options)?.passes.clone());
            let of_run_line = applicable(&runs, options).and_then(|run| run.alias);
            let alias = of_run_line.filter(|_| options.alias == Alias::Auto).unwrap_or(options.alias);
            Ok(Input { paste, document, notes, presets, passes, alias, sequels })
        }
        Err(problem) => Err(opener.paste.note(Severity::Error, problem)),
    }
}

/// The first RUN line for the processor that was asked for, or else the first of all.
fn applicable<'a>(runs: &'a [Command], options: &Options) -> Option<&'a Command> {
    let asks = options.cpu.is_some() || options.triple.is_some();
    let matching = runs.iter().find(|run| asks && run.processor.map(Processor::name) == options.cpu.as_deref());
    matching.or(runs.first())
}

struct Opener<'a> {
    paste: Paste,
    options: &'a Options,
    notes: Vec<Note>,
    sequels: Vec<(Sequel, Option<Place>)>,
}

impl Opener<'_> {
    fn read(&mut self, may_be_clean: bool) -> Result<(Document, Vec<Command>), Problem> {
        limits::check_size(self.paste.text())?;
        wrong::check_binary(self.paste.text())?;
        let asked = self.asked_processor()?;
        self.paste.rewrite(characters::clean)?;
        limits::check_lines(self.paste.text())?;
        let mut file = may_be_clean.then(|| read::split_clean(self.paste.text())).flatten();
        let is_clean = file.is_some();
        let mut side = None;
        if !is_clean {
            side = self.unwrap()?;
        }

        let source = self.paste.text().clone();
        let runs = commands::run_lines(&source);
        let run = applicable(&runs, self.options);
        // In a clean file, only the comments at the top are prose.
        let prose = file.as_ref().map_or(source.len(), |file| file.start());
        let may_use_prose = asked.is_none() && run.is_none() && !(is_clean && self.options.triple.is_some());
        let told = run.cloned().or_else(|| may_use_prose.then(|| commands::in_prose(&source[..prose]))?);
        let told = told.filter(|told| asked.is_none() && (told.processor.is_some() || run.is_some()));
        let place = told.as_ref().and_then(|told| self.paste.place(told.span.clone()));
        self.note_runs(&runs, run);
        let request = self.request(asked, told.as_ref(), run.is_some(), place, is_clean);

        let cpu = request.processor.map_or("gfx900", Processor::name);
        if !is_clean {
            wrong::check_target(&source, None)?;
            if !self.convert(side)? {
                return Err(wrong::identify(self.paste.text(), cpu));
            }
            file = Some(read::split(self.paste.text())?);
        }
        let mut document = read::read_file(self.paste.text().clone(), file.unwrap_or_default(), &request)?;
        let mut faults = document.broken.iter().filter_map(|broken| broken.problem.span.clone());
        if is_clean && faults.any(|span| is_annotated(&source[line_around(&source, span.start)])) {
            drop(document);
            self.notes.clear();
            return self.read(false);
        }
        if !document.has_known_instruction() {
            return Err(document.refusal().unwrap_or_else(|| wrong::identify(&source, cpu).at(None)));
        }
        let first_new = self.notes.len();
        self.keep(core::mem::take(&mut document.remarks));
        // The text that named the processor is no part of what the parser read.
        self.notes[first_new..]
            .iter_mut()
            .filter(|note| note.code == "processor-named")
            .for_each(|note| note.place = place);
        Ok((document, runs))
    }

    fn asked_processor(&self) -> Result<Option<&'static Processor>, Problem> {
        let is_amd_gpu = |triple: &&str| ["amdgcn", "amdgpu", "r600"].iter().any(|name| triple.starts_with(name));
        if let Some(triple) = self.options.triple.as_deref().filter(|triple| !is_amd_gpu(triple)) {
            return Err(Problem::new("other-target", format!("The triple must be amdgcn or r600, not `{triple}`.")));
        }
        let unknown =
            |cpu| Problem::new("unknown-processor", format!("LLVM 22 has no AMD GPU processor called {cpu}."));
        let named =
            self.options.cpu.as_deref().map(|cpu| Processor::named(cpu).ok_or_else(|| unknown(cpu))).transpose()?;
        Ok(named.or_else(|| commands::processor_in_triple(self.options.triple.as_deref()?)))
    }

    fn request(
        &self,
        asked: Option<&'static Processor>,
        told: Option<&Command>,
        is_run_line: bool,
        place: Option<Place>,
        is_clean: bool,
    ) -> TargetRequest {
        let line = place.map_or(0, |place| place.line);
        let features = [told.map_or("", |told| &told.features), &self.options.features].join(",");
        TargetRequest {
            processor: asked.or(told.and_then(|told| told.processor)),
            named: match told {
                None => Named::Options,
                Some(_) if is_run_line => Named::RunLine(line),
                Some(_) => Named::Prose(line),
            },
            triple: self.options.triple.clone().or_else(|| told?.triple.clone()),
            features,
            is_excerpt: !is_clean,
        }
    }

    /// Returns the side that was taken of a diff.
    fn unwrap(&mut self) -> Result<Option<Side>, Problem> {
        let is_quoted = self.paste.rewrite(margins::strip_quotes)?;
        if is_quoted && self.paste.text().len() > limits::MOST_QUOTED_BYTES {
            return Err(limits::exceeded("is a quotation of more than 64 MiB"));
        }
        if self.paste.rewrite(margins::strip_gutter)? {
            self.inform("gutter", "The numbers at the start of the lines are left out.".into());
            if !is_quoted {
                self.paste.rewrite(margins::strip_quotes)?;
            }
        }
        let side = self.paste.rewrite(diff::take_side)?;
        match side {
            Some(Side::Before) => self.inform("diff", "This is a diff. The \"before\" side is read.".into()),
            Some(Side::After) => self.inform("diff", "This diff only adds code, so its \"after\" side is read.".into()),
            None => {}
        }
        Ok(side)
    }

    /// Says whether there was any function.
    fn convert(&mut self, side: Option<Side>) -> Result<bool, Problem> {
        if let Some(prefix) = self.paste.rewrite(|out| checks::convert(out).map(String::from))? {
            let message = format!(
                "These are FileCheck patterns. Those of the prefix {prefix} are read as MIR, each variable as a register. \
                 They usually show a pass's output, not its input."
            );
            self.notes.push(self.paste.note(Severity::Warning, Problem::new("check-lines", message)));
        }
        let (source, mut remarks) = (self.paste.text().clone(), Remarks::default());
        let mut converter =
            Converter { options: self.options, is_before_side: side == Some(Side::Before), remarks: &mut remarks };
        let mut yaml = Rewriter::new(&source);
        let sequels = converter.convert(&mut yaml)?;
        // These spans are of the text before this rewriting.
        for sequel in sequels {
            let place = self.paste.place(sequel.span.clone());
            self.sequels.push((sequel, place));
        }
        self.keep(remarks);
        self.paste.adopt(yaml)
    }

    fn note_runs(&mut self, runs: &[Command], applied: Option<&Command>) {
        let Options { cpu, triple, passes, .. } = self.options;
        for run in runs {
            let is_applied = applied.is_some_and(|applied| core::ptr::eq(applied, run));
            let problem = if is_applied && passes.is_none() && run.passes.is_some() {
                Problem::new("run-line", format!("The passes are those of this RUN line ({}).", run.label()))
            } else if !is_applied && cpu.is_none() && triple.is_none() {
                let problem = Problem::new("other-run-line", format!("Another RUN line has {}.", run.label()));
                problem.offering_options("Run as this line says.", run.options(self.options))
            } else {
                continue;
            };
            self.notes.push(self.paste.note(Severity::Info, problem.at(run.span.clone())));
        }
    }

    fn inform(&mut self, code: &'static str, message: String) {
        self.notes.push(self.paste.note(Severity::Info, Problem::new(code, message)));
    }

    fn keep(&mut self, remarks: Remarks) {
        self.notes
            .extend(remarks.into_list().into_iter().map(|(severity, problem)| self.paste.note(severity, problem)));
    }
}
