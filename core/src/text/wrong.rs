//! Names what was pasted in the place of MIR, and says how to get the right thing.

use alloc::format;
use alloc::string::String;

use super::Problem;
use super::advice::{Language, command};
use crate::isa::Processor;
use crate::lines::{find, span_of};

/// The start of a text tells what it is.
const SAMPLE_BYTES: usize = 1 << 20;

/// Each target with words that only its MIR has.
const TARGETS: [(&str, &[&str]); 7] = [
    ("x86", &[":gr64", ":gr32", "$eflags", "$rdi", "$eax", "$rax", "$rsp", "$xmm0"]),
    ("AArch64", &[":gpr64", ":gpr32", "$nzcv", "RET_ReallyLR", "$w0", "$xzr"]),
    ("RISC-V", &["PseudoRET", "$x10", ":gprnox0"]),
    ("ARM", &["$cpsr", ":rgpr", ":tgpr", "BX_RET"]),
    ("PowerPC", &[":g8rc", ":gprc", "BLR8"]),
    ("NVPTX", &[":int32regs", ":int64regs", ":b32", ":b64"]),
    ("WebAssembly", &["$arguments", "ARGUMENT_i32"]),
];

/// Refuses MIR whose triple or registers are those of another target.
pub fn check_target(text: &str, triple: Option<&str>) -> Result<(), Problem> {
    let is_amd = || ["vgpr", "sreg_", "sgpr", "r600_", "$exec"].iter().any(|word| find(text, word).is_some());
    if is_amd() || triple.is_some_and(|triple| triple.starts_with("amdg") || triple.starts_with("r600")) {
        return Ok(());
    }
    let sample = &text[text.ceil_char_boundary(text.len().saturating_sub(SAMPLE_BYTES))..];
    let marked = TARGETS.iter().find(|(_, words)| words.iter().any(|word| sample.contains(word)));
    let Some(target) = marked.map(|(name, _)| *name).or(triple.and_then(|triple| triple.split('-').next())) else {
        return Ok(());
    };
    let llc = command(Language::Ir, "", None);
    let message = format!("This is Machine IR for {target}, and mirstep reads only that for AMD GPUs, as from {llc}");
    Err(Problem::new("other-target", message))
}

pub fn check_binary(text: &str) -> Result<(), Problem> {
    let start = &text.as_bytes()[..text.len().min(4096)];
    let llc = || command(Language::Ir, "", None);
    let message = match start {
        _ if !start.contains(&0) => return Ok(()),
        [b'B', b'C', ..] => format!("This is LLVM bitcode, not Machine IR. Make that with {}", llc()),
        [0x7f, b'E', b'L', b'F', ..] => format!("This is compiled code, not Machine IR. Make that with {}", llc()),
        [1..0x7f, 0, 1..0x7f, 0, ..] | [0, 1..0x7f, 0, 1..0x7f, ..] => {
            "This is UTF-16 without a byte-order mark. Save it as UTF-8.".into()
        }
        _ => "This is a binary file, not text: it holds a NUL byte.".into(),
    };
    Err(Problem::new("binary", message))
}

/// For a text without machine instructions. `cpu` is the processor that the user named.
pub fn identify(text: &str, cpu: Option<&Processor>) -> Problem {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let llc = command(Language::Ir, text, cpu);
    let line = |test: fn(&str) -> bool| sample.lines().map(str::trim_ascii).find(|line| test(line));
    let found = |code, line: &str, message: String| Problem::new(code, message).at(span_of(text, line));
    if text.trim_ascii().is_empty() {
        Problem::new("empty", format!("The input is empty. Machine IR comes from {llc}"))
    } else if let Some(line) = line(is_rust_mir) {
        let message =
            format!("This is Rust's MIR, an unrelated format. mirstep reads LLVM's Machine IR, as from {llc}");
        found("rust-mir", line, message)
    } else if let Some(line) = line(is_llvm_ir) {
        found("llvm-ir", line, format!("This is LLVM IR, with no Machine IR. Make that with {llc}"))
    } else if let Some(line) = line(is_gpu_assembly) {
        let message =
            format!("This is AMD GPU assembly with no instruction of amdgcn. For R600, use Machine IR, as from {llc}");
        found("assembly", line, message)
    } else if let Some(line) = line(is_other_assembly) {
        let message = format!("This is assembly for another target. Machine IR for AMD GPUs comes from {llc}");
        found("assembly", line, message)
    } else if let Some(line) = line(is_selection_dag) {
        found("selection-dag", line, format!("This is a selection DAG, from before Machine IR. Make that with {llc}"))
    } else if let Some(line) = line(is_source) {
        let has = |words: &[&str]| words.iter().any(|word| sample.contains(word));
        let message = if has(&["@triton", "import triton"]) {
            format!("This is Triton source code. Make Machine IR with {}", command(Language::Triton, text, cpu))
        } else if has(&["__kernel", "kernel void", "get_global_id"]) {
            format!("This is OpenCL source code. Make Machine IR with {}", command(Language::OpenCl, text, cpu))
        } else {
            format!("This is source code. If it is HIP, make Machine IR with {}", command(Language::Hip, text, cpu))
        };
        found("source-code", line, message)
    } else {
        Problem::new("no-instructions", format!("The input holds no AMD GPU machine instruction. They come from {llc}"))
    }
}

fn starts_with_any(line: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| line.starts_with(start))
}

fn is_rust_mir(line: &str) -> bool {
    starts_with_any(line, &["bb0: {", "let mut _0", "StorageLive(", "// MIR for `"])
}

fn is_llvm_ir(line: &str) -> bool {
    const OPERATIONS: [&str; 12] = [
        "load ",
        "getelementptr ",
        "add ",
        "call ",
        "tail call ",
        "and ",
        "lshr ",
        "shl ",
        "phi ",
        "icmp ",
        "fadd ",
        "fmul ",
    ];
    starts_with_any(line, &["define ", "declare ", "target triple", "; ModuleID"]) && line.contains(['@', '='])
        || line.starts_with('%') && line.split_once(" = ").is_some_and(|(_, rest)| starts_with_any(rest, &OPERATIONS))
}

fn is_gpu_assembly(line: &str) -> bool {
    starts_with_any(line, &[".amdgcn_", ".amdhsa_", "ALU clause", "CF_END"])
}

fn is_other_assembly(line: &str) -> bool {
    starts_with_any(
        line,
        &[".globl", ".cfi_startproc", ".p2align", ".visible .entry", "movl ", "movq ", "mov ", "ldr "],
    )
}

fn is_selection_dag(line: &str) -> bool {
    line.starts_with("SelectionDAG has ") || line.ends_with("= EntryToken")
}

fn is_source(line: &str) -> bool {
    const STARTS: [&str; 9] =
        ["#include", "#version", "__kernel", "kernel void", "__global__", "@triton", "def ", "fn ", "pub fn "];
    starts_with_any(line, &STARTS) || line.ends_with(") {") || line.ends_with(';') && line.contains(['=', '('])
}
