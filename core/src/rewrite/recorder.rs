//! The only way in which a pass changes a function.

use alloc::vec::Vec;
use core::ops::Deref;

use hashbrown::HashSet;

use super::{Checklist, Edit, Inquiry, Judge, Miss, Policy, Requirement, Step, Subjects, Trace, Unproved};
use crate::api::Pass;
use crate::isa::RegClass;
use crate::mir::{Builder, Function, Inst, NewInstruction, Operand, Origin, Position, Reg, RegFlags, Role, Slot, Text};

/// Reads like the function itself. Edits take effect at once, and `commit` makes them a step or undoes them.
pub struct Recorder<'a, R, C> {
    function: &'a mut Function,
    trace: &'a mut Trace<R, C>,
    pass: Pass,
    judge: Judge<'a>,
    first_step: usize,
    misses: Vec<Miss<C>>,
}

impl<R, C> Deref for Recorder<'_, R, C> {
    type Target = Function;

    fn deref(&self) -> &Function {
        self.function
    }
}

impl<'a, R: Subjects, C: Copy> Recorder<'a, R, C> {
    pub fn new(function: &'a mut Function, trace: &'a mut Trace<R, C>, pass: Pass, judge: Judge<'a>) -> Self {
        Self { first_step: trace.steps.len(), function, trace, pass, judge, misses: Vec::new() }
    }

    fn record(&mut self, edit: Edit) {
        self.trace.replay.push(self.function, edit);
    }

    pub fn new_register(&mut self, class: RegClass) -> Reg {
        let reg = self.function.registers.fresh(class);
        self.record(Edit::AddRegister(reg));
        reg
    }

    /// A new register that the allocator is asked to put in `preferred`.
    pub fn new_register_preferring(&mut self, class: RegClass, preferred: Reg) -> Reg {
        let reg = self.new_register(class);
        self.function.registers[reg].preferred = preferred.into();
        reg
    }

    pub fn add_text(&mut self, text: &str) -> Text {
        self.function.texts.add(text)
    }

    /// Gives an instruction its implicit operands. It is not yet inserted.
    pub fn build(&mut self, builder: Builder) -> NewInstruction {
        builder.finish(self.function)
    }

    /// Inserts an instruction, made out of `sources`, before `anchor`.
    pub fn insert_before(&mut self, anchor: Inst, new: &NewInstruction, sources: &[Inst]) -> Inst {
        let inst = self.function.create(new, Origin::Rewritten(sources.into()));
        self.place_before(anchor, inst);
        inst
    }

    /// Puts `new` where `old` is, and erases that.
    pub fn replace(&mut self, old: Inst, new: &NewInstruction) -> Inst {
        let inst = self.insert_before(old, new, &[old]);
        self.erase(old);
        inst
    }

    fn place_before(&mut self, anchor: Inst, inst: Inst) {
        if let Some(block) = self.layout().block(anchor) {
            self.record(Edit::Insert { inst, position: Position { block, before: Some(anchor) } });
        }
    }

    pub fn erase(&mut self, inst: Inst) {
        if let Some(block) = self.layout().block(inst) {
            self.record(Edit::Remove { inst, position: Position { block, before: self.layout().next(inst) } });
        }
    }

    pub fn set_operand(&mut self, slot: Slot, new: impl Into<Operand>) {
        self.record(Edit::SetOperand { slot, old: self.operand(slot), new: new.into() });
    }

    /// Takes off flags such as `nnan`, and says whether there were any.
    pub fn clear_flags(&mut self, inst: Inst) -> bool {
        let old = self.inst(inst).annotations().flags;
        if !old.is_empty() {
            self.record(Edit::ClearFlags { inst, old });
        }
        !old.is_empty()
    }

    pub fn set_class(&mut self, reg: Reg, new: RegClass) {
        let data = &self.registers[reg];
        self.record(Edit::SetClass { reg, old: data.class, old_spelling: data.class_spelling, new });
    }

