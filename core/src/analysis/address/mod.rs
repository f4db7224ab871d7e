//! Where an access points, as terms plus a constant. Only explanations use this: no rewrite and no proof rests on it.
//!
//! `in[i + 1]` with `float *in` and `i = first + x` is `in + 4·first + 4·x + 4`. Two accesses with the same terms lie
//! a known distance apart, whichever registers hold their addresses.
//!
//! Each address is read twice. The *ideal* reading is the author's: no index wraps around, and no clamp bites. The
//! *exact* reading is the compiler's: it stops at a 32-bit sum that may wrap before it is extended, and at a select.
//! Neighbours in the first that are strangers in the second are kept apart by just that.
//!
//! The IR's pointer is read where a memory operand names one, since it knows arguments and loops. Otherwise the
//! instructions that compute the address are. Each value is read once, so the cost is linear.

mod buffer_loads;
mod from_ir;
mod from_mir;
mod sum;

use alloc::rc::Rc;

use hashbrown::HashMap;

pub use self::sum::{Atom, Product, Sum, Term};
use self::{from_ir::IrSums, from_mir::MirSums};
use super::access::Access;
use crate::ir::{self, Kind, ValueId};
use crate::isa::{SubRegister, Unit};
use crate::mir::{Function, Inst, Instruction, MemoryOperand, Pointer, Reg};

/// How many definitions are followed at once. Those that were read for an earlier address do not count.
const DEEPEST: u32 = 48;

/// Which sums may be taken apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Reading {
    Ideal,
    /// At the full width of the address, where wrapping changes no distance.
    Exact,
    /// Inside a sign extension.
    Signed,
    /// Inside a zero extension.
    Unsigned,
    /// Inside an extension that may be taken as either.
    Extended,
}

impl Reading {
    fn allows(self, no_signed_wrap: bool, no_unsigned_wrap: bool) -> bool {
        match self {
            Self::Ideal | Self::Exact => true,
            Self::Signed => no_signed_wrap,
            Self::Unsigned => no_unsigned_wrap,
            Self::Extended => no_signed_wrap || no_unsigned_wrap,
        }
    }

    fn inside(self, extension: Self) -> Self {
        if self == Self::Ideal { self } else { extension }
    }
}

pub struct Address {
    pub ideal: Rc<Sum>,
    pub exact: Rc<Sum>,
    pub is_from_ir: bool,
    /// The first byte, counted from the ideal terms.
    pub start: i64,
}

/// Reads the addresses of one function.
pub struct Addresses<'a, 'ir> {
    function: &'a Function,
    ir: IrSums<'a, 'ir>,
    mir: MirSums<'a>,
    /// Where each register that was an access's only base points, counted from the ideal terms of that access.
    bases: HashMap<(Reg, Option<SubRegister>), (Rc<Sum>, i64)>,
    /// Found when the first buffer access is read.
    buffer_loads: Option<HashMap<Inst, ValueId>>,
}

impl<'a, 'ir> Addresses<'a, 'ir> {
    pub fn new(function: &'a Function, ir: &'a ir::Function<'ir>) -> Self {
        Self { function, ir: IrSums::new(ir), mir: MirSums::new(function), bases: HashMap::new(), buffer_loads: None }
    }

    /// What the IR says that a memory operand points into.
    pub fn object(&mut self, operand: &MemoryOperand) -> Option<Atom> {
        let Pointer::Ir(text) = operand.pointer else { return None };
        self.ir.read(self.ir.function.pointer(&self.function.texts[text])?, Reading::Ideal, 0).object
    }

    /// Where one of an instruction's memory operands points. `offset` is what the instruction adds to its base for it.
    pub fn of(&mut self, inst: Instruction, operand: &MemoryOperand, offset: i64) -> Option<Address> {
        let ir = self.ir.function;
        let pointer = match operand.pointer {
            // That of a buffer access is only the resource.
            Pointer::Ir(text) if inst.opcode.unit() != Unit::Buffer => ir.pointer(&self.function.texts[text]),
            _ => None,
        };
        let pointer = pointer.filter(|&id| !matches!(ir.value(id).kind, Kind::Undef | Kind::Poison | Kind::Null));
        let call = (inst.opcode.unit() == Unit::Buffer).then(|| {
            self.buffer_loads.get_or_insert_with(|| buffer_loads::calls(self.function, ir)).get(&inst.id).copied()
        });
        let (call, is_from_ir) = (call.flatten(), pointer.or(call.flatten()).is_some());
        let [ideal, exact] = [Reading::Ideal, Reading::Exact].map(|reading| match (pointer, call) {
            (Some(pointer), _) => Some(self.ir.read(pointer, reading, 0)),
            (_, Some(call)) => self.ir.buffer_address(call, reading),
            _ => self.mir.base(inst, reading).map(Rc::new),
        });
        let (ideal, exact) = (ideal?, exact?);
        let start = ideal.constant.checked_add(if is_from_ir { operand.offset } else { offset })?;
        let start = pointer.and_then(|_| self.agreed_start(inst, &ideal, start, offset)).unwrap_or(start);
        // Constants this large are no distances, and sums of them could overflow.
        (start.unsigned_abs() < 1 << 48).then_some(Address { ideal, exact, is_from_ir, start })
    }

    /// Where somebody has edited an offset, the instruction is right and the IR is out of date.
    fn agreed_start(&mut self, inst: Instruction, ideal: &Rc<Sum>, start: i64, offset: i64) -> Option<i64> {
        let mut operands = Access::base_of(inst).map(|(_, operand)| operand);
        let base = operands.next()?.reg().filter(|_| operands.next().is_none() && inst.memory().len() == 1)?;
        let (terms, origin) = self.bases.entry(base.value()).or_insert((ideal.clone(), start.checked_sub(offset)?));
        origin.checked_add(offset).filter(|_| terms.variable() == ideal.variable())
    }
}
