//! How operators, flags and intrinsics are spelt.

use super::Signedness::{Signed, Unsigned};
use super::lexer::{Cursor, Token};
use super::types::starts_type;
use super::{Cast, Flags, Intrinsic, Operator, Predicate};

pub(super) fn operator(name: &str) -> Option<Operator> {
    Some(match name {
        "add" => Operator::Add,
        "sub" => Operator::Subtract,
        "mul" => Operator::Multiply,
        "udiv" => Operator::Divide(Unsigned),
        "sdiv" => Operator::Divide(Signed),
        "urem" => Operator::Remainder(Unsigned),
        "srem" => Operator::Remainder(Signed),
        "shl" => Operator::ShiftLeft,
        "lshr" => Operator::ShiftRight(Unsigned),
        "ashr" => Operator::ShiftRight(Signed),
        "and" => Operator::And,
        "or" => Operator::Or,
        "xor" => Operator::Xor,
        _ => return None,
    })
}

pub(super) fn cast(name: &str) -> Option<Cast> {
    Some(match name {
        "zext" => Cast::ZeroExtend,
        "sext" => Cast::SignExtend,
        "trunc" => Cast::Truncate,
        "bitcast" | "addrspacecast" => Cast::Reinterpret,
        "inttoptr" => Cast::IntegerToPointer,
        "ptrtoaddr" => Cast::Address,
        "ptrtoint" | "fptoui" | "fptosi" => Cast::Other,
        _ => return None,
    })
}

fn predicate(name: &str) -> Option<Predicate> {
    let (signedness, relation) = match name.strip_prefix('s') {
        Some(relation) => (Signed, relation),
        None => (Unsigned, name.strip_prefix('u').unwrap_or(name)),
    };
    let [less, equal, greater] = match relation {
        "eq" => [false, true, false],
        "ne" => [true, false, true],
        "lt" => [true, false, false],
        "le" => [true, true, false],
        "gt" => [false, false, true],
        "ge" => [false, true, true],
        _ => return None,
    };
    Some(Predicate { signedness, less, equal, greater })
}

pub(super) fn intrinsic(function: &str) -> Option<Intrinsic> {
    const NAMES: [(&str, Intrinsic); 21] = [
        ("umin", Intrinsic::Minimum(Unsigned)),
        ("smin", Intrinsic::Minimum(Signed)),
        ("umax", Intrinsic::Maximum(Unsigned)),
        ("smax", Intrinsic::Maximum(Signed)),
        ("abs", Intrinsic::Absolute),
        ("ctpop", Intrinsic::CountOnes),
        ("ctlz", Intrinsic::CountLeadingZeros),
        ("cttz", Intrinsic::CountTrailingZeros),
        ("bitreverse", Intrinsic::ReverseBits),
        ("bswap", Intrinsic::ReverseBytes),
        ("fshl", Intrinsic::FunnelShiftLeft),
        ("fshr", Intrinsic::FunnelShiftRight),
        ("usub.sat", Intrinsic::SaturatingSubtract),
        ("memcpy", Intrinsic::FillMemory),
        ("memmove", Intrinsic::FillMemory),
        ("memset", Intrinsic::FillMemory),
        ("launder.invariant.group", Intrinsic::SamePointer),
        ("strip.invariant.group", Intrinsic::SamePointer),
        ("amdgcn.make.buffer.rsrc", Intrinsic::BufferResource),
        ("ptrmask", Intrinsic::PointerMask),
        ("amdgcn.workitem.id", Intrinsic::WorkItemId),
    ];
    let name = function.strip_prefix("llvm.")?;
    let has_stem = |stem| name.strip_prefix(stem).is_some_and(|types: &str| types.is_empty() || types.starts_with('.'));
    let (_, intrinsic) = NAMES.iter().find(|(stem, _)| has_stem(*stem))?;
    Some(*intrinsic)
}

/// Reads the words between an opcode and its first type.
pub(super) fn read_modifiers(cursor: &mut Cursor) -> (Flags, Option<Predicate>) {
    let (mut flags, mut comparison) = (Flags::default(), None);
    while let Token::Word(word) = cursor.peek()
        && !starts_type(cursor.peek())
    {
        cursor.advance();
        match word {
            "nuw" => flags.no_unsigned_wrap = true,
            "nsw" | "nusw" => flags.no_signed_wrap = true,
            "inbounds" => (flags.in_bounds, flags.no_signed_wrap) = (true, true),
            "exact" => flags.exact = true,
            "disjoint" => flags.disjoint = true,
            "nneg" => flags.non_negative = true,
            "volatile" => flags.volatile = true,
            "inrange" => cursor.skip(),
            _ => comparison = predicate(word),
        }
    }
    (flags, comparison)
}
