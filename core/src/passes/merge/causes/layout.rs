//! Why accesses that lie a known distance apart are still several.

use alloc::vec::Vec;

use super::obstacle::Link;
use super::site::{Site, Sites, WIDEST, bytes, fewest};
use super::{Cause, Ledger, Shortfall, runs};
use crate::isa::Name;
use crate::mir::Function;
use crate::passes::merge::DsOffsets;

/// Accesses that lie farther apart are seldom fields of one record.
const WIDEST_NEAR_GAP: u32 = 64;

/// `runs` are sorted, and their addresses have the same terms.
pub fn explain(sites: &Sites, runs: &[&[&Site]], ledger: &mut Ledger) {
    let is_open = |run: &&[&Site]| !run.iter().any(|site| ledger.has(site)) && !bytes(run).is_multiple_of(WIDEST);
    let open: Vec<_> = runs.iter().copied().filter(is_open).collect();
    // Two dwords anywhere in LDS can be one access already, so a gap costs only bytes and halves there.
    let minds_gaps = |run: &&[&Site]| !run[0].scope.is_lds || bytes(run) < 4;
    gaps(sites, &open.iter().copied().filter(minds_gaps).collect::<Vec<_>>(), ledger);
    let singles = runs.iter().copied().flatten().filter(|site| site.can_pair(sites.function) && !ledger.has(site));
    unpaired(sites, &singles.copied().collect::<Vec<_>>(), ledger);
}

/// The fields of one record that have others between them.
fn gaps(sites: &Sites, mut runs: &[&[&Site]], ledger: &mut Ledger) {
    while let [first, rest @ ..] = runs {
        // An index that steps by less would put other lanes' elements in the gaps, which is no waste.
        let record = first[0].indices().map(|term| term.factor.unsigned_abs()).min().unwrap_or(WIDEST_NEAR_GAP.into());
        let mut fields = first.to_vec();
        let joined = rest.iter().take_while(|run| {
            let (last, next) = (fields[fields.len() - 1], run[0]);
            let fits = last.end() < next.start() && run[run.len() - 1].end().abs_diff(first[0].start()) <= record;
            let joins = fits && matches!(Link::between(sites, last, next), Link::Free);
            fields.extend(run.iter().filter(|_| joins));
            joins
        });
        let count = joined.count();
        let needed = |sites: &[&Site]| fewest(bytes(sites), runs::widest(sites[0]));
        if runs[..=count].iter().map(|run| needed(run)).sum::<u32>() > needed(&fields) {
            let shortfall = Shortfall::new(Cause::Gap, first[first.len() - 1], rest[0][0]);
            ledger.add(
                Shortfall { is_long_shot: shortfall.gap > WIDEST_NEAR_GAP, ..shortfall },
                &fields,
                needed(&fields),
            );
        }
        runs = &rest[count..];
    }
}

fn is_below_array(sites: &Sites, site: &Site) -> bool {
    site.start() < 0 && sites.function.inst(site.inst).imm(Name::Offset) == Some(0)
}

fn has_one_base(function: &Function, a: &Site, b: &Site) -> bool {
    let [a, b] = [a, b].map(|site| function.inst(site.inst).reg(Name::Addr).map(|base| base.value()));
    a == b
}

/// LDS accesses that no `READ2` or `WRITE2` took in.
fn unpaired(sites: &Sites, mut singles: &[&Site], ledger: &mut Ledger) {
    while let &[lower, upper, ..] = singles {
        let elements = u32::try_from((upper.start() - lower.start()) / i64::from(lower.size)).ok();
        let is_in_reach = elements.is_some_and(|elements| DsOffsets::reaching(0, elements).is_some());
        let shortfall = match Link::between(sites, lower, upper) {
            _ if lower.size != upper.size => None,
            Link::Free if !is_in_reach => Some(Shortfall::new(Cause::TooFarApart, lower, upper)),
            Link::Free if is_below_array(sites, lower) && !has_one_base(sites.function, lower, upper) => {
                Some(Shortfall::new(Cause::NegativeOffset, lower, upper))
            }
            // Guards on elements that are not neighbours are seldom one bounds check.
            Link::Blocked(shortfall) if is_in_reach && shortfall.cause != Cause::DifferentBlocks => Some(shortfall),
            _ => None,
        };
        shortfall.into_iter().for_each(|shortfall| ledger.add(shortfall, &[lower, upper], 1));
        singles = &singles[1 + usize::from(shortfall.is_some())..];
    }
}
