//! How much it matters that accesses did not merge.

use super::is_private;
use crate::isa::{Name, opcodes};
use crate::mir::{Function, Inst, Instruction, MemoryFlags, RegOperand};
use crate::passes::interface::Weight;
use crate::passes::merge::causes::is_compiled;
use crate::passes::merge::{Barrier, Condition};

opcodes!(Amdgcn: ADJCALLSTACKUP, ATOMIC_FENCE, COPY);

/// Accesses that lie farther apart merely share a base.
const WIDEST_NEAR_GAP: u32 = 64;

pub fn weight(function: &Function, condition: Condition, subjects: &[Inst]) -> Weight {
    use Condition::*;
    let all = |is: fn(&Function, Inst) -> bool| !subjects.is_empty() && subjects.iter().all(|&inst| is(function, inst));
    // These only say that two accesses do not fit. In compiled code, those that would be worth fitting have a root cause.
    let is_misfit = condition.compares_offsets() && !matches!(condition, WiderIsLower { .. })
        || matches!(condition, WholeElements { .. } | Unpaired { .. } | InFamily { .. } | SameVariety | SameBlock)
        || matches!(condition, NoAlias { is_certain: true, .. } | SameRegion { barrier: Some((_, Barrier::Call)) })
        || matches!(condition, SameRegion { barrier: Some((inst, _)) } if [ATOMIC_FENCE, ADJCALLSTACKUP].contains(&function.inst(inst).opcode))
        || matches!(condition, WidthExists { family, widths: [a, b] } if a + b > family.widest());
    match condition {
        Widest(shortfall) if shortfall.is_long_shot => Weight::LongShot,
        Widest(_) => Weight::Costly,
        AddsConstant => Weight::Unlisted,
        _ if is_misfit && (all(is_compiled) || all(loads_arguments)) => Weight::Unlisted,
        _ if all(loads_arguments) => Weight::Incidental,
        WidthExists { .. } if all(is_compiled) => Weight::Incidental,
        _ if all(is_private) => Weight::Remote,
        _ => plain_weight(function, condition),
    }
}

/// Whether it reads a kernel's arguments, which a wave does once, through a pointer that it starts with.
pub fn loads_arguments(function: &Function, inst: Inst) -> bool {
    let inst = function.inst(inst);
    let is_constant = inst.memory().iter().any(|operand| operand.flags.contains(MemoryFlags::INVARIANT));
    let definition = |operand: Option<RegOperand>| function.definition(operand?.reg);
    let is_given = |source: Instruction| {
        source.opcode == COPY && source.regs().any(|operand| function.registers.is_physical(operand.reg))
    };
    // In assembly the pointer is gathered from its halves, and nothing is marked as constant.
    let base = definition(inst.reg(Name::Sbase));
    let low_half =
        base.filter(|_| function.is_finished(inst)).and_then(|base| definition(base.inputs().first()?.reg()));
    is_constant && base.is_some_and(is_given) || low_half.is_some_and(is_given)
}

fn plain_weight(function: &Function, condition: Condition) -> Weight {
    use Condition::*;
    match condition {
        FeatureOn => Weight::Everything,
        NoAlias { .. } | RegistersFree { .. } | Neighbours { .. } | Retried | Movable { .. } | SameBase { .. } => {
            Weight::Blocked
        }
        VirtualBase { .. } | VectorData { .. } | OffsetIntact { .. } | SameCachePolicy { .. } => Weight::Blocked,
        SameRegion { barrier: Some((_, Barrier::NoMemoryOperand)) } => Weight::Blocked,
        WidthExists { family, widths: [a, b] } if a + b > family.widest() => Weight::Remote,
        InFamily { access } if function.inst(access).opcode.dwords() > Some(4) => Weight::Incidental,
        Adjacent { lower, upper }
            if (lower.end() as u32).wrapping_sub(upper.offset).cast_signed().unsigned_abs() > WIDEST_NEAR_GAP =>
        {
            Weight::Incidental
        }
        Adjacent { .. } | OffsetsDiffer { .. } | WholeElements { .. } | Unpaired { .. } | SameBlock => Weight::Remote,
        _ => Weight::Close,
    }
}
