//! A function's body as FileCheck patterns, in the manner of LLVM's `update_mir_test_checks.py`.
//!
//! llc renumbers registers, blocks, stack objects and metadata as it reads, so no such number is matched as it stands.

use alloc::format;
use alloc::string::{String, ToString};

use hashbrown::HashMap;

use crate::explain::operands::Spans;
use crate::isa::Flags;
use crate::mir::{Function, Instruction, Operand, Reg, RegName, Role};
use crate::text::print::{Dialect, OperandText, Row, rows, write_row};

/// The script's short names for some opcodes.
const SHORT_NAMES: [(&str, &str); 8] = [
    ("IMPLICIT_DEF", "DEF"),
    ("GLOBAL_VALUE", "GV"),
    ("CONSTANT", "C"),
    ("FCONSTANT", "C"),
    ("MERGE_VALUES", "MV"),
    ("UNMERGE_VALUES", "UV"),
    ("INTRINSIC", "INT"),
    ("INTRINSIC_W_SIDE_EFFECTS", "INT"),
];

/// Comment lines for the start of the body.
pub fn of_function(function: &Function, prefix: &str) -> String {
    let indent = if function.blocks.len() == 1 { "    " } else { "  " };
    let mut out = format!("{indent}; {prefix}-LABEL: name: {}\n", name_pattern(&function.name));
    let mut variables = Variables { function, names: HashMap::new(), counts: HashMap::new() };
    let mut follows = false;
    for row in rows(function) {
        let mut line = String::new();
        let _ = write_row(&mut line, function, row, Dialect::Printed);
        let pattern = match row {
            Row::Inst(inst) => variables.pattern(function.inst(inst), line.trim_start()),
            Row::BundleEnd => "}".into(),
            Row::Label(_) if function.blocks.len() > 1 => "{{^ *}}bb.{{[0-9]+}}".into(),
            // llc completes the lists of successors and live registers in its own way.
            _ => continue,
        };
        let is_label = matches!(row, Row::Label(_));
        let next = if core::mem::replace(&mut follows, !is_label) && !is_label { "-NEXT" } else { "" };
        out += &format!("{indent}; {prefix}{next}: {pattern}\n");
    }
    out
}

/// llc quotes a name that YAML would misread.
fn name_pattern(name: &str) -> String {
    let is_plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_.".contains(letter));
    if is_plain { name.into() } else { "{{.+}}".into() }
}

struct Variables<'a> {
    function: &'a Function,
    names: HashMap<Reg, String>,
    counts: HashMap<String, usize>,
}

impl Variables<'_> {
    fn pattern(&mut self, inst: Instruction, text: &str) -> String {
        let (mut pattern, mut copied) = (String::new(), 0);
        for (&operand, span) in inst.operands().iter().zip(Spans::find(self.function, inst, text).operands) {
            let (written, wildcard) = match operand {
                // llc explains these numbers in comments.
                Operand::Imm(value) if inst.is(Flags::INLINE_ASSEMBLY) => {
                    pattern.extend([escaped(&text[copied..span.start]), format!("{value}{{{{( /[^,]*)?}}}}")]);
                    copied = span.end;
                    continue;
                }
                Operand::Reg(operand) => match &self.function.registers[operand.reg].name {
                    name @ RegName::Numbered(_) => (name.to_string(), self.mention(operand.reg)),
                    _ => continue,
                },
                Operand::Block(_) => (OperandText(self.function, operand).to_string(), "%bb.{{[0-9]+}}".into()),
                _ => continue,
            };
            if let Some(start) = text[span.clone()].find(&written).map(|offset| span.start + offset) {
                pattern.extend([escaped(&text[copied..start]), wildcard]);
                copied = start + written.len();
                // llc leaves out a generic type that the instruction has already shown.
                if self.is_generic(operand, inst) {
                    pattern += "{{[^,]*}}";
                    copied = span.end;
                }
            }
        }
        pattern + &escaped(&text[copied..])
    }

    fn is_generic(&self, operand: Operand, inst: Instruction) -> bool {
        let is_typed = |reg| !self.function.registers[reg].value_type.is_empty();
        inst.is(Flags::GENERIC) && operand.reg().is_some_and(|operand| is_typed(operand.reg))
    }

    /// The first mention defines a variable, named after the opcode that defines the register.
    fn mention(&mut self, reg: Reg) -> String {
        if let Some(name) = self.names.get(&reg) {
            return format!("[[{name}]]");
        }
        let definition = self.function.mentions(reg, Role::Def).next();
        let opcode = definition.map_or("UNDEF".into(), |slot| self.function.owner(slot).opcode.to_string());
        let opcode = opcode.strip_prefix("G_").unwrap_or(&opcode);
        let mut name =
            String::from(SHORT_NAMES.iter().find(|(long, _)| *long == opcode).map_or(opcode, |(_, short)| short));
        if !name.ends_with(|last: char| !last.is_ascii_digit()) {
            name.push('_');
        }
        let count = self.counts.entry(name.clone()).or_default();
        if *count > 0 {
            name += &count.to_string();
        }
        *count += 1;
        let definition = format!("[[{name}:%[0-9]+]]");
        self.names.insert(reg, name);
        definition
    }
}

/// Text that matches itself, with any number for each metadata node and stack object.
fn escaped(text: &str) -> String {
    let text = text.replace("{{", r"{{\{\{}}").replace("[[", r"{{\[\[}}");
    ["!", "%stack.", "%fixed-stack."].iter().fold(text, |text, prefix| with_any_number_after(prefix, &text))
}

fn with_any_number_after(prefix: &str, text: &str) -> String {
    let mut pieces = text.split(prefix);
    let mut pattern = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let rest = piece.trim_start_matches(|letter: char| letter.is_ascii_digit());
        pattern.extend([prefix, if rest.len() < piece.len() { "{{[0-9]+}}" } else { "" }, rest]);
    }
    pattern
}
