//! The passes and the instruction sets, by name.

use serde::{Deserialize, Serialize};

/// The two instruction sets of LLVM's AMD GPU back end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Architecture {
    /// GCN, CDNA and RDNA: gfx600 and later.
    Amdgcn,
    /// The VLIW processors before GCN.
    R600,
}

/// A pass. In JSON it has its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Pass {
    /// Merges neighbouring loads and stores, and moves constants from addresses into offsets.
    #[serde(rename = "si-load-store-opt")]
    LoadStoreOpt,
    /// Absorbs shifts and masks into sub-dword operands.
    #[serde(rename = "si-peephole-sdwa")]
    PeepholeSdwa,
    /// Takes R600's folded operands out again, so that there is something to fold.
    #[serde(rename = "r600-unfold")]
    R600Unfold,
    /// Folds negations, absolute values and constants into R600 operands.
    #[serde(rename = "r600-fold-operands")]
    R600FoldOperands,
    /// Expands the R600 pseudo instructions that are left, as llc's `finalize-isel` does.
    #[serde(rename = "r600-expand-pseudos")]
    R600ExpandPseudos,
}

impl Pass {
    /// Every pass, in the order in which they make sense together.
    pub const ALL: &[Self] =
        &[Self::LoadStoreOpt, Self::PeepholeSdwa, Self::R600Unfold, Self::R600FoldOperands, Self::R600ExpandPseudos];

    /// Its name for `-run-pass`.
    pub fn name(self) -> &'static str {
        match self {
            Self::LoadStoreOpt => "si-load-store-opt",
            Self::PeepholeSdwa => "si-peephole-sdwa",
            Self::R600Unfold => "r600-unfold",
            Self::R600FoldOperands => "r600-fold-operands",
            Self::R600ExpandPseudos => "r600-expand-pseudos",
        }
    }

    /// The pass with this name. `finalize-isel` is another name for `r600-expand-pseudos`.
    pub fn named(name: &str) -> Option<Self> {
        let alias = (name == "finalize-isel").then_some(Self::R600ExpandPseudos);
        Self::ALL.iter().copied().find(|pass| pass.name() == name).or(alias)
    }

    /// The instruction set that it works on.
    pub fn architecture(self) -> Architecture {
        match self {
            Self::LoadStoreOpt | Self::PeepholeSdwa => Architecture::Amdgcn,
            Self::R600Unfold | Self::R600FoldOperands | Self::R600ExpandPseudos => Architecture::R600,
        }
    }

    /// The passes that llc runs from `-start-before` up to `-stop-after`. There are none if `last` comes first, or if llc
    /// lacks either.
    pub fn between(first: Option<Self>, last: Option<Self>) -> Option<alloc::vec::Vec<Self>> {
        let order: &[Self] = match first.or(last)?.architecture() {
            Architecture::Amdgcn => &[Self::LoadStoreOpt, Self::PeepholeSdwa],
            Architecture::R600 => &[Self::R600ExpandPseudos],
        };
        let index = |pass| order.iter().position(|&other| other == pass);
        let (start, end) = (first.map_or(Some(0), index)?, last.map_or(Some(order.len() - 1), index)?);
        (start <= end).then(|| order[start..=end].into())
    }

    /// An architecture's optimisations, in pipeline order.
    pub(crate) fn pipeline(architecture: Architecture) -> &'static [Self] {
        match architecture {
            Architecture::Amdgcn => &[Self::LoadStoreOpt, Self::PeepholeSdwa],
            Architecture::R600 => &[Self::R600FoldOperands],
        }
    }
}
