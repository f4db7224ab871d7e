//! Functions for `si-load-store-opt`: runs of neighbouring accesses, shuffled among bystanders.

mod families;
mod image;
mod memory_operand;
mod pointers;
mod promotion;
mod run;

use super::builder::{Builder, Instruction};
use super::module::Attributes;
use super::processor::Generation;
use super::template::table;
use memory_operand::{Direction, Memory};
use run::Run;

type Family = fn(&mut Builder) -> Vec<Instruction>;

pub(super) fn fill(builder: &mut Builder) {
    use Attributes::*;
    let rare = [Some(OptNone), Some(NoLoadStoreOpt), Some(NoXnack)];
    builder.definition.attributes = builder.random.mostly(None, 2, &rare);
    if builder.random.percent(45) {
        pointers::declare(builder);
    }
    builder.body(stretch);
}

fn stretch(builder: &mut Builder) {
    let families = families(builder);
    let mut family = *builder.random.weighted(&families);
    let mut instructions = Vec::new();
    for _ in 0..builder.random.pick(&[1, 1, 2, 2, 3]) {
        instructions.extend(family(builder));
        if builder.random.percent(60) {
            family = *builder.random.weighted(&families);
        }
    }
    if builder.random.percent(60) {
        builder.random.shuffle(&mut instructions);
    }
    let crowding = builder.random.pick(&[0, 10, 40]);
    for instruction in instructions {
        builder.place(instruction);
        if builder.random.percent(crowding) {
            bystander(builder);
        }
    }
}

fn families(builder: &Builder) -> [(u32, Family); 7] {
    let has_flat = u32::from(builder.generation() >= Generation::Gfx7);
    let has_flat_offsets = u32::from(builder.generation() >= Generation::Gfx9);
    [
        (10, families::data_share),
        (7, families::scalar),
        (6, families::buffer),
        (5, families::typed_buffer),
        (4 * u32::from(builder.processor.has_images()), image::accesses),
        (has_flat + 8 * has_flat_offsets, families::flat),
        (has_flat + 5 * has_flat_offsets, promotion::accesses),
    ]
}

/// An instruction that a merge may have to cross.
fn bystander(builder: &mut Builder) {
    let has_global = builder.generation() >= Generation::Gfx9;
    let template = table!("bystanders.txt").pick_where(&mut builder.random, |template| {
        has_global || !["GLOBAL_", "SCRATCH_", "FLAT_", "_gfx9"].iter().any(|word| template.contains(word))
    });
    let offset = 4 * builder.random.within(0..=6);
    let instruction = builder.fill_with(&template, |builder, hole| {
        if hole == "offset" {
            return Some(offset.to_string());
        }
        let (direction, sizes) = hole.split_once(' ')?;
        let (bytes, space) = sizes.split_once(" in ")?;
        let direction = match direction {
            "load" => Direction::Load,
            "store" => Direction::Store,
            _ => Direction::Both,
        };
        let memory = Memory::new(builder, direction, space.parse().ok()?);
        Some(memory.operands(builder, offset, bytes.parse().ok()?))
    });
    builder.place(instruction);
}
