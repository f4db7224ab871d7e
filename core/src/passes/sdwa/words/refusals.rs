//! Words for the conditions that fail.

use alloc::format;
use alloc::string::String;

use super::{field, operation};
use crate::analysis::liveness::Liveness;
use crate::explain::Names;
use crate::explain::prose::capitalised;
use crate::isa::Name;
use crate::mir::Inst;
use crate::passes::sdwa::{Condition, Match, Need, copied_constant, partial_constant};

/// The subject is the pattern.
pub fn refusal(names: Names, condition: Condition, subjects: &[Inst]) -> String {
    let cause = cause(names, condition, subjects);
    let pattern = subjects.first().map(|&inst| operation(names, inst)).unwrap_or_default();
    capitalised(format!("{pattern} is not absorbed: {cause}."))
}

pub fn cause(names: Names, condition: Condition, subjects: &[Inst]) -> String {
    match condition {
        Condition::HasSdwa => {
            let cpu = names.0.target.processor.name();
            format!("there is no SDWA on {cpu}, only on gfx8, gfx9 and gfx10")
        }
        Condition::Pattern(Match::Constant(_))
            if let Some((copy, value)) = subjects.first().and_then(|&inst| copied_constant(names.0, inst)) =>
        {
            format!("{} is a COPY of {value}, and LLVM does not look through copies", names.inst(copy))
        }
        Condition::Pattern(Match::Constant(_))
            if let Some((part, value)) = subjects.first().and_then(|&inst| partial_constant(names.0, inst)) =>
        {
            format!("it reads {value} through the subregister {}, which LLVM does not follow", names.bare(part))
        }
        Condition::Pattern(Match::Constant(_))
            if subjects.iter().any(|&inst| names.opcode(inst).starts_with("V_AND")) =>
        {
            "neither of its operands is a constant".into()
        }
        Condition::Pattern(condition) => of_pattern(names, condition),
        Condition::Target(target, need) => of_target(names, target, need),
    }
}

fn of_pattern(names: Names, condition: Match) -> String {
    match condition {
        Match::Constant(operand) => format!("{} is not a constant", names.bare(operand)),
        Match::Used(reg) => format!("nothing reads {}", names.reg(reg)),
        Match::Amount { amount, bits } => {
            let fitting = if bits == 16 { "8 lines up with a byte" } else { "16 or 24 lines up with a half or a byte" };
            format!("it shifts by {amount}, and only a {bits}-bit shift by {fitting}")
        }
        Match::Field { offset, width } => {
            format!("{width} bits from bit {offset} are not one of the register's bytes or halves")
        }
        Match::Mask(mask) => {
            format!("its mask is {:#x}, and LLVM absorbs only 0xff and 0xffff", mask as u32)
        }
        Match::Virtual(operand) => format!("{} is not a virtual register", names.bare(operand)),
        Match::SdwaResult(operand) => format!(
            "{} is not the result of one SDWA instruction, so LLVM cannot tell which of its bytes are zero",
            names.bare(operand)
        ),
        Match::Disjoint(first, second) => {
            format!("its operands are written to {} and {}, which overlap", field(first), field(second))
        }
        Match::Padded(other) => {
            format!("{} is not written with UNUSED_PAD, so its other bytes need not be zero", names.bare(other))
        }
        Match::SoleDefinition(reg) => {
            format!("{} does not have exactly one definition", names.reg(reg))
        }
        Match::SoleUser(reg, other) => {
            format!("{} also needs {} as it is", culprit(names, other), names.reg(reg))
        }
        Match::NotTarget(inner) => {
            format!("it could itself absorb {}, and LLVM never absorbs such an instruction", culprit(names, inner))
        }
    }
}

