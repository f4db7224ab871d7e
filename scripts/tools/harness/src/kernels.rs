//! Real MIR: the OpenCL C sources in `scripts/tools/harness/kernels`, compiled by clang and llc.
//!
//! A source may hold the lines `// Only for: PROCESSORS`, `// Not for: PROCESSORS`, `// Clang: FLAGS` and
//! `// Llc: FLAGS`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, anyhow};

use crate::cases::files_under;
use crate::tool::Tool;
use crate::{regex, words};

const GCN: [&str; 8] = ["gfx700", "gfx803", "gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1200"];
const R600: [&str; 2] = ["cypress", "cayman"];

/// llc's flags that switch off merging and the SDWA peephole.
pub const WITHOUT_PASSES: &str = "-amdgpu-sdwa-peephole=false -mattr=-load-store-opt";

/// How many of the GCN processors each source is compiled for.
const GCN_BUILDS_PER_SOURCE: usize = 4;

/// One way to compile one source.
#[derive(Hash)]
pub struct Build {
    pub name: String,
    source: String,
    pub processor: String,
    has_debug_info: bool,
    vectorises: bool,
}

pub struct Compiler {
    pub clang: Tool,
    pub llc: Tool,
    /// The folder of libclc's bitcode libraries.
    pub libclc: PathBuf,
    pub cache: PathBuf,
}

impl Build {
    /// A sample of all combinations, in which processors and options take turns.
    pub fn all() -> Result<Vec<Self>> {
        let folder = crate::repository().join("scripts/tools/harness/kernels");
        let mut builds = Vec::new();
        for (index, path) in files_under(&folder, "cl")?.iter().enumerate() {
            let source = fs::read_to_string(path)?;
            let gcn = (0..GCN_BUILDS_PER_SOURCE).map(|turn| GCN[(index + 2 * turn) % GCN.len()]);
            let mut processors = directive(&source, "Only for");
            if processors.is_empty() {
                processors.extend(gcn.chain([R600[index % R600.len()]]).map(str::to_owned));
            }
            let excluded = directive(&source, "Not for");
            for (turn, processor) in processors.into_iter().enumerate() {
                if !excluded.contains(&processor) {
                    builds.push(Self::new(path, &source, processor, turn + index / 2));
                }
            }
        }
        Ok(builds)
    }

    fn new(path: &Path, source: &str, processor: String, turn: usize) -> Self {
        let (has_debug_info, vectorises) = (turn % 4 >= 2, turn % 2 == 1);
        let stem = path.file_stem().unwrap_or_default().display();
        let debug = if has_debug_info { "-g" } else { "" };
        let vectoriser = if vectorises { "-vectorised" } else { "" };
        Self {
            name: format!("{stem}-{processor}{debug}{vectoriser}"),
            source: source.to_owned(),
            processor,
            has_debug_info,
            vectorises,
        }
    }

    pub fn is_r600(&self) -> bool {
        R600.contains(&self.processor.as_str())
    }

    /// The flags that choose the processor.
    pub fn target_flags(&self) -> Vec<String> {
        words(&format!("-mtriple={} -mcpu={}", self.triple(), self.processor))
    }

    fn triple(&self) -> &'static str {
        if self.is_r600() { "r600--" } else { "amdgcn-mesa-mesa3d" }
    }

    /// For compiling the source and linking libclc, with no optimisation yet.
    fn linking_flags(&self, libclc: &Path) -> Vec<String> {
        let library_processor = if self.is_r600() { &self.processor } else { "tahiti" };
        let library = libclc.join(format!("{library_processor}-{}.bc", self.triple()));
        let debug = if self.has_debug_info { "-g -fdebug-compilation-dir=." } else { "" };
        let mut flags = self.clang_flags(&format!(
            "-x cl -cl-std=CL1.2 {debug} -Xclang -disable-llvm-passes -Xclang -mlink-builtin-bitcode -Xclang"
        ));
        flags.push(library.display().to_string());
        flags.extend(directive(&self.source, "Clang"));
        flags
    }

    fn clang_flags(&self, more: &str) -> Vec<String> {
        let (triple, processor) = (self.triple(), &self.processor);
        words(&format!("-target {triple} -mcpu={processor} -nogpulib -O2 -w -fno-ident -emit-llvm -S -o - {more}"))
    }
}

