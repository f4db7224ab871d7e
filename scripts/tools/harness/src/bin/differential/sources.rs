//! Turns the command line into suites of trials, each made only when its turn comes.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use mirstep_harness::cases::{self, PIPELINE_ALIAS_PASSES, files_under, llc_flags};
use mirstep_harness::differential::{Oracle, Trial, with_pass};
use mirstep_harness::generate::Batch;
use mirstep_harness::kernels::{Build, Compiler};
use mirstep_harness::mir_file::MirFile;
use mirstep_harness::tool::Tool;
use mirstep_harness::words;

use crate::options::{Generated, Options, Source};

/// Enough to hide llc's start-up, and few enough to run again after a crash.
const FUNCTIONS_PER_FILE: usize = 100;
const MERGE: &str = "si-load-store-opt";
const SDWA: &str = "si-peephole-sdwa";
const INSERTER: &str = "finalize-isel";
const ROUND_TRIP: &str = "r600-unfold,r600-fold-operands";

type TrialSource = Box<dyn Fn() -> Result<Trial> + Sync>;

/// Trials that are counted together.
pub struct Suite {
    pub title: String,
    pub sources: Vec<TrialSource>,
}

pub fn suites(options: &Options) -> Result<Vec<Suite>> {
    Ok(match &options.source {
        Source::Merge(size) => vec![generated("merge", *size, Oracle::Llc, merge)],
        Source::Sdwa(size) => vec![generated("sdwa", *size, Oracle::Llc, sdwa)],
        Source::Safe(size) => safe(*size).into(),
        Source::R600(size) => r600(*size, &options.llc).into(),
        Source::Kernels { filter } => kernels(options, &[filter])?,
        Source::Files { flags, paths } => vec![files("Files", paths, flags.as_deref())],
        Source::Pastes => vec![pastes()?],
        Source::Typos(_) | Source::Exports { .. } | Source::Assembly { .. } => Vec::new(),
        Source::Ci => {
            let size = |count| Generated { seed: 1, count };
            let mut suites = vec![
                generated("merge", size(4000), Oracle::Llc, merge),
                generated("sdwa", size(3000), Oracle::Llc, sdwa),
            ];
            suites.extend(safe(size(1000)));
            suites.extend(r600(size(500), &options.llc));
            suites.extend(kernels(options, &["calls", "images", "matmul", "pixels"])?);
            let faults = files_under(&cases::folder().join("sdwa-wrong-code/no-result"), "mir")?;
            suites.push(files("Cases on which llc fails", &faults, None));
            suites.push(pastes()?);
            suites
        }
    })
}

fn generated(
    name: &'static str,
    size: Generated,
    oracle: Oracle,
    make: impl Fn(u64, usize) -> Result<Batch> + Clone + Sync + 'static,
) -> Suite {
    let source = |(seed, done): (u64, usize)| -> TrialSource {
        let make = make.clone();
        Box::new(move || {
            let Batch { flags, text } = make(seed, FUNCTIONS_PER_FILE.min(size.count - done))?;
            Ok(Trial { label: format!("{name}-{seed}"), flags, oracle, text, reference: None })
        })
    };
    Suite {
        title: format!("Generated functions: {name}"),
        sources: (size.seed..).zip((0..size.count).step_by(FUNCTIONS_PER_FILE)).map(source).collect(),
    }
}

fn merge(seed: u64, functions: usize) -> Result<Batch> {
    let mut batch = Batch::merge(seed, functions);
    if seed.is_multiple_of(2) {
        batch.flags = with_pass(&batch.flags, &format!("{PIPELINE_ALIAS_PASSES}{MERGE}"));
    }
    Ok(batch)
}

fn sdwa(seed: u64, functions: usize) -> Result<Batch> {
    Ok(Batch::sdwa(seed, functions))
}

fn safe(size: Generated) -> [Suite; 3] {
    let r600 = |seed: u64, functions| {
        let generate = if seed.is_multiple_of(2) { Batch::r600_pseudos } else { Batch::r600_twins };
        let Batch { flags, text } = generate(seed, functions);
        Ok(Batch { flags: with_pass(&flags, &format!("r600-fold-operands,{INSERTER}")), text })
    };
    [
        generated("safe-merge", size, Oracle::Safe, merge),
        generated("safe-sdwa", size, Oracle::Safe, sdwa),
        generated("safe-r600", size, Oracle::Safe, r600),
    ]
}

fn r600(size: Generated, llc: &Path) -> [Suite; 3] {
    let llc = Tool::llc(llc);
    let folded = move |seed, functions| {
        let ir = Batch::r600_ir(seed, functions);
        let output = llc.run_unhurried(&ir.flags, &ir.text)?;
        Ok(Batch {
            text: output.map_err(|failure| anyhow!("seed {seed}: llc {failure}"))?,
            flags: with_pass(&ir.flags, ROUND_TRIP),
        })
    };
    let pseudos = |seed, functions| Ok(Batch::r600_pseudos(seed, functions));
    [
        generated("r600-inserter", size, Oracle::Llc, pseudos),
        generated("r600-round-trip", size, Oracle::RoundTrip, folded),
        generated("r600-fold", size, Oracle::Twin, |seed, functions| Ok(Batch::r600_twins(seed, functions))),
    ]
}

