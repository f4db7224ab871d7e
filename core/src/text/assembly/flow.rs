//! Cuts a function into blocks, such that each lane takes one path through them.
//!
//! A lane that is switched off keeps its registers, just as if it had jumped over the code. So `s_cbranch_execz` is
//! read as the way that those lanes take. The compiler drops that branch where the code is short, and then it is put back.

use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;

use super::instruction::{File, Instruction, Run, UNITS, Value};
use super::outline::Function;
use crate::isa::spelling::constant;
use crate::isa::{Flags, Opcode};

#[derive(Default)]
pub struct Block<'a> {
    pub label: Option<&'a str>,
    /// Indexes into the body.
    pub insts: Range<usize>,
    /// Where its last instruction branches to.
    pub target: Option<usize>,
    /// Where the lanes go that its last instruction switches off, if no branch says so.
    pub skip: Option<usize>,
    pub predecessors: Vec<usize>,
}

pub struct Blocks<'a> {
    pub list: Vec<Block<'a>>,
    by_label: HashMap<&'a str, usize>,
}

impl Blocks<'_> {
    pub fn labelled(&self, label: &str) -> Option<usize> {
        self.by_label.get(label).copied()
    }
}

pub fn blocks<'a>(function: &Function<'a>, body: &[Instruction<'a>]) -> Blocks<'a> {
    let position = |statement: usize| match function.statements.get(statement) {
        Some(statement) => body.partition_point(|inst| inst.statement.line < statement.line),
        None => body.len(),
    };
    let mut by_label: HashMap<_, _> = function.labels.iter().map(|&(label, at)| (label, position(at))).collect();
    // A branch out of a fragment leads to an empty block past its end.
    let outside = body.len() + 1;
    let targets: Vec<_> =
        (0..body.len()).map(|at| Some(destination(body, at, &by_label)?.unwrap_or(outside))).collect();
    let skips = skips(body);

    let mut starts = alloc::vec![false; outside + 1];
    for (at, inst) in body.iter().enumerate() {
        starts[at + 1] |= at + 1 < body.len() && ends_block(inst) || skips[at].is_some();
        [targets[at], skips[at]].into_iter().flatten().for_each(|target| starts[target] = true);
    }
    // The labels of debug information part nothing.
    let is_of_block = |label: &str| label.contains("BB") || label.starts_with("bb.");
    let labels = || function.labels.iter().map(|&(label, at)| (label, position(at)));
    labels().filter(|&(label, at)| is_of_block(label) && at > 0).for_each(|(_, at)| starts[at] = true);

    let (mut list, mut block_at) = (alloc::vec![Block::default()], Vec::new());
    for (at, &is_start) in starts.iter().enumerate() {
        let start = at.min(body.len());
        list.extend(is_start.then(|| Block { insts: start..start, ..Block::default() }));
        block_at.push(list.len() - 1);
        if let Some(block) = list.last_mut().filter(|_| at < body.len()) {
            (block.insts.end, block.target, block.skip) = (at + 1, targets[at], skips[at]);
        }
    }
    for (label, at) in labels().filter(|&(label, at)| is_of_block(label) || starts[at]) {
        let own = &mut list[block_at[at]].label;
        *own = own.filter(|own| is_of_block(own)).or(Some(label));
    }
    by_label.values_mut().for_each(|at| *at = block_at[*at]);
    for index in 0..list.len() {
        let block = &mut list[index];
        (block.target, block.skip) = (block.target.map(|at| block_at[at]), block.skip.map(|at| block_at[at]));
        let last = body[block.insts.clone()].last();
        let next = last.is_none_or(|last| !last.opcode.is(Flags::BARRIER)).then_some(index + 1);
        for next in [block.target, block.skip, next].into_iter().flatten() {
            if let Some(next) = list.get_mut(next).filter(|next| next.predecessors.last() != Some(&index)) {
                next.predecessors.push(index);
            }
        }
    }
    Blocks { list, by_label }
}

fn ends_block(inst: &Instruction) -> bool {
    inst.opcode.is(Flags::TERMINATOR)
}

/// For a branch, the index of the instruction that it leads to, if the function has that.
fn destination(body: &[Instruction], at: usize, labels: &HashMap<&str, usize>) -> Option<Option<usize>> {
    let inst = body.get(at).filter(|inst| ends_block(inst))?;
    // A long branch adds `(.LBB0_9-.Lpost_getpc0)` to its own address.
    let long = || match &body[at.checked_sub(1)?].operands.get(2)?.1 {
        Value::Symbol(distance) => distance.strip_prefix('(')?.split('-').next(),
        _ => None,
    };
    let label = if let Value::Label(label) = inst.operands.first()?.1 { label } else { long()? };
    let by_address = || {
        let dwords = i64::from(constant::integer(label)? as i16) + 1;
        let address = inst.statement.address?.checked_add_signed(4 * dwords)?;
        let is_inside = body.first()?.statement.address <= Some(address + 64);
        Some(body.partition_point(|inst| inst.statement.address < Some(address))).filter(|_| is_inside)
    };
    Some(labels.get(label).copied().or_else(by_address))
}

/// For each instruction that switches lanes off without a branch, the index of the one that brings them back or ends them.
fn skips(body: &[Instruction]) -> Vec<Option<usize>> {
    let mut skips = alloc::vec![None; body.len()];
    // The instructions whose lanes are still off, and the one that each scalar register's lanes belong to.
    let (mut open, mut owners) = (Vec::<usize>::new(), [0; UNITS]);
    for (at, inst) in body.iter().enumerate() {
        let (restores, narrows) = effect_on_exec(inst);
        let masks = |writes| {
            inst.runs(writes).filter(|run: &Run| run.file == File::Scalar).map(|run| usize::from(run.units().start))
        };
        if restores {
            let owner = masks(false).map(|unit| owners[unit]).min().unwrap_or(0);
            while let Some(start) = open.pop_if(|start| *start >= owner) {
                skips[start] = Some(at).filter(|_| start + 1 < at);
            }
        }
        open.extend(narrows.then_some(at));
        // For an `else`, an xor makes the mask just after the lanes were switched off.
        let is_else = inst.opcode.stem().starts_with("S_XOR") && inst.operands.iter().any(|it| it.1.is_special("exec"));
        let owner = open.last().copied().filter(|_| is_else).unwrap_or(at);
        masks(true).for_each(|unit| owners[unit] = owner);
        if inst.opcode.stem().starts_with("S_CBRANCH_EXEC") {
            open.pop();
        }
    }
    // Nothing brings lanes back just before the kernel ends.
    let mut end = None;
    for (at, inst) in body.iter().enumerate().rev() {
        end = Some(at).filter(|_| inst.opcode.stem() == "S_ENDPGM").or(end);
        if open.pop_if(|start| *start == at).is_some() && effect_on_exec(inst) == (false, true) {
            skips[at] = end.filter(|&end| at + 1 < end);
        }
    }
    skips
}

/// Whether it may switch lanes on, and whether off.
fn effect_on_exec(inst: &Instruction) -> (bool, bool) {
    let stem = inst.opcode.stem();
    let is_named = inst.operands.first().is_some_and(|(role, value)| role.writes() && value.is_special("exec"));
    match stem.split('_').nth(1) {
        _ if inst.opcode == Opcode::UNKNOWN || !is_named && !inst.opcode.implicit_defs().contains(&"exec") => {
            (false, false)
        }
        Some("OR") => (true, false),
        Some("AND" | "CMPX") => (false, true),
        Some("ANDN2") if is_named => (false, true),
        Some("XOR") if is_named => (false, true),
        // A move of -1 switches all lanes on, for code that works across the wave.
        _ => (true, inst.operands.iter().all(|(_, value)| *value != Value::Imm(-1))),
    }
}
