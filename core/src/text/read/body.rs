//! Reads `body:`: its blocks, and how control flows between them.

use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::instruction::InstructionReader;
use super::ir_values::IrValues;
use super::lexer::{Cursor, Token, shortened};
use super::nearest::nearest;
use super::yaml::block_lines;
use super::{Result, operand};
use crate::isa::Flags;
use crate::mir::{Block, BlockData, Bundling, Function, Operand, Position, Text};
use crate::text::limits::{self, Budget};
use crate::text::{Problem, Remarks, print};

/// Room is made ahead for about three times the text, which a huge input cannot spare.
pub const MOST_FORESEEN_BYTES: usize = 32 << 20;

pub fn read<'a>(
    source: &'a str,
    value: Range<usize>,
    values: &IrValues<'a>,
    function: &mut Function,
    remarks: &mut Remarks,
    budget: &mut Budget,
) -> Result<()> {
    // Tables that grow by doubling leave holes, which cost page faults.
    // llc writes over 64 bytes for an instruction, and 16 for an operand.
    if source.len() <= MOST_FORESEEN_BYTES {
        function.reserve(value.len() / 64, value.len() / 16);
    }
    let mut reader = InstructionReader::new(values, function, remarks);
    let mut flow = Flow::default();
    let mut current = None;
    let mut bundling = Bundling::Alone;
    for line in block_lines(source, value)? {
        limits::check_line(&line)?;
        let length = line.len();
        let mut cursor = Cursor::new(source, line);
        if cursor.token == Token::Word && cursor.text().starts_with("bb.") {
            budget.spend(8)?;
            current = Some(flow.label(&mut cursor, reader.function)?);
            bundling = Bundling::Alone;
        }
        // A label or a brace may share its line with an instruction.
        while cursor.token != Token::End && cursor.text() != "#" {
            let block = current.ok_or_else(|| cursor.expected("a block's label, such as `bb.0:`"))?;
            if matches!(cursor.text(), "successors" | "liveins") {
                budget.spend(1 + length / 16)?;
            }
            match cursor.text() {
                "successors" => flow.successors(&mut cursor, block, reader.function)?,
                "liveins" => live_ins(&mut cursor, block, reader.function)?,
                "}" if bundling == Bundling::Inside => {
                    cursor.advance();
                    bundling = Bundling::Alone;
                }
                word if cursor.token == Token::Word && cursor.rest()[word.len()..].starts_with(':') => {
                    let problem = cursor.expected("`successors:`, `liveins:` or a block's label");
                    return Err(problem.suggesting(nearest(word, ["successors", "liveins"].into_iter())));
                }
                _ => {
                    let known_registers = reader.function.registers.count();
                    let inst = reader.read(&mut cursor, bundling)?;
                    // An undeclared register may need a class, a definition and a note.
                    budget.spend(5 * (reader.function.registers.count() - known_registers))?;
                    let read = reader.function.inst(inst);
                    budget.spend(5 + read.operands().len() + 4 * read.memory().len())?;
                    flow.mentions.extend(read.operands().iter().filter_map(|operand| match operand {
                        Operand::Block(text) => Some(*text),
                        _ => None,
                    }));
                    reader.function.insert(inst, Position { block, before: None });
                    if reader.function.inst(inst).annotations().bundling == Bundling::Opens {
                        bundling = Bundling::Inside;
                    }
                }
            }
        }
    }
    reader.finish();
    flow.connect(function);
    flow.note_missing(function, remarks);
    Ok(())
}

fn live_ins(cursor: &mut Cursor, block: Block, function: &mut Function) -> Result<()> {
    let start = cursor.advance().span().start;
    cursor.expect(Token::Colon, "`:`")?;
    while cursor.token != Token::End {
        let reg = operand::register_name(cursor, function)?;
        function.blocks[block].live_ins.push(reg);
        // A lane mask may follow.
        if cursor.token == Token::Colon {
            cursor.skip_item()?;
        }
        end_item(cursor)?;
    }
    function.blocks[block].preamble.push(cursor.since(start));
    Ok(())
}

fn end_item(cursor: &mut Cursor) -> Result<()> {
    if cursor.eat(Token::Comma) || cursor.token == Token::End {
        Ok(())
    } else {
        Err(cursor.expected("`,` or the end of the line"))
    }
}

