//! The containers of the generated tables, laid out so that the WebAssembly module gzips well.
//!
//! Gzip finds repeated bytes. Pointers and offsets never repeat, but lengths do, and so do the low
//! bytes of an index that counts up. Each container is filled at compile time from a plain list,
//! which is not stored, and is read in constant time.

use core::cmp::Ordering;

/// 16-bit numbers, with the low bytes kept apart from the high ones.
pub struct Column<const COUNT: usize> {
    low: [u8; COUNT],
    high: [u8; COUNT],
}

impl<const COUNT: usize> Column<COUNT> {
    pub const fn new(numbers: [u16; COUNT]) -> Self {
        let mut column = Self { low: [0; COUNT], high: [0; COUNT] };
        let mut index = 0;
        while index < COUNT {
            [column.low[index], column.high[index]] = numbers[index].to_le_bytes();
            index += 1;
        }
        column
    }

    pub const fn len(&self) -> usize {
        COUNT
    }

    #[inline(always)]
    pub const fn get(&self, index: usize) -> usize {
        self.low[index] as usize | (self.high[index] as usize) << 8
    }
}

/// Lists laid end to end. `BOUNDS` is one more than their number.
pub struct Lists<T, const ITEMS: usize, const BOUNDS: usize> {
    items: [T; ITEMS],
    /// Larger than the lengths that [`Lines`] keeps, but quicker, and the passes ask for operands all the time.
    bounds: Column<BOUNDS>,
}

impl<T: Copy, const ITEMS: usize, const BOUNDS: usize> Lists<T, ITEMS, BOUNDS> {
    /// The last list must not be empty.
    pub const fn new(lists: &[&[T]]) -> Self {
        assert!(ITEMS <= u16::MAX as usize);
        let (mut items, mut bounds) = ([lists[lists.len() - 1][0]; ITEMS], [0; BOUNDS]);
        let mut index = 0;
        while index < lists.len() {
            let (list, start) = (lists[index], bounds[index] as usize);
            items.split_at_mut(start).1.split_at_mut(list.len()).0.copy_from_slice(list);
            index += 1;
            bounds[index] = (start + list.len()) as u16;
        }
        Self { items, bounds: Column::new(bounds) }
    }

    pub fn get(&self, index: usize) -> &[T] {
        &self.items[self.bounds.get(index)..self.bounds.get(index + 1)]
    }
}

/// Strings, each a line of one text, in groups of eight.
pub struct Lines<const GROUPS: usize> {
    text: &'static str,
    /// Of each line, with its line break.
    lengths: [[u8; 8]; GROUPS],
    /// Of each group.
    starts: [u16; GROUPS],
}

impl<const GROUPS: usize> Lines<GROUPS> {
    pub const fn new(text: &'static str) -> Self {
        assert!(text.len() <= u16::MAX as usize);
        let mut lines = Self { text, lengths: [[0; 8]; GROUPS], starts: [0; GROUPS] };
        let (mut index, mut start, mut end) = (0, 0, 0);
        while end < text.len() {
            end += 1;
            if text.as_bytes()[end - 1] == b'\n' {
                assert!(end - start <= u8::MAX as usize);
                lines.lengths[index / 8][index % 8] = (end - start) as u8;
                if index % 8 == 0 {
                    lines.starts[index / 8] = start as u16;
                }
                (index, start) = (index + 1, end);
            }
        }
        lines
    }

    pub const fn get(&self, index: usize) -> &'static str {
        let (group, place) = (index / 8, index % 8);
        let earlier = u64::from_le_bytes(self.lengths[group]) & ((1 << (8 * place)) - 1);
        let start = self.starts[group] as usize + sum_of_bytes(earlier);
        self.text.split_at(start).1.split_at(self.lengths[group][place] as usize - 1).0
    }

    /// Searches from the first line on.
    pub const fn position(&self, line: &str) -> Option<usize> {
        let (lengths, line) = (self.lengths.as_flattened(), line.as_bytes());
        let mut index = 0;
        while index < lengths.len() {
            if lengths[index] as usize == line.len() + 1 && compare(self.get(index).as_bytes(), line).is_eq() {
                return Some(index);
            }
            index += 1;
        }
        None
    }
}

/// Without a loop: adds neighbours into 16-bit lanes, and one multiplication adds those into the top lane.
const fn sum_of_bytes(bytes: u64) -> usize {
    const EVERY_OTHER: u64 = 0x00ff_00ff_00ff_00ff;
    let pairs = (bytes & EVERY_OTHER) + (bytes >> 8 & EVERY_OTHER);
    (pairs.wrapping_mul(0x0001_0001_0001_0001) >> 48) as usize
}

/// `Ord::cmp`, which constants cannot call.
pub const fn compare(left: &[u8], right: &[u8]) -> Ordering {
    let mut index = 0;
    while index < left.len() && index < right.len() {
        if left[index] != right[index] {
            return if left[index] < right[index] { Ordering::Less } else { Ordering::Greater };
        }
        index += 1;
    }
    match (index < left.len(), index < right.len()) {
        (true, _) => Ordering::Greater,
        (_, true) => Ordering::Less,
        _ => Ordering::Equal,
    }
}
