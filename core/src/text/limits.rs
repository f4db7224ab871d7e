//! How much is read. Together these keep any input within seconds and 2 GB.

use alloc::format;

use super::Problem;

/// The size of the largest input, in bytes.
// Spans are 32 bits wide, and what passes write is addressed after the source.
pub const MOST_BYTES: usize = 256 << 20;
pub const MOST_LINES: usize = 5_000_000;
pub const LONGEST_LINE: usize = 1 << 20;
pub const MOST_FUNCTIONS: usize = 100_000;
pub const MOST_BROKEN_FUNCTIONS: usize = 100;
/// Instructions, operands, memory operands, blocks and declarations, weighted by the memory that each takes.
pub const MOST_ITEMS: usize = 16_000_000;
/// Of brackets, in a line of a body or in a YAML value.
pub const DEEPEST_NESTING: usize = 64;
/// How many separate repairs one front end makes.
pub const MOST_PIECES: usize = 16_000_000;
pub const MOST_NOTES_OF_A_KIND: usize = 200;

pub fn exceeded(what: &str) -> Problem {
    Problem::new("too-large", format!("The input {what}. Cut it down to the functions that matter."))
}

/// Each layer that is taken off a paste makes a copy of it.
pub const MOST_QUOTED_BYTES: usize = 64 << 20;

pub fn check_size(text: &str) -> Result<(), Problem> {
    if text.len() > MOST_BYTES { Err(exceeded("is larger than 256 MiB")) } else { Ok(()) }
}

pub fn check_lines(text: &str) -> Result<(), Problem> {
    let bytes = text.as_bytes();
    if bytes.len() > MOST_LINES && memchr::memchr_iter(b'\n', bytes).count() > MOST_LINES {
        return Err(exceeded("has more than 5 million lines"));
    }
    Ok(())
}

/// The embedded IR is exempt: a table of constants is one line.
pub fn check_line(line: &core::ops::Range<usize>) -> Result<(), Problem> {
    if line.len() > LONGEST_LINE {
        return Err(Problem::new("too-large", "This line is longer than 1 MiB.").at(line.start..line.start));
    }
    Ok(())
}

pub fn too_deep() -> Problem {
    Problem::new("too-deep", format!("Brackets are nested more than {DEEPEST_NESTING} deep here."))
}

/// What is left of [`MOST_ITEMS`].
pub struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(MOST_ITEMS)
    }
}

impl Budget {
    pub fn spend(&mut self, items: usize) -> Result<(), Problem> {
        self.0 = self.0.checked_sub(items).ok_or_else(|| exceeded("holds more than about a million instructions"))?;
        Ok(())
    }
}
