//! The form in which two functions are compared.
//!
//! Registers and fixed stack objects are numbered by first appearance, and blocks by position. A register's
//! class and hint stand at its first appearance outside debug instructions, wherever the file gave them.
//! Block names and `successors:` are left out, since llc infers them and no pass changes them.

mod dataflow;
mod spelling;

use std::collections::HashMap;
use std::fmt::Write;

use crate::mir_file::{Function, MirFile, without_memory_model_annotation};
use crate::regex;
use crate::tokens::{Token, tokens};

/// What a comparison overlooks, apart from register and block numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Nothing. For input that is spelt as llc prints it.
    Exact,
    /// Kill flags, which unfolding and folding need not restore.
    WithoutKills,
    /// What llc spells anew as it reads: floats, default alignments and metadata numbers.
    AnySpelling,
    /// Also classes, order, kill flags and memory operands. For output made from different input.
    Dataflow,
}

impl Form {
    /// The canonical body of a function's YAML document.
    pub fn of(self, document: &str) -> String {
        let file = MirFile::split(document);
        let body = file.functions.first().map(exact).unwrap_or_default();
        match self {
            Self::Exact => body,
            Self::WithoutKills => body.replace("killed ", ""),
            Self::AnySpelling => spelling::respell(&body),
            Self::Dataflow => dataflow::reorder(&spelling::respell(&body)),
        }
    }
}

#[derive(Default)]
struct Register<'a> {
    /// More than one if the file contradicts itself, which then shows as a difference.
    classes: Vec<&'a str>,
    hint: &'a str,
    is_described: bool,
}

#[derive(Default)]
struct Names<'a> {
    registers: HashMap<&'a str, Register<'a>>,
    numbers: HashMap<&'a str, usize>,
    blocks: HashMap<&'a str, usize>,
}

fn exact(function: &Function) -> String {
    let lines: Vec<_> = function
        .body()
        .filter(|line| !line.starts_with("successors:") && *line != "liveins:")
        .map(without_memory_model_annotation)
        .collect();
    let mut names = Names::default();
    names.read_table(function.registers());
    for line in &lines {
        names.read_line(line);
    }
    let mut body = String::new();
    for line in &lines {
        names.write_line(line, &mut body);
    }
    // llc reverses the numbers of fixed stack objects each time that it reads them.
    if body.contains("%fixed-stack.") { spelling::renumber(regex!(r"(%fixed-stack\.)\d+"), &body) } else { body }
}

impl<'a> Names<'a> {
    fn read_table(&mut self, table: &'a str) {
        for entry in table.split('{').skip(1) {
            let value = |key: &str| {
                let (_, rest) = entry.split_once(key)?;
                Some(rest.split([',', '}']).next()?.trim().trim_matches('\''))
            };
            if let (Some(id), Some(class)) = (value("id:"), value("class:")) {
                self.add_class(id, class).hint = value("preferred-register:").unwrap_or_default();
            }
        }
    }

    fn read_line(&mut self, line: &'a str) {
        if let Some(block) = label(line) {
            self.blocks.insert(block, self.blocks.len());
        }
        for token in tokens(line) {
            if let Token::Register { name, class, .. } = token
                && !class.is_empty()
            {
                self.add_class(name, class);
            }
        }
    }

    fn add_class(&mut self, name: &'a str, class: &'a str) -> &mut Register<'a> {
        let register = self.registers.entry(name).or_default();
        if !register.classes.contains(&class) {
            register.classes.push(class);
        }
        register
    }

    fn write_line(&mut self, line: &'a str, body: &mut String) {
        if let Some(block) = label(line) {
            writeln!(body, "bb.{}:", self.blocks[block]).unwrap();
            return;
        }
        body.push_str("  ");
        for token in tokens(line) {
            match token {
                Token::Text(text) => body.push_str(text),
                Token::Block(id) => match self.blocks.get(id) {
                    Some(position) => write!(body, "%bb.{position}").unwrap(),
                    None => body.push_str("%bb.missing"),
                },
                Token::Register { name, part, .. } => {
                    write!(body, "%{}{part}", self.number(name)).unwrap();
                    if !line.starts_with("DBG_") {
                        self.describe_once(name, body);
                    }
                }
            }
        }
        body.truncate(body.trim_end().len());
        body.push('\n');
    }

    fn number(&mut self, name: &'a str) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(name).or_insert(next)
    }

    fn describe_once(&mut self, name: &'a str, body: &mut String) {
        let register = self.registers.entry(name).or_default();
        if std::mem::replace(&mut register.is_described, true) {
            return;
        }
        write!(body, ":{}", register.classes.join("|")).unwrap();
        let hint = register.hint;
        if let Some(other) = hint.strip_prefix('%') {
            write!(body, "<%{}>", self.number(other)).unwrap();
        } else if !hint.is_empty() {
            write!(body, "<{hint}>").unwrap();
        }
    }
}

/// The number of the block that this line opens.
fn label(line: &str) -> Option<&str> {
    line.strip_prefix("bb.")?.split(['.', ' ', ':']).next()
}
