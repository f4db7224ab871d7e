//! What the generators must know about a processor to write valid code for it.

use super::Random;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Generation {
    R600,
    Gfx6,
    Gfx7,
    Gfx8,
    Gfx9,
    Gfx10,
    Gfx11,
    Gfx12,
}

use Generation::*;

const GCN: [(Generation, &[&str]); 7] = [
    (Gfx6, &["gfx600", "gfx601"]),
    (Gfx7, &["gfx700", "gfx704"]),
    (Gfx8, &["gfx801", "gfx803", "gfx803", "gfx810"]),
    (Gfx9, &["gfx900", "gfx900", "gfx906", "gfx908", "gfx90a", "gfx90a", "gfx90c", "gfx942", "gfx950"]),
    (Gfx10, &["gfx1010", "gfx1013", "gfx1030", "gfx1030"]),
    (Gfx11, &["gfx1100", "gfx1100", "gfx1151"]),
    (Gfx12, &["gfx1200", "gfx1201", "gfx1250"]),
];

#[derive(Clone, Copy)]
pub(super) struct Processor {
    pub name: &'static str,
    pub generation: Generation,
    /// The value of `-mattr`.
    feature: Option<&'static str>,
}

impl Processor {
    pub fn any_gcn(random: &mut Random) -> Self {
        Self::gcn(random, [1, 1, 2, 6, 3, 2, 3])
    }

    pub fn mostly_with_sdwa(random: &mut Random) -> Self {
        Self::gcn(random, [1, 1, 40, 60, 40, 1, 1])
    }

    pub fn any_r600(random: &mut Random) -> Self {
        Self { name: random.pick(&["redwood", "cypress", "cayman"]), generation: R600, feature: None }
    }

    fn gcn(random: &mut Random, weights: [u32; 7]) -> Self {
        let weighted: Vec<_> = weights.into_iter().zip(GCN).collect();
        let &(generation, names) = random.weighted(&weighted);
        let name = random.pick(names);
        let features: &[_] = match (generation, name) {
            (Gfx9, _) | (_, "gfx801") => &[Some("+xnack"), Some("-xnack")],
            (_, "gfx1250") | (Gfx6 | Gfx7 | Gfx8, _) => &[None],
            _ => &[Some("+wavefrontsize64")],
        };
        Self { name, generation, feature: random.mostly(None, 35, features) }
    }

    pub fn flags(self) -> String {
        let triple = if self.generation == R600 { "r600" } else { "amdgcn-amd-amdpal" };
        let features = self.feature.map(|feature| format!(" -mattr={feature}"));
        format!("-mtriple={triple} -mcpu={}{}", self.name, features.unwrap_or_default())
    }

    pub fn has_sdwa(self) -> bool {
        (Gfx8..=Gfx10).contains(&self.generation)
    }

    /// Whether memory instructions take accumulator registers.
    pub fn is_cdna2_or_later(self) -> bool {
        matches!(self.name, "gfx90a" | "gfx942" | "gfx950")
    }

    pub fn has_images(self) -> bool {
        !matches!(self.name, "gfx942" | "gfx950" | "gfx1250")
    }

    pub fn aligns_tuples(self) -> bool {
        self.is_cdna2_or_later() || self.name == "gfx1250"
    }

    fn is_wave32(self) -> bool {
        self.generation >= Gfx10 && self.feature != Some("+wavefrontsize64")
    }

    pub fn vcc(self) -> &'static str {
        if self.is_wave32() { "$vcc_lo" } else { "$vcc" }
    }

    pub fn mask_class(self) -> &'static str {
        if self.is_wave32() { "sreg_32_xm0_xexec" } else { "sreg_64_xexec" }
    }

    pub fn vector_class(self, bank: Bank, dwords: i64) -> String {
        let (single, tuple) = match bank {
            Bank::Vgpr => ("vgpr", "vreg"),
            Bank::Agpr => ("agpr", "areg"),
            Bank::Either => ("av", "av"),
        };
        let alignment = if self.aligns_tuples() { "_align2" } else { "" };
        match dwords {
            1 => format!("{single}_32"),
            _ => format!("{tuple}_{}{alignment}", 32 * dwords),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bank {
    Vgpr,
    Agpr,
    Either,
}
