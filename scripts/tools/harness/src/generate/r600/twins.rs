//! One graph of values, written twice: as IR for llc to select and fold, and as the unfolded MIR that
//! selection would give. Unlike the round trip, this reaches chains that llc never leaves behind.
//!
//! llc runs without its combiner, and each value passes through a vector of one element, which
//! hides it from the simplifications that come before selection.

use std::collections::HashMap;
use std::fmt::Write;

use crate::generate::Random;

const FLOATS: [&str; 8] = ["0.0", "0.5", "1.0", "-1.0", "-0.5", "3.0", "-0.0", "0x36A0000000000000"];
const INTEGERS: [&str; 6] = ["0", "1", "-1", "7", "1065353216", "-2147483648"];
const SELS: [i64; 12] = [2048, 2049, 2050, 2051, 2052, 2054, 2057, 2058, 2062, 0, 1, 18434];
const GLOBAL: &str = "@table = addrspace(4) constant [64 x i32] zeroinitializer";

/// Each with its spelling in IR, its type there and its number of sources.
const OPERATIONS: [(&str, &str, &str, usize); 8] = [
    ("FLOOR", "@llvm.floor.f32", "float", 1),
    ("CEIL", "@llvm.ceil.f32", "float", 1),
    ("ADD", "fadd", "float", 2),
    ("nnan MUL_IEEE", "fmul nnan", "float", 2),
    ("SUB_INT", "sub", "i32", 2),
    ("ADD_INT", "add", "i32", 2),
    ("FMA_eg", "@llvm.fma.f32", "float", 3),
    ("DOT_4", "@llvm.r600.dot4", "float", 8),
];

/// A MIR file whose embedded IR is the twin of its functions.
pub(in crate::generate) fn file(random: &mut Random, functions: usize) -> String {
    let (mut ir, mut documents) = (format!("{GLOBAL}\n"), String::new());
    for index in 0..functions {
        let mut graph = Graph::new(random.fork());
        graph.fill();
        writeln!(ir, "define amdgpu_kernel void @f{index}() {{\n{}  ret void\n}}", graph.ir).unwrap();
        writeln!(documents, "---\nname: f{index}\nbody: |\n  bb.0:\n{}    RETURN\n...", graph.mir).unwrap();
    }
    let ir: String = ir.lines().flat_map(|line| ["  ", line, "\n"]).collect();
    format!("--- |\n{ir}...\n{documents}")
}

/// A float in the IR, and its register in the MIR.
#[derive(Clone)]
struct Value {
    ir: String,
    mir: String,
    root: Root,
}

/// What a chain of negations, absolute values and copies starts from.
#[derive(Clone, Copy, PartialEq)]
enum Root {
    Register,
    /// The only kind whose `freeze` is sure to stay, as a COPY.
    Constant,
    /// llc stores a float's bits as an integer, so these are not stored.
    Immediate,
    /// llc crashes when one of these reaches DOT_4.
    Address,
}

struct Graph {
    random: Random,
    ir: String,
    mir: String,
    /// By their operation in MIR, since llc makes one node of equal ones.
    known: HashMap<String, Value>,
    values: Vec<Value>,
    names: usize,
}

impl Graph {
    fn new(random: Random) -> Self {
        Self { random, ir: String::new(), mir: String::new(), known: HashMap::new(), values: Vec::new(), names: 0 }
    }

    fn fill(&mut self) {
        self.ir += "  %id = call i32 @llvm.r600.read.tgid.x()\n  %out = inttoptr i32 %id to ptr addrspace(3)\n";
        self.mir += "    %out:r600_treg32 = COPY $t1_x\n";
        // No operation comes twice, or llc might find two to be equal once they are folded.
        let mut operations = OPERATIONS;
        self.random.shuffle(&mut operations);
        for operation in operations.into_iter().take(self.random.within(1..=3) as usize) {
            let result = self.operation(operation);
            self.store(&result);
            let shared = self.random.pick(&self.values);
            if shared.root != Root::Immediate && self.random.percent(20) {
                self.store(&shared);
            }
        }
    }

    fn store(&mut self, value: &Value) {
        writeln!(self.ir, "  store volatile float {}, ptr addrspace(3) %out", value.ir).unwrap();
        writeln!(self.mir, "    LDS_WRITE %out, 0, -1, {}, 0, -1, 1, $pred_sel_off, 0", value.mir).unwrap();
    }

