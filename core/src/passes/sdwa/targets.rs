//! Finds the instructions that could absorb a pattern.

use alloc::vec;
use alloc::vec::Vec;

use super::{Kind, Match, Need, Pattern};
use crate::isa::{Features, Flags, Name, Opcode, Selection, Twin, opcodes};
use crate::mir::{Bundling, Function, Instruction, Reg, RegOperand, Role, Slot};
use crate::passes::Inquiry;
use crate::passes::sdwa::faults;
use crate::sort;

opcodes!(Amdgcn: V_CNDMASK_B32_e64, V_MAC_F16_sdwa, V_MAC_F32_sdwa, V_FMAC_F16_sdwa, V_FMAC_F32_sdwa);

/// The operands of one SDWA source.
#[derive(Clone, Copy)]
pub struct Source {
    pub value: Name,
    pub modifiers: Name,
    pub selection: Name,
}

pub const SOURCES: [Source; 2] = [
    Source { value: Name::Src0, modifiers: Name::Src0Modifiers, selection: Name::Src0Sel },
    Source { value: Name::Src1, modifiers: Name::Src1Modifiers, selection: Name::Src1Sel },
];

/// The operands that would absorb `pattern`: every use of what it extracts, or else the definition of what it places.
pub fn find(function: &Function, pattern: &Pattern, inquiry: &mut Inquiry) -> Option<Vec<Slot>> {
    if let Kind::Source = pattern.kind {
        let mut uses: Vec<_> = function.uses(pattern.result.reg).collect();
        sort::ascending(&mut uses);
        for user in uses.iter().map(|&slot| function.owner(slot)) {
            convertible(function, user, inquiry)?;
            for source in SOURCES.iter().filter(|_| user.opcode.is(Flags::SDWA)) {
                if user.reg(source.value).map(RegOperand::value) == Some(pattern.result.value()) {
                    combinable(user, source.selection, pattern.field, inquiry)?;
                }
            }
        }
        return Some(uses);
    }
    let definition = sole_definition(function, pattern, inquiry)?;
    let producer = function.owner(definition);
    if producer.opcode.is(Flags::SDWA) {
        inquiry.avoid(!producer.opcode.has(Name::DstSel), faults::SHIFT_WITHOUT_FIELD)?;
        combinable(producer, Name::DstSel, pattern.field, inquiry)?;
    }
    convertible(function, producer, inquiry)?;
    Some(vec![definition])
}

/// The one definition of a value that only `pattern` uses.
pub fn sole_definition(function: &Function, pattern: &Pattern, inquiry: &mut Inquiry) -> Option<Slot> {
    let reg = pattern.value.reg;
    inquiry.require(function.mention_count(reg, Role::Def) == 1, Match::SoleDefinition(reg))?;
    let other = function.uses(reg).map(|slot| function.owner(slot).id).find(|&user| user != pattern.inst);
    inquiry.require(other.is_none(), Match::SoleUser(reg, other))?;
    function.mentions(reg, Role::Def).next()
}

/// The e32 and SDWA forms of an e32 or e64 opcode.
pub fn forms(opcode: Opcode) -> Option<(Opcode, Opcode)> {
    let short = opcode.twin(Twin::E32).filter(|_| opcode.twin(Twin::Sdwa).is_none()).unwrap_or(opcode);
    Some((short, short.twin(Twin::Sdwa)?))
}

/// As [`forms`], for an instruction that LLVM may convert. One that is SDWA already stands for both.
pub fn sdwa_forms(inst: Instruction) -> Option<(Opcode, Opcode)> {
    match inst.opcode {
        _ if inst.annotations().bundling != Bundling::Alone => None,
        opcode if opcode.is(Flags::SDWA) => Some((opcode, opcode)),
        opcode => forms(opcode).filter(|(short, _)| short.is(Flags::VOPC) || opcode.has(Name::Vdst)),
    }
}

/// Whether LLVM knows that this SDWA opcode accumulates into its result.
pub fn is_mac(opcode: Opcode) -> bool {
    matches!(opcode, V_MAC_F16_sdwa | V_MAC_F32_sdwa | V_FMAC_F16_sdwa | V_FMAC_F32_sdwa)
}

pub fn is_set(inst: Instruction, name: Name) -> bool {
    inst.imm(name).is_some_and(|value| value != 0)
}

/// The selection that LLVM gives an operand which has `existing` and takes in a pattern's `added`.
pub fn combine(existing: Selection, added: Selection) -> Option<Selection> {
    let field = match existing {
        _ if existing.has_same_bytes(Selection::DWORD) || existing.has_same_bytes(added) => added,
        _ if added.bytes().len() == 1 => return None,
        _ => existing.within(added)?,
    };
    Some(field.signed(existing.is_signed() || added.is_signed()))
}

fn combinable(inst: Instruction, operand: Name, added: Selection, inquiry: &mut Inquiry) -> Option<()> {
    let existing = inst.imm(operand).and_then(Selection::decode);
    let existing = inquiry.obtain(existing, Need::KnownSelection(operand).of(inst.id))?;
    inquiry.require(combine(existing, added).is_some(), Need::Combines { operand, existing, added }.of(inst.id))
}

fn convertible(function: &Function, inst: Instruction, inquiry: &mut Inquiry) -> Option<()> {
    let mut require = |holds, need: Need| inquiry.require(holds, need.of(inst.id));
    let has = |feature| function.target.has(feature);
    let forms = sdwa_forms(inst);
    require(forms.is_some(), Need::SdwaForm)?;
    // The rest is about one generation's SDWA, and so means nothing on a processor without any.
    let Some((short, sdwa)) = forms.filter(|_| !inst.opcode.is(Flags::SDWA) && has(Features::SDWA)) else {
        return Some(());
    };
    require(has(Features::SDWA_OMOD) || !is_set(inst, Name::Omod), Need::NoOmod)?;
    if short.is(Flags::VOPC) {
        let is_into_vcc = inst.reg(Name::Sdst).is_none_or(|result| matches!(result.reg, Reg::VCC | Reg::VCC_LO));
        require(has(Features::SDWA_SDST) || is_into_vcc, Need::CompareIntoVcc)?;
        require(has(Features::SDWA_OUT_MODS_VOPC) || !is_set(inst, Name::Clamp), Need::CompareWithoutClamp)?;
    } else {
        require(!inst.opcode.has(Name::Sdst) && inst.opcode != V_CNDMASK_B32_e64, Need::Short)?;
    }
    require(has(Features::SDWA_MAV) || !is_mac(sdwa), Need::NoAccumulator)?;
    require(short.is_encodable(function.target), Need::InGeneration(short))?;
    (SOURCES.iter().filter_map(|source| inst.get(source.value)))
        .try_for_each(|source| require(source.reg().is_some() || source.imm().is_some(), Need::PlainSource(source)))
}
