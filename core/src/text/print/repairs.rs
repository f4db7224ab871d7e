//! What must change in the input before llc-22 reads it.

use alloc::borrow::Cow;
use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;

use super::document::REFUSED_LINES;
use super::{body, opaque, standalone};
use crate::isa::{Flags, Opcode};
use crate::mir::{Function, Instruction, Operand, Origin, Pointer, Reg, RegFlags};
use crate::sort;
use crate::text::commands::processor_named;
use crate::text::{Document, Header};

/// The IR, without the triple and the processors that LLVM 22 lacks.
pub(super) fn module(document: &Document, span: Range<usize>) -> Cow<'_, str> {
    let mut ir = Cow::from(&document.source[span]);
    if let Some(triple) = document.ir.triple().filter(|triple| triple.starts_with("amdgpu")) {
        ir = ir.replace(&format!("\"{triple}\""), &format!("\"{}\"", triple_of_llvm_22(triple))).into();
    }
    let named = document.functions.iter().filter_map(|(function, _)| {
        Some((document.ir.attributes(&function.name).cpu?, function.target.processor.name()))
    });
    let mut replaced: Vec<_> = named.filter(|(written, used)| written != used).take(100).collect();
    // Where functions that name one processor were given several, the last decides.
    replaced.reverse();
    sort::by_key(&mut replaced, |&(written, _)| written);
    replaced.dedup_by_key(|&mut (written, _)| written);
    for (written, used) in replaced {
        ir = ir.replace(&format!("\"target-cpu\"=\"{written}\""), &format!("\"target-cpu\"=\"{used}\"")).into();
    }
    ir
}

/// `amdgpu9.50-amd-amdhsa` becomes `amdgcn-amd-amdhsa`.
pub fn triple_of_llvm_22(triple: &str) -> Cow<'_, str> {
    match triple.strip_prefix("amdgpu") {
        Some(rest) => format!("amdgcn{}", rest.trim_start_matches(|letter| letter != '-')).into(),
        None => triple.into(),
    }
}

/// A sentence for each kind of change that printing for llc makes, and that the reader has no note about.
pub fn list(document: &Document) -> Vec<&'static str> {
    let lacks_ir = document.ir_span.is_none();
    let any = |test: &dyn Fn(&Function, &Header) -> bool| document.functions.iter().any(|(f, header)| test(f, header));
    let any_inst = |test: fn(&Function, Instruction) -> bool| any(&|f, _| f.insts().any(|inst| test(f, inst)));
    let lacks_processor = |function: &Function, _: &Header| {
        let written = document.ir.attributes(&function.name).cpu;
        written.is_some_and(|name| processor_named(name).is_none_or(|known| known.name() != name))
    };
    let has_refused_line = |function: &Function, header: &Header| {
        let mut values =
            ["frameInfo", "machineFunctionInfo"].into_iter().filter_map(|key| header.value(&function.texts, key));
        values.any(|value| REFUSED_LINES.iter().any(|line| value.contains(line)))
    };
    let has_odd_label = |function: &Function, _: &Header| {
        function.blocks.values().any(|block| body::unreadable_name(&function.texts[block.label]).is_some())
    };
    let repairs = [
        (document.is_excerpt, "The input is rewritten as YAML, without the text around its functions."),
        (!document.broken.is_empty(), "Functions with an error are left out."),
        (
            any_inst(|function, inst| inst.opcode == Opcode::UNKNOWN && !opaque::is_encoding(function, inst)),
            "Instructions that LLVM 22 cannot read are replaced by inline assembly that nothing moves across.",
        ),
        (
            any(&|function, header| !header.unknown_keys.is_empty() || has_refused_line(function, header)),
            "Keys that LLVM 22 cannot read are left out.",
        ),
        (any(&lacks_processor), "A processor that LLVM 22 lacks is replaced by the one that stands in for it."),
        (
            lacks_ir && any_inst(needs_ir),
            "There is no IR, so IR pointers, metadata and debug information are left out.",
        ),
        (lacks_ir && any_inst(mentions_symbol), "There is no IR, so each symbol gets a made-up declaration."),
        (
            lacks_ir && any(&|function, header| standalone::missing_stack(function, header).next().is_some()),
            "Missing stack objects are supplied, of 4 bytes each.",
        ),
        (
            lacks_ir && any(&|function, _| !standalone::missing_blocks(function).is_empty()),
            "Missing blocks are supplied, and are empty.",
        ),
        (
            lacks_ir && any(&|function, _| !standalone::has_whole_phis(function)),
            "PHIs that lack some of their blocks become IMPLICIT_DEF.",
        ),
        (any_inst(has_narrow_vcc), "An implicit $vcc_lo is written as $vcc, the only spelling that llc-22 reads."),
        (
            any_inst(|function, inst| function.texts[inst.annotations().extras].contains("mmra")),
            "Each mmra annotation is left out, since llc-22 cannot read one.",
        ),
        (any(&has_odd_label), "Block names that llc-22 cannot read are left out."),
    ];
    repairs.into_iter().filter(|(applies, _)| *applies).map(|(_, repair)| repair).collect()
}

fn needs_ir(_: &Function, inst: Instruction) -> bool {
    inst.is(Flags::DEBUG)
        || inst.annotations().debug_location.is_some()
        || inst.memory().iter().any(|operand| {
            matches!(operand.pointer, Pointer::Ir(_)) || { operand.metadata }.fields().iter().any(|node| node.is_some())
        })
}

fn mentions_symbol(function: &Function, inst: Instruction) -> bool {
    inst.operands().iter().any(|&operand| standalone::symbol(function, operand).is_some())
}

/// As it is written: the reader narrows `$vcc` itself.
fn has_narrow_vcc(function: &Function, inst: Instruction) -> bool {
    let is_narrow =
        |operand: &Operand| operand.reg().is_some_and(|reg| reg.reg == Reg::VCC_LO && reg.is(RegFlags::IMPLICIT));
    let has_own = inst.opcode.implicit_defs().contains(&"vcc") || inst.opcode.implicit_uses().contains(&"vcc");
    has_own
        && inst.operands().iter().any(is_narrow)
        && matches!(inst.origin(), &Origin::Source(text) if function.texts[text].contains("$vcc_lo"))
}
