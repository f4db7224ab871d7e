//! The name that a misspelt one was probably meant to be.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{Display, Write};

const LONGEST_NAME: usize = 64;

/// The candidate that is the fewest edits away, case aside, if that is few enough.
pub fn nearest(name: &str, candidates: impl Iterator<Item = impl Display>) -> Option<String> {
    let (mut best, mut limit) = (None, (name.len() / 3).clamp(1, 5));
    let (mut spelling, mut row) = (String::new(), Vec::new());
    for candidate in candidates.take_while(|_| name.len() <= LONGEST_NAME) {
        spelling.clear();
        write!(spelling, "{candidate}").ok()?;
        // Leaving off the encoding is one slip.
        let lacks_encoding = spelling.strip_suffix("_e64").is_some_and(|stem| stem.eq_ignore_ascii_case(name));
        let found =
            if lacks_encoding { Some(1) } else { distance(name.as_bytes(), spelling.as_bytes(), limit, &mut row) };
        if let Some(edits) = found.filter(|&edits| edits <= limit) {
            best = Some(spelling.clone());
            let Some(fewer) = edits.checked_sub(1) else { break };
            limit = fewer;
        }
    }
    best
}

/// Levenshtein's, unless it is plainly over the limit.
fn distance(a: &[u8], b: &[u8], limit: usize, row: &mut Vec<usize>) -> Option<usize> {
    if a.len().abs_diff(b.len()) > limit {
        return None;
    }
    row.clear();
    row.extend(0..=b.len());
    for (done, x) in a.iter().enumerate() {
        let mut diagonal = core::mem::replace(&mut row[0], done + 1);
        for (column, y) in b.iter().enumerate() {
            let edits =
                (diagonal + usize::from(!x.eq_ignore_ascii_case(y))).min(row[column] + 1).min(row[column + 1] + 1);
            diagonal = core::mem::replace(&mut row[column + 1], edits);
        }
        if row.iter().all(|&edits| edits > limit) {
            return None;
        }
    }
    row.last().copied()
}
