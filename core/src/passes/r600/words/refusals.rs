//! Why an R600 rewrite did not happen.

use alloc::format;

use super::notation::{self, source};
use crate::explain::Names;
use crate::explain::assembly::r600::literal;
use crate::explain::prose::capitalised;
use crate::mir::Inst;
use crate::passes::r600::{Condition, Field, Place, Producer};
use alloc::string::String;

pub fn refusal(names: Names, condition: Condition) -> String {
    let pseudo_name = |pseudo| format!("the {} {}", names.opcode(pseudo), names.inst(pseudo));
    let culprit = |inst: Option<Inst>| inst.map(|inst| names.inst(inst)).unwrap_or_default();
    let sentence = match condition {
        Condition::Produced { user, place, value } => format!(
            "{}, which is {}, comes from no negation, absolute value or constant.",
            names.bare(value),
            source(names, user, place)
        ),
        Condition::TakesFolds { user, pseudo } => format!(
            "{} stays, because {} reads it. Only ALU instructions, DOT_4 and REG_SEQUENCE take folds.",
            pseudo_name(pseudo),
            names.opcode(user)
        ),
        Condition::Direct { user, pseudo, copy } => format!(
            "{} reads {} through the COPY {}, and the fold does not look through copies.",
            names.inst(user),
            pseudo_name(pseudo),
            culprit(copy)
        ),
        Condition::SameBlock { user, pseudo } => format!(
            "{} does not stand above {} in the same block, and LLVM folds one block at a time.",
            pseudo_name(pseudo),
            names.inst(user)
        ),
        Condition::InputUnchanged { user, pseudo, input, writer } => format!(
            "{} reads {}, which {} may overwrite before {} would read it.",
            pseudo_name(pseudo),
            names.bare(input),
            writer.map(|writer| format!("a {}", names.opcode(writer))).unwrap_or_default(),
            names.inst(user)
        ),
        Condition::HasField { user, place, producer, field, .. } => missing_field(names, user, place, producer, field),
        Condition::PortAvailable { user, place, constant, ports } => format!(
            "{} stays out of {}: it lies in {}, and the two read ports are taken by {}.",
            notation::constant(constant),
            source(names, user, place),
            notation::pair(constant.pair()),
            notation::ports(ports)
        ),
        Condition::LiteralSlotFree { user, place, producer, occupant } => format!(
            "the value {} stays out of {}: the one literal slot holds {}, and LLVM never shares it.",
            notation::producer(names, producer),
            source(names, user, place),
            occupant.map(|occupant| literal(names.0, occupant)).unwrap_or_default()
        ),
        Condition::Clampable { pseudo, input } => format!(
            "{} stays, because {} is not the result of an ALU instruction in its block, which could clamp it.",
            pseudo_name(pseudo),
            names.bare(input)
        ),
        Condition::LastExport { kind, .. } => {
            format!("another {} follows in the block, so this one is not marked as done.", notation::export_kind(kind))
        }
        Condition::ResultUnused { atomic, reader } => {
            format!("{} keeps its result, which {} reads.", pseudo_name(atomic), culprit(reader))
        }
        Condition::HasFormWithoutResult { atomic } => format!(
            "nothing reads {}, but LLVM never takes the result from {}.",
            names.inst(atomic),
            names.opcode(atomic)
        ),
    };
    capitalised(sentence)
}

fn missing_field(names: Names, user: Inst, place: Place, producer: Producer, field: Field) -> String {
    let lack = match field {
        Field::Neg => "has no neg bit",
        Field::Abs if matches!(place, Place::Alu(_)) => "has three sources, and so no room for abs bits",
        Field::Abs => "has no abs bit",
        Field::Sel => "cannot read a constant buffer",
        Field::Literal => "has no literal slot that LLVM fills",
    };
    let (value, source) = (notation::producer(names, producer), source(names, user, place));
    format!("{value} stays out of {source}: {} {lack}.", names.opcode(user))
}
