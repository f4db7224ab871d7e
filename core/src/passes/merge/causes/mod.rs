//! Why a kernel's accesses are no wider, whichever stage is responsible. See `docs/findings.md`.
//!
//! The pass's own refusals stop at what it sees: "different bases", "never merges bytes". By then the IR vectoriser and
//! instruction selection have had their turns, and what stopped them is what the author can change. So this starts
//! from where the accesses point.
//!
//! Each plain vector access is a [`site`]. Sites whose addresses differ by a constant are sorted, and those that touch
//! form a *run*. If fewer accesses could cover a run, each *link* between two neighbours is asked for its
//! [`obstacle`]. Sites in no run may still be kept apart by the [`layout`] of their data, or by [`strides`] that are
//! unknown. All that one cause costs one array in one loop becomes one [`Shortfall`].
//!
//! Each site has a constant number of links, and each link looks at a bounded number of accesses, so the cost is that
//! of sorting. Where no cause is certain, none is given.

mod layout;
mod obstacle;
mod runs;
mod site;
mod strides;

use alloc::vec::Vec;
use core::hash::Hash;

use hashbrown::{HashMap, HashSet};

use self::site::{Scope, Site, Sites};
use super::codes::Reason;
use crate::analysis::address::Atom;
use crate::analysis::alias::Aliases;
use crate::ir::ValueId;
use crate::mir::{Function, Inst, Pointer};
use crate::sort;

/// What keeps accesses apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    Volatile,
    DifferentBlocks,
    /// Each address passes through a select, a clamp or a mask of its own.
    Selected,
    /// With the pointer arguments that `noalias` would help on.
    MayAlias(Parameters),
    IndexMayWrap,
    UnderAligned {
        known: u8,
        needed: u8,
        /// The distance between rows or records that spoils the alignment, if one does.
        pitch: Option<u32>,
        /// The same where it is an argument.
        pitches: Parameters,
    },
    DistanceUnknown {
        strides: Parameters,
        /// Whether any constant would do, as in LDS, or only 1.
        is_any_enough: bool,
    },
    Gap,
    TooFarApart,
    /// In LDS, the constant of an address lies below its array.
    NegativeOffset,
    /// Triton gives a lane no neighbours unless it knows these pitches to be multiples of 16.
    RowsUnaligned(Parameters),
    /// Nothing in the program is in the way, but the pass cannot join bytes and halves.
    SubDword,
    /// Nothing in the program is in the way, but the pass sees two base registers.
    DifferentBases,
}

impl Cause {
    pub fn reason(self) -> Reason {
        match self {
            Self::Volatile => Reason::Volatile,
            Self::DifferentBlocks => Reason::DifferentBlocks,
            Self::Selected | Self::NegativeOffset | Self::DifferentBases => Reason::DifferentBases,
            Self::MayAlias(_) => Reason::MayAlias,
            Self::IndexMayWrap => Reason::IndexMayWrap,
            Self::UnderAligned { .. } | Self::RowsUnaligned(_) => Reason::UnderAligned,
            Self::DistanceUnknown { .. } => Reason::DistanceUnknown,
            Self::Gap => Reason::Gap,
            Self::TooFarApart => Reason::TooFarApart,
            Self::SubDword => Reason::NoFamily,
        }
    }

    /// Whether the pass's own refusal would hide it.
    pub fn is_hidden_from_pass(self) -> bool {
        matches!(self, Self::Selected | Self::IndexMayWrap | Self::UnderAligned { .. } | Self::DistanceUnknown { .. })
    }
}

/// Some of a function's first 32 parameters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Parameters(u32);

impl Parameters {
    pub fn iter(self) -> impl Iterator<Item = ValueId> {
        (0..32).filter(move |position| self.0 >> position & 1 == 1).map(ValueId::parameter)
    }
}

impl FromIterator<ValueId> for Parameters {
    fn from_iter<T: IntoIterator<Item = ValueId>>(parameters: T) -> Self {
        Self(parameters.into_iter().filter(|id| id.position() < 32).fold(0, |set, id| set | 1 << id.position()))
    }
}

/// Accesses that would be fewer without one cause.
#[derive(Clone, Copy, Debug)]
pub struct Shortfall {
    pub cause: Cause,
    /// A second cause, which must go as well.
    pub also: Option<Reason>,
    /// Two that show the cause, in the order of the text.
    pub pair: [Inst; 2],
    pub blocker: Option<Inst>,
    /// The bytes from the end of the lower of the pair to the start of the upper.
    pub gap: u32,
    pub accesses: u32,
    pub saving: u32,
    /// Whether the change is likely to be beyond the author's reach, or the cause is only the pass's.
    pub is_long_shot: bool,
}

