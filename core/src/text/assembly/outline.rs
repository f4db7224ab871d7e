//! Finds the functions in assembly as clang, Triton, Compiler Explorer and `llvm-objdump` write it.

use alloc::format;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::instruction::Value;
use super::syntax::{may_be_instruction, pseudo, source, split, without_comment};
use crate::api::split_place;
use crate::lines::{lines, span_of};
use crate::mir::UNNAMED;
use crate::text::limits::{self, MOST_FUNCTIONS};
use crate::text::{Problem, Remarks};

/// What later passes insert for the hardware's sake. Each stands for all that start with it.
const SET_ASIDE: [&str; 10] = [
    "s_waitcnt",
    "s_wait_",
    "s_nop",
    "v_nop",
    "s_delay_alu",
    "s_clause",
    "s_code_end",
    "s_inst_prefetch",
    "s_set_inst_prefetch_distance",
    "s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)",
];

/// The comments that are all that is left of something which no access may cross.
const BARRIER_COMMENTS: [&str; 4] = ["wave barrier", "sched_barrier", "#ASMSTART", "#ASMEND"];

#[derive(Default)]
pub struct Function<'a> {
    pub name: String,
    pub statements: Vec<Statement<'a>>,
    /// Each with the index of the statement that follows it.
    pub labels: Vec<(&'a str, usize)>,
    /// The lines of its kernel descriptor.
    pub descriptor: Option<&'a str>,
    /// Its entry in the metadata's list of kernels.
    pub metadata: &'a str,
    /// Whether it has a name, and so starts at its entry.
    pub is_whole: bool,
    /// Whether it has no virtual register. If it has, it is not finished code.
    pub is_allocated: bool,
    pub set_aside: usize,
}

pub struct Statement<'a> {
    pub text: &'a str,
    pub line: usize,
    /// In a disassembly.
    pub address: Option<u64>,
    /// As the comment of `.loc` has it.
    pub source: Rc<str>,
    pub is_barrier_comment: bool,
}

impl Function<'_> {
    /// Whether control cannot fall out of its last statement.
    fn has_ended(&self) -> bool {
        let is_end =
            |text: &str| ["s_endpgm", "s_setpc", "s_set_pc", "s_branch"].iter().any(|end| text.starts_with(end));
        self.statements.iter().rfind(|last| !is_set_aside(last.text)).is_none_or(|last| is_end(last.text))
    }
}

fn is_set_aside(text: &str) -> bool {
    SET_ASIDE.iter().any(|start| text.starts_with(start))
}

pub fn functions<'a>(source: &'a str, remarks: &mut Remarks) -> Result<Vec<Function<'a>>, Problem> {
    let mut outline = Outline::default();
    let mut block: Option<(&str, usize)> = None;
    for (span, number) in lines(source, 0..source.len()).zip(1..) {
        limits::check_line(&span)?;
        let line = source[span.clone()].trim_ascii();
        match block {
            Some((opening, start)) if line.starts_with(".end_") => {
                outline.take_block(opening, &source[start..span.start]);
                block = None;
            }
            Some(_) => {}
            None if [".amdhsa_kernel ", ".amd_kernel_code_t", ".amdgpu_metadata", ".amdgpu_pal_metadata"]
                .iter()
                .any(|start| line.starts_with(start)) =>
            {
                block = Some((line, span.end));
            }
            None => outline.take(line, number),
        }
        if outline.functions.len() > MOST_FUNCTIONS {
            return Err(limits::exceeded("has more than 100,000 functions"));
        }
    }
    outline.close();
    for line in outline.skipped {
        let problem = Problem::new("skipped-line", "This line is not an instruction, and is skipped.");
        remarks.warn(problem.at(span_of(source, line)));
    }
    Ok(outline.functions)
}

#[derive(Default)]
struct Outline<'a> {
    functions: Vec<Function<'a>>,
    indexes: HashMap<String, usize>,
    open: Function<'a>,
    /// By the numbers that `.file` gives them.
    files: HashMap<String, &'a str>,
    source: Rc<str>,
    /// Prose between two instructions of one function.
    skipped: Vec<&'a str>,
    /// The first line of prose since the last instruction.
    prose: Option<&'a str>,
}

impl<'a> Outline<'a> {
    fn take(&mut self, line: &'a str, number: usize) {
        let (mut code, comment) = without_comment(line);
        if let Some((label, rest)) = label(code) {
            self.take_label(label);
            code = rest;
        }
        let statement = |text, is_barrier_comment| Statement {
            text,
            line: number,
            address: comment.split_once(": ").and_then(|(address, _)| u64::from_str_radix(address, 16).ok()),
            source: self.source.clone(),
            is_barrier_comment,
        };
        let is_data = [".long ", ".byte ", ".short ", ".int "].iter().any(|start| code.starts_with(start));
        if may_be_instruction(code) || pseudo(code).is_some() || is_data && !self.open.has_ended() {
            self.skipped.extend(self.prose.take().filter(|_| !self.open.has_ended()));
            self.open.statements.push(statement(code, false));
        } else if let Some(directive) = code.strip_prefix('.').filter(|rest| !rest.starts_with('.')) {
            self.take_directive(directive, comment);
        } else if !code.is_empty() {
            self.prose = self.prose.or(Some(code).filter(|code| !code.starts_with("```")));
        } else if BARRIER_COMMENTS.iter().any(|start| comment.starts_with(start)) {
            self.open.statements.push(statement(line, true));
        } else if !comment.contains(' ') && split_place(comment).is_some() {
            self.source = comment.into();
        }
    }

