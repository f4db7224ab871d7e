//! The accesses that are worth a programmer's attention: bank conflicts, and lanes scattered over cache lines.

use alloc::vec::Vec;
use core::cmp::Reverse;

use hashbrown::HashMap;

use super::word::lanes_of;
use super::{BANK_BYTES, BankCost, CacheCost, Footprint, Memory, Program, Shape, Wave, accesses};
use crate::api::LaneOptions;
use crate::isa::{Target, Unit};
use crate::mir::Inst;
use crate::sort;

/// An access is scattered if the function uses no more than one part in this many of the lines that it touches.
const SCATTERED: u64 = 4;
const FEWEST_SCATTERED_LINES: usize = 8;
/// A shorter stride is a record's, not a row's.
const SHORTEST_ROW: u64 = 32;
/// Working out a padding looks at every other access, so only the worst conflicts get one.
const MOST_PADDINGS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Costly {
    pub waste: Waste,
    pub shape: Shape,
    /// The bytes from one lane's address to the next one's, for most lanes; or 0.
    pub stride: u32,
    /// How many more accesses are like it.
    pub others: u16,
    pub is_assumed: bool,
    pub has_default_argument: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Waste {
    Conflict { ways: u8, cycles: u16, least: u8, padding: Option<Padding> },
    Scattered { lines: u16, least: u8 },
}

/// Bytes to add to each row, and the ways that are then left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Padding {
    pub bytes: u8,
    pub ways: u8,
}

impl Costly {
    /// Whether it costs more than any merge could save.
    pub fn is_severe(self) -> bool {
        self.waste.factor() >= 4
    }
}

impl Waste {
    /// Its cost over the least possible.
    fn factor(self) -> u16 {
        match self {
            Self::Conflict { cycles, least, .. } => cycles / u16::from(least),
            Self::Scattered { lines, least } => lines / u16::from(least),
        }
    }
}

/// The worst comes first. Accesses with the same cost and stride count as one, and an address that rests on a guess as none.
pub fn findings(program: Program, options: &LaneOptions) -> Vec<(Inst, Costly)> {
    let (accesses, target) = (accesses(program.function), program.function.target);
    if accesses.is_empty() {
        return Vec::new();
    }
    let wave = Wave::run(program, options, &accesses);
    let known = accesses.iter().filter_map(|&access| Some((access, wave.footprint(access).ok()?)));
    let known: Vec<_> = known.filter(|(_, footprint)| footprint.is_reached && !footprint.basis().is_guess).collect();
    let used = UsedBytes::of(known.iter().map(|&(_, footprint)| footprint));
    let (mut found, mut first_alike) = (Vec::<(Inst, Costly)>::new(), HashMap::new());
    for &(access, footprint) in &known {
        let Some((waste, is_assumed)) = waste(footprint, target, &used) else { continue };
        let (stride, has_default_argument) = (usual_stride(footprint), footprint.basis().has_default_argument);
        let first = *first_alike.entry((waste, stride, footprint.stores)).or_insert(found.len());
        match found.get_mut(first) {
            Some((_, first)) => first.others = first.others.saturating_add(1),
            None => found.push((
                access,
                Costly { waste, shape: wave.shape(), stride, others: 0, is_assumed, has_default_argument },
            )),
        }
    }
    sort::by_key(&mut found, |(_, costly)| Reverse(costly.waste.factor()));
    let in_lds: Vec<_> = known.iter().map(|&(_, footprint)| footprint).filter(|it| it.memory == Memory::Lds).collect();
    let conflicts = found.iter_mut().filter(|(_, costly)| matches!(costly.waste, Waste::Conflict { .. }));
    for (access, Costly { waste, stride, .. }) in conflicts.take(MOST_PADDINGS) {
        if let (Waste::Conflict { padding, .. }, Ok(footprint)) = (waste, wave.footprint(*access)) {
            *padding = best_padding(footprint, (*stride).into(), &in_lds, target);
        }
    }
    found
}

/// The worst conflict that would come of lengthening the rows of an LDS access, if any access would be worse than now.
pub fn ways_after_padding(
    program: Program,
    options: &LaneOptions,
    access: Inst,
    [pitch, padded]: [u64; 2],
) -> Option<u32> {
    (program.function.inst(access).opcode.unit() == Unit::Ds && pitch > 0).then_some(())?;
    let (accesses, padding) = (accesses(program.function), padded.checked_sub(pitch)?);
    let wave = Wave::run(program, options, &accesses);
    let worsened = accesses.iter().filter_map(|&other| {
        let footprint = wave.footprint(other).ok().filter(|it| it.memory == Memory::Lds && !it.basis().is_guess)?;
        // The distance may be several of the rows that another access walks down.
        let row =
            Some(u64::from(usual_stride(footprint))).filter(|&row| row >= SHORTEST_ROW && pitch.is_multiple_of(row));
        let row = row.or((other == access).then_some(pitch))?;
        let origin = footprint.addresses().min()?;
        let ways = |padding| padded_ways(footprint, program.function.target, origin, row, padding);
        Some(ways(padding / (pitch / row))).filter(|&after| after > ways(0))
    });
    worsened.max()
}

