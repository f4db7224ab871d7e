//! What an access costs: cycles of the LDS banks, or cache lines. `docs/lanes.md` gives the source of each rule.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::word::lanes_of;
use super::{Footprint, Memory};
use crate::isa::{Features, Generation, Target};
use crate::sort;

pub const BANK_BYTES: u64 = 4;

/// The lanes of each phase among the first 32, for 16-byte reads.
const EIGHTS: [u32; 4] = [0x00f0_000f, 0x000f_00f0, 0xf000_0f00, 0x0f00_f000];
const SIXTEENS: [u32; 2] = [0x0ff0_f00f, 0xf00f_0ff0];

pub enum Cost {
    Banks(BankCost),
    Cache(CacheCost),
}

pub struct BankCost {
    pub banks: u64,
    /// For each address of the access, its phases in turn.
    pub phases: Vec<Phase>,
    pub is_assumed: bool,
}

/// Lanes that are served together. Only they can conflict.
pub struct Phase {
    /// Which of the access's addresses.
    pub start: usize,
    /// Those that take part.
    pub lanes: u64,
    /// For each bank, how many cycles it is busy.
    pub loads: Vec<u32>,
}

pub struct CacheCost {
    pub line_bytes: u64,
    /// The numbers of the lines that are touched, rising.
    pub lines: Vec<u64>,
    /// How many different bytes the lanes want.
    pub bytes: u64,
    pub is_assumed: bool,
}

impl Cost {
    pub fn of(footprint: &Footprint, target: Target) -> Self {
        match footprint.memory {
            Memory::Lds => Self::Banks(BankCost::of(footprint, target)),
            Memory::Global => Self::Cache(CacheCost::of(footprint, target)),
        }
    }

    pub fn is_assumed(&self) -> bool {
        match self {
            Self::Banks(cost) => cost.is_assumed,
            Self::Cache(cost) => cost.is_assumed,
        }
    }
}

enum Grouping {
    Runs(usize),
    Pattern(&'static [u32]),
}

/// The banks, the lanes of each phase, and whether a source gives this case. Other cases are as on gfx942.
fn bank_rule(target: Target, bytes: u64, stores: bool) -> (u64, Grouping, bool) {
    use Grouping::{Pattern, Runs};
    let (generation, is_gfx950) = (target.generation(), target.processor.name() == "gfx950");
    let is_gfx942 = target.has(Features::GFX940_INSTS) && generation == Generation::Gfx9 && !is_gfx950;
    let is_rdna = generation >= Generation::Gfx11 && target.is_wave32() && !target.has(Features::GFX1250_INSTS);
    let banks = if is_gfx950 { 64 } else { 32 };
    match (bytes, stores) {
        (..=4, false) if is_gfx950 => (64, Runs(64), bytes == 4),
        (8, false) if is_gfx950 => (64, Runs(32), true),
        (12, false) if is_gfx950 => (32, Pattern(&EIGHTS), true),
        (16, false) if is_gfx950 => (64, Pattern(&SIXTEENS), true),
        (8, true) if is_gfx950 => (32, Runs(16), true),
        (12 | 16, false) if generation == Generation::Gfx12 => (32, Runs(8), is_rdna),
        (..=4, _) => {
            let is_known = is_rdna || (Generation::Gfx7..=Generation::Gfx9).contains(&generation);
            (banks, Runs(32), is_known && bytes == 4 && !stores)
        }
        (..=8, _) => (banks, Runs(16), (is_gfx942 || is_rdna) && !stores),
        (_, false) => (banks, Pattern(&EIGHTS), (is_gfx942 || is_rdna) && bytes == 16),
        (_, true) => (banks, Runs(8), is_gfx942 && bytes == 16),
    }
}

/// The numbers of the words that `bytes` from an address lie in.
pub fn bank_words(address: u64, bytes: u64) -> RangeInclusive<u64> {
    address / BANK_BYTES..=address.saturating_add(bytes - 1) / BANK_BYTES
}

impl BankCost {
    pub fn of(footprint: &Footprint, target: Target) -> Self {
        let (banks, grouping, is_known) = bank_rule(target, footprint.bytes, footprint.stores);
        let wave_size = if target.is_wave32() { 32 } else { 64 };
        let groups: Vec<u64> = match grouping {
            Grouping::Runs(run) => (0..wave_size).step_by(run).map(|first| u64::MAX >> (64 - run) << first).collect(),
            Grouping::Pattern(masks) => {
                let halves = (0..wave_size).step_by(32);
                halves.flat_map(|first| masks.iter().map(move |&mask| u64::from(mask) << first)).collect()
            }
        };
        let mut phases = Vec::new();
        for (start, addresses) in footprint.starts.iter().enumerate() {
            for lanes in groups.iter().map(|group| group & footprint.lanes) {
                let mut words: Vec<_> =
                    lanes_of(lanes).flat_map(|lane| bank_words(addresses.at(lane), footprint.bytes)).collect();
                // One word serves all who read or write it, but atomics take turns.
                if !footprint.is_atomic {
                    words = sort::distinct(words);
                }
                let mut loads = alloc::vec![0; banks as usize];
                words.iter().for_each(|word| loads[(word % banks) as usize] += 1);
                phases.push(Phase { start, lanes, loads });
            }
        }
        Self { banks, phases, is_assumed: !is_known || footprint.starts.len() > 1 }
    }

    pub fn ways(&self) -> u32 {
        self.phases.iter().map(Phase::cycles).max().unwrap_or(1)
    }

    pub fn cycles(&self) -> u32 {
        self.phases.iter().map(Phase::cycles).sum()
    }
}

impl Phase {
    pub fn cycles(&self) -> u32 {
        self.loads.iter().fold(1, |most, &load| most.max(load))
    }
}

impl CacheCost {
    pub fn of(footprint: &Footprint, target: Target) -> Self {
        let generation = target.generation();
        let line_bytes = if generation >= Generation::Gfx10 || target.has(Features::GFX940_INSTS) { 128 } else { 64 };
        let mut starts: Vec<_> = footprint.addresses().collect();
        sort::ascending(&mut starts);
        let (mut lines, mut bytes, mut covered) = (Vec::new(), 0, 0);
        for start in starts {
            let end = start.saturating_add(footprint.bytes);
            lines.extend(start / line_bytes..=(end - 1) / line_bytes);
            bytes += end - start.max(covered);
            covered = end;
        }
        lines = sort::distinct(lines);
        Self { line_bytes, lines, bytes, is_assumed: matches!(generation, Generation::Gfx6 | Generation::Gfx12) }
    }

    /// The fewest lines that could hold the bytes.
    pub fn least(&self) -> u32 {
        self.bytes.div_ceil(self.line_bytes).max(1) as u32
    }
}
