//! `--emit summary`: the steps and misses of any number of files, by reason.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use mirstep::{FunctionId, Session};

use crate::narration::{HEADING, place_of};

/// Steps and misses are put into words this many at a time, so that a large function is never all in memory.
const BATCH: usize = 1024;

#[derive(Default)]
pub struct Summary {
    files: usize,
    functions: usize,
    steps: Table,
    misses: Table,
}

#[derive(Default)]
struct Table(BTreeMap<&'static str, Row>);

#[derive(Default)]
struct Row {
    count: usize,
    /// In memory accesses.
    saving: u64,
    /// The first of those that save the most, with that saving.
    example: Option<(u32, String)>,
}

impl Summary {
    pub fn add(&mut self, path: &Path, session: &mut Session) {
        self.files += 1;
        for (id, outline) in session.outline().iter().enumerate() {
            let Some(mut function) = session.function(FunctionId(id)) else { continue };
            self.functions += 1;
            let file = if path == "-" { "<stdin>".into() } else { path.display().to_string() };
            for start in (0..outline.step_count).step_by(BATCH) {
                for (step, index) in function.steps(start..start + BATCH).iter().zip(start..) {
                    let example = || format!("{file}, step {} of {}", index + 1, outline.name);
                    self.steps.add(step.kind, step.effect.accesses.min(0).unsigned_abs(), example);
                }
            }
            for start in (0..function.miss_count()).step_by(BATCH) {
                for miss in function.misses(start..start + BATCH) {
                    let example = || {
                        let line = place_of(&miss).map(|place| format!(":{}", place.line)).unwrap_or_default();
                        let source = miss.source.as_ref().map(|source| format!(" ({source})")).unwrap_or_default();
                        format!("{file}{line} in {}{source}", outline.name)
                    };
                    self.misses.add(miss.reason, miss.saving, example);
                }
            }
        }
    }
}

impl Table {
    fn add(&mut self, code: &'static str, saving: u32, example: impl FnOnce() -> String) {
        let row = self.0.entry(code).or_default();
        row.count += 1;
        row.saving += u64::from(saving);
        if row.example.as_ref().is_none_or(|(best, _)| saving > *best) {
            row.example = Some((saving, example()));
        }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, title: &str, saving: &str) -> fmt::Result {
        if self.0.is_empty() {
            return writeln!(f, "\n{HEADING}{title}:{HEADING:#} none");
        }
        let width = self.0.keys().map(|code| code.len()).fold(title.len(), usize::max);
        writeln!(f, "\n{HEADING}{title:width$}  {:>7}  {saving:>17}  Example{HEADING:#}", "Count")?;
        let mut rows: Vec<_> = self.0.iter().collect();
        rows.sort_by_key(|(_, row)| Reverse((row.saving, row.count)));
        rows.into_iter().try_for_each(|(code, Row { count, saving, example })| {
            let example = example.as_ref().map_or("", |(_, example)| example);
            writeln!(f, "{code:width$}  {count:7}  {saving:17}  {example}")
        })
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Files: {}. Functions: {}.", self.files, self.functions)?;
        self.misses.write(f, "Misses", "Accesses to save")?;
        self.steps.write(f, "Steps", "Accesses saved")
    }
}
