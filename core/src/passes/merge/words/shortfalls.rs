//! Why a run of accesses is no shorter, and which stage left it so.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{data, refusals};
use crate::explain::prose::{counted, join};
use crate::explain::{Explainer, Names};
use crate::isa::{Flags, Name, Unit};
use crate::mir::Inst;
use crate::passes::merge::Member;
use crate::passes::merge::causes::{Cause, Shortfall};
use crate::passes::merge::codes::Reason;

const MOST_NAMED: usize = 4;

/// `subjects` are its accesses, or those of them that somebody asked about.
pub fn summary(names: Names, shortfall: Shortfall, subjects: &[Inst]) -> String {
    sentence(names, shortfall, &registers(names, shortfall, subjects), &cause(names, shortfall))
}

/// The same with arrays in place of registers, where they are known.
pub fn headline(explainer: &Explainer, shortfall: Shortfall, subjects: &[Inst]) -> String {
    let names = explainer.names();
    let which = explainer.array(shortfall.pair[0]).unwrap_or_else(|| registers(names, shortfall, subjects));
    sentence(names, shortfall, &which, &cause_naming(names, shortfall, &|blocker| explainer.access(blocker)))
}

/// `(%3, %4 and %5)`.
fn registers(names: Names, shortfall: Shortfall, subjects: &[Inst]) -> String {
    let mut named: Vec<_> = subjects.iter().take(MOST_NAMED).map(|&inst| data(names, inst)).collect();
    let rest = (shortfall.accesses as usize).saturating_sub(named.len());
    named.extend((rest > 0).then(|| format!("{rest} more")));
    format!("({})", join(named))
}

fn sentence(names: Names, shortfall: Shortfall, which: &str, cause: &str) -> String {
    let Shortfall { accesses, saving, pair, .. } = shortfall;
    let noun = if names.0.inst(pair[0]).is(Flags::STORE) { "stores" } else { "loads" };
    let also = match shortfall.also {
        Some(Reason::Volatile) => " They are also volatile.",
        Some(Reason::DifferentBlocks) => " They are also in different blocks.",
        Some(Reason::DifferentBases) => " Each address is also selected, clamped or wrapped on its own.",
        Some(Reason::MayAlias) => " An access between them may also touch the same memory.",
        Some(Reason::IndexMayWrap) => " Their index may also wrap around.",
        _ => "",
    };
    format!("{accesses} {noun} {which} could be {}, but {cause}.{also}", accesses - saving)
}

pub fn cause(names: Names, shortfall: Shortfall) -> String {
    cause_naming(names, shortfall, &|blocker| names.access(blocker))
}

fn cause_naming(names: Names, shortfall: Shortfall, name_of: &dyn Fn(Inst) -> String) -> String {
    let Shortfall { pair, gap, .. } = shortfall;
    let first = names.0.inst(pair[0]);
    let is_for_pass = pair.iter().all(|&inst| Member::of(names.0, inst).is_some());
    // The vectoriser does not look into buffer intrinsics, and makes no access with two addresses.
    let is_for_vectoriser = first.opcode.unit() != Unit::Buffer && (gap == 0 || shortfall.cause == Cause::Gap);
    let stages = match (is_for_vectoriser, is_for_pass) {
        (true, true) => "the IR vectoriser and this pass leave them apart",
        (true, false) => "the IR vectoriser leaves them apart",
        (false, true) => "this pass leaves them apart",
        (false, false) => "they were emitted one by one",
    };
    let why = match shortfall.cause {
        Cause::Volatile if names.0.is_finished(first) => "they have cache-control bits, and so may be volatile".into(),
        Cause::Volatile => "they are volatile".into(),
        Cause::DifferentBlocks => "they are in different blocks, so one may run without the other".into(),
        Cause::Selected => {
            "each address is selected, clamped or wrapped on its own, so they need not be neighbours".into()
        }
        Cause::MayAlias(_) => format!(
            "{} {}, which may touch the same memory",
            refusals::motion(names, &pair),
            shortfall.blocker.map(name_of).unwrap_or_default()
        ),
        Cause::IndexMayWrap => {
            "their index is computed in fewer bits than the address, and may wrap around between them".into()
        }
        Cause::DistanceUnknown { .. } => "they lie a stride apart that is known only at run time".into(),
        Cause::Gap => format!("there is a gap of {} after the first field", counted(gap, "byte")),
        Cause::TooFarApart => {
            format!("they are {} bytes apart, which two 8-bit offsets cannot span", distance(names, shortfall))
        }
        Cause::UnderAligned { known, needed, .. } => {
            let is_selected =
                |&inst: &Inst| names.0.inst(inst).opcode.has(Name::Offset1) && names.0.inst(inst).memory().len() == 1;
            let stage = match pair.iter().find(|inst| is_selected(inst)) {
                Some(&inst) => format!("instruction selection made a {}", names.opcode(inst)),
                None => "the IR vectoriser leaves them apart".into(),
            };
            let wide = if needed > 4 { format!("one B{}", 8 * u32::from(needed)) } else { "a wider access".into() };
            return format!("{stage}: their alignment is {known}, and {wide} needs {needed}");
        }
        Cause::NegativeOffset => {
            return "an LDS offset cannot be negative, so instruction selection gave each a base of its own".into();
        }
        Cause::RowsUnaligned(_) => {
            return "Triton dealt the elements out in small pieces: it does not know that each row is aligned to 16 bytes".into();
        }
        Cause::SubDword => {
            return "they were not joined in the IR, and this pass never merges bytes or halves".into();
        }
        Cause::DifferentBases => {
            return "they were not joined in the IR, and this pass does not see that their base registers differ by a constant".into();
        }
    };
    format!("{stages}: {why}")
}

/// From the start of the lower of its pair to the start of the upper.
pub fn distance(names: Names, shortfall: Shortfall) -> u64 {
    let size = names.0.inst(shortfall.pair[0]).memory().first().and_then(|operand| operand.size);
    u64::from(shortfall.gap) + size.unwrap_or(0)
}
