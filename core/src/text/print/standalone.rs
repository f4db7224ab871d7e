//! What llc-22 needs beside a function that comes without its IR, or is only part of one.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{Result, Write};

use hashbrown::HashSet;

use crate::isa::Flags;
use crate::mir::{Block, Function, Instruction, MemoryOperand, Metadata, Operand, Pointer};
use crate::sort;
use crate::text::{Document, Header};

/// A module that declares the symbols which the functions mention, if they mention any.
pub fn write_module(out: &mut dyn Write, document: &Document) -> Result {
    let functions = || document.functions.iter().map(|(function, _)| function);
    let (mut called, mut all) = (HashSet::new(), HashSet::new());
    for (function, inst) in functions().flat_map(|function| function.insts().map(move |inst| (function, inst))) {
        for symbol in inst.operands().iter().filter_map(|&operand| symbol(function, operand)) {
            all.insert(symbol);
            called.extend(inst.is(Flags::CALL).then_some(symbol));
        }
    }
    if all.is_empty() {
        return Ok(());
    }
    let defined: HashSet<_> = functions().map(|function| function.name.as_str()).collect();
    out.write_str("--- |\n")?;
    // Unnamed ones must come in the order of their numbers.
    let mut undefined: Vec<_> = all.into_iter().filter(|symbol| !defined.contains(symbol.trim_matches('"'))).collect();
    sort::by_key(&mut undefined, |&symbol| (symbol.parse::<u32>().ok(), symbol));
    for symbol in undefined {
        match called.contains(symbol) {
            true => writeln!(out, "  declare void @{symbol}()")?,
            false => writeln!(out, "  @{symbol} = external addrspace(1) global i8")?,
        }
    }
    functions().try_for_each(|function| writeln!(out, "  define void @\"{}\" () {{ unreachable }}", function.name))?;
    out.write_str("...\n")
}

/// The `table` of `target-flags(amdgpu-rel32-lo) @table + 4`.
pub fn symbol(function: &Function, operand: Operand) -> Option<&str> {
    let Operand::Other(text) = operand else { return None };
    let (_, rest) = function.texts[text].split_once('@').filter(|(before, _)| !before.contains('"'))?;
    match rest.strip_prefix('"') {
        Some(quoted) => rest.get(..quoted.find('"')? + 2),
        None => rest.split(' ').next(),
    }
}

/// The stack objects of a fragment, whose sizes are unknown.
pub fn write_stack(out: &mut dyn Write, function: &Function, header: &Header) -> Result {
    for (key, ids) in missing_stack(function, header) {
        writeln!(out, "{key}:")?;
        ids.iter().try_for_each(|id| writeln!(out, "  - {{ id: {id}, size: 4, alignment: 4 }}"))?;
    }
    Ok(())
}

/// Each list that the header lacks, with the objects that it must hold.
pub fn missing_stack(function: &Function, header: &Header) -> impl Iterator<Item = (&'static str, Vec<u32>)> {
    let lists = [("fixedStack", "%fixed-stack."), ("stack", "%stack.")].into_iter();
    lists.filter(|(key, _)| header.value(&function.texts, key).is_none()).filter_map(|(key, prefix)| {
        let ids = stack_objects(function, &function.insts().collect::<Vec<_>>(), prefix);
        (!ids.is_empty()).then_some((key, ids))
    })
}

/// The numbers of those that these instructions mention.
pub fn stack_objects(function: &Function, insts: &[Instruction], prefix: &str) -> Vec<u32> {
    let operands = insts.iter().flat_map(|inst| inst.operands()).filter_map(|operand| match operand {
        Operand::FrameIndex(text) => Some(*text),
        _ => None,
    });
    let pointers = insts.iter().flat_map(|inst| inst.memory()).filter_map(|operand| match operand.pointer {
        Pointer::Pseudo(text) => Some(text),
        _ => None,
    });
    sort::distinct(operands.chain(pointers).filter_map(|text| number_after(prefix, &function.texts[text])).collect())
}

pub fn write_missing_blocks(out: &mut dyn Write, function: &Function) -> Result {
    missing_blocks(function).iter().try_for_each(|number| writeln!(out, "  \n  bb.{number}:\n    successors:"))
}

