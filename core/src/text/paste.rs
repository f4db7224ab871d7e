//! The user's own text, the text that the MIR parser reads, and the way back from the one to the other.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::cell::OnceCell;
use core::ops::Range;

use super::limits::{self, MOST_BYTES, MOST_PIECES};
use super::problem::{Details, Offer, Problem};
use crate::api::{Note, Place, Remedy, Severity, TextEdit};
use crate::lines::span_of;

/// Counting the line ends of a chunk is many times quicker than finding each.
const CHUNK_BYTES: usize = 1024;

pub struct Paste {
    original: Arc<String>,
    /// What the front ends have made of it so far. For clean YAML this is the original itself.
    text: Arc<String>,
    /// One for each rewriting, in order.
    maps: Vec<Vec<Piece>>,
    /// How many lines of the original end before each of its chunks.
    lines_before: OnceCell<Vec<usize>>,
}

/// The text from `start` up to the next piece.
#[derive(Clone, Copy)]
struct Piece {
    start: u32,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    MadeUp,
    /// Byte for byte, from this offset on.
    Copied(u32),
    /// Each of its bytes stands for all from this offset to that of the next piece.
    Whole(u32),
}

impl Paste {
    pub fn new(original: Arc<String>) -> Self {
        Self { text: original.clone(), original, maps: Vec::new(), lines_before: OnceCell::new() }
    }

    pub fn original(&self) -> &Arc<String> {
        &self.original
    }

    pub fn is_rewritten(&self) -> bool {
        !self.maps.is_empty()
    }

    pub fn text(&self) -> &Arc<String> {
        &self.text
    }

    /// Where a span of [`Self::text`] is in the user's own text, cut at the end of its first line.
    /// Text that a front end made up is nowhere.
    pub fn place(&self, span: Range<usize>) -> Option<Place> {
        let span = self.maps.iter().rev().try_fold(span, |span, map| trace_back(map, span))?;
        let before = self.original.get(..span.start)?;
        let line = 1 + self.lines_before(span.start);
        let line_start = memchr::memrchr(b'\n', before.as_bytes()).map_or(0, |newline| newline + 1);
        let units = |text: &str| if text.is_ascii() { text.len() } else { text.encode_utf16().count() };
        let column = 1 + units(&before[line_start..]);
        let marked = self.original.get(span)?.lines().next().unwrap_or_default();
        Some(Place { line, column, end_column: column + units(marked) })
    }

    fn lines_before(&self, offset: usize) -> usize {
        let (bytes, chunk) = (self.original.as_bytes(), offset / CHUNK_BYTES);
        let count = |part: &[u8]| memchr::memchr_iter(b'\n', part).count();
        let by_chunk = self.lines_before.get_or_init(|| {
            let totals = bytes.chunks(CHUNK_BYTES).scan(0, |total, part| {
                *total += count(part);
                Some(*total)
            });
            core::iter::once(0).chain(totals).collect()
        });
        by_chunk[chunk] + count(&bytes[chunk * CHUNK_BYTES..offset])
    }

    /// The user's own line from where a span of [`Self::text`] starts, with its comment.
    pub fn original_line(&self, span: Range<usize>) -> Option<&str> {
        let span = self.maps.iter().rev().try_fold(span, |span, map| trace_back(map, span))?;
        self.original.get(span.start..)?.lines().next()
    }

    pub fn note(&self, severity: Severity, problem: Problem) -> Note {
        let Details { code, message, span, offer } = *problem.0;
        let remedy = offer.and_then(|offer| self.remedy(offer)).map(Box::new);
        Note { severity, code, message, place: span.and_then(|span| self.place(span)), remedy }
    }

    /// An edit to such text cannot be made to the user's.
    fn is_stand_in(&self, offset: usize) -> bool {
        let piece =
            self.maps.last().and_then(|map| map[..map.partition_point(|it| it.start as usize <= offset)].last());
        piece.is_some_and(|piece| matches!(piece.origin, Origin::Whole(_)))
    }

