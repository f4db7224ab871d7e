//! Chooses the processor and features that a function is compiled for, and says why.

use alloc::format;
use alloc::string::String;
use core::ops::Range;

use super::guess::guess;
use crate::ir::Attributes;
use crate::isa::{Processor, Target};
use crate::lines::span_of;
use crate::text::commands::processor_named;
use crate::text::{Problem, Remarks};

/// What the user asked for. As in llc, a function's own attributes come first.
#[derive(Clone, Default)]
pub struct TargetRequest {
    pub processor: Option<&'static Processor>,
    pub named: Named,
    pub triple: Option<String>,
    pub features: String,
    /// Whether a front end made the YAML. If so, there is no behaviour of llc's to keep to.
    pub is_excerpt: bool,
}

/// Where a request comes from, with the line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Named {
    #[default]
    Options,
    RunLine(usize),
    Prose(usize),
}

/// The processor of the functions that name none.
struct Shared {
    processor: &'static Processor,
    features: &'static str,
    evidence: String,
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

    /// The target, and a sentence that says why.
    pub fn choose(&mut self, function: &str, attributes: &Attributes, remarks: &mut Remarks) -> (Target, String) {
        let features = format!("{},{}", attributes.features.unwrap_or_default(), self.request.features);
        if let Some((written, own)) = attributes.cpu.and_then(|name| Some((name, processor_named(name)?))) {
            self.note_attribute(function, written, own, remarks);
            return (Target::new(own, &features), format!("The function's \"target-cpu\" attribute names {written}."));
        }
        let shared = self.shared.take().unwrap_or_else(|| self.find_shared(remarks));
        let shared = self.shared.insert(shared);
        // What the user switches on or off beats the guess.
        let guessed = if features.contains("wavefrontsize") { "" } else { shared.features };
        (Target::new(shared.processor, &format!("{guessed},{features}")), shared.evidence.clone())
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

    fn find_shared(&self, remarks: &mut Remarks) -> Shared {
        let TargetRequest { processor, named, triple, is_excerpt, .. } = self.request;
        if let Some(processor) = *processor {
            let name = processor.name();
            let evidence = match named {
                Named::Options => format!("{name} was asked for."),
                Named::RunLine(line) => format!("The RUN line on line {line} names {name}."),
                Named::Prose(line) => format!("The text on line {line} names {name}."),
            };
            if *named != Named::Options {
                remarks.inform(Problem::new("processor-named", evidence.clone()));
            }
            return Shared { processor, features: "", evidence };
        }
        let is_r600 = triple.as_deref().or(self.ir_triple).map(|triple| triple.starts_with("r600"));
        let guess = guess(&self.source[self.machine_code.clone()], is_r600);
        let (mut name, mut features) = (guess.processor, guess.features);
        let mut evidence =
            format!("The input names no processor, so {} is assumed", format!("{name} {features}").trim_end());
        evidence += &guess.clue.map_or(".".into(), |(word, meaning)| format!(": `{}` {meaning}.", word.trim()));
        if triple.is_some() && !is_excerpt {
            let like_llc = if is_r600 == Some(true) { "r600" } else { "generic" };
            evidence =
                format!("With a triple but no processor, llc takes {like_llc}, and so does mirstep. Try {name}.");
            (name, features) = (like_llc, "");
        }
        let span = guess.clue.map(|(word, _)| span_of(self.source, word.trim()));
        remarks.warn(Problem::new("processor-assumed", evidence.clone()).at(span));
        Shared { processor: Processor::named(name).unwrap_or(&Processor::all()[0]), features, evidence }
    }
}
