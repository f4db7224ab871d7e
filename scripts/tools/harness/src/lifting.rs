//! Holds what mirstep makes of a compiled kernel's assembly against llvm-mc and llc.

use std::collections::HashMap;

use anyhow::{Result, anyhow, bail, ensure};
use regex_lite::{Captures, Regex};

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
    let places = label_places(assembly);
    let placed = |encoding: &str| {
        let place = |label: &Captures| places.get(&label[0]).map_or(label[0].to_owned(), usize::to_string);
        regex!(r"\.LBB\w+").replace_all(encoding, place).into_owned()
    };
    for ((line, before), (echo, after)) in
        written.iter().zip(encodings(cpu, &written)?).zip(back.iter().zip(encodings(cpu, &back)?))
    {
        ensure!(placed(&before) == placed(&after), "`{line}` came back as `{echo}`");
    }
    let unknown = printed.lines().filter(|line| regex!("^  [a-z].* ; not understood$").is_match(line)).count();
    Ok(Counts { lifted: written.len() - unknown, unknown, set_aside: waits.len() })
}

/// How many instructions stand above each label. A branch has the same bytes with any label of one place.
fn label_places(assembly: &str) -> HashMap<&str, usize> {
    let (mut places, mut above) = (HashMap::new(), 0);
    for line in assembly.lines() {
        above += instructions(line).count();
        places.extend(regex!(r"^\.LBB\w+").find(line).map(|label| (label.as_str(), above)));
    }
    places
}

/// Each line's bytes, with the symbols that the linker fills in.
pub fn encodings(cpu: &str, lines: &[&str]) -> Result<Vec<String>> {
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

/// How many accesses merging saves in a file.
#[derive(Clone, Copy, Default)]
pub struct Savings {
    pub by_llc: usize,
    /// Of those, how many mirstep saves too in the assembly that llc makes without its passes.
    pub by_both: usize,
}

/// Fails if mirstep saves fewer in some function, unless it names an alias or an order of accesses as the reason.
pub fn compare_merges(contestants: &Contestants, cpu: &str, merged: &str, plain: &str) -> Result<Savings> {
    const EXCUSES: [&str; 2] = ["may-alias", "image-channels-interleave"];
    /// A later pass gives its two LDS arrays one base register, so their reads sort among each other and two are left over.
    const SHARED_BASE: &str = "__clang_ocl_kern_imp_tiled";
    let flags = format!("-mcpu={cpu} -run-pass=si-load-store-opt");
    let ours = output(&contestants.mirstep, &format!("{flags} --emit=assembly"), plain)?;
    let mut savings = Savings::default();
    for (name, code) in functions(plain) {
        let of = |assembly| functions(assembly).find(|&(other, _)| other == name).map(|(_, code)| traffic(code));
        let (Some(theirs), Some(ours), before) = (of(merged), of(&ours), traffic(code)) else {
            bail!("{name} is missing")
        };
        // Otherwise the two compiles differ in more than their merges, such as in what they spill or duplicate.
        if theirs.dwords != before.dwords {
            continue;
        }
        let [by_llc, by_mirstep] = [theirs, ours].map(|after| before.accesses.saturating_sub(after.accesses));
        if by_mirstep < by_llc {
            let report = output(&contestants.mirstep, &format!("{flags} --emit=summary --function={name}"), plain)?;
            let is_excused =
                EXCUSES.iter().any(|reason| report.contains(reason)) || name == SHARED_BASE && by_mirstep + 1 == by_llc;
            ensure!(is_excused, "in {name}, llc saves {by_llc} accesses and mirstep {by_mirstep}:\n{report}");
        }
        savings = Savings { by_llc: savings.by_llc + by_llc, by_both: savings.by_both + by_llc.min(by_mirstep) };
    }
    Ok(savings)
}

/// Each with its code, for those that have any.
fn functions(assembly: &str) -> impl Iterator<Item = (&str, &str)> {
    let labels: Vec<_> = regex!(r"(?m)^([A-Za-z_]\w*):").find_iter(assembly).collect();
    let ends: Vec<_> = labels.iter().skip(1).map(|label| label.start()).chain([assembly.len()]).collect();
    let functions = labels.into_iter().zip(ends);
    let functions = functions.map(|(label, end)| (label.as_str().trim_end_matches(':'), &assembly[label.end()..end]));
    functions.filter(|(_, code)| instructions(code).next().is_some())
}

#[derive(Clone, Copy, Default)]
struct Traffic {
    accesses: usize,
    dwords: usize,
}

fn traffic(code: &str) -> Traffic {
    let access = regex!(r"^(ds_(read|write|load|store)|(s|s_buffer|t?buffer|global|flat|image)_(load|store|sample))");
    let dwords = |line: &str| {
        let number = |pattern: &Regex| pattern.captures(line)?[1].parse::<usize>().ok();
        let channels = regex!(r"dmask:0x(\w)").captures(line).and_then(|mask| u8::from_str_radix(&mask[1], 16).ok());
        let each =
            number(regex!(r"^\w+_b(\d+) ")).map(|bits| bits.div_ceil(32)).or(number(regex!(r"^\w+dwordx(\d+) ")));
        let addresses = 1 + usize::from(regex!(r"^ds_(read2|write2|\w+_2addr)").is_match(line));
        channels.map(|mask| mask.count_ones() as usize).or(each).unwrap_or(1) * addresses
    };
    let accesses = instructions(code).filter(|line| access.is_match(line));
    accesses
        .fold(Traffic::default(), |sum, line| Traffic { accesses: sum.accesses + 1, dwords: sum.dwords + dwords(line) })
}
