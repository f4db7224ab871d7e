//! A module with no more than what a few machine instructions refer to.
//!
//! The function becomes one block, which computes the pointers and returns. A value that is cut becomes a parameter,
//! and so does a `phi`. But a `phi` of pointers becomes an unknown offset from its first pointer, which keeps the object.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter::{from_fn, successors};

use hashbrown::{HashMap, HashSet};

use super::lexer::{Cursor, Token, unescape};
use super::{Function, Shape, ValueId};
use crate::sort;

/// Values and types that lie deeper than this are not followed.
const DEEPEST: usize = 64;

const FAST_MATH_FLAGS: [&str; 8] = ["nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc", "fast"];

pub(crate) struct Excerpt {
    pub text: String,
    /// The instructions that could be cut too, each before its operands. Those that lead to an object are not among them.
    pub cuttable: Vec<ValueId>,
}

/// Puts a name in place of each number after `sigil`. MIR counts unnamed values, and an excerpt has fewer.
pub(crate) fn with_names(text: &str, sigil: &str) -> String {
    let mut pieces = text.split(sigil);
    let first = String::from(pieces.next().unwrap_or_default());
    let mark = |piece: &str| if piece.starts_with(|letter: char| letter.is_ascii_digit()) { "_" } else { "" };
    pieces.fold(first, |named, piece| named + sigil + mark(piece) + piece)
}

impl Function<'_> {
    /// `references` are as the IR spells them: `%p`, `@table`, `!4`, or a constant. `None` if one is not there.
    pub fn excerpt(&self, name: &str, references: &[String], cut: &[ValueId]) -> Option<Excerpt> {
        let parameters = self.outline.definitions.iter().take_while(|definition| definition.block.is_none());
        let parameters: Vec<_> = parameters.map(|parameter| parameter.text.replace(" returned", "")).collect();
        let mut writer = Writer { function: self, name, cut, parts: Parts::default() };
        references.iter().chain(&parameters).try_for_each(|text| writer.include(text, 0))?;
        let Parts { globals, added_parameters, instructions, nodes, mut cuttable, .. } = writer.parts;

        let first_value = |text: &str| tokens(text).find_map(|token| self.named_by(token));
        let chain = |start| successors(start, |id: &ValueId| first_value(self.outline.definitions[id.0].text));
        let bases: HashSet<_> = references.iter().flat_map(|text| chain(first_value(text)).take(DEEPEST)).collect();
        cuttable.retain(|id| !bases.contains(id));

        let convention = if self.is_kernel { "amdgpu_kernel " } else { "" };
        let parameters = with_names(&[parameters, added_parameters].concat().join(", "), "%");
        let mut lines = globals;
        lines.push(format!("define {convention}void @{}({parameters}) {{", quoted(name)));
        lines.extend(instructions.iter().map(|line| format!("  {}", with_names(line, "%"))));
        lines.extend(["  ret void".into(), "}".into()]);
        let nodes = sort::distinct(nodes.into_iter().collect());
        lines.extend(nodes.iter().map(|(number, node)| format!("!{number} = {}", node.trim())));
        Some(Excerpt { text: lines.iter().map(|line| format!("  {line}\n")).collect(), cuttable })
    }

    fn named_by(&self, token: Token) -> Option<ValueId> {
        if let Token::Local(name) = token { self.local(name) } else { None }
    }
}

#[derive(Default)]
struct Parts<'a> {
    /// Types, variables and declarations.
    globals: Vec<String>,
    added_parameters: Vec<String>,
    instructions: Vec<String>,
    nodes: HashMap<u32, &'a str>,
    cuttable: Vec<ValueId>,
    /// With their sigils.
    included: HashSet<String>,
}

struct Writer<'a> {
    function: &'a Function<'a>,
    name: &'a str,
    cut: &'a [ValueId],
    parts: Parts<'a>,
}

