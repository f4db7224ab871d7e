//! Back to LLVM: the command that reproduces a run, and the run as a lit test.

mod checks;
mod lit;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use super::Session;
use crate::analysis::ir_alias::Analyses;
use crate::isa::Architecture;
use crate::passes::{Condition, Pass, Rewrite};
use crate::text::Document;
use crate::text::print::Dialect;

/// The alias analyses of a full compile, as passes that llc runs before the others.
const PIPELINE_ALIAS_PASSES: [&str; 4] = ["amdgpu-aa", "amdgpu-aa-wrapper", "tbaa", "scoped-noalias-aa"];

/// How to do with llc what a run did.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LlcCommand {
    /// For a POSIX shell. There is none if llc lacks one of the passes.
    pub command: Option<String>,
    /// Each reason why llc cannot give this run's result, as a sentence.
    pub caveats: Vec<String>,
}

impl Session {
    /// The llc command that reproduces the run on `file`, which should hold [`Self::input_for_llc`].
    pub fn llc_command(&self, file: &str) -> LlcCommand {
        let file = if file.starts_with('-') && file != "-" { format!("./{file}") } else { file.into() };
        let command = self.llc_flags().map(|flags| format!("llc {flags} -x mir -o - {}", quoted(&file)));
        LlcCommand { command, caveats: self.caveats() }
    }

    /// The input as a MIR file that llc-22 can read, whatever form it was pasted in.
    pub fn input_for_llc(&mut self) -> String {
        self.print(0, Dialect::Readable)
    }

    fn architecture(&self) -> Architecture {
        self.document.functions.first().map_or(Architecture::Amdgcn, |(function, _)| function.target.architecture())
    }

    fn passes_run(&self) -> impl Iterator<Item = Pass> {
        let architecture = self.architecture();
        let asked = self.options.passes.as_deref().unwrap_or(Pass::pipeline(architecture));
        asked.iter().copied().filter(move |pass| pass.architecture() == architecture)
    }

    fn llc_flags(&self) -> Option<String> {
        let mut passes = self.passes_run().map(llc_name).collect::<Option<Vec<_>>>()?;
        if self.needs_pipeline_aliases() {
            passes = [&PIPELINE_ALIAS_PASSES[..], &passes].concat();
        }
        Some(self.flags(&passes))
    }

    /// The analyses of a full compile have nothing to look at without IR.
    fn needs_pipeline_aliases(&self) -> bool {
        self.analyses == Analyses::Pipeline
            && self.document.ir_span.is_some()
            && self.passes_run().any(|pass| pass == Pass::LoadStoreOpt)
    }

    fn mirstep_flags(&self) -> String {
        let flags = self.flags(&self.passes_run().map(Pass::name).collect::<Vec<_>>());
        let alias = if self.needs_pipeline_aliases() { " --alias=pipeline" } else { "" };
        format!("{flags} --rules={}{alias}", self.options.rules.name())
    }

    /// The flags that llc and mirstep share.
    fn flags(&self, passes: &[&str]) -> String {
        let architecture = if self.architecture() == Architecture::R600 { "r600" } else { "amdgcn" };
        let mut triples = self.options.triple.as_deref().into_iter().chain(self.document.ir.triple());
        let triple = triples.find(|triple| triple.starts_with(architecture)).unwrap_or(architecture);
        let passes = if passes.is_empty() { "none".into() } else { passes.join(",") };
        let flags = [("mtriple", triple), ("mcpu", self.cpu()), ("mattr", &self.features()), ("run-pass", &passes)];
        let given = flags.iter().filter(|(_, value)| !value.is_empty());
        given.map(|(name, value)| format!("-{name}={}", quoted(value))).collect::<Vec<_>>().join(" ")
    }

    /// `-mcpu` matters only to the functions that name no processor themselves.
    fn cpu(&self) -> &'static str {
        let Document { ir, functions, .. } = &self.document;
        let unnamed = functions.iter().find(|(function, _)| ir.attributes(&function.name).cpu.is_none());
        unnamed.or(functions.first()).map_or("", |(function, _)| function.target.processor.name())
    }

    /// Those of the options, then any that reading the input brought in and that llc would not find there.
    fn features(&self) -> String {
        let Document { ir, functions, .. } = &self.document;
        let given = self.options.features.split(',').map(str::trim).filter(|switch| !switch.is_empty());
        let mut switches: Vec<_> = given.map(String::from).collect();
        let plain = functions.iter().find(|(function, _)| ir.attributes(&function.name).features.is_none());
        for (is_on, name) in plain.into_iter().flat_map(|(function, _)| function.target.switched_features()) {
            let is_implied = !is_on && name == "wavefrontsize32";
            if !is_implied && !switches.iter().any(|switch| switch.trim_start_matches(['+', '-']) == name) {
                switches.push([if is_on { "+" } else { "-" }, name].concat());
            }
        }
        switches.join(",")
    }

    fn caveats(&self) -> Vec<String> {
        let runs = |wanted| self.passes_run().any(|pass| pass == wanted);
        let steps = || self.traces.iter().flat_map(|trace| &trace.steps);
        let misses = || self.traces.iter().flat_map(|trace| &trace.misses);
        let caveats = [
            (runs(Pass::R600Unfold), "LLVM has nothing like r600-unfold."),
            (
                runs(Pass::R600FoldOperands),
                "llc cannot run r600-fold-operands on MIR: LLVM folds these operands while it selects instructions.",
            ),
            (self.llvm.is_some(), "llc also makes the rewrites that are not proved, which this run has left out."),
            (
                misses().any(|miss| matches!(miss.failed, Condition::LlvmCopes(_))),
                "LLVM 22 crashes, hangs or writes invalid MIR on a rewrite that mirstep refuses here.",
            ),
            (
                steps().any(|step| matches!(step.rewrite, Rewrite::StaleKills(_))),
                "llc leaves the stale kill flags that mirstep clears.",
            ),
            (
                self.document.functions.iter().any(|(function, _)| !function.unknown_names.is_empty()),
                "The input has opcodes that llc-22 may not know.",
            ),
        ];
        caveats.iter().filter(|(applies, _)| *applies).map(|&(_, caveat)| caveat.into()).collect()
    }
}

fn llc_name(pass: Pass) -> Option<&'static str> {
    match pass {
        Pass::LoadStoreOpt | Pass::PeepholeSdwa => Some(pass.name()),
        Pass::R600ExpandPseudos => Some("finalize-isel"),
        Pass::R600Unfold | Pass::R600FoldOperands => None,
    }
}

/// One word for a POSIX shell, bare where llc's users would write it so.
fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "+,-./:@_".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
