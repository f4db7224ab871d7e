//! Chooses among several dumps of one function.

use alloc::format;
use alloc::string::String;

use super::dump;
use super::outline::Section;
use crate::api::Pass;
use crate::lines::find;

/// When a dump was taken.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub is_after: bool,
    pub pass: &'a str,
}

/// How banners name the passes that mirstep has: by flag, by title, and in the new pass manager.
const TITLES: [(Pass, [&str; 3]); 3] = [
    (Pass::LoadStoreOpt, ["si-load-store-opt", "SI Load Store Optimizer", "SILoadStoreOptimizerPass"]),
    (Pass::PeepholeSdwa, ["si-peephole-sdwa", "SI Peephole SDWA", "SIPeepholeSDWAPass"]),
    (Pass::R600ExpandPseudos, ["finalize-isel", "Finalize ISel and expand pseudo-instructions", "FinalizeISelPass"]),
];

impl<'a> Moment<'a> {
    /// The first side of a diff is the code before the pass, whatever the banner says.
    pub fn of(section: &Section<'a>, is_before_side: bool) -> Option<Self> {
        let (_, rest) = section.banner?.split_once("IR Dump ")?;
        let (when, title) = rest.split_once(' ').filter(|(when, _)| matches!(*when, "Before" | "After"))?;
        let title = title.trim_end_matches(['*', ':', ' ']);
        let title = title.rsplit_once(" on ").filter(|_| !title.ends_with(')')).map_or(title, |(title, _)| title);
        let flag = title.strip_suffix(')').and_then(|title| title.rsplit_once('(')).map(|(_, flag)| flag);
        Some(Self { is_after: when == "After" && !is_before_side, pass: flag.unwrap_or(title) })
    }

    pub fn known_pass(self) -> Option<Pass> {
        TITLES.iter().find(|(_, titles)| titles.contains(&self.pass)).map(|&(pass, _)| pass)
    }
}

pub fn describe(moment: Option<Moment>) -> String {
    moment
        .map(|Moment { is_after, pass }| format!(", {} {pass}", if is_after { "after" } else { "before" }))
        .unwrap_or_default()
}

/// The one that the first of mirstep's passes would get, or else the first that is selected and in SSA form.
pub fn best(source: &str, versions: &[(&Section, Option<Moment>)]) -> usize {
    let text = |index: usize| &source[versions[index].0.span.clone()];
    let is_r600 = find(text(0), "r600_").is_some();
    let wanted: &[Pass] = if is_r600 { &[Pass::R600ExpandPseudos] } else { &[Pass::LoadStoreOpt, Pass::PeepholeSdwa] };
    let input_of = |pass: &Pass| {
        versions.iter().enumerate().find_map(|(index, (_, moment))| {
            index.checked_sub(moment.filter(|moment| moment.known_pass() == Some(*pass))?.is_after.into())
        })
    };
    let follows_the_pass_before =
        || versions.iter().position(|(_, moment)| moment.is_some_and(|at| at.is_after && at.pass == "gcn-dpp-combine"));
    let is_fit = |&index: &usize| {
        dump::properties(source, versions[index].0).is_none_or(|list| list.contains("IsSSA"))
            && find(text(index), " G_").is_none()
    };
    let found = wanted.iter().find_map(input_of).or_else(follows_the_pass_before);
    found.or_else(|| (0..versions.len()).find(is_fit)).unwrap_or_default()
}
