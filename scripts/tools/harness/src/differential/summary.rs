//! The tally of a differential run.

use std::collections::BTreeMap;
use std::fmt;

use super::{Trial, Verdict};
use crate::report::Codes;

/// How many mismatches keep their text, which may run to megabytes.
const KEPT_MISMATCHES: usize = 20;

#[derive(Default)]
pub struct Summary {
    functions: usize,
    changed: usize,
    pub mismatch_count: usize,
    /// The first few.
    pub mismatches: Vec<Mismatch>,
    /// Inputs that llc does not accept, with one example.
    pub unreadable_count: usize,
    pub unreadable: Option<String>,
    no_reference: Tally,
    steps: Tally,
    misses: Tally,
}

pub struct Mismatch {
    /// Holds the one function.
    pub trial: Trial,
    pub difference: String,
}

#[derive(Default)]
struct Tally(BTreeMap<String, usize>);

impl Summary {
    pub(super) fn count(&mut self, verdict: Verdict, name: &str, isolate: impl Fn() -> Trial) {
        self.functions += 1;
        match verdict {
            Verdict::Same { is_changed } => self.changed += usize::from(is_changed),
            Verdict::NoReference(fault) => self.no_reference.add(&format!("llc {fault}"), 1),
            Verdict::AvoidsFault => self.no_reference.add("mirstep reports a fault of LLVM's", 1),
            Verdict::StaleKill => self.no_reference.add("llc leaves a stale kill flag, and all else is alike", 1),
            Verdict::Unreadable(failure) => {
                self.unreadable_count += 1;
                self.unreadable.get_or_insert_with(|| format!("{name}: {}", failure.gist()));
            }
            Verdict::Differs(difference) => {
                self.mismatch_count += 1;
                if self.mismatches.len() < KEPT_MISMATCHES {
                    self.mismatches.push(Mismatch { trial: isolate(), difference });
                }
            }
        }
    }

    pub(super) fn count_codes(&mut self, codes: &Codes) {
        codes.steps.iter().for_each(|kind| self.steps.add(kind, 1));
        codes.misses.iter().for_each(|reason| self.misses.add(reason, 1));
    }

    pub(super) fn count_steps(&mut self, kind: &str, count: usize) {
        self.steps.add(kind, count);
    }

    pub fn absorb(&mut self, other: Self) {
        self.functions += other.functions;
        self.changed += other.changed;
        self.mismatch_count += other.mismatch_count;
        self.mismatches.extend(other.mismatches);
        self.mismatches.truncate(KEPT_MISMATCHES);
        self.unreadable_count += other.unreadable_count;
        self.unreadable = self.unreadable.take().or(other.unreadable);
        self.no_reference.absorb(&other.no_reference);
        self.steps.absorb(&other.steps);
        self.misses.absorb(&other.misses);
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let share = 100.0 * self.changed as f64 / self.functions.max(1) as f64;
        writeln!(formatter, "{:>9} compared", self.functions)?;
        writeln!(formatter, "{:>9} changed, and alike on both sides ({share:.1}%)", self.changed)?;
        writeln!(formatter, "{:>9} mismatches", self.mismatch_count)?;
        if let Some(example) = &self.unreadable {
            writeln!(formatter, "{:>9} not accepted by llc, such as {example}", self.unreadable_count)?;
        }
        for (title, tally) in
            [("without a reference", &self.no_reference), ("steps", &self.steps), ("misses", &self.misses)]
        {
            writeln!(formatter, "{:>9} {title}", tally.0.values().sum::<usize>())?;
            for (code, count) in &tally.0 {
                writeln!(formatter, "{count:>18} {code}")?;
            }
        }
        Ok(())
    }
}

impl Tally {
    fn add(&mut self, code: &str, count: usize) {
        *self.0.entry(code.to_owned()).or_default() += count;
    }

    fn absorb(&mut self, other: &Self) {
        other.0.iter().for_each(|(code, &count)| self.add(code, count));
    }
}
