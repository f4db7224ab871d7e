//! The command line.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::{Args, Parser, Subcommand};
use mirstep_harness::differential::Contestants;
use mirstep_harness::kernels::Compiler;
use mirstep_harness::tool::Tool;
use mirstep_harness::{parallel, repository, words};

/// Runs mirstep beside llc-22, and shrinks each mismatch to a case. Fails if there is one.
///
/// Functions are compared up to register and block numbers. Where llc crashes, hangs or writes invalid MIR,
/// mirstep must say so in its report and write MIR that llc's verifier accepts.
#[derive(Parser)]
#[command(name = "scripts/differential", bin_name = "scripts/differential")]
pub struct Options {
    #[command(subcommand)]
    pub source: Source,
    /// The command to test [default: build it with the profile `quick`].
    #[arg(long, global = true, value_name = "PATH")]
    mirstep: Option<PathBuf>,
    /// The reference compiler.
    #[arg(long, global = true, default_value_os_t = mirstep_harness::llvm_program("llc").into())]
    pub llc: PathBuf,
    /// How many programs run at once.
    #[arg(long, global = true, default_value_t = parallel::default_jobs())]
    pub jobs: usize,
    /// How many mismatches to shrink. Some more are written as they are.
    #[arg(long, global = true, default_value_t = 3)]
    pub shrink: usize,
    /// The folder for mismatches.
    #[arg(long, global = true, default_value_os_t = repository().join("target/differential"))]
    pub output: PathBuf,
    /// The folder for compiled kernels, which runs may share. MIRSTEP_KERNELS sets the default.
    #[arg(long, global = true, default_value_os_t = Compiler::default().cache)]
    pub cache: PathBuf,
    /// The folder of libclc's libraries.
    #[arg(long, global = true, default_value_os_t = Compiler::default().libclc)]
    pub libclc: PathBuf,
}

#[derive(Subcommand)]
pub enum Source {
    /// Generated functions for si-load-store-opt, under both alias settings in turn.
    Merge(Generated),
    /// Generated functions for si-peephole-sdwa.
    Sdwa(Generated),
    /// Generated functions for R600's custom inserter, and as many for the round trip and for the fold.
    R600(Generated),
    /// Generated functions for each of the three passes, under the default rules.
    Safe(Generated),
    /// Compiled OpenCL C kernels.
    Kernels {
        /// Only the builds or checks whose name contains this, such as `gfx900`, `stencil` or `pipeline-alias`.
        #[arg(default_value = "", hide_default_value = true)]
        filter: String,
    },
    /// MIR files, spelt as llc prints them.
    Files {
        /// llc's flags [default: those after `# llc:` on each file's first line].
        #[arg(long, allow_hyphen_values = true)]
        flags: Option<String>,
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
    /// The sample pastes: llc must read what `--emit llc` makes of each.
    Pastes,
    /// One-letter typing errors in generated functions, 20 in each: mirstep must report those that llc refuses.
    Typos(Generated),
    /// The lit test that mirstep exports of each compiled kernel, through llc-22 and FileCheck-22.
    Exports {
        /// Only the builds whose name contains this.
        #[arg(default_value = "", hide_default_value = true)]
        filter: String,
    },
    /// Each compiled kernel's assembly: printed back and encoded by llvm-mc-22, and merged beside llc's own merges.
    Assembly {
        /// Only the builds whose name contains this.
        #[arg(default_value = "", hide_default_value = true)]
        filter: String,
    },
    /// A short seeded batch of the comparisons of results.
    Ci,
}

#[derive(Args, Clone, Copy)]
pub struct Generated {
    /// The seed of the first file. Each further file of 100 functions takes the next.
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many functions.
    #[arg(long, default_value_t = 2000)]
    pub count: usize,
}

impl Options {
    pub fn compiler(&self) -> Compiler {
        let (libclc, cache) = (self.libclc.clone(), self.cache.clone());
        Compiler { clang: Tool::new(mirstep_harness::llvm_program("clang")), llc: Tool::llc(&self.llc), libclc, cache }
    }

    pub fn contestants(&self) -> Result<Contestants> {
        let mirstep = self.mirstep.clone().map_or_else(build_mirstep, Ok)?;
        Ok(Contestants { llc: Tool::llc(&self.llc), mirstep: Tool::new(mirstep) })
    }
}

/// Builds the command into the target folder that this program runs from.
fn build_mirstep() -> Result<PathBuf> {
    let status = Command::new("cargo")
        .args(words("build --quiet --profile quick --package mirstep --features cli"))
        .current_dir(repository())
        .status()?;
    ensure!(status.success(), "mirstep did not build");
    Ok(std::env::current_exe()?.with_file_name("../quick/mirstep"))
}
