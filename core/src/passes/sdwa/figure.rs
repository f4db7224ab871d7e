//! Parts of registers going into an SDWA operation and out of it.

use alloc::format;
use alloc::string::String;

use crate::api::{Fill, Flow, FlowPort, Obstacle, Stretch};
use crate::explain::Names;
use crate::isa::{Flags, Name, Selection, Unused};
use crate::mir::{Inst, Instruction, Operand};
use crate::passes::Miss;
use crate::passes::sdwa::{Condition, Kind, Pattern, Port, Rewrite, SOURCES};

pub fn of_step(names: Names, rewrite: &Rewrite) -> Option<Flow> {
    let Rewrite::Fold { new, absorbed, .. } = rewrite else { return None };
    let mut flow = flow(names, *new);
    for each in absorbed {
        let port = match each.port {
            Port::Source(name) => flow.sources.iter_mut().find(|port| port.name == name.as_str()),
            _ => flow.result.as_mut(),
        };
        port?.absorbed = Some(formula(names, &each.pattern));
    }
    Some(flow)
}

/// The target as it would be with the pattern in it.
pub fn of_miss(names: Names, miss: &Miss, obstacle: Obstacle) -> Option<Flow> {
    let function = names.0;
    let subject = *miss.subjects.first()?;
    let Some(pattern) = Pattern::of(function, subject) else {
        // What was refused as a pattern is shown as it stays.
        return Some(Flow { obstacle: Some(obstacle), ..flow(names, subject) }).filter(|flow| !flow.sources.is_empty());
    };
    let target = match (Condition::of(miss.failed), pattern.kind) {
        (Some(Condition::Target(target, _)), _) => target,
        (_, Kind::Source) => function.owner(function.uses(pattern.result.reg).min()?).id,
        _ => function.definition(pattern.value.reg)?.id,
    };
    let absorbing = |name, register| {
        let port = port(names, name, Operand::Reg(register), pattern.field);
        FlowPort { absorbed: Some(formula(names, &pattern)), ..port }
    };
    let mut flow = Flow { obstacle: Some(obstacle), ..flow(names, target) };
    match pattern.kind {
        Kind::Source => {
            let result = names.bare(pattern.result);
            flow.sources.retain(|source| source.register != result);
            let is_first = function.inst(target).reg(Name::Src1).is_none_or(|read| read.reg != pattern.result.reg);
            let source = absorbing(operand_name(function.inst(target), &pattern), pattern.value);
            flow.sources.truncate(1);
            flow.sources.insert(if is_first { 0 } else { flow.sources.len() }, source);
        }
        Kind::Destination => flow.result = Some(absorbing("vdst", pattern.result)),
        Kind::Preserve { other, .. } => {
            let preserved = Some(names.bare(other));
            flow.result = Some(FlowPort { fill: Fill::Preserve, preserved, ..absorbing("vdst", pattern.result) });
        }
    }
    Some(flow)
}

fn operand_name(target: Instruction, pattern: &Pattern) -> &'static str {
    let mut named = target.opcode.operands().iter().zip(target.operands());
    let reader = named.find(|(_, operand)| operand.reg().is_some_and(|read| read.reg == pattern.result.reg));
    reader.map_or("operand", |(info, _)| info.name.as_str())
}

/// An instruction in another encoding has whole registers.
fn flow(names: Names, id: Inst) -> Flow {
    let inst = names.0.inst(id);
    let selection = |name| inst.imm(name).and_then(Selection::decode).unwrap_or(Selection::DWORD);
    let sources = SOURCES.iter().filter_map(|source| {
        let is_signed =
            inst.is(Flags::SDWA) && inst.imm(source.modifiers).is_some_and(|bits| bits & Selection::SEXT != 0);
        Some(port(names, source.value.as_str(), inst.get(source.value)?, selection(source.selection).signed(is_signed)))
    });
    let result = inst.get(Name::Vdst).map(|result| {
        let unused = inst.imm(Name::DstUnused).and_then(Unused::decode);
        let mut port = port(names, "vdst", result, selection(Name::DstSel).signed(unused == Some(Unused::Sext)));
        if unused == Some(Unused::Preserve) {
            port.fill = Fill::Preserve;
            port.preserved = inst.regs().filter(|read| read.tied_to.is_some()).last().map(|read| names.bare(read));
        }
        port
    });
    Flow { operation: names.opcode(id), sources: sources.collect(), result, obstacle: None }
}

fn port(names: Names, name: &'static str, operand: Operand, selection: Selection) -> FlowPort {
    let bytes = selection.bytes();
    let fill = match bytes.len() {
        4 => Fill::None,
        _ if selection.is_signed() => Fill::Sign,
        _ => Fill::Zero,
    };
    let (start, length) = (8 * i32::from(bytes.start), 8 * u32::from(bytes.end - bytes.start));
    let bits = Stretch { label: selection.name().into(), start, length };
    FlowPort { name, register: names.bare(operand), bits, fill, preserved: None, absorbed: None }
}

/// What a pattern computes, much as in C.
fn formula(names: Names, pattern: &Pattern) -> String {
    let (value, bytes) = (names.bare(pattern.value), pattern.field.bytes());
    let (offset, width) = (8 * bytes.start, 8 * (bytes.end - bytes.start));
    match pattern.kind {
        Kind::Preserve { other, .. } => format!("{value} | {}", names.bare(other)),
        Kind::Destination => format!("{value} << {offset}"),
        _ if names.0.inst(pattern.inst).opcode.has(Name::Src2) => format!("bfe({value}, {offset}, {width})"),
        _ if offset == 0 => format!("{value} & 0x{}", "ff".repeat(bytes.len())),
        _ => format!("{value} >> {offset}"),
    }
}
