//! Holds an instruction's operands against its opcode, so that passes can trust operand names.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Result;
use crate::isa::{Accepts, Flags, Name, OperandInfo};
use crate::mir::{NewInstruction, Operand, RegFlags, Text};
use crate::text::Problem;

/// `name` and `spans` say where the opcode and each operand are written.
pub fn check(draft: &NewInstruction, name: Text, spans: &[Text]) -> Result<()> {
    let (opcode, wanted) = (draft.opcode, draft.opcode.operands());
    let explicit = explicit_count(draft);
    // A register mask, a symbol or metadata may follow any opcode's own operands.
    let beyond = draft.operands.get(wanted.len()..explicit).unwrap_or_default();
    let explicit = explicit - beyond.iter().filter(|operand| matches!(operand, Operand::Other(_))).count();
    if explicit < wanted.len() || explicit > wanted.len() && !opcode.is(Flags::VARIADIC) {
        let message = format!("Expected {} for {opcode}, but found {explicit}.", describe_all(wanted));
        return Err(match spans.get(wanted.len()).filter(|_| explicit > wanted.len()) {
            Some(extra) => Problem::new("unknown-operand", message).at(extra.span()),
            None => Problem::new("operand-count", message).at(name.span()),
        });
    }
    let results = opcode.result_count();
    for (index, (info, operand)) in wanted.iter().zip(&draft.operands).enumerate() {
        let is_result = operand.reg().is_some_and(|reg| reg.is_def());
        let expected = match (info.accepts, operand) {
            _ if index < results && !is_result => "a result before `=`",
            _ if index >= results && is_result && !opcode.is(Flags::VARIADIC) => "an input after the opcode",
            (Accepts::Immediate, Operand::Reg(_)) => "an immediate",
            (Accepts::Register, Operand::Imm(_)) => "a register",
            _ => continue,
        };
        let message = format!("Expected {expected} as {} of {opcode}.", describe(info, index));
        return Err(Problem::new("operand-kind", message).at(spans.get(index).unwrap_or(&name).span()));
    }
    Ok(())
}

pub fn explicit_count(draft: &NewInstruction) -> usize {
    let is_implicit = |operand: &Operand| operand.reg().is_some_and(|reg| reg.is(RegFlags::IMPLICIT));
    draft.operands.iter().take_while(|operand| !is_implicit(operand)).count()
}

fn describe(info: &OperandInfo, index: usize) -> String {
    if info.name == Name::Unnamed { format!("operand {index}") } else { info.name.as_str().into() }
}

fn describe_all(operands: &[OperandInfo]) -> String {
    let count = format!("{} explicit operand{}", operands.len(), if operands.len() == 1 { "" } else { "s" });
    if operands.is_empty() || operands.iter().any(|info| info.name == Name::Unnamed || info.lane > 0) {
        return count;
    }
    let names: Vec<_> = operands.iter().map(|info| info.name.as_str()).collect();
    format!("{count} ({})", names.join(", "))
}