impl Writer<'_> {
    /// Writes the definition of all that `text` names, each after what it names in turn.
    fn include(&mut self, text: &str, depth: usize) -> Option<()> {
        (depth < 2 * DEEPEST).then_some(())?;
        let module = self.function.module;
        for token in tokens(text) {
            match token {
                Token::Local(name) if self.parts.included.insert(format!("%{name}")) => {
                    let Some(id) = self.function.local(name) else {
                        let definition = module.type_text(&unescape(name))?;
                        self.include(definition, depth + 1)?;
                        self.parts.globals.push(format!("%{} ={definition}", quoted(name)));
                        continue;
                    };
                    self.value(id, &quoted(name), depth + 1)?;
                }
                Token::Global(name) if name != self.name && self.parts.included.insert(format!("@{name}")) => {
                    let line = match (module.global_text(&unescape(name)), module.function_text(&unescape(name))) {
                        (Some(variable), _) => format!("@{} = {}", quoted(name), bare(variable)),
                        (_, Some(intrinsic)) if name.starts_with("llvm.") => bare(intrinsic).into(),
                        _ => format!("declare void @{}()", quoted(name)),
                    };
                    self.include(&line, depth + 1)?;
                    self.parts.globals.push(line);
                }
                Token::Metadata(name) if let Ok(number) = name.parse() => {
                    let node = module.metadata_text(number)?;
                    if self.parts.nodes.insert(number, node).is_none() {
                        self.include(node, depth + 1)?;
                    }
                }
                _ => {}
            }
        }
        Some(())
    }

    fn value(&mut self, id: ValueId, name: &str, depth: usize) -> Option<()> {
        let definition = &self.function.outline.definitions[id.0];
        if definition.block.is_none() {
            return Some(());
        }
        let (mut text, value_type) = (String::from(bare(definition.text)), type_of(self.function.value(id).shape));
        if let Some(value_type) = value_type.as_ref().filter(|_| self.cut.contains(&id) || depth > DEEPEST) {
            self.parts.added_parameters.push(format!("{value_type} %{name}"));
            return Some(());
        }
        if let Some((head, inputs)) = text.strip_prefix("phi ").and_then(|rest| rest.split_once(" [ ")) {
            let value_type =
                head.split(' ').filter(|word| !FAST_MATH_FLAGS.contains(word)).collect::<Vec<_>>().join(" ");
            let is_earlier =
                |input: &&str| self.function.named_by(Cursor::new(input).peek()).is_some_and(|it| it.0 < id.0);
            let mut inputs = inputs.split("], [ ").map(|pair| Cursor::new(pair).item());
            let Some(first) = inputs.find(is_earlier).filter(|_| value_type.starts_with("ptr")) else {
                self.parts.added_parameters.push(format!("{value_type} %{name}"));
                return Some(());
            };
            let offset = format!("offset.{}", id.0);
            text = format!("getelementptr i8, {value_type} {first}, i32 %{offset}");
            self.parts.added_parameters.push(format!("i32 %{offset}"));
            self.parts.included.insert(format!("%{offset}"));
        }
        self.parts.cuttable.extend(value_type.map(|_| id));
        self.include(&text, depth)?;
        self.parts.instructions.push(format!("%{name} = {text}"));
        Some(())
    }
}

fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut cursor = Cursor::new(text);
    from_fn(move || Some(cursor.advance()).filter(|token| *token != Token::End))
}

/// Without attached metadata, an attribute group or a comdat.
fn bare(definition: &str) -> &str {
    [", !", ") #", ", comdat"].iter().fold(definition.trim(), |text, tail| {
        text.find(tail).map_or(text, |start| &text[..start + usize::from(tail.starts_with(')'))])
    })
}

fn type_of(shape: Shape) -> Option<String> {
    match shape {
        Shape::Integer(width) => Some(format!("i{}", width.bits())),
        Shape::Vector { width, lanes } => Some(format!("<{lanes} x i{}>", width.bits())),
        Shape::Pointer { address_space } => Some(format!("ptr addrspace({address_space})")),
        Shape::Other => None,
    }
}

fn quoted(name: &str) -> String {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._$-".contains(&byte));
    if is_plain { name.into() } else { format!("\"{name}\"") }
}
