//! Whether the memory operands of a merged access claim only what those of its parts did. They change no value in this
//! step, but later passes move and widen accesses on their word.

use core::cell::Cell;

use super::annotations::segment;
use super::pieces::Access;
use super::reach::Reach;
use super::{Claim, Result, UncheckedAccess};
use crate::analysis::alias::Aliases;
use crate::check::search::Mark;
use crate::check::{Assumptions, Code};
use crate::isa::Name;
use crate::mir::{Function, Inst, MemoryFlags, MemoryOperand, Pointer, Text, Texts};

/// Nothing in the kernel has written these bytes before.
const NO_CLOBBER: &str = "\"amdgpu-noclobber\"";

/// Takes the side before the step, and returns what it had to assume.
pub fn ensure_justified(code: Code, aliases: &Aliases, parts: &[Access], merged: &Access) -> Result<Assumptions> {
    let function = code.function;
    let (texts, inst, assumed) = (&function.texts, function.inst(merged.inst), Cell::new(Assumptions::empty()));
    let first_byte = |part: &Access| part.span().map(|span| span.start);
    let lowest = parts.iter().min_by_key(|part| first_byte(part)).map(|part| part.inst);
    for part in parts {
        for old in function.inst(part.inst).memory() {
            let is_implied = |word: &str| {
                implied(code, aliases, part.inst, old, word).inspect(|&more| assumed.update(|all| all | more)).is_some()
            };
            let unjustified = match inst.memory() {
                [] => None,
                [new] if !inst.opcode.has(Name::Offset1) => stronger(texts, new, old, is_implied)
                    .or_else(|| elsewhere(texts, new, old).filter(|_| Some(part.inst) == lowest))
                    .or_else(|| too_small(function, new, parts, merged)),
                // Each describes one of the addresses, so one must stand for this part.
                list => {
                    let differences = list.iter().map(|new| {
                        let is_smaller = new.size.is_some_and(|size| old.size.is_none_or(|old| size < old));
                        stronger(texts, new, old, is_implied)
                            .or_else(|| elsewhere(texts, new, old))
                            .or(is_smaller.then_some(Claim::Size))
                    });
                    differences.reduce(Option::and).flatten()
                }
            };
            if let Some(claim) = unjustified {
                return Err(UncheckedAccess::Claim(part.inst, claim).into());
            }
        }
    }
    Ok(assumed.get())
}

/// Whether a promise is true of a part whose memory operand does not make it, and under which assumptions.
fn implied(code: Code, aliases: &Aliases, part: Inst, old: &MemoryOperand, promise: &str) -> Option<Assumptions> {
    match promise {
        // A kernel's hidden arguments lack the flag, and follow its own arguments, which have it.
        "dereferenceable" if is_constant(old) => Some(Assumptions::CONSTANTS_READABLE),
        NO_CLOBBER if old.flags.contains(MemoryFlags::INVARIANT) => Some(Assumptions::INVARIANT),
        NO_CLOBBER if is_before_any_store(code, part) && aliases.ir.is_kernel() => Some(Assumptions::empty()),
        _ => None,
    }
}

fn is_before_any_store(code: Code, inst: Inst) -> bool {
    let writers = [Mark::Barrier, Mark::Stores(Reach::OffChip), Mark::Stores(Reach::Either)];
    code.position(inst).is_some_and(|place| {
        code.function.blocks.keys().next() == Some(place.block)
            && code.flow.predecessors(code.function, place.block).is_empty()
            && code.last_marked(&writers, place).is_none()
    })
}

/// The constant address spaces promise that nothing writes there.
fn is_constant(operand: &MemoryOperand) -> bool {
    matches!(operand.address_space, 4 | 6)
}

/// What `new` says of all its bytes, and `old` does not.
fn stronger(
    texts: &Texts,
    new: &MemoryOperand,
    old: &MemoryOperand,
    is_implied: impl Fn(&str) -> bool,
) -> Option<Claim> {
    let (new_words, old_words) = (&texts[new.qualifiers], &texts[old.qualifiers]);
    let is_promise = |word: &&str| !matches!(*word, "non-temporal" | "unordered") && !word.starts_with("syncscope");
    if new_words != old_words {
        let mut promises = new_words.split_whitespace().filter(is_promise);
        let is_shared = |word| old_words.split_whitespace().any(|old| old == word);
        if let Some(word) = promises.find(|&word| !is_shared(word) && !is_implied(word)) {
            return Some(Claim::Qualifier(word.into()));
        }
    }
    if segment(new).is_some() && segment(new) != segment(old) || is_constant(new) && !is_constant(old) {
        return Some(Claim::AddressSpace(new.address_space));
    }
    let nodes = |operand: &MemoryOperand| { operand.metadata }.fields().map(|node| node.map(|node: Text| &texts[node]));
    nodes(new).into_iter().zip(nodes(old)).any(|(new, old)| new.is_some() && new != old).then_some(Claim::Metadata)
}

/// What `new` says of its first byte, and `old` does not.
fn elsewhere(texts: &Texts, new: &MemoryOperand, old: &MemoryOperand) -> Option<Claim> {
    if !matches!(new.pointer, Pointer::Unknown) && (!new.has_pointer_of(old, texts) || new.offset != old.offset) {
        return Some(Claim::Pointer);
    }
    (new.align() > old.align()).then(|| Claim::Alignment(new.align()))
}

/// The size must cover the bytes that the access touches, or else what its parts said they touched.
fn too_small(function: &Function, new: &MemoryOperand, parts: &[Access], merged: &Access) -> Option<Claim> {
    let size = new.size?;
    let mut stated = parts.iter().map(|part| function.inst(part.inst).memory().first()?.size);
    let covers_parts = stated.try_fold(0u64, |sum, size| sum.checked_add(size?)).is_some_and(|sum| size >= sum);
    (!covers_parts && merged.bytes().is_none_or(|bytes| size < bytes)).then_some(Claim::Size)
}
