//! Follows the lanes of vectors through the instructions that move them.

use super::{Bits, Probe};
use crate::ir::Signedness::Unsigned;
use crate::ir::{Kind, Shape, ValueId, Width};
use alloc::vec::Vec;

impl Probe<'_, '_> {
    fn with_lanes(self, lanes: u64) -> Self {
        Self { lanes, ..self }
    }

    fn wanted_lanes(self, count: u32) -> impl Iterator<Item = u32> {
        (0..count.min(u64::BITS)).filter(move |lane| self.lanes >> lane & 1 == 1)
    }

    /// None for more lanes than a probe can tell apart.
    fn lane_count(self, id: ValueId) -> Option<u32> {
        count_lanes(self.ir.value(id).shape)
    }

    pub(super) fn constant_lane_bits(self, lanes: &[ValueId], width: Width) -> Bits {
        let wanted = lanes.iter().zip(0..).filter(|(_, position)| self.lanes.rotate_right(*position) & 1 == 1);
        let defined = wanted.filter(|(lane, _)| self.ir.value(**lane).kind != Kind::Poison);
        defined.map(|(lane, _)| self.bits(*lane, width)).reduce(Bits::or_else).unwrap_or(Bits::unknown(width))
    }

    /// The values that the wanted lanes of an instruction's result are copied from.
    pub(super) fn lane_sources(self, kind: &Kind) -> Option<Vec<(Self, ValueId)>> {
        let mask_of = |lane: ValueId| Some(1u64.unbounded_shl(self.ir.integer(lane)?.try_into().ok()?));
        let (sources, count) = match *kind {
            Kind::ExtractLane { vector, lane } => {
                ([(mask_of(lane).unwrap_or(u64::MAX), vector), (0, vector)], self.lane_count(vector)?)
            }
            Kind::InsertLane { vector, element, lane } => {
                let kept = self.lanes & !mask_of(lane).unwrap_or(0);
                let inserted = if self.lanes & mask_of(lane).unwrap_or(u64::MAX) == 0 { 0 } else { u64::MAX };
                ([(inserted, element), (kept, vector)], self.lane_count(vector)?)
            }
            Kind::Shuffle { vectors, mask } => {
                let count = self.lane_count(vectors[0])?;
                let mut sources = vectors.map(|vector| (0, vector));
                for lane in self.wanted_lanes(self.lane_count(mask)?) {
                    let chosen = match &self.ir.value(mask).kind {
                        Kind::Vector(lanes) => self.ir.integer(*lanes.get(lane as usize)?)?,
                        _ => self.ir.integer(mask)?,
                    };
                    sources[usize::from(chosen >= count.into())].0 |= 1 << (chosen % u64::from(count));
                }
                (sources, count)
            }
            _ => return None,
        };
        let wanted = sources.into_iter().filter(|(lanes, _)| lanes & Width::new(count).mask() != 0);
        Some(wanted.map(|(lanes, source)| (self.with_lanes(lanes), source)).collect())
    }

    /// The bits of a vector, seen as a scalar or as lanes of another width.
    pub(super) fn reinterpreted_bits(self, source: ValueId, result: Shape) -> Option<Bits> {
        let Shape::Vector { width: from, .. } = self.ir.value(source).shape else { return None };
        self.lane_count(source)?;
        let to = result.width()?;
        let (wide, narrow) = (from.max(to).bits(), from.min(to).bits());
        wide.is_multiple_of(narrow).then_some(())?;
        let source_lane = |lane: u32| self.with_lanes(1u64.unbounded_shl(lane)).bits(source, from);
        let lanes = self.wanted_lanes(count_lanes(result)?).map(|lane| {
            let start = lane * to.bits();
            let parts = (0..to.bits()).step_by(narrow as usize).map(|bit| {
                let part = source_lane((start + bit) / from.bits()).shift_right(start % from.bits(), Unsigned);
                Bits { width: to, ..part }.rearranged(|bits| bits << bit)
            });
            parts.fold(Bits::unknown(to), |whole, part| whole.with_zeros(part.zeros).with_ones(part.ones))
        });
        lanes.reduce(Bits::or_else)
    }
}

fn count_lanes(shape: Shape) -> Option<u32> {
    match shape {
        Shape::Vector { lanes: lanes @ 1..=64, .. } => Some(lanes),
        Shape::Integer(_) => Some(1),
        _ => None,
    }
}
