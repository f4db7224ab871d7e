//! Every format of a typed buffer access, the packed ones too.
//!
//! Before gfx10 the operand is two fields, a layout and a kind of number. Later generations number
//! the pairs that they support, in the same order.

use alloc::format;
use alloc::string::String;

use crate::isa::{Generation, Target};

/// Each with one bit for each kind of number that it has on gfx10, and from gfx11 on.
const LAYOUTS: [(&str, [u8; 2]); 16] = [
    ("INVALID", [0, 0]),
    ("8", [0x3f, 0x3f]),
    ("16", [0xbf, 0xbf]),
    ("8_8", [0x3f, 0x3f]),
    ("32", [0xb0, 0xb0]),
    ("16_16", [0xbf, 0xbf]),
    ("10_11_11", [0xbf, 0x80]),
    ("11_11_10", [0xbf, 0x80]),
    ("10_10_10_2", [0x3f, 0x33]),
    ("2_10_10_10", [0x3f, 0x3f]),
    ("8_8_8_8", [0x3f, 0x3f]),
    ("32_32", [0xb0, 0xb0]),
    ("16_16_16_16", [0xbf, 0xbf]),
    ("32_32_32", [0xb0, 0xb0]),
    ("32_32_32_32", [0xb0, 0xb0]),
    ("RESERVED_15", [0, 0]),
];

const KINDS: [(&str, &str); 8] = [
    ("UNORM", "an unsigned fraction from 0 to 1"),
    ("SNORM", "a signed fraction from -1 to 1"),
    ("USCALED", "an unsigned integer, converted to a float"),
    ("SSCALED", "a signed integer, converted to a float"),
    ("UINT", "an unsigned integer"),
    ("SINT", "a signed integer"),
    ("SNORM_OGL", "a signed fraction by OpenGL's rule, which only gfx6 and gfx7 have"),
    ("FLOAT", "a float"),
];

const DEFAULT: Format = Format { layout: 1, kind: 0 };
const INVALID: Format = Format { layout: 0, kind: 0 };

#[derive(Clone, Copy, PartialEq)]
pub struct Format {
    layout: usize,
    kind: usize,
}

impl Format {
    pub fn decode(number: i64, target: Target) -> Option<Self> {
        let number = usize::try_from(number).ok().filter(|&number| number < 128)?;
        if target.generation() < Generation::Gfx10 {
            return Some(Self { layout: number & 15, kind: number >> 4 });
        }
        let column = usize::from(target.generation() > Generation::Gfx10);
        let pairs = (0..128).map(|pair| Self { layout: pair >> 3, kind: pair & 7 });
        pairs.filter(|&pair| pair == INVALID || LAYOUTS[pair.layout].1[column] >> pair.kind & 1 == 1).nth(number)
    }

    /// `32_32_FLOAT`
    pub fn name(self, target: Target) -> String {
        match self {
            INVALID => "INVALID".into(),
            _ => format!("{}_{}", LAYOUTS[self.layout].0, self.kind_name(target)),
        }
    }

    pub fn meaning(self) -> String {
        match LAYOUTS[self.layout] {
            (_, [0, _]) => "Not a valid layout.".into(),
            (bits, _) => format!(
                "In memory the components have {} bits. Each is {}.",
                bits.replace('_', ", "),
                KINDS[self.kind].1
            ),
        }
    }

    /// The assembly leaves out what is the default.
    pub fn modifier(self, target: Target) -> String {
        let (layout, kind) = (LAYOUTS[self.layout].0, self.kind_name(target));
        match (self.layout == DEFAULT.layout, self.kind == DEFAULT.kind) {
            (true, true) => String::new(),
            _ if target.generation() >= Generation::Gfx10 => format!("format:[BUF_FMT_{}]", self.name(target)),
            (true, false) => format!("format:[BUF_NUM_FORMAT_{kind}]"),
            (false, true) => format!("format:[BUF_DATA_FORMAT_{layout}]"),
            (false, false) => format!("format:[BUF_DATA_FORMAT_{layout},BUF_NUM_FORMAT_{kind}]"),
        }
    }

    fn kind_name(self, target: Target) -> &'static str {
        if self.kind == 6 && target.generation() >= Generation::Gfx8 { "RESERVED_6" } else { KINDS[self.kind].0 }
    }
}
