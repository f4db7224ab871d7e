//! LDS accesses, which merge into one instruction with two offsets and need not be adjacent.

use alloc::vec::Vec;

use super::facts::{Condition, Narrowed, Rewrite, Shape};
use super::legality::{Plan, ask_aligned};
use super::member::{Member, Pair};
use crate::isa::{Bank, Generation, Name, Opcode, RegClass, opcodes};
use crate::mir::{Function, Inst, Reg, RegFlags, Role};
use crate::passes::merge::faults;
use crate::passes::{Checklist, Inquiry, Recorder};
use crate::sort;

opcodes!(Amdgcn:
    DS_READ2_B32, DS_READ2_B64, DS_READ2ST64_B32, DS_READ2ST64_B64,
    DS_WRITE2_B32, DS_WRITE2_B64, DS_WRITE2ST64_B32, DS_WRITE2ST64_B64,
    DS_READ2_B32_gfx9, DS_READ2_B64_gfx9, DS_READ2ST64_B32_gfx9, DS_READ2ST64_B64_gfx9,
    DS_WRITE2_B32_gfx9, DS_WRITE2_B64_gfx9, DS_WRITE2ST64_B32_gfx9, DS_WRITE2ST64_B64_gfx9,
);

/// By whether it is for gfx9 or later, whether it writes, its stride and its element size.
const OPCODES: [[[[Opcode; 2]; 2]; 2]; 2] = [
    [
        [[DS_READ2_B32, DS_READ2_B64], [DS_READ2ST64_B32, DS_READ2ST64_B64]],
        [[DS_WRITE2_B32, DS_WRITE2_B64], [DS_WRITE2ST64_B32, DS_WRITE2ST64_B64]],
    ],
    [
        [[DS_READ2_B32_gfx9, DS_READ2_B64_gfx9], [DS_READ2ST64_B32_gfx9, DS_READ2ST64_B64_gfx9]],
        [[DS_WRITE2_B32_gfx9, DS_WRITE2_B64_gfx9], [DS_WRITE2ST64_B32_gfx9, DS_WRITE2ST64_B64_gfx9]],
    ],
];

const FIELD_MAX: u32 = 255;

/// Two addresses as `base + (moved + field * stride) * element`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DsOffsets {
    /// The elements that are added to the base register.
    pub moved: u32,
    /// 1 or 64.
    pub stride: u32,
    pub fields: [u32; 2],
}

impl DsOffsets {
    /// The arguments count elements. Leaving the base alone comes first, and then the larger stride.
    pub fn reaching(lower: u32, upper: u32) -> Option<Self> {
        let from = |moved: u32, stride: u32| {
            let rest = [lower.checked_sub(moved)?, upper - moved];
            let fits = rest.iter().all(|rest| rest.is_multiple_of(stride) && rest / stride <= FIELD_MAX);
            fits.then(|| Self { moved, stride, fields: rest.map(|rest| rest / stride) })
        };
        // A round base is the likeliest to be shared with other pairs.
        let moving =
            |stride: u32| from(roundest(upper.saturating_sub(FIELD_MAX * stride), lower)? | (lower % stride), stride);
        from(0, 64).or_else(|| from(0, 1)).or_else(|| moving(64)).or_else(|| moving(1))
    }
}

/// The number from `low` to `high` with the most trailing zero bits.
fn roundest(low: u32, high: u32) -> Option<u32> {
    (0..u32::BITS).rev().map(|zeros| high >> zeros << zeros).find(|&rounded| rounded >= low)
}

fn offsets([lower, upper]: [Member; 2]) -> Option<DsOffsets> {
    DsOffsets::reaching(lower.offset / lower.element, upper.offset / lower.element)
}

pub fn plan(function: &Function, pair: Pair, inquiry: &mut Inquiry) -> Option<Plan> {
    ask_aligned(pair, inquiry)?;
    let [lower, upper] = pair.by_offset();
    let offsets = inquiry.obtain(offsets([lower, upper]), Condition::WithinReach { lower, upper })?;
    let uses_gds = pair.insts().iter().any(|&inst| function.inst(inst).imm(Name::Gds).is_some_and(|gds| gds != 0));
    inquiry.suspect(uses_gds, faults::GDS_BECOMES_LDS);
    inquiry.suspect(lower.is_rescaled || upper.is_rescaled, faults::RESCALED_OFFSET);

    let is_modern = function.target.generation() >= Generation::Gfx9;
    let by_size = OPCODES[usize::from(is_modern)][usize::from(lower.is_store)][usize::from(offsets.stride == 64)];
    Some(Plan::new(by_size[usize::from(lower.element == 8)], Shape::Ds(offsets)))
}

/// What LLVM looks at only once the move is known to be possible.
pub fn ask_operands(function: &Function, pair: Pair, inquiry: &mut Inquiry) -> Option<()> {
    for (access, data) in data_registers(function, pair) {
        inquiry.avoid(function.registers.is_physical(data), faults::PHYSICAL_DS_DATA)?;
        inquiry.require(vector_class(function, data).is_some(), Condition::VectorData { access, data })?;
    }
    let address = function.inst(pair.earlier.inst).reg(Name::Addr);
    let is_undefined = address
        .is_some_and(|address| address.is(RegFlags::UNDEF) && function.mention_count(address.reg, Role::Def) == 0);
    inquiry.avoid(is_undefined && function.tracks_liveness, faults::UNDEFINED_DS_ADDRESS)
}

fn data_registers(function: &Function, pair: Pair) -> Vec<(Inst, Reg)> {
    pair.insts().into_iter().filter_map(|inst| Some((inst, function.inst(inst).reg(Name::Data0)?.reg))).collect()
}

/// The part of a register's class that is VGPRs, where WRITE2 wants both of its values.
fn vector_class(function: &Function, reg: Reg) -> Option<RegClass> {
    let class = function.registers[reg].class?;
    class.intersect(RegClass::tuple(Bank::Vector, class.bits(), class.is_even_aligned())?)
}

/// Narrows the classes of the data, as far as LLVM gets before one of them refuses.
pub fn narrow(recorder: &mut Recorder, pair: Pair) -> Option<Narrowed> {
    let mut narrowed = None;
    for (_, reg) in data_registers(recorder, pair) {
        let Some((from, to)) = recorder.registers[reg].class.zip(vector_class(recorder, reg)) else { break };
        if from != to {
            recorder.set_class(reg, to);
            narrowed = Some(Narrowed { pair, reg, from, to });
        }
    }
    narrowed
}

/// The narrowing that LLVM leaves behind when the second value cannot follow the first.
pub fn narrow_in_vain(recorder: &mut Recorder, pair: Pair) {
    if let Some(narrowed) = narrow(recorder, pair) {
        recorder.commit(Rewrite::Narrowed(narrowed), Checklist::default());
    }
}

/// LLVM has overwritten both offsets with their fields by the time it refuses the data.
pub fn leave_rescaled(mut members: [&mut Member; 2]) {
    sort::by_key(&mut members, |member| member.offset);
    let Some(offsets) = offsets([*members[0], *members[1]]) else { return };
    for (member, field) in members.into_iter().zip(offsets.fields) {
        if member.offset != field {
            (member.offset, member.is_rescaled) = (field, true);
        }
    }
}
