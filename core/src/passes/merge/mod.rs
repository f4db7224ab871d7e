//! `si-load-store-opt`: fuses pairs of neighbouring accesses, and moves constants from flat addresses into offsets.
//!
//! A block is cut into regions, which no access may leave. Within a region, the accesses of one family and base form a
//! group, and each is tried with its neighbour in the order of their offsets.

mod crossing;
mod ds;
mod emit;
mod facts;
mod group;
mod image;
mod legality;
mod meeting;
mod member;
mod memory;
mod near;
mod promotion;
mod question;
mod region;
mod shortlist;
mod survey;
mod sweep;
mod typed;
mod writer;

pub use ds::DsOffsets;
pub use facts::{Condition, Merged, Narrowed, Promoted, Rewrite, Shape};
pub use member::{Family, Member, base_operands};
pub use question::ask;
pub use region::Barrier;
pub use survey::survey;

use self::crossing::Obstacles;
use self::group::Groups;
use self::promotion::Promotions;
use super::{Context, Inquiry};
use crate::isa::Features;
use crate::mir::Function;
use crate::trace::Recorder;

pub fn run(recorder: &mut Recorder, context: Context) {
    let mut inquiry = Inquiry::new();
    if applies(recorder, context, &mut inquiry).is_none() {
        return recorder.miss(&inquiry, &[]);
    }
    let name = recorder.name.clone();
    let aliases = context.aliases(&name);
    for block in recorder.blocks.keys() {
        let mut promotions = Promotions::new(recorder, block);
        let mut next = recorder.layout().first(block);
        while next.is_some() {
            let mut groups = Groups::default();
            while let Some(inst) = next {
                promotions.visit(recorder, inst);
                next = recorder.layout().next(inst);
                if Barrier::of(recorder.inst(inst)).is_some() {
                    break;
                }
                groups.extend(recorder, Member::candidate(recorder, inst).filter(|member| !member.is_paired));
            }
            let Some(mut obstacles) = groups.extent().map(|extent| Obstacles::new(recorder, extent)) else { continue };
            for group in groups.into_sorted() {
                sweep::Sweep { recorder, context, aliases: &aliases, obstacles: &mut obstacles }.exhaust(group);
            }
        }
    }
}

fn applies(function: &Function, context: Context, inquiry: &mut Inquiry) -> Option<()> {
    inquiry.require(!context.header.is_optnone, super::Condition::Optimised)?;
    inquiry.require(function.target.has(Features::LOAD_STORE_OPT), Condition::FeatureOn)
}
