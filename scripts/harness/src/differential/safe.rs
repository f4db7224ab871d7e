//! Under the safe rules llc has no output to compare with. No step may be wrong, and its verifier must accept the result.

use anyhow::Result;

use super::{Contestants, Summary, Trial, Verdict, with_pass};
use crate::canonical::Form;
use crate::cases::mirstep_flags;
use crate::mir_file::{Function, MirFile};
use crate::{regex, words};

const SECONDS: usize = 120;

impl Contestants {
    pub(super) fn run_safe(&self, trial: &Trial) -> Result<Summary> {
        let mut flags = mirstep_flags(&trial.flags);
        // llc's verifier judges the result, and unfolded DOT_4 has sources of any class.
        flags.retain(|flag| flag != "-verify-machineinstrs");
        flags.extend(words("--rules=safe --check"));
        let output = self.mirstep.output(SECONDS, &flags, &trial.text)?;
        let (text, notes) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        let (input, result) = (MirFile::split(&trial.text), MirFile::split(&text));
        let mut readable = result.clone();
        readable.functions.retain(|function| !function.text.contains("DOT_4"));
        let verified = self.llc.run_each(&with_pass(&trial.flags, "none"), &readable)?;
        let mut summary = Summary::default();
        for &function @ Function { name, .. } in &input.functions {
            let wrong = notes.lines().find(|line| line.starts_with(&format!("error[wrong-step]: In {name},")));
            let verdict = match (result.function(name), wrong, verified.get(name)) {
                (None, ..) => Verdict::Differs(format!("mirstep fails: {notes}")),
                (_, Some(note), _) => Verdict::Differs(format!("a step is wrong: {note}")),
                (_, _, Some(Err(failure))) => {
                    match self.llc.run_on_mir(&with_pass(&trial.flags, "none"), &input.with(&[function]).text())? {
                        Ok(_) => Verdict::Differs(format!("llc rejects mirstep's output: {}", failure.gist())),
                        Err(failure) => Verdict::Unreadable(failure),
                    }
                }
                (Some(changed), ..) => {
                    Verdict::Same { is_changed: Form::Exact.of(changed.text) != Form::Exact.of(function.text) }
                }
            };
            summary.count(verdict, name, || trial.isolate(&input, function));
        }
        let totals = notes.lines().last().unwrap_or_default();
        for count in regex!(r"(\d+) (proved|wrong|unchecked)").captures_iter(totals) {
            summary.count_steps(&count[2], count[1].parse()?);
        }
        Ok(summary)
    }
}
