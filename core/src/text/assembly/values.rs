//! Finds the write that each read of an allocated register sees, one 32-bit register at a time.
//!
//! A read with no write above it in its block sees the block's *entry value*. That joins what each predecessor ends
//! with, which may be an entry value in turn. An entry value that joins only one thing is replaced by it. The rest
//! are the PHIs and the inputs.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::flow::Blocks;
use super::instruction::{Instruction, Run, Unit};
use crate::mir::Encoding;
use crate::sort;
use crate::text::Problem;
use crate::text::limits::Budget;

/// Each round sees through one more level of loops. A PHI that is left over is needless, but not wrong.
const MOST_ROUNDS: usize = 8;

/// An index into [`Values::list`].
pub type Id = usize;

pub struct Value {
    pub run: Run,
    pub origin: Origin,
}

pub enum Origin {
    Line(usize),
    /// With what each predecessor of the block ends with.
    Entry {
        block: usize,
        joined: Vec<Id>,
    },
    Replaced(Id),
}

#[derive(Default)]
pub struct Values {
    pub list: Vec<Value>,
    /// For each instruction in turn and each 32-bit register that it reads, then each half that it writes.
    pub reads: Vec<Id>,
    /// By block and register, the last value so far.
    last: HashMap<(u32, u32), Id>,
}

pub fn find(body: &[Instruction], blocks: &Blocks, budget: &mut Budget) -> Result<Values, Problem> {
    let mut values = Values::default();
    for (index, block) in blocks.list.iter().enumerate() {
        let mut results = Vec::new();
        for inst in &body[block.insts.clone()] {
            for unit in inst.runs(false).chain(inst.runs(true).filter(|run| run.half.is_some())).flat_map(Run::units) {
                let value = values.at_end(index, unit);
                values.reads.push(value);
            }
            results.extend(inst.runs(true));
            // Both halves of a dual instruction read before either writes.
            for run in results.drain(..if inst.encoding == Some(Encoding::DualFirst) { 0 } else { results.len() }) {
                let id = values.list.len();
                values.last.extend(run.units().map(|unit| ((index as u32, unit.into()), id)));
                values.list.push(Value { run: Run { half: None, ..run }, origin: Origin::Line(inst.statement.line) });
            }
        }
    }
    let mut id = 0;
    while let Some(value) = values.list.get(id) {
        if let (&Origin::Entry { block, .. }, unit) = (&value.origin, value.run.units().start) {
            let predecessors = &blocks.list[block].predecessors;
            budget.spend(1 + predecessors.len())?;
            let joined = predecessors.iter().map(|&predecessor| values.at_end(predecessor, unit)).collect();
            values.list[id].origin = Origin::Entry { block, joined };
        }
        id += 1;
    }
    values.simplify();
    Ok(values)
}

impl Values {
    /// What it stands for, once needless PHIs are gone.
    pub fn resolve(&self, mut id: Id) -> Id {
        while let Origin::Replaced(other) = self.list[id].origin {
            id = other;
        }
        id
    }

    /// The entry values that are left, by block.
    pub fn entries(&self) -> Vec<(usize, Id)> {
        let entry = |(id, value): (Id, &Value)| match value.origin {
            Origin::Entry { block, .. } => Some((block, id)),
            _ => None,
        };
        let mut entries: Vec<_> = self.list.iter().enumerate().filter_map(entry).collect();
        sort::by_key(&mut entries, |&(block, _)| block);
        entries
    }

    fn at_end(&mut self, block: usize, unit: Unit) -> Id {
        *self.last.entry((block as u32, unit.into())).or_insert_with(|| {
            self.list.push(Value { run: Run::of(unit), origin: Origin::Entry { block, joined: Vec::new() } });
            self.list.len() - 1
        })
    }

    fn simplify(&mut self) {
        for _ in 0..MOST_ROUNDS {
            let entries = self.entries();
            for &(_, id) in &entries {
                let Origin::Entry { joined, .. } = &self.list[id].origin else { continue };
                let mut others = joined.iter().map(|&other| self.resolve(other)).filter(|&other| other != id);
                if let Some(only) = others.next().filter(|&first| others.all(|other| other == first)) {
                    self.list[id].origin = Origin::Replaced(only);
                }
            }
            // Shortens the chains, so that the next round stays linear.
            for &(_, id) in &entries {
                let end = self.resolve(id);
                let mut link = id;
                while let Origin::Replaced(next) = &mut self.list[link].origin {
                    link = core::mem::replace(next, end);
                }
            }
        }
    }
}