    fn take_label(&mut self, label: &'a str) {
        let is_numbered = |start| {
            label.strip_prefix(start).is_some_and(|rest: &str| rest.starts_with(|first: char| first.is_ascii_digit()))
        };
        let is_local = label.starts_with('.') || ["L", "BB", "bb."].into_iter().any(is_numbered);
        let is_branched_to = || {
            self.open
                .statements
                .iter()
                .rev()
                .take(1000)
                .any(|it| it.text.ends_with(label) && it.text.contains("branch"))
        };
        if is_local || !self.open.has_ended() || is_branched_to() {
            return self.open.labels.push((label, self.open.statements.len()));
        }
        self.close();
        self.open = Function { name: label.trim_matches('"').into(), is_whole: true, ..Function::default() };
        // A loop that was written by hand may start at the first label.
        self.open.labels.push((label, 0));
        self.source = Rc::default();
    }

    fn take_directive(&mut self, directive: &'a str, comment: &str) {
        let words = split(directive);
        let word = |index: usize| words.get(index).map_or("", |&(word, _)| word);
        match word(0) {
            "file" => {
                let name = directive.split('"').skip(1).step_by(2).take(2).last();
                self.files.insert(word(1).into(), name.unwrap_or_default());
            }
            // Only the comment has the calls that the code was inlined into.
            "loc" if comment.contains(" @[") => self.source = comment.into(),
            "loc" => {
                let file = self.files.get(word(1)).copied().or(comment.split(':').next()).unwrap_or_default();
                let column = word(3).parse().unwrap_or(0_u32);
                self.source = format!("{file}:{}:{column}", word(2)).into();
            }
            "size" if self.open.is_whole && word(1).trim_matches('"') == self.open.name => self.close(),
            _ => {}
        }
    }

    fn take_block(&mut self, opening: &str, text: &'a str) {
        if opening.starts_with(".amd_kernel_code_t") {
            self.open.descriptor = Some(text);
        } else if let Some(name) = opening.strip_prefix(".amdhsa_kernel ") {
            self.function(name).into_iter().for_each(|function| function.descriptor = Some(text));
        } else {
            for entry in super::kernel::entries(text) {
                let name = super::kernel::value(entry, ".symbol:").unwrap_or_default();
                let function = self.function(name.trim_matches('\'').trim_end_matches(".kd"));
                function.into_iter().for_each(|function| function.metadata = entry);
            }
        }
    }

    fn function(&mut self, name: &str) -> Option<&mut Function<'a>> {
        let name = name.trim_matches(['"', ' ']);
        if self.open.name == name { Some(&mut self.open) } else { self.functions.get_mut(*self.indexes.get(name)?) }
    }

    fn close(&mut self) {
        let mut function = core::mem::take(&mut self.open);
        let is_virtual = |&(word, _): &(&str, bool)| matches!(source(word).0, Value::Virtual(_));
        let has_virtual = |it: &Statement| it.text.contains('%') && split(it.text).iter().any(is_virtual);
        function.is_allocated = !function.statements.iter().any(has_virtual);
        function.set_aside = function.statements.iter().filter(|it| function.sets_aside(it)).count();
        if function.statements.iter().all(|statement| statement.is_barrier_comment) {
            return;
        }
        if function.name.is_empty() {
            function.name = UNNAMED.into();
        }
        // The same function again, as before and after a change.
        if self.indexes.contains_key(&function.name) {
            function.name += &format!(".{}", self.functions.len() + 1);
        }
        self.indexes.insert(function.name.clone(), self.functions.len());
        self.functions.push(function);
    }
}

impl Function<'_> {
    pub fn sets_aside(&self, statement: &Statement) -> bool {
        self.is_allocated && is_set_aside(statement.text)
    }
}

/// `name:` and what follows it. A disassembly has `0000 <name>:`, and Compiler Explorer `name(float*, int):`.
fn label(code: &str) -> Option<(&str, &str)> {
    let is_name = |name: &str| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.$\"".contains(&byte))
    };
    if let Some((address, name)) = code.strip_suffix(">:").and_then(|code| code.split_once('<'))
        && address.trim_ascii().bytes().all(|byte| byte.is_ascii_hexdigit())
    {
        return Some((name, ""));
    }
    if code.ends_with("):") || code.ends_with(") const:") {
        return Some((&code[..code.len() - 1], ""));
    }
    let (name, rest) = code.split_once(':').map(|(name, rest)| (name, rest.trim_ascii_start()))?;
    (is_name(name) && (rest.is_empty() || may_be_instruction(rest))).then_some((name, rest))
}
