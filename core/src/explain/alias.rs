//! Why two accesses can or cannot overlap, as a clause that follows "since".

use alloc::format;
use alloc::string::String;

use crate::analysis::alias::{Overlap, Ranges, Separation, Suspicion};
use crate::analysis::ir_alias::{Doubt, Rule};
use crate::isa::Unit;

pub fn overlap(overlap: Overlap) -> String {
    match overlap {
        Overlap::Ruled(Separation::NeitherStores) => "neither stores".into(),
        Overlap::Ruled(Separation::Units(a, b)) => {
            format!("{} and {} accesses reach different memory", unit(a), unit(b))
        }
        Overlap::Ruled(Separation::Ranges(ranges)) => format!("they have the same base, and {}", apart(ranges)),
        Overlap::Ruled(Separation::PointerRanges(ranges)) => {
            format!("they name the same pointer, and {}", apart(ranges))
        }
        Overlap::Ruled(Separation::BackEndMemory) => "no IR pointer reaches memory that the back end made".into(),
        Overlap::Ruled(Separation::Ir(rule)) => ir_rule(rule).into(),
        Overlap::Possible(Suspicion::Call) => "a call may touch anything".into(),
        Overlap::Possible(Suspicion::NoMemoryOperand) => "one has no memory operand".into(),
        Overlap::Possible(Suspicion::TooManyMemoryOperands) => {
            "LLVM compares at most 16 pairs of memory operands".into()
        }
        Overlap::Possible(Suspicion::SamePointer) => {
            "they name the same pointer, with ranges that are not apart".into()
        }
        Overlap::Possible(Suspicion::NoIrValue) => "their memory operands do not both name an IR pointer".into(),
        Overlap::Possible(Suspicion::Ir(doubt)) => ir_doubt(doubt).into(),
    }
}

fn apart(Ranges { lower_start, lower_end, upper_start }: Ranges) -> String {
    format!("the one at {lower_start} ends at {lower_end} and the other starts at {upper_start}")
}

fn unit(unit: Unit) -> &'static str {
    match unit {
        Unit::Ds => "LDS",
        Unit::ScalarMemory => "scalar",
        Unit::Buffer | Unit::TypedBuffer => "buffer",
        Unit::Image => "image",
        Unit::Flat => "flat",
        Unit::Global => "global",
        Unit::Scratch => "scratch",
        _ => "other",
    }
}

fn ir_rule(_: Rule) -> &'static str {
    "the IR shows that their pointers cannot overlap"
}

fn ir_doubt(_: Doubt) -> &'static str {
    "nothing in the IR tells their pointers apart"
}
