//! From whatever was pasted to a document: each front end in turn, then the parser.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::commands::{self, Command};
use super::forms::{Converter, LaterDump, is_annotated, is_code};
use super::paste::Rewriter;
use super::read::{self, File, Named, TargetRequest};
use super::unwrap::diff::Side;
use super::unwrap::{IsCode, characters, checks, diff, margins};
use super::{Document, Paste, Problem, Remarks, assembly, limits, newer, wrong};
use crate::api::{Alias, Note, Options, Pass, Place, Preset, Severity};
use crate::isa::Processor;
use crate::lines::line_around;

pub struct Input {
    pub paste: Paste,
    pub document: Document,
    pub notes: Vec<Note>,
    pub presets: Vec<Preset>,
    /// Those of the options, or else of the first RUN line.
    pub passes: Option<Vec<Pass>>,
    /// That of the options, or else of that line.
    pub alias: Alias,
    pub later_dumps: Vec<(LaterDump, Option<Place>)>,
}

pub fn open(text: Arc<String>, options: &Options) -> Result<Input, Note> {
    let paste = Paste::new(text);
    let mut opener = Opener {
        paste,
        options,
        notes: Vec::new(),
        later_dumps: Vec::new(),
        runs: Vec::new(),
        named_at: None,
        refusal: None,
    };
    let document = opener
        .read()
        .map_err(|problem| opener.refusal.take().unwrap_or_else(|| opener.note(Severity::Error, problem)))?;
    let Opener { paste, notes, later_dumps, runs, .. } = opener;
    let presets = runs.iter().map(|run| Preset { label: run.label(), options: run.options(options) }).collect();
    let passes = options.passes.clone().or_else(|| applicable(&runs, options)?.passes.clone());
    let of_run_line = applicable(&runs, options).and_then(|run| run.alias);
    let alias = of_run_line.filter(|_| options.alias == Alias::Auto).unwrap_or(options.alias);
    Ok(Input { paste, document, notes, presets, passes, alias, later_dumps })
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
    later_dumps: Vec<(LaterDump, Option<Place>)>,
    runs: Vec<Command>,
    /// Where a RUN line or the prose names the processor. That text is no part of what the parser reads.
    named_at: Option<Place>,
    /// Why no line of assembly was understood. Only the lifter could say, and at the place in its own input.
    refusal: Option<Note>,
}

