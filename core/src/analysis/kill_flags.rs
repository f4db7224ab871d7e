//! Kill flags that are no longer true.

use alloc::vec::Vec;
use core::cell::OnceCell;

use cranelift_entity::SecondaryMap;
use hashbrown::HashSet;

use crate::mir::{Block, Function, Inst, Reg, Role, Slot};
use crate::sort;

pub struct KillFlags<'a> {
    function: &'a Function,
    predecessors: OnceCell<SecondaryMap<Block, Vec<Block>>>,
}

/// In the order in which one instruction does them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Read,
    Kill(Slot),
    Write,
}

impl<'a> KillFlags<'a> {
    pub fn new(function: &'a Function) -> Self {
        Self { function, predecessors: OnceCell::new() }
    }

    /// The operands that kill `reg` although something reads it afterwards.
    pub fn stale(&self, reg: Reg) -> Vec<Slot> {
        if self.function.mention_count(reg, Role::Kill) == 0 || self.is_read_once_where_written(reg) {
            return Vec::new();
        }
        let events = self.events(reg);
        let blocks: Vec<_> = events.chunk_by(|a, b| a.0 == b.0).collect();
        let live_out = self.live_out(reg, &blocks);
        let mut stale = Vec::new();
        for events in blocks {
            let mut is_live = live_out.contains(&events[0].0);
            for &(_, event) in events.iter().rev() {
                match event {
                    Event::Kill(slot) if is_live => stale.push(slot),
                    Event::Kill(_) => {}
                    Event::Read | Event::Write => is_live = event == Event::Read,
                }
            }
        }
        stale
    }

    /// So are most registers that are killed. Any path from the read back to itself passes the write.
    fn is_read_once_where_written(&self, reg: Reg) -> bool {
        let (function, layout) = (self.function, self.function.layout());
        if function.use_count(reg) != 1 || function.mention_count(reg, Role::Def) != 1 {
            return false;
        }
        function.mentions(reg, Role::Def).zip(function.uses(reg)).all(|(write, read)| {
            let (writer, reader) = (function.owner(write).id, function.owner(read).id);
            function.operand(write).reg().is_some_and(|result| !result.reads())
                && layout.block(writer) == layout.block(reader)
                && layout.comes_before(writer, reader)
        })
    }

    /// In the order of the text. What a PHI reads is read in a predecessor, so it is left out.
    fn events(&self, reg: Reg) -> Vec<(Block, Event)> {
        let function = self.function;
        let reads = |&slot: &Slot| {
            !function.owner(slot).opcode.is_phi() && function.operand(slot).reg().is_some_and(|operand| operand.reads())
        };
        // Writing part of a register reads the rest.
        let of_definition = |slot| if reads(&slot) { Event::Read } else { Event::Write };
        let mut events: Vec<(Inst, Event)> = (function.uses(reg).filter(reads).map(|slot| (slot, Event::Read)))
            .chain(function.mentions(reg, Role::Kill).filter(reads).map(|slot| (slot, Event::Kill(slot))))
            .chain(function.mentions(reg, Role::Def).map(|slot| (slot, of_definition(slot))))
            .map(|(slot, event)| (function.owner(slot).id, event))
            .collect();
        sort::by_key(&mut events, |&(inst, event)| (function.layout().order(inst), event));
        events.into_iter().filter_map(|(inst, event)| Some((function.layout().block(inst)?, event))).collect()
    }

    fn live_out(&self, reg: Reg, blocks: &[&[(Block, Event)]]) -> HashSet<Block> {
        let mut live_out = HashSet::new();
        // Physical registers cross blocks by `liveins:`, which no pass changes.
        if !self.function.registers.is_virtual(reg) {
            return live_out;
        }
        let writers: HashSet<_> =
            blocks.iter().copied().flatten().filter(|event| event.1 == Event::Write).map(|event| event.0).collect();
        let mut live_in: Vec<_> =
            blocks.iter().map(|events| events[0]).filter(|first| first.1 == Event::Read).collect();
        while let Some((block, _)) = live_in.pop() {
            for &predecessor in &self.predecessors.get_or_init(|| self.function.predecessors())[block] {
                if live_out.insert(predecessor) && !writers.contains(&predecessor) {
                    live_in.push((predecessor, Event::Read));
                }
            }
        }
        live_out
    }
}
