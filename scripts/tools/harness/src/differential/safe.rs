//! What a run with the default rules promises. Every step is proved, and the output is that of `llvm-22`, which other
//! suites hold against llc, unless that has a step which is not proved.

use anyhow::{Context, Result, anyhow};

use super::{Contestants, Summary, Trial, Verdict, with_pass};
use crate::canonical::Form;
use crate::cases::mirstep_flags;
use crate::mir_file::{Function, MirFile};
use crate::report::Codes;
use crate::{diff, words};

impl Contestants {
    pub(super) fn run_safe(&self, trial: &Trial) -> Result<Summary> {
        let mut faithful = mirstep_flags(&trial.flags);
        // llc's verifier judges the result, and unfolded DOT_4 has sources of any class.
        faithful.retain(|flag| flag != "-verify-machineinstrs");
        let default: Vec<_> = faithful.iter().filter(|flag| !flag.starts_with("--rules")).cloned().collect();
        let (ours, llvms) = (self.output_of(&default, trial)?, self.output_of(&faithful, trial)?);
        let (input, ours, llvms) = (MirFile::split(&trial.text), MirFile::split(&ours), MirFile::split(&llvms));
        let codes = Codes::of(&self.mirstep, &[default, words("--check")].concat(), &trial.text)?;

        let mut departing = ours.clone();
        departing.functions.retain(|it| !codes[it.name].left_out.is_empty() && !it.text.contains("DOT_4"));
        let verify = with_pass(&trial.flags, "none");
        let verified = self.llc.run_each(&verify, &departing)?;
        let mut summary = Summary::default();
        for &function @ Function { name, .. } in &input.functions {
            let [ours, llvms] = [&ours, &llvms].map(|file| file.function(name).map_or("", |function| function.text));
            let Codes { verdicts, left_out, .. } = &codes[name];
            let verdict = if verdicts.iter().any(|kind| kind != "proved") {
                Verdict::Differs("a step is not proved".into())
            } else if left_out.iter().any(|kind| kind == "proved") {
                Verdict::Differs("a step that is proved was left out".into())
            } else if left_out.is_empty() && ours != llvms {
                Verdict::Differs(diff(llvms, ours))
            } else if let Some(Err(failure)) = verified.get(name) {
                match self.llc.run_on_mir(&verify, &input.with(&[function]).text())? {
                    Ok(_) => Verdict::Differs(format!("llc rejects mirstep's output: {}", failure.gist())),
                    Err(failure) => Verdict::Unreadable(failure),
                }
            } else {
                Verdict::Same { is_changed: !verdicts.is_empty() }
            };
            summary.count(verdict, name, || trial.isolate(&input, function));
            summary.count_steps("proved", verdicts.len());
            left_out.iter().for_each(|kind| summary.count_steps(&format!("left out as {kind}"), 1));
        }
        Ok(summary)
    }

    pub(super) fn run_whole_compile(&self, trial: &Trial) -> Result<Summary> {
        let output = self.output_of(&[], trial)?;
        let reference = MirFile::split(trial.reference.as_deref().context("no reference")?);
        let (input, output) = (MirFile::split(&trial.text), MirFile::split(&output));
        let mut summary = Summary::default();
        for &function in &input.functions {
            let body =
                |file: &MirFile| file.function(function.name).map(|it| Form::Exact.of(it.text)).unwrap_or_default();
            let verdict = match (body(&reference), body(&output)) {
                (expected, actual) if expected != actual => Verdict::Differs(diff(&expected, &actual)),
                (expected, _) => Verdict::Same { is_changed: expected != Form::Exact.of(function.text) },
            };
            summary.count(verdict, function.name, || trial.isolate(&input, function));
        }
        Ok(summary)
    }

    fn output_of(&self, flags: &[String], trial: &Trial) -> Result<String> {
        self.mirstep.run_unhurried(flags, &trial.text)?.map_err(|failure| anyhow!("{}: mirstep {failure}", trial.label))
    }
}
