//! Holds what mirstep makes of a compiled kernel's assembly against llvm-mc and llc.

use anyhow::{Result, anyhow, ensure};

use crate::differential::Contestants;
use crate::tool::Tool;
use crate::{llvm_program, regex, words};

/// What became of a file's instructions.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub lifted: usize,
    pub unknown: usize,
    pub set_aside: usize,
}

fn output(tool: &Tool, flags: &str, input: &str) -> Result<String> {
    tool.run_unhurried(&words(flags), input)?.map_err(|failure| anyhow!("{} {failure}", tool.program().display()))
}

/// The instructions of llc's assembly, or of mirstep's, without their comments.
pub fn instructions(assembly: &str) -> impl Iterator<Item = &str> {
    let code = assembly.lines().filter(|line| regex!(r"^(\t|  )[a-z]+[0-9a-z]*_[a-z0-9_]+( |$)").is_match(line));
    code.map(|line| line.split(';').next().unwrap_or(line).trim())
}

fn is_wait(line: &str) -> bool {
    regex!(r"^(s_wait|[sv]_nop|s_delay_alu|s_clause|s_code_end|s_(set_)?inst_prefetch|s_sendmsg .*DEALLOC)")
        .is_match(line)
}

/// Fails unless every instruction but the waits is printed back as text with the same encoding.
pub fn round_trip(contestants: &Contestants, cpu: &str, assembly: &str) -> Result<Counts> {
    let printed = output(&contestants.mirstep, &format!("-mcpu={cpu} -run-pass=none --emit=assembly"), assembly)?;
    let (waits, written): (Vec<_>, Vec<_>) = instructions(assembly).partition(|line| is_wait(line));
    let back: Vec<_> = instructions(&printed).collect();
    ensure!(written.len() == back.len(), "{} instructions came back as {}", written.len(), back.len());
    for ((line, before), (echo, after)) in
        written.iter().zip(encodings(cpu, &written)?).zip(back.iter().zip(encodings(cpu, &back)?))
    {
        ensure!(before == after, "`{line}` came back as `{echo}`");
    }
    let unknown = printed.lines().filter(|line| regex!("^  [a-z].* ; not understood$").is_match(line)).count();
    Ok(Counts { lifted: written.len() - unknown, unknown, set_aside: waits.len() })
}

/// Each line's bytes, with the symbols that the linker fills in.
fn encodings(cpu: &str, lines: &[&str]) -> Result<Vec<String>> {
    let assembler = Tool::new(llvm_program("llvm-mc"));
    let listing = output(&assembler, &format!("-triple=amdgcn -mcpu={cpu} -show-encoding"), &lines.join("\n"))?;
    let after_each = listing.split("; encoding:").skip(1);
    let parts = |text| regex!(r"\[.*0x.*\]\n|value: .*").find_iter(text).map(|found| found.as_str()).collect();
    let encodings: Vec<String> = after_each.map(parts).collect();
    ensure!(encodings.len() == lines.len(), "llvm-mc encoded {} of {} lines", encodings.len(), lines.len());
    Ok(encodings)
}

/// Fails unless llc's verifier accepts the lifted MIR, and LLVM 22's passes make only proved steps on it.
/// Returns how many steps they make.
pub fn check_steps(contestants: &Contestants, cpu: &str, assembly: &str) -> Result<usize> {
    let mir = output(&contestants.mirstep, &format!("-mcpu={cpu} --emit=llc"), assembly)?;
    output(
        &contestants.llc,
        &format!("-mtriple=amdgcn -mcpu={cpu} -x mir -run-pass=none -verify-machineinstrs"),
        &mir,
    )?;
    let tally = contestants.mirstep.diagnostics(&words(&format!("-mcpu={cpu} --check --emit=assembly")), assembly)?;
    let proved = regex!(r"Steps: (\d+) proved, 0 wrong, 0 unchecked\.\n$").captures(&tally);
    ensure!(!tally.contains("warning["), "{tally}");
    Ok(proved.ok_or_else(|| anyhow!("not every step is proved:\n{tally}"))?[1].parse()?)
}

/// The mnemonics of the loads and stores, sorted. Spills are left out, since the passes never see them.
pub fn accesses(assembly: &str) -> Vec<&str> {
    let is_access = |line: &&str| {
        regex!(r"^(ds_(read|write|load|store)|(s|s_buffer|t?buffer|global|flat|image)_(load|store|sample))")
            .is_match(line)
    };
    let mut mnemonics: Vec<_> =
        instructions(assembly).filter(is_access).filter_map(|line| line.split(' ').next()).collect();
    mnemonics.sort_unstable();
    mnemonics
}

/// The result of merging, as assembly.
pub fn merged(contestants: &Contestants, cpu: &str, assembly: &str) -> Result<String> {
    output(&contestants.mirstep, &format!("-mcpu={cpu} -run-pass=si-load-store-opt --emit=assembly"), assembly)
}
