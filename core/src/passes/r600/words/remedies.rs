//! What would let a pseudo fold, and how much it matters that it did not.

use alloc::format;

use crate::api::Remedy;
use crate::explain::Explainer;
use crate::mir::Inst;
use crate::passes::interface::Weight;
use crate::passes::r600::{Condition, Field, Place};

pub fn weight(condition: Condition) -> Weight {
    use Condition::*;
    match condition {
        Direct { .. } | SameBlock { .. } | InputUnchanged { .. } => Weight::Blocked,
        PortAvailable { .. } | LiteralSlotFree { .. } => Weight::Blocked,
        TakesFolds { .. } | HasField { place: Place::Element(_), .. } => Weight::Remote,
        HasField { .. } | Clampable { .. } | HasFormWithoutResult { .. } => Weight::Close,
        Produced { .. } | LastExport { .. } | ResultUnused { .. } => Weight::Incidental,
    }
}

pub fn blocker(condition: Condition) -> Option<Inst> {
    use Condition::*;
    match condition {
        Direct { copy: inst, .. } | InputUnchanged { writer: inst, .. } => inst,
        LastExport { later: inst, .. } | ResultUnused { reader: inst, .. } => inst,
        TakesFolds { user, .. } | HasField { user, .. } => Some(user),
        PortAvailable { user, .. } | LiteralSlotFree { user, .. } => Some(user),
        Produced { .. } | SameBlock { .. } | Clampable { .. } | HasFormWithoutResult { .. } => None,
    }
}

pub fn remedy(explainer: &Explainer, condition: Condition) -> Option<Remedy> {
    let names = explainer.names();
    Some(match condition {
        Condition::Direct { user, pseudo, copy: Some(copy) } => {
            let (copy, pseudo) = (names.inst(copy), names.inst(pseudo));
            let advice = format!("Let {} read {pseudo} in place of {copy}.", names.inst(user));
            explainer.with_edits(advice, [explainer.rename_within(user, &copy, &pseudo)])
        }
        Condition::SameBlock { user, pseudo } => explainer.with_edits(
            format!("Repeat the {} just above {}.", names.opcode(pseudo), names.inst(user)),
            explainer.repeat_for(pseudo, user, user),
        ),
        Condition::InputUnchanged { input, .. } => {
            Remedy::advice(format!("Copy {} to a new virtual register first.", names.bare(input)))
        }
        Condition::HasField { place: Place::Alu(_), field: Field::Abs, .. } => {
            Remedy::advice("Only an instruction with one or two sources can take it, such as MUL_IEEE or ADD.")
        }
        Condition::PortAvailable { .. } => {
            Remedy::advice("Lay the constants out so that two of them share the XY or the ZW half of one vector.")
        }
        Condition::LiteralSlotFree { .. } => {
            Remedy::advice("Read one of the two from a constant buffer, such as by making it a kernel argument.")
        }
        _ => return None,
    })
}
