//! A block's `successors:` as llc prints them: inferred where they are not listed, and with their probabilities.

use alloc::vec::Vec;
use core::fmt::{Result, Write};

use super::standalone::{block_number, number_after};
use crate::mir::{Block, Function};

/// The probability 1.
const CERTAIN: u64 = 1 << 31;

pub fn weight(text: &str) -> Option<u32> {
    text.strip_prefix("0x").map_or_else(|| text.parse().ok(), |digits| u32::from_str_radix(digits, 16).ok())
}

/// Whether this line of a block's preamble lists successors.
pub fn is_list(function: &Function, block: Block, index: usize) -> bool {
    function.texts[function.blocks[block].preamble[index]].starts_with("successors")
}

pub fn write(out: &mut dyn Write, function: &Function, block: Block) -> Result {
    let data = &function.blocks[block];
    let lists = data.preamble.iter().filter_map(|&line| function.texts[line].strip_prefix("successors"));
    let is_listed = lists.clone().next().is_some();
    let edges = if is_listed { listed(lists) } else { inferred(function, block) };
    if !is_listed && edges.is_empty() {
        return Ok(());
    }
    out.write_str("    successors:")?;
    for (index, (number, probability)) in edges.into_iter().enumerate() {
        out.write_str(if index == 0 { " %bb." } else { ", %bb." })?;
        write!(out, "{number}(0x{probability:08x})")?;
    }
    let needs_gap = data.preamble.is_empty() && function.layout().first(block).is_some();
    out.write_str(if needs_gap { "\n  \n" } else { "\n" })
}

fn inferred(function: &Function, block: Block) -> Vec<(u32, u64)> {
    let successors = &function.blocks[block].successors;
    let numbers = successors.iter().filter_map(|&next| block_number(function, next));
    numbers.map(|number| (number, CERTAIN / successors.len() as u64)).collect()
}

fn listed<'a>(lists: impl Iterator<Item = &'a str>) -> Vec<(u32, u64)> {
    let edge = |item: &str| {
        let number = number_after("%bb.", item)?;
        let bracket = item.bytes().position(|byte| byte == b'(');
        let written = bracket.and_then(|at| weight(item[at + 1..].trim_end_matches(')').trim_ascii()));
        Some((number, u64::from(written.unwrap_or(0))))
    };
    let mut edges: Vec<_> =
        lists.flat_map(|list| list.split([':', ','])).map(str::trim_ascii).filter_map(edge).collect();
    let (count, sum) = (edges.len() as u64, edges.iter().map(|(_, weight)| weight).sum::<u64>());
    // Weights that llc wrote miss the whole only by rounding.
    if sum.abs_diff(CERTAIN) > count {
        for (_, weight) in &mut edges {
            let (share, whole) = if sum == 0 { (1, count) } else { (*weight, sum) };
            *weight = (share * CERTAIN + whole / 2) / whole;
        }
    }
    edges
}
