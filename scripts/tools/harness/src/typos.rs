//! One-letter typing errors in valid functions. mirstep must report each that llc refuses, and no other.

use anyhow::{Result, ensure};
use fastrand::Rng;

use crate::differential::{Contestants, with_pass};
use crate::generate::Batch;
use crate::{regex, words};

/// What a slip of the finger may type.
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABDEGLRSV0123456789_%$.,:-";

/// llc accepts these, and they still deserve their warning: it cuts an immediate down to its field without a word.
const STRICTER: [&str; 3] = ["immediate-range", "outdated-sext", "after-ssa"];

pub enum Outcome {
    BothAccept,
    BothRefuse,
    /// llc accepts it, and mirstep is right to complain, as with one of [`STRICTER`].
    Stricter,
    Differs {
        case: String,
        difference: String,
    },
}

/// Makes `count` errors, one at a time, in the function of this seed.
pub fn run(contestants: &Contestants, seed: u64, count: usize) -> Result<Vec<Outcome>> {
    let Batch { flags, text } = if seed.is_multiple_of(2) { Batch::merge(seed, 1) } else { Batch::sdwa(seed, 1) };
    let flags = with_pass(&flags, "none");
    // Some generated functions aim at LLVM's faults with an immediate that does not fit.
    let text = contestants.mirstep.run(&[&flags[..], &words("--emit=llc")].concat(), &text)?.unwrap_or(text);
    ensure!(!matches!(judge(contestants, &flags, &text, "none")?, Outcome::BothRefuse), "seed {seed} is invalid");
    let mut random = Rng::with_seed(seed);
    let start = text.rfind("\nname:").unwrap_or_default();
    let places: Vec<_> =
        (start..text.rfind("\n...").unwrap_or_default()).filter(|&at| text.as_bytes()[at].is_ascii_graphic()).collect();
    (0..count)
        .map(|_| {
            let at = places[random.usize(..places.len())];
            let letter = char::from(LETTERS[random.usize(..LETTERS.len())]);
            let (before, old, after) = (&text[..at], &text[at..=at], &text[at + 1..]);
            let new = [String::new(), letter.into(), format!("{old}{letter}")][random.usize(..3)].clone();
            let line = [before.rsplit('\n').next(), Some(&new), after.split('\n').next()]
                .map(Option::unwrap_or_default)
                .concat();
            judge(contestants, &flags, &[before, &new, after].concat(), &line)
        })
        .collect()
}

fn judge(contestants: &Contestants, flags: &[String], text: &str, line: &str) -> Result<Outcome> {
    let refusal = contestants.llc.run(&[flags, &words("-x mir -o /dev/null")].concat(), text)?.err();
    let complaints = complaints(contestants, flags, text)?;
    // llc also overlooks a stray letter after a debug location that ends its line.
    let has_stray_letter = regex!(r"!DILocation\([^()]*\)\S$").is_match(line);
    let is_stricter = has_stray_letter || complaints.iter().all(|code| STRICTER.contains(&code.as_str()));
    let difference = match refusal {
        None if complaints.is_empty() => return Ok(Outcome::BothAccept),
        None if is_stricter => return Ok(Outcome::Stricter),
        Some(_) if !complaints.is_empty() => return Ok(Outcome::BothRefuse),
        None => format!("llc accepts it, and mirstep reports {}", complaints.join(", ")),
        Some(failure) => {
            format!("mirstep reports nothing, and llc {}", failure.to_string().lines().next().unwrap_or_default())
        }
    };
    let case = format!("# llc: {}\n{text}", flags.join(" "));
    Ok(Outcome::Differs { case, difference: format!("{}\n    {difference}", line.trim()) })
}

/// The codes of the errors and warnings that have a place.
fn complaints(contestants: &Contestants, flags: &[String], text: &str) -> Result<Vec<String>> {
    let output = contestants.mirstep.output(10, &[flags, &words("-o /dev/null")].concat(), text)?;
    ensure!(matches!(output.status.code(), Some(0 | 1)), "mirstep crashes on:\n{text}");
    let messages = String::from_utf8_lossy(&output.stderr);
    let placed = crate::regex!(r"(?m)^(?:error|warning)\[([a-z0-9-]+)\]: .*\n? *(?:┌─ )?<stdin>:\d+");
    Ok(placed.captures_iter(&messages).map(|found| found[1].to_owned()).collect())
}
