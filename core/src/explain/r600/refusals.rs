//! Why an R600 rewrite did not happen.

use alloc::format;

use super::notation::{self, source};
use crate::explain::Words;
use crate::explain::names::Names;
use crate::explain::prose::capitalised;
use crate::mir::Inst;
use crate::passes::r600::{Condition, Field, Place, Producer};

pub fn refusal(names: Names, condition: Condition) -> Words {
    let pseudo_name = |pseudo| format!("the {} {}", names.opcode(pseudo), names.inst(pseudo));
    let culprit = |inst: Option<Inst>| inst.map(|inst| names.inst(inst)).unwrap_or_default();
    let (code, sentence) = match condition {
        Condition::Produced { user, place, value } => (
            "not-a-producer",
            format!(
                "{}, which is {}, comes from no negation, absolute value or constant.",
                names.bare(value),
                source(names, user, place)
            ),
        ),
        Condition::TakesFolds { user, pseudo } => (
            "user-takes-no-folds",
            format!(
                "{} stays, because {} reads it. Only ALU instructions, DOT_4 and REG_SEQUENCE take folds.",
                pseudo_name(pseudo),
                names.opcode(user)
            ),
        ),
        Condition::Direct { user, pseudo, copy } => (
            "behind-copy",
            format!(
                "{} reads {} through the COPY {}, and the fold does not look through copies.",
                names.inst(user),
                pseudo_name(pseudo),
                culprit(copy)
            ),
        ),
        Condition::SameBlock { user, pseudo } => (
            "producer-in-other-block",
            format!(
                "{} does not stand above {} in the same block, and LLVM folds one block at a time.",
                pseudo_name(pseudo),
                names.inst(user)
            ),
        ),
        Condition::InputUnchanged { user, pseudo, input, writer } => (
            "input-overwritten",
            format!(
                "{} reads {}, which {} may overwrite before {} would read it.",
                pseudo_name(pseudo),
                names.bare(input),
                writer.map(|writer| format!("a {}", names.opcode(writer))).unwrap_or_default(),
                names.inst(user)
            ),
        ),
        Condition::HasField { user, place, producer, field, .. } => missing_field(names, user, place, producer, field),
        Condition::PortAvailable { user, place, constant, ports } => (
            "constant-ports-full",
            format!(
                "{} stays out of {}: it lies in {}, and the two read ports are taken by {}.",
                notation::constant(constant),
                source(names, user, place),
                notation::pair(constant.pair()),
                notation::ports(ports)
            ),
        ),
        Condition::LiteralSlotFree { user, place, producer, occupant } => (
            "literal-slot-taken",
            format!(
                "the value {} stays out of {}: the one literal slot holds {}, and LLVM never shares it.",
                notation::producer(names, producer),
                source(names, user, place),
                occupant.map(|occupant| names.bare(occupant)).unwrap_or_default()
            ),
        ),
        Condition::Clampable { pseudo, input } => (
            "nothing-to-clamp",
            format!(
                "{} stays, because {} is not the result of an ALU instruction in its block, which could clamp it.",
                pseudo_name(pseudo),
                names.bare(input)
            ),
        ),
        Condition::LastExport { kind, .. } => (
            "not-last-export",
            format!("another {} follows in the block, so this one is not marked as done.", notation::export_kind(kind)),
        ),
        Condition::ResultUnused { atomic, reader } => {
            ("lds-result-used", format!("{} keeps its result, which {} reads.", pseudo_name(atomic), culprit(reader)))
        }
        Condition::HasFormWithoutResult { atomic } => (
            "lds-result-required",
            format!(
                "nothing reads {}, but LLVM never takes the result from {}.",
                names.inst(atomic),
                names.opcode(atomic)
            ),
        ),
    };
    (code, capitalised(sentence))
}

fn missing_field(names: Names, user: Inst, place: Place, producer: Producer, field: Field) -> Words {
    let (code, lack) = match field {
        Field::Neg => ("no-neg-bit", "has no neg bit"),
        Field::Abs if matches!(place, Place::Alu(_)) => {
            ("no-abs-bit", "has three sources, and so no room for abs bits")
        }
        Field::Abs => ("no-abs-bit", "has no abs bit"),
        Field::Sel => ("no-constant-select", "cannot read a constant buffer"),
        Field::Literal => ("no-literal-slot", "has no literal slot that LLVM fills"),
    };
    let (value, source) = (notation::producer(names, producer), source(names, user, place));
    (code, format!("{value} stays out of {source}: {} {lack}.", names.opcode(user)))
}
