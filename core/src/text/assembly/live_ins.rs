//! Which of the registers that stay physical each block needs from its predecessors. The SDWA peephole asks about vcc.

use alloc::vec::Vec;

use super::flow::Blocks;
use super::instruction::{Instruction, Value};
use crate::isa::Target;

/// By bit. The others are reserved, and so always live.
const TRACKED: [&str; 3] = ["vcc_lo", "vcc_hi", "scc"];

/// For each block, a set for [`names`].
pub fn find(body: &[Instruction], blocks: &Blocks, target: Target) -> Vec<u8> {
    let (mut live, mut written) = (Vec::new(), Vec::new());
    for block in &blocks.list {
        let (mut reads, mut writes) = (0, 0);
        for inst in &body[block.insts.clone()] {
            reads |= touched(inst, false, target) & !writes;
            writes |= touched(inst, true, target);
        }
        live.push(reads);
        written.push(writes);
    }
    let mut pending: Vec<_> = (0..live.len()).collect();
    while let Some(block) = pending.pop() {
        for &predecessor in &blocks.list[block].predecessors {
            let more = live[block] & !written[predecessor] & !live[predecessor];
            live[predecessor] |= more;
            pending.extend((more != 0).then_some(predecessor));
        }
    }
    live
}

pub fn names(set: u8) -> impl Iterator<Item = &'static str> {
    let is_whole = set & 3 == 3;
    let members =
        TRACKED.into_iter().enumerate().filter(move |&(bit, _)| set >> bit & 1 == 1 && !(is_whole && bit < 2));
    is_whole.then_some("vcc").into_iter().chain(members.map(|(_, name)| name))
}

fn touched(inst: &Instruction, writes: bool, target: Target) -> u8 {
    let set = |name: &str| match TRACKED.iter().position(|&tracked| tracked == name) {
        Some(bit) => 1 << bit,
        None => 3 * u8::from(name == "vcc"),
    };
    let implicit = if writes { inst.opcode.implicit_defs() } else { inst.opcode.implicit_uses() };
    let implicit = implicit.iter().map(|&name| set(if name == "vcc" && target.is_wave32() { "vcc_lo" } else { name }));
    let named = inst.operands.iter().map(|(role, value)| match value {
        Value::Special { name, .. } if role.writes() == writes => set(name),
        _ => 0,
    });
    implicit.chain(named).fold(0, |all, each| all | each)
}
