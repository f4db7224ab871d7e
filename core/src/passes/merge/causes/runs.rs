//! Why accesses that touch are still several.

use alloc::vec::Vec;

use super::obstacle::Link;
use super::site::{Site, Sites, WIDEST, bytes, fewest};
use super::{Cause, Ledger, Shortfall};
use crate::analysis::address::{Atom, Term};
use crate::passes::merge::Member;
use crate::passes::merge::member::Pair;

/// `run` is sorted, and each site starts where the one before ends.
pub fn explain(sites: &Sites, run: &[&Site], ledger: &mut Ledger) {
    if run.iter().map(|site| site.cost).sum::<u32>() <= 2 * fewest(bytes(run), WIDEST) {
        return;
    }
    let links: Vec<_> = run.array_windows().map(|[lower, upper]| Link::between(sites, lower, upper)).collect();
    let mut reasons = Vec::new();
    for reason in links.iter().filter_map(|link| Some(link.shortfall()?.cause.reason())) {
        reasons.extend((!reasons.contains(&reason)).then_some(reason));
    }
    // Without one cause, the run would still come apart at the links that have another.
    for reason in reasons {
        let is_mended = |link: &Link| match link {
            Link::Blocked(shortfall) => shortfall.cause.reason() == reason,
            _ => matches!(link, Link::Free),
        };
        for (stretch, links) in stretches(run, &links, is_mended) {
            if let Some(shortfall) = representative(sites, links) {
                let apart = stretches(stretch, links, |link| matches!(link, Link::Free));
                let needed = |stretch: &[&Site]| fewest(bytes(stretch), widest(stretch[0]));
                if apart.map(|(part, _)| needed(part)).sum::<u32>() > needed(stretch) {
                    ledger.add(shortfall, stretch, needed(stretch));
                }
            }
        }
    }
    for (stretch, _) in stretches(run, &links, |link| matches!(link, Link::Free)) {
        if let Some(shortfall) = unhindered(sites, stretch).filter(|_| !stretch.iter().any(|site| ledger.has(site))) {
            ledger.add(shortfall, stretch, fewest(bytes(stretch), WIDEST));
        }
    }
}

/// Cuts a run at each link that does not hold.
fn stretches<'a>(
    mut run: &'a [&'a Site],
    links: &'a [Link],
    holds: impl Fn(&Link) -> bool,
) -> impl Iterator<Item = (&'a [&'a Site], &'a [Link])> {
    links.split(move |link| !holds(link)).map(move |links| {
        let stretch;
        (stretch, run) = run.split_at(links.len() + 1);
        (stretch, links)
    })
}

/// The first blocked link in the text, with the pointers of all.
fn representative(sites: &Sites, links: &[Link]) -> Option<Shortfall> {
    let blocked = || links.iter().filter_map(|link| link.shortfall());
    let mut first = blocked().min_by_key(|shortfall| sites.function.layout().order(shortfall.pair[0]))?;
    if let Cause::MayAlias(all) = &mut first.cause {
        let pointers =
            |each: Shortfall| if let Cause::MayAlias(pointers) = each.cause { Some(pointers.iter()) } else { None };
        *all = blocked().filter_map(pointers).flatten().collect();
    }
    Some(first)
}

/// In LDS, 16 bytes at once need an alignment of 8, for a `READ2_B64`.
pub fn widest(first: &Site) -> u32 {
    if first.scope.is_lds && first.align < 8 { 8 } else { WIDEST }
}

/// The cause for a stretch that nothing in the program keeps apart.
fn unhindered(sites: &Sites, stretch: &[&Site]) -> Option<Shortfall> {
    let &[lower, upper] = stretch.array_windows().find(|[lower, upper]| lower.inst != upper.inst)?;
    if lower.scope.is_lds {
        return under_aligned(sites, stretch, WIDEST).map(|cause| Shortfall::new(cause, lower, upper));
    }
    let is_vectoriser_bound = lower.address.is_from_ir && sites.aliases.ir.module().needs_aligned_access();
    if let Some(cause) = under_aligned(sites, stretch, 4).filter(|_| is_vectoriser_bound) {
        return Some(Shortfall::new(cause, lower, upper));
    }
    stretch.array_windows().find_map(|&[lower, upper]| {
        let members = Member::of(sites.function, lower.inst).zip(Member::of(sites.function, upper.inst));
        let cause = match members.map(|(earlier, later)| Pair { earlier, later }) {
            None => Cause::SubDword,
            Some(pair) if lower.size + upper.size <= WIDEST && !pair.has_one_base(sites.function) => {
                Cause::DifferentBases
            }
            Some(_) => return None,
        };
        Some(Shortfall { is_long_shot: true, ..Shortfall::new(cause, lower, upper) })
    })
}

/// `most` is the alignment that suffices for any width.
fn under_aligned(sites: &Sites, stretch: &[&Site], most: u32) -> Option<Cause> {
    let (first, length) = (stretch[0], bytes(stretch));
    let needed = length.next_power_of_two().min(most);
    let known = first.align.max(align_in_ir(sites, first));
    // A READ2 or WRITE2 makes do with half of that, if its halves are whole dwords.
    if known >= (needed / 2).max(needed.min(4)).into() {
        return None;
    }
    let is_scaled_by_argument =
        |term: &Term| !term.product.is_of_arguments() && term.product.arguments().next().is_some();
    let (variable, fixed): (Vec<_>, Vec<_>) =
        first.indices().filter(|term| term.factor % i64::from(needed) != 0).partition(is_scaled_by_argument);
    let pitch = fixed.iter().map(|term| term.factor.unsigned_abs()).min();
    // Windows that slide by less than their length, as a stencil's do, cannot all be aligned.
    if pitch.is_some_and(|pitch| pitch < length.min(most).into()) {
        return None;
    }
    let pitches = variable.iter().flat_map(|term| term.product.arguments()).collect();
    Some(Cause::UnderAligned {
        known: known as u8,
        needed: needed as u8,
        pitch: pitch.map(|pitch| pitch as u32),
        pitches,
    })
}

/// A memory operand may claim less than the array's declaration shows, if the IR was not optimised.
fn align_in_ir(sites: &Sites, site: &Site) -> u64 {
    let Some(Atom::Value(object) | Atom::Argument(object, 0)) = site.address.ideal.object else { return 1 };
    let declared = sites.aliases.ir.function().value(object).promises.alignment.unwrap_or(1);
    1 << (declared | site.start().cast_unsigned()).trailing_zeros().min(site.address.ideal.zero_bits()).min(4)
}