/// One thing to ask of every compiled kernel.
#[derive(Clone, Copy)]
struct KernelCheck {
    name: &'static str,
    /// The pass before which llc stops.
    stage: &'static str,
    passes: &'static [&'static str],
    oracle: Oracle,
}

impl KernelCheck {
    fn label(&self, build: &Build) -> String {
        format!("{}-{}", build.name, self.name)
    }
}

const fn check(
    name: &'static str,
    stage: &'static str,
    passes: &'static [&'static str],
    oracle: Oracle,
) -> KernelCheck {
    KernelCheck { name, stage, passes, oracle }
}

const KERNEL_CHECKS: [KernelCheck; 15] = [
    check("unchanged-file", MERGE, &["none"], Oracle::Identity),
    check("basic-alias", MERGE, &[MERGE], Oracle::Llc),
    check("both-passes", MERGE, &[MERGE, ",", SDWA], Oracle::Llc),
    check("pipeline-alias", MERGE, &[PIPELINE_ALIAS_PASSES, MERGE], Oracle::Llc),
    check("sdwa", SDWA, &[SDWA], Oracle::Llc),
    check("whole-compile", MERGE, &[], Oracle::WholeCompile),
    check("dump", MERGE, &[MERGE, ",", SDWA], Oracle::Dump),
    check("r600-dump", INSERTER, &[INSERTER], Oracle::Dump),
    check("r600-unchanged-file", INSERTER, &["none"], Oracle::Identity),
    check("r600-round-trip", INSERTER, &[ROUND_TRIP], Oracle::RoundTrip),
    check("r600-inserter", INSERTER, &[INSERTER], Oracle::Llc),
    check("safe-merge", MERGE, &[PIPELINE_ALIAS_PASSES, MERGE], Oracle::Safe),
    check("safe-sdwa", SDWA, &[SDWA], Oracle::Safe),
    check("safe-r600-round-trip", INSERTER, &[ROUND_TRIP], Oracle::Safe),
    check("safe-r600-inserter", INSERTER, &[INSERTER], Oracle::Safe),
];

fn kernels(options: &Options, filters: &[&str]) -> Result<Vec<Suite>> {
    let compiler = Arc::new(options.compiler());
    let builds: Vec<_> = Build::all()?.into_iter().map(Arc::new).collect();
    let suite = |check: KernelCheck| {
        let builds = builds.iter().filter(|build| build.is_r600() == (check.stage == INSERTER));
        let builds = builds.filter(|build| filters.iter().any(|filter| check.label(build).contains(filter)));
        let sources: Vec<_> = builds.map(|build| kernel(compiler.clone(), build.clone(), check)).collect();
        let title = format!("Kernels: {} ({} files)", check.name, sources.len());
        (!sources.is_empty()).then_some(Suite { title, sources })
    };
    let suites: Vec<_> = KERNEL_CHECKS.into_iter().filter_map(suite).collect();
    anyhow::ensure!(!suites.is_empty(), "no build or check has such a name");
    Ok(suites)
}

fn kernel(compiler: Arc<Compiler>, build: Arc<Build>, check: KernelCheck) -> TrialSource {
    Box::new(move || {
        Ok(Trial {
            label: check.label(&build),
            flags: with_pass(&build.target_flags(), &check.passes.concat()),
            oracle: check.oracle,
            text: compiler.mir_before(&build, check.stage).with_context(|| build.name.clone())?,
            reference: (check.oracle == Oracle::WholeCompile).then(|| compiler.mir_after(&build, SDWA)).transpose()?,
        })
    })
}

fn pastes() -> Result<Suite> {
    let source = |path: PathBuf| -> TrialSource {
        Box::new(move || {
            let label = path.file_stem().unwrap_or_default().display().to_string();
            let target = match &label {
                label if label.contains("r600") => "-mtriple=r600 -mcpu=cypress",
                label if label.contains("buffer") => "-mtriple=amdgcn--amdpal -mcpu=gfx900",
                _ => "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx900",
            };
            Ok(Trial {
                label,
                flags: words(target),
                oracle: Oracle::Paste,
                text: fs::read_to_string(&path)?,
                reference: None,
            })
        })
    };
    let entries = fs::read_dir(cases::folder().with_file_name("pastes"))?;
    let sources = entries.map(|entry| Ok(source(entry?.path()))).collect::<Result<_>>()?;
    Ok(Suite { title: "Pastes, written for llc".into(), sources })
}

fn files(title: &str, paths: &[PathBuf], flags: Option<&str>) -> Suite {
    let sources = paths.iter().map(|path| file(path, flags.map(str::to_owned))).collect();
    Suite { title: title.to_owned(), sources }
}

fn file(path: &Path, flags: Option<String>) -> TrialSource {
    let path = path.to_owned();
    Box::new(move || {
        let context = || path.display().to_string();
        let text = fs::read_to_string(&path).with_context(context)?;
        anyhow::ensure!(!MirFile::split(&text).functions.is_empty(), "{}: no function", context());
        let flags = match &flags {
            Some(flags) => words(flags),
            None => llc_flags(&text).with_context(context)?,
        };
        let is_round_trip = flags.iter().any(|flag| flag.ends_with(ROUND_TRIP));
        Ok(Trial {
            label: path.file_stem().unwrap_or_default().display().to_string(),
            oracle: if is_round_trip { Oracle::RoundTrip } else { Oracle::Llc },
            flags,
            text,
            reference: None,
        })
    })
}
