//! Kernels that one change in the source makes cheaper: the HIP and OpenCL files in `scripts/tools/harness/pairs`.
//!
//! `-DMENDED` makes the change. A file names the reason after `// Cause:` and a phrase of the advice after
//! `// Remedy:`, and the line that its author should be sent to ends in `// here`.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};

use crate::cases::files_under;
use crate::tool::Tool;
use crate::{llvm_program, regex, repository, words};

pub const PROCESSORS: [&str; 3] = ["gfx942", "gfx1030", "gfx1100"];

pub struct Pair {
    pub name: String,
    pub cause: String,
    pub remedy: String,
    /// Counting from 1.
    pub line: usize,
    source: String,
}

/// One side of a pair, as clang compiles it.
pub struct Compiled {
    /// Just before `si-load-store-opt`.
    pub mir: String,
    /// The vector accesses in the assembly of the kernel `k`.
    pub accesses: usize,
}

fn folder() -> PathBuf {
    repository().join("scripts/tools/harness/pairs")
}

impl Pair {
    pub fn all() -> Result<Vec<Self>> {
        let paths = [files_under(&folder(), "hip")?, files_under(&folder(), "cl")?].concat();
        let read = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().display().to_string();
            Self::parse(name.clone(), &fs::read_to_string(path)?).with_context(|| format!("{name} lacks a mark"))
        };
        paths.iter().map(read).collect()
    }

    fn parse(name: String, source: &str) -> Option<Self> {
        let after = |mark| source.lines().find_map(|line| line.strip_prefix(mark)).map(str::to_owned);
        let line = 1 + source.lines().position(|line| line.ends_with("// here"))?;
        Some(Self { name, cause: after("// Cause: ")?, remedy: after("// Remedy: ")?, line, source: source.into() })
    }

    pub fn compile(&self, processor: &str, is_mended: bool) -> Result<Compiled> {
        let language = match self.name.rsplit('.').next() {
            Some("hip") => format!("-x hip -nogpuinc --cuda-device-only --offload-arch={processor}"),
            _ => format!("-x cl -target amdgcn-amd-amdhsa -mcpu={processor}"),
        };
        let change = if is_mended { "-DMENDED" } else { "" };
        let flags = format!("{language} {change} -nogpulib -O3 -S -gline-tables-only -fno-discard-value-names -o -");
        let assembly = self.clang(&flags)?;
        let kernel = regex!(r"(?s)\nk:.*?\n\.Lfunc_end").find(&assembly).context("no kernel is called k")?;
        Ok(Compiled {
            mir: self.clang(&format!("{flags} -mllvm -stop-before=si-load-store-opt"))?,
            accesses: regex!(r"\n\t(global|flat|buffer|ds)_(load|store|read|write)").find_iter(kernel.as_str()).count(),
        })
    }

    /// From the cache, if it is there.
    fn clang(&self, flags: &str) -> Result<String> {
        let mut hasher = DefaultHasher::new();
        (flags, &self.source, fs::read(folder().join("kernel.h"))?).hash(&mut hasher);
        let cache = repository().join("target/pairs");
        let path = cache.join(format!("{}.{:016x}", self.name, hasher.finish()));
        if let Ok(text) = fs::read_to_string(&path) {
            return Ok(text);
        }
        let flags = [words(flags), vec![format!("-I{}", folder().display())]].concat();
        let outcome = Tool::new(llvm_program("clang")).run_unhurried(&flags, &self.source)?;
        let text = outcome.map_err(|failure| anyhow!("on {}, clang {failure}", self.name))?;
        // A file appears only once it is whole.
        let partial = path.with_added_extension("partial");
        fs::create_dir_all(cache)?;
        fs::write(&partial, &text)?;
        fs::rename(partial, path)?;
        Ok(text)
    }
}
