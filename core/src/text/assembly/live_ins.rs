//! Which of the registers that stay physical each block needs from its predecessors. The SDWA peephole asks about vcc.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::flow::{Block, Blocks};
use super::instruction::{Instruction, Value};
use crate::isa::Target;

/// By bit. The others are reserved, and so always live.
const TRACKED: [&str; 3] = ["vcc_lo", "vcc_hi", "scc"];
const VCC: u8 = 3;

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

/// For each block, the halves of vcc that reach it through PHIs, and those that it hands on.
/// In SSA form, llc lets vcc be live into the first block only.
pub fn carried(live: &[u8], blocks: &Blocks) -> Vec<(u8, u8)> {
    let mut carried = alloc::vec![(0, 0); live.len()];
    for (number, block) in blocks.list.iter().enumerate().skip(1) {
        carried[number].0 = live[number] & VCC;
        block.predecessors.iter().for_each(|&from| carried[from].1 |= live[number] & VCC);
    }
    carried
}

/// The MIR that puts those halves back at the start of a block.
pub fn lines_in(set: u8, number: usize, block: &Block) -> Vec<String> {
    let (mut joins, mut copies) = (Vec::new(), Vec::new());
    for half in halves(set) {
        let incoming: Vec<_> = block.predecessors.iter().map(|from| format!("%{half}_out{from}, %bb.{from}")).collect();
        let opcode = if incoming.is_empty() { "IMPLICIT_DEF" } else { "PHI" };
        joins.push(format!("%{half}_bb{number}:sgpr_32 = {opcode} {}", incoming.join(", ")));
        copies.push(format!("${half} = COPY %{half}_bb{number}"));
    }
    joins.append(&mut copies);
    joins
}

/// The MIR that saves them before the block's branch.
pub fn lines_out(set: u8, number: usize) -> Vec<String> {
    halves(set).map(|half| format!("%{half}_out{number}:sgpr_32 = COPY ${half}")).collect()
}

fn halves(set: u8) -> impl Iterator<Item = &'static str> {
    names(set & 1).chain(names(set & 2))
}

pub fn names(set: u8) -> impl Iterator<Item = &'static str> {
    let is_whole = set & VCC == VCC;
    let members =
        TRACKED.into_iter().enumerate().filter(move |&(bit, _)| set >> bit & 1 == 1 && !(is_whole && bit < 2));
    is_whole.then_some("vcc").into_iter().chain(members.map(|(_, name)| name))
}

fn touched(inst: &Instruction, writes: bool, target: Target) -> u8 {
    let set = |name: &str| match TRACKED.iter().position(|&tracked| tracked == name) {
        Some(bit) => 1 << bit,
        None => VCC * u8::from(name == "vcc"),
    };
    let implicit = if writes { inst.opcode.implicit_defs() } else { inst.opcode.implicit_uses() };
    let implicit = implicit.iter().map(|&name| set(if name == "vcc" && target.is_wave32() { "vcc_lo" } else { name }));
    let named = inst.operands.iter().map(|(role, value)| match value {
        Value::Special { name, .. } if role.writes() == writes => set(name),
        _ => 0,
    });
    implicit.chain(named).fold(0, |all, each| all | each)
}
