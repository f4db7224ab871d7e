//! The standard library's sort, compiled once.
//!
//! `slice::sort` and its kin are compiled anew for each type and closure, at 1 to 2 kB of the gzipped module each.
//! These functions all sort a list of indexes instead, and then move the items. All are stable.

use alloc::vec::Vec;
use core::cmp::Ordering;

pub fn ascending<T: Ord>(items: &mut [T]) {
    if !items.is_sorted() {
        let order = order(items.len(), &|a, b| items[a].cmp(&items[b]));
        arrange(order, &mut |a, b| items.swap(a, b));
    }
}

/// Asks for each key at most once, in the order of the items.
pub fn by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    if items.len() > 1 {
        let keys: Vec<_> = items.iter().map(key).collect();
        let order = order(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        arrange(order, &mut |a, b| items.swap(a, b));
    }
}

/// In ascending order, and each once.
pub fn distinct<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    ascending(&mut items);
    items.dedup();
    items
}

/// For each place, the index of the item that belongs there.
fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<_> = (0..count).collect();
    order.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    order
}

/// Follows each cycle of the permutation.
fn arrange(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut place = start;
        loop {
            let source = core::mem::replace(&mut order[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in 0..200 {
            let items: Vec<_> = (0..count).map(|_| (random.u8(..10), random.u8(..10))).collect();
            let (mut ours, mut standard) = (items.clone(), items.clone());
            by_key(&mut ours, |item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);

            standard.sort();
            standard.dedup();
            assert_eq!(distinct(items), standard);
        }
    }
}
