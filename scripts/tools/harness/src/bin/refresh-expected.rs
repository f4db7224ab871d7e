//! Writes the expected file of every case from llc-22.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use mirstep_harness::cases::{self, Case};
use mirstep_harness::tool::Tool;
use mirstep_harness::verdicts::Verdict;
use mirstep_harness::{assembly, parallel};

/// Writes the expected file of every case from llc-22, and confirms the verifier's verdicts.
#[derive(Parser)]
struct Options {
    /// Change nothing, and fail if a file is out of date.
    #[arg(long)]
    check: bool,
    /// The reference compiler.
    #[arg(long, default_value_os_t = mirstep_harness::llvm_program("llc").into())]
    llc: PathBuf,
    /// Refresh only the cases in this folder.
    #[arg(default_value_os_t = cases::folder(), hide_default_value = true)]
    folder: PathBuf,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let llc = Tool::llc(options.llc);
    let cases = Case::all_under(&options.folder)?;
    let references = parallel::map(&cases, parallel::default_jobs(), |case| case.reference(&llc));
    let mut files = Vec::new();
    for (case, reference) in cases.into_iter().zip(references) {
        files.push((case.expected_path, reference.with_context(|| case.path.display().to_string())?));
    }
    if options.folder == cases::folder() {
        files.push((assembly::expected_path(), assembly::reference(&llc)?));
    }
    let mut stale = 0;
    for (path, reference) in files {
        if fs::read_to_string(&path).is_ok_and(|old| old == reference) {
            continue;
        }
        println!("{}", path.display());
        if options.check {
            stale += 1;
        } else {
            fs::write(&path, reference)?;
        }
    }
    ensure!(stale == 0, "{stale} files are out of date: run scripts/refresh-expected");
    Verdict::all()?.iter().try_for_each(|verdict| verdict.confirm(&llc))
}
