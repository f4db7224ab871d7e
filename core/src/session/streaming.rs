//! The report, put into words while it is being written. A whole one can be a hundred times the size of the input.

use alloc::vec::Vec;
use core::cell::RefCell;
use core::ops::Range;

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::Session;
use crate::remedy::Remedy;
use crate::report::Note;

/// Each batch may read the function's IR again, so a long list gets larger batches and not more of them.
const MOST_BATCHES: usize = 64;
const SMALLEST_BATCH: usize = 256;

impl Session {
    /// Serialises as [`Self::report`] does, without the whole report in memory.
    pub fn streamed_report(&mut self) -> impl Serialize {
        Report { version: 1, notes: self.notes().to_vec(), functions: Functions(RefCell::new(self)) }
    }
}

#[derive(Serialize)]
struct Report<'a> {
    version: u32,
    notes: Vec<Note>,
    functions: Functions<'a>,
}

#[derive(Serialize)]
struct FunctionReport<'a, Steps, Misses> {
    name: &'a str,
    cpu: &'a str,
    steps: Steps,
    misses: Misses,
    advice: Option<Remedy>,
}

struct Functions<'a>(RefCell<&'a mut Session>);

impl Serialize for Functions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let session = || self.0.borrow_mut();
        let outline = session().outline();
        serializer.collect_seq(outline.iter().enumerate().map(|(index, function)| {
            let miss_count = session().miss_count(index);
            FunctionReport {
                name: &function.name,
                cpu: function.cpu,
                steps: Batches { count: function.step_count, fetch: move |range| session().steps(index, range) },
                misses: Batches { count: miss_count, fetch: move |range| session().misses(index, range) },
                advice: session().advice(index),
            }
        }))
    }
}

/// A list whose items are fetched a range at a time.
struct Batches<Fetch> {
    count: usize,
    fetch: Fetch,
}

impl<T: Serialize, Fetch: Fn(Range<usize>) -> Vec<T>> Serialize for Batches<Fetch> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let size = self.count.div_ceil(MOST_BATCHES).max(SMALLEST_BATCH);
        let mut list = serializer.serialize_seq(Some(self.count))?;
        for start in (0..self.count).step_by(size) {
            (self.fetch)(start..start + size).iter().try_for_each(|item| list.serialize_element(item))?;
        }
        list.end()
    }
}
