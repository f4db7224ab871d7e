//! The llc flags that a text gives: in a lit test's RUN lines, or in prose.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::api::{Alias, Options, Pass};
use crate::isa::Processor;
use crate::lines::{find, line_around, span_of};

const FLAGS: &str = "mcpu offload-arch mtriple march mattr run-pass passes alias start-before stop-after";
const MOST_RUN_LINES: usize = 100;
const LONGEST_COMMAND: usize = 4096;
/// How many words of the prose are tried as the name of a processor.
const MOST_WORDS: usize = 1000;
const STRICT: &str = "-strict";

#[derive(Clone, Default)]
pub struct Command {
    pub processor: Option<&'static Processor>,
    /// The name of a processor that LLVM 22 lacks.
    pub unknown: Option<String>,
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
        let (mut first, mut last) = (None, None);
        while let Some(word) = words.next() {
            let Some(flag) = word.strip_prefix('-').map(|flag| flag.trim_start_matches('-')) else { continue };
            let (name, value) = flag.split_once('=').unwrap_or((flag, ""));
            if !FLAGS.split(' ').any(|known| known == name) {
                continue;
            }
            let Some(value) = Some(value).filter(|value| !value.is_empty()).or_else(|| words.next()) else { return };
            match name {
                "mcpu" | "offload-arch" => self.name_processor(value, span_of(source, value)),
                "mtriple" | "march" if value.starts_with("amdg") || value.starts_with("r600") => {
                    if let Some(name) = name_in_triple(value).filter(|_| !self.names_processor()) {
                        self.name_processor(&name, span_of(source, value));
                    }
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
                "start-before" => first = Pass::named(value),
                "stop-after" => last = Pass::named(value),
                _ => {}
            }
        }
        if first.is_some() {
            self.passes = Pass::between(first, last);
        }
    }

    pub fn names_processor(&self) -> bool {
        self.processor.is_some() || self.unknown.is_some()
    }

    /// A placeholder, such as lit's `%{cpu}`, names none.
    pub fn name_processor(&mut self, name: &str, span: Range<usize>) {
        let processor = processor_named(name);
        let is_new = processor.is_none() || self.processor.map(Processor::name) != processor.map(Processor::name);
        let is_numbered =
            name.strip_prefix("gfx").is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()));
        if is_new && (processor.is_some() || is_numbered) {
            let unknown = processor.is_none().then(|| bare_name(name).into());
            (self.processor, self.unknown, self.span) = (processor, unknown, span);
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
        let target = self
            .processor
            .map(Processor::name)
            .or(self.unknown.as_deref())
            .or(self.triple.as_deref())
            .unwrap_or("any processor");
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

/// The target of the first command with `-mcpu`, or else of dumped IR, or else of the first word that names a processor.
pub fn in_prose(source: &str) -> Option<Command> {
    let mut command = Command::default();
    let flag = ["-mcpu", "-offload-arch", "-mtriple=amdgpu"].iter().find_map(|flag| find(source, flag));
    if let Some(line) = flag.map(|at| line_around(source, at)).filter(|line| line.len() < LONGEST_COMMAND) {
        command.take_flags(source, &source[line]);
    }
    if !command.names_processor() {
        let (name, span) = in_attribute(source).or_else(|| in_triple(source)).or_else(|| in_word(source))?;
        command.name_processor(&name, span);
    }
    Some(Command { passes: None, ..command })
}

type Mention = (String, Range<usize>);

fn in_attribute(source: &str) -> Option<Mention> {
    const KEY: &str = "\"target-cpu\"=\"";
    let name = source[find(source, KEY)? + KEY.len()..].split(['"', '\n']).next()?;
    name.starts_with("gfx").then(|| (name.into(), span_of(source, name)))
}

fn in_triple(source: &str) -> Option<Mention> {
    memchr::memmem::find_iter(source.as_bytes(), "amdgpu").take(MOST_WORDS).find_map(|at| {
        let word = source[at..].split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '.').next()?;
        let is_triple = source[at + word.len()..].starts_with('-');
        Some((name_in_triple(word).filter(|_| is_triple)?, span_of(source, word)))
    })
}

/// A known processor beats an unknown one. A family, such as gfx11, is neither.
fn in_word(source: &str) -> Option<Mention> {
    let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let starts = ["gfx", "GFX"].into_iter().flat_map(|start| memchr::memmem::find_iter(source.as_bytes(), start));
    let words = starts.filter(|&at| !source[..at].ends_with(is_in_name)).take(MOST_WORDS).filter_map(|at| {
        let word = source[at..].split(|letter| !is_in_name(letter)).next()?;
        let end = at + word.len() + if source[at + word.len()..].starts_with(STRICT) { STRICT.len() } else { 0 };
        let is_numbered = matches!(word.len(), 6 | 7) && word[3..].bytes().all(|byte| byte.is_ascii_hexdigit());
        is_numbered.then(|| (source[at..end].to_ascii_lowercase(), at..end))
    });
    words.min_by_key(|(name, _)| processor_named(name).is_none())
}

fn bare_name(name: &str) -> &str {
    name.split(':').next().unwrap_or(name).trim_end_matches(['.', ',', ')'])
}

/// Also takes a target's full name, such as `gfx90a:xnack-`, and the two that LLVM has folded into gfx942.
pub fn processor_named(name: &str) -> Option<&'static Processor> {
    let name = bare_name(name);
    Processor::named(if matches!(name, "gfx940" | "gfx941") { "gfx942" } else { name })
}

/// `amdgpu9.00` is gfx900, `amdgpu12.50s` gfx1250-strict, and `amdgpu10.3` the generic processor of that family.
pub fn name_in_triple(triple: &str) -> Option<String> {
    let version = triple.split('-').next()?.strip_prefix("amdgpu")?;
    let (version, ending) = version.strip_suffix('s').map_or((version, ""), |version| (version, STRICT));
    let is_family = version.split_once('.').is_none_or(|(_, minor)| minor.len() < 2);
    let name = if is_family { version.replace('.', "-") + "-generic" } else { version.replace('.', "") + ending };
    version.starts_with(|first: char| first.is_ascii_digit()).then(|| format!("gfx{name}"))
}
