//! What the accesses of one run share, and the noise that sets a few of them apart.

use super::{Direction, Memory};
use crate::generate::builder::{Builder, Instruction};
use crate::generate::processor::Bank;

pub(super) struct Run {
    pub memory: Memory,
    bank: Bank,
    policy: i64,
}

/// The place of one access in its run.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub offset: i64,
    /// In elements.
    pub width: i64,
}

impl Run {
    /// A run of loads or of stores.
    pub fn new(builder: &mut Builder, space: u32) -> Self {
        let direction = builder.random.mostly(Direction::Load, 45, &[Direction::Store]);
        Self::going(builder, direction, space)
    }

    pub fn going(builder: &mut Builder, direction: Direction, space: u32) -> Self {
        Self {
            memory: Memory::new(builder, direction, space),
            bank: bank(builder, Bank::Vgpr, 30),
            policy: builder.random.mostly(0, 10, &[1]),
        }
    }

    pub fn loads(&self) -> bool {
        self.memory.direction == Direction::Load
    }

    /// `LOAD` or `STORE`.
    pub fn verb(&self) -> &'static str {
        if self.loads() { "LOAD" } else { "STORE" }
    }

    pub fn policy(&self, builder: &mut Builder) -> i64 {
        builder.random.mostly(self.policy, 4, &[0, 1, 2, 3])
    }

    /// Completes an access. A load gets a result; a store's template has the hole `<data>`.
    pub fn access(&self, builder: &mut Builder, template: &str, dwords: i64) -> Instruction {
        let bank = bank(builder, self.bank, 10);
        let class = builder.processor.vector_class(bank, dwords);
        let is_physical = dwords == 1 && builder.random.percent(3);
        if self.loads() {
            let result = if is_physical { "$vgpr0".to_owned() } else { format!("<={class}>") };
            let flags = builder.random.mostly("", 2, &["nofpexcept "]);
            return builder.fill(&format!("{result} = {flags}{}", template.replace("<data>, ", "")));
        }
        let data = match builder.random.below(100) {
            _ if is_physical => "$vgpr0".to_owned(),
            0..2 => builder.undefined(&class),
            2..30 => builder.vector(bank, dwords),
            _ => builder.define(&class, "IMPLICIT_DEF").name,
        };
        builder.fill(&template.replace("<data>", &data))
    }
}

fn bank(builder: &mut Builder, usual: Bank, chance: u32) -> Bank {
    if builder.processor.is_cdna2_or_later() {
        builder.random.mostly(usual, chance, &[Bank::Vgpr, Bank::Agpr, Bank::Either])
    } else {
        usual
    }
}

/// Mostly adjacent accesses from `start` on, with a few gaps, overlaps and repeats.
pub(super) fn slots(builder: &mut Builder, start: i64, element: i64, widths: &[i64]) -> Vec<Slot> {
    let random = &mut builder.random;
    let mut offset = start;
    (0..random.pick(&[2, 2, 3, 3, 4, 4, 5, 8]))
        .map(|_| {
            let width = random.mostly(1, 30, widths);
            let slot = Slot { offset, width };
            offset += random.mostly(width * element, 10, &[0, 1, element, 5 * element]);
            slot
        })
        .collect()
}

/// The ending of an opcode such as `GLOBAL_LOAD_DWORDX2`.
pub(super) fn dwords_suffix(width: i64) -> String {
    if width == 1 { "DWORD".to_owned() } else { format!("DWORDX{width}") }
}
