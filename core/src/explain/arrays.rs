//! How sentences refer to accesses for somebody who has the source, and has not seen the registers.

use alloc::format;
use alloc::string::String;

use super::Explainer;
use crate::analysis::address::{Addresses, Atom};
use crate::isa::Flags;
use crate::mir::Inst;

impl Explainer<'_> {
    /// `from x[]`, `to out[]`, or `from LDS`, whose variables have lost their names by now.
    pub fn array(&self, access: Inst) -> Option<String> {
        let (inst, ir) = (self.function.inst(access), self.aliases.ir.function());
        let named = || {
            let object = Addresses::new(self.function, ir).object(inst.memory().first()?)?;
            let Atom::Argument(parameter, byte) = object else { return None };
            let name = ir.source_name(&self.function.name, parameter)?;
            // A structure that is passed by value has a size.
            let is_field = byte > 0 || ir.value(parameter).promises.object_size.is_some();
            Some(if is_field { format!("an array in {name}") } else { name + "[]" })
        };
        let has_line = inst.annotations().debug_location.is_some();
        let unnamed = || match inst.memory().first().map(|operand| operand.address_space) {
            Some(3) => "LDS".into(),
            Some(1 | 4 | 8) => "global memory".into(),
            _ => "memory".into(),
        };
        let name = self.context.ir.language().and_then(|_| named().or_else(|| has_line.then(unnamed)))?;
        Some(format!("{} {name}", if inst.is(Flags::STORE) { "to" } else { "from" }))
    }

    /// `a store to out[]`, or else `the store of %2`.
    pub fn access(&self, access: Inst) -> String {
        let inst = self.function.inst(access);
        let kind = match (inst.is(Flags::LOAD), inst.is(Flags::STORE)) {
            (true, true) => "an atomic write",
            (true, false) => "a load",
            (false, true) => "a store",
            (false, false) => return self.names().access(access),
        };
        self.array(access).map_or_else(|| self.names().access(access), |array| format!("{kind} {array}"))
    }
}
