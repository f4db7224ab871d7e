//! Finds the opcode that a line of assembly stands for: the best of those with its mnemonic whose operands fit.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::fit::{Misfit, fit};
use super::instruction::{Instruction, Operands, Role, Value};
use super::modifiers;
use super::outline::{Function, Statement};
use super::syntax::{Words, pseudo, source, split};
use crate::api::Architecture;
use crate::isa::{Features, Flags, Generation, Opcode, OperandInfo, Target, Twin, Unit};
use crate::lines::span_of;
use crate::mir::Encoding;
use crate::sort;
use crate::text::limits::Budget;
use crate::text::read::{nearest, shortened};
use crate::text::{Problem, Remarks};

const MARKS: [&str; 5] = ["_e64_dpp", "_e32", "_e64", "_sdwa", "_dpp"];

/// Each search for a misspelt mnemonic goes through all of them.
const MOST_SUGGESTIONS: usize = 10;

/// No instruction has so many operands, so only these are searched for a register that is named twice.
const MOST_NAMED: usize = 64;

pub struct Chooser<'a> {
    source: &'a str,
    target: Target,
    /// By mnemonic, the likeliest first.
    candidates: HashMap<&'a str, Vec<Opcode>>,
}

impl<'a> Chooser<'a> {
    pub fn new(source: &'a str, target: Target) -> Self {
        Self { source, target, candidates: HashMap::new() }
    }

    pub fn decode(
        &mut self,
        function: &'a Function<'a>,
        remarks: &mut Remarks,
        budget: &mut Budget,
    ) -> Result<Vec<Instruction<'a>>, Problem> {
        let mut body = Vec::new();
        for statement in function.statements.iter().filter(|statement| !function.sets_aside(statement)) {
            budget.spend(12 + statement.text.len() / 16)?;
            match statement.text.split_once("::").map(|(first, second)| (first.trim_ascii(), second.trim_ascii())) {
                Some((first, second)) if first.starts_with("v_dual_") => {
                    for (text, half) in [(first, Encoding::DualFirst), (second, Encoding::DualSecond)] {
                        body.push(Instruction { encoding: Some(half), ..self.instruction(statement, text, remarks) });
                    }
                }
                Some((text, memory)) => {
                    body.push(Instruction { memory: Some(memory), ..self.instruction(statement, text, remarks) });
                }
                None => body.push(self.instruction(statement, statement.text, remarks)),
            }
        }
        Ok(body)
    }

    fn instruction(&mut self, statement: &'a Statement<'a>, text: &'a str, remarks: &mut Remarks) -> Instruction<'a> {
        let words = Words::of(text);
        let fitted = match pseudo(text) {
            // A wait's counters are not decoded. It is a barrier, whatever they are.
            _ if statement.is_barrier_comment || text.starts_with("s_wait") => Some((Opcode::UNKNOWN, Vec::new())),
            Some((result, opcode, inputs)) => {
                let inputs = split(inputs).into_iter().map(|(word, _)| (Role::Input, source(word).0));
                Some((opcode, [(Role::Result, source(result).0)].into_iter().chain(inputs).collect()))
            }
            None => self.choose(&words).map_err(|misfit| self.warn(&words, misfit, remarks)).ok(),
        };
        let (opcode, operands) = fitted.unwrap_or_else(|| (Opcode::UNKNOWN, of_unknown(text)));
        let is_volatile = words.modifiers.contains(&modifiers::VOLATILE);
        let is_lengthened = words.mnemonic.ends_with("_e32") && opcode.twin(Twin::E32).is_some();
        let encoding = is_lengthened.then_some(Encoding::Short);
        Instruction { statement, text, opcode, operands, encoding, is_volatile, memory: None }
    }

    /// The error is the misfit that got furthest. There is none if no opcode has the mnemonic.
    fn choose(&mut self, words: &Words<'a>) -> Result<(Opcode, Operands<'a>), Option<Misfit<'a>>> {
        let (target, mut best) = (self.target, None::<Misfit>);
        for &opcode in
            self.candidates.entry(words.mnemonic).or_insert_with(|| candidates(words.mnemonic, target)).iter()
        {
            match fit(opcode, words, target) {
                Ok(operands) => return Ok((opcode, operands)),
                Err(misfit) if best.as_ref().is_none_or(|best| best.progress < misfit.progress) => best = Some(misfit),
                Err(_) => {}
            }
        }
        Err(best)
    }

    fn warn(&self, words: &Words<'a>, misfit: Option<Misfit<'a>>, remarks: &mut Remarks) {
        const KEPT: &str = "The instruction is kept, and nothing moves across it.";
        let (mnemonic, cpu) = (words.mnemonic, self.target.processor.name());
        let problem = match misfit {
            Some(Misfit { word, expected, .. }) => {
                let message = format!("Expected {expected} for {mnemonic} on {cpu}. {KEPT}");
                Problem::new("unknown-operand", message).at(span_of(self.source, word))
            }
            None => {
                let message = format!("mirstep knows no {} on {cpu}. {KEPT}", shortened(mnemonic));
                let is_worth_it = remarks.count("unknown-opcode") < MOST_SUGGESTIONS;
                let suggestion = is_worth_it.then(|| self.nearest(mnemonic)).flatten();
                Problem::new("unknown-opcode", message).at(span_of(self.source, mnemonic)).suggesting(suggestion)
            }
        };
        remarks.warn(problem);
    }

    fn nearest(&self, mnemonic: &str) -> Option<String> {
        let (name, mark) = without_mark(mnemonic);
        let mut previous = Opcode::UNKNOWN;
        let is_new = |&opcode: &Opcode| {
            let key = |opcode: Opcode| (opcode.stem(), opcode.dwords());
            key(core::mem::replace(&mut previous, opcode)) != key(opcode)
        };
        let opcodes = Opcode::all(Architecture::Amdgcn).filter(|opcode| opcode.unit() != Unit::Other).filter(is_new);
        let names = opcodes.map(|opcode| String::from(without_mark(&opcode.mnemonic(self.target)).0));
        Some(nearest(name, names).filter(|nearest| nearest != name)? + mark)
    }
}

