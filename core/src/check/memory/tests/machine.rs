//! An interpreter for one lane of straight-line code, which shares nothing with the checker. It reads operands by position.

use std::collections::BTreeMap;
use std::string::ToString;
use std::vec::Vec;

use cranelift_entity::EntityRef;

use crate::mir::{Function, Instruction, Operand, Reg};

#[derive(Default)]
pub struct Machine {
    seed: u64,
    /// By register and dword. What is absent is undefined.
    pub registers: BTreeMap<(Reg, u32), u32>,
    /// All that was stored to each byte, by whether it is in LDS and its address. A later store hides nothing.
    pub written: BTreeMap<(bool, u64), Vec<Option<u8>>>,
}

impl Machine {
    pub fn run(function: &Function, seed: u64) -> Self {
        let mut machine = Self { seed, ..Self::default() };
        function.insts().for_each(|inst| _ = machine.execute(function, inst));
        machine
    }

    fn arbitrary(&self, key: u64) -> u32 {
        let mixed = (key ^ self.seed << 48).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
    }

    fn read(&self, operand: Operand, dword: u32) -> Option<u32> {
        let Operand::Reg(value) = operand else { return operand.imm().map(|bits| bits as u32) };
        let (first, count) = value.sub.map_or((0, 32), |sub| (sub.bit_offset() / 32, sub.bits() / 32));
        self.registers.get(&(value.reg, first + dword)).copied().filter(|_| dword < count)
    }

    fn write(&mut self, result: Operand, dword: u32, value: Option<u32>) {
        self.registers.extend(result.reg().zip(value).map(|(result, value)| ((result.reg, dword), value)));
    }

    fn execute(&mut self, function: &Function, inst: Instruction) -> Option<()> {
        let (name, operands) = (inst.opcode.to_string(), inst.operands());
        let dwords = |index: usize| function.bits(operands[index].reg().unwrap()).unwrap() / 32;
        match name.as_str() {
            "IMPLICIT_DEF" => (0..dwords(0)).for_each(|dword| {
                let key = operands[0].reg().unwrap().reg.index() as u64 * 8 + u64::from(dword);
                // With odd seeds, adding a constant carries.
                let high_bits = if self.seed % 2 == 1 { 0xffff_fff0 } else { 0 };
                self.write(operands[0], dword, Some(self.arbitrary(key) | high_bits));
            }),
            "COPY" | "S_MOV_B32" => {
                (0..dwords(0)).for_each(|dword| self.write(operands[0], dword, self.read(operands[1], dword)))
            }
            "REG_SEQUENCE" => {
                for part in operands[1..].chunks(2) {
                    let Operand::SubRegIndex(place) = part[1] else { unreachable!() };
                    (0..place.bits() / 32).for_each(|dword| {
                        self.write(operands[0], place.bit_offset() / 32 + dword, self.read(part[0], dword))
                    });
                }
            }
            "V_ADD_U32_e64" => {
                self.write(operands[0], 0, Some(self.read(operands[1], 0)?.wrapping_add(self.read(operands[2], 0)?)))
            }
            "V_ADD_CO_U32_e64" | "V_ADDC_U32_e64" => {
                let carry = name == "V_ADDC_U32_e64" && self.read(operands[4], 0)? & 1 == 1;
                let (sum, carry) = self.read(operands[2], 0)?.carrying_add(self.read(operands[3], 0)?, carry);
                self.write(operands[0], 0, Some(sum));
                self.write(operands[1], 0, Some(carry.into()));
            }
            _ => self.access(&name, operands, dwords)?,
        }
        Some(())
    }

    fn access(&mut self, name: &str, operands: &[Operand], dwords: impl Fn(usize) -> u32) -> Option<()> {
        let (is_lds, loads) = (name.starts_with("DS_"), name.contains("READ") || name.contains("LOAD"));
        let address = operands[usize::from(loads)];
        let base = u64::from(self.read(address, 0)?) | if is_lds { 0 } else { u64::from(self.read(address, 1)?) << 32 };
        let size = if name.contains("B64") { 2 } else { 1 };
        let stride = 4 * i64::from(size) * if name.contains("ST64") { 64 } else { 1 };
        let imm = |index: usize| operands[index].imm().unwrap();
        // Each is an offset, the operand with the data, its first dword, and how many.
        let runs: Vec<(i64, usize, u32, u32)> = match (name.contains("READ2") || name.contains("WRITE2"), loads) {
            (true, true) => [((imm(2) & 255) * stride, 0, 0, size), ((imm(3) & 255) * stride, 0, size, size)].into(),
            (true, false) => [((imm(3) & 255) * stride, 1, 0, size), ((imm(4) & 255) * stride, 2, 0, size)].into(),
            (false, _) => {
                let data = usize::from(!loads);
                let count = name
                    .split_once("DWORD")
                    .map_or(size, |(_, rest)| rest.trim_start_matches('X').parse().unwrap_or(1));
                assert!(!loads || count == dwords(0));
                [(if is_lds { imm(2) & 0xffff } else { imm(2) << 51 >> 51 }, data, 0, count)].into()
            }
        };
        for (offset, data, first, count) in runs {
            for dword in 0..count {
                let start = base.wrapping_add_signed(offset + i64::from(4 * dword));
                let cells = [0, 1, 2, 3]
                    .map(|byte| (is_lds, start.wrapping_add(byte) & if is_lds { 0xffff_ffff } else { u64::MAX }));
                if loads {
                    let fetch = |cell: (bool, u64)| {
                        self.written
                            .get(&cell)
                            .and_then(|all| all.last().copied())
                            .unwrap_or(Some(self.arbitrary(cell.1) as u8))
                    };
                    let value =
                        cells.into_iter().rev().try_fold(0, |value, cell| Some(value << 8 | u32::from(fetch(cell)?)));
                    self.write(operands[data], first + dword, value);
                } else {
                    let value = self.read(operands[data], dword);
                    for (cell, byte) in cells.into_iter().zip(0..) {
                        self.written.entry(cell).or_default().push(value.map(|value| value.to_le_bytes()[byte]));
                    }
                }
            }
        }
        Some(())
    }
}