/// Blocks by the numbers that the text gives them, which need be neither dense nor in order.
#[derive(Default)]
struct Flow {
    blocks: HashMap<u32, Block>,
    listed_successors: HashMap<Block, Vec<u32>>,
    /// Each `%bb.N`.
    mentions: Vec<Text>,
}

impl Flow {
    fn label(&mut self, cursor: &mut Cursor, function: &mut Function) -> Result<Block> {
        let span = cursor.span();
        let number = block_number(cursor.text()).ok_or_else(|| cursor.expected("a block number below 2^32"))?;
        skip_label(cursor)?;
        let block = function.blocks.push(BlockData { label: cursor.since(span.start), ..BlockData::default() });
        match self.blocks.insert(number, block) {
            Some(_) => Err(Problem::new("syntax", "Expected a number that no other block has.").at(span)),
            None => Ok(block),
        }
    }

    fn successors(&mut self, cursor: &mut Cursor, block: Block, function: &mut Function) -> Result<()> {
        let start = cursor.advance().span().start;
        cursor.expect(Token::Colon, "`:`")?;
        let listed = self.listed_successors.entry(block).or_default();
        while cursor.token != Token::End {
            let span = cursor.span();
            listed.extend(block_number(cursor.expect(Token::Block, "a block, such as `%bb.1`")?));
            self.mentions.push(Text::at(span));
            if cursor.eat(Token::Open) {
                let (rest, before) = (cursor.rest(), cursor.clone());
                let written = &rest[..cursor.skip_item()?.span().len()];
                // A dump gives a percentage, or none.
                if print::weight(written).is_none() && !written.ends_with(['%', '?']) {
                    return Err(before.expected("a probability, such as `0x40000000`"));
                }
                cursor.expect(Token::Close, "`)`")?;
            }
            end_item(cursor)?;
        }
        function.blocks[block].preamble.push(cursor.since(start));
        Ok(())
    }

    fn connect(&self, function: &mut Function) {
        let mut following = function.blocks.keys().skip(1);
        for block in function.blocks.keys() {
            let next = following.next();
            function.blocks[block].successors = match self.listed_successors.get(&block) {
                Some(numbers) => numbers.iter().filter_map(|number| self.blocks.get(number).copied()).collect(),
                None => self.implied_successors(block, next, function),
            };
        }
    }

    fn note_missing(&self, function: &Function, remarks: &mut Remarks) {
        for &text in &self.mentions {
            let name = &function.texts[text];
            if block_number(name).is_none_or(|number| !self.blocks.contains_key(&number)) {
                let message = format!("The function has no block {}.", shortened(name));
                remarks.repair(Problem::new("undefined-name", message).at(text.span()));
            }
        }
    }

    fn implied_successors(&self, block: Block, next: Option<Block>, function: &Function) -> Vec<Block> {
        let mut successors = Vec::new();
        let mut falls_through = true;
        for inst in function.layout().insts(block).map(|inst| function.inst(inst)).filter(|inst| !inst.is(Flags::DEBUG))
        {
            falls_through = !inst.is(Flags::BARRIER);
            if !inst.opcode.is_phi() {
                successors.extend(inst.operands().iter().filter_map(|operand| match operand {
                    Operand::Block(name) => self.blocks.get(&block_number(&function.texts[*name])?),
                    _ => None,
                }));
            }
        }
        successors.extend(next.filter(|_| falls_through));
        let mut seen = HashSet::new();
        successors.retain(|&successor| seen.insert(successor));
        successors
    }
}

/// llc prints the names of IR blocks bare, whatever they hold. So a colon that ends the line beats the first one.
fn skip_label(cursor: &mut Cursor) -> Result<()> {
    let line = cursor.rest();
    let code = line.split_once(" ;").map_or(line, |(code, _)| code).trim_end();
    if code.ends_with(':') {
        cursor.finish_after(code.len());
        return Ok(());
    }
    while !matches!(cursor.token, Token::Colon | Token::End) {
        cursor.advance();
    }
    cursor.expect(Token::Colon, "`:`").map(drop)
}

/// The 3 of `bb.3.loop` or `%bb.3`.
pub fn block_number(name: &str) -> Option<u32> {
    let end_of_word = |text: &str| text.bytes().position(|byte| matches!(byte, b'.' | b':' | b' '));
    let rest = &name[end_of_word(name)? + 1..];
    rest[..end_of_word(rest).unwrap_or(rest.len())].parse().ok()
}
