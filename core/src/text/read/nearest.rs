//! The name that a misspelt one was probably meant to be.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

const LONGEST_NAME: usize = 64;

/// The candidate that is the fewest edits away, case aside, if that is few enough.
pub fn nearest(name: &str, candidates: impl Iterator<Item = impl Display>) -> Option<String> {
    nearest_of(name, &mut candidates.map(|candidate| candidate.to_string()))
}

fn nearest_of(name: &str, candidates: &mut dyn Iterator<Item = String>) -> Option<String> {
    let (mut best, mut limit) = (None, (name.len() / 3).clamp(1, 5));
    let mut rows = [const { Vec::new() }; 3];
    for spelling in candidates.take_while(|_| name.len() <= LONGEST_NAME) {
        // Leaving off the encoding is likelier than any slip.
        let lacks = |ending| spelling.strip_suffix(ending).is_some_and(|stem| stem.eq_ignore_ascii_case(name));
        if lacks("_e64") {
            return Some(spelling);
        }
        let found =
            if lacks("_e32") { Some(0) } else { distance(name.as_bytes(), spelling.as_bytes(), limit, &mut rows) };
        if let Some(edits) = found.filter(|&edits| edits < limit || edits == limit && best.is_none()) {
            (best, limit) = (Some(spelling), edits);
        }
    }
    best
}

/// Levenshtein's, with two swapped neighbours as one edit, unless it is plainly over the limit.
fn distance(a: &[u8], b: &[u8], limit: usize, rows: &mut [Vec<usize>; 3]) -> Option<usize> {
    if a.len().abs_diff(b.len()) > limit {
        return None;
    }
    let is_same = |i: usize, j: usize| a[i].eq_ignore_ascii_case(&b[j]);
    rows[2].clear();
    rows[2].extend(0..=b.len());
    for i in 0..a.len() {
        rows.rotate_left(1);
        let [earlier, above, row] = rows;
        row.clear();
        row.push(i + 1);
        for j in 0..b.len() {
            let plain = (above[j] + usize::from(!is_same(i, j))).min(above[j + 1] + 1).min(row[j] + 1);
            let is_swap = i > 0 && j > 0 && is_same(i, j - 1) && is_same(i - 1, j);
            row.push(if is_swap { plain.min(earlier[j - 1] + 1) } else { plain });
        }
        if row.iter().all(|&edits| edits > limit) {
            return None;
        }
    }
    rows[2].last().copied()
}
