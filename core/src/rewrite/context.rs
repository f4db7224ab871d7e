//! What a pass may know besides the function.

use crate::analysis::alias::Aliases;
use crate::analysis::ir_alias::{Analyses, IrAliases};
use crate::ir;
use crate::text::Header;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub analyses: Analyses,
    pub ir: &'a ir::Module,
    pub header: &'a Header,
}

impl<'a> Context<'a> {
    pub fn aliases(self, function: &'a str) -> Aliases<'a> {
        let ir = IrAliases::new(self.ir, function, self.analyses).with_machine_metadata(&self.header.machine_metadata);
        Aliases { ir, spill_slots: &self.header.spill_slots }
    }
}