/// The rows start at `origin`.
fn padded_ways(footprint: &Footprint, target: Target, origin: u64, pitch: u64, padding: u64) -> u32 {
    let moved = |address: u64| address + address.saturating_sub(origin) / pitch * padding;
    let starts = footprint.starts.iter().map(|start| start.map(moved)).collect();
    BankCost::of(&Footprint { starts, is_atomic: false, ..footprint.clone() }, target).ways()
}

fn waste(footprint: &Footprint, target: Target, used: &UsedBytes) -> Option<(Waste, bool)> {
    if footprint.memory == Memory::Lds {
        // Atomics on one word take turns wherever that word lies.
        let cost = BankCost::of(&Footprint { is_atomic: false, ..footprint.clone() }, target);
        let (ways, cycles, least) = (cost.ways() as u8, cost.cycles() as u16, cost.phases.len() as u8);
        return (ways > 1).then_some((Waste::Conflict { ways, cycles, least, padding: None }, cost.is_assumed));
    }
    let cost = CacheCost::of(footprint, target);
    let is_scattered = cost.lines.len() >= FEWEST_SCATTERED_LINES
        && SCATTERED * used.within(&cost, footprint.stores) <= cost.lines.len() as u64 * cost.line_bytes;
    is_scattered
        .then_some((Waste::Scattered { lines: cost.lines.len() as u16, least: cost.least() as u8 }, cost.is_assumed))
}

/// For each 64 bytes of global memory, those that the function's loads, or its stores, touch.
struct UsedBytes(HashMap<(u64, bool), u64>);

impl UsedBytes {
    fn of<'a>(footprints: impl Iterator<Item = &'a Footprint>) -> Self {
        let mut used = HashMap::new();
        for footprint in footprints.filter(|footprint| footprint.memory == Memory::Global) {
            for address in footprint.addresses() {
                let bytes = ((1u128 << footprint.bytes) - 1) << (address % 64);
                for (block, bytes) in [(address / 64, bytes as u64), (address / 64 + 1, (bytes >> 64) as u64)] {
                    if bytes != 0 {
                        *used.entry((block, footprint.stores)).or_default() |= bytes;
                    }
                }
            }
        }
        Self(used)
    }

    fn within(&self, cost: &CacheCost, stores: bool) -> u64 {
        let per_line = cost.line_bytes / 64;
        let blocks = cost.lines.iter().flat_map(|line| line * per_line..(line + 1) * per_line);
        blocks.filter_map(|block| self.0.get(&(block, stores))).map(|bytes| u64::from(bytes.count_ones())).sum()
    }
}

/// The most frequent gap between neighbouring lanes that is more than their data fill.
fn usual_stride(footprint: &Footprint) -> u32 {
    let addresses: Vec<_> = lanes_of(footprint.lanes).map(|lane| footprint.starts[0].at(lane)).collect();
    let mut gaps: Vec<_> = addresses.windows(2).map(|pair| pair[0].abs_diff(pair[1])).filter(|&gap| gap != 0).collect();
    sort::ascending(&mut gaps);
    let usual = gaps.chunk_by(u64::eq).max_by_key(|run| run.len()).filter(|run| 2 * run.len() > gaps.len());
    usual.and_then(|run| run[0].try_into().ok()).filter(|&gap| u64::from(gap) > footprint.bytes).unwrap_or(0)
}

/// The smallest padding that helps most, keeps every access to the same rows aligned, and makes none of them worse.
fn best_padding(conflict: &Footprint, pitch: u64, all: &[&Footprint], target: Target) -> Option<Padding> {
    let (first, last) = (conflict.addresses().min()?, conflict.addresses().max().filter(|_| pitch >= SHORTEST_ROW)?);
    let rows = first.saturating_sub(pitch - 1)..=last;
    let sharing: Vec<_> = all.iter().filter(|other| other.addresses().any(|address| rows.contains(&address))).collect();
    let origin = sharing.iter().flat_map(|other| other.addresses()).filter(|address| rows.contains(address)).min()?;
    let ways = |footprint: &Footprint, padding| padded_ways(footprint, target, origin, pitch, padding);
    let unit = sharing.iter().fold(BANK_BYTES, |unit, other| unit.max(other.bytes.next_power_of_two())).min(16);
    let paddings = (1..=4).map(|count| count * unit - pitch % unit);
    let mut helpful: Vec<_> = paddings.map(|padding| (ways(conflict, padding), padding)).collect();
    helpful.retain(|&(left, _)| left < ways(conflict, 0));
    sort::ascending(&mut helpful);
    let is_harmless = |&(_, padding): &(u32, u64)| sharing.iter().all(|other| ways(other, padding) <= ways(other, 0));
    helpful.into_iter().find(is_harmless).map(|(ways, bytes)| Padding { bytes: bytes as u8, ways: ways as u8 })
}
