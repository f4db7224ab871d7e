//! IR pointers for memory operands to name, related in the ways that alias analysis looks at.

use crate::generate::Random;
use crate::generate::builder::Builder;
use crate::generate::module::{Definition, Pointer};

const ARGUMENTS: [(&str, u32); 6] =
    [("%in", 1), ("%out", 1), ("%local", 3), ("%constant", 4), ("%generic", 0), ("%buffer", 8)];

pub(super) fn declare(builder: &mut Builder) {
    let (definition, random) = (&mut builder.definition, &mut builder.random);
    for (name, space) in ARGUMENTS {
        let attribute = random.mostly("", 50, &["noalias ", "noalias ", "noalias readonly "]);
        definition.arguments.push(format!("ptr addrspace({space}) {attribute}{name}"));
        add(definition, name, space);
    }
    definition.arguments.extend(["i32 %index", "i1 %flag"].map(String::from));
    for (name, space) in [("@table", 1), ("@tile", 3), ("@halo", 3)] {
        add(definition, name, space);
    }
    let array = "%private = alloca [16 x i32], align 4, addrspace(5)";
    definition.instructions.extend(["entry:", array, "%next = add nsw i32 %index, 1"].map(String::from));
    add(definition, "%private", 5);
    for index in 0..random.within(0..=8) {
        derive(definition, random, &format!("%p{index}"));
    }
    if random.percent(20) {
        walk(definition, random);
    }
}

fn add(definition: &mut Definition, name: &str, space: u32) {
    let name = name.to_owned();
    definition.pointers.push(Pointer { name, space });
}

fn derive(definition: &mut Definition, random: &mut Random, name: &str) {
    let sources: Vec<_> = definition.pointers.iter().filter(|p| p.space != 8).collect();
    let source = if random.percent(40) { sources[sources.len() - 1] } else { random.pick(&sources) };
    let mut space = source.space;
    let typed = format!("ptr addrspace({space}) {}", source.name);
    let step = random.within(-2..=9);
    let index = random.pick(&["%index", "%next"]);
    let gep = format!("getelementptr{}", random.pick(&["", " inbounds", " inbounds nuw"]));
    let operation = match random.below(12) {
        0..3 => format!("{gep} i8, {typed}, i64 {}", 4 * step),
        3..5 => format!("{gep} i32, {typed}, i32 {step}"),
        5..7 => format!("{gep} i32, {typed}, i32 {index}"),
        7 => format!("{gep} {{ i32, [3 x float] }}, {typed}, i32 {index}, i32 1, i32 {}", step & 1),
        8 => {
            let others: Vec<_> = sources.iter().filter(|other| other.space == space).collect();
            format!("select i1 %flag, {typed}, ptr addrspace({space}) {}", random.pick(&others).name)
        }
        9 if space != 0 => {
            space = 0;
            format!("addrspacecast {typed} to ptr")
        }
        10 => format!("inttoptr i32 {index} to ptr addrspace({space})"),
        _ => format!("load ptr addrspace({space}), {typed}"),
    };
    definition.instructions.push(format!("{name} = {operation}"));
    add(definition, name, space);
}

/// A pointer that a loop advances.
fn walk(definition: &mut Definition, random: &mut Random) {
    let (start, space) = random.pick(&ARGUMENTS[..3]);
    let pointer = format!("ptr addrspace({space})");
    definition.instructions.extend([
        "br label %loop".to_owned(),
        "loop:".to_owned(),
        format!("%cursor = phi {pointer} [ {start}, %entry ], [ %ahead, %loop ]"),
        format!("%ahead = getelementptr inbounds i8, {pointer} %cursor, i32 16"),
        "br i1 %flag, label %loop, label %exit".to_owned(),
        "exit:".to_owned(),
    ]);
    add(definition, "%cursor", space);
    add(definition, "%ahead", space);
}