impl Opener<'_> {
    fn read(&mut self) -> Result<Document, Problem> {
        limits::check_size(self.paste.text())?;
        wrong::check_binary(self.paste.text())?;
        self.paste.rewrite(characters::clean)?;
        limits::check_lines(self.paste.text())?;
        if let Some(file) = read::split_clean(self.paste.text())
            && let Some(document) = self.read_clean(file)?
        {
            return Ok(document);
        }
        self.notes.clear();
        self.read_excerpt()
    }

    /// Nothing if the YAML turns out to hold remarks, which only the front ends can skip.
    fn read_clean(&mut self, file: File) -> Result<Option<Document>, Problem> {
        let source = self.paste.text().clone();
        // Only the comments at the top are prose, and beside a triple llc would not look at those.
        let prose = if self.options.triple.is_some() { "" } else { &source[..file.start()] };
        let request = self.request(prose)?;
        let document = read::read_file(source.clone(), file, &request)?;
        let mut errors = document.broken.iter().filter_map(|broken| broken.problem.span.clone());
        if errors.any(|span| is_annotated(&source[line_around(&source, span.start)])) {
            return Ok(None);
        }
        self.finish(document, &source, &request).map(Some)
    }

    fn read_excerpt(&mut self) -> Result<Document, Problem> {
        let side = self.unwrap()?;
        let source = self.paste.text().clone();
        let mut request = TargetRequest { is_excerpt: true, ..self.request(&source)? };
        wrong::check_target(&source, None)?;
        self.convert_checks()?;
        request.is_lifted = assembly::is_in(self.paste.text());
        if request.is_lifted {
            self.lift(&mut request)?;
        } else if !self.convert(side)? {
            return Err(wrong::identify(self.paste.text(), request.processor));
        }
        let document = read::read_file(self.paste.text().clone(), read::split(self.paste.text())?, &request)?;
        self.finish(document, &source, &request)
    }

    /// `source` is the text before it became YAML.
    fn finish(&mut self, mut document: Document, source: &str, request: &TargetRequest) -> Result<Document, Problem> {
        if !document.has_known_instruction() {
            let unidentified = || wrong::identify(source, request.processor).at(None);
            let first_unknown = self.notes.iter().find(|note| request.is_lifted && note.code.starts_with("unknown-"));
            self.refusal = first_unknown.map(|note| Note { severity: Severity::Error, ..note.clone() });
            return Err(document.refusal().unwrap_or_else(unidentified));
        }
        self.keep(core::mem::take(&mut document.remarks));
        Ok(document)
    }

    /// The target, from the options, a RUN line or the prose, in that order.
    fn request(&mut self, prose: &str) -> Result<TargetRequest, Problem> {
        let source = self.paste.text().clone();
        self.runs = commands::run_lines(&source);
        self.note_runs();
        let asked = self.asked()?;
        let (command, named): (_, fn(usize) -> Named) = match applicable(&self.runs, self.options) {
            _ if asked.names_processor() => (asked, |_| Named::Options),
            Some(run) => (run.clone(), Named::RunLine),
            None => commands::in_prose(prose).map_or((asked, |_| Named::Options), |told| (told, Named::Prose)),
        };
        self.named_at = self.paste.place(command.span.clone()).filter(|_| !command.span.is_empty());

        let sign = newer::sign_in_module(&source);
        let module_features = if sign.is_some() { newer::module_features(&source) } else { "" };
        let request = TargetRequest {
            processor: command.processor,
            unknown: command.unknown,
            named: named(self.named_at.map_or(0, |place| place.line)),
            is_picked: self.options.cpu.is_some(),
            triple: self.options.triple.clone().or(command.triple),
            features: [module_features, &command.features, &self.options.features].join(","),
            is_excerpt: false,
            is_lifted: false,
            is_newer: sign.is_some(),
            function: self.options.function.clone(),
        };
        self.notes.extend(sign.map(|sign| self.paste.note(Severity::Warning, sign)));
        Ok(request)
    }

    /// The processor of the options.
    fn asked(&self) -> Result<Command, Problem> {
        let is_amd_gpu = |triple: &&str| ["amdgcn", "amdgpu", "r600"].iter().any(|name| triple.starts_with(name));
        if let Some(triple) = self.options.triple.as_deref().filter(|triple| !is_amd_gpu(triple)) {
            return Err(Problem::new("other-target", format!("The triple must be amdgcn or r600, not `{triple}`.")));
        }
        let mut asked = Command::default();
        if let Some(cpu) = &self.options.cpu {
            let unknown =
                || Problem::new("unknown-processor", format!("LLVM 22 has no AMD GPU processor called {cpu}."));
            asked.processor = Some(Processor::named(cpu).ok_or_else(unknown)?);
        } else if let Some(name) = self.options.triple.as_deref().and_then(commands::name_in_triple) {
            asked.name_processor(&name, 0..0);
        }
        Ok(asked)
    }

    /// Returns the side that was taken of a diff.
    fn unwrap(&mut self) -> Result<Option<Side>, Problem> {
        let is_quoted = self.paste.rewrite(margins::strip_quotes)?;
        if is_quoted && self.paste.text().len() > limits::MOST_QUOTED_BYTES {
            return Err(limits::exceeded("is a quotation of more than 64 MiB"));
        }
        let text = self.paste.text();
        let is_code: IsCode = if assembly::is_wrapped_in(text) { assembly::is_assembly } else { is_code };
        if self.paste.rewrite(|out| margins::strip_gutter(out, is_code))? {
            self.inform("gutter", "The numbers at the start of the lines are left out.");
            if !is_quoted {
                self.paste.rewrite(margins::strip_quotes)?;
            }
        }
        let side = self.paste.rewrite(|out| diff::take_side(out, is_code))?;
        match side {
            Some(Side::Before) => self.inform("diff", "This is a diff. The \"before\" side is read."),
            Some(Side::After) => self.inform("diff", "This diff only adds code, so its \"after\" side is read."),
            None => {}
        }
        self.paste.rewrite(|out| margins::strip_comment_marks(out, is_code))?;
        Ok(side)
    }

    fn convert_checks(&mut self) -> Result<(), Problem> {
        if let Some(prefix) = self.paste.rewrite(|out| checks::convert(out).map(String::from))? {
            let message = format!(
                "These are FileCheck patterns. Those of the prefix {prefix} are read as MIR, each variable as a register. \
                 They usually show a pass's output, not its input."
            );
            self.notes.push(self.paste.note(Severity::Warning, Problem::new("check-lines", message)));
        }
        Ok(())
    }

    fn lift(&mut self, request: &mut TargetRequest) -> Result<(), Problem> {
        let (source, mut remarks) = (self.paste.text().clone(), Remarks::default());
        let target = assembly::complete_request(&source, request, &mut remarks)?;
        let mut yaml = Rewriter::new(&source);
        assembly::lift(&mut yaml, target, &mut remarks)?;
        self.keep(remarks);
        self.paste.adopt(yaml).map(drop)
    }

    /// Says whether there was any function.
    fn convert(&mut self, side: Option<Side>) -> Result<bool, Problem> {
        let (source, mut remarks) = (self.paste.text().clone(), Remarks::default());
        let mut converter =
            Converter { options: self.options, is_before_side: side == Some(Side::Before), remarks: &mut remarks };
        let mut yaml = Rewriter::new(&source);
        // These spans are of the text before this rewriting.
        for dump in converter.convert(&mut yaml)? {
            let place = self.paste.place(dump.span.clone());
            self.later_dumps.push((dump, place));
        }
        self.keep(remarks);
        self.paste.adopt(yaml)
    }

    fn note_runs(&mut self) {
        let Options { cpu, triple, passes, .. } = self.options;
        let applied = applicable(&self.runs, self.options);
        for run in &self.runs {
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

    fn inform(&mut self, code: &'static str, message: &str) {
        self.notes.push(self.paste.note(Severity::Info, Problem::new(code, message)));
    }

    fn keep(&mut self, remarks: Remarks) {
        for (severity, problem) in remarks.into_list() {
            self.notes.push(self.note(severity, problem));
        }
    }

    /// Adds what the parser cannot know: the place of the prose, and the other options.
    fn note(&self, severity: Severity, mut problem: Problem) -> Note {
        let is_about_processor = matches!(problem.code, "processor-named" | "unknown-processor");
        if is_about_processor && let Some(options) = problem.offer.as_mut().and_then(|offer| offer.options.as_mut()) {
            *options = Options { cpu: options.cpu.take(), ..self.options.clone() };
        }
        let place = self.named_at.filter(|_| is_about_processor && problem.span.is_none());
        let note = self.paste.note(severity, problem);
        Note { place: note.place.or(place), ..note }
    }
}
