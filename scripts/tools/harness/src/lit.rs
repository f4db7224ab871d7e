//! Runs an exported lit test.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Saves `test` as `file`, and runs its RUN line as lit would, with LLVM 22's tools.
pub fn run(mirstep: &Path, file: &Path, test: &str) -> Result<()> {
    fs::write(file, test)?;
    let line = test.lines().find_map(|line| line.strip_prefix("# RUN: ")).context("no RUN line")?;
    let tools = r#"llc() { llc-22 "$@"; }; FileCheck() { FileCheck-22 "$@"; }; mirstep() { "$0" "$@"; }"#;
    let script = format!("set -o pipefail; {tools}; {}", line.replace("%s", "\"$1\""));
    let output = Command::new("bash").args(["-c", &script]).args([mirstep, file]).output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", errors.lines().take(8).collect::<Vec<_>>().join("\n"));
    Ok(())
}
