//! What llc's verifier asks of a whole function's control flow and physical registers. No pass changes either, so the
//! verifier that follows the passes leaves them out.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;

use super::body::block_number;
use super::mend::mention_in;
use crate::isa::Flags;
use crate::mir::{Block, Function, Instruction, Operand, Origin, Reg, RegName};
use crate::sort;
use crate::text::{Header, Problem, Remarks};

/// Each block's number in the text.
type Labels = SecondaryMap<Block, Option<u32>>;

pub fn check(function: &Function, header: &Header, remarks: &mut Remarks) {
    let predecessors = function.predecessors();
    let mut liveness = Liveness { function, header, live: Vec::new() };
    let mut labels = Labels::with_capacity(function.blocks.len());
    for (block, data) in &function.blocks {
        labels[block] = block_number(&function.texts[data.label]);
    }
    for (index, block) in function.blocks.keys().enumerate() {
        check_branches(function, &labels, block, remarks);
        let mut wanted = None;
        let insts = function.layout().insts(block).map(|inst| function.inst(inst));
        for phi in insts.take_while(|inst| inst.opcode.is_phi()).filter(|_| !predecessors[block].is_empty()) {
            if set(targets(function, phi)) != *wanted.get_or_insert_with(|| set(numbers(&labels, &predecessors[block])))
            {
                remarks.warn(at(phi, "This PHI needs one input for each block that leads here, and no other.".into()));
            }
        }
        if function.tracks_liveness && (index == 0 || !predecessors[block].is_empty()) {
            liveness.check(block, remarks);
        }
    }
}

fn at(inst: Instruction, message: String) -> Problem {
    let span = if let Origin::Source(text) = inst.origin() { Some(text.span()) } else { None };
    Problem::new("control-flow", message).at(span)
}

fn targets<'a>(function: &'a Function, inst: Instruction<'a>) -> impl Iterator<Item = u32> {
    inst.operands().iter().filter_map(|operand| match operand {
        Operand::Block(name) => block_number(&function.texts[*name]),
        _ => None,
    })
}

fn numbers(labels: &Labels, blocks: &[Block]) -> impl Iterator<Item = u32> {
    blocks.iter().filter_map(|&block| labels[block])
}

fn set(numbers: impl Iterator<Item = u32>) -> Vec<u32> {
    sort::distinct(numbers.collect())
}

/// llc holds a list of successors against the branches if all of them are plain ones.
fn check_branches(function: &Function, labels: &Labels, block: Block, remarks: &mut Remarks) {
    let (layout, data) = (function.layout(), &function.blocks[block]);
    let Some(list) = data.preamble.iter().find(|&&line| function.texts[line].starts_with("successors")) else { return };
    let from_end = layout.last(block).into_iter().flat_map(|last| [last].into_iter().chain(layout.preceding(last)));
    let branches: Vec<_> =
        from_end.map(|inst| function.inst(inst)).take_while(|inst| inst.is(Flags::TERMINATOR)).collect();
    let is_plain = |inst: &Instruction| inst.opcode.stem() == "S_BRANCH" || inst.opcode.stem().starts_with("S_CBRANCH");
    let Some(last) = branches.first().filter(|_| branches.iter().all(is_plain)) else { return };
    let next = labels[Block::from_u32(block.as_u32() + 1)].filter(|_| !last.is(Flags::BARRIER));
    let reached = set(branches.iter().flat_map(|&branch| targets(function, branch)).chain(next));
    if reached != set(numbers(labels, &data.successors)) {
        let names: Vec<_> = reached.iter().map(|number| format!("%bb.{number}")).collect();
        let message = format!("These are not the blocks that the branches lead to: {}.", names.join(", "));
        remarks.warn(Problem::new("control-flow", message).at(list.span()));
    }
}

struct Liveness<'a> {
    function: &'a Function,
    header: &'a Header,
    /// The physical registers that have had a value in this block, or need none.
    live: Vec<Reg>,
}

impl Liveness<'_> {
    /// Bounds the cost of a search. A block that names more is from after register allocation.
    const MOST_LIVE: usize = 128;

    fn check(&mut self, block: Block, remarks: &mut Remarks) {
        let (function, registers) = (self.function, &self.function.registers);
        self.live.clone_from(&function.blocks[block].live_ins);
        for inst in function.layout().insts(block).map(|inst| function.inst(inst)) {
            let defined_from = self.live.len();
            for operand in inst.regs().filter(|operand| operand.reg != Reg::EXEC && !registers.is_virtual(operand.reg))
            {
                let earlier = &self.live[..defined_from];
                if self.live.len() > Self::MOST_LIVE {
                    return;
                } else if earlier.contains(&operand.reg)
                    || !operand.is_def() && (!operand.reads() || inst.is(Flags::DEBUG))
                {
                    continue;
                } else if !operand.is_def()
                    && !self.may_be_reserved(operand.reg)
                    && !earlier.iter().any(|&live| registers.overlap(live, operand.reg))
                    && let &Origin::Source(line) = inst.origin()
                {
                    let name = &registers[operand.reg].name;
                    let message =
                        format!("{name} is read here, but the block neither defines it nor lists it in `liveins:`.");
                    remarks.warn(Problem::new("undefined-register", message).at(mention_in(
                        function,
                        line,
                        operand.reg,
                    )));
                }
                self.live.push(operand.reg);
            }
        }
    }

    /// llc takes a reserved register as live. Which are depends on the occupancy, so only those that never are count.
    fn may_be_reserved(&self, reg: Reg) -> bool {
        let RegName::Physical(name) = &self.function.registers[reg].name else { return false };
        let first = name.split('_').next().unwrap_or_default();
        let is_below = |file, limit| {
            first.strip_prefix(file).and_then(|index| index.parse::<u32>().ok()).is_some_and(|index| index < limit)
        };
        let is_plain =
            matches!(first, "vcc" | "scc") && reg != Reg::VCC_HI || is_below("vgpr", 64) || is_below("sgpr", 80);
        let has_role = || {
            let info = self.header.value(&self.function.texts, "machineFunctionInfo").unwrap_or_default();
            let roles = info.lines().filter(|line| !line.contains("{ reg:"));
            let mut named = roles.flat_map(|line| line.split(['$', '\'', '_']));
            named.any(|word| word == first)
        };
        // Without a header that says otherwise, these hold the stack of a function that is no kernel.
        !is_plain || matches!(first, "sgpr32" | "sgpr33") || has_role()
    }
}