/// LLVM 22 as Debian installs it. `MIRSTEP_KERNELS` may name the cache.
impl Default for Compiler {
    fn default() -> Self {
        Self {
            clang: Tool::new(crate::llvm_program("clang")),
            llc: Tool::llc(crate::llvm_program("llc")),
            libclc: "/usr/lib/clc".into(),
            cache: env::var_os("MIRSTEP_KERNELS")
                .map_or_else(|| crate::repository().join("target/kernels"), PathBuf::from),
        }
    }
}

impl Compiler {
    /// The MIR that llc has just before the pass, from the cache if it is there.
    pub fn mir_before(&self, build: &Build, pass: &str) -> Result<String> {
        self.llc_output(build, &format!("{pass}.mir"), &format!("-stop-before={pass}"))
    }

    /// The same just after the pass.
    pub fn mir_after(&self, build: &Build, pass: &str) -> Result<String> {
        self.llc_output(build, &format!("after-{pass}.mir"), &format!("-stop-after={pass}"))
    }

    /// The finished code, with merging and the SDWA peephole or without both.
    pub fn assembly(&self, build: &Build, has_passes: bool) -> Result<String> {
        match has_passes {
            true => self.llc_output(build, "s", ""),
            false => self.llc_output(build, "plain.s", WITHOUT_PASSES),
        }
    }

    fn llc_output(&self, build: &Build, ending: &str, more_flags: &str) -> Result<String> {
        self.cached(build, ending, || {
            let mut flags = build.target_flags();
            flags.extend(words(more_flags));
            flags.push(format!("-amdgpu-load-store-vectorizer={}", build.vectorises));
            flags.extend(directive(&build.source, "Llc"));
            compile(&self.llc, &flags, &self.ir(build)?)
        })
    }

    fn ir(&self, build: &Build) -> Result<String> {
        self.cached(build, "ll", || {
            let linked = compile(&self.clang, &build.linking_flags(&self.libclc), &build.source)?;
            let flags = [build.clang_flags("-x ir"), directive(&build.source, "Clang")].concat();
            // R600 has no calls, and cannot compile the callable twin that clang makes of a kernel.
            let linkage = if build.is_r600() { "define internal $1" } else { "$0" };
            let linked = regex!(r"define [a-z_ ]*(void @__clang_ocl_kern_imp_)").replace_all(&linked, linkage);
            compile(&self.clang, &flags, &with_the_kernels_features(&linked))
        })
    }

    fn cached(&self, build: &Build, ending: &str, make: impl Fn() -> Result<String>) -> Result<String> {
        let mut hasher = DefaultHasher::new();
        build.hash(&mut hasher);
        let path = self.cache.join(format!("{}.{:08x}.{ending}", build.name, hasher.finish() as u32));
        if let Ok(text) = fs::read_to_string(&path) {
            return Ok(text);
        }
        let text = make()?;
        // Several runs may share the cache, so a file appears only once it is whole.
        let partial = path.with_extension(format!("{}.partial", std::process::id()));
        fs::create_dir_all(&self.cache)?;
        fs::write(&partial, &text)?;
        fs::rename(partial, path)?;
        Ok(text)
    }
}

/// libclc is built for the oldest processor. Its own features would stop inlining, and contradict wave32.
fn with_the_kernels_features(ir: &str) -> String {
    let features = regex!(r#""target-features"="[^"]*""#);
    let adjusted = |line: &str, kernels: &str| {
        regex!(r#""denormal-fp-math-f32"="[^"]*""#).replace(&features.replace(line, kernels), "").into_owned()
    };
    let (code, attributes) = ir.split_at(ir.find("\nattributes #").unwrap_or(0));
    let kernels = features.find(attributes).map_or("", |found| found.as_str());
    attributes.split_inclusive('\n').fold(code.to_owned(), |ir, line| ir + &adjusted(line, kernels))
}

fn directive(source: &str, name: &str) -> Vec<String> {
    let prefix = format!("// {name}:");
    source.lines().filter_map(|line| line.strip_prefix(&prefix)).flat_map(words).collect()
}

fn compile(tool: &Tool, flags: &[String], input: &str) -> Result<String> {
    tool.run_unhurried(flags, input)?.map_err(|failure| anyhow!("the compiler {failure}"))
}
