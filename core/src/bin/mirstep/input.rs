//! Gets the MIR that a file holds or compiles to, and starts the run on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use mirstep::{Note, Session};

use crate::arguments::Arguments;
use crate::compile::{Language, Source};
use crate::newer_ir::with_argument_names;
use crate::streams::read;

pub struct Input {
    /// What to call the MIR in notes.
    pub name: PathBuf,
    pub mir: Arc<String>,
    pub is_compiled: bool,
    pub session: Result<Session, Note>,
}

impl Input {
    /// The error is for a file that cannot be read or compiled.
    pub fn open(path: &Path, arguments: &Arguments) -> Result<Self, String> {
        let compile = |language, source: Source| {
            let mir = arguments.compiler().compile(language, &source)?;
            let name = if path == "-" { "<stdin>".into() } else { path.display().to_string() };
            Ok(Self::new(format!("<MIR of {name}>").into(), mir, true, arguments))
        };
        let may_compile = arguments.language.is_none();
        if let Some(language) = Language::of(path).filter(|_| may_compile) {
            fs::metadata(path).map_err(|error| error.to_string())?;
            let named = with_tritons_names(path);
            return compile(language, named.as_deref().map_or(Source::File(path), Source::Text));
        }
        let input = Self::new(path.into(), read(path).map_err(|error| error.to_string())?, false, arguments);
        match &input.session {
            Err(note) if note.code == "llvm-ir" && may_compile => compile(Language::Ir, Source::Text(&input.mir)),
            _ => Ok(input),
        }
    }

    fn new(name: PathBuf, mir: String, is_compiled: bool, arguments: &Arguments) -> Self {
        let mir = Arc::new(mir);
        let session = Session::sharing(mir.clone(), &arguments.options()).and_then(|mut session| {
            arguments.verify_machineinstrs.then(|| session.verify()).transpose()?;
            Ok(session)
        });
        Self { name, mir, is_compiled, session }
    }
}

/// Triton keeps each stage of a compile in one folder.
fn with_tritons_names(path: &Path) -> Option<String> {
    (path.extension()? == "llir").then_some(())?;
    with_argument_names(&read(path).ok()?, &read(&path.with_extension("ttir")).ok()?)
}
