//! The one command that makes MIR from what the user has.

use alloc::format;
use alloc::string::String;

use crate::api::Architecture;
use crate::isa::Processor;

pub const STOP: &str = "-stop-before=si-load-store-opt";

/// Stands in a command for a processor that nothing names. Any guess would give another GPU's answer.
const UNNAMED: &str = "CPU";

#[derive(Clone, Copy)]
pub enum Language {
    Hip,
    OpenCl,
    Triton,
    Ir,
}

/// The command in backticks, and a full stop. `text` is what was pasted, and `chosen` the user's processor.
pub fn command(language: Language, text: &str, chosen: Option<&Processor>) -> String {
    let processor = chosen.or_else(|| Processor::named(quoted_after(text, "\"target-cpu\"=")?));
    let cpu = processor.map_or(UNNAMED, Processor::name);
    let clang = format!("-O3 -gline-tables-only -fno-discard-value-names -S -mllvm {STOP}");
    let command = match language {
        // Triton has its own LLVM, and no way to stop it early. Its cache would keep it from compiling again.
        Language::Triton => {
            return "`TRITON_ALWAYS_COMPILE=1 LLVM_IR_ENABLE_DUMP=1 python kernel.py 2> kernel.mir`.".into();
        }
        // Such a triple names the processor, and llc-22 cannot read such IR.
        Language::Ir if quoted_after(text, "target triple = ").is_some_and(|triple| triple.starts_with("amdgpu")) => {
            return "`mirstep kernel.ll --emit mir -run-pass=none -o kernel.mir`.".into();
        }
        Language::Hip => format!("clang -x hip --cuda-device-only --offload-arch={cpu} {clang} kernel.hip"),
        Language::OpenCl => format!("clang --target=amdgcn-amd-amdhsa -mcpu={cpu} {clang} kernel.cl"),
        Language::Ir if processor.is_some_and(|cpu| cpu.architecture() == Architecture::R600) => {
            format!("llc -mtriple=r600 -mcpu={cpu} -stop-before=finalize-isel kernel.ll")
        }
        // The IR's own triple says which runtime it is for.
        Language::Ir if quoted_after(text, "target triple = ").is_some_and(|triple| triple.starts_with("amdgcn")) => {
            format!("llc -mcpu={cpu} {STOP} kernel.ll")
        }
        Language::Ir => format!("llc -mtriple=amdgcn-amd-amdhsa -mcpu={cpu} {STOP} kernel.ll"),
    };
    let question = if processor.is_some() { "" } else { " Which processor is it for? Put it for CPU, as in gfx942." };
    format!("`{command} -o kernel.mir`.{question}")
}

fn quoted_after<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    Some(text.split_once(key)?.1.strip_prefix('"')?.split_once('"')?.0)
}
