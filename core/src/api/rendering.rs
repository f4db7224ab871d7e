//! Asking for a step, a miss or an access as SVG or as HTML.

use alloc::string::String;

use serde::Serialize;

use super::{InstructionId, MissId, Position, StepId};

/// What to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// A step.
    Step(StepId),
    /// A miss. A bank conflict or a scattered access is drawn as its lanes.
    Miss(MissId),
    /// The lanes of one of the [`crate::Accesses`] at a position, launched as [`crate::Options::lanes`] says.
    Access(Position, InstructionId),
}

/// How to draw it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct DrawOptions {
    /// The width in pixels to lay a picture out for, from 330 to 600. Lanes have a width of their own.
    pub width: u32,
    /// Whether the SVG is part of a page. Then it has no margin or background, and takes the page's light or dark
    /// through [`crate::stylesheet`].
    pub inline: bool,
    /// Whether a diff is in the style of assembly, and not MIR.
    pub readable: bool,
}

impl Default for DrawOptions {
    fn default() -> Self {
        Self { width: 440, inline: false, readable: false }
    }
}

/// A step, a miss or an access as HTML that needs only mirstep's style sheet. Each part is one element, or empty.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Fragment {
    /// The place in the source, the pass, and the kind or reason.
    pub origin: String,
    /// What happened, or why not.
    pub sentence: String,
    /// A step's effect or faults, a miss's remedy, or what the cost of an access assumes.
    pub detail: String,
    /// Whether a step is proved, or why one of LLVM's was left out.
    pub verdict: String,
    /// The picture, as inline SVG.
    pub picture: String,
    /// The lines that a step removed and added, or those that a miss or an access is about.
    pub diff: String,
}
