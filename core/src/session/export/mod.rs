//! Back to LLVM: the command that reproduces a run, and the run as a lit test.

mod checks;
mod lit;
mod reduce;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Session;
use crate::analysis::ir_alias::Analyses;
use crate::api::{Architecture, LlcCommand, Pass};
use crate::isa::{Target, Unit};
use crate::mir::Function;
use crate::passes::{Requirement, Rewrite};
use crate::text::print::{Dialect, repairs};
use crate::text::{Document, newer};

/// Another version has other passes, and may not read the input.
const LLC: &str = "llc-22";

/// The alias analyses of a full compile, as passes that llc runs before the others.
const PIPELINE_ALIAS_PASSES: [&str; 4] = ["amdgpu-aa", "amdgpu-aa-wrapper", "tbaa", "scoped-noalias-aa"];

/// The repairs that the reader makes, by the codes of its notes.
const NOTED_REPAIRS: [(&[&str], &str); 6] = [
    (&["skipped-line", "skipped-remark"], "Remarks and lines that are no instructions are left out."),
    (
        &["supplied-class", "supplied-operand", "supplied-immediate", "supplied-mask"],
        "Missing classes or operands are supplied.",
    ),
    (&["supplied-input"], "Registers that nothing defines get an IMPLICIT_DEF."),
    (&["undefined-register"], "Registers that nothing defines stay undefined, with a class if they had none."),
    (
        &["outdated-opcode", "outdated-operands", "outdated-class", "outdated-sext"],
        "What an older LLVM wrote is respelt for LLVM 22.",
    ),
    (&[newer::CODE], "What a newer LLVM wrote is respelt for LLVM 22. In embedded IR, only the target is."),
];

impl Session {
    /// The llc command that reproduces the run on `file`, which should hold [`Self::input_for_llc`].
    pub fn llc_command(&self, file: &str) -> LlcCommand {
        let command = self.llc_flags().map(|flags| format!("{LLC} {flags} -x mir -o - {}", file_name(file)));
        LlcCommand { command, caveats: self.caveats() }
    }

    /// The same for a `file` that holds the input as it came. If that needs repairs, it goes through `mirstep` first.
    pub fn llc_command_on_input(&self, file: &str) -> LlcCommand {
        if self.repairs_for_llc().is_empty() && !self.paste.is_rewritten() && self.options.function.is_none() {
            return self.llc_command(file);
        }
        let dump = self.options.dump.map(|number| format!(" --dump={number}")).unwrap_or_default();
        let only =
            self.options.function.as_ref().map(|name| format!(" --function={}", quoted(name))).unwrap_or_default();
        let repair = format!("mirstep {}{dump}{only} --emit=llc {}", self.flags(&[]), file_name(file));
        let llc = self.llc_command("-");
        LlcCommand { command: llc.command.map(|command| format!("{repair} | {command}")), ..llc }
    }

    /// The input as a MIR file that llc-22 can read, whatever form it was pasted in.
    pub fn input_for_llc(&mut self) -> String {
        self.for_llc(0)
    }

    /// What the exports leave out of the input or mend in it, a sentence for each kind of change.
    pub fn repairs_for_llc(&self) -> Vec<&'static str> {
        let is_noted = |codes: &[&str]| self.notes.iter().any(|note| codes.contains(&note.code));
        let noted = NOTED_REPAIRS.iter().filter(|(codes, _)| is_noted(codes)).map(|&(_, repair)| repair);
        repairs::list(&self.document).into_iter().chain(noted).collect()
    }

    /// The file after `position` steps, under a comment for each repair.
    pub(super) fn for_llc(&mut self, position: usize) -> String {
        self.document_at(0);
        let comments: String = self.repairs_for_llc().iter().map(|repair| format!("# NOTE: {repair}\n")).collect();
        let mut text = self.print(position, Dialect::Readable);
        text.insert_str(0, &comments);
        text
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
        let triples = self.options.triple.as_deref().into_iter().chain(self.document.ir.triple());
        let triple = triples.map(repairs::triple_of_llvm_22).find(|triple| triple.starts_with(architecture));
        let triple = triple.as_deref().unwrap_or(architecture);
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
        let own = |function: &Function| ir.attributes(&function.name).features;
        let plainest = functions.iter().map(|(function, _)| function).min_by_key(|function| own(function).is_some());
        let brought_in = plainest.into_iter().flat_map(|function| {
            let by_attribute = Target::new(function.target.processor, own(function).unwrap_or_default());
            let switched = function.target.switched_features();
            switched.filter(move |switch| by_attribute.switched_features().all(|found| found != *switch))
        });
        for (is_on, name) in brought_in {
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
        let lifted = || self.document.functions.iter().filter(|(function, _)| function.is_lifted);
        let lifts = |unit| lifted().any(|(function, _)| function.insts().any(|inst| inst.opcode.unit() == unit));
        let caveats = [
            (runs(Pass::R600Unfold), "LLVM has nothing like r600-unfold."),
            (
                runs(Pass::R600FoldOperands),
                "llc cannot run r600-fold-operands on MIR: LLVM folds these operands while it selects instructions.",
            ),
            (
                runs(Pass::LoadStoreOpt) && lifts(Unit::Ds) && lifts(Unit::Global),
                "Without IR, llc moves no global access past one to LDS. For assembly, mirstep does, as a compile would.",
            ),
            (self.llvm.is_some(), "llc also makes the rewrites that are not proved, which this run has left out."),
            (
                misses().any(|miss| matches!(miss.failed, Requirement::LlvmCopes(_))),
                "LLVM 22 crashes, hangs or writes invalid MIR on a rewrite that mirstep refuses here.",
            ),
            (
                steps().any(|step| matches!(step.rewrite, Rewrite::StaleKills(_))),
                "llc leaves the stale kill flags that mirstep clears.",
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

/// So that it is not taken for an option.
fn file_name(file: &str) -> String {
    if file.starts_with('-') && file != "-" { quoted(&format!("./{file}")) } else { quoted(file) }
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