/// The blocks that a fragment mentions but does not have.
pub fn missing_blocks(function: &Function) -> Vec<u32> {
    let branches = function.insts().filter(|inst| !inst.opcode.is_phi()).flat_map(Instruction::operands);
    let targets = branches.filter_map(|operand| match operand {
        Operand::Block(text) => Some(*text),
        _ => None,
    });
    let texts = targets.chain(function.blocks.values().flat_map(|block| block.preamble.iter().copied()));
    let words = texts.flat_map(|text| function.texts[text].split([' ', ',']));
    let present: HashSet<_> = function.blocks.keys().filter_map(|block| block_number(function, block)).collect();
    let mentioned = words.filter_map(|word| number_after("%bb.", word));
    sort::distinct(mentioned.filter(|number| !present.contains(number)).collect())
}

/// Whether each PHI has one input for each block that leads to it. In a fragment it may not.
pub fn has_whole_phis(function: &Function) -> bool {
    let predecessors = function.predecessors();
    function.blocks.keys().all(|block| {
        let leading =
            sort::distinct(predecessors[block].iter().filter_map(|&from| block_number(function, from)).collect());
        function.layout().insts(block).map(|inst| function.inst(inst)).filter(|inst| inst.opcode.is_phi()).all(|phi| {
            let sources = phi.operands().iter().filter_map(|operand| match operand {
                Operand::Block(text) => number_after("%bb.", &function.texts[*text]),
                _ => None,
            });
            sort::distinct(sources.collect()) == leading
        })
    })
}

pub fn block_number(function: &Function, block: Block) -> Option<u32> {
    number_after("bb.", &function.texts[function.blocks[block].label])
}

pub fn number_after(prefix: &str, text: &str) -> Option<u32> {
    let rest = text.strip_prefix(prefix)?;
    rest[..rest.bytes().take_while(u8::is_ascii_digit).count()].parse().ok()
}

/// `%stack.0.array` without the name, which is the IR's.
pub fn unnamed(object: &str) -> &str {
    object.match_indices('.').nth(1).filter(|_| object.starts_with('%')).map_or(object, |(end, _)| &object[..end])
}

/// `bb.3.loop (%ir-block.7, align 8):` without what refers to the IR.
pub fn write_label(out: &mut dyn Write, label: &str) -> Result {
    write!(out, "bb.{}", number_after("bb.", label).unwrap_or_default())?;
    let attributes = label.strip_suffix("):").and_then(|label| label.rsplit_once(" (")).map_or("", |(_, list)| list);
    let is_own =
        |attribute: &&str| ["align ", "call-frame-size ", "landing-pad"].iter().any(|own| attribute.starts_with(own));
    match attributes.split(", ").filter(is_own).collect::<Vec<_>>().join(", ") {
        kept if kept.is_empty() => out.write_char(':'),
        kept => write!(out, " ({kept}):"),
    }
}

/// A line of `stack:` or `fixedStack:` without the names of an IR value and of metadata.
pub fn stack_line(line: &str) -> String {
    let mut line = String::from(line);
    for key in [" name: ", "debug-info-variable: ", "debug-info-expression: ", "debug-info-location: "] {
        let Some(start) = line.find(key).map(|start| start + key.len()) else { continue };
        let value = line[start..].trim_start();
        let length = match value.strip_prefix('\'') {
            Some(quoted) => quoted.find('\'').map(|end| end + 2),
            None => value.find([',', ' ']),
        };
        let end = line.len() - value.len() + length.unwrap_or(value.len());
        line.replace_range(start..end, "''");
    }
    line
}

pub fn without_ir(operand: &MemoryOperand, function: &Function) -> MemoryOperand {
    let operand = MemoryOperand { metadata: Metadata::default(), ..*operand };
    match operand.pointer {
        Pointer::Pseudo(text) if !function.texts[text].contains('@') => {
            let start = text.span().start;
            let name = crate::mir::Text::at(start..start + unnamed(&function.texts[text]).len());
            MemoryOperand { pointer: Pointer::Pseudo(name), ..operand }
        }
        Pointer::Unknown => operand,
        _ => without_pointer(&operand),
    }
}

pub fn without_pointer(operand: &MemoryOperand) -> MemoryOperand {
    MemoryOperand { pointer: Pointer::Unknown, offset: 0, base_align: operand.align(), ..*operand }
}