    pub fn clear_kill(&mut self, slot: Slot) {
        if let Some(operand) = self.operand(slot).reg() {
            self.set_operand(slot, operand.without(RegFlags::KILLED));
        }
    }

    /// Takes the kill flag off every use of a register.
    pub fn clear_kills(&mut self, reg: Reg) {
        let kills: Vec<_> = self.mentions(reg, Role::Kill).collect();
        kills.into_iter().for_each(|slot| self.clear_kill(slot));
    }

    /// Every operand that this pass has set or put in a new instruction.
    pub fn operands_written(&self) -> impl Iterator<Item = Operand> {
        self.trace
            .replay
            .edits_from(self.first_step)
            .iter()
            .flat_map(|edit| match edit {
                Edit::Insert { inst, .. } => self.inst(*inst).operands(),
                Edit::SetOperand { new, .. } => core::slice::from_ref(new),
                _ => &[],
            })
            .copied()
    }

    /// Closes a step over the edits since the last one, and says whether it stands. Without edits there is no step.
    ///
    /// A step that the judge has undone becomes a miss. A repair must come right after the step that it stands in for.
    pub fn commit(&mut self, rewrite: impl Into<R>, mut checklist: Checklist<C>) -> bool {
        let (index, replay) = (self.trace.steps.len(), &mut self.trace.replay);
        if replay.edits_from(index).is_empty() {
            return false;
        }
        replay.close_step();
        let subject = replay.edits(index).iter().find_map(|edit| match *edit {
            Edit::Remove { inst, .. } => Some(inst),
            _ => edit.altered(self.function).pop(),
        });
        let is_proved = (self.judge.proves)(self.function, replay);
        if is_proved {
            checklist.faults.clear();
        }
        checklist.findings.shrink_to_fit();
        let step = Step { pass: self.pass, rewrite: rewrite.into(), checklist, subject, is_proved };
        let stands = is_proved || self.judge.policy == Policy::Keep;
        if stands {
            self.keep(step)
        } else {
            self.undo(&step)
        }
        stands
    }

    fn keep(&mut self, step: Step<R, C>) {
        if step.checklist.is_repair
            && let Some(Miss { failed: Requirement::Proved(undone), .. }) = self.misses.last_mut()
        {
            undone.repair = Some(self.trace.steps.len());
        }
        self.trace.steps.push(step);
        self.trace.seek(self.function, usize::MAX);
    }

    fn undo(&mut self, step: &Step<R, C>) {
        self.trace.replay.undo_last(self.function);
        if !step.checklist.is_repair {
            let unproved = Unproved { fault: step.checklist.faults.first().copied(), ..Unproved::default() };
            self.misses.push(Miss {
                pass: step.pass,
                failed: Requirement::Proved(unproved),
                subjects: step.subjects(),
            });
        }
    }

    /// Records why `subjects` were not rewritten, if the inquiry met a condition that fails.
    pub fn miss(&mut self, inquiry: &Inquiry<C>, subjects: &[Inst]) {
        if let Some(failed) = inquiry.failure() {
            self.misses.push(Miss { pass: self.pass, failed, subjects: subjects.to_vec() });
        }
    }

    /// Keeps the last miss of each subject that is still there. Where LLVM fails or is not proved is always worth knowing.
    pub fn finish(self) {
        let mut seen = HashSet::new();
        let mut standing: Vec<_> = (self.misses.into_iter().rev())
            .filter(|miss| {
                let is_failure = matches!(miss.failed, Requirement::LlvmCopes(_) | Requirement::Proved(_));
                let stands = is_failure || miss.subjects.iter().all(|&inst| self.function.layout().contains(inst));
                stands && seen.insert((miss.subjects.clone(), is_failure))
            })
            .collect();
        standing.reverse();
        self.trace.misses.append(&mut standing);
        self.trace.passes.push((self.pass, self.trace.steps.len()));
    }
}
