//! The memory operands of a merged access.

use alloc::vec::Vec;

use super::member::{Family, Pair};
use crate::mir::{Function, MemoryFlags, MemoryOperand, Metadata, Text, Texts};
use crate::passes::Recorder;
use crate::sort;

const FLAT_ADDRESS_SPACE: u32 = 0;

/// Qualifiers that let later passes move or scalarise a load.
const PROMISES: [&str; 3] = ["invariant", "dereferenceable", "\"amdgpu-noclobber\""];

/// The qualifiers of the lower access and of the upper, where LLVM gives the merged access the former.
fn qualifiers(function: &Function, pair: Pair) -> Option<[&str; 2]> {
    let [lower, upper] = pair.by_offset().map(|member| function.inst(member.inst).memory().first());
    let operands = Some([lower?, upper?]).filter(|_| pair.family() != Family::Ds)?;
    Some(operands.map(|operand| &function.texts[operand.qualifiers]))
}

fn is_unshared_promise(word: &str, upper: &str) -> bool {
    PROMISES.contains(&word) && !upper.contains(word)
}

/// Whether LLVM's merged access promises of all its bytes what was promised only of the lower ones.
pub fn spreads_promise(function: &Function, pair: Pair) -> bool {
    qualifiers(function, pair).is_some_and(|[lower, upper]| {
        lower != upper && lower.split_whitespace().any(|word| is_unshared_promise(word, upper))
    })
}

/// Leaves a merged access's operand only the promises that both of the pair made.
pub fn drop_unshared_promises(recorder: &mut Recorder, pair: Pair, merged: &mut MemoryOperand) {
    let Some([lower, upper]) = qualifiers(recorder, pair) else { return };
    let kept: Vec<_> = lower.split_whitespace().filter(|word| !is_unshared_promise(word, upper)).collect();
    merged.flags.set(MemoryFlags::INVARIANT, kept.contains(&"invariant"));
    merged.qualifiers = recorder.add_text(&kept.join(" "));
}

pub fn merged(function: &Function, pair: Pair) -> Vec<MemoryOperand> {
    if pair.family() == Family::Ds {
        let [earlier, later] = pair.insts().map(|inst| function.inst(inst).memory());
        let is_repeat =
            earlier.len() == later.len() && earlier.iter().zip(later).all(|(a, b)| same(a, b, &function.texts));
        return if is_repeat { earlier.to_vec() } else { [earlier, later].concat() };
    }
    let [lower, upper] = pair.by_offset().map(|member| function.inst(member.inst).memory().first());
    lower.zip(upper).map(|(lower, upper)| spanning(lower, upper)).into_iter().collect()
}

fn spanning(lower: &MemoryOperand, upper: &MemoryOperand) -> MemoryOperand {
    // LLVM adds the sizes in 32 bits, and an unknown one counts as -1.
    let size = |operand: &MemoryOperand| operand.size.map_or(u32::MAX, |size| size as u32);
    MemoryOperand {
        size: Some(size(lower).wrapping_add(size(upper)).into()),
        value_type: None,
        metadata: Metadata::default(),
        address_space: if upper.address_space == FLAT_ADDRESS_SPACE { FLAT_ADDRESS_SPACE } else { lower.address_space },
        ..*lower
    }
}

/// The type is not compared, nor whether the access is atomic.
fn same(a: &MemoryOperand, b: &MemoryOperand, texts: &Texts) -> bool {
    let flags = |operand: &MemoryOperand| {
        let words = texts[operand.qualifiers].split_whitespace();
        let mut flags: Vec<_> = words.filter(|&word| word != "unordered" && !word.starts_with("syncscope")).collect();
        sort::ascending(&mut flags);
        flags
    };
    let nodes = |operand: &MemoryOperand| { operand.metadata }.fields().map(|node| node.map(|node: Text| &texts[node]));
    (a.size, a.offset, a.align(), a.address_space) == (b.size, b.offset, b.align(), b.address_space)
        && a.has_pointer_of(b, texts)
        && nodes(a) == nodes(b)
        && flags(a) == flags(b)
}
