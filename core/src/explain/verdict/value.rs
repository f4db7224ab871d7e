//! Words for verdicts on values, and runs on numbers as people see them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::assumptions;
use crate::api::{Comparison, Computation, Evaluation, Input, Value, Verdict};
use crate::check::Step;
use crate::check::value::{Computed, Held, Proof, Reading, Record, UncheckedValue, float_value};
use crate::explain::Names;
use crate::explain::prose::decimal;
use crate::explain::prose::join;
use crate::mir::Function;
use crate::text::print::{Dialect, write_instruction};

pub fn proved(names: Names, proof: &Proof) -> Verdict {
    let mut kept: Vec<_> = proof.cells.iter().map(|cell| cell.name(names.0)).collect();
    kept.dedup();
    let effects =
        if proof.has_effects { "The new code does what the old did to memory and to the flow of control" } else { "" };
    let verdict = Verdict::proved(match (kept.len(), proof.has_effects) {
        (0, true) => format!("{effects}."),
        (0, false) => "Nothing reads a register that the step changes.".into(),
        (count, has_effects) => {
            let verb = if count == 1 { "has the same value" } else { "have the same values" };
            let rest = if has_effects { format!(" {effects}.") } else { String::new() };
            format!("{} {verb} as before, for all inputs.{rest}", join(kept))
        }
    });
    Verdict { assumptions: assumptions::sentences(proof.assumptions), ..verdict }
}

pub fn wrong(step: &mut Step, record: &Record) -> Verdict {
    let evaluation = evaluation(step, record);
    let inputs: Vec<_> =
        evaluation.inputs.iter().map(|input| format!("{} = {:#010x}", input.name, input.value)).collect();
    let mut summary = if inputs.is_empty() { "Always".into() } else { format!("With {}", join(inputs)) };
    if let Some(Comparison { register, before, after, .. }) = evaluation.results.first() {
        let lane = if record.lane == 0 { String::new() } else { format!(" in lane {}", record.lane) };
        summary += &format!(", {register} was {}{lane} and is now {}.", before.text, after.text);
    }
    Verdict { counterexample: Some(evaluation), ..Verdict::wrong(summary) }
}

pub fn unchecked(names: Names, reason: &UncheckedValue) -> Verdict {
    Verdict::unchecked(match reason {
        UncheckedValue::Meaning(inst) => format!("The checker has no model of this {}.", names.opcode(*inst)),
        UncheckedValue::Effect(inst) => format!(
            "{} does more than write registers, and the other side could not be shown to do the same.",
            names.opcode(*inst)
        ),
        UncheckedValue::Liveness(cell) => {
            format!("{} changes, and something further on may read it.", cell.name(names.0))
        }
        UncheckedValue::ScalarAfterLoop(cell) => format!(
            "{} depends on an SGPR that is read after its loop. Lanes that left the loop early see a later value there.",
            cell.name(names.0)
        ),
        UncheckedValue::Transient(cell) => format!(
            "{} changes from one instruction or read to the next, and the step changes when it is read.",
            cell.name(names.0)
        ),
        UncheckedValue::Mode(cell) => format!(
            "{} comes from a floating-point operation that moves past something which may change the rounding or denormal mode.",
            cell.name(names.0)
        ),
        UncheckedValue::RegisterIndexing => {
            "The function has S_SET_GPR_IDX_ON, after which an operand may stand for another register.".into()
        }
        UncheckedValue::NoCounterexample(cell) => format!(
            "{} could not be shown to keep its value, and no input that was tried is certain to change it.",
            cell.name(names.0)
        ),
    })
}

pub fn evaluation(step: &mut Step, record: &Record) -> Evaluation {
    let before = flow(step.before(), &record.flows[0]);
    let function = step.after();
    let results = record.results.iter().map(|result| Comparison {
        register: result.cell.name(function),
        before: value(result.held[0]),
        after: value(result.held[1]),
        differing: result.differing,
    });
    Evaluation {
        inputs: record.inputs.iter().map(|(name, value)| Input::new(name, *value)).collect(),
        before,
        after: flow(function, &record.flows[1]),
        results: results.collect(),
    }
}

fn flow(function: &Function, flow: &[Computed]) -> Vec<Computation> {
    let told = flow.iter().map(|computed| {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = write_instruction(&mut text, function, function.inst(computed.inst), Dialect::Printed);
        let (register, value) = (computed.cell.name(function), value(computed.held));
        Computation { id: computed.inst.into(), text, touched: computed.is_touched, register, value }
    });
    told.collect()
}

fn value(held: Held) -> Value {
    Value { bits: held.value.bits, known: held.value.known, text: value_text(held) }
}

fn value_text(Held { value, undefined, reading }: Held) -> String {
    let (bits, known) = (value.bits, value.known);
    let digit = |shift: u32| char::from_digit(bits >> shift & 15, 16).filter(|_| known >> shift & 15 == 15);
    let digits: String = (0..8).rev().map(|place| digit(4 * place).unwrap_or('?')).collect();
    match reading {
        _ if undefined == u32::MAX => "undefined".into(),
        _ if known == 0 => "unknown".into(),
        Reading::Mask => if bits & 1 == 1 { "set" } else { "clear" }.into(),
        Reading::Float(width) => {
            let [least, most] = [bits, bits | !known].map(|bits| float_value(bits, width) as f32);
            match known >> (width - 1) & 1 {
                _ if least.is_nan() => "NaN".into(),
                _ if least.to_bits() == most.to_bits() => format!("0x{digits} ({})", decimal(least)),
                _ if most.is_nan() => format!("0x{digits}"),
                0 => format!("between {} and {}", decimal(most), decimal(-most)),
                _ => format!("between {} and {}", decimal(least), decimal(most)),
            }
        }
        Reading::Bits => format!("0x{digits}"),
    }
}
