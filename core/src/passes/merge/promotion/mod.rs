//! Constant-offset promotion. Flat accesses whose addresses are one base plus different constants
//! come to share the address of one of them, the anchor, and keep their distance from it in their offsets.

mod address;

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use hashbrown::{HashMap, HashSet};

pub use self::address::Address;
use self::address::Base;
use super::facts::{Promoted, Rewrite};
use super::writer::Writer;
use crate::isa::{Bank, Features, Flags, Name, Opcode, Unit};
use crate::mir::{Block, Function, Inst, Instruction, Reg, RegFlags, RegOperand};
use crate::passes::merge::faults;
use crate::passes::{Inquiry, Recorder};
use crate::sort;

/// An access with offset 0 whose address has a constant in it.
#[derive(Clone, Copy)]
struct Site {
    inst: Inst,
    address: Address,
    /// How many writes of `$exec` precede it in the block.
    mask_changes: u32,
    pool: usize,
    was_anchor: bool,
}

/// Sites that could share an address, and have not been visited: their constants and their numbers.
type Pool = BTreeSet<(i64, usize)>;

/// The state of one block.
pub struct Promotions {
    /// In the order of the text.
    sites: Vec<Site>,
    next_site: usize,
    pools: Vec<Pool>,
}

impl Promotions {
    pub fn new(function: &Function, block: Block) -> Self {
        let mut promotions = Self { sites: Vec::new(), next_site: 0, pools: Vec::new() };
        let mut numbers = HashMap::<(Opcode, Base), usize>::new();
        let mut mask_changes = 0;
        for inst in function.layout().insts(block).map(|inst| function.inst(inst)) {
            let writes_mask = |operand: RegOperand| {
                operand.is_def() && matches!(operand.reg, Reg::EXEC | Reg::EXEC_LO | Reg::EXEC_HI)
            };
            mask_changes += u32::from(inst.regs().any(writes_mask));
            if !is_concerned(function, inst) {
                continue;
            }
            let Some(address) = inst.reg(Name::Vaddr).and_then(|address| Address::of(function, address)) else {
                continue;
            };
            let pool = *numbers.entry((inst.opcode, address.base)).or_insert(promotions.pools.len());
            promotions.pools.resize_with(numbers.len(), Pool::default);
            let site = Site { inst: inst.id, address, mask_changes, pool, was_anchor: false };
            promotions.pools[pool].insert((address.constant, promotions.sites.len()));
            promotions.sites.push(site);
        }
        promotions
    }

    /// To be called for each instruction of the block in turn.
    pub fn visit(&mut self, recorder: &mut Recorder, inst: Inst) {
        let mut inquiry = Inquiry::new();
        let instruction = recorder.inst(inst);
        let has_no_address = is_concerned(recorder, instruction) && !instruction.opcode.has(Name::Vaddr);
        if inquiry.avoid(has_no_address, faults::PROMOTION_WITHOUT_ADDRESS).is_none() {
            return recorder.miss(&inquiry, &[inst]);
        }
        let Some(&leader) = self.sites.get(self.next_site).filter(|site| site.inst == inst) else { return };
        let was_waiting = self.pools[leader.pool].remove(&(leader.address.constant, self.next_site));
        self.next_site += 1;
        if was_waiting && !leader.was_anchor && leader.address.constant != 0 {
            self.promote(recorder, leader, inquiry);
        }
    }

