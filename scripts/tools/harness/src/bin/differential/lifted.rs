//! The run over the compiled kernels' assembly.

use anyhow::Result;
use mirstep_harness::differential::Contestants;
use mirstep_harness::kernels::Build;
use mirstep_harness::{lifting, parallel};

use crate::options::Options;

const LEAST_SHARE_LIFTED: f64 = 0.99;

/// Returns the number of builds that fail.
pub fn run(options: &Options, contestants: &Contestants, filter: &str) -> Result<usize> {
    let compiler = options.compiler();
    let mut builds = Build::all()?;
    builds.retain(|build| build.name.contains(filter) && !build.is_r600());
    let outcomes = parallel::map(&builds, options.jobs, |build| {
        let (cpu, merged, plain) =
            (&build.processor, compiler.assembly(build, true)?, compiler.assembly(build, false)?);
        let counts = lifting::round_trip(contestants, cpu, &merged)?;
        let steps = lifting::check_steps(contestants, cpu, &plain)?;
        let savings = lifting::compare_merges(contestants, cpu, &merged, &plain)?;
        anyhow::Ok([counts.lifted, counts.unknown, counts.set_aside, steps, savings.by_llc, savings.by_both])
    });
    let (mut totals, mut failures) = ([0; 6], 0);
    for (build, outcome) in builds.iter().zip(outcomes) {
        match outcome {
            Ok(counts) => totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count),
            Err(error) => {
                println!("{}: {error}", build.name);
                failures += 1;
            }
        }
    }
    let [lifted, unknown, set_aside, steps, by_llc, by_both] = totals;
    println!("Assembly of kernels: {} files pass, {failures} do not", builds.len() - failures);
    println!("  {lifted} instructions lifted and printed back, {unknown} kept as unknown, {set_aside} set aside");
    println!(
        "  Compiled without the passes: {steps} steps, all proved; {by_both} of the {by_llc} accesses that llc saves"
    );
    Ok(failures + usize::from(lifted == 0 || (lifted as f64) < LEAST_SHARE_LIFTED * (lifted + unknown) as f64))
}
