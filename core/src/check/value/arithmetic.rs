//! What operations give on numbers. Only counterexamples need this: where it has no answer, there is none.

use core::cmp::Ordering;

use super::bits::Partial;
use super::float;
use super::operation::{Kind, Operation, Type};

#[derive(Default)]
pub struct Outcome {
    pub value: Partial,
    /// The carry, or what a comparison finds.
    pub flag: Option<bool>,
}

/// Each holds for the relations that the bits of its index name: less, equal, greater, unordered.
const PREDICATES: [&str; 16] =
    ["F", "LT", "EQ", "LE", "GT", "LG", "GE", "O", "U", "NGE", "NLG", "NGT", "NLE", "NEQ", "NLT", "TRU"];

pub fn compute(operation: Operation, clamps: bool, omod: i64, sources: &[Partial]) -> Option<Outcome> {
    let Operation { name, from, to, .. } = operation;
    if omod != 0 && !to.is_float() {
        return None;
    }
    let known = sources.iter().fold(u32::MAX, |known, source| known & source.known);
    let numbers = core::array::from_fn(|index| sources.get(index).map_or(0, |source| source.bits));
    let is_exact = known == u32::MAX;
    if let Some((family @ ("CMP" | "CMPX" | "SET" | "ALL" | "CND"), predicate)) = name.split_once('_') {
        return if is_exact && omod == 0 { compare(family, predicate, from, numbers) } else { None };
    }
    if from.is_float() || to.is_float() {
        let value = if is_exact { float::compute(operation, clamps, omod, numbers)? } else { return None };
        return Some(Outcome { value, flag: None });
    }
    let [a, b, c, ..] = numbers;
    let result = integer(name, from, from.integer(a), from.integer(b), c)?;
    if !is_exact {
        // In these, no bit depends on a higher one.
        let is_upward =
            !clamps && (name.starts_with("ADD") || name.starts_with("SUB") || matches!(name, "MUL" | "MUL_LO"));
        let known = known & !known.wrapping_add(1);
        return (is_upward && name != "ADD_LSHL")
            .then_some(Outcome { value: Partial { bits: result as u32 & known, known }, flag: None });
    }
    let saturates = matches!(name, "ADD" | "ADD_CO" | "SUB" | "SUB_CO" | "SUBREV" | "SUBREV_CO");
    let bits = if clamps { saturates.then(|| to.saturate(result))? } else { result };
    Some(Outcome { value: Partial::exactly(bits as u32), flag: Some(result != to.saturate(result)) })
}

/// Before it is cut to the result's width. `c` is a third source or a carry, or else 0.
fn integer(name: &str, from: Type, a: i64, b: i64, c: u32) -> Option<i64> {
    let (word, c) = (a as u32, i64::from(c));
    let position = |word: u32, count: u32| if word == 0 { -1 } else { count.into() };
    let half = |value| Type { bits: 16, ..from }.saturate(value) & 0xffff;
    Some(match name {
        "ADD" | "ADD_CO" | "ADDC" | "ADD3" => a + b + c,
        "SUB" | "SUB_CO" | "SUBB" => a - b - c,
        "SUBREV" | "SUBREV_CO" | "SUBBREV" => b - a - c,
        "MUL" | "MUL_LO" => a.wrapping_mul(b),
        "MAD" if from.bits == 24 => a * b + c,
        "MUL_HI" => a.wrapping_mul(b) >> 32,
        "MIN" => a.min(b),
        "MAX" => a.max(b),
        "CVT" => a,
        "CVT_PK" => half(a) | half(b) << 16,
        "OR3" => a | b | c,
        "AND_OR" => a & b | c,
        "LSHL_OR" => a << (b & 31) | c,
        "LSHL_ADD" => (a << (b & 31)).wrapping_add(c),
        "ADD_LSHL" => (a + b) << (c & 31),
        "ALIGNBIT" => (a << 32 | b) >> (c & 31),
        "BFM" => ((1 << (a & 31)) - 1) << (b & 31),
        "BCNT" => i64::from(word.count_ones()) + b,
        "BFREV" => word.reverse_bits().into(),
        "FFBL" => position(word, word.trailing_zeros()),
        "FFBH" => {
            let word = if from.kind == Kind::Signed && a < 0 { !word } else { word };
            position(word, word.leading_zeros())
        }
        _ => return None,
    })
}

/// `CMP` gives a flag. Of R600's, `SET` gives 1.0 and `ALL` all ones, and `CND` chooses by comparing with 0.
fn compare(family: &str, predicate: &str, from: Type, [a, b, c, ..]: [u32; 8]) -> Option<Outcome> {
    let other = if family == "CND" { 0 } else { b };
    let holds = if predicate == "CLASS" {
        b >> float::class(from, a) & 1 == 1
    } else {
        let order = if from.is_float() {
            float::order(from, a, other)?
        } else {
            Some(from.integer(a).cmp(&from.integer(other)))
        };
        let relation = match order {
            Some(Ordering::Less) => 1,
            Some(Ordering::Equal) => 2,
            Some(Ordering::Greater) => 4,
            None => 8,
        };
        let spelling = match predicate {
            "NE" => "LG",
            "T" => "TRU",
            other => other,
        };
        PREDICATES.iter().position(|&each| each == spelling)? & relation != 0
    };
    let bits = match (family, holds) {
        ("CND", _) => [c, b][usize::from(holds)],
        (_, false) => 0,
        ("SET", true) => 1f32.to_bits(),
        (_, true) => u32::MAX,
    };
    Some(Outcome { value: Partial::exactly(bits), flag: Some(holds) })
}