/// It may read and write any register that it names.
fn of_unknown(text: &str) -> Operands<'_> {
    let values = split(text).into_iter().skip(1).flat_map(|(word, _)| split(word.trim_start_matches('[')));
    let mut operands = Vec::new();
    for (index, value) in values.map(|(word, _)| source(word).0).enumerate() {
        match value {
            Value::Virtual(_) if index == 0 && !text.contains("store") && !text.contains("write") => {
                operands.push((Role::ImplicitResult, value));
            }
            Value::Virtual(_) => operands.push((Role::ImplicitInput, value)),
            Value::Allocated(_) | Value::Special { .. }
                if operands.iter().take(MOST_NAMED).all(|(_, other)| *other != value) =>
            {
                operands.extend([(Role::ImplicitInput, value.clone()), (Role::ImplicitResult, value)]);
            }
            _ => {}
        }
    }
    operands
}

fn without_mark(mnemonic: &str) -> (&str, &'static str) {
    MARKS.into_iter().find_map(|mark| Some((mnemonic.strip_suffix(mark)?, mark))).unwrap_or((mnemonic, ""))
}

fn candidates(mnemonic: &str, target: Target) -> Vec<Opcode> {
    let dual = mnemonic.strip_prefix("v_dual_").map(|rest| format!("v_{rest}_e32"));
    let (name, mark) = without_mark(dual.as_deref().unwrap_or(mnemonic));
    let mut ranked = Vec::new();
    for (opcode, is_own_name) in Opcode::called(name, target) {
        // Like the assembler, take the shortest encoding that fits.
        let encoding = match (mark, opcode.encoding_mark(target)) {
            _ if opcode.unit() == Unit::Other && !opcode.stem().starts_with("S_") => continue,
            _ if opcode.is(Flags::SDWA) && !opcode.is_encodable(target) => continue,
            (_, "_e32") if !opcode.is_encodable(target) => continue,
            (written, own) if written == own => 4,
            ("", "_e32") => 3,
            ("", "_e64") | ("_e32" | "_e64", "") => 2,
            ("", _) => 1,
            _ => continue,
        };
        let exists = opcode.twin(Twin::E32).is_none_or(|short| short.is_encodable(target));
        let rank = recency(opcode, target).map(|recency| {
            let brevity = 0xff - opcode.stem().len() - opcode.suffix_text().len();
            u32::from_be_bytes([is_own_name.into(), 2 * encoding + u8::from(exists), recency, brevity as u8])
        });
        // No virtual register can have such a class, so before allocation the operation has its long form.
        let is_for_low_half =
            |info: &OperandInfo| info.class(target).is_some_and(|class| class.name().ends_with("_lo128"));
        let long = opcode.twin(Twin::E64).filter(|_| opcode.operands().iter().any(is_for_low_half));
        ranked.extend(rank.map(|rank| (rank, long.unwrap_or(opcode))));
    }
    sort::by_key(&mut ranked, |&(rank, _)| !rank);
    ranked.into_iter().map(|(_, opcode)| opcode).collect()
}

/// Many opcodes have variants for later processors. `None` if this one is too late.
fn recency(opcode: Opcode, target: Target) -> Option<u8> {
    let since = |generation, rank| (target.generation() >= generation).then_some(rank);
    let mut words = opcode.suffix_text().split('_').map(|word| match word {
        "gfx9" => since(Generation::Gfx9, 1),
        "gfx90a" => target.has(Features::GFX90A_INSTS).then_some(2),
        "gfx940" => target.has(Features::GFX940_INSTS).then_some(3),
        "gfx10" | "nosdst" => since(Generation::Gfx10, 4),
        "t16" => since(Generation::Gfx11, 4),
        "gfx11" | "fake16" => since(Generation::Gfx11, 5),
        "gfx12" | "VBUFFER" | "pseudo" => since(Generation::Gfx12, 6),
        "gfx1250" => target.has(Features::GFX1250_INSTS).then_some(7),
        _ => Some(0),
    });
    words.try_fold(0, |sum, rank| Some(sum + rank?))
}
