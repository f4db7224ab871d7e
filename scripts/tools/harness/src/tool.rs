//! Running llc and mirstep, and finding the function to blame when a run fails.

use std::collections::HashMap;
use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread;

use anyhow::{Context, Result, bail, ensure};

use crate::mir_file::{Function, MirFile, readable_by_llc};
use crate::regex;

/// A program that reads standard input and writes standard output.
#[derive(Clone)]
pub struct Tool {
    program: PathBuf,
    dialect: Dialect,
}

#[derive(Clone, Copy)]
enum Dialect {
    Llc { verifies: bool },
    Other,
}

/// Why a run gave no output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    RejectsInput,
    Crashes,
    Hangs,
    WritesInvalidMir,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub fault: Fault,
    /// What the program wrote to standard error.
    pub message: String,
}

/// A program's output, or how it failed.
pub type Outcome = Result<String, Failure>;

impl Tool {
    pub fn llc(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), dialect: Dialect::Llc { verifies: true } }
    }

    /// The same llc, which now prints its output even if that is invalid.
    pub fn unverified(&self) -> Self {
        Self { program: self.program.clone(), dialect: Dialect::Llc { verifies: false } }
    }

    /// mirstep, or another program that needs no special care.
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), dialect: Dialect::Other }
    }

    pub fn program(&self) -> &Path {
        &self.program
    }

    /// Runs the program on the text as it is. The error is for a program that cannot be started.
    pub fn run(&self, arguments: &[String], input: &str) -> Result<Outcome> {
        self.run_within(1 + input.len() / 50_000, arguments, input)
    }

    /// The same for a compile, whose time the size of its input does not tell.
    pub fn run_unhurried(&self, arguments: &[String], input: &str) -> Result<Outcome> {
        self.run_within(600, arguments, input)
    }

    /// mirstep's report, which it also writes when `--check` makes it exit with 3.
    pub fn report(&self, arguments: &[String], input: &str) -> Result<String> {
        let output = self.output(600, arguments, input)?;
        ensure!(matches!(output.status.code(), Some(0 | 3)), "mirstep: {}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?)
    }

    /// What the program writes to standard error, such as llc's dumps.
    pub fn diagnostics(&self, arguments: &[String], input: &str) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.output(600, arguments, &readable_by_llc(input))?.stderr).into_owned())
    }

    fn run_within(&self, seconds: usize, arguments: &[String], input: &str) -> Result<Outcome> {
        Ok(outcome(&self.output(seconds, arguments, input)?))
    }

    /// A limit on processor time, unlike one on the clock, holds on a busy machine. Its signal
    /// also makes llc name the function that it was working on.
    pub fn output(&self, seconds: usize, arguments: &[String], input: &str) -> Result<Output> {
        let mut child = Command::new("sh")
            .arg("-c")
            .arg(format!(r#"ulimit -c 0; ulimit -St {seconds}; exec "$0" "$@""#))
            .arg(&self.program)
            .args(arguments)
            .arg("-")
            .env("LLVM_DISABLE_SYMBOLIZATION", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let mut stdin = child.stdin.take().context("no standard input")?;
        let output = thread::scope(|scope| {
            // A program that stops reading has failed, which its status tells.
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output()
        })?;
        if matches!(output.status.code(), Some(126 | 127)) {
            bail!("cannot run {}", self.program.display());
        }
        Ok(output)
    }

    /// Runs the program on MIR. llc verifies what it reads and what it writes.
    pub fn run_on_mir(&self, arguments: &[String], mir: &str) -> Result<Outcome> {
        match self.dialect {
            Dialect::Other => self.run(arguments, mir),
            Dialect::Llc { verifies } => {
                let extra = crate::words(&format!("-x mir -simplify-mir -verify-machineinstrs={verifies}"));
                self.run(&[arguments, &extra].concat(), &readable_by_llc(mir))
            }
        }
    }

    /// The output document of each function, by name. A function on which the program fails is
    /// set aside, and the others are run again without it.
    pub fn run_each(&self, arguments: &[String], file: &MirFile) -> Result<Outcomes> {
        let mut outcomes = Outcomes::new();
        let mut pending = vec![file.functions.clone()];
        while let Some(mut group) = pending.pop() {
            if group.is_empty() {
                continue;
            }
            match self.run_on_mir(arguments, &file.with(&group).text())? {
                Ok(output) => collect(&group, &output, &mut outcomes),
                Err(failure) => {
                    let culprit = failure.culprit(&group);
                    pending.push(group.split_off(culprit.map_or(group.len() / 2, |index| index + 1)));
                    if let Some(function) = culprit.and_then(|_| group.pop()) {
                        outcomes.insert(function.name.to_owned(), Err(failure));
                    }
                    pending.push(group);
                }
            }
        }
        Ok(outcomes)
    }
}

pub type Outcomes = HashMap<String, Outcome>;

fn collect(group: &[Function], output: &str, outcomes: &mut Outcomes) {
    let output = MirFile::split(output);
    for Function { name, .. } in group {
        let text = output.function(name).map_or("", |function| function.text);
        outcomes.insert((*name).to_owned(), Ok(text.to_owned()));
    }
}

fn outcome(output: &Output) -> Outcome {
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
    }
    let message = String::from_utf8_lossy(&output.stderr).into_owned();
    let fault = if message.contains("Bad machine code") {
        if message.contains("# After ") { Fault::WritesInvalidMir } else { Fault::RejectsInput }
    } else if output.status.to_string().contains("SIGXCPU") {
        Fault::Hangs
    } else if matches!(output.status.code(), Some(1 | 2)) {
        Fault::RejectsInput
    } else {
        Fault::Crashes
    };
    Err(Failure { fault, message })
}

impl Failure {
    fn culprit(&self, group: &[Function]) -> Option<usize> {
        if group.len() == 1 {
            return Some(0);
        }
        let named = regex!(r"(?:- function: +|on function '@)([^\s']+)").captures(&self.message)?;
        group.iter().position(|function| function.name == &named[1])
    }

    /// The few lines of the message that say what went wrong.
    pub fn gist(&self) -> String {
        let start = self.message.find("*** Bad").unwrap_or(0);
        let lines: Vec<_> = self.message[start..].lines().take(5).collect();
        lines.join("\n")
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.fault, self.gist())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::RejectsInput => "rejects the input",
            Self::Crashes => "crashes",
            Self::Hangs => "hangs",
            Self::WritesInvalidMir => "writes invalid MIR",
        })
    }
}
