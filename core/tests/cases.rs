//! The committed cases and files, one test each. They need no LLVM.
//!
//! To add a case, put a file whose first line is `# llc: FLAGS` under `cases/` and run `scripts/refresh-expected`.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use libtest_mimic::{Arguments, Trial};
use mirstep::{Alias, Options, Pass, Session};
use mirstep_harness::cases::{self, Case};
use mirstep_harness::tool::Tool;
use mirstep_harness::verdicts::Verdict;
use mirstep_harness::{diff, words};

fn main() -> Result<ExitCode> {
    let tests = cases::folder().with_file_name("");
    let name = |path: &Path| path.strip_prefix(&tests).unwrap_or(path).with_extension("").display().to_string();
    let mut trials = Vec::new();
    for case in Case::all_under(&cases::folder())? {
        trials.push(trial(name(&case.expected_path), move || {
            case.check(&command())?;
            undoing_gives_back_the_input(&case)
        }));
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

fn undoing_gives_back_the_input(case: &Case) -> Result<()> {
    let mut options = options(&case.arguments);
    let mut session = Session::new(&case.mir, &options)?;
    options.passes = Some(Vec::new());
    let input = Session::new(&case.mir, &options)?.mir();
    let (output, undone, redone) = (session.mir(), session.mir_at(0), session.mir());
    same(&input, &undone).context("undoing every step")?;
    same(&output, &redone).context("redoing every step")
}

fn same(expected: &str, actual: &str) -> Result<()> {
    ensure!(expected == actual, "{}", diff(expected, actual));
    Ok(())
}

fn options(flags: &[String]) -> Options {
    let value = |name: &str| flags.iter().find_map(|flag| flag.strip_prefix(name)).map(str::to_owned);
    let mut options = Options::default();
    options.cpu = value("-mcpu=");
    options.triple = value("-mtriple=");
    options.features = value("-mattr=").unwrap_or_default();
    options.passes = value("-run-pass=").map(|names| names.split(',').filter_map(Pass::named).collect());
    options.alias = if value("--alias=pipeline").is_some() { Alias::Pipeline } else { Alias::Basic };
    options
}
