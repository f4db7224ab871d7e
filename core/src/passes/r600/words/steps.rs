//! What each R600 step did.

use alloc::format;
use alloc::string::String;

use super::notation::{self, reading, source};
use crate::explain::Names;
use crate::explain::prose::{capitalised, join};
use crate::mir::{Inst, Operand};
use crate::passes::r600::codes::StepKind;
use crate::passes::r600::{Constant, Expansion, Fold, Immediate, LiteralSlot, Producer, Rewrite, Unfold};

pub fn rewrite(names: Names, rewrite: &Rewrite) -> (StepKind, String) {
    match *rewrite {
        Rewrite::Fold(ref facts) => fold(names, facts),
        Rewrite::NarrowToLane { user, place, reg, class } => (
            StepKind::NarrowToLane,
            format!(
                "Each lane of DOT_4 reads its own channel of the register file, so {}, which is {}, is narrowed to {}.",
                names.reg(reg),
                source(names, user, place),
                class.name()
            ),
        ),
        Rewrite::CopyIntoLane { user, place, value, copy, class } => (
            StepKind::CopyIntoLane,
            format!(
                "Each lane of DOT_4 reads its own channel of the register file. {} is not narrowed to {}, so {} reads a copy, {}.",
                names.bare(value),
                class.name(),
                source(names, user, place),
                names.reg(copy)
            ),
        ),
        Rewrite::FoldClamp { pseudo, original, is_original_removed } => {
            let fate = if is_original_removed { "has no other use and goes" } else { "stays for its other uses" };
            let (pseudo, opcode, original) = (names.inst(pseudo), names.opcode(original), names.inst(original));
            (
                StepKind::FoldClamp,
                format!("{pseudo} becomes a copy of the {opcode} with its clamp bit set. {original} {fate}."),
            )
        }
        Rewrite::Unfold(ref facts) => unfold(names, facts),
        Rewrite::Expand { pseudo, expansion } => expand(names, pseudo, expansion),
    }
}

fn fold(names: Names, fold: &Fold) -> (StepKind, String) {
    let value = notation::producer(names, fold.producer);
    let (kind, how) = match (fold.producer, fold.after.resources.literal) {
        (Producer::Negate(_), _) => (StepKind::FoldNeg, negation(fold).into()),
        (Producer::Absolute(_), _) if fold.before.reading.abs == Some(true) => {
            (StepKind::FoldAbs, "Its abs bit is set already".into())
        }
        (Producer::Absolute(_), _) => (StepKind::FoldAbs, "Its abs bit takes the absolute value for free".into()),
        (Producer::Constant(constant), _) => (StepKind::FoldConstant, port_use(fold, constant)),
        (Producer::Address(_), _) => (StepKind::FoldAddress, format!("The address {value} takes the one literal slot")),
        (Producer::Immediate(immediate), LiteralSlot::Holds(Operand::Imm(_)))
            if matches!(fold.before.resources.literal, LiteralSlot::Free) =>
        {
            let form = if let Immediate::Float(_) = immediate { "the bits of " } else { "" };
            (StepKind::FoldLiteral, format!("The one literal slot now holds {form}{value}"))
        }
        (Producer::Immediate(_), _) => {
            (StepKind::FoldInline, format!("As an inline constant, {value} needs neither a port nor the literal slot"))
        }
    };
    let pseudo = names.inst(fold.pseudo);
    let fate = match fold.uses_left {
        0 => format!("The {} goes", names.opcode(fold.pseudo)),
        1 => format!("{pseudo} stays for its other use"),
        uses => format!("{pseudo} stays for its {uses} other uses"),
    };
    let flags = if fold.drops_flags { " LLVM drops the instruction's flags as it folds." } else { "" };
    let (before, after) = (reading(names, fold.before), reading(names, fold.after));
    let source = source(names, fold.user, fold.place);
    (kind, format!("Instead of {before}, {source} reads {after}. {how}. {fate}.{flags}"))
}

fn negation(fold: &Fold) -> &'static str {
    let (before, after) = (fold.before.reading, fold.after.reading);
    match (before.abs == Some(true), before.neg == Some(true), after.neg == Some(true)) {
        (true, false, true) => "Its neg bit is set although the negation lay inside the abs",
        (true, ..) => "A negation inside an abs changes nothing",
        (false, true, true) => "Its neg bit stays set although this is a second negation",
        (false, true, false) => "The two negations cancel",
        (false, false, _) => "Its neg bit negates for free",
    }
}

fn port_use(fold: &Fold, constant: Constant) -> String {
    let (ports, pair) = (fold.before.resources.ports, notation::pair(constant.pair()));
    let port = match ports.pairs().count() {
        _ if ports.pairs().any(|read| read == constant.pair()) => "which a port reads already",
        0 => "which takes the first of two read ports",
        1 => "which takes the last read port",
        _ => "for which no read port is left",
    };
    format!("Its sel, {}, lies in {pair}, {port}", constant.0)
}

fn unfold(names: Names, unfold: &Unfold) -> (StepKind, String) {
    let (before, after) = (reading(names, unfold.before), reading(names, unfold.after));
    let source = source(names, unfold.user, unfold.place);
    let pseudos = join(unfold.pseudos.iter().map(|&pseudo| names.opcode(pseudo)).collect());
    (StepKind::Unfold, format!("Instead of {before}, {source} reads plain {after}, which comes from a new {pseudos}."))
}

fn expand(names: Names, pseudo: Inst, expansion: Expansion) -> (StepKind, String) {
    let (name, opcode) = (names.inst(pseudo), names.opcode(pseudo));
    let ending = |ends_program| match ends_program {
        true => "RETURN follows, so its end-of-program bit is set",
        false => "RETURN does not follow, so its end-of-program bit is clear",
    };
    let (kind, sentence) = match expansion {
        Expansion::Move(source) => {
            (StepKind::ExpandMove, format!("the {opcode} becomes a MOV that reads {}.", reading(names, source)))
        }
        Expansion::ClampingMove(input) => {
            (StepKind::ExpandClamp, format!("{name} becomes a MOV of {} with its clamp bit set.", names.bare(input)))
        }
        Expansion::Mask { definition, has_write_bit } => {
            let effect = if has_write_bit { "gets write = 0" } else { "has no write bit that LLVM would clear" };
            let (masked, opcode) = (names.inst(definition), names.opcode(definition));
            (StepKind::MaskWrite, format!("MASK_WRITE goes, and the {opcode} that defines {masked} {effect}."))
        }
        Expansion::Jump { target } => {
            (StepKind::ExpandBranch, format!("the BRANCH to {} becomes a JUMP.", names.bare(target)))
        }
        Expansion::ConditionalJump { target, condition, is_float } => (
            StepKind::ExpandConditionalBranch,
            format!(
                "PRED_X sets the predicate bit where {} is not {}, and JUMP_COND goes to {} on that bit.",
                names.bare(condition),
                if is_float { "0.0" } else { "0" },
                names.bare(target)
            ),
        ),
        Expansion::Store { ends_program } => (
            StepKind::FinishStore,
            format!("the {opcode} is built anew without a memory operand. {}.", ending(ends_program)),
        ),
        Expansion::LastExport { kind, instruction, ends_program } => (
            StepKind::FinishExport,
            format!(
                "this is the block's last {}, so it becomes EXPORT_DONE ({instruction}). {}.",
                notation::export_kind(kind),
                ending(ends_program)
            ),
        ),
        Expansion::WithoutResult(twin) => {
            (StepKind::DropLdsResult, format!("nothing reads the result of {name}, so {opcode} becomes {twin}."))
        }
    };
    (kind, capitalised(sentence))
}