impl Shortfall {
    fn new(cause: Cause, lower: &Site, upper: &Site) -> Self {
        let pair = if lower.turn < upper.turn { [lower.inst, upper.inst] } else { [upper.inst, lower.inst] };
        let gap = u32::try_from(upper.start() - lower.end()).unwrap_or(0);
        Self { cause, also: None, pair, blocker: None, gap, accesses: 0, saving: 0, is_long_shot: false }
    }
}

/// Whether an access came out of a compiler, and so has a source to change.
pub fn is_compiled(function: &Function, inst: Inst) -> bool {
    let inst = function.inst(inst);
    inst.memory().iter().any(|operand| matches!(operand.pointer, Pointer::Ir(_))) || function.is_finished(inst)
}

/// Each shortfall with its accesses, in the order of the text. `aliases` should be those of a full compile.
pub fn find(function: &Function, aliases: &Aliases) -> Vec<(Shortfall, Vec<Inst>)> {
    let sites = Sites::of(function, aliases);
    let mut ledger = Ledger::default();
    for mut group in grouped(sites.list.iter().map(|site| ((site.scope, site.address.ideal.variable()), site))) {
        sort::by_key(&mut group, |site| site.start());
        group.dedup_by_key(|site| site.start());
        let runs: Vec<_> = group.chunk_by(|lower, upper| lower.end() == upper.start()).collect();
        runs.iter().for_each(|run| runs::explain(&sites, run, &mut ledger));
        layout::explain(&sites, &runs, &mut ledger);
    }
    strides::explain(&sites, &mut ledger);
    ledger.into_shortfalls(function)
}

/// The values of each key, with keys and values in the order in which they first came.
fn grouped<K: Hash + Eq, V>(entries: impl IntoIterator<Item = (K, V)>) -> Vec<Vec<V>> {
    let (mut numbers, mut groups) = (HashMap::new(), Vec::<Vec<V>>::new());
    for (key, value) in entries {
        let number = *numbers.entry(key).or_insert(groups.len());
        groups.resize_with(numbers.len(), Vec::new);
        groups[number].push(value);
    }
    groups
}

/// Gathers what each cause costs.
#[derive(Default)]
struct Ledger {
    entries: Vec<(Heading, Entry)>,
    explained: HashSet<Inst>,
}

/// Entries are joined if they have the same scope, array and cause, and are alike in being long shots.
type Heading = (Scope, Option<Atom>, Cause, bool);

struct Entry {
    shortfall: Shortfall,
    insts: Vec<Inst>,
    /// In halves of an access, as [`Site::cost`] is.
    saving: u32,
}

impl Ledger {
    /// Notes that `fewest` accesses could do the work of `sites`, unless that saves nothing.
    fn add(&mut self, shortfall: Shortfall, sites: &[&Site], fewest: u32) {
        let saving = sites.iter().map(|site| site.cost).sum::<u32>().saturating_sub(2 * fewest);
        let Some(first) = sites.first().filter(|_| saving > 0) else { return };
        let insts: Vec<_> = sites.iter().map(|site| site.inst).collect();
        self.explained.extend(&insts);
        let key = (Scope { phase: 0, ..first.scope }, first.array(), shortfall.cause, shortfall.is_long_shot);
        self.entries.push((key, Entry { shortfall, insts, saving }));
    }

    fn has(&self, site: &Site) -> bool {
        self.explained.contains(&site.inst)
    }

    fn into_shortfalls(self, function: &Function) -> Vec<(Shortfall, Vec<Inst>)> {
        let order = |inst: Inst| function.layout().order(inst);
        let join = |entries: Vec<Entry>| {
            let mut insts: Vec<_> = entries.iter().flat_map(|entry| &entry.insts).copied().collect();
            sort::by_key(&mut insts, |&inst| order(inst));
            insts.dedup();
            let (accesses, saving) = (insts.len() as u32, entries.iter().map(|entry| entry.saving).sum::<u32>() / 2);
            let first = entries.iter().map(|entry| entry.shortfall).min_by_key(|shortfall| order(shortfall.pair[0]))?;
            (1..accesses).contains(&saving).then_some((Shortfall { accesses, saving, ..first }, insts))
        };
        let mut shortfalls: Vec<_> = grouped(self.entries).into_iter().filter_map(join).collect();
        sort::by_key(&mut shortfalls, |(_, insts)| order(insts[0]));
        shortfalls
    }
}
