//! Runs mirstep beside llc and judges each function.

mod dumps;
mod safe;
mod shrink;
mod summary;

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};

use crate::canonical::Form;
use crate::cases::mirstep_flags;
use crate::mir_file::{Function, MirFile, readable_by_llc};
use crate::report::Codes;
use crate::tool::{Failure, Fault, Outcome, Outcomes, Tool};
pub use summary::{Mismatch, Summary};

/// The two programs.
pub struct Contestants {
    pub llc: Tool,
    pub mirstep: Tool,
}

/// What mirstep's output is held against.
#[derive(Clone, Copy, PartialEq)]
pub enum Oracle {
    /// llc's output with the same flags.
    Llc,
    /// The input, apart from kill flags.
    RoundTrip,
    /// What llc selects for the embedded IR, apart from order and classes.
    Twin,
    /// The input, byte for byte.
    Identity,
    /// The steps on the input, when mirstep is given llc's debug dump of it.
    Dump,
    /// Only that llc reads what `--emit llc` writes.
    Paste,
    /// Under the default rules: the checker, the output under `llvm-22`, and llc's verifier where that differs.
    Safe,
    /// The trial's `reference`, with no options at all.
    WholeCompile,
}

/// One file to run with one set of flags.
#[derive(Clone)]
pub struct Trial {
    /// Says where the text came from, and names the file of a shrunk mismatch.
    pub label: String,
    /// As llc takes them.
    pub flags: Vec<String>,
    pub oracle: Oracle,
    pub text: String,
    /// The output to expect, where it cannot be had from `text`.
    pub reference: Option<String>,
}

impl Trial {
    fn isolate(&self, file: &MirFile, function: Function) -> Self {
        let label = format!("{}-{}", self.label, function.name);
        Self {
            label,
            text: file.with(&[function]).text(),
            flags: self.flags.clone(),
            reference: self.reference.clone(),
            ..*self
        }
    }
}

enum Verdict {
    Same {
        is_changed: bool,
    },
    /// llc went wrong, and mirstep wrote valid MIR.
    NoReference(Fault),
    /// llc's output differs where mirstep says that LLVM cannot be relied on.
    AvoidsFault,
    /// The same but for kill flags, of which llc's are invalid.
    StaleKill,
    Unreadable(Failure),
    Differs(String),
}

impl Contestants {
    pub fn run(&self, trial: &Trial) -> Result<Summary> {
        match trial.oracle {
            Oracle::Identity => return self.run_identity(trial),
            Oracle::Dump => return self.run_dump(trial),
            Oracle::Paste => return self.run_paste(trial),
            Oracle::Safe => return self.run_safe(trial),
            Oracle::WholeCompile => return self.run_whole_compile(trial),
            _ => {}
        }
        let file = MirFile::split(&trial.text);
        // A twin's MIR is not for llc to read, and gives DOT_4 sources of any class.
        let mut flags = mirstep_flags(&trial.flags);
        flags.retain(|flag| trial.oracle != Oracle::Twin || flag != "-verify-machineinstrs");
        let actual = self.mirstep.run_each(&flags, &file)?;
        let codes = self.codes(&flags, &file, &actual).with_context(|| trial.label.clone())?;
        let expected = match trial.oracle {
            Oracle::Llc => self.references(&trial.flags, &file, &codes)?,
            Oracle::Twin => self.selected(&trial.flags, &file)?,
            _ => file.functions.iter().map(|f| (f.name.to_owned(), Ok(f.text.to_owned()))).collect(),
        };
        let no_codes = Codes::default();
        let judge = |input: &Function| {
            let codes = codes.get(input.name).unwrap_or(&no_codes);
            judge(trial.oracle, input, &expected[input.name], &actual[input.name], codes)
        };
        let mut verdicts: Vec<_> = file.functions.iter().map(judge).collect();
        self.compare_apart_from_kills(trial, &file, &actual, &mut verdicts)?;
        self.verify_unreferenced(trial, &file, &actual, &mut verdicts)?;
        let mut summary = Summary::default();
        for (input, verdict) in file.functions.iter().zip(verdicts) {
            summary.count(verdict, input.name, || trial.isolate(&file, *input));
        }
        codes.values().for_each(|codes| summary.count_codes(codes));
        Ok(summary)
    }

    /// `--emit llc` copies no instruction from the source, so it shows whether each was understood.
    fn run_identity(&self, trial: &Trial) -> Result<Summary> {
        // A compile prints callees first, and `-run-pass` follows the IR. Comments above the first document do not count.
        fn documents(text: &str) -> (&str, BTreeSet<&str>) {
            let file = MirFile::split(text);
            (file.ir, file.functions.iter().map(|function| function.text).collect())
        }
        let mut verdict = Verdict::Same { is_changed: false };
        for (emit, expected) in [("llc", &readable_by_llc(&trial.text)), ("mir", &trial.text)] {
            let flags = [trial.flags.clone(), vec![format!("--emit={emit}")]].concat();
            match self.mirstep.run(&flags, &trial.text)? {
                Ok(output) if documents(&output) == documents(expected) => {}
                Ok(output) => verdict = Verdict::Differs(crate::diff(expected, &output)),
                Err(failure) => verdict = Verdict::Differs(format!("mirstep {failure}")),
            }
        }
        let mut summary = Summary::default();
        summary.count(verdict, "", || trial.clone());
        Ok(summary)
    }

