//! The committed cases and files, one test each. They need no LLVM.
//!
//! To add a case, put a file whose first line is `# llc: FLAGS` under `cases/` and run `scripts/refresh-expected`.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use libtest_mimic::{Arguments, Trial};
use mirstep_harness::cases::{self, Case};
use mirstep_harness::tool::Tool;
use mirstep_harness::verdicts::Verdict;
use mirstep_harness::{diff, words};

fn main() -> Result<ExitCode> {
    let tests = cases::folder().with_file_name("");
    let name = |path: &Path| path.strip_prefix(&tests).unwrap_or(path).with_extension("").display().to_string();
    let mut trials = Vec::new();
    for case in Case::all_under(&cases::folder())? {
        trials.push(trial(name(&case.expected_path), move || case.check(&command())));
    }
    for path in cases::files_under(&tests.join("files"), "mir")? {
        trials.push(trial(name(&path), move || comes_back_byte_for_byte(&path)));
    }
    for verdict in Verdict::all()? {
        trials.push(trial(name(&verdict.path), move || verdict.check(&command())));
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn trial(name: String, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || test().map_err(|error| format!("{error:#}").into()))
}

fn command() -> Tool {
    Tool::new(env!("CARGO_BIN_EXE_mirstep"))
}

fn comes_back_byte_for_byte(path: &Path) -> Result<()> {
    let input = fs::read_to_string(path)?;
    let output = command()
        .run(&words("-run-pass=none -simplify-mir"), &input)?
        .map_err(|failure| anyhow!("mirstep {failure}"))?;
    same(&input, &output)
}

fn same(expected: &str, actual: &str) -> Result<()> {
    ensure!(expected == actual, "{}", diff(expected, actual));
    Ok(())
}
