//! Codes and words for what the verifier finds.

use alloc::format;
use alloc::string::String;

use super::Words;
use super::names::Names;
use crate::analysis::verifier::{Defect, DefectKind, Kind};
use crate::isa::Name;

pub fn defect(names: Names, Defect { inst, kind }: Defect) -> Words {
    let opcode = names.opcode(inst);
    let operand_at = |index: usize| match names.0.inst(inst).opcode.operands().get(index) {
        Some(info) if info.name != Name::Unnamed => String::from(info.name.as_str()),
        _ => format!("operand {index}"),
    };
    let class_of = |reg| names.0.class_name(reg).unwrap_or_default();
    match kind {
        DefectKind::NotSsa(result) => (
            "not-ssa",
            format!("The function is in SSA form, so {} must be defined once and as a whole.", names.reg(result.reg)),
        ),
        DefectKind::Undefined(reg) => {
            ("undefined-register", format!("{opcode} reads {}, which nothing defines.", names.reg(reg)))
        }
        DefectKind::NotDominated(reg) => (
            "read-before-definition",
            format!("{opcode} can be reached without passing the definition of {}.", names.reg(reg)),
        ),
        DefectKind::StaleKill(reg) => {
            ("read-after-kill", format!("{opcode} marks {} as killed, but it is read again.", names.reg(reg)))
        }
        DefectKind::WrongKind { index, expected } => {
            let expected = match expected {
                Kind::Result => "a result",
                Kind::Input => "an explicit input",
                Kind::Register => "a register",
                Kind::Immediate => "an immediate",
                Kind::RegisterOrInlineConstant => "a register or an inline constant",
            };
            ("operand-kind", format!("{opcode} needs {expected} as {}.", operand_at(index)))
        }
        DefectKind::MissingImplicit(name) => {
            ("missing-implicit-operand", format!("{opcode} lacks its implicit ${name}."))
        }
        DefectKind::WrongClass { operand, expected } => (
            "register-class",
            format!(
                "{opcode} needs a register of class {}, which {} of class {} is not.",
                expected.name(),
                names.operand(operand),
                class_of(operand.reg)
            ),
        ),
        DefectKind::NoSuchPart(operand) => (
            "no-such-sub-register",
            format!("The class {} is too small to have {}.", class_of(operand.reg), names.operand(operand)),
        ),
        DefectKind::BrokenTie { index } => {
            ("broken-tie", format!("{opcode} ties {} to a result whose register it cannot share.", operand_at(index)))
        }
        DefectKind::PreserveWithoutTie => (
            "preserve-without-tie",
            format!("{opcode} preserves the rest of its result, but no implicit operand is tied to that."),
        ),
        DefectKind::IllegalSdwaSource(source) => (
            "sdwa-source",
            format!("{opcode} cannot read {} on {}.", names.operand(source), names.0.target.processor.name()),
        ),
        DefectKind::ConstantBus { reads, limit } => (
            "constant-bus",
            format!("{opcode} reads {reads} scalar registers or literals, and the constant bus carries {limit}."),
        ),
        DefectKind::LiteralInVop3(literal) => (
            "literal-in-vop3",
            format!("{opcode} has no room for the literal {literal} on {}.", names.0.target.processor.name()),
        ),
    }
}
