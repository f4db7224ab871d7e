//! Lifts amdgcn's assembly to MIR, and so too the readable notation, which is assembly with virtual registers.
//!
//! # The model
//!
//! The passes need to know which value an operand holds, and an allocated register holds many in turn. So each write
//! makes a new virtual register, named after the register and the line, and each read finds the write that reaches it.
//! Where writes meet, a PHI joins them. Where a tuple is read that was written in pieces, a REG_SEQUENCE gathers them.
//!
//! 1. `outline` finds the functions, with their labels, source lines and kernel descriptors.
//! 2. `syntax` cuts a line into words, `choice` finds the opcode that they `fit`, and `modifiers` fills in its fields.
//! 3. `hidden` adds the registers that calls and indexed moves use without naming them.
//! 4. `flow` makes blocks, `values` finds the write behind each read, and `live_ins` follows vcc and scc.
//! 5. `write`, `memory` and `kernel` write the YAML that the parser reads.
//!
//! # An example
//!
//! ```text
//! 1  v_lshlrev_b32_e32 v0, 2, v0        %v0_1 = V_LSHLREV_B32_e32 2, %v0_in
//! 2  ds_read_b32 v1, v0                 %v1_2 = DS_READ_B32_gfx9 %v0_1, 0, 0 :: (load (s32), addrspace 3)
//! 3  s_waitcnt lgkmcnt(0)
//! 4  ds_read_b32 v0, v0 offset:4        %v0_4 = DS_READ_B32_gfx9 %v0_1, 4, 0 :: (load (s32), addrspace 3)
//! ```
//!
//! The wait is set aside, since a later pass put it there. Both reads now have the base `%v0_1`, and merge.
//! A comment after each new line keeps what MIR cannot say, and `crate::mir::lifted` reads it back.
//!
//! # Limits
//!
//! Assembly does not say which pointers may alias, what is aligned, or which LDS accesses are volatile. vcc, exec, m0
//! and scc stay physical. A line that is not understood reads and writes every register that it names, and nothing
//! moves across it. Macros and symbolic register names are not expanded.

mod choice;
mod fit;
mod flow;
mod hidden;
mod instruction;
mod kernel;
mod live_ins;
mod memory;
mod modifiers;
mod outline;
mod syntax;
mod target;
mod values;
mod write;

use alloc::format;

pub use syntax::is_assembly;
pub use target::complete_request;

use self::choice::Chooser;
use super::forms::{is_code, is_label};
use super::limits::Budget;
use super::paste::Rewriter;
use super::unwrap::margins;
use super::{Problem, Remarks};
use crate::isa::Target;
use crate::lines::span_of;

/// Whether a text has assembly, and no MIR beyond the copies that the readable notation shares with it.
pub fn is_in(text: &str) -> bool {
    is_alone(text.lines().map(str::trim_ascii))
}

/// The same, looking past line numbers and the marks of a diff or a comment.
pub fn is_wrapped_in(text: &str) -> bool {
    is_alone(text.lines().map(|line| margins::bare(line).trim_ascii()))
}

fn is_alone<'a>(mut lines: impl Iterator<Item = &'a str>) -> bool {
    let mut has_assembly = false;
    let has_mir = lines.any(|line| {
        has_assembly |= is_assembly(line);
        is_code(line) && !is_label(line) && syntax::pseudo(line).is_none()
    });
    has_assembly && !has_mir
}

pub fn lift(out: &mut Rewriter, target: Target, remarks: &mut Remarks) -> Result<(), Problem> {
    let source = out.source;
    let functions = outline::functions(source, remarks)?;
    let (mut chooser, mut budget) = (Chooser::new(source, target), Budget::default());
    kernel::write_module(out, &functions);
    for function in &functions {
        kernel::write_header(out, function, target);
        let mut body = chooser.decode(function, remarks, &mut budget)?;
        hidden::add(&mut body, &mut budget)?;
        let blocks = flow::blocks(function, &body);
        let values = values::find(&body, &blocks, &mut budget)?;
        write::Writer::new(out, target, function, &body, &values).write(&blocks);
    }
    if let Some(first) = functions.iter().find(|function| function.is_allocated) {
        let message = format!(
            "This is finished assembly. The passes run on it again, without the alias information that the compiler had.{}",
            match functions.iter().map(|function| function.set_aside).sum() {
                0 => "".into(),
                1 => " Its one wait or no-op is set aside.".into(),
                count => format!(" Its {count} waits and no-ops are set aside."),
            }
        );
        let first_line = first.statements.first().map(|statement| span_of(source, statement.text));
        remarks.inform(Problem::new("finished-assembly", message).at(first_line));
    }
    Ok(())
}