fn of_target(names: Names, inst: Inst, need: Need) -> String {
    let (target, cpu) = (operation(names, inst), names.0.target.processor.name());
    let vcc = names.reg(names.0.vcc());
    let unshrunk = |why: String| format!("{target} needs its e32 form first, but {why}");
    match need {
        Need::SdwaForm if names.0.inst(inst).opcode.has(Name::Src2) => {
            format!("{target} has no SDWA form, which has room for only two sources")
        }
        Need::SdwaForm => format!("{target} has no SDWA form"),
        Need::InGeneration(short) => {
            format!("{cpu} has no {short}, and so no SDWA form of {target}")
        }
        Need::PlainSource(source) => {
            format!("{target} reads {}, which is neither a register nor an immediate", names.bare(source))
        }
        Need::NoOmod => format!("{target} has an output modifier, which SDWA on {cpu} lacks"),
        Need::CompareIntoVcc => {
            format!("an SDWA compare on {cpu} can write only {vcc}, and {target} does not")
        }
        Need::CompareWithoutClamp => {
            format!("{target} has clamp set, which an SDWA compare on {cpu} lacks")
        }
        Need::NoAccumulator => format!("{target} accumulates, which SDWA can do only on gfx8"),
        Need::Short => unshrunk("LLVM had left the block by the time that became possible".into()),
        Need::KnownSelection(operand) => {
            format!("{} of {target} is not a number from 0 to 6", operand.as_str())
        }
        Need::Combines { operand, existing, added } => format!(
            "{} of {target} is already {}, which LLVM does not combine with {}",
            operand.as_str(),
            field(existing),
            field(added)
        ),
        Need::SingleUse(uses) => unshrunk(format!("LLVM shrinks only for a value with one use, and this has {uses}")),
        Need::Shrinkable => unshrunk("LLVM shrinks only V_ADD_CO_U32, V_SUB_CO_U32 and V_CNDMASK_B32 here".into()),
        Need::ShortEncoding => unshrunk(format!("{cpu} has none")),
        Need::VectorSrc1(source) => unshrunk(format!("that takes only a VGPR as src1, not {}", names.bare(source))),
        Need::Unmodified(operand) => unshrunk(format!("that has no room for its {}", operand.as_str())),
        Need::VccDead(Liveness::Undecided(window)) => {
            unshrunk(format!("that needs {vcc}, and nothing within {window} instructions shows it to be free"))
        }
        Need::VccDead(liveness) => {
            let holder = match liveness {
                Liveness::LiveAt(inst) => format!("{} uses", operation(names, inst)),
                _ => "is live from one block into the next".into(),
            };
            unshrunk(format!("that needs {vcc}, which {holder}"))
        }
        Need::CarryUsedOnce(uses) => {
            unshrunk(format!("LLVM shrinks it only if its carry has one use, and it has {uses}"))
        }
        Need::CarryUser(user) => {
            unshrunk(format!("its carry goes to {}, which is not the high half of an add", operation(names, user)))
        }
        Need::CarryOutUnused(user) => unshrunk(format!("the carry out of {} is used too", operation(names, user))),
        Need::VccKept(writer) => {
            unshrunk(format!("{} could overwrite a carry in {vcc} before it is used", culprit(names, writer)))
        }
        Need::MaskDefined(mask) => unshrunk(format!("its mask {} has no definition", names.bare(mask))),
        Need::TakesSelection => {
            format!("{target} converts an 8-bit float, and LLVM folds nothing into those")
        }
        Need::UnsignedForSelect => {
            format!("it extends a sign, which LLVM cannot encode for {target}")
        }
        Need::NotIntoAccumulator => {
            format!("{target} reads it as the accumulator, which has no selection")
        }
        Need::TiedLowHalf { written, selected } => format!(
            "it selects {} and {target} preserves it around {}; LLVM folds only WORD_0 around WORD_1",
            selected.name(),
            written.name()
        ),
        Need::PartialResult => {
            format!("{target} accumulates into its whole register, so it cannot write a part")
        }
        Need::InTime => {
            format!("{target} could take it now, but LLVM does not return to a finished block")
        }
    }
}

fn culprit(names: Names, inst: Option<Inst>) -> String {
    inst.map_or("another instruction".into(), |inst| operation(names, inst))
}
