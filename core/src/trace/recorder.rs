//! The only way in which a pass changes a function.

use alloc::vec::Vec;
use core::ops::Deref;

use hashbrown::HashSet;

use super::{Edit, Judge, Miss, Policy, Step, Trace};
use crate::isa::RegClass;
use crate::mir::{Builder, Function, Inst, NewInstruction, Operand, Origin, Position, Reg, RegFlags, Role, Slot, Text};
use crate::passes::{Condition, Grounds, Inquiry, Pass, Rewrite, Unproved};

/// Reads like the function itself. Edits take effect at once, and `commit` makes them a step or undoes them.
pub struct Recorder<'a> {
    function: &'a mut Function,
    trace: &'a mut Trace,
    pass: Pass,
    judge: Judge<'a>,
    first_edit: usize,
    misses: Vec<Miss>,
}

impl Deref for Recorder<'_> {
    type Target = Function;

    fn deref(&self) -> &Function {
        self.function
    }
}

impl<'a> Recorder<'a> {
    pub fn new(function: &'a mut Function, trace: &'a mut Trace, pass: Pass, judge: Judge<'a>) -> Self {
        Self { first_edit: trace.edits.len(), function, trace, pass, judge, misses: Vec::new() }
    }

    fn record(&mut self, edit: Edit) {
        edit.apply(self.function);
        self.trace.edits.push(edit);
    }

    pub fn new_register(&mut self, class: RegClass) -> Reg {
        let reg = self.function.registers.fresh(class);
        self.record(Edit::AddRegister(reg));
        reg
    }

    /// A new register that the allocator is asked to put in `preferred`.
    pub fn new_register_preferring(&mut self, class: RegClass, preferred: Reg) -> Reg {
        let reg = self.new_register(class);
        self.function.registers[reg].preferred = Some(preferred);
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
        self.trace.edits[self.first_edit..]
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
    pub fn commit(&mut self, rewrite: impl Into<Rewrite>, mut grounds: Grounds) -> bool {
        let edits = self.trace.steps.last().map_or(0, |step| step.edits.end)..self.trace.edits.len();
        if edits.is_empty() {
            return false;
        }
        grounds.findings.shrink_to_fit();
        let subject = self.trace.edits[edits.clone()].iter().find_map(|edit| match *edit {
            Edit::Remove { inst, .. } => Some(inst),
            _ => edit.altered(self.function).pop(),
        });
        let (index, rewrite) = (self.trace.steps.len(), rewrite.into());
        self.trace.steps.push(Step { pass: self.pass, rewrite, grounds, subject, is_proved: false, edits });
        self.trace.position += 1;

        let is_proved = (self.judge.proves)(self.function, self.trace);
        if !is_proved && self.judge.policy == Policy::Undo {
            self.undo_last();
            return false;
        }
        self.trace.seek(self.function, index + 1);
        let step = &mut self.trace.steps[index];
        step.is_proved = is_proved;
        if is_proved {
            step.grounds.quirks.clear();
        }
        if step.grounds.is_repair
            && let Some(Miss { failed: Condition::Proved(undone), .. }) = self.misses.last_mut()
        {
            undone.repair = Some(index);
        }
        true
    }

    fn undo_last(&mut self) {
        let undone = self.trace.undo_last(self.function).filter(|step| !step.grounds.is_repair);
        self.misses.extend(undone.map(|step| {
            let unproved = Unproved { quirk: step.grounds.quirks.first().copied(), ..Unproved::default() };
            Miss { pass: step.pass, failed: Condition::Proved(unproved), subjects: step.subjects() }
        }));
    }

    /// Records why `subjects` were not rewritten, if the inquiry met a condition that fails.
    pub fn miss(&mut self, inquiry: &Inquiry, subjects: &[Inst]) {
        if let Some(&failed) = inquiry.failure() {
            self.misses.push(Miss { pass: self.pass, failed, subjects: subjects.to_vec() });
        }
    }

    /// Keeps the last miss of each subject that is still there. Where LLVM fails or is not proved is always worth knowing.
    pub fn finish(self) {
        let mut seen = HashSet::new();
        let mut standing: Vec<_> = (self.misses.into_iter().rev())
            .filter(|miss| {
                let is_failure = matches!(miss.failed, Condition::LlvmCopes(_) | Condition::Proved(_));
                let stands = is_failure || miss.subjects.iter().all(|&inst| self.function.layout().contains(inst));
                stands && seen.insert((miss.subjects.clone(), is_failure))
            })
            .collect();
        standing.reverse();
        self.trace.misses.append(&mut standing);
        self.trace.passes.push((self.pass, self.trace.steps.len()));
    }
}