    fn promote(&mut self, recorder: &mut Recorder, leader: Site, mut inquiry: Inquiry) -> Option<()> {
        let legal = recorder.target.flat_offsets(recorder.inst(leader.inst).opcode.unit());
        let (least, most) = (*legal.start(), *legal.end());
        let pool = &mut self.pools[leader.pool];

        // The farthest site in reach lies at one end of the range. The first in the text wins a tie.
        let own = leader.address.constant;
        let ends = [within(pool, own, -most, -least).next()?, within(pool, own, -most, -least).next_back()?];
        let firsts = ends.into_iter().filter_map(|(constant, _)| within(pool, constant, 0, 0).next());
        let (constant, anchor) = firsts.min_by_key(|&(constant, number)| (-(own - constant).abs(), number))?;
        if constant == own {
            return None;
        }

        let mut followers: Vec<_> = within(pool, constant, least, most).collect();
        sort::by_key(&mut followers, |&(_, number)| number);
        let sites: Vec<_> =
            [leader].into_iter().chain(followers.iter().map(|&(_, number)| self.sites[number])).collect();
        sites.iter().for_each(|&site| suspect_faults(recorder, leader, site, &mut inquiry));
        // A site stays in play for as long as its offset is 0.
        followers.iter().filter(|follower| follower.0 != constant).for_each(|follower| _ = pool.remove(follower));
        self.sites[anchor].was_anchor = true;

        let anchor = self.sites[anchor];
        let location = recorder.inst(leader.inst).annotations().debug_location;
        let address =
            anchor.address.compute(&mut Writer::new(recorder, leader.inst, alloc::vec![anchor.inst], location))?;
        let accesses: Vec<_> = sites.iter().map(|site| (site.inst, site.address.constant)).collect();
        for &(inst, own) in &accesses {
            redirect(recorder, inst, address, own - constant);
        }
        let promoted = Promoted { base: anchor.address.base, anchor: anchor.inst, constant, address, accesses };
        recorder.commit(Rewrite::Promoted(promoted), inquiry.into_checklist());
        Some(())
    }
}

/// The accesses at a bare base to which others in their block add constants. Promotion passes them over.
pub fn left_out(function: &Function) -> Vec<Inst> {
    let vaddrs = || {
        let concerned = function.insts().filter(|&inst| is_concerned(function, inst));
        concerned.filter_map(|inst| Some((inst.id, function.layout().block(inst.id), inst.reg(Name::Vaddr)?)))
    };
    let bases: HashSet<_> =
        vaddrs().filter_map(|(_, block, vaddr)| Some((block, Address::of(function, vaddr)?.base[0].0))).collect();
    let is_bare =
        |block, vaddr: RegOperand| bases.contains(&(block, vaddr.reg)) && Address::of(function, vaddr).is_none();
    vaddrs().filter(|&(_, block, vaddr)| is_bare(block, vaddr)).map(|(inst, ..)| inst).collect()
}

fn is_concerned(function: &Function, inst: Instruction) -> bool {
    matches!(inst.opcode.unit(), Unit::Flat | Unit::Global)
        && function.target.has(Features::FLAT_INST_OFFSETS)
        && inst.imm(Name::Offset).unwrap_or(0) == 0
}

/// The sites whose constants lie from `least` to `most` beyond `origin`.
fn within(pool: &Pool, origin: i64, least: i64, most: i64) -> impl DoubleEndedIterator<Item = (i64, usize)> {
    pool.range((origin.saturating_add(least), 0)..=(origin.saturating_add(most), usize::MAX)).copied()
}

fn suspect_faults(function: &Function, leader: Site, site: Site, inquiry: &mut Inquiry) {
    inquiry.suspect(!site.address.is_sum, faults::PROMOTION_TRUSTS_SHAPE);
    inquiry.suspect(function.inst(site.inst).is(Flags::LDS_TRANSFER), faults::PROMOTION_MOVES_LDS_ADDRESS);
    inquiry.suspect(site.mask_changes != leader.mask_changes, faults::PROMOTION_ACROSS_EXEC);
    let block = |inst| function.layout().block(inst);
    let is_scalar_from_elsewhere = |&(half, _): &(Reg, _)| {
        function.registers.bank(half) == Some(Bank::Scalar)
            && function.definition(half).is_some_and(|definition| block(definition.id) != block(leader.inst))
    };
    inquiry.suspect(site.address.base.iter().any(is_scalar_from_elsewhere), faults::PROMOTION_LEAVES_LOOP);
}

fn redirect(recorder: &mut Recorder, inst: Inst, address: Reg, offset: i64) -> Option<()> {
    let inst = recorder.inst(inst);
    let (old, address_slot, offset_slot) = (inst.reg(Name::Vaddr)?, inst.slot(Name::Vaddr)?, inst.slot(Name::Offset)?);
    recorder.set_operand(address_slot, RegOperand { reg: address, ..old.without(RegFlags::KILLED) });
    recorder.set_operand(offset_slot, offset);
    Some(())
}
