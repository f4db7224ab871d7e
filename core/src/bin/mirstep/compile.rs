//! Runs the user's clang on source or LLVM IR, and stops it just before the passes.

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use crate::{diagnostics, newer_ir};

/// Where clang is looked for, in this order: LLVM's, then ROCm's.
const CLANGS: [&str; 4] = ["clang", "clang-22", "amdclang", "/opt/rocm/llvm/bin/clang"];

/// What clang says when ROCm is not installed.
const NO_ROCM: [&str; 2] = ["cannot find ROCm device library", "cannot find HIP runtime"];

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Hip,
    OpenCl,
    /// As text or as bitcode.
    Ir,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()? {
            "hip" => Some(Self::Hip),
            "cl" => Some(Self::OpenCl),
            "ll" | "llir" | "bc" => Some(Self::Ir),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    File(&'a Path),
    /// What came on standard input.
    Text(&'a str),
}

impl Source<'_> {
    /// Empty for bitcode.
    fn text(&self) -> Cow<'_, str> {
        match *self {
            Self::File(path) => std::fs::read_to_string(path).unwrap_or_default().into(),
            Self::Text(text) => text.into(),
        }
    }
}

pub struct Compiler<'a> {
    pub clang: Option<&'a Path>,
    pub cpu: Option<&'a str>,
    pub triple: Option<&'a str>,
    /// The user's own. They come last, so that they win.
    pub flags: &'a [OsString],
}

impl Compiler<'_> {
    /// The MIR before `si-load-store-opt`. What clang has to say goes to standard error.
    pub fn compile(&self, language: Language, source: &Source) -> Result<String, String> {
        let respelt = (language == Language::Ir).then(|| newer_ir::respell(&source.text(), self.cpu)).flatten();
        let source = &respelt.as_deref().map_or(*source, Source::Text);
        let mut output = self.run(&self.flags_for(language, source)?, source)?;
        let says = |words: &str| String::from_utf8_lossy(&output.stderr).contains(words);
        if !output.status.success() && NO_ROCM.into_iter().any(says) {
            diagnostics::print_line("note: ROCm was not found, so this is compiled with -nogpulib -nogpuinc.");
            let flags = [self.flags_for(language, source)?, vec!["-nogpulib".into(), "-nogpuinc".into()]].concat();
            output = self.run(&flags, source)?;
        }
        let _ = io::stderr().write_all(&output.stderr);
        if !output.status.success() {
            let way_out =
                ". It is from a newer LLVM. Name a newer clang, or give mirstep the log of LLVM_IR_ENABLE_DUMP=1";
            let way_out = if respelt.is_some() { way_out } else { "" };
            return Err(format!("clang could not compile it ({}){way_out}", output.status));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn flags_for(&self, language: Language, source: &Source) -> Result<Vec<String>, String> {
        let (own_triple, own_cpu) = if language == Language::Ir { target_in_ir(source) } else { (None, None) };
        let cpu = self.cpu.or(own_cpu.as_deref()).ok_or("name the processor to compile for, as in -mcpu=gfx942")?;
        let triple = self.triple.or(own_triple.as_deref()).unwrap_or("amdgcn-amd-amdhsa");
        let (own, target) = match language {
            Language::Hip => (
                "-x hip --cuda-device-only -gline-tables-only -fno-discard-value-names",
                vec![format!("--offload-arch={cpu}")],
            ),
            Language::OpenCl => (
                "-x cl -gline-tables-only -fno-discard-value-names",
                vec![format!("--target={triple}"), format!("-mcpu={cpu}")],
            ),
            // IR has been optimised and linked as far as its author wanted, so only the back end runs, as in llc.
            Language::Ir => (
                "-x ir -nogpulib -Xclang -disable-llvm-passes",
                vec![format!("--target={triple}"), format!("-mcpu={cpu}")],
            ),
        };
        let shared = "-O3 -S -o - -mllvm -stop-before=si-load-store-opt";
        Ok(own.split(' ').chain(shared.split(' ')).map(String::from).chain(target).collect())
    }

    fn run(&self, flags: &[String], source: &Source) -> Result<Output, String> {
        let candidates = self.clang.map_or_else(|| CLANGS.map(PathBuf::from).to_vec(), |clang| vec![clang.into()]);
        for clang in &candidates {
            match self.spawn(clang, flags, source) {
                Err(error) if error.kind() == io::ErrorKind::NotFound && self.clang.is_none() => {}
                outcome => return outcome.map_err(|error| format!("cannot run {}: {error}", clang.display())),
            }
        }
        Err("compiling it needs clang, which was not found. Install LLVM's or ROCm's, or name one with --clang".into())
    }

    fn spawn(&self, clang: &Path, flags: &[String], source: &Source) -> io::Result<Output> {
        let mut command = Command::new(clang);
        command.args(flags).args(self.flags);
        match *source {
            // A name that starts with a dash or an at sign would be taken for flags.
            Source::File(path) if path.to_string_lossy().starts_with(['-', '@']) => {
                command.arg(Path::new(".").join(path))
            }
            Source::File(path) => command.arg(path),
            Source::Text(text) => {
                let mut file = tempfile::tempfile()?;
                file.write_all(text.as_bytes())?;
                file.rewind()?;
                command.arg("-").stdin(Stdio::from(file))
            }
        };
        command.output()
    }
}

/// The triple and the processor that textual IR names. Bitcode names none that can be read here.
fn target_in_ir(source: &Source) -> (Option<String>, Option<String>) {
    let text = source.text();
    let after = |key: &str| Some(text.split_once(key)?.1.split_once('"')?.0.to_owned());
    (after("target triple = \""), after("\"target-cpu\"=\""))
}
