//! Whether a physical register, above all `$vcc`, holds a value that matters. Every search is bounded.

use core::iter::once;

use crate::isa::{Flags, Opcode};
use crate::mir::{Block, Bundling, Function, Inst, Instruction, Operand, Reg, RegFlags};

/// How far the searches go that are not LLVM's own, and so have no window of its choosing.
const HORIZON: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Liveness {
    Dead,
    /// This instruction reads or defines it.
    LiveAt(Inst),
    /// It is live into the block or into a successor.
    LiveAcrossBlocks,
    /// Nothing within this many instructions tells.
    Undecided(usize),
}

/// What one instruction does to a register.
#[derive(Clone, Copy, Default)]
pub struct Effect {
    pub reads: bool,
    kills: bool,
    defines_part: bool,
    /// By a definition or by a call's register mask.
    replaces: bool,
    is_clobbered: bool,
    leaves_value: bool,
}

impl Effect {
    pub fn of(function: &Function, inst: Instruction, reg: Reg) -> Self {
        let is_unknown = inst.opcode == Opcode::UNKNOWN;
        let mut effect =
            Self { reads: is_unknown, defines_part: is_unknown, leaves_value: is_unknown, ..Self::default() };
        for &operand in inst.operands() {
            match operand {
                Operand::Other(text) if clobbers(&function.texts[text], function, reg) => {
                    (effect.is_clobbered, effect.replaces) = (true, true);
                }
                Operand::Reg(operand) if function.registers.overlap(operand.reg, reg) => {
                    let covers = operand.reg == reg || operand.reg == Reg::VCC;
                    if operand.reads() {
                        effect.reads = true;
                        effect.kills |= covers && operand.is(RegFlags::KILLED);
                    } else if operand.is_def() {
                        effect.defines_part = true;
                        effect.replaces |= covers;
                        effect.leaves_value |= !operand.is(RegFlags::DEAD);
                    }
                }
                _ => {}
            }
        }
        effect
    }

    pub fn writes(self) -> bool {
        self.defines_part || self.is_clobbered
    }
}

/// Whether an operand is a register mask that does not keep `reg`. No calling convention keeps `$vcc`.
fn clobbers(operand: &str, function: &Function, reg: Reg) -> bool {
    match operand.strip_prefix("CustomRegMask(") {
        Some(kept) => {
            let name = alloc::format!("{}", function.registers[reg].name);
            !kept.split([',', ')']).any(|each| each.trim() == name)
        }
        None => operand.starts_with("csr_"),
    }
}

/// Leaves out debug instructions, and the members of a bundle, for which its head speaks.
pub fn counted<'a>(
    function: &'a Function,
    insts: impl Iterator<Item = Inst> + 'a,
) -> impl Iterator<Item = Instruction<'a>> + 'a {
    insts
        .map(|inst| function.inst(inst))
        .filter(|inst| !inst.opcode.is(Flags::DEBUG) && inst.annotations().bundling != Bundling::Inside)
}

/// LLVM's answer for the point before `inst`, from `window` instructions on either side. It trusts
/// `killed` and `dead`, and takes their absence for life.
pub fn before(function: &Function, inst: Inst, reg: Reg, window: usize) -> Liveness {
    looking_ahead(function, inst, reg, window)
        .or_else(|| looking_back(function, inst, reg, window))
        .unwrap_or(Liveness::Undecided(window))
}

/// Whether the value that `reg` holds before `inst` may still be read.
pub fn may_be_read_from(function: &Function, inst: Inst, reg: Reg) -> bool {
    looking_ahead(function, inst, reg, HORIZON) != Some(Liveness::Dead)
}

/// The first instruction from `inst` to the end of its block that reads the value which `reg` holds before it.
pub fn next_reader(function: &Function, inst: Inst, reg: Reg) -> Option<Inst> {
    match looking_ahead(function, inst, reg, HORIZON)? {
        Liveness::LiveAt(reader) => Some(reader),
        _ => None,
    }
}

/// Whether the verifier would refuse a read of `reg` before `inst`, with no kill flag on it and `absent` gone.
pub fn is_undefined_before(function: &Function, inst: Inst, reg: Reg, absent: Inst) -> bool {
    let mut earlier = counted(function, function.layout().preceding(inst)).filter(|inst| inst.id != absent);
    let effects = earlier.by_ref().take(HORIZON).map(|inst| Effect::of(function, inst, reg));
    // A dead definition of one half leaves the whole defined.
    match { effects }.find(|effect| effect.replaces || effect.leaves_value) {
        Some(effect) => !effect.leaves_value,
        None => {
            earlier.next().is_none() && function.layout().block(inst).is_some_and(|b| !is_live_in(function, b, reg))
        }
    }
}

/// Whether `reg` may suffer a `harmful` effect after `first` and before `last`. It may unless they
/// stand in that order in one block, and not far apart.
pub fn may_suffer_between(function: &Function, first: Inst, last: Inst, reg: Reg, harmful: fn(Effect) -> bool) -> bool {
    let mut later = counted(function, function.layout().following(first)).take(HORIZON);
    later.find(|&inst| inst.id == last || harmful(Effect::of(function, inst, reg))).is_none_or(|inst| inst.id != last)
}

fn looking_ahead(function: &Function, start: Inst, reg: Reg, window: usize) -> Option<Liveness> {
    let layout = function.layout();
    let (mut last, mut seen) = (start, 0);
    for inst in counted(function, once(start).chain(layout.following(start))).take(window) {
        let effect = Effect::of(function, inst, reg);
        if effect.reads {
            return Some(Liveness::LiveAt(inst.id));
        }
        if effect.replaces {
            return Some(Liveness::Dead);
        }
        (last, seen) = (inst.id, seen + 1);
    }
    // Even a debug instruction beyond a full window keeps the end of the block out of sight.
    let is_at_end = seen < window || layout.next(last).is_none();
    let successors = &function.blocks[layout.block(start)?].successors;
    is_at_end.then(|| across_blocks(successors.iter().any(|&block| is_live_in(function, block, reg))))
}

fn looking_back(function: &Function, start: Inst, reg: Reg, window: usize) -> Option<Liveness> {
    let mut earlier = counted(function, function.layout().preceding(start));
    for inst in earlier.by_ref().take(window) {
        let effect = Effect::of(function, inst, reg);
        match effect {
            Effect { leaves_value: true, .. } => return Some(Liveness::LiveAt(inst.id)),
            Effect { replaces: true, .. } => return Some(Liveness::Dead),
            // A dead half says nothing of the other half.
            Effect { defines_part: true, .. } => break,
            Effect { kills: true, .. } => return Some(Liveness::Dead),
            Effect { reads: true, .. } => return Some(Liveness::LiveAt(inst.id)),
            _ => {}
        }
    }
    let block = function.layout().block(start)?;
    earlier.next().is_none().then(|| across_blocks(is_live_in(function, block, reg)))
}

fn across_blocks(is_live: bool) -> Liveness {
    if is_live { Liveness::LiveAcrossBlocks } else { Liveness::Dead }
}

fn is_live_in(function: &Function, block: Block, reg: Reg) -> bool {
    function.blocks[block].live_ins.iter().any(|&live| function.registers.overlap(live, reg))
}
