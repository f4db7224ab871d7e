//! Holds a line's words against one opcode, and makes MIR's operands of them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::instruction::{Operands, Role, Value};
use super::modifiers;
use super::syntax::{Words, source};
use crate::isa::spelling::{Listed, SourceModifiers, constant};
use crate::isa::{Accepts, Bank, Flags, Name, Opcode, OperandInfo, RegClass, Target};

/// Why a line is not this opcode.
pub struct Misfit<'a> {
    pub word: &'a str,
    pub expected: String,
    /// How many words did fit.
    pub progress: usize,
}

pub fn fit<'a>(opcode: Opcode, words: &Words<'a>, target: Target) -> Result<Operands<'a>, Misfit<'a>> {
    let (infos, mut listed) = (opcode.operands(), opcode.listed());
    listed.retain(|&item| item != Listed::Vcc || !words.mnemonic.starts_with("v_dual_"));
    // The readable notation may leave out a last `off`.
    listed.pop_if(|last| *last == Listed::Off && words.operands.len() + 1 == opcode.listed().len());
    if listed.len() != words.operands.len() {
        let expected = format!("{} operand{}", listed.len(), if listed.len() == 1 { "" } else { "s" });
        return Err(Misfit {
            word: words.operands.get(listed.len()).unwrap_or(&words.mnemonic),
            expected,
            progress: 0,
        });
    }
    let mut values: Vec<_> = infos.iter().map(|info| Value::Imm(modifiers::default(opcode, info.name))).collect();
    for (progress, (item, &word)) in (1..).zip(listed.into_iter().zip(&words.operands)) {
        let misfit = |expected: &str| Misfit { word, expected: expected.into(), progress };
        let (value, written) = source(word);
        match item {
            Listed::Off if value == Value::Off => {}
            Listed::Off => return Err(misfit("`off`")),
            Listed::Vcc if matches!(word, "vcc" | "vcc_lo") => {}
            Listed::Vcc => return Err(misfit("vcc")),
            Listed::Operand(index) => {
                let info = infos[index];
                values[index] = operand(opcode, info, value, target).ok_or_else(|| misfit(&describe(info, target)))?;
                let field = SourceModifiers::field_of(info.name).and_then(|name| opcode.index_of(name));
                match field.map(|index| &mut values[index]) {
                    Some(Value::Imm(bits)) => *bits |= written.bits(),
                    _ if written.is_empty() => {}
                    _ => return Err(misfit("a source without modifiers")),
                }
            }
        }
    }
    modifiers::apply(opcode, words, target, &mut values)?;
    let kept =
        |result: &Value<'a>| if let &Value::Virtual(name) = result { Value::Previous(name) } else { result.clone() };
    let mut operands = Vec::new();
    for (index, (info, value)) in infos.iter().zip(&values).enumerate() {
        let role = if index < opcode.result_count() { Role::Result } else { Role::Input };
        operands.push((role, info.tied_to.map_or_else(|| value.clone(), |result| kept(&values[usize::from(result)]))));
    }
    let is_preserving = opcode.index_of(Name::DstUnused).is_some_and(|index| values[index] == Value::Imm(2));
    operands.extend(is_preserving.then(|| (Role::Preserved, kept(&values[0]))));
    Ok(operands)
}

/// `None` if the operand cannot take the value.
fn operand<'a>(opcode: Opcode, info: OperandInfo, value: Value<'a>, target: Target) -> Option<Value<'a>> {
    let is_field = matches!(info.accepts, Accepts::Immediate | Accepts::Anything);
    let is_branch = opcode.is(Flags::TERMINATOR) && opcode.stem().contains("BRANCH");
    let holds = |bank: Bank, bits: u32| info.class(target).is_some_and(|class| has_room(class, bank, bits));
    match (value, info.accepts) {
        (Value::Symbol(label) | Value::Label(label) | Value::Number(label), _) if is_branch => {
            Some(Value::Label(label))
        }
        (Value::Number(text), Accepts::Inline(number) | Accepts::Literal(number)) => {
            constant::parse(constant::element(number, opcode), text).map(Value::Imm)
        }
        (Value::Number(text), _) if is_field => {
            let value = constant::integer(text)?;
            let is_signed =
                info.name == Name::Simm16 && opcode.stem().contains("K_") && !opcode.stem().ends_with("U32");
            Some(Value::Imm(if is_signed && value <= 0xffff { value << 48 >> 48 } else { value }))
        }
        (Value::Symbol(text), Accepts::Literal(_)) if is_relocation(text) => Some(Value::Symbol(text)),
        (Value::Allocated(run), _) => holds(run.file.bank(), run.bits()).then_some(Value::Allocated(run)),
        (Value::Special { name, dwords: 0 }, _) => {
            let is_wide = name == "sgpr_null" && holds(Bank::Scalar, 64);
            let name = if is_wide { name + "64" } else { name };
            (holds(Bank::Scalar, 32) || holds(Bank::Scalar, 64)).then_some(Value::Special { name, dwords: 0 })
        }
        (Value::Special { name, dwords }, _) => {
            holds(Bank::Scalar, 32 * u32::from(dwords)).then_some(Value::Special { name, dwords })
        }
        (Value::Virtual(name), _) => match name.split_once(':').and_then(|(_, class)| RegClass::named(class)) {
            Some(class) if !name.contains('.') => holds(class.bank(), class.bits()),
            _ => !is_field,
        }
        .then_some(Value::Virtual(name)),
        _ => None,
    }
}

/// What the linker fills in. Any other word is likelier a misspelt register.
fn is_relocation(text: &str) -> bool {
    (text.contains('@') || text.starts_with("(.L") || text.starts_with("SCRATCH_RSRC_")) && !text.contains(['"', '\\'])
}

fn has_room(class: RegClass, bank: Bank, bits: u32) -> bool {
    // The 16-bit classes hold 32-bit scalar registers too.
    class.bank().draws_from(bank) && (class.bits() == bits || class.bits() == 16 && bank == Bank::Scalar && bits == 32)
}

fn describe(info: OperandInfo, target: Target) -> String {
    let Some(class) = info.class(target) else { return "a number".into() };
    let kind = match class.bank() {
        Bank::Scalar => "scalar ",
        Bank::Vector | Bank::VectorOrAccumulator => "vector ",
        Bank::Accumulator => "accumulation ",
        _ => "",
    };
    let constant = if info.accepts == Accepts::Register { "" } else { " or a constant" };
    format!("a {}-bit {kind}register{constant} as {}", class.bits(), info.name.as_str())
}
