//! Shapes that the common idioms seldom or never give.

use super::target::{self, Request};
use super::{Idiom, bystanders, gap, long_add, long_select, patterns, selection};
use crate::generate::builder::Builder;
use crate::generate::processor::{Bank, Generation};

const CORNERS: [(u32, Idiom); 10] = [
    (20, crowded_vcc),
    (15, vcc_user_before_or),
    (10, accumulator_before_or),
    (15, preserved_selection),
    (10, packed_across_blocks),
    (10, partial_definitions),
    (5, unusual_constant),
    (5, undefined_shifted_value),
    (10, use_beside_shift),
    (3, fatal),
];

pub(super) fn any(builder: &mut Builder) {
    if builder.processor.has_sdwa() {
        builder.random.weighted(&CORNERS)(builder);
    }
}

/// An SDWA move into the field with this number.
fn placed(builder: &mut Builder, field: u8) -> String {
    let operation = builder.fill(&format!("V_MOV_B32_sdwa 0, <v1>, 0, {field}, 0, 6, implicit $exec")).text;
    builder.define("vgpr_32", &operation).name
}

fn or_with_low_half(builder: &mut Builder, high: &str) {
    let low = placed(builder, 4);
    builder.add(&format!("<=v1> = V_OR_B32_<e32|e64> {high}, {low}, implicit $exec"));
}

fn define(builder: &mut Builder, template: &str) -> String {
    target::track_vcc(builder, template);
    let operation = builder.fill(template).text;
    builder.define("vgpr_32", &operation).name
}

/// Shrinks that change what the next one, or the next round, knows of VCC.
fn crowded_vcc(builder: &mut Builder) {
    for _ in 0..builder.random.within(2..=5) {
        for _ in 0..builder.random.mostly(0, 50, &[2, 4, 6, 12, 20]) {
            builder.emit("S_NOP 0");
        }
        builder.random.pick(&[long_select as Idiom, long_select, long_add, super::shifted_result])(builder);
    }
}

/// The OR draws an instruction that reads or writes VCC past others that do.
fn vcc_user_before_or(builder: &mut Builder) {
    let template = builder.random.pick(&[
        "V_CNDMASK_B32_sdwa 0, <v1>, 0, <v1>, 0, 5, 0, 6, 6, implicit <vcc>, implicit $exec",
        "V_ADDC_U32_sdwa 0, <v1>, 0, <v1>, 0, 5, 0, 6, 6, implicit-def <vcc>, implicit <vcc>, implicit $exec",
        "V_ADD_CO_U32_sdwa 0, <v1>, 0, <v1>, 0, 5, 0, 6, 6, implicit-def <vcc>, implicit $exec",
        "V_ADD_CO_U32_sdwa 0, <v1>, 0, <v1>, 0, 5, 0, 6, 6, implicit-def dead <vcc>, implicit $exec",
    ]);
    let high = define(builder, template);
    if builder.random.percent(60) {
        bystanders(builder);
    }
    or_with_low_half(builder, &high);
}

fn accumulator_before_or(builder: &mut Builder) {
    let mac = "V_MAC_F32_sdwa 0, <v1>, 0, <v1>, <vgpr_32>, 0, 0, 5, 0, 6, 6, implicit $mode, implicit $exec";
    let high = define(builder, mac);
    or_with_low_half(builder, &high);
}

/// A selection as the operand that is tied to the result.
fn preserved_selection(builder: &mut Builder) {
    let selected = selection(builder);
    let source = builder.random.mostly("<v1>", 25, &[&selected]);
    builder.add(&format!(
        "<=v1> = V_NOT_B32_sdwa 0, {source}, 0, <5|5|5|4|3>, 2, 6, implicit $exec, implicit {selected}(tied-def 0)"
    ));
}

/// An OR whose operand becomes SDWA only when a later block has its turn.
fn packed_across_blocks(builder: &mut Builder) {
    let result = target::emit(builder, Vec::new(), Request::Vector).swap_remove(0);
    builder.next_block();
    let high = patterns::destination(builder, &result.name);
    builder.next_block();
    or_with_low_half(builder, &high.name);
}

