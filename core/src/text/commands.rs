//! The llc flags that a text gives: in a lit test's RUN lines, or in prose.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::isa::Processor;
use crate::lines::{line_around, span_of};
use crate::options::{Alias, Options};
use crate::passes::Pass;

const MOST_RUN_LINES: usize = 100;
const LONGEST_COMMAND: usize = 4096;

#[derive(Clone, Default)]
pub struct Command {
    pub processor: Option<&'static Processor>,
    pub triple: Option<String>,
    pub features: String,
    pub passes: Option<Vec<Pass>>,
    /// The alias analyses that llc has under this command's `-run-pass`.
    pub alias: Option<Alias>,
    /// What names the processor, or else the first line.
    pub span: Range<usize>,
}

impl Command {
    fn take_flags(&mut self, source: &str, text: &str) {
        let mut words =
            text.split([' ', '`', '\'', '"']).filter(|word| !word.is_empty()).take_while(|word| *word != "|");
        while let Some(word) = words.next() {
            let Some(flag) = word.strip_prefix('-').map(|flag| flag.trim_start_matches('-')) else { continue };
            let (name, value) = flag.split_once('=').unwrap_or((flag, ""));
            if !["mcpu", "offload-arch", "mtriple", "march", "mattr", "run-pass", "passes", "alias"].contains(&name) {
                continue;
            }
            let Some(value) = Some(value).filter(|value| !value.is_empty()).or_else(|| words.next()) else { return };
            match name {
                "mcpu" | "offload-arch" => self.name_processor(processor_named(value), span_of(source, value)),
                "mtriple" | "march" if value.starts_with("amdg") || value.starts_with("r600") => {
                    self.name_processor(self.processor.or(processor_in_triple(value)), span_of(source, value));
                    self.triple = Some(value.into());
                }
                "mattr" => self.features += &format!("{}{value}", if self.features.is_empty() { "" } else { "," }),
                "alias" if value == "pipeline" => self.alias = Some(Alias::Pipeline),
                "run-pass" | "passes" => {
                    let has_all = name == "passes" || value.contains("amdgpu-aa");
                    self.alias.get_or_insert(if has_all { Alias::Pipeline } else { Alias::Basic });
                    let known: Vec<_> = value.split([',', '(', ')']).filter_map(Pass::named).collect();
                    if !known.is_empty() || value == "none" {
                        self.passes.get_or_insert_default().extend(known);
                    }
                }
                _ => {}
            }
        }
    }

    fn name_processor(&mut self, processor: Option<&'static Processor>, span: Range<usize>) {
        if processor.is_some() && self.processor.map(Processor::name) != processor.map(Processor::name) {
            (self.processor, self.span) = (processor, span);
        }
    }

    /// `base` with this command's target and passes.
    pub fn options(&self, base: &Options) -> Options {
        Options {
            cpu: self.processor.map(|processor| processor.name().into()),
            triple: self.triple.clone(),
            features: self.features.clone(),
            passes: self.passes.clone(),
            ..base.clone()
        }
    }

    /// `gfx1100 +wavefrontsize64: si-load-store-opt`
    pub fn label(&self) -> String {
        let target = self.processor.map(Processor::name).or(self.triple.as_deref()).unwrap_or("any processor");
        let mut label = String::from(format!("{target} {}", self.features).trim_end());
        if let Some(passes) = &self.passes {
            let names: Vec<_> = passes.iter().map(|pass| pass.name()).collect();
            label += &format!(": {}", if names.is_empty() { "no pass".into() } else { names.join(", ") });
        }
        label
    }
}

/// Those that run llc or mirstep.
pub fn run_lines(source: &str) -> Vec<Command> {
    let mut commands = Vec::new();
    let (mut is_continued, mut is_compiler) = (false, false);
    for start in memchr::memmem::find_iter(source.as_bytes(), "RUN:").take(4 * MOST_RUN_LINES) {
        let rest = &source[start + "RUN:".len()..];
        let line = rest[..rest.floor_char_boundary(LONGEST_COMMAND)].lines().next().unwrap_or_default().trim_ascii();
        if !is_continued {
            is_compiler = line.split(' ').any(|word| word.contains("llc") || word.ends_with("mirstep"));
            commands.extend(is_compiler.then(|| Command { span: span_of(source, line), ..Command::default() }));
        }
        if let Some(command) = commands.last_mut().filter(|_| is_compiler) {
            command.take_flags(source, line);
        }
        is_continued = line.ends_with('\\');
    }
    commands.truncate(MOST_RUN_LINES);
    commands
}

/// The target of the first command with `-mcpu`, or else the first word that names a processor.
pub fn in_prose(source: &str) -> Option<Command> {
    let mut command = Command::default();
    let flag = ["-mcpu", "-offload-arch", "-mtriple=amdgpu"].iter().find_map(|flag| crate::lines::find(source, flag));
    if let Some(line) = flag.map(|at| line_around(source, at)).filter(|line| line.len() < LONGEST_COMMAND) {
        command.take_flags(source, &source[line]);
    }
    if command.processor.is_none() {
        let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        let starts = ["gfx", "GFX"].into_iter().flat_map(|start| memchr::memmem::find_iter(source.as_bytes(), start));
        let mut words = starts.filter(|&at| !source[..at].ends_with(is_in_name)).take(1000).filter_map(|at| {
            let word = source[at..].split(|letter| !is_in_name(letter)).next()?;
            Some((processor_named(&word.to_ascii_lowercase())?, span_of(source, word)))
        });
        let (processor, span) = words.next()?;
        command.name_processor(Some(processor), span);
    }
    Some(Command { passes: None, ..command })
}

/// Also takes a target's full name, such as `gfx90a:xnack-`, and the two that LLVM has folded into gfx942.
pub fn processor_named(name: &str) -> Option<&'static Processor> {
    let name = name.split(':').next()?.trim_end_matches(['.', ',', ')']);
    Processor::named(if matches!(name, "gfx940" | "gfx941") { "gfx942" } else { name })
}

/// `amdgpu9.00` is gfx900, `amdgpu10.30` gfx1030, and `amdgpu10.3` the generic processor of that family.
pub fn processor_in_triple(triple: &str) -> Option<&'static Processor> {
    let version = triple.split('-').next()?.strip_prefix("amdgpu")?;
    processor_named(&format!("gfx{}", version.replace('.', "")))
        .or_else(|| processor_named(&format!("gfx{}-generic", version.replace('.', "-"))))
}
