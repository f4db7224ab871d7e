//! What in the program keeps two accesses apart, however well they would fit.

use super::site::{Site, Sites};
use super::{Cause, Parameters, Shortfall};
use crate::analysis::address::Atom;
use crate::analysis::alias::Overlap;
use crate::isa::Name;
use crate::mir::{Block, Inst, Instruction, MemoryFlags};
use crate::passes::merge::near;

/// How many accesses between two are asked about, and how many blocks are searched for a way from one to the other.
const HORIZON: usize = 32;

/// How two neighbours stand to each other.
#[derive(Clone, Copy)]
pub enum Link {
    Free,
    Blocked(Shortfall),
    /// The program needs them apart, or nothing sure can be said.
    Broken,
}

impl Link {
    pub fn between(sites: &Sites, lower: &Site, upper: &Site) -> Self {
        if lower.inst == upper.inst {
            return Self::Free;
        }
        let (earlier, later) = if lower.turn < upper.turn { (lower, upper) } else { (upper, lower) };
        let function = sites.function;
        let [from, to] = [earlier, later].map(|site| function.layout().block(site.inst));
        let is_volatile = lower.is_volatile || upper.is_volatile;
        let policy = |site: &Site| function.inst(site.inst).imm(Name::Cpol);
        let can_meet = match from.zip(to) {
            Some((from, to)) if from != to => leads_to(sites, from, to),
            _ => earlier.region == later.region,
        };
        if !can_meet || !is_volatile && policy(lower) != policy(upper) {
            return Self::Broken;
        }
        let Some(crossed) = Crossed::between(sites, earlier, later) else { return Self::Broken };

        let is_inexact = lower.address.exact.variable() != upper.address.exact.variable();
        let is_selected = lower.address.ideal.is_selected || upper.address.ideal.is_selected;
        // The surest come first.
        let causes = [
            is_volatile.then_some(Cause::Volatile),
            (from != to).then_some(Cause::DifferentBlocks),
            (is_inexact && is_selected).then_some(Cause::Selected),
            crossed.blocker.map(|_| Cause::MayAlias(crossed.pointers)),
            (is_inexact && !is_selected).then_some(Cause::IndexMayWrap),
        ];
        let mut causes = causes.into_iter().flatten();
        let Some(cause) = causes.next() else { return if crossed.is_complete { Self::Free } else { Self::Broken } };
        // Without the IR, aliases and wrapping are only suspected.
        let also = causes.next().filter(|_| lower.address.is_from_ir).map(Cause::reason);
        let blocker = crossed.blocker.filter(|_| matches!(cause, Cause::MayAlias(_)));
        Self::Blocked(Shortfall { also, blocker, ..Shortfall::new(cause, lower, upper) })
    }

    pub fn shortfall(self) -> Option<Shortfall> {
        if let Self::Blocked(shortfall) = self { Some(shortfall) } else { None }
    }
}

/// Whether a lane can run both blocks in one trip. The two arms of an `if` have nothing to merge.
fn leads_to(sites: &Sites, from: Block, to: Block) -> bool {
    let mut reached = alloc::vec![from];
    for index in 0..HORIZON {
        let Some(&block) = reached.get(index) else { break };
        for &next in sites.function.blocks[block].successors.iter().take(HORIZON) {
            if block < next && next <= to && !reached.contains(&next) {
                reached.push(next);
            }
        }
    }
    reached.contains(&to)
}

/// The accesses that one of two would have to cross.
struct Crossed {
    /// The first that may touch the same memory.
    blocker: Option<Inst>,
    /// The arguments that the mover and its blockers point into, where those differ.
    pointers: Parameters,
    is_complete: bool,
}

impl Crossed {
    /// `None` if one of them is known to touch the same bytes.
    fn between(sites: &Sites, earlier: &Site, later: &Site) -> Option<Self> {
        let function = sites.function;
        let first_store = sites.stores.partition_point(|&turn| turn <= earlier.turn);
        let (mover, mut turns): (_, &mut dyn Iterator<Item = usize>) = match earlier.scope.is_store {
            true => (earlier, &mut (earlier.turn + 1..later.turn)),
            false => (later, &mut sites.stores[first_store..].iter().copied().take_while(|&turn| turn < later.turn)),
        };
        let mut crossed = Self { blocker: None, pointers: Parameters::default(), is_complete: true };
        for turn in (&mut turns).take(HORIZON) {
            let (moving, other) = (function.inst(mover.inst), function.inst(sites.accesses[turn]));
            let is_related = |site: &&Site| {
                site.scope.is_lds == mover.scope.is_lds
                    && site.address.ideal.variable() == mover.address.ideal.variable()
            };
            let mut related = sites.at(turn).filter(is_related).peekable();
            if related.peek().is_some() {
                related.all(|site| site.end() <= mover.start() || mover.end() <= site.start()).then_some(())?;
            } else if may_overlap(sites, moving, other) {
                (!near::share_bytes(function, moving, other)).then_some(())?;
                crossed.blocker.get_or_insert(other.id);
                let objects = [Some(mover), sites.at(turn).next()].map(|site| site?.address.ideal.object);
                let pointers = objects.into_iter().filter(|_| objects[0] != objects[1]).filter_map(|object| {
                    let Atom::Argument(parameter, 0) = object? else { return None };
                    let value = sites.aliases.ir.function().value(parameter);
                    // A structure that is passed by value has a size, and cannot be `restrict`.
                    let is_plain = !value.promises.noalias && value.promises.object_size.is_none();
                    (value.shape.address_space().is_some() && is_plain).then_some(parameter)
                });
                crossed.pointers = crossed.pointers.iter().chain(pointers).collect();
            }
        }
        crossed.is_complete = turns.next().is_none();
        Some(crossed)
    }
}

fn may_overlap(sites: &Sites, a: Instruction, b: Instruction) -> bool {
    let is_invariant =
        |inst: Instruction| inst.memory().iter().any(|operand| operand.flags.contains(MemoryFlags::INVARIANT));
    let is_possible = |(a, b)| matches!(sites.aliases.overlap(sites.function, a, b), Overlap::Possible(_));
    // What ends a region is no matter of aliases.
    let is_ordinary = !b.memory().is_empty();
    is_ordinary && !is_invariant(a) && !is_invariant(b) && [(a, b), (b, a)].into_iter().all(is_possible)
}
