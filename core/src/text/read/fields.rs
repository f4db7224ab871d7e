//! Whether each immediate fits the field that it is encoded in. llc's verifier refuses a few that do not, and cuts the
//! others down without a word.

use alloc::format;
use core::ops::RangeInclusive;

use crate::api::Architecture;
use crate::isa::{Accepts, Generation, Name, Number, Opcode, OperandInfo, Target, Unit};
use crate::mir::{NewInstruction, Operand, Text};
use crate::text::{Problem, Remarks};

/// `spans` say where each operand is written.
pub fn check(draft: &NewInstruction, target: Target, spans: &[Text], remarks: &mut Remarks) {
    for (index, operand) in draft.operands.iter().enumerate() {
        if let &Operand::Imm(value @ (..0 | 2..)) = operand
            && let Some(info) = draft.opcode.operands().get(index)
            && let Some(range) = range(draft.opcode, info, target).filter(|range| !range.contains(&value))
            // llc itself writes an LDS offset from 32768 on as negative.
            && !(draft.opcode.unit() == Unit::Ds && info.name == Name::Offset && i16::try_from(value).is_ok())
        {
            let (field, cpu) = (info.name.as_str(), target.processor.name());
            let (least, most) = range.into_inner();
            let message =
                format!("{value} does not fit {field} of {}, which holds {least} to {most} on {cpu}.", draft.opcode);
            remarks.warn(Problem::new("immediate-range", message).at(spans.get(index).map(|text| text.span())));
        }
    }
}

fn range(opcode: Opcode, info: &OperandInfo, target: Target) -> Option<RangeInclusive<i64>> {
    let is_gfx12 = target.generation() >= Generation::Gfx12;
    Some(match (info.name, info.accepts) {
        _ if target.architecture() == Architecture::R600 => return None,
        (_, Accepts::Literal(Number::I32 | Number::F32)) => i32::MIN.into()..=u32::MAX.into(),
        (Name::Offset, _) => match opcode.unit() {
            Unit::Ds => 0..=0xffff,
            Unit::Buffer | Unit::TypedBuffer => 0..=if is_gfx12 { 0x7f_ffff } else { 0xfff },
            unit @ (Unit::Flat | Unit::Global) => target.flat_offsets(unit),
            _ => return None,
        },
        (Name::Offset0 | Name::Offset1, _) => 0..=0xff,
        (Name::Src0Sel | Name::Src1Sel | Name::DstSel, _) => 0..=6,
        (Name::DstUnused, _) => 0..=2,
        (Name::Omod, _) => 0..=3,
        (Name::Dmask, _) => 0..=15,
        // A bit that is set may be written as -1.
        (Name::Gds | Name::Clamp | Name::Swz, _) => -1..=1,
        (Name::Simm16, _) if opcode.stem().contains("K_") => {
            if opcode.stem().ends_with("U32") {
                0..=0xffff
            } else {
                -0x8000..=0x7fff
            }
        }
        _ => return None,
    })
}
