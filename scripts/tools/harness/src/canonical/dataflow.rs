//! Orders instructions by what needs them, so that two schedules of one graph come out equal.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use crate::tokens::{Token, registers, tokens};

struct Instruction<'a> {
    block: &'a str,
    text: &'a str,
    result: Option<&'a str>,
    inputs: Vec<&'a str>,
}

/// Instructions that nothing reads keep their order; any other stands before its first reader.
pub(super) fn reorder(body: &str) -> String {
    let body = body.replace("killed ", "");
    let instructions = instructions(&body);
    let read: HashSet<_> = instructions.iter().flat_map(|i| &i.inputs).collect();
    let mut order = Vec::new();
    let mut unvisited: HashMap<_, _> =
        instructions.iter().filter_map(|instruction| Some((instruction.result?, instruction))).collect();
    for root in &instructions {
        if root.result.is_none_or(|result| !read.contains(&result)) {
            visit(root, &mut unvisited, &mut order);
        }
    }
    order.sort_by_key(|instruction| instruction.block);
    print(&order)
}

fn instructions(body: &str) -> Vec<Instruction<'_>> {
    let mut block = "";
    let mut instructions = Vec::new();
    for line in body.lines().filter(|line| !line.contains("liveins:")) {
        if line.starts_with("bb.") {
            block = line;
            continue;
        }
        let text = line.split_once(" :: ").map_or(line, |(text, _)| text);
        let (results, operands) = text.split_once(" = ").unwrap_or(("", text));
        instructions.push(Instruction {
            block,
            text,
            result: registers(results).next(),
            inputs: registers(operands).collect(),
        });
    }
    instructions
}

fn visit<'a>(
    instruction: &'a Instruction<'a>,
    unvisited: &mut HashMap<&'a str, &'a Instruction<'a>>,
    order: &mut Vec<&'a Instruction<'a>>,
) {
    for input in &instruction.inputs {
        if let Some(producer) = unvisited.remove(input) {
            visit(producer, unvisited, order);
        }
    }
    order.push(instruction);
}

fn print(order: &[&Instruction]) -> String {
    let mut numbers = HashMap::new();
    let mut body = String::new();
    for block in order.chunk_by(|a, b| a.block == b.block) {
        writeln!(body, "{}", block[0].block).unwrap();
        for instruction in block {
            for token in tokens(instruction.text) {
                match token {
                    Token::Text(text) => body.push_str(text),
                    Token::Block(id) => write!(body, "%bb.{id}").unwrap(),
                    Token::Register { name, part, .. } => {
                        let next = numbers.len();
                        write!(body, "%{}{part}", numbers.entry(name).or_insert(next)).unwrap();
                    }
                }
            }
            body.push('\n');
        }
    }
    body
}
