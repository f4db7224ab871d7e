//! What an access costs across the lanes of one wave.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{InstructionId, Place, SourceLocation};

/// How a function is launched. What is left out has a default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct LaneOptions {
    /// The workgroup's size in x, y and z.
    #[cfg_attr(feature = "ts", ts(optional = nullable))]
    pub workgroup: Option<[u32; 3]>,
    /// By the name of a [`LaneInput`]: a number, or an expression such as `lane * 4`.
    #[cfg_attr(feature = "ts", ts(as = "Option<BTreeMap<String, String>>", optional))]
    pub set: BTreeMap<String, String>,
}

impl LaneOptions {
    pub(crate) fn is_workgroup(size: [u32; 3]) -> bool {
        (1..=1024).contains(&size.into_iter().fold(1, u32::saturating_mul))
    }
}

/// The launch that addresses were worked out for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Launch {
    /// The workgroup's size in x, y and z.
    pub workgroup: [u32; 3],
    /// `given`, `declared`, `inferred` or `assumed`.
    pub origin: &'static str,
    /// What else the addresses and the branches rest on.
    pub inputs: Vec<LaneInput>,
    /// Why any of the options could not be used.
    pub problems: Vec<String>,
}

/// Something that the function cannot know.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LaneInput {
    /// Its name in [`LaneOptions::set`].
    pub name: String,
    /// What it is, in a few words.
    pub meaning: &'static str,
    /// The value that was used.
    pub value: String,
    /// The value that it has unless it is set.
    pub default: String,
}

/// One access to LDS or to global memory.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Access {
    /// Tells it from the function's other instructions.
    pub id: InstructionId,
    /// What sentences call it.
    pub name: String,
    /// Where it is in the input, or else the first instruction that it was made of.
    pub place: Option<Place>,
    /// Where it came from, if there is debug information.
    pub source: Option<SourceLocation>,
    /// Whether it writes memory.
    pub stores: bool,
    /// Its cost.
    pub lanes: LaneCost,
    /// The same in a sentence.
    pub summary: String,
}

/// What one wave pays for an access.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum LaneCost {
    /// An LDS access.
    Banks {
        /// The most cycles that one phase takes. 1 means no conflict.
        ways: u32,
        /// The cycles of all phases.
        cycles: u32,
        /// The cycles without any conflict, which is the number of phases.
        least: u32,
        /// Whether no source gives the hardware's rule for this case.
        assumed: bool,
    },
    /// A global, flat or buffer access.
    Cache {
        /// The cache lines that it touches.
        lines: u32,
        /// The fewest that could hold its bytes.
        least: u32,
        /// Whether no source gives the size of a line.
        assumed: bool,
    },
    /// Its addresses cannot be worked out.
    Unknown {
        /// A stable code in kebab case.
        reason: &'static str,
    },
}

/// The accesses of one function.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Accesses {
    /// What they were worked out for.
    pub launch: Launch,
    /// In order. Scalar and private accesses are left out.
    pub accesses: Vec<Access>,
}

/// One access, lane by lane.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LanePicture {
    /// The access and its cost.
    pub access: Access,
    /// What it was worked out for.
    pub launch: Launch,
    /// What the cost assumes, in sentences.
    pub caveats: Vec<String>,
    /// The lanes that take part. Empty if the addresses are unknown.
    pub lanes: Vec<Lane>,
    /// The last instructions that lead to the address, in order.
    pub arithmetic: Vec<String>,
    /// Lanes to banks, or to cache lines. The group of each lane has `data-lane`.
    pub svg: Option<String>,
}

/// One lane of a [`LanePicture`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Lane {
    /// Its number in the wave.
    pub lane: usize,
    /// The first byte that it touches. A two-address DS access has two.
    pub addresses: Vec<String>,
    /// Its work-item, its address, and its bank or line, in a sentence or two.
    pub summary: String,
    /// The result in this lane of each instruction of [`LanePicture::arithmetic`].
    pub values: Vec<String>,
}

/// The accesses of a step, run for one lane on made-up values.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MemoryRun {
    /// Whether the words go from registers to memory.
    pub stores: bool,
    /// The words that either side touches, by rising address.
    pub words: Vec<MemoryWord>,
}

/// Four bytes of memory.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MemoryWord {
    /// In bytes from the first word.
    pub offset: u32,
    /// What the code before the step does with it.
    pub before: Vec<Transfer>,
    /// What the code after the step does with it.
    pub after: Vec<Transfer>,
}

/// A word that is loaded into a register, or stored from one.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Transfer {
    /// The register of the program, such as `%3` or `%4.sub1`.
    pub register: String,
    /// The part of the merged access's register that it passes through.
    pub through: Option<String>,
    /// In hexadecimal.
    pub value: String,
}
