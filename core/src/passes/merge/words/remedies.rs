//! What would let two accesses merge.

use alloc::format;
use alloc::string::String;

use super::{changes, is_private, weights};
use crate::analysis::access::Access;
use crate::analysis::alias::{Overlap, Suspicion};
use crate::api::{Alias, Remedy};
use crate::explain::Explainer;
use crate::isa::{Flags, Unit};
use crate::mir::{Function, Inst, Pointer};
use crate::passes::interface::Weight;
use crate::passes::merge::{Barrier, Condition};

pub fn blocker(condition: Condition) -> Option<Inst> {
    use Condition::*;
    match condition {
        InFamily { access } | Unswizzled { access } | UniformFormat { access, .. } | VirtualBase { access, .. } => {
            Some(access)
        }
        Movable { access, .. } | VectorData { access, .. } | NoAlias { blocker: access, .. } => Some(access),
        SameRegion { barrier } => barrier.map(|(inst, _)| inst),
        RegistersFree { conflict } => conflict.map(|(inst, _)| inst),
        Neighbours { between: inst } | Unpaired { paired: inst } => inst,
        Widest(shortfall) => shortfall.blocker,
        _ => None,
    }
}

pub fn remedy(explainer: &Explainer, condition: Condition, subjects: &[Inst]) -> Option<Remedy> {
    use Condition::*;
    let names = explainer.names();
    // Nobody changes a kernel's arguments or its processor to save one scalar load.
    if weights::weight(explainer.function, condition, subjects) == Weight::Incidental {
        return None;
    }
    let involved = || subjects.iter().copied().chain(blocker(condition).filter(|inst| !subjects.contains(inst)));
    Some(match condition {
        FeatureOn => explainer
            .with_options("Switch the feature load-store-opt on.", |options| options.features += ",+load-store-opt"),
        Movable { barrier: Some(Barrier::NoMemoryOperand), .. }
        | SameRegion { barrier: Some((_, Barrier::NoMemoryOperand)) } => {
            let edits = involved().filter_map(|inst| Some((inst, memory_operand(explainer, inst)?)));
            explainer
                .with_edits("Add the missing memory operands.", edits.map(|(inst, text)| explainer.append(inst, text)))
        }
        Movable { barrier: Some(Barrier::Volatile), .. } | SameRegion { barrier: Some((_, Barrier::Volatile)) } => {
            drop_volatile(explainer, involved())
        }
        NoAlias { is_certain: true, .. } => return None,
        NoAlias { full_compile_allows: true, .. } => explainer.with_options(
            "A full compile would allow this, since it has more alias analyses than -run-pass. Use those.",
            |options| options.alias = Alias::Pipeline,
        ),
        NoAlias { blocker, .. } => separate(explainer, subjects.try_into().ok()?, blocker),
        Widest(shortfall) => changes::remedy(explainer, shortfall, subjects),
        VirtualBase { access, .. } if is_private(explainer.function, access) => Remedy::advice(
            "Keep the array out of private memory: index it only with constants, so that it fits in registers, or move it to LDS.",
        ),
        WidthExists { family, widths: [a, b] } if a + b == 3 => explainer
            .with_processor(if family.is_scalar() { "gfx1200" } else { "gfx700" }, "which has accesses of 3 dwords"),
        RegistersFree { conflict: Some((inst, _)) } | SameRegion { barrier: Some((inst, _)) } => {
            Remedy::advice(format!("Put both on one side of the {}, if the program allows that.", names.opcode(inst)))
        }
        SameBase { .. } if subjects.iter().any(|&inst| lacks_offset_field(explainer.function, inst)) => {
            Remedy::advice(format!(
                "Flat accesses on {} have no offset field, so each needs its own address. Compile for gfx900, or access both as one vector.",
                explainer.function.target.processor.name()
            ))
        }
        SameBase { .. } => Remedy::advice("Give both the same base register, and put the difference in their offsets."),
        VirtualBase { .. } => Remedy::advice("Put the base in a virtual register first."),
        VectorData { data, .. } => Remedy::advice(format!("Copy {} to a virtual VGPR first.", names.reg(data))),
        Neighbours { between: Some(inst) } => {
            Remedy::advice(format!("Give {} a base register of its own.", names.access(inst)))
        }
        SameCachePolicy { .. } => Remedy::advice("Give both the same cache policy."),
        SameBlock => Remedy::advice("Do both in one block."),
        _ => return None,
    })
}

fn lacks_offset_field(function: &Function, inst: Inst) -> bool {
    function.inst(inst).opcode.unit() == Unit::Flat && *function.target.flat_offsets(Unit::Flat).end() == 0
}

/// What llc would have written for a plain access.
fn memory_operand(explainer: &Explainer, inst: Inst) -> Option<String> {
    let inst = explainer.function.inst(inst);
    let bits = 8 * Access::of(explainer.function, inst).filter(|_| inst.memory().is_empty())?.width;
    let verb = match (inst.is(Flags::LOAD), inst.is(Flags::STORE)) {
        (true, true) => return None,
        (true, false) => "load",
        (false, _) => "store",
    };
    let address_space = match inst.opcode.unit() {
        Unit::Flat => "",
        Unit::Global => ", addrspace 1",
        Unit::Ds => ", addrspace 3",
        Unit::ScalarMemory => ", addrspace 4",
        Unit::Scratch => ", addrspace 5",
        _ => ", addrspace 8",
    };
    Some(format!(" :: ({verb} (s{bits}){address_space})"))
}

pub fn drop_volatile(explainer: &Explainer, insts: impl Iterator<Item = Inst>) -> Remedy {
    let edits = insts.filter_map(|inst| explainer.delete_within(inst, "volatile "));
    explainer.with_edits("Drop volatile, if the program does not need it.", edits.map(Some))
}

/// For a pair with an access between them that may alias.
pub fn separate(explainer: &Explainer, pair @ [earlier, later]: [Inst; 2], blocker: Inst) -> Remedy {
    let function = explainer.function;
    let mover = if function.inst(earlier).is(Flags::STORE) { earlier } else { later };
    let overlap = explainer.aliases.overlap(function, function.inst(mover), function.inst(blocker));
    let noalias =
        matches!(overlap, Overlap::Possible(Suspicion::Ir(_))).then(|| mark_noalias(explainer, mover, blocker));
    noalias.flatten().unwrap_or_else(|| bring_together(explainer, pair, mover, blocker))
}

fn mark_noalias(explainer: &Explainer, mover: Inst, blocker: Inst) -> Option<Remedy> {
    let [a, b] = [mover, blocker].map(|inst| match explainer.function.inst(inst).memory().first()?.pointer {
        Pointer::Ir(text) => Some(&explainer.function.texts[text]),
        _ => None,
    });
    let (name, span) = explainer.aliases.ir.parameter_between(a?, b?)?;
    let advice = format!("If nothing else points into its memory, mark the argument {name} noalias (restrict in C).");
    Some(explainer.with_edits(advice, [explainer.edit(span.start..span.start, "noalias ".into())]))
}

fn bring_together(explainer: &Explainer, [earlier, later]: [Inst; 2], mover: Inst, blocker: Inst) -> Remedy {
    let names = explainer.names();
    let (moved, other) = (names.access(mover), names.access(blocker));
    let side = if mover == later { "above" } else { "below" };
    let edits = explainer.move_after(mover, if mover == later { earlier } else { later });
    explainer.with_edits(format!("If you know that they never overlap, move {moved} {side} {other}."), edits)
}
