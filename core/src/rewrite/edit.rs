//! The invertible changes that steps are made of.

use alloc::vec::Vec;

use crate::isa::RegClass;
use crate::mir::{Function, Inst, Operand, Position, Reg, Role, Slot, Text};

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Insert { inst: Inst, position: Position },
    Remove { inst: Inst, position: Position },
    SetOperand { slot: Slot, old: Operand, new: Operand },
    ClearFlags { inst: Inst, old: Text },
    AddRegister(Reg),
    SetClass { reg: Reg, old: Option<RegClass>, old_spelling: Option<Text>, new: RegClass },
}

impl Edit {
    pub(super) fn apply(&self, function: &mut Function) {
        match *self {
            Self::Insert { inst, position } => function.insert(inst, position),
            Self::Remove { inst, .. } => drop(function.remove(inst)),
            Self::SetOperand { slot, new, .. } => function.set_operand(slot, new),
            Self::ClearFlags { inst, .. } => function.set_flags(inst, Text::default()),
            Self::AddRegister(reg) => function.new_registers.push(reg),
            Self::SetClass { reg, new, .. } => set_class(function, reg, Some(new), None),
        }
        self.count_changes(function, 1);
    }

    pub(super) fn undo(&self, function: &mut Function) {
        self.count_changes(function, -1);
        match *self {
            Self::Insert { inst, .. } => drop(function.remove(inst)),
            Self::Remove { inst, position } => function.insert(inst, position),
            Self::SetOperand { slot, old, .. } => function.set_operand(slot, old),
            Self::ClearFlags { inst, old } => function.set_flags(inst, old),
            Self::AddRegister(_) => drop(function.new_registers.pop()),
            Self::SetClass { reg, old, old_spelling, .. } => set_class(function, reg, old, old_spelling),
        }
    }

    /// The instructions that stay in place but read differently afterwards.
    pub fn altered(&self, function: &Function) -> Vec<Inst> {
        match *self {
            Self::SetOperand { slot, .. } => alloc::vec![function.owner(slot).id],
            Self::ClearFlags { inst, .. } => alloc::vec![inst],
            Self::SetClass { reg, .. } => {
                function.mentions(reg, Role::Def).map(|slot| function.owner(slot).id).collect()
            }
            _ => Vec::new(),
        }
    }

    fn count_changes(&self, function: &mut Function, count: i32) {
        for inst in self.altered(function) {
            function.count_change(inst, count);
        }
    }
}

fn set_class(function: &mut Function, reg: Reg, class: Option<RegClass>, spelling: Option<Text>) {
    let data = &mut function.registers[reg];
    (data.class, data.class_spelling) = (class, spelling);
}
