//! Why two accesses can or cannot overlap, as a clause that follows "since".

use alloc::format;
use alloc::string::String;

use crate::analysis::alias::{Overlap, Ranges, Separation, Suspicion};
use crate::analysis::ir_alias::{Doubt, Object, Rule};
use crate::isa::Unit;
use crate::mir::Function;

pub fn overlap(function: &Function, overlap: Overlap) -> String {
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
        Overlap::Ruled(Separation::Ir(rule)) => ir_rule(rule),
        Overlap::Possible(Suspicion::Call) => "a call may touch anything".into(),
        Overlap::Possible(Suspicion::NoMemoryOperand) => "one has no memory operand".into(),
        Overlap::Possible(Suspicion::TooManyMemoryOperands) => {
            "LLVM compares at most 16 pairs of memory operands".into()
        }
        Overlap::Possible(Suspicion::SamePointer) => {
            "they name the same pointer, with ranges that are not apart".into()
        }
        Overlap::Possible(Suspicion::UnknownSize) => "one has a memory operand of unknown size".into(),
        Overlap::Possible(Suspicion::NoIrValue) if function.is_lifted => {
            "assembly does not say where they point".into()
        }
        Overlap::Possible(Suspicion::NoIrValue) => "their memory operands do not both name an IR pointer".into(),
        Overlap::Possible(Suspicion::Ir(doubt)) => ir_doubt(doubt),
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

fn ir_rule(rule: Rule) -> String {
    match rule {
        Rule::EmptyAccess => "one of them touches no bytes".into(),
        Rule::UndefinedPointer => "one pointer is undef or poison, which LLVM takes to overlap nothing".into(),
        Rule::NullPointer => "one pointer is computed from null, which points to no object".into(),
        Rule::DistinctObjects(a, b) if a == b => format!("one is in {} and the other in a different one", object(a)),
        Rule::DistinctObjects(a, b) => format!("one is in {} and the other in {}", object(a), object(b)),
        Rule::HiddenFromArguments(local) => {
            format!("one is in {}, which the argument behind the other cannot point to", object(local))
        }
        Rule::NeverEscapes(local) => {
            format!("one is in {} whose address never escapes, so the other pointer cannot lead there", object(local))
        }
        Rule::ObjectTooSmall { object, access } => {
            format!("one is in an object of {}, too small for the other's {access}", bytes(object))
        }
        Rule::BeforeObject => "an inbounds address would have to start before the other's object to reach it".into(),
        Rule::ConstantDistance { bytes: distance } => format!("their IR pointers are {} apart", bytes(distance)),
        Rule::Interleaved { offset, period } => {
            format!("their IR pointers are {} apart, give or take a multiple of {period}", bytes(offset))
        }
        Rule::NeverCloser { bytes: distance } => {
            format!("one IR pointer is at least {} past the other, and cannot wrap", bytes(distance))
        }
        Rule::IndexRange => "no value that their indices can take makes them meet".into(),
        Rule::UnequalIndices { bytes: distance } => {
            format!("their indices always differ, which keeps them at least {} apart", bytes(distance))
        }
        Rule::EveryChoice => "they are apart whichever value the phi or select behind them takes".into(),
        Rule::Scopes => "the !noalias list of one covers the !alias.scope of the other".into(),
        Rule::Types => "their !tbaa tags name different types or fields".into(),
        Rule::AddressSpaces(a, b) if a == b => "both are in constant memory, which nothing may write".into(),
        Rule::AddressSpaces(a, b) => format!("address spaces {a} and {b} share no memory"),
        Rule::HostPointer => "the flat pointer comes from the host, which cannot point to LDS or private memory".into(),
    }
}

fn ir_doubt(doubt: Doubt) -> String {
    match doubt {
        Doubt::NotUnderstood => "one of their pointers is not in the IR, or could not be read".into(),
        Doubt::SameAddress => "their IR pointers are equal".into(),
        Doubt::Overlap => "their IR pointers are too close for the sizes and offsets of the memory operands".into(),
        Doubt::UnknownObjects => "nothing in the IR says that they are in different objects".into(),
        Doubt::Escapes(local) => {
            format!("one is in {} whose address escapes, so the other pointer may lead there", object(local))
        }
        Doubt::TooManyUses(local) => {
            format!("one is in {} with over 100 uses, and LLVM stops checking that none lets it escape", object(local))
        }
        Doubt::VariableDistance => "they may be in one object, at a distance that LLVM cannot bound".into(),
        Doubt::TooComplex => "their pointers go through too many phis, selects and offsets to follow".into(),
    }
}

fn object(object: Object) -> &'static str {
    match object {
        Object::Global => "a global variable",
        Object::Alloca => "an alloca",
        Object::NoaliasArgument => "a noalias argument",
        Object::ByValueArgument => "a byval argument",
        Object::NoaliasResult => "the noalias result of a call",
    }
}

fn bytes(count: u64) -> String {
    format!("{count} byte{}", if count == 1 { "" } else { "s" })
}
