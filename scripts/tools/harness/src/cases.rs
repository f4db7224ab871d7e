//! The committed cases: small MIR files, each beside what llc-22 makes of it.
//!
//! `NAME.mir` starts with `# llc: FLAGS`, and `NAME.expected` holds the canonical form of llc's
//! output. If there is a `NAME.ll`, llc compiles it to what folding `NAME.mir` must give, and
//! `NAME.paired.expected` holds that.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::canonical::Form;
use crate::mir_file::MirFile;
use crate::report::Codes;
use crate::tool::{Fault, Tool};
use crate::words;

/// Stands for the body of a function on which llc goes wrong. As a comment in a case, it marks a
/// fault that a run of llc does not show, such as a read of freed memory.
pub(crate) const NO_REFERENCE: &str = "# no reference: ";

/// One comparison of mirstep with llc.
pub struct Case {
    pub path: PathBuf,
    pub expected_path: PathBuf,
    pub mir: String,
    /// The flags for mirstep.
    pub arguments: Vec<String>,
    /// The IR that llc compiles in place of reading the MIR.
    paired_ir: Option<String>,
}

pub fn folder() -> PathBuf {
    crate::repository().join("core/tests/cases")
}

/// The files with this extension in a folder and below it, in order.
pub fn files_under(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path, extension)?);
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// The flags on a file's first line.
pub fn llc_flags(text: &str) -> Result<Vec<String>> {
    let first_line = text.lines().next().unwrap_or_default();
    let (_, flags) = first_line.split_once(" llc: ").context("the first line must be a comment `llc: FLAGS`")?;
    Ok(words(flags))
}

/// The alias analyses of a full compile, as passes that llc runs before the one under test.
pub const PIPELINE_ALIAS_PASSES: &str = "amdgpu-aa,amdgpu-aa-wrapper,tbaa,scoped-noalias-aa,";

/// The flags with which mirstep does what llc does with these. Like llc, it verifies what it reads and writes.
pub fn mirstep_flags(llc_flags: &[String]) -> Vec<String> {
    let flags = llc_flags.join(" ") + " -verify-machineinstrs --rules=llvm-22";
    if flags.contains(PIPELINE_ALIAS_PASSES) {
        words(&(flags.replace(PIPELINE_ALIAS_PASSES, "") + " --alias=pipeline"))
    } else {
        words(&flags)
    }
}

impl Case {
    pub fn all_under(folder: &Path) -> Result<Vec<Self>> {
        let mut cases = Vec::new();
        for path in files_under(folder, "mir")? {
            let context = || path.display().to_string();
            cases.push(Self::direct(&path).with_context(context)?);
            if path.with_extension("ll").exists() {
                cases.push(Self::paired(&path).with_context(context)?);
            }
        }
        Ok(cases)
    }

    fn direct(path: &Path) -> Result<Self> {
        let mir = fs::read_to_string(path)?;
        Ok(Self {
            path: path.to_owned(),
            expected_path: path.with_extension("expected"),
            arguments: mirstep_flags(&llc_flags(&mir)?),
            paired_ir: None,
            mir,
        })
    }

    fn paired(path: &Path) -> Result<Self> {
        let ir = fs::read_to_string(path.with_extension("ll"))?;
        let mut case = Self::direct(path)?;
        let mut passes = "-run-pass=r600-fold-operands".to_owned();
        if llc_flags(&ir)?.contains(&"-stop-after=finalize-isel".to_owned()) {
            passes += ",r600-expand-pseudos";
        }
        case.arguments.retain(|flag| !flag.starts_with("-run-pass"));
        case.arguments.push(passes);
        case.expected_path = path.with_extension("paired.expected");
        case.paired_ir = Some(ir);
        Ok(case)
    }

    fn form(&self) -> Form {
        match self.paired_ir {
            Some(_) => Form::Dataflow,
            None => Form::AnySpelling,
        }
    }

    /// What the expected file should hold.
    pub fn reference(&self, llc: &Tool) -> Result<String> {
        if let Some(ir) = &self.paired_ir {
            let output = llc.run(&llc_flags(ir)?, ir)?;
            return Ok(self.listing(&output.map_err(|failure| anyhow!(failure.gist()))?));
        }
        let file = MirFile::split(&self.mir);
        let declared = self.mir.lines().find(|line| line.starts_with(NO_REFERENCE));
        if let (None, Ok(output)) = (declared, llc.run_on_mir(&llc_flags(&self.mir)?, &self.mir)?) {
            return Ok(self.listing(&output));
        }
        let outcomes = llc.run_each(&llc_flags(&self.mir)?, &file)?;
        let mut listing = String::new();
        for function in &file.functions {
            let body = match (declared, &outcomes[function.name]) {
                (_, Err(failure)) if failure.fault == Fault::RejectsInput => bail!(failure.gist()),
                (Some(declared), _) => format!("{declared}\n"),
                (None, Err(failure)) => format!("{NO_REFERENCE}llc {}\n", failure.fault),
                (None, Ok(document)) => self.form().of(document),
            };
            listing += &entry(function.name, &body);
        }
        Ok(listing)
    }

    fn listing(&self, mir: &str) -> String {
        let functions = MirFile::split(mir).functions.into_iter();
        functions.map(|function| entry(function.name, &self.form().of(function.text))).collect()
    }

    /// Holds mirstep against the expected file. Where llc gives no reference, mirstep must report
    /// that it kept clear of LLVM's fault.
    pub fn check(&self, mirstep: &Tool) -> Result<()> {
        let expected =
            fs::read_to_string(&self.expected_path).context("no expected file: run scripts/refresh-expected")?;
        let output = mirstep.run(&self.arguments, &self.mir)?.map_err(|failure| anyhow!("mirstep {failure}"))?;
        let mut actual = String::new();
        for function in MirFile::split(&output).functions {
            let body = match missing_reference(&expected, function.name) {
                Some(line) if self.avoids_fault(mirstep, function.name)? => line.to_owned(),
                _ => self.form().of(function.text),
            };
            actual += &entry(function.name, &body);
        }
        ensure!(actual == expected, "{}", crate::diff(&expected, &actual));
        Ok(())
    }

    fn avoids_fault(&self, mirstep: &Tool, function: &str) -> Result<bool> {
        let report = Codes::of(mirstep, &self.arguments, &self.mir)?;
        let codes = report.get(function);
        Ok(codes.is_some_and(Codes::foresees_failure))
    }
}

fn entry(name: &str, body: &str) -> String {
    format!("name: {name}\n{body}")
}

/// The line that says why a function has no reference, if it has none.
fn missing_reference<'a>(listing: &'a str, function: &str) -> Option<&'a str> {
    let (_, body) = listing.split_once(&entry(function, ""))?;
    let line = body.split_inclusive('\n').next()?;
    line.starts_with(NO_REFERENCE).then_some(line)
}