/// A pattern that writes, or shifts, one half of a register with two definitions.
fn partial_definitions(builder: &mut Builder) {
    let pair = builder.register(&builder.processor.vector_class(Bank::Vgpr, 2));
    let name = &pair.name;
    builder.add(&format!("undef {name}.sub0:{} = V_<LSHR|LSHL>REV_B32_e64 16, <v1>, implicit $exec", pair.class));
    let has_both = builder.random.percent(50);
    if has_both {
        builder.add(&format!("{name}.sub1 = V_NOT_B32_e32 <v1>, implicit $exec"));
    }
    let part = format!("{name}.sub{}", u8::from(has_both && builder.random.percent(40)));
    if builder.random.percent(40) {
        patterns::destination(builder, &part);
    } else {
        builder.add(&format!("<=v1> = V_XOR_B32_e32 <v1>, {part}, implicit $exec"));
    }
}

fn unusual_constant(builder: &mut Builder) {
    let amount = define(builder, "<AV_MOV_B32_IMM_PSEUDO|V_MOV_B32_e32> 16, implicit $exec");
    let value = builder.random.mostly("<v1>", 40, &[&amount]);
    let shifted = define(builder, &format!("V_<LSHR|LSHL>REV_B32_e64 {amount}, {value}, implicit $exec"));
    let inputs = vec![shifted, amount][..builder.random.pick(&[1, 1, 2])].to_vec();
    target::emit(builder, inputs, Request::Any);
}

fn undefined_shifted_value(builder: &mut Builder) {
    let value = builder.undefined("vgpr_32");
    patterns::destination(builder, &value);
}

/// A value that both a left shift and another instruction read, until that one absorbs something.
fn use_beside_shift(builder: &mut Builder) {
    let shared = target::emit(builder, Vec::new(), Request::Vector).swap_remove(0).name;
    let selected = selection(builder);
    patterns::destination(builder, &shared);
    gap(builder);
    builder.add(&format!("<=v1> = V_XOR_B32_e32 <v1>, {selected}, implicit $exec, implicit {shared}"));
}

/// Each of these makes LLVM crash or write invalid MIR.
fn fatal(builder: &mut Builder) {
    let selected = selection(builder);
    match (builder.random.below(3), builder.generation()) {
        (0, Generation::Gfx10) => {
            builder.add(&format!("V_CMPX_EQ_U32_nosdst_e32 {selected}, <v1>, implicit-def $exec, implicit $exec"));
        }
        (0, _) => {
            let add = builder.fill(&format!("<=v1>, <=mask> = V_ADD_CO_U32_e64 {selected}, <v1>, 0, implicit $exec"));
            builder.emit(&add.text);
            let addend = builder.define("sreg_64", "IMPLICIT_DEF");
            let wide = builder.fill(&format!("<=v2> = COPY {}", addend.name));
            builder.emit(&wide.text);
            let (carry, addend) = (&add.results[1].name, &wide.results[0].name);
            builder.add(&format!("<=v2>, <=mask> = V_MAD_U64_U32_e64 {carry}.sub0, <v1>, {addend}, 0, implicit $exec"));
        }
        (1, Generation::Gfx9 | Generation::Gfx10) => {
            let compare = builder.fill("<=mask> = V_CMP_EQ_U32_sdwa 0, <v1>, 0, <v1>, 0, 5, 5, implicit $exec");
            builder.emit(&compare.text);
            let mask = &compare.results[0];
            let part = if mask.class.contains("64") { ".sub0" } else { "" };
            or_with_low_half(builder, &format!("{}{part}", mask.name));
        }
        _ => {
            let high = placed(builder, 5);
            builder.add("$vgpr7 = V_MOV_B32_sdwa 0, <v1>, 0, 4, 0, 6, implicit $exec");
            builder.add(&format!("<=v1> = V_OR_B32_e32 {high}, $vgpr7, implicit $exec"));
        }
    }
}
