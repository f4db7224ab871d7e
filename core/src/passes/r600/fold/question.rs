//! Every condition for the folds that somebody asks about.

use alloc::vec;
use alloc::vec::Vec;

use super::overwrites::Overwrites;
use super::plan::Planner;
use crate::mir::{Function, Inst};
use crate::passes::Inquiry;
use crate::passes::interface::Question;
use crate::passes::r600::Producer;
use crate::passes::r600::source::Source;

/// For a pseudo and its user, a pseudo alone, or a user alone.
pub fn ask(function: &Function, insts: &[Inst]) -> Vec<Question> {
    let (pseudo, users) = match *insts {
        [pseudo, user] => (Some(pseudo), vec![user]),
        [pseudo] if Producer::of(function, function.inst(pseudo)).is_some() => {
            let uses = function.inst(pseudo).result().into_iter().flat_map(|result| function.uses(result.reg));
            (Some(pseudo), uses.map(|slot| function.owner(slot).id).collect())
        }
        _ => (None, insts.to_vec()),
    };
    let overwrites = Overwrites::new(function);
    let sources = users.into_iter().flat_map(|user| Source::all(function.inst(user)));
    let questions = sources.filter_map(|source| {
        let planner = Planner { function, overwrites: &overwrites, source };
        let origin = planner.origin().map(|origin| origin.pseudo);
        let is_virtual =
            function.operand(source.value).reg().is_some_and(|read| function.registers.is_virtual(read.reg));
        let could_fold = origin.is_some() || is_virtual && Source::takes_folds(function.inst(source.user));
        (could_fold && pseudo.is_none_or(|pseudo| origin == Some(pseudo))).then(|| {
            let mut inquiry = Inquiry::exhaustive();
            planner.plan(&mut inquiry);
            Question {
                subjects: origin.into_iter().chain([source.user]).collect(),
                checklist: inquiry.into_checklist(),
            }
        })
    });
    questions.collect()
}
