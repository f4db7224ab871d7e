//! What to change in the source, in the words of its language.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{remedies, shortfalls};
use crate::api::Remedy;
use crate::explain::Explainer;
use crate::explain::lanes::findings::against_padding;
use crate::explain::prose::join;
use crate::ir::Language::{self, Hip, OpenCl, Triton};
use crate::mir::Inst;
use crate::passes::merge::Member;
use crate::passes::merge::causes::{Cause, Parameters, Shortfall};
use crate::passes::merge::member::Pair;

pub fn remedy(explainer: &Explainer, shortfall: Shortfall, subjects: &[Inst]) -> Remedy {
    let (function, language) = (explainer.function, explainer.context.ir.language());
    let [earlier, later] = shortfall.pair.map(|inst| Member::of(function, inst));
    // An edit to the MIR shows something only where this pass could then merge.
    let can_try = earlier.zip(later).is_some_and(|(earlier, later)| Pair { earlier, later }.has_one_base(function))
        && shortfall.also.is_none();
    let in_mir = match (shortfall.cause, shortfall.blocker) {
        (Cause::MayAlias(_), Some(blocker)) if can_try => Some(remedies::separate(explainer, shortfall.pair, blocker)),
        (Cause::Volatile, _) if can_try => Some(remedies::drop_volatile(explainer, subjects.iter().copied())),
        _ => None,
    };
    match in_mir {
        Some(remedy) if language.is_none() => remedy,
        _ => Remedy { advice: advice(explainer, shortfall, language), ..in_mir.unwrap_or_default() },
    }
}

