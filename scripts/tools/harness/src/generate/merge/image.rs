//! A run of image accesses that differ in their channel masks.

use super::{Direction, Run};
use crate::generate::builder::{Builder, Instruction};
use crate::generate::processor::Generation::*;

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Load,
    Sample,
    Store,
}

pub(super) fn accesses(builder: &mut Builder) -> Vec<Instruction> {
    let is_gfx90a = builder.processor.is_cdna2_or_later();
    let (stem, operation) = *builder.random.weighted(&[
        (4, ("LOAD", Operation::Load)),
        (2, ("LOAD_MIP", Operation::Load)),
        (1, ("STORE", Operation::Store)),
        (if is_gfx90a { 0 } else { 3 }, ("SAMPLE", Operation::Sample)),
        (if is_gfx90a { 0 } else { 2 }, ("SAMPLE_LZ", Operation::Sample)),
    ]);
    let direction = if operation == Operation::Store { Direction::Store } else { Direction::Load };
    let run = Run::going(builder, direction, 8);
    let (encoding, address) = encoding(builder);
    let sampler = if operation == Operation::Sample { ", <sgpr_128>" } else { "" };
    let base = builder.fill(&format!("{address}, <sgpr_256>{sampler}")).text;
    let fields = fields(builder, operation);
    let masks: &[&[u32]] = &[&[1, 2], &[1, 2, 4, 8], &[3, 12], &[1, 6, 8], &[1, 8], &[7, 8], &[5, 2, 8], &[3, 6, 1]];
    let is_mipmapped = stem.ends_with("MIP");
    let mut accesses = Vec::new();
    for &mask in builder.random.pick(masks) {
        let mask = if builder.random.one_in(3000) { 0 } else { mask };
        let mut width = i64::from(mask.count_ones().max(1));
        let mut values = Vec::new();
        for field in fields.split(' ') {
            let value = match field {
                // Each of these dimensions takes two addresses.
                "dim" if is_mipmapped => 0,
                "dim" => builder.random.mostly(1, 8, &[4]),
                "policy" => run.policy(builder),
                "tfe" | "lwe" if run.loads() => i64::from(builder.random.percent(2)),
                "unorm" | "r128" | "da" => i64::from(builder.random.percent(2)),
                "d16" => i64::from(builder.generation() >= Gfx8 && builder.random.percent(3)),
                _ => 0,
            };
            if value == 1 && matches!(field, "tfe" | "lwe") {
                width = i64::from(mask.count_ones().max(1)) + 1;
            }
            values.push(value.to_string());
        }
        let memory = format!(" :: {}", run.memory.operand(builder, 0, 4 * width));
        let opcode = format!("IMAGE_{stem}_V{width}_V2{encoding}");
        let text = format!("{opcode} <data>, {base}, {mask}, {}, implicit $exec{memory}", values.join(", "));
        accesses.push(run.access(builder, &text, width));
    }
    accesses
}

/// The opcode's ending, and the holes for its two addresses.
fn encoding(builder: &mut Builder) -> (&'static str, &'static str) {
    let (joined, apart) = ("<v2>", "<v1>, <v1>");
    match builder.generation() {
        Gfx10 => builder.random.pick(&[("_gfx10", joined), ("_nsa_gfx10", apart)]),
        Gfx11 => builder.random.pick(&[("_gfx11", joined), ("_nsa_gfx11", apart)]),
        Gfx12 => ("_gfx12", apart),
        _ if builder.processor.is_cdna2_or_later() => ("_gfx90a", joined),
        _ => ("", joined),
    }
}

/// The operands after the channel mask.
fn fields(builder: &Builder, operation: Operation) -> &'static str {
    match builder.generation() {
        Gfx12 if operation != Operation::Sample => "dim policy r128 a16 tfe d16",
        Gfx10 | Gfx11 | Gfx12 => "dim unorm policy r128 a16 tfe lwe d16",
        _ if builder.processor.is_cdna2_or_later() => "unorm policy r128 lwe da d16",
        _ => "unorm policy r128 tfe lwe da d16",
    }
}
