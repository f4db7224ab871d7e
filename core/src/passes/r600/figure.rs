//! An R600 instruction with its modifier bits, ports and literal slot.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::words::notation;
use crate::api::{Alu, AluSource, AluState, Obstacle};
use crate::explain::Names;
use crate::explain::assembly::r600::literal;
use crate::mir::Inst;
use crate::passes::Miss;
use crate::passes::r600::{Condition, Field, LiteralSlot, Place, Producer, Rewrite, Snapshot, snapshots};

pub fn of_step(names: Names, rewrite: &Rewrite) -> Option<Alu> {
    let (user, place, before, pseudos) = match rewrite {
        Rewrite::Fold(fold) => (fold.user, fold.place, fold.before, core::slice::from_ref(&fold.pseudo)),
        Rewrite::Unfold(unfold) => (unfold.user, unfold.place, unfold.before, &unfold.pseudos[..]),
        _ => return None,
    };
    let mut sources = snapshots(names.0, user);
    let source = sources.iter().position(|&(other, _)| other == place)?;
    let after = Some(state(names, &sources, source));
    sources[source].1 = before;
    let unfolds = matches!(rewrite, Rewrite::Unfold(_));
    Some(Alu { after, unfolds, ..unchanged(names, user, pseudos, &sources, source) })
}

pub fn of_miss(names: Names, miss: &Miss, obstacle: Obstacle) -> Option<Alu> {
    let &[pseudo, user] = &miss.subjects[..] else { return None };
    let (read, lacking) = match Condition::of(miss.failed) {
        Some(Condition::Direct { copy, .. }) => (copy?, None),
        Some(condition) => (pseudo, lacking(condition)),
        None => (pseudo, None),
    };
    let (sources, read) = (snapshots(names.0, user), names.0.inst(read).result()?);
    let source = sources.iter().position(|(_, snapshot)| snapshot.reading.is(read.reg))?;
    Some(Alu { obstacle: Some(obstacle), lacking, ..unchanged(names, user, &[pseudo], &sources, source) })
}

fn lacking(condition: Condition) -> Option<&'static str> {
    Some(match condition {
        Condition::HasField { field: Field::Neg, .. } => "neg",
        Condition::HasField { field: Field::Abs, .. } => "abs",
        Condition::HasField { field: Field::Sel, .. } | Condition::PortAvailable { .. } => "ports",
        Condition::HasField { field: Field::Literal, .. } | Condition::LiteralSlotFree { .. } => "literal",
        _ => return None,
    })
}

fn unchanged(names: Names, user: Inst, pseudos: &[Inst], sources: &[(Place, Snapshot)], source: usize) -> Alu {
    let definitions = pseudos.iter().filter_map(|&pseudo| {
        let producer = Producer::of(names.0, names.0.inst(pseudo))?;
        Some(format!("{} = {}", names.inst(pseudo), notation::producer(names, producer)))
    });
    let (operation, pseudo) = (names.opcode(user), definitions.collect::<Vec<String>>().join(", "));
    let before = state(names, sources, source);
    Alu { operation, pseudo, unfolds: false, source, before, after: None, obstacle: None, lacking: None }
}

/// The resources are those that the source at `current` has seen.
fn state(names: Names, sources: &[(Place, Snapshot)], current: usize) -> AluState {
    let Snapshot { reading, resources } = sources[current].1;
    let sources = sources.iter().map(|&(place, snapshot)| AluSource {
        name: notation::place(place),
        value: notation::value(names, snapshot),
        neg: snapshot.reading.neg,
        abs: snapshot.reading.abs,
    });
    let ports = resources.ports.0.iter().filter(|_| reading.sel.is_some());
    AluState {
        sources: sources.collect(),
        ports: ports.map(|port| port.map(notation::pair)).collect(),
        has_literal_slot: !matches!(resources.literal, LiteralSlot::Absent),
        literal: match resources.literal {
            LiteralSlot::Holds(held) => Some(literal(names.0, held)),
            _ => None,
        },
    }
}
