//! Makes a mismatch small enough to read and to commit as a case.

use std::collections::HashSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Contestants, Mismatch, Oracle, Trial};
use crate::mir_file::MirFile;
use crate::regex;
use crate::tokens::{Token, registers, tokens};

impl Contestants {
    /// Removes what the mismatch does not need, until nothing more goes or the time is up.
    pub fn shrink(&self, mismatch: Mismatch, budget: Duration) -> Result<Mismatch> {
        let mut shrinker = Shrinker { contestants: self, best: mismatch, deadline: Instant::now() + budget };
        let oracle = shrinker.best.trial.oracle;
        if !matches!(oracle, Oracle::Identity | Oracle::Dump | Oracle::Paste) {
            shrinker.attempt(without_other_definitions)?;
        }
        // A twin would have to shrink in step with its IR.
        if matches!(oracle, Oracle::Llc | Oracle::RoundTrip | Oracle::Safe) {
            shrinker.attempt(without_debug_information)?;
            shrinker.remove_instructions()?;
            shrinker.attempt(without_ir)?;
            shrinker.attempt(without_metadata)?;
        }
        Ok(shrinker.best)
    }
}

impl Mismatch {
    /// Tells a diff from each way of failing.
    fn sort(&self) -> Option<&str> {
        self.difference.split([':', '\n']).next()
    }

    /// The text of a file for `core/tests/cases`.
    pub fn case(&self) -> String {
        format!("# llc: {}\n{}", self.trial.flags.join(" "), self.trial.text)
    }
}

struct Shrinker<'a> {
    contestants: &'a Contestants,
    best: Mismatch,
    deadline: Instant,
}

impl Shrinker<'_> {
    /// Keeps the edit if there is still a mismatch of the same sort.
    fn attempt(&mut self, edit: impl Fn(&str) -> String) -> Result<()> {
        let text = edit(&self.best.trial.text);
        if text == self.best.trial.text {
            return Ok(());
        }
        let trial = Trial { text, ..self.best.trial.clone() };
        if let Some(mut smaller) = self.contestants.run(&trial)?.mismatches.pop()
            && smaller.sort() == self.best.sort()
        {
            smaller.trial.label = trial.label;
            self.best = smaller;
        }
        Ok(())
    }

    /// Tries ever shorter ranges, from the end so that readers go before what they read.
    fn remove_instructions(&mut self) -> Result<()> {
        let mut length = self.body_length();
        while length > 1 {
            length = length.div_ceil(3);
            let mut end = self.body_length();
            while end > 0 && Instant::now() < self.deadline {
                let start = end.saturating_sub(length);
                self.attempt(|text| without_lines(text, start..end))?;
                end = start;
            }
        }
        Ok(())
    }

    fn body_length(&self) -> usize {
        split_at_body(&self.best.trial.text).1.lines().count()
    }
}

fn split_at_body(text: &str) -> (&str, &str) {
    text.split_at(text.rfind("\nbody:").unwrap_or(0))
}

/// Removes instructions. A register that is still read elsewhere gets an `IMPLICIT_DEF`.
fn without_lines(text: &str, range: Range<usize>) -> String {
    let (header, body) = split_at_body(text);
    let is_removed = |index: usize, line: &str| {
        let structure = regex!(r"^ *(successors|liveins):|BRANCH|S_ENDPGM|RETURN|= PHI ");
        range.contains(&index) && line.starts_with("    ") && !structure.is_match(line)
    };
    let lines = || body.split_inclusive('\n').enumerate();
    let kept = lines().filter(|&(index, line)| !is_removed(index, line));
    let needed: HashSet<_> = kept.flat_map(|(_, line)| registers(line)).collect();
    let mut text = header.to_owned();
    for (index, line) in lines() {
        if !is_removed(index, line) {
            text += line;
            continue;
        }
        for token in tokens(line.split_once(" = ").map_or("", |(results, _)| results)) {
            if let Token::Register { name, class, .. } = token
                && needed.contains(name)
            {
                text += &format!("    %{name}:{class} = IMPLICIT_DEF\n");
            }
        }
    }
    text
}

fn without_other_definitions(text: &str) -> String {
    let file = MirFile::split(text);
    let own: Vec<_> = file.functions.iter().map(|f| format!("@{}(", f.name)).collect();
    let mut is_other = false;
    let lines = text.split_inclusive('\n').filter(|line| {
        is_other |= line.starts_with("  define ") && !own.iter().any(|name| line.contains(name));
        let is_kept = !is_other;
        is_other &= line.trim() != "}";
        is_kept
    });
    lines.collect()
}

fn without_debug_information(text: &str) -> String {
    let (header, body) = split_at_body(text);
    let debug = regex!(r"(?m)^ *DBG_.*\n|,? debug-(instr-number \d+|location !(\d+|DILocation\([^)]*\)))");
    format!("{header}{}", debug.replace_all(body, ""))
}

fn without_ir(text: &str) -> String {
    MirFile { ir: "", ..MirFile::split(text) }.text()
}

fn without_metadata(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with("  !")).collect()
}
