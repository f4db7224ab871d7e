//! The shifts, masks and field extracts that SDWA can absorb, and their near misses.

use crate::generate::builder::{Builder, Value};
use crate::generate::processor::{Bank, Generation};

/// The value that a source pattern selects from.
pub(super) fn input(builder: &mut Builder) -> String {
    match builder.random.below(1000) {
        0..70 => builder.value("sreg_32"),
        70..85 => format!("{}.sub1", builder.value("sgpr_64")),
        85..100 => "$vgpr1".to_owned(),
        100..110 => builder.undefined("vgpr_32"),
        110 => builder.undefined("sreg_32"),
        _ => builder.vector(Bank::Vgpr, 1),
    }
}

pub(super) fn source(builder: &mut Builder, input: &str) -> Value {
    match builder.random.below(20) {
        0..5 => shift(builder, "V_LSHRREV_B32", &[16, 16, 24], input),
        5..8 => shift(builder, "V_ASHRREV_I32", &[16, 24], input),
        8..10 => shift(builder, "V_LSHRREV_B16", &[8], input),
        10 => shift(builder, "V_ASHRREV_I16", &[8], input),
        11..15 => extract(builder, input),
        _ => mask(builder, input),
    }
}

pub(super) fn destination(builder: &mut Builder, input: &str) -> Value {
    match builder.random.percent(80) {
        true => shift(builder, "V_LSHLREV_B32", &[16, 16, 24], input),
        false => shift(builder, "V_LSHLREV_B16", &[8], input),
    }
}

fn shift(builder: &mut Builder, opcode: &str, amounts: &[i64], input: &str) -> Value {
    let amount = builder.random.pick(amounts);
    let amount = builder.random.mostly(amount, 6, &[0, 8, 16, 48]);
    let is_scalar = is_scalar(builder, input);
    let amount = constant(builder, amount, is_scalar);
    let has_opsel = opcode.ends_with("B16") && builder.generation() >= Generation::Gfx10;
    let operation = if has_opsel && builder.random.percent(50) {
        format!("{opcode}_opsel_e64 0, {amount}, <0|0|0|4>, {input}, 0, 0")
    } else {
        format!("{opcode}_{} {amount}, {input}", if is_scalar { "e64" } else { "<e32|e64>" })
    };
    define(builder, &operation)
}

fn extract(builder: &mut Builder, input: &str) -> Value {
    let fields = [(0, 8), (8, 8), (16, 8), (24, 8), (0, 16), (16, 16), (0, 32), (8, 16)];
    let (offset, width) = builder.random.pick(&fields);
    let offset = constant(builder, offset, is_scalar(builder, input));
    let width = constant(builder, width, true);
    define(builder, &format!("V_BFE_<U|I>32_e64 {input}, {offset}, {width}"))
}

fn mask(builder: &mut Builder, input: &str) -> Value {
    let mask = builder.random.pick(&[255, 65535]);
    let mask = builder.random.mostly(mask, 6, &[15, 65280]);
    let is_scalar = is_scalar(builder, input);
    if !is_scalar && builder.random.percent(40) {
        return define(builder, &format!("V_AND_B32_e32 {mask}, {input}"));
    }
    let mut sources = [constant(builder, mask, is_scalar), input.to_owned()];
    if builder.random.percent(2) {
        sources[1] = "15".to_owned();
    }
    builder.random.shuffle(&mut sources);
    define(builder, &format!("V_AND_B32_e64 {}", sources.join(", ")))
}

fn define(builder: &mut Builder, operation: &str) -> Value {
    let operation = builder.fill(&format!("{operation}, implicit $exec")).text;
    builder.define("vgpr_32", &operation)
}

/// Whether an operand from [`input`] takes the constant bus.
fn is_scalar(builder: &Builder, input: &str) -> bool {
    let name = input.split('.').next();
    let mut scalars = builder.offered.iter().filter(|value| value.class.starts_with('s'));
    input.ends_with("sreg_32") || scalars.any(|value| Some(value.name.as_str()) == name)
}

/// A constant as an immediate or in a register, which LLVM may or may not see through.
fn constant(builder: &mut Builder, number: i64, bus_is_taken: bool) -> String {
    if number <= 64 && builder.random.percent(75) {
        return number.to_string();
    }
    let draw = if bus_is_taken { builder.random.below(8) } else { builder.random.below(24) };
    let (class, operation) = match draw {
        0 => {
            let moved = builder.define("sreg_32", &format!("S_MOV_B32 {number}"));
            ("vgpr_32", format!("COPY {}", moved.name))
        }
        1 => {
            builder.emit(&format!("$vgpr0 = V_MOV_B32_e32 {number}, implicit $exec"));
            return "$vgpr0".to_owned();
        }
        2 if number <= 64 => ("vgpr_32", format!("V_MOV_B32_e64 {number}, implicit $exec")),
        2..8 => ("vgpr_32", format!("V_MOV_B32_e32 {number}, implicit $exec")),
        8 if number <= 255 => ("sreg_32", format!("S_MOVK_I32 {number}")),
        9 => {
            let wide = builder.define("sreg_64", &format!("S_MOV_B64 {number}"));
            return format!("{}.sub0", wide.name);
        }
        _ => ("sreg_32", format!("S_MOV_B32 {number}")),
    };
    builder.define(class, &operation).name
}
