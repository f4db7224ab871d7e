//! Among the thousands of accesses that a move may cross, finds the few that could stop it.
//!
//! Accesses are bundled by their base operands and by the IR object that they point into. If a bundle has the mover's
//! base, or lies in another object, then only those of its members that are near the mover's offset need an alias
//! question. In an unrolled `out[i] = in[i]` that leaves a handful, however far an access moves.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;

use super::crossing::{Path, Row, is_scaled, is_understated};
use super::group::BasePart;
use super::member::base_operands;
use super::near;
use crate::analysis::access::Access;
use crate::analysis::alias::{Aliases, Kinship, kinship};
use crate::ir::ValueId;
use crate::isa::{Flags, Opcode, Unit};
use crate::mir::{Function, Inst, Instruction, Operand, Pointer};
use crate::sort;

/// In bytes. A longer access is always on the list.
const LONGEST: i64 = 64;

#[derive(Default)]
pub struct Shortlist {
    /// Accesses with their places. They are bundled only when a long move asks, as most moves are short.
    waiting: Vec<(u32, Inst)>,
    bundles: HashMap<Key, Bundle>,
    /// Those that have no [`Outline`].
    irregular: Row,
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    opcode: Opcode,
    base: Vec<BasePart<'static>>,
    object: Option<ValueId>,
}

struct Bundle {
    /// Any member, to compare bases with.
    sample: Inst,
    members: Row,
    /// A member is listed under the start of each of its spans.
    by_start: BTreeMap<i64, Row>,
}

/// All that decides whether two plain accesses are apart.
struct Outline {
    key: Key,
    /// Its offsets as alias questions see them, and the bytes that it really touches.
    spans: [Range<i64>; 3],
}

impl Outline {
    fn of(function: &Function, inst: Instruction, aliases: &Aliases) -> Option<Self> {
        let [memory] = inst.memory() else { return None };
        let is_opaque = inst.is(Flags::CALL | Flags::SIDE_EFFECTS | Flags::LDS_TRANSFER) || inst.has_ordered_memory();
        if is_opaque || inst.opcode.unit() == Unit::Image || is_scaled(inst) || is_understated(function, inst) {
            return None;
        }
        let start = i64::from(Access::of(function, inst)?.offset as i32);
        let [first, second] = near::bytes_beyond_root(function, inst)?;
        let spans = [start..start.checked_add_unsigned(memory.size?)?, first, second];
        let base = base_operands(inst).map(|(_, operand)| {
            matches!(operand, Operand::Reg(_) | Operand::Imm(_)).then(|| BasePart::of_value(operand))
        });
        let object = match memory.pointer {
            Pointer::Ir(pointer) => aliases.ir.distinct_object(&function.texts[pointer]),
            _ => None,
        };
        let key = Key { opcode: inst.opcode, base: base.collect::<Option<_>>()?, object };
        spans.iter().all(|span| span.end - span.start <= LONGEST).then_some(Self { key, spans })
    }
}

impl Shortlist {
    /// Nothing is ever taken out: an access that has left the function lies on no path.
    pub fn add(&mut self, place: u32, inst: Inst) {
        self.waiting.push((place, inst));
    }

    /// The accesses on the path that might overlap `mover`, in order. `None` if asking about each is quicker.
    pub fn find(&mut self, path: Path, mover: Instruction, aliases: &Aliases) -> Option<Vec<Inst>> {
        let function = path.function;
        let own = Outline::of(function, mover, aliases)?;
        self.bundle_waiting(function, aliases);
        if self.bundles.len() > path.length() {
            return None;
        }
        let mut found: Vec<_> = path.entries(&self.irregular).collect();
        for (key, bundle) in &self.bundles {
            let sample = function.inst(bundle.sample);
            let is_settled_by_offsets =
                if Access::of(function, mover)?.has_base_of(Access::of(function, sample)?, function) {
                    kinship(mover.opcode.unit(), key.opcode.unit()) == Kinship::CompareRanges
                        && mover.opcode.addressing() == key.opcode.addressing()
                } else {
                    own.key.object.zip(key.object).is_some_and(|(own, other)| own != other)
                };
            if is_settled_by_offsets {
                let nearby = own.spans.iter().flat_map(|span| bundle.by_start.range(span.start - LONGEST..=span.end));
                found.extend(nearby.flat_map(|(_, row)| path.entries(row)));
            } else {
                found.extend(path.entries(&bundle.members));
            }
        }
        Some(sort::distinct(found).into_iter().map(|(_, inst)| inst).collect())
    }

    fn bundle_waiting(&mut self, function: &Function, aliases: &Aliases) {
        for entry @ (_, inst) in self.waiting.drain(..).filter(|&(_, inst)| function.layout().contains(inst)) {
            let Some(Outline { key, spans }) = Outline::of(function, function.inst(inst), aliases) else {
                self.irregular.insert(entry);
                continue;
            };
            let empty = Bundle { sample: inst, members: Row::new(), by_start: BTreeMap::new() };
            let bundle = self.bundles.entry(key).or_insert(empty);
            bundle.members.insert(entry);
            for span in spans {
                bundle.by_start.entry(span.start).or_default().insert(entry);
            }
        }
    }
}