    fn operation(&mut self, (opcode, spelling, kind, count): (&str, &str, &str, usize)) -> Value {
        let sources: Vec<_> = (0..count).map(|_| self.source(opcode != "DOT_4")).collect();
        let mut arguments: Vec<_> = sources.iter().map(|source| source.ir.clone()).collect();
        let fields = if count == 3 { "0, 0, -1" } else { "0, 0, 0, -1" };
        let read: Vec<_> = sources.iter().map(|source| format!("{}, {fields}", source.mir)).collect();
        let operands = match count {
            1 => format!("1, 0, 0, 0, {}, 1, $pred_sel_off", read[0]),
            2 => format!("0, 0, 1, 0, 0, 0, {}, 1, $pred_sel_off", read.join(", ")),
            3 => format!("0, 0, {}, 1, $pred_sel_off", read.join(", ")),
            _ => {
                let lane = |lane: usize| format!("0, 0, 1, 0, 0, 0, {}, {}, $pred_sel_off", read[lane], read[lane + 4]);
                (0..4).map(lane).collect::<Vec<_>>().join(", ")
            }
        };
        if kind == "i32" {
            arguments = arguments.iter().map(|value| self.define(&format!("bitcast float {value} to i32"))).collect();
        }
        let computation = match count {
            2 => format!("{spelling} {kind} {}", arguments.join(", ")),
            8 => format!("call float {spelling}({}, {})", self.vector(&arguments[..4]), self.vector(&arguments[4..])),
            _ => format!("call float {spelling}(float {})", arguments.join(", float ")),
        };
        self.node(&format!("{opcode} {operands}, 0, 0"), kind, &computation, Root::Register)
    }

    fn source(&mut self, may_be_address: bool) -> Value {
        let mut value = self.leaf(may_be_address);
        for _ in 0..self.random.mostly(0, 50, &[1, 1, 1, 2, 2, 3]) {
            let (opcode, computation) = match self.random.below(12) {
                0 if value.root == Root::Constant => ("COPY", format!("freeze float {}", value.ir)),
                0..7 => ("FNEG_R600", format!("fneg float {}", value.ir)),
                _ => ("FABS_R600", format!("call float @llvm.fabs.f32(float {})", value.ir)),
            };
            let root = if opcode == "COPY" { Root::Register } else { value.root };
            value = self.node(&format!("{opcode} {}", value.mir), "float", &computation, root);
        }
        value
    }

    fn leaf(&mut self, may_be_address: bool) -> Value {
        let earlier: Vec<_> =
            self.values.iter().filter(|value| may_be_address || value.root != Root::Address).collect();
        match self.random.below(20) {
            0..3 if !earlier.is_empty() => self.random.pick(&earlier).clone(),
            0..6 => {
                let axis = self.random.pick(&["y", "z"]);
                self.node(
                    &format!("COPY $t1_{axis}"),
                    "i32",
                    &format!("call i32 @llvm.r600.read.tgid.{axis}()"),
                    Root::Register,
                )
            }
            6..13 => {
                let sel = self.random.pick(&SELS);
                let (space, first) = if sel < 18432 { (8, 2048) } else { (9, 18432) };
                let (pointer, offset) = (format!("ptr addrspace({space})"), 4 * (sel - first));
                let load = format!("load float, {pointer} inttoptr (i32 {offset} to {pointer})");
                self.node(&format!("CONST_COPY {sel}"), "float", &load, Root::Constant)
            }
            13..17 => {
                let value = self.random.pick(&FLOATS);
                self.node(
                    &format!("MOV_IMM_F32 float {value}"),
                    "float",
                    &format!("bitcast float {value} to float"),
                    Root::Immediate,
                )
            }
            17 if may_be_address => {
                self.node("MOV_IMM_GLOBAL_ADDR @table", "i32", "ptrtoint ptr addrspace(4) @table to i32", Root::Address)
            }
            _ => {
                let value = self.random.pick(&INTEGERS);
                self.node(
                    &format!("MOV_IMM_I32 {value}"),
                    "i32",
                    &format!("bitcast i32 {value} to i32"),
                    Root::Immediate,
                )
            }
        }
    }

    /// Adds an operation to both texts. `computation` gives a value of type `kind`.
    fn node(&mut self, operation: &str, kind: &str, computation: &str, root: Root) -> Value {
        if let Some(known) = self.known.get(operation) {
            return known.clone();
        }
        let computed = self.define(computation);
        let wrapped = self.define(&format!("bitcast {kind} {computed} to <1 x {kind}>"));
        let hidden = self.define(&format!("extractelement <1 x {kind}> {wrapped}, i32 0"));
        let ir = self.define(&format!("bitcast {kind} {hidden} to float"));
        let value = Value { ir, mir: format!("%{}", self.values.len()), root };
        writeln!(self.mir, "    {}:r600_reg32 = {operation}", value.mir).unwrap();
        self.known.insert(operation.to_owned(), value.clone());
        self.values.push(value.clone());
        value
    }

    /// A vector operand with its type.
    fn vector(&mut self, elements: &[String]) -> String {
        let vector = elements.iter().enumerate().fold("poison".to_owned(), |vector, (lane, element)| {
            self.define(&format!("insertelement <4 x float> {vector}, float {element}, i32 {lane}"))
        });
        format!("<4 x float> {vector}")
    }

    fn define(&mut self, computation: &str) -> String {
        self.names += 1;
        writeln!(self.ir, "  %v{} = {computation}", self.names).unwrap();
        format!("%v{}", self.names)
    }
}
