//! Runs both sides of a step on numbers: to look for a counterexample, or to show what happens to given inputs.

use alloc::string::String;
use alloc::vec::Vec;

use super::bits::{Bit, Partial, mask_of};
use super::formula::Output;
use super::graph::{Graph, Meaning, NodeId, Origin};
use super::machine::{Machine, Trial};
use super::outputs::Outputs;
use crate::check::Code;
use crate::check::cell::Cell;
use crate::mir::Inst;

const TRIALS: usize = 400;

/// Easy to follow through shifts and masks, and so tried first. Each input starts at another.
const PATTERNS: [u32; 4] = [0x1234_5678, 0x89ab_cdef, 0x0102_0304, 0xf0e0_d0c0];
const FLOATS: [f32; 8] = [1.0, -1.0, 0.0, 2.0, -1.5, 0.5, -0.0, f32::INFINITY];
/// The ends of the integer ranges, and the high bytes of 1.0 and -1.0 as halves.
const BYTES: [u8; 8] = [0, 0, 1, 0x7f, 0x80, 0xff, 0x3c, 0xbc];

/// How a value is meant.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Bits,
    /// Of this width.
    Float(u32),
    /// Only bit 0 belongs to the lane.
    Mask,
}

#[derive(Clone, Copy)]
pub struct Held {
    pub value: Partial,
    pub undefined: u32,
    pub reading: Reading,
}

pub struct Computed {
    pub inst: Inst,
    pub is_touched: bool,
    pub cell: Cell,
    pub held: Held,
}

pub struct Compared {
    pub cell: Cell,
    pub held: [Held; 2],
    /// The bits that were known, and now differ or are undefined.
    pub differing: u32,
}

/// One trial, with all that was computed on the way.
pub struct Record {
    pub inputs: Vec<(String, u32)>,
    /// For each side, each instruction after those that it reads.
    pub flows: [Vec<Computed>; 2],
    /// Those that differ come first.
    pub results: Vec<Compared>,
    pub lane: u32,
}

pub(super) struct Experiment<'a> {
    pub code: Code<'a>,
    pub outputs: &'a Outputs,
    pub graph: &'a Graph,
}

