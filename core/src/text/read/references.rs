//! Whether all that a body refers to is there: blocks, stack objects, and the IR's values and metadata.

use alloc::format;
use alloc::string::String;

use hashbrown::HashSet;

use super::ir_values::IrValues;
use super::lexer::shortened;
use crate::ir;
use crate::isa::Flags;
use crate::mir::{Function, Instruction, Operand, Origin, Pointer, Role, Text};
use crate::text::{Header, Problem, Remarks};

const LOCATIONS: &[&str] = &["!DILocation"];
const SCOPES: &[&str] = &["!DISubprogram", "!DILexicalBlock"];

/// For a whole function. A fragment may refer to anything.
pub fn check(function: &Function, header: &Header, ir: Option<&IrValues>, remarks: &mut Remarks) {
    let mut references = References { function, header, ir, remarks, stack: None };
    for inst in function.insts() {
        references.instruction(inst);
    }
}

struct References<'a, 'ir> {
    function: &'a Function,
    header: &'a Header,
    ir: Option<&'a IrValues<'ir>>,
    remarks: &'a mut Remarks,
    /// The stack objects, such as `%stack.2`, once any is mentioned.
    stack: Option<HashSet<String>>,
}

impl References<'_, '_> {
    fn instruction(&mut self, inst: Instruction) {
        for &operand in inst.operands() {
            match operand {
                Operand::FrameIndex(text) => self.stack_object(text),
                Operand::Other(text) if self.function.texts[text].starts_with('!') => self.metadata(text, &[]),
                Operand::Other(text) => self.symbol(text),
                _ => {}
            }
        }
        for operand in inst.memory() {
            match operand.pointer {
                Pointer::Pseudo(text) if self.function.texts[text].starts_with('%') => self.stack_object(text),
                Pointer::Ir(text) if self.ir.is_some_and(|ir| !ir.has(text, self.function)) => self.missing(text, "IR"),
                _ => {}
            }
            { operand.metadata }.fields().into_iter().flatten().for_each(|node| self.metadata(*node, &[]));
        }
        inst.annotations().debug_location.into_iter().for_each(|node| self.metadata(node, LOCATIONS));
    }

    fn stack_object(&mut self, text: Text) {
        let texts = &self.function.texts;
        let objects = self.stack.get_or_insert_with(|| {
            let lists = [("stack", "%stack"), ("fixedStack", "%fixed-stack")].into_iter().flat_map(|(key, prefix)| {
                let ids = self.header.value(texts, key).unwrap_or_default().split(" id:").skip(1);
                let numbers =
                    ids.filter_map(|id| id.trim_start().split(|letter: char| !letter.is_ascii_digit()).next());
                numbers.map(move |number| format!("{prefix}.{number}"))
            });
            lists.collect()
        });
        let name = &texts[text];
        if !objects.contains(name.match_indices('.').nth(1).map_or(name, |(end, _)| &name[..end])) {
            self.missing(text, "function's header");
        }
    }

    fn symbol(&mut self, text: Text) {
        let written = &self.function.texts[text];
        if let (Some(ir), Some(start)) = (self.ir, written.find('@').filter(|_| !written.contains('"')))
            && !written.starts_with("intrinsic")
        {
            let name = written[start..].split([' ', ',', ')']).next().unwrap_or_default();
            if !ir.module.has_symbol(&name[1..]) {
                let start = text.span().start + start;
                self.missing(Text::at(start..start + name.len()), "IR");
            }
        }
    }

    /// A node that is referred to by number must be there, and be one of the `kinds` if any are given.
    fn metadata(&mut self, text: Text, kinds: &[&str]) {
        let (Some(ir), written) = (self.ir, &self.function.texts[text]) else { return };
        let Some(number) = written.strip_prefix('!').and_then(|number| number.parse().ok()) else {
            return self.nodes_within(text);
        };
        let is_own = |node: &String| node.split(' ').next() == Some(written);
        let is_of_kind = |node: &str| {
            let node = node.trim_ascii_start();
            kinds.is_empty()
                || kinds.iter().any(|kind| node.strip_prefix("distinct ").unwrap_or(node).starts_with(kind))
        };
        match ir.module.metadata_text(number) {
            Some(node) if !is_of_kind(node) => {
                let message = format!("Expected a {} here, and {written} is none.", kinds.join(" or "));
                self.remarks.warn(Problem::new("undefined-name", message).at(text.span()));
            }
            None if !self.header.machine_metadata.iter().any(is_own) => self.missing(text, "IR"),
            _ => {}
        }
    }

    /// Those of a location that is written out.
    fn nodes_within(&mut self, text: Text) {
        let written = &self.function.texts[text];
        if !written.starts_with("!DI") && !written.starts_with("distinct ") {
            return self.missing(text, "IR");
        }
        for (key, kinds) in [("scope: !", SCOPES), ("inlinedAt: !", LOCATIONS)] {
            let Some(end) = written.find(key).map(|at| at + key.len()) else { continue };
            let digits = written[end..].bytes().take_while(u8::is_ascii_digit).count();
            if written[end..end + digits].parse::<u32>().is_ok() {
                let start = text.span().start + end - 1;
                self.metadata(Text::at(start..start + 1 + digits), kinds);
            }
        }
    }

    fn missing(&mut self, text: Text, whole: &str) {
        let message = format!("The {whole} has no `{}`.", shortened(&self.function.texts[text]));
        self.remarks.warn(Problem::new("undefined-name", message).at(text.span()));
    }
}

pub fn check_name(name: &str, span: core::ops::Range<usize>, ir: &ir::Module, remarks: &mut Remarks) {
    if ir.position(name).is_none() {
        let message = format!("The IR has no function `{}`.", shortened(name));
        remarks.warn(Problem::new("undefined-name", message).at(span));
    }
}

/// In a fragment, nothing can lead from a register's only definition back to a read above it but a PHI.
pub fn check_order(function: &Function) -> Result<(), Problem> {
    let layout = function.layout();
    for inst in function.insts().filter(|inst| !inst.opcode.is_phi() && !inst.is(Flags::DEBUG)) {
        for operand in inst.regs().filter(|operand| !operand.is_def() && operand.reads()) {
            let is_single = function.mention_count(operand.reg, Role::Def) == 1;
            if function.registers.is_virtual(operand.reg)
                && let Some(definition) = is_single.then(|| function.definition(operand.reg)).flatten()
                && layout.block(definition.id) == layout.block(inst.id)
                && !layout.comes_before(definition.id, inst.id)
                && let &Origin::Source(line) = inst.origin()
            {
                let name = &function.registers[operand.reg].name;
                let message = format!("{name} is read here, above its only definition.");
                let problem = Problem::new("read-before-definition", message);
                return Err(problem.at(super::mend::mention_in(function, line, operand.reg)));
            }
        }
    }
    Ok(())
}
