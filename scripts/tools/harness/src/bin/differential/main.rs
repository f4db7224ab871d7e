//! The command behind `scripts/differential`.

mod lifted;
mod options;
mod reading;
mod sources;

use std::fs;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use mirstep_harness::differential::{Contestants, Mismatch, Summary};
use mirstep_harness::parallel;
use options::{Options, Source};
use sources::Suite;

const SHRINKING_BUDGET: Duration = Duration::from_secs(60);
const SHOWN_LINES: usize = 40;

fn main() -> Result<ExitCode> {
    let options = Options::parse();
    let contestants = options.contestants()?;
    let mut mismatches = match &options.source {
        Source::Typos(size) => reading::typos(&options, &contestants, *size)?,
        Source::Exports { filter } => reading::exports(&options, &contestants, filter)?,
        Source::Assembly { filter } => lifted::run(&options, &contestants, filter)?,
        _ => 0,
    };
    for suite in sources::suites(&options)? {
        let summary = run(&suite, &contestants, options.jobs)?;
        println!("{}\n{summary}", suite.title);
        // An input that llc does not accept has tested nothing.
        mismatches += summary.mismatch_count + summary.unreadable_count;
        show(summary.mismatches, &contestants, &options)?;
    }
    Ok(if mismatches == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn run(suite: &Suite, contestants: &Contestants, jobs: usize) -> Result<Summary> {
    let mut total = Summary::default();
    // A few at a time, so that the texts of mismatches do not pile up.
    for sources in suite.sources.chunks(32 * jobs.max(1)) {
        for summary in parallel::map(sources, jobs, |source| contestants.run(&source()?)) {
            total.absorb(summary?);
        }
    }
    Ok(total)
}

/// Writes each mismatch as a case, and shrinks and prints the first few.
fn show(mismatches: Vec<Mismatch>, contestants: &Contestants, options: &Options) -> Result<()> {
    let count = mismatches.len();
    for (index, mut mismatch) in mismatches.into_iter().enumerate() {
        let is_shown = index < options.shrink.max(1);
        if index < options.shrink {
            mismatch = contestants.shrink(mismatch, SHRINKING_BUDGET)?;
        }
        let path = options.output.join(format!("{}.mir", mismatch.trial.label));
        fs::create_dir_all(&options.output)?;
        fs::write(&path, mismatch.case())?;
        fs::write(path.with_extension("diff"), &mismatch.difference)?;
        if is_shown {
            println!("{}", path.display());
            for line in mismatch.difference.lines().take(SHOWN_LINES) {
                println!("    {line}");
            }
        }
    }
    if count > options.shrink.max(1) {
        println!("The first {count} are in {}.", options.output.display());
    }
    Ok(())
}