    fn remedy(&self, Offer { advice, edit, options }: Offer) -> Option<Remedy> {
        let edits = match edit {
            Some((span, _)) if self.is_stand_in(span.start) => return None,
            Some((span, text)) => alloc::vec![TextEdit { place: self.place(span)?, text }],
            None => Vec::new(),
        };
        Some(Remedy { advice, edits, options })
    }

    /// Lets a front end rewrite the text.
    pub fn rewrite<T>(&mut self, front_end: impl FnOnce(&mut Rewriter) -> T) -> Result<T, Problem> {
        let source = self.text.clone();
        let mut rewriter = Rewriter::new(&source);
        let result = front_end(&mut rewriter);
        self.adopt(rewriter)?;
        Ok(result)
    }

    /// Takes what was made of [`Self::text`] as the new text, unless nothing was written. Says whether it did.
    pub fn adopt(&mut self, rewriter: Rewriter) -> Result<bool, Problem> {
        if rewriter.is_full() {
            return Err(limits::exceeded("needs more than 16 million repairs"));
        }
        let is_written = !rewriter.map.is_empty();
        if is_written {
            self.text = rewriter.text.into();
            self.maps.push(rewriter.map);
        }
        Ok(is_written)
    }
}

/// Makes a new text out of a source, and remembers where each piece came from.
pub struct Rewriter<'a> {
    pub source: &'a str,
    text: String,
    map: Vec<Piece>,
}

impl<'a> Rewriter<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, text: String::new(), map: Vec::new() }
    }

    pub fn copy(&mut self, span: Range<usize>) {
        self.push(Origin::Copied(span.start as u32), &self.source[span]);
    }

    /// Copies a slice of the source.
    pub fn keep(&mut self, part: &str) {
        self.copy(span_of(self.source, part));
    }

    /// Writes text that stands for what the source has at `origin`.
    pub fn respell(&mut self, origin: usize, text: &str) {
        self.push(Origin::Copied(origin as u32), text);
    }

    /// Writes text that stands for a span of the source, though their parts do not correspond.
    pub fn stand_in(&mut self, span: Range<usize>, text: &str) {
        self.push(Origin::Whole(span.start as u32), text);
        self.push(Origin::Copied(span.end as u32), "");
    }

    /// Writes text that the source does not have.
    pub fn write(&mut self, text: &str) {
        self.push(Origin::MadeUp, text);
    }

    pub fn into_text(self) -> String {
        self.text
    }

    /// If so, nothing more is taken and the input will be refused.
    pub fn is_full(&self) -> bool {
        self.map.len() > MOST_PIECES || self.text.len() > 2 * MOST_BYTES
    }

    fn push(&mut self, origin: Origin, text: &str) {
        let piece = Piece { start: self.text.len() as u32, origin };
        let continues = |last: &Piece| match last.origin {
            Origin::MadeUp => origin == Origin::MadeUp,
            Origin::Copied(from) => origin == Origin::Copied(from + (piece.start - last.start)),
            Origin::Whole(_) => false,
        };
        if !self.is_full() {
            if !self.map.last().is_some_and(continues) {
                self.map.push(piece);
            }
            self.text.push_str(text);
        }
    }
}

fn trace_back(map: &[Piece], span: Range<usize>) -> Option<Range<usize>> {
    let bounds = |offset: usize| {
        let index = map.partition_point(|piece| piece.start as usize <= offset).checked_sub(1)?;
        match (map[index].origin, map.get(index + 1).map(|next| next.origin)) {
            (Origin::Copied(from), _) => {
                let origin = from as usize + (offset - map[index].start as usize);
                Some(origin..origin + 1)
            }
            (Origin::Whole(from), Some(Origin::Copied(to))) => Some(from as usize..to as usize),
            _ => None,
        }
    };
    let origin = |offset| Some(bounds(offset)?.start);
    // The byte after a span may come from elsewhere, so an end is traced by the byte before it.
    let end = || Some(bounds(span.end.checked_sub(1)?)?.end);
    if span.is_empty() {
        return end().or_else(|| origin(span.start)).map(|offset| offset..offset);
    }
    let start = origin(span.start)?;
    Some(start..end().unwrap_or(start).max(start))
}
