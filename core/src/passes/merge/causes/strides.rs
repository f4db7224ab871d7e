//! Accesses that lie a multiple of some unknown value apart.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::site::{Site, Sites, WIDEST, bytes, fewest};
use super::{Cause, Ledger, Shortfall, grouped};
use crate::analysis::address::{Atom, Product, Term};
use crate::ir::Language;
use crate::sort;

/// It takes this many evenly spaced accesses to show that a value which is no argument is a stride.
const FEWEST_UNNAMED: usize = 3;

/// An access whose address has `factor × stride` in it.
#[derive(Clone, Copy)]
struct Multiple<'a> {
    site: &'a Site,
    stride: Product,
    factor: i64,
}

pub fn explain(sites: &Sites, ledger: &mut Ledger) {
    let open = || sites.list.iter().filter(|site| site.size < WIDEST && site.cost == 2 && !ledger.has(site));
    let key = |site: &Site, without: Option<Product>| {
        let terms: Vec<_> =
            site.address.ideal.terms.iter().copied().filter(|term| Some(term.product) != without).collect();
        (site.scope, site.address.ideal.object, terms, site.start(), site.size)
    };
    let by_address: HashMap<_, _> = open().rev().map(|site| (key(site, None), site)).collect();
    let multiples = open().flat_map(|site| {
        let may_be_stride = |term: &Term| !term.product.atoms().any(|atom| matches!(atom, Atom::Trips(_)));
        site.address.ideal.terms.iter().copied().filter(may_be_stride).map(move |Term { product: stride, factor }| {
            ((key(site, Some(stride)), stride), Multiple { site, stride, factor })
        })
    });
    for mut series in grouped(multiples) {
        let Multiple { site, stride, .. } = series[0];
        series.extend(by_address.get(&key(site, Some(stride))).map(|&site| Multiple { site, stride, factor: 0 }));
        series.retain(|each| !ledger.has(each.site));
        sort::by_key(&mut series, |each| each.factor);
        series.dedup_by_key(|each| each.factor);
        if series.len() > 1 {
            explain_series(sites, &series, ledger);
        }
    }
}

/// `series` is sorted, and its addresses differ only in their factors.
fn explain_series(sites: &Sites, series: &[Multiple], ledger: &mut Ledger) {
    let Multiple { site, stride, .. } = series[0];
    let size = u64::from(site.size);
    let has_argument = |term: &Term| term.product.arguments().next().is_some();
    // If another index already steps from element to element, this stride is a row's, and will not be 1.
    let is_pitch =
        site.indices().any(|term| term.product != stride && !has_argument(&term) && term.factor.unsigned_abs() <= size);
    let has_rows = site
        .indices()
        .any(|term| term.product != stride && stride.atoms().all(|atom| term.product.atoms().any(|own| own == atom)));
    let can_pair = site.can_pair(sites.function);
    let is_triton = !site.scope.is_lds && sites.aliases.ir.module().language() == Some(Language::Triton);
    // What Triton stores may be laid out for the matrix cores, whatever it knows.
    if is_triton && is_pitch && !site.scope.is_store && stride.is_of_arguments() {
        let members: Vec<_> = series.iter().map(|each| each.site).collect();
        let shortfall = Shortfall::new(Cause::RowsUnaligned(stride.arguments().collect()), site, series[1].site);
        return ledger.add(shortfall, &members, fewest(bytes(&members), WIDEST));
    }
    if is_pitch && !can_pair && (has_rows || !stride.is_of_arguments()) {
        return;
    }
    // Triton deals out the elements itself, and gives a lane neighbours once it knows which stride is 1.
    let is_dealt = is_triton && !is_pitch;
    let strides = match is_dealt {
        true => site
            .indices()
            .filter(|term| !term.product.is_of_arguments())
            .flat_map(|term| term.product.arguments())
            .chain(stride.arguments())
            .collect(),
        false => stride.arguments().filter(|_| stride.is_of_arguments()).collect(),
    };
    let block = |each: &Multiple| sites.function.layout().block(each.site.inst);
    let is_next = |a: &Multiple, b: &Multiple| {
        is_dealt
            || (block(a), a.site.region) == (block(b), b.site.region)
                && (can_pair || a.factor.abs_diff(b.factor) == size)
    };
    for chain in series.chunk_by(is_next) {
        let [first, second, ..] = chain else { continue };
        let step = first.factor.abs_diff(second.factor);
        let is_even = chain.array_windows().all(|[a, b]| a.factor.abs_diff(b.factor) == step);
        if !stride.is_of_arguments() && (chain.len() < FEWEST_UNNAMED || !is_even) {
            continue;
        }
        let members: Vec<_> = chain.iter().map(|each| each.site).collect();
        let widest = if site.scope.is_lds { 2 * site.size.max(4) } else { WIDEST };
        let cause = Cause::DistanceUnknown { strides, is_any_enough: can_pair };
        let also = members.iter().any(|site| site.is_volatile).then_some(Cause::Volatile.reason());
        let shortfall =
            Shortfall { also, is_long_shot: is_pitch && !can_pair, ..Shortfall::new(cause, first.site, second.site) };
        ledger.add(shortfall, &members, fewest(bytes(&members), widest));
    }
}
