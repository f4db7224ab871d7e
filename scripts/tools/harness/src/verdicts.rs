//! Inputs for the verifier, each named for its verdict: `accepted` or the code of its defect, and
//! then perhaps a dot and what sets it apart.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use crate::cases::{self, files_under, llc_flags, mirstep_flags};
use crate::tool::{Fault, Tool};

pub struct Verdict {
    pub path: PathBuf,
    mir: String,
    defect: Option<String>,
}

impl Verdict {
    pub fn all() -> Result<Vec<Self>> {
        let read = |path: PathBuf| {
            let code = path.file_prefix().unwrap_or_default().display().to_string();
            Ok(Self { mir: fs::read_to_string(&path)?, defect: (code != "accepted").then_some(code), path })
        };
        files_under(&cases::folder().with_file_name("verdicts"), "mir")?.into_iter().map(read).collect()
    }

    /// Fails unless llc accepts or rejects the input as its name says.
    pub fn confirm(&self, llc: &Tool) -> Result<()> {
        let fault = llc.run_on_mir(&llc_flags(&self.mir)?, &self.mir)?.err().map(|failure| failure.fault);
        let expected = self.defect.as_ref().map(|_| Fault::RejectsInput);
        ensure!(fault == expected, "{}: llc comes to another verdict", self.path.display());
        Ok(())
    }

    pub fn check(&self, mirstep: &Tool) -> Result<()> {
        match (mirstep.run(&mirstep_flags(&llc_flags(&self.mir)?), &self.mir)?, &self.defect) {
            (Ok(_), None) => Ok(()),
            (Ok(_), Some(_)) => bail!("mirstep accepts it"),
            (Err(failure), Some(code)) if failure.message.contains(&format!("error[{code}]")) => Ok(()),
            (Err(failure), _) => bail!("mirstep {failure}"),
        }
    }
}
