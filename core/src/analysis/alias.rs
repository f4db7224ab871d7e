//! Whether two instructions may touch the same memory, and the rule that says so.

use super::access::Access;
use super::ir_alias::{self, IrAliases, Location};
use crate::isa::{Flags, Unit};
use crate::mir::{Function, Instruction, MemoryFlags, MemoryOperand, Pointer, Text};

#[derive(Clone, Copy, Debug)]
pub enum Overlap {
    Ruled(Separation),
    Possible(Suspicion),
}

/// Why the order of two accesses does not matter.
#[derive(Clone, Copy, Debug)]
pub enum Separation {
    NeitherStores,
    /// Their kinds of instruction reach different memories.
    Units(Unit, Unit),
    /// They have one base, and the lower ends before the upper starts.
    Ranges(Ranges),
    /// Their memory operands name one pointer, with such ranges.
    PointerRanges(Ranges),
    /// One touches memory that the back end made up, which no IR pointer reaches.
    BackEndMemory,
    Ir(ir_alias::Rule),
}

/// Why two accesses could not be told apart.
#[derive(Clone, Copy, Debug)]
pub enum Suspicion {
    Call,
    NoMemoryOperand,
    TooManyMemoryOperands,
    /// Their memory operands name one pointer, with ranges that overlap.
    SamePointer,
    /// One has an offset but no size.
    UnknownSize,
    NoIrValue,
    Ir(ir_alias::Doubt),
}

#[derive(Clone, Copy, Debug)]
pub struct Ranges {
    pub lower_start: i64,
    pub lower_end: i64,
    pub upper_start: i64,
}

impl Ranges {
    /// Each argument is an offset and a size.
    fn apart(a: (i64, Option<u64>), b: (i64, Option<u64>)) -> Option<Self> {
        let ((lower_start, size), (upper_start, _)) = if a.0 <= b.0 { (a, b) } else { (b, a) };
        let lower_end = lower_start.checked_add_unsigned(size?)?;
        (lower_end <= upper_start).then_some(Self { lower_start, lower_end, upper_start })
    }
}

const MOST_OPERAND_PAIRS: usize = 16;

/// Answers alias questions about one function.
pub struct Aliases<'a> {
    pub ir: IrAliases<'a>,
    /// Such as `%stack.2`.
    pub spill_slots: &'a [alloc::string::String],
}

impl Aliases<'_> {
    /// Not symmetric: LLVM knows more about some units as the first argument than as the second.
    pub fn overlap(&self, function: &Function, a: Instruction, b: Instruction) -> Overlap {
        if a.is(Flags::CALL) || b.is(Flags::CALL) {
            return Overlap::Possible(Suspicion::Call);
        }
        if !a.is(Flags::STORE) && !b.is(Flags::STORE) {
            return Overlap::Ruled(Separation::NeitherStores);
        }
        if let Some(separation) = evident_separation(function, a, b) {
            return Overlap::Ruled(separation);
        }
        match a.memory().len() * b.memory().len() {
            0 => return Overlap::Possible(Suspicion::NoMemoryOperand),
            1..=MOST_OPERAND_PAIRS => {}
            _ => return Overlap::Possible(Suspicion::TooManyMemoryOperands),
        }
        let mut answer = Overlap::Ruled(Separation::NeitherStores);
        for (a, b) in a.memory().iter().flat_map(|a| b.memory().iter().map(move |b| (a, b))) {
            if (a.flags | b.flags).contains(MemoryFlags::STORE) && matches!(answer, Overlap::Ruled(_)) {
                answer = self.operands_overlap(function, a, b);
            }
        }
        answer
    }

    pub fn operands_overlap(&self, function: &Function, a: &MemoryOperand, b: &MemoryOperand) -> Overlap {
        match (a.pointer, b.pointer) {
            (Pointer::Unknown, _) | (_, Pointer::Unknown) => Overlap::Possible(Suspicion::NoIrValue),
            _ if a.has_pointer_of(b, &function.texts) && a.size.is_some() && b.size.is_some() => {
                let ranges = Ranges::apart((a.offset, a.size), (b.offset, b.size));
                ranges.map_or(Overlap::Possible(Suspicion::SamePointer), |ranges| {
                    Overlap::Ruled(Separation::PointerRanges(ranges))
                })
            }
            (Pointer::Ir(_), Pointer::Ir(_)) if [a, b].iter().any(|one| one.size.is_none() && one.offset > 0) => {
                Overlap::Possible(Suspicion::UnknownSize)
            }
            (Pointer::Ir(a_pointer), Pointer::Ir(b_pointer)) => {
                let start = a.offset.min(b.offset);
                let (a, b) = (location(function, a_pointer, a, start), location(function, b_pointer, b, start));
                match self.ir.query(&a, &b) {
                    ir_alias::Answer::Disjoint(rule) => Overlap::Ruled(Separation::Ir(rule)),
                    ir_alias::Answer::MayAlias(doubt) => Overlap::Possible(Suspicion::Ir(doubt)),
                }
            }
            (Pointer::Pseudo(source), Pointer::Ir(_)) | (Pointer::Ir(_), Pointer::Pseudo(source))
                if self.is_beyond_ir(&function.texts[source]) =>
            {
                Overlap::Ruled(Separation::BackEndMemory)
            }
            _ => Overlap::Possible(Suspicion::NoIrValue),
        }
    }

    fn is_beyond_ir(&self, source: &str) -> bool {
        let is_stack = source == "stack" || source.starts_with('%');
        !is_stack || self.spill_slots.iter().any(|slot| slot == source)
    }
}

