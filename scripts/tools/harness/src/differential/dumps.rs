//! Holds mirstep's reading of llc's debug dumps against its reading of the same functions as YAML.

use anyhow::{Result, anyhow};

use super::{Contestants, Summary, Trial, Verdict, with_pass};
use crate::mir_file::MirFile;
use crate::report::Codes;
use crate::words;

impl Contestants {
    /// The steps must be the same, and llc must accept what `--emit llc` makes of the dump.
    pub(super) fn run_dump(&self, trial: &Trial) -> Result<Summary> {
        let pass = trial.flags.iter().find_map(|flag| flag.strip_prefix("-run-pass=")?.split(',').next());
        let printing = words(&format!("-x mir -o /dev/null -print-before={}", pass.unwrap_or_default()));
        let dump = self.llc.diagnostics(&[trial.flags.clone(), printing].concat(), &trial.text)?;
        // A dump has no IR, so its YAML twin has none either.
        let file = MirFile { ir: "", ..MirFile::split(&trial.text) };
        let expected = Codes::of(&self.mirstep, &trial.flags, &file.text())?;
        let actual = Codes::of(&self.mirstep, &trial.flags, &dump)?;
        let emitting = [trial.flags.clone(), words("--emit llc")].concat();
        let output = self.mirstep.run(&emitting, &dump)?.map_err(|failure| anyhow!("mirstep {failure}"))?;
        let rejection = self
            .llc
            .run_unhurried(
                &with_pass(&trial.flags, "none").into_iter().chain(words("-x mir")).collect::<Vec<_>>(),
                &output,
            )?
            .err();

        let mut summary = Summary::default();
        for function in &file.functions {
            let steps = |codes: Option<&Codes>| codes.map_or("(unread)".into(), |codes| codes.steps.join("\n"));
            let (expected, actual) = (steps(expected.get(function.name)), steps(actual.get(function.name)));
            let verdict = match &rejection {
                Some(failure) => Verdict::Differs(format!("llc rejects mirstep's output: {}", failure.gist())),
                None if expected == actual => Verdict::Same { is_changed: !actual.is_empty() },
                None => Verdict::Differs(crate::diff(&expected, &actual)),
            };
            summary.count(verdict, function.name, || trial.clone());
        }
        Ok(summary)
    }

    /// llc must accept what `--emit llc` makes of a paste, unless mirstep refuses it.
    pub(super) fn run_paste(&self, trial: &Trial) -> Result<Summary> {
        let mut summary = Summary::default();
        if let Ok(output) = self.mirstep.run(&words("-x mir --emit llc"), &trial.text)? {
            let verdict =
                match self.llc.run(&[trial.flags.clone(), words("-x mir -run-pass=none")].concat(), &output)? {
                    Ok(_) => Verdict::Same { is_changed: true },
                    Err(failure) => Verdict::Differs(format!("llc rejects mirstep's output: {}", failure.gist())),
                };
            summary.count(verdict, "", || trial.clone());
        }
        Ok(summary)
    }
}
