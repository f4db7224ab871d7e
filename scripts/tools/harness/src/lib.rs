//! Holds the `mirstep` command against llc.
//!
//! Both run as processes and are compared as text, so a fault in mirstep's reader or printer
//! cannot hide itself. `docs/internals/fidelity.md` describes the method.

pub mod assembly;
pub mod canonical;
pub mod cases;
pub mod differential;
pub mod generate;
pub mod kernels;
pub mod lifting;
pub mod lit;
pub mod mir_file;
pub mod pairs;
pub mod parallel;
pub mod report;
mod tokens;
pub mod tool;
pub mod typos;
pub mod verdicts;

use std::path::{Path, PathBuf};

/// The root of the repository.
pub fn repository() -> PathBuf {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest.ancestors().nth(3).unwrap_or(manifest).to_owned()
}

/// The name of one of LLVM's programs, in the version that mirstep follows.
pub fn llvm_program(name: &str) -> String {
    format!("{name}-{}", include_str!("../../llvm-version").trim())
}

/// A unified diff from what llc gives to what mirstep gives.
pub fn diff(expected: &str, actual: &str) -> String {
    similar::TextDiff::from_lines(expected, actual).unified_diff().header("llc", "mirstep").to_string()
}

/// Splits a command line that has no quoting.
pub fn words(line: &str) -> Vec<String> {
    line.split_whitespace().map(str::to_owned).collect()
}

/// A regular expression that is compiled once.
#[macro_export]
macro_rules! regex {
    ($pattern:literal) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).unwrap());
        &*REGEX
    }};
}
