//! Processors, and a processor with its features set.

use core::ops::RangeInclusive;

use crate::api::Architecture;

use super::tables::processors::{FEATURE_NAMES, FORMATS, PROCESSORS};
use super::{BufferFormat, Features, RegClass, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Generation {
    /// R600 and R700.
    R600,
    /// Evergreen and Northern Islands.
    Evergreen,
    Gfx6,
    Gfx7,
    Gfx8,
    Gfx9,
    Gfx10,
    Gfx11,
    Gfx12,
}

/// A value of llc's `-mcpu`.
#[derive(Debug)]
pub struct Processor {
    name: &'static str,
    generation: Generation,
    features: Features,
    encoding_group: u8,
    formats: u8,
}

pub(super) const fn processor(
    name: &'static str,
    generation: Generation,
    features: u32,
    encoding_group: u8,
    formats: u8,
) -> Processor {
    Processor { name, generation, features: Features::from_bits_retain(features), encoding_group, formats }
}

impl Processor {
    /// Every processor that LLVM 22 knows.
    pub fn all() -> &'static [Self] {
        &PROCESSORS
    }

    /// The processor with this name, such as `gfx900` or `cypress`.
    pub fn named(name: &str) -> Option<&'static Self> {
        PROCESSORS.iter().find(|processor| processor.name == name)
    }

    /// Its name for `-mcpu`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its instruction set.
    pub fn architecture(&self) -> Architecture {
        if self.generation < Generation::Gfx6 { Architecture::R600 } else { Architecture::Amdgcn }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub processor: &'static Processor,
    features: Features,
}

impl Target {
    /// `switches` is a list such as `+wavefrontsize64,-xnack`. Features that change no pass are passed over.
    pub fn new(processor: &'static Processor, switches: &str) -> Self {
        let mut features = processor.features;
        let mut switched_on = Features::empty();
        for switch in switches.split(',').map(str::trim) {
            let (name, is_on) =
                switch.strip_prefix('-').map_or((switch.trim_start_matches('+'), true), |name| (name, false));
            // XNACK counts as on wherever it is supported and not switched off.
            let feature = match name {
                "xnack" => processor.features & Features::XNACK_SUPPORT,
                _ => feature_named(name),
            };
            features.set(feature, is_on);
            switched_on.set(feature, is_on);
        }
        if switched_on.contains(Features::WAVEFRONTSIZE64) {
            features.remove(Features::WAVEFRONTSIZE32);
        }
        Self { processor, features }
    }

    /// Each feature that is not as the processor has it: whether it is on, and its name in `-mattr`.
    pub fn switched_features(self) -> impl Iterator<Item = (bool, &'static str)> {
        let named = FEATURE_NAMES.iter().map(|&name| (feature_named(name), name));
        let switched =
            named.filter(move |&(feature, _)| self.has(feature) != self.processor.features.contains(feature));
        switched.map(move |(feature, name)| (self.has(feature), name.trim_end_matches("-support")))
    }

    pub fn architecture(self) -> Architecture {
        self.processor.architecture()
    }

    pub fn generation(self) -> Generation {
        self.processor.generation
    }

    pub fn has(self, features: Features) -> bool {
        self.features.contains(features)
    }

    pub fn is_wave32(self) -> bool {
        self.has(Features::WAVEFRONTSIZE32)
    }

    /// The class of a carry or a comparison's result.
    pub fn lane_mask_class(self) -> RegClass {
        const WAVE32: RegClass = RegClass::known("sreg_32_xm0_xexec");
        const WAVE64: RegClass = RegClass::known("sreg_64_xexec");
        if self.is_wave32() { WAVE32 } else { WAVE64 }
    }

    /// Whether a 32-bit source can hold these bits without a literal.
    pub fn is_inline_constant(self, bits: u32) -> bool {
        const INVERSE_TWO_PI: u32 = 0x3e22_f983;
        (-16..=64).contains(&bits.cast_signed())
            || [0.5, 1.0, 2.0, 4.0].contains(&f32::from_bits(bits).abs())
            || bits == INVERSE_TWO_PI && self.has(Features::INV_2PI_INLINE_IMM)
    }

    /// The immediate offsets that a flat or a global instruction can hold.
    pub fn flat_offsets(self, unit: Unit) -> RangeInclusive<i64> {
        let is_flat = unit == Unit::Flat;
        if !self.has(Features::FLAT_INST_OFFSETS) || is_flat && self.has(Features::FLAT_SEGMENT_OFFSET_BUG) {
            return 0..=0;
        }
        match self.generation() {
            Generation::Gfx12 => -(1 << 23)..=(1 << 23) - 1,
            Generation::Gfx10 => (if is_flat { 0 } else { -2048 })..=2047,
            _ => (if is_flat { 0 } else { -4096 })..=4095,
        }
    }

    /// Operand classes vary with the wave size and with whether tuples must be even-aligned.
    pub(super) fn class_mode(self) -> usize {
        2 * usize::from(self.has(Features::VGPR_ALIGN2)) + usize::from(self.is_wave32())
    }

    pub(super) fn encoding_group(self) -> u8 {
        self.processor.encoding_group
    }

    pub(super) fn buffer_formats(self) -> &'static [BufferFormat] {
        FORMATS[usize::from(self.processor.formats)]
    }
}

fn feature_named(name: &str) -> Features {
    let bit = FEATURE_NAMES.iter().position(|known| *known == name);
    bit.map_or(Features::empty(), |bit| Features::from_bits_retain(1 << bit))
}