fn advice(explainer: &Explainer, shortfall: Shortfall, language: Option<Language>) -> String {
    let names = |parameters| arguments(explainer, parameters);
    let objection =
        |pitch: u64, unit: u64| against_padding(explainer, shortfall.pair[0], [pitch, pitch.next_multiple_of(unit)]);
    match (shortfall.cause, language) {
        (Cause::Volatile, Some(Triton)) => "Drop volatile=True, if the program does not need it.".into(),
        (Cause::Volatile, _) => {
            "Drop volatile, if the program does not need it. Between lanes, use a barrier or a fence instead.".into()
        }
        (Cause::DifferentBlocks | Cause::Selected, Some(Triton)) => {
            "Give neighbouring elements one mask: make its bound a multiple of 16, or mask only the last block.".into()
        }
        (Cause::DifferentBlocks, _) => {
            "If their conditions allow it, use one bounds check for the whole group, and handle a partial group separately.".into()
        }
        (Cause::Selected, _) => {
            "Use one bounds check for the whole group, and select, clamp or wrap only at the edges.".into()
        }
        (Cause::MayAlias(_), Some(Triton)) => "Do every tl.load before the first tl.store.".into(),
        (Cause::MayAlias(pointers), _) => {
            let keyword = match language {
                Some(Hip) => "__restrict__",
                Some(OpenCl) => "restrict",
                _ => "noalias (restrict in C)",
            };
            match names(pointers) {
                Some(pointers) => format!(
                    "Declare {pointers} {keyword}, if the arrays never overlap. Or load all the values before storing any."
                ),
                None => {
                    "Load all the values into local variables before storing any, if the accesses never overlap.".into()
                }
            }
        }
        (Cause::IndexMayWrap, Some(Triton)) => {
            "Compute the offsets in 64 bits, with .to(tl.int64), or add the constant part to the pointer last.".into()
        }
        (Cause::IndexMayWrap, _) => {
            "Compute the index in 64 bits, as a size_t. If it is unsigned now, a signed int may do as well.".into()
        }
        (Cause::UnderAligned { needed, pitch, pitches, .. }, _) => (pitch
            .and_then(|pitch| objection(pitch.into(), needed.into())))
        .unwrap_or_else(|| alignment(language, needed, pitch, names(pitches))),
        (Cause::DistanceUnknown { strides, is_any_enough }, _) => {
            let constant = match language {
                Some(Hip) => "a constant or a template parameter",
                Some(OpenCl) => "a constant or a -D macro",
                Some(Triton) => "a tl.constexpr",
                None => "a constant",
            };
            let is_one_of_several = language == Some(Triton) && strides.iter().count() > 1;
            let stride = names(strides).unwrap_or_else(|| "the stride".into());
            if is_any_enough {
                format!(
                    "Make {stride} {constant}. Two LDS accesses become one if their distance is known and in reach."
                )
            } else if is_one_of_several {
                format!(
                    "Of the strides, {stride}, make the one that is 1 {constant}. If none is, make the tensor contiguous first."
                )
            } else {
                format!(
                    "If {stride} can be 1, make it {constant} for that case. Otherwise, lay the data out so that each lane's elements are neighbours."
                )
            }
        }
        (Cause::Gap, Some(Triton)) => "Make the last dimension contiguous, or load all of it and use tl.split.".into(),
        (Cause::Gap, _) => {
            "Put the fields or elements that are used together next to each other, or give them an array of their own."
                .into()
        }
        (Cause::TooFarApart, Some(Triton)) => {
            "Triton lays out LDS itself. Other block sizes may bring these into reach.".into()
        }
        (Cause::TooFarApart, _) => {
            let distance = shortfalls::distance(explainer.names(), shortfall);
            let stride = 64 * (distance - u64::from(shortfall.gap)).max(1);
            if let Some(objection) = objection(distance, stride) {
                return objection;
            }
            match distance.next_multiple_of(stride) {
                padded if padded < 256 * stride => format!(
                    "Pad the row or array between them to a multiple of {stride} bytes, from {distance} to {padded}, or shrink it to less than {}.",
                    4 * stride
                ),
                _ => "Interleave the two arrays, or make them smaller.".into(),
            }
        }
        (Cause::NegativeOffset, Some(Triton)) => "Triton lays out LDS itself. Other block sizes may avoid this.".into(),
        (Cause::NegativeOffset, _) => {
            "Give the array a margin at its start, as for a halo, so that no index subtracts a constant.".into()
        }
        (Cause::RowsUnaligned(pitches), _) => format!(
            "Pad the tensor so that {} is a multiple of 16, which Triton then notices. A mask's bound must be one too.",
            names(pitches).unwrap_or_default()
        ),
        (Cause::SubDword | Cause::DifferentBases, Some(Triton)) => {
            "Tell Triton that the offsets are contiguous and aligned, with tl.max_contiguous and tl.multiple_of.".into()
        }
        (Cause::SubDword | Cause::DifferentBases, _) => {
            "Access them as one vector, through a pointer that is aligned to its size.".into()
        }
    }
}

fn alignment(language: Option<Language>, needed: u8, pitch: Option<u32>, pitches: Option<String>) -> String {
    let attribute = match language {
        Some(Hip) => format!("alignas({needed})"),
        Some(OpenCl) => format!("__attribute__((aligned({needed})))"),
        Some(Triton) => return "Triton lays out LDS itself. Other block sizes may align these.".into(),
        None => format!("align {needed}"),
    };
    match (pitch, pitches) {
        (Some(pitch), _) => format!(
            "Pad each row or record to a multiple of {needed} bytes, from {pitch} to {}, and declare the array or its type with {attribute}.",
            u64::from(pitch).next_multiple_of(needed.into())
        ),
        (None, Some(pitches)) => {
            format!(
                "Make {pitches} a constant that keeps each row at a multiple of {needed} bytes, and declare the array with {attribute}."
            )
        }
        (None, None) => format!(
            "Declare the array or its type with {attribute}, and start each group at a multiple of {needed} bytes."
        ),
    }
}

/// `dst and src`, or `argument 1 and argument 2` if the IR has lost their names.
fn arguments(explainer: &Explainer, parameters: Parameters) -> Option<String> {
    let name = |parameter| {
        let name = explainer.aliases.ir.function().source_name(&explainer.function.name, parameter);
        name.unwrap_or_else(|| format!("argument {}", parameter.position() + 1))
    };
    let names: Vec<_> = parameters.iter().map(name).collect();
    (!names.is_empty()).then(|| join(names))
}
