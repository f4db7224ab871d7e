//! Words for load/store merging.

mod grounds;
mod refusals;
mod remedies;
mod steps;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

pub use grounds::ground;
pub use refusals::{cause, refusal};
pub use remedies::{blocker, remedy, weight};
pub use steps::rewrite;

use super::Names;
use crate::isa::{BufferFormat, Flags, Name};
use crate::mir::{Inst, RegOperand};
use crate::passes::merge::{Family, Member, Promoted, base_operands};

/// `the load of %3`, `the store of %2`.
pub fn access(names: Names, inst: Inst) -> String {
    match names.0.inst(inst).result() {
        Some(result) if !names.0.inst(inst).is(Flags::STORE) => format!("the load of {}", names.bare(result)),
        _ => names.inst(inst),
    }
}

/// The register that an access loads or stores.
pub fn data(names: Names, inst: Inst) -> String {
    let inst = names.0.inst(inst);
    let data = inst.result().or(inst.reg(Name::Vdata)).or(inst.reg(Name::Data0));
    data.map_or_else(|| names.opcode(inst.id), |data| names.bare(data))
}

/// `the loads of %3 and %4`.
fn accesses(names: Names, insts: &[Inst]) -> String {
    let stores = |&inst: &Inst| names.0.inst(inst).is(Flags::STORE);
    let noun = match insts {
        _ if insts.iter().all(stores) => "stores of",
        _ if insts.iter().any(stores) => "accesses to",
        _ => "loads of",
    };
    format!("the {noun} {}", super::prose::join(insts.iter().map(|&inst| data(names, inst)).collect()))
}

/// `vaddr %1`, `srsrc %0`.
pub fn base_parts(names: Names, inst: Inst) -> Vec<String> {
    base_operands(names.0.inst(inst))
        .map(|(name, operand)| format!("{} {}", name.as_str(), names.bare(operand)))
        .collect()
}

/// `%0`, or `%2:%1` for halves in two registers.
pub fn promoted_base(names: Names, &Promoted { base, .. }: &Promoted) -> String {
    let [low, high] = base.map(|(reg, sub)| names.bare(RegOperand::read(reg).part(sub)));
    if base[0].0 == base[1].0 { names.reg(base[0].0) } else { format!("{high}:{low}") }
}

fn offset(member: Member) -> i32 {
    member.offset.cast_signed()
}

/// `1 dword`, `3 components`.
fn amount(family: Family, width: u32) -> String {
    let unit = match family {
        Family::TypedBuffer => "component",
        Family::Image => "channel",
        _ => "dword",
    };
    super::prose::counted(width, unit)
}

/// `xy` for 3.
pub fn channels(dmask: u32) -> String {
    match "xyzw".chars().zip(0..).filter(|(_, bit)| dmask >> bit & 1 == 1).map(|(name, _)| name).collect::<String>() {
        names if names.is_empty() => "none".to_string(),
        names => names,
    }
}

/// `32_32_FLOAT`.
pub fn format_name(format: BufferFormat) -> String {
    const KINDS: [&str; 8] = ["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "RESERVED_6", "FLOAT"];
    format!("{}_", format.component_bits).repeat(format.components.into()) + KINDS[usize::from(format.number_kind & 7)]
}
