//! The report, put into words while it is being written. A whole one can be a hundred times the size of the input.

use alloc::vec::Vec;
use core::cell::RefCell;
use core::ops::Range;

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::{FunctionView, Session};
use crate::api::{Access, FunctionId, Launch, Note, Remedy};

/// Each batch may read the function's IR again, so a long list gets larger batches and not more of them.
const MOST_BATCHES: usize = 64;
const SMALLEST_BATCH: usize = 256;

pub fn report(session: &mut Session) -> impl Serialize {
    Report { version: 1, notes: session.notes().to_vec(), functions: Functions(RefCell::new(session)) }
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
    #[serde(skip_serializing_if = "Option::is_none")]
    launch: Option<Launch>,
    #[serde(skip_serializing_if = "Option::is_none")]
    accesses: Option<Vec<Access>>,
}

struct Functions<'a>(RefCell<&'a mut Session>);

impl Functions<'_> {
    fn ask<T: Default>(&self, id: usize, question: impl FnOnce(&mut FunctionView) -> T) -> T {
        self.0.borrow_mut().function(FunctionId(id)).as_mut().map(question).unwrap_or_default()
    }
}

impl Serialize for Functions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let outline = self.0.borrow().outline();
        serializer.collect_seq(outline.iter().enumerate().map(|(id, function)| {
            let (launch, accesses) = self.ask(id, |view| view.reported_accesses());
            FunctionReport {
                name: &function.name,
                cpu: function.cpu,
                steps: Batches {
                    count: function.step_count,
                    fetch: move |range| self.ask(id, |view| view.steps(range)),
                },
                misses: Batches {
                    count: self.ask(id, |view| view.miss_count()),
                    fetch: move |range| self.ask(id, |view| view.misses(range)),
                },
                advice: self.ask(id, |view| view.advice()),
                launch,
                accesses,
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
