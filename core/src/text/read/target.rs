//! Chooses the processor and features that a function is compiled for, and says why.

use alloc::format;
use alloc::string::String;
use core::ops::Range;

use super::Result;
use super::guess::guess;
use super::lexer::shortened;
use crate::api::Options;
use crate::ir::Attributes;
use crate::isa::{Processor, Target};
use crate::lines::span_of;
use crate::text::commands::{name_in_triple, processor_named};
use crate::text::{Problem, Remarks};

/// What the user asked for. As in llc, a function's own attributes come first.
#[derive(Clone, Default)]
pub struct TargetRequest {
    pub processor: Option<&'static Processor>,
    /// In place of `processor`, a name that LLVM 22 lacks.
    pub unknown: Option<String>,
    pub named: Named,
    /// Whether the user picked `processor`, so that it may stand in for one that LLVM 22 lacks.
    pub is_picked: bool,
    pub triple: Option<String>,
    pub features: String,
    /// Whether a front end made the YAML. If so, there is no behaviour of llc's to keep to.
    pub is_excerpt: bool,
    /// Whether that front end read assembly.
    pub is_lifted: bool,
    /// Whether the user has been told that a newer LLVM wrote the input.
    pub is_newer: bool,
    /// The only function to read.
    pub function: Option<String>,
}

/// A function's target.
pub struct Choice {
    pub target: Target,
    /// A sentence that says why.
    pub evidence: String,
    pub is_guessed: bool,
}

/// Where a request comes from, with the line.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Named {
    #[default]
    Options,
    RunLine(usize),
    Prose(usize),
    /// By assembly's `.amdgcn_target`.
    Directive,
    /// By the spelling of assembly, with a sentence that says so.
    Guess(String),
}

/// The processor of the functions that name none.
struct Shared {
    processor: &'static Processor,
    features: &'static str,
    evidence: String,
    is_guessed: bool,
}

pub struct Chooser<'a> {
    request: &'a TargetRequest,
    source: &'a str,
    machine_code: Range<usize>,
    ir_triple: Option<&'a str>,
    shared: Option<Shared>,
}

impl<'a> Chooser<'a> {
    pub fn new(
        request: &'a TargetRequest,
        source: &'a str,
        machine_code: Range<usize>,
        ir_triple: Option<&'a str>,
    ) -> Self {
        Self { request, source, machine_code, ir_triple, shared: None }
    }

    pub fn choose(&mut self, function: &str, attributes: &Attributes, remarks: &mut Remarks) -> Result<Choice> {
        let features = format!("{},{}", attributes.features.unwrap_or_default(), self.request.features);
        if let Some(written) = attributes.cpu.filter(|name| !name.is_empty()) {
            if let Some(own) = processor_named(written) {
                self.note_attribute(function, written, own, remarks);
                let evidence = format!("The function's \"target-cpu\" attribute names {written}.");
                return Ok(Choice { target: Target::new(own, &features), evidence, is_guessed: false });
            }
            self.replace_unknown(written, span_of(self.source, written), remarks)?;
        }
        let shared = self.shared.take().map_or_else(|| self.find_shared(remarks), Ok)?;
        let Shared { processor, features: guessed, evidence, is_guessed } = self.shared.insert(shared);
        // What the user switches on or off beats the guess.
        let guessed = if features.contains("wavefrontsize") { "" } else { guessed };
        let target = Target::new(processor, &format!("{guessed},{features}"));
        Ok(Choice { target, evidence: evidence.clone(), is_guessed: *is_guessed })
    }

    /// Only the user may choose what stands in for a processor that LLVM 22 lacks.
    fn replace_unknown(&self, name: &str, span: Range<usize>, remarks: &mut Remarks) -> Result<()> {
        let picked = self.request.processor.filter(|_| self.request.is_picked);
        let picked = picked.ok_or_else(|| unknown_processor(name).at(span.clone()))?;
        if remarks.count("processor-renamed") == 0 {
            let message = format!("LLVM 22 has no {}, so {} stands in.", shortened(name), picked.name());
            remarks.warn(Problem::new("processor-renamed", message).at(span));
        }
        Ok(())
    }

