//! Finds accesses that lie side by side in memory, wherever they stand and however their addresses are written.

use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;

use super::group::BasePart;
use super::member::{Family, Member, base_operands};
use super::promotion::Address;
use crate::analysis::access::{Access, ds_footprint};
use crate::isa::{ADDS, Addressing, Flags, Name, Opcode, Unit, opcodes};
use crate::mir::{Function, Inst, Instruction, Operand, RegOperand};

opcodes!(Amdgcn: COPY, S_MOV_B32, V_MOV_B32_e32);

/// How many definitions are followed from a base operand.
const DEPTH: usize = 4;

/// Accesses are compared only with their like.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    /// The two families with a scalar base count as one.
    Family(Family, bool),
    /// With the element size.
    Ds(u32, bool),
    Unmergeable(Opcode),
}

/// Which end of an access lies at an offset.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Edge {
    Start(i64),
    End(i64),
    /// DS accesses and images need not touch.
    Any,
}

/// Each access with the last earlier one that it touches, so there are no more pairs than accesses.
pub fn touching_pairs(function: &Function) -> Vec<[Inst; 2]> {
    let mut roots = HashMap::<(Kind, Vec<BasePart>), usize>::new();
    let mut edges = HashMap::<(usize, Edge), Inst>::new();
    let mut pairs = Vec::new();
    for inst in function.insts().filter(|inst| inst.is(Flags::LOAD) != inst.is(Flags::STORE)) {
        let Some((kind, start, length)) = extent(function, inst) else { continue };
        let (base, added) = root(function, inst);
        let next_number = roots.len();
        let root = *roots.entry((kind, base)).or_insert(next_number);
        let start = start.wrapping_add(added);
        let end = start.wrapping_add(length);
        let any = matches!(kind, Kind::Ds(..) | Kind::Family(Family::Image, _)).then_some(Edge::Any);

        let mut sought = [Edge::End(start), Edge::Start(end)].into_iter().chain(any);
        pairs.extend(sought.find_map(|edge| edges.get(&(root, edge))).map(|&earlier| [earlier, inst.id]));
        edges.extend([Edge::Start(start), Edge::End(end)].into_iter().chain(any).map(|edge| ((root, edge), inst.id)));
    }
    pairs
}

/// Whether the instructions themselves show that two accesses overlap, whatever their memory operands say.
pub fn share_bytes(function: &Function, a: Instruction, b: Instruction) -> bool {
    if a.opcode.unit() == Unit::Image || a.opcode.addressing() != b.opcode.addressing() {
        return false;
    }
    let (Some(a_spans), Some(b_spans)) = (footprint(function, a), footprint(function, b)) else { return false };
    let ((a_base, a_added), (b_base, b_added)) = (root(function, a), root(function, b));
    let meet = |a: &Range<i64>, b: &Range<i64>| {
        let shifted = |edge: i64| edge.saturating_add(b_added.wrapping_sub(a_added));
        a.start.max(shifted(b.start)) < a.end.min(shifted(b.end))
    };
    a_base.len() == b_base.len()
        && a_base.iter().all(|part| b_base.contains(part))
        && a_spans.iter().any(|a| b_spans.iter().any(|b| meet(a, b)))
}

/// What [`share_bytes`] compares, counted from the base without its constants. A single span is given twice.
pub fn bytes_beyond_root(function: &Function, inst: Instruction) -> Option<[Range<i64>; 2]> {
    let added = i64::from(i32::try_from(root(function, inst).1).ok()?);
    Some(footprint(function, inst)?.map(|span| span.start + added..span.end.saturating_add(added)))
}

fn footprint(function: &Function, inst: Instruction) -> Option<[Range<i64>; 2]> {
    let whole = |(_, start, length): (Kind, i64, i64)| [(); 2].map(|()| start..start.saturating_add(length));
    ds_footprint(function, inst).or_else(|| extent(function, inst).map(whole))
}

fn extent(function: &Function, inst: Instruction) -> Option<(Kind, i64, i64)> {
    let Some(member) = Member::of(function, inst.id) else {
        let size = inst.memory().first()?.size.map_or(1, |size| i64::from(size as u32));
        let offset = inst.imm(Name::Offset).filter(|_| Access::of(function, inst).is_some())?;
        let offset = if inst.opcode.unit() == Unit::Ds { offset & 0xffff } else { (offset as i32).into() };
        return Some((Kind::Unmergeable(inst.opcode), offset, size));
    };
    let kind = match member.family {
        Family::Ds => Kind::Ds(member.element, member.is_store),
        Family::GlobalSaddr => Kind::Family(Family::FlatSaddr, member.is_store),
        family => Kind::Family(family, member.is_store),
    };
    let length = member.end() - u64::from(member.offset);
    Some((kind, member.offset.cast_signed().into(), length.cast_signed()))
}

/// The sum of the constants that are added to an access's base operands.
pub fn added_constant(function: &Function, inst: Instruction) -> i64 {
    root(function, inst).1
}

/// The base operands with copies and added constants taken off, and the sum of those constants.
fn root<'a>(function: &'a Function, inst: Instruction) -> (Vec<BasePart<'a>>, i64) {
    let (mut parts, mut added) = (Vec::new(), 0_i64);
    for (name, mut operand) in base_operands(inst) {
        let is_byte_address = match inst.opcode.unit() {
            Unit::Buffer | Unit::TypedBuffer => inst.opcode.addressing() == Addressing::Offen,
            unit => unit != Unit::Image,
        };
        let may_add = is_byte_address && matches!(name, Name::Addr | Name::Vaddr);
        for _ in 0..DEPTH {
            let Some((source, constant)) = operand.reg().and_then(|value| source(function, value)) else { break };
            if constant != 0 && !may_add {
                break;
            }
            (operand, added) = (source.into(), added.wrapping_add(constant));
        }
        let address = operand.reg().and_then(|value| Address::of(function, value));
        match address.filter(|address| address.is_sum && may_add) {
            Some(Address { base: [low, high], constant, .. }) => {
                if low.0 == high.0 {
                    parts.push(BasePart::Reg(low.0, None));
                } else {
                    parts.extend([low, high].map(|(reg, sub)| BasePart::Reg(reg, sub)));
                }
                added = added.wrapping_add(constant);
            }
            None if name == Name::Soffset
                && let Some(constant) = operand.imm() =>
            {
                added = added.wrapping_add(constant)
            }
            None => parts.push(BasePart::of(function, operand)),
        }
    }
    (parts, added)
}

/// The virtual register that `value` is a copy of, or a constant more than.
fn source(function: &Function, value: RegOperand) -> Option<(RegOperand, i64)> {
    let definition = function.definition(value.reg).filter(|_| value.sub.is_none())?;
    let constant = |operand: Operand| {
        let moved =
            || function.definition(operand.reg()?.reg).filter(|inst| [S_MOV_B32, V_MOV_B32_e32].contains(&inst.opcode));
        operand.imm().or_else(|| moved()?.imm(Name::Src0))
    };
    let (source, constant) = match definition.opcode {
        COPY => (definition.inputs().first()?.reg()?, 0),
        opcode if ADDS.contains(&opcode) => Address::addends(definition, constant)?,
        _ => return None,
    };
    function.registers.is_virtual(source.reg).then_some((source, constant))
}
