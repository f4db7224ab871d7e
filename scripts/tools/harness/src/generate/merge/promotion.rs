//! Flat accesses whose addresses are one base plus different constants.

use super::Run;
use super::families::flat_segment;
use super::run::dwords_suffix;
use crate::generate::builder::{Builder, Instruction};
use crate::generate::processor::{Bank, Generation};

pub(super) fn accesses(builder: &mut Builder) -> Vec<Instruction> {
    let has_offsets = builder.generation() >= Generation::Gfx9;
    let is_global = has_offsets && builder.random.percent(75);
    let (segment, scratch) = flat_segment(is_global);
    let run = Run::new(builder, is_global.into());
    let pair = builder.value(&builder.processor.vector_class(Bank::Vgpr, 2));
    let base = match builder.random.percent(70) {
        true => [0, 1].map(|half| format!("{pair}.sub{half}")),
        false => [0, 1].map(|_| builder.value("vgpr_32")),
    };
    // 0x3f80_0000 is an inline constant as a float.
    let starts = [0, 4, 60, 2048, 4096, 8192, -16, -8192, 0x3f80_0000, 0xffff_fff8, 1 << 32];
    let start = builder.random.pick(&starts);
    let stride = builder.random.pick(&[4, 4, 4, 8, 1024, 2047, 2048, 4095, 4096, 1 << 22, 1 << 23]);
    let usual_width = builder.random.pick(&[1, 1, 2]);
    let is_atomic = !run.loads() && usual_width == 1 && builder.random.percent(15);
    let mut accesses = Vec::new();
    for index in 0..builder.random.within(2..=5) {
        let constant = start + stride * builder.random.mostly(index, 8, &[0, 9]);
        let address = address(builder, &base, constant);
        let width = builder.random.mostly(usual_width, if is_atomic { 0 } else { 5 }, &[1, 2]);
        let operation = match is_atomic {
            true => "ATOMIC_SWAP".to_owned(),
            false => format!("{}_{}", run.verb(), dwords_suffix(width)),
        };
        let offset = if has_offsets { builder.random.mostly(0, 5, &[4]) } else { 0 };
        let memory = run.memory.operands(builder, constant % 65536, 4 * width);
        let operands = format!("{address}, <data>, {offset}, 0, implicit $exec{scratch}");
        accesses.push(run.access(builder, &format!("{segment}_{operation} {operands}{memory}"), width));
    }
    accesses
}

/// Emits the 64-bit sum of the base and the constant.
fn address(builder: &mut Builder, base: &[String; 2], constant: i64) -> String {
    let (low, high) = (constant as i32, constant >> 32);
    let low = match builder.random.below(100) {
        0..70 if (-16..=64).contains(&low) => low.to_string(),
        0..30 if builder.generation() >= Generation::Gfx10 => low.to_string(),
        94..97 => builder.define("vgpr_32", &format!("V_MOV_B32_e32 {low}, implicit $exec")).name,
        draw => {
            let written = builder.random.mostly(i64::from(low), 10, &[i64::from(low as u32)]);
            let moved = builder.define("sreg_32", &format!("S_MOV_B32 {written}")).name;
            if draw < 97 { moved } else { builder.define("sreg_32", &format!("COPY {moved}")).name }
        }
    };
    let mut either_order = |register: &str, constant: &str| match builder.random.percent(75) {
        true => format!("{register}, {constant}"),
        false => format!("{constant}, {register}"),
    };
    let (low, high) = (either_order(&base[0], &low), either_order(&base[1], &high.to_string()));
    let low = builder.fill(&format!("<=v1>, <=mask> = V_ADD_CO_U32_e64 {low}, 0, implicit $exec"));
    builder.emit(&low.text);
    let carry = &low.results[1].name;
    let high = builder.fill(&format!("<=v1>, <=mask> = V_ADDC_U32_e64 {high}, {carry}, 0, implicit $exec"));
    builder.emit(&high.text);
    let (low, high) = (&low.results[0].name, &high.results[0].name);
    let halves = match builder.random.percent(97) {
        true => format!("{low}, %subreg.sub0, {high}, %subreg.sub1"),
        false => format!("{high}, %subreg.sub1, {low}, %subreg.sub0"),
    };
    let class = builder.processor.vector_class(Bank::Vgpr, 2);
    builder.define(&class, &format!("REG_SEQUENCE {halves}")).name
}
