//! What would let a pattern be absorbed, and how much it matters that it was not.

use alloc::format;

use super::operation;
use crate::analysis::liveness::Liveness;
use crate::api::{Architecture, Pass, Remedy};
use crate::explain::Explainer;
use crate::isa::{Bank, Generation, Name};
use crate::mir::{Function, Inst, Reg};
use crate::passes::interface::Weight;
use crate::passes::sdwa::{Condition, Kind, Match, Need, Pattern, copied_constant, partial_constant, sdwa_forms};

pub fn weight(function: &Function, condition: Condition, pattern: Inst) -> Weight {
    match condition {
        Condition::HasSdwa => Weight::Close,
        Condition::Pattern(condition) => match condition {
            Match::Constant(_) if copied_constant(function, pattern).is_some() => Weight::Blocked,
            Match::Constant(_) if partial_constant(function, pattern).is_some() => Weight::Blocked,
            Match::Constant(_) | Match::Amount { .. } | Match::Field { .. } | Match::Mask(_) => Weight::Unlisted,
            Match::SdwaResult(_) | Match::Disjoint(..) => Weight::Remote,
            Match::SoleUser(reg, _) if !could_place(function, reg) => Weight::Remote,
            _ => Weight::Close,
        },
        Condition::Target(target, _) if is_odd_one_out(function, pattern, target) => Weight::Blocked,
        // Stores, copies and scalar instructions read whole registers by their nature.
        Condition::Target(target, Need::SdwaForm) if !function.inst(target).opcode.has(Name::Src1) => Weight::Unlisted,
        Condition::Target(_, Need::VccDead(_) | Need::VccKept(_) | Need::InTime | Need::Short) => Weight::Blocked,
        Condition::Target(..) => Weight::Close,
    }
}

/// Whether what defines the register has an SDWA form.
fn could_place(function: &Function, reg: Reg) -> bool {
    function.definition(reg).and_then(sdwa_forms).is_some()
}

/// Whether an extraction has other users, and all of them have an SDWA form although this one has none.
fn is_odd_one_out(function: &Function, pattern: Inst, target: Inst) -> bool {
    let Some(Pattern { kind: Kind::Source, result, .. }) = Pattern::of(function, pattern) else { return false };
    let mut others =
        function.uses(result.reg).map(|slot| function.owner(slot)).filter(|user| user.id != target).peekable();
    sdwa_forms(function.inst(target)).is_none()
        && others.peek().is_some()
        && others.all(|user| sdwa_forms(user).is_some())
}

pub fn blocker(condition: Condition) -> Option<Inst> {
    match condition {
        Condition::Pattern(Match::SoleUser(_, inst) | Match::NotTarget(inst)) => inst,
        Condition::Target(_, Need::VccKept(inst)) => inst,
        Condition::Target(
            _,
            Need::VccDead(Liveness::LiveAt(inst)) | Need::CarryUser(inst) | Need::CarryOutUnused(inst),
        )
        | Condition::Target(inst, _) => Some(inst),
        _ => None,
    }
}

pub fn remedy(explainer: &Explainer, condition: Condition, pattern: Inst) -> Option<Remedy> {
    let names = explainer.names();
    Some(match condition {
        Condition::HasSdwa => {
            let is_older = explainer.function.target.generation() < Generation::Gfx8;
            explainer.with_processor(if is_older { "gfx803" } else { "gfx1030" }, "which has SDWA")
        }
        Condition::Pattern(Match::Constant(_))
            if let Some((part, value)) = partial_constant(explainer.function, pattern) =>
        {
            Remedy::advice(format!(
                "Move {value} into a 32-bit register, and read that in place of {}.",
                names.bare(part)
            ))
        }
        Condition::Pattern(Match::Constant(_)) => move_constant(explainer, pattern)?,
        Condition::Pattern(Match::Virtual(operand)) => {
            Remedy::advice(format!("Use a virtual register in place of {}.", names.bare(operand)))
        }
        Condition::Pattern(Match::SoleUser(reg, _)) if could_place(explainer.function, reg) => {
            Remedy::advice(format!("Compute {} twice, once for the {} alone.", names.reg(reg), names.opcode(pattern)))
        }
        Condition::Pattern(_) => return None,
        Condition::Target(target, need) => for_target(explainer, pattern, target, need)?,
    })
}

fn for_target(explainer: &Explainer, pattern: Inst, target: Inst, need: Need) -> Option<Remedy> {
    let (function, names) = (explainer.function, explainer.names());
    let (own, opcode) = (names.opcode(pattern), names.opcode(target));
    // Lane masks of 32 bits mean nothing to the older processors.
    let with_older = |cpu, merit| match explainer.with_processor(cpu, merit) {
        remedy if function.vcc() == Reg::VCC => remedy,
        _ => Remedy::advice(format!("Compile for a processor such as {cpu}, {merit}.")),
    };
    Some(match need {
        Need::SdwaForm if is_odd_one_out(function, pattern, target) => explainer.with_edits(
            format!(
                "LLVM folds into every user or none. Give the {opcode} its own {own}, and the others can take this one."
            ),
            explainer.repeat_for(pattern, target, pattern),
        ),
        Need::SingleUse(_) => Remedy::advice(format!("Give {} its own {own}.", operation(names, target))),
        Need::NoOmod => with_older("gfx900", "whose SDWA has output modifiers"),
        Need::CompareIntoVcc => with_older("gfx900", "whose SDWA compares can write any SGPR pair"),
        Need::CompareWithoutClamp => with_older("gfx803", "whose SDWA compares have clamp"),
        Need::NoAccumulator if opcode.starts_with("V_MAC") => with_older("gfx803", "whose SDWA can accumulate"),
        Need::ShortEncoding => with_older("gfx900", "which has the e32 form"),
        Need::InTime | Need::Short => explainer.with_options("Run the pass a second time.", |options| {
            let usual = || Pass::pipeline(Architecture::Amdgcn).into();
            options.passes.get_or_insert_with(usual).push(Pass::PeepholeSdwa);
        }),
        Need::VectorSrc1(source) | Need::PlainSource(source) => {
            Remedy::advice(format!("Move {} into a VGPR first.", names.bare(source)))
        }
        Need::VccDead(Liveness::LiveAt(inst)) | Need::VccKept(Some(inst)) => Remedy::advice(format!(
            "Move the {opcode} out of the stretch in which {} needs {}.",
            operation(names, inst),
            names.reg(function.vcc())
        )),
        _ => return None,
    })
}

fn move_constant(explainer: &Explainer, pattern: Inst) -> Option<Remedy> {
    let (copy, value) = copied_constant(explainer.function, pattern)?;
    let result = explainer.function.inst(copy).result()?.reg;
    let text = match explainer.function.registers.bank(result) {
        Some(Bank::Scalar) => format!("S_MOV_B32 {value}"),
        _ => format!("V_MOV_B32_e32 {value}, implicit $exec"),
    };
    let advice = format!("Move {value} straight into {}.", explainer.names().reg(result));
    Some(explainer.with_edits(advice, [explainer.replace_from(copy, "COPY", text)]))
}
