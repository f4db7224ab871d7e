//! What memory operands say about two accesses whose instructions do not show them apart.

use super::pieces::Access;
use super::reach::{Memory, is_transfer};
use crate::analysis::alias::{Aliases, Overlap, Separation};
use crate::check::Assumptions;
use crate::ir::ValueId;
use crate::isa::Flags;
use crate::mir::{Function, Instruction, MemoryFlags, MemoryOperand, Pointer};

const LDS: u32 = 3;

/// `bytes` is how far the other access really reaches, where that is known. Gives what it takes to call them apart.
pub fn apart(
    function: &Function,
    aliases: &Aliases,
    access: &Access,
    other: Instruction,
    bytes: Option<u64>,
) -> Option<Assumptions> {
    let mover = function.inst(access.inst);
    if is_invariant(mover) || is_invariant(other) {
        return Some(Assumptions::INVARIANT);
    }
    if is_transfer(other) && !describes_transfer(access, mover, other) {
        return None;
    }
    let mut assumptions = Assumptions::empty();
    for own in mover.memory().iter().map(|own| at_least(mover, own, access.bytes())) {
        for theirs in other.memory().iter().map(|theirs| at_least(other, theirs, bytes)) {
            assumptions |= match segment(&own).zip(segment(&theirs)) {
                Some((a, b)) if a != b => Assumptions::ADDRESS_SPACES,
                _ => match aliases.operands_overlap(function, &own, &theirs) {
                    Overlap::Ruled(Separation::Ir(_) | Separation::PointerRanges(_) | Separation::BackEndMemory) => {
                        Assumptions::IR
                    }
                    _ => return None,
                },
            };
        }
    }
    Some(assumptions)
}

fn is_invariant(inst: Instruction) -> bool {
    !inst.is(Flags::STORE) && inst.memory().iter().all(|operand| operand.flags.contains(MemoryFlags::INVARIANT))
}

/// What a memory operand says that holds at any offset.
#[derive(PartialEq, Eq, Hash)]
pub struct Claims {
    is_invariant: bool,
    segment: Option<u32>,
    object: Option<ValueId>,
}

impl Claims {
    pub fn of(function: &Function, aliases: &Aliases, inst: Instruction, operand: &MemoryOperand) -> Self {
        let object = match (operand.pointer, operand.size) {
            (Pointer::Ir(pointer), Some(_)) => aliases.ir.distinct_object(&function.texts[pointer]),
            _ => None,
        };
        Self { is_invariant: is_invariant(inst), segment: segment(operand), object }
    }
}

/// Whether [`apart`] has one answer for every access that is no transfer and has one memory operand with these claims.
pub fn apart_at_any_offset(function: &Function, aliases: &Aliases, mover: Instruction, theirs: &Claims) -> bool {
    let is_apart = |own: Claims| {
        own.segment.zip(theirs.segment).is_some_and(|(a, b)| a != b)
            || own.object.zip(theirs.object).is_some_and(|(a, b)| a != b)
    };
    is_invariant(mover)
        || theirs.is_invariant
        || mover.memory().iter().all(|operand| is_apart(Claims::of(function, aliases, mover, operand)))
}

/// A lone memory operand that is smaller than its opcode counts with the opcode's size.
fn at_least(inst: Instruction, operand: &MemoryOperand, bytes: Option<u64>) -> MemoryOperand {
    let least = bytes.filter(|_| inst.memory().len() == 1).unwrap_or(0);
    MemoryOperand { size: operand.size.map(|size| size.max(least)), ..*operand }
}

/// A transfer has two ends, and LLVM gives the asynchronous ones a memory operand for the LDS end only. Whether each end
/// that could conflict with the mover has one.
fn describes_transfer(access: &Access, mover: Instruction, transfer: Instruction) -> bool {
    let writes_lds = !transfer.opcode.stem().contains("STORE");
    let ends = [(true, writes_lds), (false, !writes_lds)];
    ends.into_iter().all(|(is_lds, is_written)| {
        let is_reached = access.memory == Memory::Flat || (access.memory == Memory::Lds) == is_lds;
        let is_described = transfer.memory().iter().any(|operand| (operand.address_space == LDS) == is_lds);
        is_described || !is_reached || !is_written && !mover.is(Flags::STORE)
    })
}

/// GDS, LDS and scratch are memories of their own. Flat may be any, and the rest are views of global memory.
pub fn segment(operand: &MemoryOperand) -> Option<u32> {
    match operand.address_space {
        0 => None,
        space @ (2 | LDS | 5) => Some(space),
        _ => Some(1),
    }
}