/// IR analyses take no offset, so the size is stretched to reach from `start`.
fn location<'a>(function: &'a Function, pointer: Text, operand: &MemoryOperand, start: i64) -> Location<'a> {
    let text = |text: Text| &function.texts[text];
    Location {
        pointer: text(pointer),
        size: operand.size.and_then(|size| size.checked_add(operand.offset.abs_diff(start))),
        tbaa: operand.metadata.tbaa.map(text),
        scope: operand.metadata.alias_scope.map(text),
        noalias: operand.metadata.noalias.map(text),
    }
}

/// What the units of two accesses say about them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kinship {
    Apart,
    CompareRanges,
    Unknown,
}

pub fn kinship(a: Unit, b: Unit) -> Kinship {
    use Unit::{Buffer, Ds, Flat, Global, ScalarMemory, Scratch, TypedBuffer};
    match (a, b) {
        (Ds, Ds) | (Buffer | TypedBuffer, Buffer | TypedBuffer) | (ScalarMemory, ScalarMemory) => {
            Kinship::CompareRanges
        }
        (Global, Scratch) | (Scratch, Global) => Kinship::Apart,
        (Flat | Global | Scratch, Flat | Global | Scratch) => Kinship::CompareRanges,
        (Ds, Flat) => Kinship::Unknown,
        (Buffer | TypedBuffer | ScalarMemory, Buffer | TypedBuffer | ScalarMemory | Flat | Global) => Kinship::Unknown,
        (Ds | Buffer | TypedBuffer | ScalarMemory, _) => Kinship::Apart,
        _ => Kinship::Unknown,
    }
}

/// What the instructions show without their pointers: LLVM's `areMemAccessesTriviallyDisjoint`.
fn evident_separation(function: &Function, a: Instruction, b: Instruction) -> Option<Separation> {
    let is_opaque = |inst: Instruction| inst.is(Flags::SIDE_EFFECTS | Flags::LDS_TRANSFER) || inst.has_ordered_memory();
    if is_opaque(a) || is_opaque(b) {
        return None;
    }
    let (a_unit, b_unit) = (a.opcode.unit(), b.opcode.unit());
    // In this order, LLVM tells LDS apart by the IR's pointers, which a compile has and assembly has lost.
    let is_turned = function.is_lifted && b_unit == Unit::Ds;
    match (if is_turned { kinship(b_unit, a_unit) } else { kinship(a_unit, b_unit) }, a.memory(), b.memory()) {
        (Kinship::Apart, ..) => Some(Separation::Units(a_unit, b_unit)),
        (Kinship::CompareRanges, [a_memory], [b_memory]) => {
            let (a, b) = (Access::of(function, a)?, Access::of(function, b)?);
            // A merged offset of -8 is written 4294967288.
            let signed = |access: Access| i64::from(access.offset as i32);
            let ranges = Ranges::apart((signed(a), a_memory.size), (signed(b), b_memory.size))?;
            a.has_base_of(b, function).then_some(Separation::Ranges(ranges))
        }
        _ => None,
    }
}