    fn codes(&self, flags: &[String], file: &MirFile, actual: &Outcomes) -> Result<HashMap<String, Codes>> {
        let mut survivors = file.clone();
        survivors.functions.retain(|function| actual[function.name].is_ok());
        if survivors.functions.is_empty() {
            return Ok(HashMap::new());
        }
        Codes::of(&self.mirstep, flags, &survivors.text())
    }

    /// llc's results. A failure costs a rerun of its neighbours, so those that mirstep foresees run apart.
    fn references(&self, flags: &[String], file: &MirFile, codes: &HashMap<String, Codes>) -> Result<Outcomes> {
        let (suspects, others): (Vec<_>, Vec<_>) =
            file.functions.iter().partition(|f| codes.get(f.name).is_some_and(Codes::foresees_failure));
        let mut outcomes = self.llc.run_each(flags, &file.with(&others))?;
        outcomes.extend(self.llc.run_each(flags, &file.with(&suspects))?);
        Ok(outcomes)
    }

    /// llc's MIR for the embedded IR, as instruction selection leaves it when nothing is simplified.
    fn selected(&self, flags: &[String], file: &MirFile) -> Result<Outcomes> {
        let target = flags.iter().filter(|flag| flag.starts_with("-m")).cloned();
        let flags: Vec<_> = target.chain(crate::words("-O0 -combiner-disabled -stop-before=finalize-isel")).collect();
        let ir = file.ir.trim_start_matches("--- |").trim_end().trim_end_matches("...");
        let output = self.llc.run_unhurried(&flags, ir)?.map_err(|failure| anyhow::anyhow!("llc {failure}"))?;
        Ok(MirFile::split(&output).functions.iter().map(|f| (f.name.to_owned(), Ok(f.text.to_owned()))).collect())
    }

    /// Where llc only leaves a kill flag stale, the rest of its output is still the reference.
    fn compare_apart_from_kills(
        &self,
        trial: &Trial,
        file: &MirFile,
        actual: &Outcomes,
        verdicts: &mut [Verdict],
    ) -> Result<()> {
        let mut stale: Vec<_> = file.functions.iter().zip(verdicts).collect();
        stale.retain(|(_, verdict)| matches!(verdict, Verdict::StaleKill));
        let inputs: Vec<_> = stale.iter().map(|&(&input, _)| input).collect();
        let expected = self.llc.unverified().run_each(&trial.flags, &file.with(&inputs))?;
        for (input, verdict) in stale {
            match (&expected[input.name], &actual[input.name]) {
                (Err(failure), _) | (_, Err(failure)) => *verdict = unreported(failure),
                (Ok(expected), Ok(actual)) => {
                    let (expected, actual) = (Form::WithoutKills.of(expected), Form::WithoutKills.of(actual));
                    if expected != actual {
                        *verdict = Verdict::Differs(crate::diff(&expected, &actual));
                    }
                }
            }
        }
        Ok(())
    }

    /// Where llc's output is no reference, its verifier still judges mirstep's.
    fn verify_unreferenced(
        &self,
        trial: &Trial,
        file: &MirFile,
        actual: &Outcomes,
        verdicts: &mut [Verdict],
    ) -> Result<()> {
        let mut outputs = file.with(&[]);
        for (&Function { name, .. }, verdict) in file.functions.iter().zip(&*verdicts) {
            if let (Verdict::NoReference(_) | Verdict::AvoidsFault | Verdict::StaleKill, Ok(text)) =
                (verdict, &actual[name])
            {
                outputs.functions.push(Function { name, text });
            }
        }
        let verified = self.llc.run_each(&with_pass(&trial.flags, "none"), &outputs)?;
        for (function, verdict) in file.functions.iter().zip(verdicts) {
            if let Some(Err(failure)) = verified.get(function.name) {
                *verdict = Verdict::Differs(format!("llc rejects mirstep's output: {}", failure.gist()));
            }
        }
        Ok(())
    }
}

fn judge(oracle: Oracle, input: &Function, expected: &Outcome, actual: &Outcome, codes: &Codes) -> Verdict {
    let (expected, actual) = match (expected, actual) {
        (Err(failure), _) if failure.fault == Fault::RejectsInput => {
            return Verdict::Unreadable(failure.clone());
        }
        (_, Err(failure)) => return Verdict::Differs(format!("mirstep {failure}")),
        (Err(failure), _) if !codes.foresees_failure() => return unreported(failure),
        (Err(_), _) if !codes.avoids_llvm_fault() => return Verdict::StaleKill,
        (Err(failure), _) => return Verdict::NoReference(failure.fault),
        (Ok(expected), Ok(actual)) => (expected, actual),
    };
    let form = match oracle {
        Oracle::Llc => Form::Exact,
        Oracle::Twin => Form::Dataflow,
        _ => Form::WithoutKills,
    };
    let (expected, actual) = (form.of(expected), form.of(actual));
    if expected == actual {
        let is_changed = match oracle {
            Oracle::Llc => expected != form.of(input.text),
            _ => !codes.steps.is_empty(),
        };
        Verdict::Same { is_changed }
    } else if oracle == Oracle::Llc && codes.avoids_llvm_fault() {
        Verdict::AvoidsFault
    } else {
        Verdict::Differs(crate::diff(&expected, &actual))
    }
}

fn unreported(failure: &Failure) -> Verdict {
    Verdict::Differs(format!("mirstep does not report that llc {failure}"))
}

/// The same flags for the processor, with other passes.
pub fn with_pass(flags: &[String], passes: &str) -> Vec<String> {
    let target = flags.iter().filter(|flag| flag.starts_with("-m")).cloned();
    target.chain([format!("-run-pass={passes}")]).collect()
}