    fn note_attribute(&self, function: &str, written: &str, own: &Processor, remarks: &mut Remarks) {
        let (span, own) = (span_of(self.source, written), own.name());
        let is_asked = !matches!(self.request.named, Named::Prose(_));
        // Once is enough, since functions share their attributes.
        if let Some(asked) = self.request.processor.map(Processor::name).filter(|&asked| is_asked && asked != own) {
            if remarks.count("processor-overridden") == 0 {
                let message =
                    format!("As in llc, the \"target-cpu\" attribute of {function} beats {asked}: it runs as {own}.");
                let problem = Problem::new("processor-overridden", message).at(span.clone());
                remarks.warn(problem.offering_edit(format!("Change the attribute to {asked}."), span, asked));
            }
        } else if written != own && remarks.count("processor-renamed") == 0 {
            let problem = Problem::new("processor-renamed", format!("LLVM 22 has no {written}, so {own} stands in."));
            remarks.inform(problem.at(span));
        }
    }

    fn find_shared(&self, remarks: &mut Remarks) -> Result<Shared> {
        let TargetRequest { processor, unknown, named, triple, is_excerpt, .. } = self.request;
        let is_asked = (processor.is_some() || unknown.is_some()) && !matches!(named, Named::Prose(_));
        if let Some((triple, name)) = self.ir_triple.and_then(|triple| Some((triple, name_in_triple(triple)?))) {
            match processor_named(&name) {
                Some(processor) if !is_asked => {
                    let evidence = format!("The module's triple names {name}.");
                    return Ok(Shared { processor, features: "", evidence, is_guessed: false });
                }
                Some(_) => {}
                None => self.replace_unknown(&name, span_of(self.source, triple), remarks)?,
            }
        }
        if let Some(name) = unknown {
            return Err(unknown_processor(name));
        }
        if let Some(processor) = *processor {
            let name = processor.name();
            let evidence = match named {
                Named::Options => format!("{name} was asked for."),
                Named::RunLine(line) => format!("The RUN line on line {line} names {name}."),
                Named::Prose(line) => format!("The text on line {line} names {name}."),
                Named::Directive => format!("The directive .amdgcn_target names {name}."),
                Named::Guess(evidence) => evidence.clone(),
            };
            if matches!(named, Named::RunLine(_) | Named::Prose(_)) {
                remarks.inform(Problem::new("processor-named", evidence.clone()));
            }
            return Ok(Shared { processor, features: "", evidence, is_guessed: matches!(named, Named::Guess(_)) });
        }
        let is_r600 = triple.as_deref().or(self.ir_triple).map(|triple| triple.starts_with("r600"));
        let guess = guess(&self.source[self.machine_code.clone()], is_r600);
        let (mut name, mut features) = (guess.processor, guess.features);
        let mut evidence =
            format!("The input names no processor, so {} is assumed", format!("{name} {features}").trim_end());
        evidence += &guess.clue.map_or(".".into(), |(word, meaning)| format!(": `{}` {meaning}.", word.trim()));
        let is_guessed = triple.is_none() || *is_excerpt;
        if !is_guessed {
            let like_llc = if is_r600 == Some(true) { "r600" } else { "generic" };
            evidence =
                format!("With a triple but no processor, llc takes {like_llc}, and so does mirstep. Try {name}.");
            (name, features) = (like_llc, "");
        }
        let span = guess.clue.map(|(word, _)| span_of(self.source, word.trim()));
        remarks.warn(Problem::new("processor-assumed", evidence.clone()).at(span));
        Ok(Shared { processor: Processor::named(name).unwrap_or(&Processor::all()[0]), features, evidence, is_guessed })
    }
}

/// A refusal, which offers the last processor before this one by number.
pub fn unknown_processor(name: &str) -> Problem {
    let number = |name: &str| u32::from_str_radix(name.strip_prefix("gfx")?.trim_end_matches("-strict"), 16).ok();
    let numbered = Processor::all().iter().filter_map(|known| Some((number(known.name())?, known.name())));
    let earlier = numbered.filter(|&(known, _)| Some(known) <= number(name)).max();
    let message = format!(
        "The input is for {}, a processor that LLVM 22 lacks. Pick one to stand in for it, and its rules apply.",
        shortened(name)
    );
    let problem = Problem::new("unknown-processor", message);
    let Some((_, cpu)) = earlier else { return problem };
    problem.offering_options(format!("Run it as {cpu}."), Options { cpu: Some(cpu.into()), ..Options::default() })
}
