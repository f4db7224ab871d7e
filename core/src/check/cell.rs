//! Registers, 32 bits at a time.

use alloc::borrow::Cow;
use alloc::format;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

use cranelift_entity::EntityRef;
use hashbrown::HashMap;

use super::Code;
use crate::isa::physical_registers_overlap;
use crate::mir::{Function, Reg, RegName, RegOperand};

/// One dword of a register. A physical one is the same cell through whichever tuple it is reached.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    pub reg: Reg,
    dword: u32,
}

/// How much of a cell an operand names.
#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    Part,
    /// As this dword of the operand.
    Whole(u32),
}

/// The registers that hold any of a cell, in the order of their numbers.
pub type Holders = Rc<[(Reg, Share)]>;

/// Which physical registers share which cells. Their names tell, but are too slow to compare at every step.
#[derive(Default)]
pub struct PhysicalCells {
    registers_seen: usize,
    physical: Vec<Reg>,
    holders: HashMap<Cell, Holders>,
}

impl PhysicalCells {
    fn holders(&mut self, function: &Function, cell: Cell) -> Holders {
        let registers = &function.registers;
        // A pass may name a physical register that the input did not.
        for reg in (self.registers_seen..registers.count()).map(Reg::new).filter(|&reg| registers.is_physical(reg)) {
            self.physical.push(reg);
            self.holders.clear();
        }
        self.registers_seen = registers.count();
        let find = || {
            let own = member(physical_name(function, cell.reg).unwrap_or_default(), cell.dword);
            let share = |&reg: &Reg| {
                // Registers that overlap have the first letter in common.
                let name = physical_name(function, reg).filter(|name| name.get(..1) == own.get(..1))?;
                let dword = || (0..dwords(function, RegOperand::read(reg))).find(|&dword| member(name, dword) == own);
                physical_registers_overlap(&own, name).then(|| (reg, dword().map_or(Share::Part, Share::Whole)))
            };
            self.physical.iter().filter_map(share).collect()
        };
        self.holders.entry(cell).or_insert_with(find).clone()
    }
}

impl Code<'_> {
    /// `dword` counts from the start of the operand's sub-register.
    pub fn cell(self, operand: RegOperand, dword: u32) -> Cell {
        let cell = Cell { reg: operand.reg, dword: dword + operand.sub.map_or(0, |sub| sub.bit_offset() / 32) };
        if self.function.registers.is_virtual(cell.reg) {
            return cell;
        }
        let first_holder = self.holders(cell).iter().find_map(|&(reg, share)| match share {
            Share::Whole(dword) => Some(Cell { reg, dword }),
            Share::Part => None,
        });
        first_holder.unwrap_or(cell)
    }

    pub fn holders(self, cell: Cell) -> Holders {
        if self.function.registers.is_virtual(cell.reg) {
            return [(cell.reg, Share::Whole(cell.dword))].into();
        }
        self.flow.physical_cells.borrow_mut().holders(self.function, cell)
    }

    /// The registers that share any bits with a physical one, itself included.
    pub fn for_each_overlapping(self, reg: Reg, mut visit: impl FnMut(Reg)) {
        for dword in 0..dwords(self.function, RegOperand::read(reg)) {
            self.holders(Cell { reg, dword }).iter().for_each(|&(holder, _)| visit(holder));
        }
    }

    pub fn share(self, cell: Cell, operand: RegOperand) -> Option<Share> {
        let registers = &self.function.registers;
        if registers.is_virtual(cell.reg) || registers.is_virtual(operand.reg) {
            let dword = cell.dword.checked_sub(operand.sub.map_or(0, |sub| sub.bit_offset() / 32))?;
            let is_inside = operand.reg == cell.reg && dword < dwords(self.function, operand);
            return is_inside.then_some(if is_half(operand) { Share::Part } else { Share::Whole(dword) });
        }
        let &(_, share) = self.holders(cell).iter().find(|&&(holder, _)| holder == operand.reg)?;
        Some(if operand.sub.is_some() { Share::Part } else { share })
    }
}

impl Cell {
    pub fn name(self, function: &Function) -> String {
        let name = &function.registers[self.reg].name;
        match name {
            RegName::Physical(name) => format!("${}", member(name, self.dword)),
            _ if dwords(function, RegOperand::read(self.reg)) > 1 => format!("{name}.sub{}", self.dword),
            _ => format!("{name}"),
        }
    }
}

/// Without its `$`.
pub fn physical_name(function: &Function, reg: Reg) -> Option<&str> {
    match &function.registers[reg].name {
        RegName::Physical(name) => Some(name),
        _ => None,
    }
}

pub fn dwords(function: &Function, operand: RegOperand) -> u32 {
    match physical_name(function, operand.reg).filter(|_| operand.sub.is_none()) {
        Some(name) => match members(name) {
            Members::Halves => 2,
            Members::Tuple => name.split('_').count() as u32,
            Members::Itself => 1,
        },
        None => function.bits(operand).map_or(1, |bits| bits.div_ceil(32)),
    }
}

pub fn is_half(operand: RegOperand) -> bool {
    operand.sub.is_some_and(|sub| sub.bits() < 32)
}

/// The name of one dword of a physical register.
fn member(name: &str, dword: u32) -> Cow<'_, str> {
    match members(name) {
        Members::Halves => format!("{name}_{}", if dword == 0 { "lo" } else { "hi" }).into(),
        Members::Tuple => name.split('_').nth(dword as usize).unwrap_or(name).into(),
        Members::Itself => name.into(),
    }
}

enum Members {
    Halves,
    Tuple,
    Itself,
}

fn members(name: &str) -> Members {
    let is_numbered = |member: &str| member.get(1..4) == Some("gpr") || member.starts_with("ttmp");
    match name {
        "vcc" | "exec" | "flat_scr" => Members::Halves,
        _ if is_numbered(name) && name.split('_').all(is_numbered) => Members::Tuple,
        _ => Members::Itself,
    }
}
