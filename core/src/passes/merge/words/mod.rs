//! Words for load/store merging.

mod changes;
mod met;
mod refusals;
mod remedies;
mod shortfalls;
mod steps;
mod weights;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::codes::Reason;
use super::{Condition, Rewrite, figure};
use crate::api::{Figure, Remedy};
use crate::explain::prose::{counted, join, sentence};
use crate::explain::{Explainer, Names};
use crate::isa::{BufferFormat, Flags, Name, Unit};
use crate::mir::{Function, Inst, Operand, RegOperand};
use crate::passes::interface::{ConditionFacts, StepFacts, Weight};
use crate::passes::merge::{Family, Member, Promoted, base_operands};

impl StepFacts for Rewrite {
    fn words(&self, names: Names) -> (&'static str, String) {
        let (kind, summary) = steps::rewrite(names, self);
        (kind.code(), summary)
    }

    fn figure(&self, names: Names) -> Option<Figure> {
        figure::of_step(names, self).map(Figure::Ruler)
    }
}

impl ConditionFacts for Condition {
    fn met(&self, names: Names, subjects: &[Inst]) -> Option<String> {
        met::met(names, *self, subjects)
    }

    fn unmet(&self, names: Names, subjects: &[Inst]) -> String {
        sentence(refusals::cause(names, *self, subjects))
    }

    fn refusal(&self, names: Names, subjects: &[Inst]) -> String {
        refusals::refusal(names, *self, subjects)
    }

    fn headline(&self, explainer: &Explainer, subjects: &[Inst]) -> String {
        match *self {
            Self::Widest(shortfall) => shortfalls::headline(explainer, shortfall, subjects),
            _ => self.refusal(explainer.names(), subjects),
        }
    }

    fn is_about_source(&self, function: &Function) -> bool {
        match *self {
            Self::VirtualBase { access, .. } => is_private(function, access),
            _ => matches!(self, Self::Widest(_) | Self::NoAlias { .. } | Self::SameRegion { .. } | Self::FeatureOn),
        }
    }

    fn code(&self) -> &'static str {
        self.reason().code()
    }

    fn caption(&self) -> String {
        match self.reason() {
            Reason::DifferentRegions => "barrier between them".into(),
            Reason::NoFamily => "never merged".into(),
            Reason::CachePolicy => "cache policies differ".into(),
            Reason::NoWidth3 => "no 3-dword access".into(),
            reason => reason.code().replace('-', " "),
        }
    }

    fn weight(&self, function: &Function, subjects: &[Inst]) -> Weight {
        weights::weight(function, *self, subjects)
    }

    fn saving(&self) -> u32 {
        match self {
            Self::Widest(shortfall) => shortfall.saving,
            Self::FeatureOn | Self::AddsConstant => 0,
            _ => 1,
        }
    }

    fn blocker(&self) -> Option<Inst> {
        remedies::blocker(*self)
    }

    fn remedy(&self, explainer: &Explainer, subjects: &[Inst]) -> Option<Remedy> {
        remedies::remedy(explainer, *self, subjects)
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
        _ if !insts.iter().all(|&inst| names.0.inst(inst).is(Flags::LOAD | Flags::STORE)) => return names.list(insts),
        _ if insts.iter().all(stores) => "stores of",
        _ if insts.iter().any(stores) => "accesses to",
        _ => "loads of",
    };
    format!("the {noun} {}", join(insts.iter().map(|&inst| data(names, inst)).collect()))
}

/// Whether it is a buffer access to a lane's own stack.
pub fn is_private(function: &Function, inst: Inst) -> bool {
    let inst = function.inst(inst);
    inst.opcode.unit() == Unit::Buffer
        && (inst.memory().iter().any(|operand| operand.address_space == 5)
            || base_operands(inst).any(|(_, operand)| matches!(operand, Operand::FrameIndex(_))))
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
    counted(width, unit)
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
