//! Words for the conditions that hold.

use alloc::format;
use alloc::string::String;

use super::notation::{self, source};
use crate::explain::Names;
use crate::passes::r600::{Condition, Field};

/// `None` for what goes without saying.
pub fn met(names: Names, condition: Condition) -> Option<String> {
    Some(match condition {
        Condition::Produced { user, place, value } => {
            format!("{}, which is {}, comes from a pseudo", names.bare(value), source(names, user, place))
        }
        Condition::TakesFolds { user, .. } => format!("{} takes folds", names.opcode(user)),
        Condition::SameBlock { user, pseudo } => {
            format!("{} stands above {} in the same block", names.inst(pseudo), names.inst(user))
        }
        Condition::InputUnchanged { input, .. } => format!("nothing between them writes {}", names.bare(input)),
        Condition::HasField { user, field, .. } => {
            let field = match field {
                Field::Neg => "neg bits",
                Field::Abs => "abs bits",
                Field::Sel => "sel fields, which address the constant buffers",
                Field::Literal => "a literal slot",
            };
            format!("{} has {field}", names.opcode(user))
        }
        Condition::PortAvailable { constant, ports, .. } => {
            let pair = notation::pair(constant.pair());
            match ports.pairs().count() {
                _ if ports.pairs().any(|read| read == constant.pair()) => format!("a port reads {pair} already"),
                taken @ 0..2 => format!("{taken} of 2 ports are taken, so one is free for {pair}"),
                _ => return None,
            }
        }
        Condition::LiteralSlotFree { user, .. } => format!("the literal slot of {} is free", names.inst(user)),
        Condition::Clampable { input, .. } => {
            format!("{} is the result of an ALU instruction in the same block", names.bare(input))
        }
        Condition::LastExport { kind, .. } => format!("no other {} follows in the block", notation::export_kind(kind)),
        Condition::ResultUnused { atomic, .. } => format!("nothing reads {}", names.inst(atomic)),
        Condition::HasFormWithoutResult { atomic } => format!("{} has a form without a result", names.opcode(atomic)),
        Condition::Direct { .. } => return None,
    })
}
