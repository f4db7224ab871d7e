//! What the reader has to say about its input.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::{Deref, DerefMut, Range};

use hashbrown::HashMap;

use super::limits::MOST_NOTES_OF_A_KIND;
use crate::api::{Options, Severity};
use crate::sort;

/// Boxed, so that the reader's many results stay small.
#[derive(Clone, Debug)]
pub struct Problem(pub Box<Details>);

#[derive(Clone, Debug)]
pub struct Details {
    /// Stable, in kebab case.
    pub code: &'static str,
    pub message: String,
    /// Bytes of the source.
    pub span: Option<Range<usize>>,
    pub offer: Option<Offer>,
}

/// A [`crate::Remedy`] whose edit is still a span of the source.
#[derive(Clone, Debug)]
pub struct Offer {
    pub advice: String,
    pub edit: Option<(Range<usize>, String)>,
    pub options: Option<Options>,
}

impl Deref for Problem {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl DerefMut for Problem {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

impl Problem {
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self(Box::new(Details { code, message: message.into(), span: None, offer: None }))
    }

    pub fn at(mut self, span: impl Into<Option<Range<usize>>>) -> Self {
        self.span = span.into();
        self
    }

    pub fn offering_edit(mut self, advice: impl Into<String>, span: Range<usize>, text: impl Into<String>) -> Self {
        self.offer = Some(Offer { advice: advice.into(), edit: Some((span, text.into())), options: None });
        self
    }

    pub fn offering_options(mut self, advice: impl Into<String>, options: Options) -> Self {
        self.offer = Some(Offer { advice: advice.into(), edit: None, options: Some(options) });
        self
    }

    /// For a problem whose span is a misspelt name.
    pub fn suggesting(mut self, name: Option<String>) -> Self {
        let (Some(name), Some(span)) = (name, self.span.clone()) else { return self };
        self.message += &format!(" Did you mean {name}?");
        self.offering_edit(format!("Change it to {name}."), span, name)
    }
}

/// Problems that do not stop the reading. Past a limit, those of one kind are only counted.
#[derive(Default)]
pub struct Remarks {
    list: Vec<(Severity, Problem)>,
    counts: HashMap<&'static str, usize>,
    /// Whether the text is a whole file, which llc should be able to read as it is.
    is_whole_file: bool,
    /// The codes that are dropped.
    unwanted: &'static [&'static str],
}

impl Remarks {
    pub fn for_whole_file() -> Self {
        Self { is_whole_file: true, ..Self::default() }
    }

    pub fn without(unwanted: &'static [&'static str]) -> Self {
        Self { unwanted, ..Self::default() }
    }

    /// For something that llc would refuse. Fragments are expected to need repairs, and whole files are not.
    pub fn repair(&mut self, problem: Problem) {
        self.add(if self.is_whole_file { Severity::Warning } else { Severity::Info }, problem);
    }

    /// Counts a note that was given elsewhere.
    pub fn count_one(&mut self, code: &'static str) {
        *self.counts.entry(code).or_default() += 1;
    }

    pub fn first_of(&self, codes: &[&str]) -> Option<&Problem> {
        self.list.iter().map(|(_, problem)| problem).find(|problem| codes.contains(&problem.code))
    }

    pub fn add(&mut self, severity: Severity, problem: Problem) {
        if self.unwanted.contains(&problem.code) {
            return;
        }
        let count = self.counts.entry(problem.code).or_default();
        *count += 1;
        if *count <= MOST_NOTES_OF_A_KIND {
            self.list.push((severity, problem));
        }
    }

    pub fn warn(&mut self, problem: Problem) {
        self.add(Severity::Warning, problem);
    }

    pub fn inform(&mut self, problem: Problem) {
        self.add(Severity::Info, problem);
    }

    pub fn count(&self, code: &str) -> usize {
        self.counts.get(code).copied().unwrap_or_default()
    }

    pub fn has_room_for(&self, code: &str) -> bool {
        self.count(code) < MOST_NOTES_OF_A_KIND && !self.unwanted.contains(&code)
    }

    pub fn into_list(mut self) -> Vec<(Severity, Problem)> {
        let mut crowded: Vec<_> = self.counts.into_iter().filter(|&(_, count)| count > MOST_NOTES_OF_A_KIND).collect();
        sort::ascending(&mut crowded);
        for (code, count) in crowded {
            let message = format!("{} more notes of the kind {code} are left out.", count - MOST_NOTES_OF_A_KIND);
            self.list.push((Severity::Info, Problem::new("more-notes", message)));
        }
        self.list
    }
}
