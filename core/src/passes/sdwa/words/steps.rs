//! Words for the steps.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{field, operation};
use crate::explain::Names;
use crate::explain::prose::{capitalised, join};
use crate::isa::{Selection, Unused};
use crate::mir::Inst;
use crate::passes::sdwa::codes::StepKind;
use crate::passes::sdwa::{Absorbed, Kind, Port, Rewrite, Scalar};

pub fn rewrite(names: Names, rewrite: &Rewrite) -> (StepKind, String) {
    let vcc = names.reg(names.0.vcc());
    let (code, sentence) = match *rewrite {
        Rewrite::Fold { old, new, ref absorbed } => fold(names, old, new, absorbed),
        Rewrite::ShrinkCarry { old, new, carry, user } => (
            StepKind::ShrinkCarry,
            format!(
                "SDWA can put a carry only in {vcc}, which LLVM finds free here. So {} becomes {}, and {} reads {vcc} in place of {}.",
                operation(names, old),
                names.opcode(new),
                operation(names, user),
                names.bare(carry),
            ),
        ),
        Rewrite::ShrinkSelect { old, new, mask } => (
            StepKind::ShrinkSelect,
            format!(
                "SDWA can take a select's mask only from {vcc}, which LLVM finds free here. So {} is copied there, and {} becomes {}.",
                names.bare(mask),
                operation(names, old),
                names.opcode(new),
            ),
        ),
        Rewrite::MoveScalar { inst, source, operand, register, why } => {
            let reason = match why {
                Scalar::Immediate => "LLVM gives an SDWA instruction no immediates".into(),
                Scalar::NotVector => format!("SDWA on {} reads only VGPRs", names.0.target.processor.name()),
                Scalar::SecondSgpr => "LLVM lets an SDWA instruction read only one SGPR".into(),
            };
            let (operand, register, inst) = (names.bare(operand), names.reg(register), operation(names, inst));
            let source = source.as_str();
            (
                StepKind::MoveScalar,
                format!("{reason}, so {operand} moves into the new VGPR {register} for {source} of {inst}."),
            )
        }
        Rewrite::ClearKills { target, or } => (
            StepKind::PreserveAbandoned,
            format!(
                "LLVM clears the kill flags on the inputs of {} to move it down to {}, and only then finds that a MAC cannot preserve.",
                operation(names, target),
                operation(names, or),
            ),
        ),
    };
    (code, capitalised(sentence))
}

fn fold(names: Names, old: Inst, new: Inst, absorbed: &[Absorbed]) -> (StepKind, String) {
    let code = match absorbed.iter().map(|each| each.pattern.kind).find(|kind| !matches!(kind, Kind::Source)) {
        Some(Kind::Preserve { .. }) => StepKind::Preserve,
        Some(_) => StepKind::Destination,
        None => StepKind::Source,
    };
    let clauses = join(absorbed.iter().map(|each| clause(names, each)).collect());
    let subject = operation(names, old);
    let mut sentence = if names.0.inst(old).opcode == names.0.inst(new).opcode {
        format!("{subject} now {clauses}.")
    } else {
        format!("{subject} becomes {}, which {clauses}.", names.opcode(new))
    };
    let placing: Vec<_> = absorbed.iter().filter(|each| !matches!(each.pattern.kind, Kind::Source)).collect();
    if let Some(erased) = placing.first() {
        sentence += &format!(" The {} goes.", names.opcode(erased.pattern.inst));
    }
    (code, sentence)
}

fn clause(names: Names, &Absorbed { pattern, port, before, after }: &Absorbed) -> String {
    let (value, result) = (names.bare(pattern.value), names.bare(pattern.result));
    let had_selection = !before.has_same_bytes(Selection::DWORD);
    match (port, pattern.kind) {
        (Port::Source(source), _) => {
            let sign = if after.is_signed() { ", sign-extended," } else { "" };
            let replaced = if had_selection { format!("{} of {result}", before.name()) } else { result };
            format!("reads {} of {value}{sign} as {} in place of {replaced}", field(after), source.as_str())
        }
        (Port::Tied, _) => format!("preserves the low half of {value} in place of that of {result}"),
        (_, Kind::Preserve { other, .. }) => {
            format!("writes {} of {result} with the other bits preserved from {}", field(after), names.bare(other))
        }
        (Port::Result { before: unused, .. }, _) => {
            let dropped = if unused == Unused::Pad { String::new() } else { format!(" in place of {}", unused.name()) };
            format!("writes straight into {} of {result} with zeros around it{dropped}", field(after))
        }
    }
}
