//! `r600-fold-operands`: what LLVM does at the end of instruction selection, done on MIR.

mod clamp;
mod lanes;
mod overwrites;
mod plan;
mod question;

use alloc::vec::Vec;

use self::overwrites::Overwrites;
use self::plan::{Plan, Planner};
pub use self::question::ask;
use super::source::Source;
use super::{Fold, Rewrite, opcode};
use crate::isa::Flags;
use crate::mir::{Function, Inst, Instruction, Reg, RegOperand, Role};
use crate::passes::{Inquiry, Recorder};

pub fn run(recorder: &mut Recorder) {
    let overwrites = Overwrites::new(recorder);
    for user in instructions(recorder) {
        if recorder.inst(user).opcode == opcode::CLAMP_R600 {
            clamp::fold(recorder, user);
        }
        // Resources only ever run out, so a source that is refused need not be tried again.
        let sources = Source::foldable(recorder.inst(user)).into_iter();
        let folded = sources.map(|source| (source, fold_chain(recorder, &overwrites, source))).collect();
        if recorder.inst(user).opcode == opcode::DOT_4 {
            lanes::fit(recorder, folded);
        }
    }
    record_misses(recorder, &overwrites);
}

fn instructions(function: &Function) -> Vec<Inst> {
    function.insts().filter(|inst| !inst.is(Flags::DEBUG)).map(|inst| inst.id).collect()
}

/// Folds the pseudo that defines the source, then the one that defines its input, and so on. Says whether any did fold.
fn fold_chain(recorder: &mut Recorder, overwrites: &Overwrites, source: Source) -> bool {
    let mut fold_once = |mut inquiry| {
        let plan = Planner { function: recorder, overwrites, source }.plan(&mut inquiry)?;
        let fold = apply(recorder, overwrites, source, plan);
        Some(recorder.commit(Rewrite::Fold(fold.into()), inquiry.into_checklist()))
    };
    let mut is_changed = false;
    while let Some(stands) = fold_once(Inquiry::new())
        && (stands || fold_once(Inquiry::repairing()) == Some(true))
    {
        is_changed = true;
    }
    is_changed
}

fn apply(recorder: &mut Recorder, overwrites: &Overwrites, source: Source, plan: Plan) -> Fold {
    let Plan { pseudo, producer, reading, literal } = plan;
    let before = source.snapshot(recorder);
    source.write(recorder, reading);
    if let Some(literal) = literal {
        source.set_literal(recorder, literal);
    }
    let drops_flags = recorder.clear_flags(source.user);
    let uses_left = erase_if_unused(recorder, pseudo);
    // The input now lives until the user.
    for reg in producer.input().map(|input| overwrites.overlapping(recorder, input.reg)).unwrap_or_default() {
        recorder.clear_kills(reg);
    }
    let after = source.snapshot(recorder);
    Fold { user: source.user, place: source.place, pseudo, producer, before, after, uses_left, drops_flags }
}

/// Returns how many uses its result has. Debug values lose their location, as in LLVM.
fn erase_if_unused(recorder: &mut Recorder, inst: Inst) -> usize {
    let Some(result) = recorder.inst(inst).result() else { return 0 };
    let uses = recorder.use_count(result.reg);
    if uses == 0 {
        recorder.erase(inst);
        for slot in recorder.mentions(result.reg, Role::Debug).collect::<Vec<_>>() {
            recorder.set_operand(slot, RegOperand::read(Reg::NONE));
        }
    }
    uses
}

/// Asks once more about each pseudo that is still read, so that only the misses which stand are recorded.
fn record_misses(recorder: &mut Recorder, overwrites: &Overwrites) {
    for user in instructions(recorder) {
        if is_copy_into_fold(recorder, recorder.inst(user)) {
            continue;
        }
        for source in Source::all(recorder.inst(user)) {
            let planner = Planner { function: recorder, overwrites, source };
            if let Some(origin) = planner.origin() {
                let mut inquiry = Inquiry::new();
                planner.plan(&mut inquiry);
                recorder.miss(&inquiry, &[origin.pseudo, user]);
            }
        }
    }
}

/// Such a COPY is the reason for its reader's miss, and not a miss of its own.
fn is_copy_into_fold(function: &Function, inst: Instruction) -> bool {
    let copied =
        inst.result().filter(|result| inst.opcode == opcode::COPY && function.registers.is_virtual(result.reg));
    copied.is_some_and(|copied| function.uses(copied.reg).any(|slot| Source::takes_folds(function.owner(slot))))
}
