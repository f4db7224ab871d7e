//! Finds the pairs that are worth a word once the pass has ended, and why they are still two.

use alloc::vec::Vec;

use super::crossing::Obstacles;
use super::facts::Condition;
use super::group::Groups;
use super::member::{Member, Pair};
use super::region::Barrier;
use super::{applies, legality};
use crate::mir::Function;
use crate::passes::{Context, Inquiry, Pass};
use crate::trace::Miss;

pub fn survey(function: &Function, context: Context) -> Vec<Miss> {
    let mut misses = Vec::new();
    if applies(function, context, &mut Inquiry::new(context.rules)).is_none() {
        return misses;
    }
    let aliases = context.aliases(&function.name);
    for block in function.blocks.keys() {
        let insts: Vec<_> = function.layout().insts(block).collect();
        for region in insts.split(|&inst| Barrier::of(function.inst(inst)).is_some()) {
            let mut groups = Groups::default();
            groups.extend(function, region.iter().filter_map(|&inst| Member::candidate(function, inst)));
            let Some(obstacles) = groups.extent().map(|extent| Obstacles::new(function, extent)) else { continue };
            for group in groups.into_sorted() {
                for &[left, right] in group.array_windows() {
                    let pair = Pair::new(function, left, right);
                    let mut inquiry = Inquiry::new(context.rules);
                    if legality::ask(function, pair, &obstacles, &aliases, &mut inquiry).is_some() {
                        let _ = inquiry.require(false, Condition::Retried);
                    }
                    let miss = |&failed| Miss { pass: Pass::LoadStoreOpt, failed, subjects: pair.insts().to_vec() };
                    misses.extend(inquiry.failure().map(miss));
                }
            }
        }
    }
    misses
}
