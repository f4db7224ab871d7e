//! The runs that compare no results: typing errors, and exported tests.

use std::fs;

use anyhow::{Result, anyhow};
use mirstep_harness::differential::Contestants;
use mirstep_harness::kernels::Build;
use mirstep_harness::typos::{self, Outcome};
use mirstep_harness::{lit, parallel, words};

use crate::options::{Generated, Options};

const TYPOS_PER_FUNCTION: usize = 20;

/// Returns the number of mismatches.
pub fn typos(options: &Options, contestants: &Contestants, size: Generated) -> Result<usize> {
    let seeds: Vec<_> = (size.seed..).take(size.count.div_ceil(TYPOS_PER_FUNCTION)).collect();
    let outcomes = parallel::map(&seeds, options.jobs, |&seed| typos::run(contestants, seed, TYPOS_PER_FUNCTION));
    let (mut accepted, mut refused, mut stricter, mut mismatches) = (0, 0, 0, 0);
    for (seed, outcomes) in seeds.iter().zip(outcomes) {
        for (index, outcome) in outcomes?.into_iter().enumerate() {
            match outcome {
                Outcome::BothAccept => accepted += 1,
                Outcome::BothRefuse => refused += 1,
                Outcome::Stricter => stricter += 1,
                Outcome::Differs { case, difference } => {
                    let path = options.output.join(format!("typo-{seed}-{index}.mir"));
                    fs::create_dir_all(&options.output)?;
                    fs::write(&path, case)?;
                    println!("{}: {difference}", path.display());
                    mismatches += 1;
                }
            }
        }
    }
    println!(
        "Typing errors: {refused} refused by both, {accepted} accepted by both, {stricter} accepted by llc with a warning that is due, {mismatches} mismatches"
    );
    Ok(mismatches)
}

/// Returns the number of tests that fail, or that do not run llc.
pub fn exports(options: &Options, contestants: &Contestants, filter: &str) -> Result<usize> {
    let compiler = options.compiler();
    let builds: Vec<_> = Build::all()?.into_iter().filter(|build| build.name.contains(filter)).collect();
    fs::create_dir_all(&options.output)?;
    let outcomes = parallel::map(&builds, options.jobs, |build| {
        // llc has no pass for R600's fold.
        let (stage, passes) =
            if build.is_r600() { ("finalize-isel", "-run-pass=finalize-isel") } else { ("si-load-store-opt", "") };
        let flags = [build.target_flags(), words(&format!("{passes} --rules=llvm-22 --emit=lit"))].concat();
        let test = contestants.mirstep.run_unhurried(&flags, &compiler.mir_before(build, stage)?)?;
        let test = test.map_err(|failure| anyhow!("mirstep {failure}"))?;
        let file = options.output.join(format!("{}.test.mir", build.name));
        lit::run(contestants.mirstep.program(), &file, &test)?;
        fs::remove_file(file)?;
        anyhow::Ok(test.contains("# RUN: llc "))
    });
    let mut failures = 0;
    for (build, outcome) in builds.iter().zip(outcomes) {
        match outcome {
            Ok(true) => continue,
            Ok(false) => println!("{}: the test does not run llc", build.name),
            Err(error) => println!("{}: {error}", build.name),
        }
        failures += 1;
    }
    println!("Exported tests of kernels: {} pass with llc, {failures} do not", builds.len() - failures);
    Ok(failures + usize::from(builds.is_empty()))
}
