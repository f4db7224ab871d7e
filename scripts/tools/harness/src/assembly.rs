//! What llc's assembly makes of single instructions, for testing the readable view.
//!
//! The instructions are the memory and SDWA ones of the cases, before and after their pass, with registers
//! allocated by llc; and the forms in `forms.txt`. The expected file has a `# llc: FLAGS` line for each target,
//! and under it each instruction with its assembly on the next line.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};

use crate::cases::{self, Case};
use crate::mir_file::MirFile;
use crate::tool::Tool;
use crate::{parallel, regex, words};

const HEADING: &str = "# llc: ";

/// Instructions by the flags that name their target.
type Instructions = BTreeMap<String, BTreeSet<String>>;

/// Instructions for one target, each with its assembly.
pub struct Section<'a> {
    pub flags: &'a str,
    pub pairs: Vec<(&'a str, &'a str)>,
}

pub fn expected_path() -> PathBuf {
    crate::repository().join("core/tests/assembly/instructions.expected")
}

pub fn sections(expected: &str) -> impl Iterator<Item = Section<'_>> {
    expected.split(HEADING).skip(1).map(|section| {
        let lines: Vec<_> = section.lines().map(str::trim).collect();
        Section { flags: lines[0], pairs: lines[1..].chunks_exact(2).map(|pair| (pair[0], pair[1])).collect() }
    })
}

/// A function of these instructions alone.
pub fn function<'a>(instructions: impl Iterator<Item = &'a str>) -> String {
    let body: String = instructions.map(|instruction| format!("    {instruction}\n")).collect();
    format!("---\nname: f\nbody: |\n  bb.0:\n{body}...\n")
}

/// What the expected file should hold.
pub fn reference(llc: &Tool) -> Result<String> {
    let mut instructions = listed_forms()?;
    let cases = Case::all_under(&cases::folder())?;
    for found in parallel::map(&cases, parallel::default_jobs(), |case| allocated(llc, case)) {
        let (flags, found) = found?;
        instructions.entry(flags).or_default().extend(found);
    }
    let mut expected = String::new();
    for (flags, instructions) in instructions.iter().filter(|(_, instructions)| !instructions.is_empty()) {
        expected += &format!("{HEADING}{flags}\n");
        for (instruction, assembly) in instructions.iter().zip(assemble(llc, flags, instructions)?) {
            expected += &format!("{instruction}\n  {assembly}\n");
        }
    }
    Ok(expected)
}

/// A heading may name several processors, and `{FIRST..LAST}` stands for each number in turn.
fn listed_forms() -> Result<Instructions> {
    let text = fs::read_to_string(expected_path().with_file_name("forms.txt"))?;
    let (mut instructions, mut processors) = (Instructions::new(), "");
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with("gfx") {
            processors = line;
            continue;
        }
        let forms: Vec<_> = match regex!(r"\{(\d+)\.\.(\d+)\}").captures(line) {
            Some(range) => (range[1].parse::<u32>()?..=range[2].parse()?)
                .map(|each| line.replace(&range[0], &each.to_string()))
                .collect(),
            None => vec![line.to_owned()],
        };
        for processor in processors.split(' ') {
            instructions.entry(format!("-mcpu={processor}")).or_default().extend(forms.clone());
        }
    }
    Ok(instructions)
}

/// A case on which llc fails gives nothing.
fn allocated(llc: &Tool, case: &Case) -> Result<(String, Vec<String>)> {
    let flags = cases::llc_flags(&case.mir)?;
    let target: Vec<_> = flags.iter().filter(|flag| regex!("^-m(cpu|attr)=").is_match(flag)).cloned().collect();
    let target = target.join(" ");
    let mut found = Vec::new();
    let is_gcn = flags.iter().any(|flag| flag.starts_with("-mtriple=amdgcn"));
    if is_gcn && !case.mir.contains(cases::NO_REFERENCE) {
        let allocate =
            words(&format!("-mtriple=amdgcn {target} -start-after=si-peephole-sdwa -stop-after=prologepilog"));
        let result = llc.run_on_mir(&flags, &case.mir)?;
        for mir in [case.mir.clone()].into_iter().chain(result) {
            let output = llc.unverified().run_on_mir(&allocate, &mir)?.unwrap_or_default();
            found.extend(MirFile::split(&output).functions.into_iter().flat_map(|each| each.body()).filter_map(bare));
        }
    }
    Ok((target, found))
}

/// A memory or SDWA instruction, without what the assembly does not show.
fn bare(line: &str) -> Option<String> {
    let is_wanted = regex!(r"\b(DS|T?BUFFER|FLAT|GLOBAL|SCRATCH|IMAGE|S_LOAD|S_BUFFER)_|_sdwa ").is_match(line);
    let clutter = regex!(r"\b(killed|renamable|undef|dead|internal) |, debug-location.*| :: .*");
    // llc refuses an image access without a memory operand.
    let memory = if line.contains("IMAGE_") { " :: (load (s32))" } else { "" };
    // The cases do not say which registers hold the stack, so llc leaves placeholders.
    let line = &line.replace("$private_rsrc_reg", "$sgpr0_sgpr1_sgpr2_sgpr3").replace("$sp_reg", "$sgpr32");
    is_wanted.then(|| format!("{}{memory}", clutter.replace_all(line, "")))
}

fn assemble(llc: &Tool, flags: &str, instructions: &BTreeSet<String>) -> Result<Vec<String>> {
    let arguments = words(&format!("-mtriple=amdgcn {flags} -start-after=livedebugvalues"));
    let output = llc.unverified().run_on_mir(&arguments, &function(instructions.iter().map(String::as_str)))?;
    let output = output.map_err(|failure| anyhow!("llc {failure}")).with_context(|| flags.to_owned())?;
    let code = output.lines().filter_map(|line| regex!(r"^\t([a-z][^;]*)").captures(line));
    let assembly: Vec<_> = code.map(|found| found[1].split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    ensure!(
        assembly.len() == instructions.len(),
        "{flags}: llc did not write one line for each instruction:\n{output}"
    );
    Ok(assembly)
}
