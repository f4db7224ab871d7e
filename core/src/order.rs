//! Sorting and ordered sets. The standard library's are compiled anew for each type and each key, at 1 to 3 kB
//! apiece in the WebAssembly module, so the crate goes through these and has one copy.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::ops::RangeInclusive;

/// A stable sort.
pub fn sort<T: Ord>(items: &mut [T]) {
    let order = sorted_indices(items.len(), &|a, b| items[a].cmp(&items[b]));
    arrange(order, &mut |a, b| items.swap(a, b));
}

/// A stable sort, which asks for each key once, in the order of the items.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], mut key: impl FnMut(&T) -> K) {
    let mut keys = Vec::with_capacity(items.len());
    for item in items.iter() {
        keys.push(key(item));
    }
    let order = sorted_indices(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    arrange(order, &mut |a, b| items.swap(a, b));
}

/// The items in order, each once.
pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    sort(&mut items);
    items.dedup();
    items
}

fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indices
}

/// Brings the item at `sources[i]` to `i`, one cycle of the permutation at a time.
fn arrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = core::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

/// A set of indices with a rank each, in the order of rank and then of index.
#[derive(Clone, Default)]
pub struct Ranking(BTreeSet<(i64, usize)>);

impl Ranking {
    pub fn insert(&mut self, rank: i64, index: usize) {
        self.0.insert((rank, index));
    }

    /// Says whether it was there.
    pub fn remove(&mut self, rank: i64, index: usize) -> bool {
        self.0.remove(&(rank, index))
    }

    pub fn within(&self, ranks: RangeInclusive<i64>) -> impl DoubleEndedIterator<Item = (i64, usize)> + use<'_> {
        let first = (*ranks.start(), 0);
        self.0.range(first..(*ranks.end(), usize::MAX).max(first)).copied()
    }

    /// Removes the first of at least this rank.
    pub fn take_from(&mut self, least: i64) -> Option<usize> {
        let (rank, index) = self.within(least..=i64::MAX).next()?;
        self.remove(rank, index);
        Some(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorts_as_the_standard_stable_sort_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let mut expected: Vec<(u8, usize)> = (0..length).map(|index| (random.u8(..10), index)).collect();
            let (mut by_key, mut whole) = (expected.clone(), expected.clone());
            expected.sort_by_key(|item| item.0);
            sort_by_key(&mut by_key, |item| item.0);
            sort(&mut whole);
            assert_eq!([&by_key, &whole], [&expected; 2]);
        }
    }

    #[test]
    fn a_range_of_ranks_includes_both_ends() {
        let mut ranking = Ranking::default();
        for (rank, index) in [(3, 0), (-1, 7), (3, 9), (4, 1), (-2, 2)] {
            ranking.insert(rank, index);
        }
        assert_eq!(ranking.within(-1..=3).collect::<Vec<_>>(), [(-1, 7), (3, 0), (3, 9)]);
        assert_eq!(ranking.within(RangeInclusive::new(4, 3)).count(), 0);
        assert_eq!([ranking.take_from(4), ranking.take_from(4)], [Some(1), None]);
    }
}
