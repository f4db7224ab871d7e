//! What a run can be asked to do.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{LaneOptions, Pass};

/// The settings of a run. Start from [`Options::default`] and set what you need.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Options {
    /// As llc's `-mcpu`. A function's `"target-cpu"` attribute beats it.
    pub cpu: Option<String>,
    /// As llc's `-mtriple` or `-march`.
    pub triple: Option<String>,
    /// As llc's `-mattr`, such as `+wavefrontsize64,-xnack`.
    pub features: String,
    /// The passes in order, or `None` for the target's optimisations in pipeline order.
    pub passes: Option<Vec<Pass>>,
    /// What to do about LLVM's faults.
    pub rules: Rules,
    /// Which alias analyses merging may ask.
    pub alias: Alias,
    /// Which dump to start from, counting from 1, where the input has several of one function.
    pub dump: Option<usize>,
    /// The only function to read: its symbol, or its name in C++ source.
    pub function: Option<String>,
    /// Whether each step of a report has a verdict.
    pub check: bool,
    /// How functions are launched. If this is set, a report has the cost of each access across a wave.
    pub lanes: Option<LaneOptions>,
}

/// Options that the input itself offers: one RUN line of a lit test.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Preset {
    /// The processor, the features and the passes, in a few words.
    pub label: String,
    /// The options of the run, with the line's target and passes.
    pub options: Options,
}

/// What to do about LLVM's faults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Rules {
    /// Do as LLVM 22 does, but keep only the steps that are proved. Each other is undone or repaired, and reported.
    #[default]
    #[serde(rename = "safe")]
    Safe,
    /// Do as LLVM 22 does, fault for fault, and warn of each step that is not proved.
    #[serde(rename = "llvm-22")]
    Llvm22,
}

impl Rules {
    /// Every rule set, the default first.
    pub const ALL: &[Self] = &[Self::Safe, Self::Llvm22];

    /// Its name for `--rules`, and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Llvm22 => "llvm-22",
        }
    }

    /// What it does, in a few words.
    pub fn label(self) -> &'static str {
        match self {
            Self::Safe => "Only proved steps",
            Self::Llvm22 => "LLVM 22, faults and all",
        }
    }
}

/// Which alias analyses look at the embedded IR.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Alias {
    /// As [`Self::Pipeline`], unless the input's RUN line has `-run-pass`. Then those that llc would have.
    #[default]
    Auto,
    /// BasicAA alone, as under `llc -run-pass`.
    Basic,
    /// Also types, scopes and address spaces, as in a full compile.
    Pipeline,
}