impl Experiment<'_> {
    /// `frees_all` makes an input even of a value that is computed in a way that is not followed.
    pub fn first_trial(&self, frees_all: bool) -> Trial {
        let (mut inputs, mut is_float) = (Vec::new(), false);
        for id in self.in_order(&[0, 1]) {
            match &self.graph.nodes[id].meaning {
                Meaning::Free(_) => inputs.push((id, 0)),
                Meaning::Opaque if frees_all => inputs.push((id, 0)),
                Meaning::Computed(formula) => {
                    is_float |= formula.operation.from.is_float() && formula.operation.from.bits == 32
                }
                _ => {}
            }
        }
        for (index, input) in inputs.iter_mut().enumerate() {
            input.1 = if is_float { (1.5 + index as f32).to_bits() } else { PATTERNS[index % PATTERNS.len()] };
        }
        Trial { inputs, mask_dword: 0 }
    }

    /// Of the trials that differ, the first in which the most bits are known.
    pub fn counterexample(&self) -> Option<Trial> {
        let (mut trial, mut random) = (self.first_trial(false), Random(1));
        let mut best: Option<(u32, u32, Trial)> = None;
        for round in 0..TRIALS {
            if let Some(result) = self.difference(&mut trial) {
                let known: u32 = result.held.iter().map(|held| held.value.known.count_ones()).sum();
                if best.as_ref().is_none_or(|&(most, ..)| known > most) {
                    best = Some((known, result.differing, trial.clone()));
                }
            }
            if best.as_ref().is_some_and(|&(known, ..)| known == 64 || round >= TRIALS / 10) {
                break;
            }
            for (index, input) in trial.inputs.iter_mut().enumerate() {
                input.1 = match round {
                    _ if round < PATTERNS.len() => PATTERNS[(round + index) % PATTERNS.len()],
                    // A sum of many products is known only if all its inputs are tame at once.
                    _ if round % 4 == 0 => random.pick(FLOATS).to_bits(),
                    _ => random.input(),
                };
            }
        }
        best.map(|(_, differing, trial)| self.simplified(trial, differing))
    }

    /// Zeroes the inputs that do not matter.
    fn simplified(&self, mut trial: Trial, differing: u32) -> Trial {
        for index in (0..trial.inputs.len()).rev() {
            let mut simpler = trial.clone();
            simpler.inputs[index].1 = 0;
            let is_plain = |result: Compared| result.differing == differing && result.held[0].reading == Reading::Bits;
            if self.difference(&mut simpler).is_some_and(is_plain) {
                trial = simpler;
            }
        }
        trial
    }

    /// Leaves the trial at a lane that differs, or else at the first.
    pub fn difference(&self, trial: &mut Trial) -> Option<Compared> {
        let has_masks = self.graph.nodes.iter().any(|node| match &node.meaning {
            Meaning::Computed(formula) => !formula.mask.is_empty() || matches!(formula.output, Output::Mask(_)),
            _ => false,
        });
        for mask_dword in 0..if has_masks && !self.code.function.target.is_wave32() { 2 } else { 1 } {
            trial.mask_dword = mask_dword;
            let results = self.compare(&mut Machine::new(self.graph, Some(trial)));
            if let Some(result) = results.into_iter().find(|result| result.differing != 0) {
                return Some(result);
            }
        }
        trial.mask_dword = 0;
        None
    }

    fn compare(&self, machine: &mut Machine) -> Vec<Compared> {
        let mut results = Vec::new();
        for (index, kept) in self.outputs.kept.iter().enumerate().filter(|(_, kept)| kept.is_certain) {
            let [old, new] = [0, 1].map(|side| self.held(machine, self.graph.roots[side][index]));
            let differing = old.value.known & (new.value.known & (old.value.bits ^ new.value.bits) | new.undefined);
            if old.reading != Reading::Mask || old.value.known != 0 {
                let place = if differing == 0 { results.len() } else { 0 };
                results.insert(place, Compared { cell: kept.cell, held: [old, new], differing });
            }
        }
        results
    }

    fn held(&self, machine: &mut Machine, id: NodeId) -> Held {
        let word = machine.value(id);
        let value = Partial::of(&word);
        let reading = match &self.graph.nodes[id].meaning {
            // Only a mask is copied with nothing known but its lowest bit.
            Meaning::Computed(formula) if formula.operation.name == "MOV" && value.known == 1 => Reading::Mask,
            Meaning::Computed(formula) if matches!(formula.output, Output::Mask(_)) => Reading::Mask,
            Meaning::Computed(formula) if formula.operation.to.is_float() && formula.placement.is_none() => {
                Reading::Float(formula.operation.to.bits)
            }
            _ => Reading::Bits,
        };
        Held { value, undefined: mask_of(&word, Bit::is_undefined), reading }
    }

    pub fn input_names(&self, trial: &Trial) -> Vec<String> {
        let mut names = Vec::new();
        for &(id, _) in &trial.inputs {
            let mut name = match &self.graph.nodes[id].origin {
                Origin::Named(name) => name.clone(),
                Origin::BufferConstant(sel) => alloc::format!("constant {sel}"),
                _ => self.cell(id).map_or("input".into(), |cell| cell.name(self.code.function)),
            };
            // Outside SSA form, a register may hold several.
            while names.contains(&name) {
                name.push('\'');
            }
            names.push(name);
        }
        names
    }

    pub fn record(&self, trial: &Trial) -> Record {
        let mut machine = Machine::new(self.graph, Some(trial));
        let values = trial.inputs.iter().map(|&(id, _)| Partial::of(&machine.value(id)).bits);
        let inputs = self.input_names(trial).into_iter().zip(values).collect();
        let mut flow = |side| {
            let computed = self.in_order(&[side]).into_iter().filter_map(|id| {
                let node = &self.graph.nodes[id];
                let Origin::Result(inst, side, _) = node.origin else { return None };
                let is_other_half = matches!(&node.meaning, Meaning::Computed(formula)
                    if matches!(formula.output, Output::Mask(dword) if dword != trial.mask_dword));
                let is_shown = !is_other_half && trial.inputs.iter().all(|input| input.0 != id);
                let held = self.held(&mut machine, id);
                is_shown.then_some(Computed { inst, is_touched: side.is_some(), cell: self.cell(id)?, held })
            });
            computed.collect()
        };
        let flows = [flow(0), flow(1)];
        Record { inputs, flows, results: self.compare(&mut machine), lane: 32 * trial.mask_dword }
    }

    fn cell(&self, id: NodeId) -> Option<Cell> {
        match self.graph.nodes[id].origin {
            Origin::Result(inst, _, Some((index, dword))) => {
                Some(self.code.cell(self.code.function.inst(inst).operands()[index].reg()?, dword))
            }
            Origin::Entry(cell) | Origin::At(cell, ..) | Origin::Transient(cell, _) => Some(cell),
            _ => None,
        }
    }

    /// The nodes on the way to the kept cells of some sides, each after those that it reads.
    fn in_order(&self, sides: &[usize]) -> Vec<NodeId> {
        let mut order = Vec::new();
        for &side in sides {
            self.graph.roots[side][..self.outputs.kept.len()].iter().for_each(|&root| self.visit(root, &mut order));
        }
        order
    }

    fn visit(&self, id: NodeId, order: &mut Vec<NodeId>) {
        if !order.contains(&id) {
            match &self.graph.nodes[id].meaning {
                Meaning::Computed(formula) => formula.nodes().into_iter().for_each(|read| self.visit(read, order)),
                &Meaning::AfterLoop(inside, _) => self.visit(inside, order),
                _ => {}
            }
            order.push(id);
        }
    }
}

/// Marsaglia's xorshift. The seed is fixed, so that a verdict never varies.
struct Random(u32);

impl Random {
    fn next(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }

    fn pick<T: Copy>(&mut self, choices: [T; 8]) -> T {
        choices[(self.next() >> 29) as usize]
    }

    fn input(&mut self) -> u32 {
        match self.next() >> 29 {
            0 | 1 => self.pick(FLOATS).to_bits(),
            2 | 3 => self.next(),
            4 => self.next() >> 27,
            _ => u32::from_le_bytes([(); 4].map(|()| self.pick(BYTES))),
        }
    }
}
