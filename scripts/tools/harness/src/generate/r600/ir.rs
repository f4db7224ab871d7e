//! Random arithmetic in LLVM IR, rich in the negations and constants that llc folds.

use std::fmt::Write;

use crate::generate::Random;

const FLOATS: [&str; 9] = ["0.0", "0.5", "1.0", "-1.0", "-0.5", "3.0", "-0.0", "1024.0", "0x36A0000000000000"];
const INTEGERS: [&str; 7] = ["0", "1", "-1", "7", "255", "1065353216", "-2147483648"];

pub(in crate::generate) fn module(random: &mut Random, functions: usize) -> String {
    let mut text = String::new();
    for index in 0..functions {
        let mut kernel = Kernel::new(random.fork());
        kernel.fill();
        let arguments = "ptr addrspace(1) %out, ptr addrspace(3) %local, float %a, float %b, float %c, i32 %n";
        let body = kernel.body;
        writeln!(text, "define amdgpu_kernel void @f{index}({arguments}) {{\n{body}  ret void\n}}").unwrap();
    }
    text
}

struct Kernel {
    random: Random,
    body: String,
    /// The floats computed so far.
    values: Vec<String>,
    names: usize,
}

impl Kernel {
    fn new(random: Random) -> Self {
        Self { random, body: String::new(), values: Vec::new(), names: 0 }
    }

    fn fill(&mut self) {
        let lane = self.define("call i32 @llvm.r600.read.tidig.x()");
        // llc crashes if the lane number itself is put in a vector.
        let lane = self.define(&format!("sitofp i32 {lane} to float"));
        self.values.push(lane);
        self.computation();
        if self.random.percent(30) {
            let (left, right) = (self.float(), self.float());
            let condition = self.define(&format!("fcmp olt float {left}, {right}"));
            writeln!(self.body, "  br i1 {condition}, label %then, label %end\nthen:").unwrap();
            self.computation();
            self.body += "  br label %end\nend:\n";
        }
    }

    fn computation(&mut self) {
        for _ in 0..self.random.within(1..=5) {
            let value = self.operation();
            self.values.push(value.clone());
            let store = match self.random.below(10) {
                0..6 => format!("float {value}, ptr addrspace(3) %local"),
                6..9 => format!("float {value}, ptr addrspace(1) %out"),
                _ => format!("{}, ptr addrspace(1) %out", self.vector()),
            };
            writeln!(self.body, "  store volatile {store}").unwrap();
        }
    }

    fn operation(&mut self) -> String {
        let operation = match self.random.below(20) {
            0..6 => {
                let opcode = self.random.pick(&["fadd", "fmul", "fsub", "fadd nnan", "fdiv"]);
                format!("{opcode} float {}, {}", self.float(), self.float())
            }
            6..9 => self.call(&["floor", "ceil", "trunc", "rint", "exp2", "sqrt"], 1),
            9 => self.call(&["minnum", "maxnum"], 2),
            10..13 => self.call(&["fma", "fmuladd"], 3),
            13..15 => format!("call float @llvm.r600.dot4({}, {})", self.vector(), self.vector()),
            15 => {
                let tested = self.float();
                let condition = self.define(&format!("fcmp ogt float {tested}, 0.0"));
                // llc crashes on a select between two loads from a constant buffer, so one side is the lane's number.
                let mut sides = [self.float(), self.values[0].clone()];
                self.random.shuffle(&mut sides);
                format!("select i1 {condition}, float {}", sides.join(", float "))
            }
            _ => {
                let opcode = self.random.pick(&["add", "sub", "mul", "and", "or", "xor"]);
                let operation = format!("{opcode} i32 {}, {}", self.integer(), self.integer());
                format!("bitcast i32 {} to float", self.define(&operation))
            }
        };
        self.define(&operation)
    }

    fn call(&mut self, names: &[&str], arguments: usize) -> String {
        let arguments: Vec<_> = (0..arguments).map(|_| format!("float {}", self.float())).collect();
        format!("call float @llvm.{}.f32({})", self.random.pick(names), arguments.join(", "))
    }

    fn float(&mut self) -> String {
        let mut value = match self.random.below(10) {
            0..4 => self.random.pick(&self.values),
            4..6 => self.random.pick(&["%a", "%b", "%c"]).to_owned(),
            6..8 => {
                let (space, offset) = (self.random.pick(&[8, 8, 9]), 4 * self.random.below(12));
                let pointer = format!("ptr addrspace({space})");
                self.define(&format!("load float, {pointer} getelementptr (i8, {pointer} null, i32 {offset})"))
            }
            _ => return self.random.pick(&FLOATS).to_owned(),
        };
        if self.random.percent(20) {
            value = self.define(&format!("call float @llvm.fabs.f32(float {value})"));
        }
        if self.random.percent(25) {
            value = self.define(&format!("fneg float {value}"));
        }
        value
    }

    fn integer(&mut self) -> String {
        match self.random.below(10) {
            0..3 => self.random.pick(&INTEGERS).to_owned(),
            3 => "%n".to_owned(),
            _ => {
                let value = self.float();
                self.define(&format!("bitcast float {value} to i32"))
            }
        }
    }

    /// A vector operand with its type.
    fn vector(&mut self) -> String {
        let mut vector = "poison".to_owned();
        for lane in 0..4 {
            let value = self.float();
            vector = self.define(&format!("insertelement <4 x float> {vector}, float {value}, i32 {lane}"));
        }
        format!("<4 x float> {vector}")
    }

    fn define(&mut self, operation: &str) -> String {
        self.names += 1;
        writeln!(self.body, "  %v{} = {operation}", self.names).unwrap();
        format!("%v{}", self.names)
    }
}
