//! Opcodes and operand lists of LLVM 14 to 21, as LLVM 22 has them.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::super::shape;
use crate::api::Architecture;
use crate::isa::{Accepts, Flags, Name, Number, Opcode, Selection, Unit};
use crate::mir::{NewInstruction, Operand, Pointer, Text, Texts};
use crate::text::{Problem, Remarks, newer};

/// Part of an old name, and what stands there now.
const RENAMINGS: [(&str, &str); 8] = [
    ("S_SETPC_B64_return_gfx", "S_SETPC_B64_return"),
    ("_FMAX_X2", "_MAX_F64"),
    ("_FMIN_X2", "_MIN_F64"),
    ("V_CNDMASK_B16_", "V_CNDMASK_B16_fake16_"),
    ("_F32_inreg", "_F32_inreg_fake16"),
    ("BF16_gfx9", "BF16"),
    ("_F16_gfx9", "_F16"),
    ("_RTN_U32_gfx9", "_RTN_U32"),
];

const MODIFIERS: [Name; 3] = [Name::Src0Modifiers, Name::Src1Modifiers, Name::Src2Modifiers];

/// Operands that opcodes have gained, or that people leave out, and that say nothing when they are 0.
/// The first group that makes the list fit is supplied.
const GAINED: [&[Name]; 8] = [
    &[Name::OpSel],
    &[Name::A16],
    &[Name::Clamp, Name::Omod, Name::Gds, Name::Cpol, Name::Swz],
    &[Name::Src1Modifiers],
    &MODIFIERS,
    &[MODIFIERS[0], MODIFIERS[1], MODIFIERS[2], Name::OpSel],
    &[Name::Src1Modifiers, Name::OpSel],
    &[MODIFIERS[0], MODIFIERS[1], MODIFIERS[2], Name::Clamp, Name::Omod, Name::OpSel],
];

pub fn renamed(architecture: Architecture, name: &str) -> Option<Opcode> {
    let mut fitting = RENAMINGS.iter().filter(|(old, _)| name.contains(old));
    fitting.find_map(|(old, new)| Opcode::named(architecture, &name.replacen(old, new, 1)))
}

/// For operands that do not fit their opcode. Says whether they do now.
pub fn refit(draft: &mut NewInstruction, name: Text, texts: &Texts, remarks: &mut Remarks) -> bool {
    let explicit = shape::explicit_count(draft);
    // What is left over in the output of a newer LLVM is no operand of an older one.
    let shortened = || shortened(draft, explicit, texts).filter(|_| remarks.count(newer::CODE) == 0);
    let Some((mended, problem)) = as_fake16(draft, explicit).or_else(shortened).or_else(|| lengthened(draft, explicit))
    else {
        return false;
    };
    *draft = mended;
    remarks.warn(problem.at(name.span()));
    true
}

fn fits(draft: &NewInstruction) -> bool {
    shape::check(draft, Text::default(), &[]).is_ok()
}

/// `_t16` once meant 16-bit values in 32-bit registers, which is now `_fake16`.
fn as_fake16(draft: &NewInstruction, explicit: usize) -> Option<(NewInstruction, Problem)> {
    let old = Some(draft.opcode.to_string()).filter(|name| name.contains("_t16"))?;
    let opcode = Opcode::named(Architecture::Amdgcn, &old.replace("_t16", "_fake16"))?;
    let renamed = NewInstruction { opcode, ..draft.clone() };
    let mended = if fits(&renamed) { renamed } else { lengthened(&renamed, explicit)?.0 };
    Some((
        mended,
        Problem::new("outdated-opcode", format!("This {old} is from an older LLVM, and is read as {opcode}.")),
    ))
}

fn shortened(draft: &NewInstruction, explicit: usize, texts: &Texts) -> Option<(NewInstruction, Problem)> {
    let opcode = draft.opcode;
    let (next, what) = match explicit.checked_sub(opcode.operands().len())? {
        1 if matches!(opcode.unit(), Unit::Buffer | Unit::TypedBuffer) => (Name::Swz, "operand tfe is"),
        2 if opcode.stem().starts_with("V_DOT") => (Name::NegLo, "operands op_sel and op_sel_hi are"),
        _ => return None,
    };
    let (start, mut mended) = (opcode.index_of(next)?, draft.clone());
    let dropped = start..start + explicit - opcode.operands().len();
    // Unless all from here on is 0, it matters which operand is the extra one. Only LLVM 14's pointer then tells.
    let is_zero = |operand: &Operand| operand.imm() == Some(0);
    let is_old = |pointer| matches!(pointer, Pointer::Pseudo(text) if texts[text].starts_with("custom"));
    let is_certain = next == Name::NegLo
        || draft.operands[start..explicit].iter().all(is_zero)
        || draft.memory.iter().any(|operand| is_old(operand.pointer));
    let say_nothing = is_certain && mended.operands.drain(dropped).all(|operand| is_zero(&operand));
    let message = format!("The extra {what} dropped: {opcode} is written as an older LLVM had it.");
    (say_nothing && fits(&mended)).then(|| (mended, Problem::new("outdated-operands", message)))
}

fn lengthened(draft: &NewInstruction, explicit: usize) -> Option<(NewInstruction, Problem)> {
    let wanted = draft.opcode.operands();
    GAINED.iter().find_map(|group| {
        let missing = wanted.iter().enumerate().filter(|(_, info)| group.contains(&info.name));
        if explicit >= wanted.len() || explicit + missing.clone().count() != wanted.len() {
            return None;
        }
        let mut mended = draft.clone();
        missing.clone().for_each(|(index, _)| mended.operands.insert(index, Operand::Imm(0)));
        let names: Vec<_> = missing.map(|(_, info)| info.name.as_str()).collect();
        let message: String =
            format!("LLVM 22's {} has more operands, so 0 is supplied for {}.", draft.opcode, names.join(", "));
        fits(&mended).then(|| (mended, Problem::new("supplied-immediate", message)))
    })
}

/// The modifiers of an SDWA instruction's integer sources that are 1, by index. Up to LLVM 20 that meant sign extension.
pub fn old_sign_extensions(opcode: Opcode, operands: &[Operand]) -> impl Iterator<Item = usize> {
    let applies = opcode.is(Flags::SDWA) && !opcode.stem().starts_with("V_CNDMASK");
    MODIFIERS.iter().take_while(move |_| applies).filter_map(move |&name| opcode.index_of(name)).filter(move |&index| {
        let source = opcode.operands().get(index + 1).map(|info| info.accepts);
        let is_integer = |number| matches!(number, Number::I16 | Number::I32);
        operands.get(index).and_then(|operand| operand.imm()) == Some(1)
            && matches!(source, Some(Accepts::Inline(number) | Accepts::Literal(number)) if is_integer(number))
    })
}

/// `spans` say where each operand is written.
pub fn note_sign_extensions(draft: &NewInstruction, spans: &[Text], remarks: &mut Remarks) {
    if !draft.opcode.is(Flags::SDWA) {
        return;
    }
    for span in old_sign_extensions(draft.opcode, &draft.operands).filter_map(|index| spans.get(index)) {
        let now = Selection::SEXT;
        let message = format!(
            "On an integer source, the modifier 1 is the old-style sext. LLVM 22 writes {now}; given 1, it loses the sign extension."
        );
        let problem = Problem::new("outdated-sext", message).at(span.span());
        remarks.warn(problem.offering_edit(format!("Change it to {now}."), span.span(), now.to_string()));
    }
}
