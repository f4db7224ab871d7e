//! The arithmetic that addresses and branch conditions are made of, on one lane's numbers.

use super::floats::Arithmetic;
use crate::api::Architecture;
use crate::isa::Opcode;

/// An opcode's meaning. The scalar and the vector form of an operation share one.
#[derive(Clone, Copy)]
pub struct Operation {
    /// Without its unit and the type of its sources: `ADD_CO`, `MAD_U64`, `CMP_LT`.
    pub name: &'static str,
    pub sources: Type,
    meaning: Meaning,
}

#[derive(Clone, Copy)]
enum Meaning {
    OnIntegers(Compute),
    OnFloats(Arithmetic),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Type {
    /// `B`, `U`, `I` or `F`.
    pub letter: u8,
    pub bits: u32,
}

impl Type {
    #[inline(always)]
    fn extend(self, number: u64) -> i64 {
        let spare = 64 - self.bits;
        if self.letter == b'I' {
            (number << spare).cast_signed() >> spare
        } else {
            (number << spare >> spare).cast_signed()
        }
    }

    fn is_less(self, a: i64, b: i64) -> bool {
        if self.letter == b'I' { a < b } else { a.cast_unsigned() < b.cast_unsigned() }
    }

    fn min(self, a: i64, b: i64) -> i64 {
        if self.is_less(b, a) { b } else { a }
    }

    fn max(self, a: i64, b: i64) -> i64 {
        if self.is_less(a, b) { b } else { a }
    }

    fn left(self, number: i64, distance: i64) -> i64 {
        number << (distance & i64::from(self.bits - 1))
    }

    fn right(self, number: i64, distance: i64) -> i64 {
        let distance = distance & i64::from(self.bits - 1);
        if self.letter == b'I' { number >> distance } else { (number.cast_unsigned() >> distance).cast_signed() }
    }

    fn field(self, number: i64, start: i64, bits: i64) -> i64 {
        let field = Self { bits: (bits as u32).min(self.bits), ..self };
        if bits == 0 { 0 } else { field.extend(self.right(number, start).cast_unsigned()) }
    }
}

fn bits(float: f32) -> i64 {
    float.to_bits().into()
}

fn permute(high: i64, low: i64, selectors: i64) -> i64 {
    let source = high << 32 | low;
    let byte = |selector: i64| match selector {
        ..8 => source >> (8 * selector) & 0xff,
        8..12 => (source >> (16 * (selector - 8) + 15) & 1) * 0xff,
        12 => 0,
        _ => 0xff,
    };
    (0..4).fold(0, |word, index| word | byte(selectors >> (8 * index) & 0xff) << (8 * index))
}

type Compute = fn(i64, i64, i64, Type) -> i64;

/// A carry or a condition comes as the third source. A carry goes out as bit 32.
fn on_integers(name: &str, is_scalar: bool) -> Option<Compute> {
    Some(match name {
        "MOV" | "READFIRSTLANE" | "ACCVGPR_READ" | "ACCVGPR_WRITE" => |a, _, _, _| a,
        "ADD" | "ADD_CO" | "ADD_NC" | "ADDC" | "ADD3" => |a, b, c, _| a.wrapping_add(b).wrapping_add(c),
        "SUB" | "SUB_CO" | "SUB_NC" | "SUBB" => |a, b, c, _| a.wrapping_sub(b).wrapping_sub(c),
        "SUBREV" | "SUBREV_CO" | "SUBBREV" => |a, b, c, _| b.wrapping_sub(a).wrapping_sub(c),
        "MUL" | "MUL_LO" | "MUL_U32" | "MUL_I32" | "MUL_U64" | "MUL_I64" | "MAD" | "MAD_U32" | "MAD_I32"
        | "MAD_U64" | "MAD_I64" | "MAD_NC_U64" | "MAD_NC_I64" => |a, b, c, _| a.wrapping_mul(b).wrapping_add(c),
        "MUL_HI" | "MUL_HI_U32" | "MUL_HI_I32" => |a, b, _, _| a.wrapping_mul(b) >> 32,
        "AND" => |a, b, _, _| a & b,
        "OR" | "OR3" => |a, b, c, _| a | b | c,
        "XOR" | "XOR3" => |a, b, c, _| a ^ b ^ c,
        "NOT" => |a, _, _, _| !a,
        "XNOR" => |a, b, _, _| !(a ^ b),
        "NAND" => |a, b, _, _| !(a & b),
        "NOR" => |a, b, _, _| !(a | b),
        "ANDN2" => |a, b, _, _| a & !b,
        "ORN2" => |a, b, _, _| a | !b,
        "AND_OR" => |a, b, c, _| a & b | c,
        "XAD" => |a, b, c, _| (a ^ b).wrapping_add(c),
        "BFI" => |a, b, c, _| a & b | !a & c,
        "BFM" => |a, b, _, t| t.left(t.left(1, a).wrapping_sub(1), b),
        "BFE" if is_scalar => |a, b, _, t| t.field(a, b, b >> 16 & 0x7f),
        "BFE" => |a, b, c, t| t.field(a, b, c & 31),
        "BFREV" | "BREV" => |a, _, _, t| (a.reverse_bits().cast_unsigned() >> (64 - t.bits)).cast_signed(),
        "BCNT_U32" | "BCNT1_I32" => |a, b, _, _| i64::from(a.count_ones()).wrapping_add(b),
        "FFBH" => |a, _, _, _| if a == 0 { -1 } else { (a as u32).leading_zeros().into() },
        "FFBL" | "FF1_I32" => |a, _, _, _| if a == 0 { -1 } else { a.trailing_zeros().into() },
        "MBCNT_LO_U32" => |a, b, lane, _| i64::from((a & !(-1 << (lane & 63))).count_ones()) + b,
        "MBCNT_HI_U32" => |a, b, lane, _| i64::from((a << 32 & !(-1 << (lane & 63))).count_ones()) + b,
        "LSHL" | "LSHL_ADD" => |a, b, c, t| t.left(a, b).wrapping_add(c),
        "LSHL_OR" => |a, b, c, t| t.left(a, b) | c,
        "ADD_LSHL" => |a, b, c, t| t.left(a.wrapping_add(b), c),
        "LSHL1_ADD" => |a, b, _, _| (a << 1).wrapping_add(b),
        "LSHL2_ADD" => |a, b, _, _| (a << 2).wrapping_add(b),
        "LSHL3_ADD" => |a, b, _, _| (a << 3).wrapping_add(b),
        "LSHL4_ADD" => |a, b, _, _| (a << 4).wrapping_add(b),
        "LSHLREV" => |a, b, _, t| t.left(b, a),
        "LSHR" | "ASHR" => |a, b, _, t| t.right(a, b),
        "LSHRREV" | "ASHRREV" => |a, b, _, t| t.right(b, a),
        "ALIGNBIT" => |a, b, c, _| (a << 32 | b) >> (c & 31),
        "PERM" => |a, b, c, _| permute(a, b, c),
        "SEXT_I32" => |a, _, _, _| a,
        "PACK_LL_B32" => |a, b, _, _| a | b << 16,
        "ABS" => |a, _, _, _| a.wrapping_abs(),
        "MIN" => |a, b, _, t| t.min(a, b),
        "MAX" => |a, b, _, t| t.max(a, b),
        "MIN3" => |a, b, c, t| t.min(t.min(a, b), c),
        "MAX3" => |a, b, c, t| t.max(t.max(a, b), c),
        "MINMAX" => |a, b, c, t| t.max(t.min(a, b), c),
        "MAXMIN" => |a, b, c, t| t.min(t.max(a, b), c),
        "MED3" => |a, b, c, t| t.max(t.min(a, b), t.min(t.max(a, b), c)),
        "CNDMASK" => |a, b, c, _| if c == 0 { a } else { b },
        "CSELECT" => |a, b, c, _| if c == 0 { b } else { a },
        "CMP_EQ" => |a, b, _, _| (a == b).into(),
        "CMP_NE" | "CMP_LG" => |a, b, _, _| (a != b).into(),
        "CMP_LT" => |a, b, _, t| t.is_less(a, b).into(),
        "CMP_GT" => |a, b, _, t| t.is_less(b, a).into(),
        "CMP_LE" => |a, b, _, t| (!t.is_less(b, a)).into(),
        "CMP_GE" => |a, b, _, t| (!t.is_less(a, b)).into(),
        "BITCMP0" => |a, b, _, t| !t.right(a, b) & 1,
        "BITCMP1" => |a, b, _, t| t.right(a, b) & 1,
        "CVT_F32" => |a, _, _, _| bits(a as f32),
        "CVT_F64" => |a, _, _, _| (a as f64).to_bits().cast_signed(),
        _ => return None,
    })
}

impl Operation {
    pub fn of(opcode: Opcode) -> Option<Self> {
        let (unit, rest) = opcode.stem().split_once('_')?;
        // These compare like the plain forms, into exec or with a short constant.
        if let Some(rest) = rest.strip_prefix("CMPX_").or(rest.strip_prefix("CMPK_")) {
            let name = [unit, "_CMP_", rest, if unit == "V" { "_e64" } else { "" }].concat();
            return Self::of(Opcode::named(Architecture::Amdgcn, &name)?);
        }
        let rest = rest.split(|letter: char| letter.is_ascii_lowercase()).next()?.trim_end_matches('_');
        if let Some(byte) = rest.strip_prefix("CVT_F32_UBYTE") {
            let compute: Compute = match byte {
                "0" => |a, _, _, _| bits((a as u8).into()),
                "1" => |a, _, _, _| bits(((a >> 8) as u8).into()),
                "2" => |a, _, _, _| bits(((a >> 16) as u8).into()),
                _ => |a, _, _, _| bits(((a >> 24) as u8).into()),
            };
            return Some(Self {
                name: rest,
                sources: Type { letter: b'U', bits: 32 },
                meaning: Meaning::OnIntegers(compute),
            });
        }
        let rest = rest.strip_suffix("_PSEUDO").unwrap_or(rest);
        let (name, sources) = rest.strip_suffix("_IMM").unwrap_or(rest).rsplit_once('_')?;
        let (&letter, bits) = (sources.as_bytes().first()?, sources.get(1..)?.parse().ok()?);
        let meaning = match (unit, letter, bits) {
            _ if (name, letter) == ("FFBH", b'I') => return None,
            ("V" | "S", b'B' | b'U' | b'I', 8 | 16 | 24 | 32 | 64) => {
                Meaning::OnIntegers(on_integers(name, unit == "S")?)
            }
            ("V" | "S", b'F', 32 | 64) => Meaning::OnFloats(Arithmetic::named(name)?),
            _ => return None,
        };
        Some(Self { name, sources: Type { letter, bits }, meaning })
    }

    /// What it makes of one lane's sources.
    pub fn function(self) -> impl Fn(u64, u64, u64) -> u64 {
        let (Self { sources, meaning, .. }, is_packed) = (self, self.is_packed());
        // The addend of a widening multiplication is as wide as the result.
        let is_widening = self.name.len() > 4 && self.name.starts_with("MAD_");
        let kept = if sources.bits == 16 && !self.name.ends_with("32") { 0xffff } else { u64::MAX };
        move |a, b, c| match meaning {
            Meaning::OnIntegers(compute) => {
                let c = if is_widening { c.cast_signed() } else { sources.extend(c) };
                compute(sources.extend(a), sources.extend(b), c, sources).cast_unsigned() & kept
            }
            Meaning::OnFloats(arithmetic) => {
                let on_bits_from =
                    |bit: u32| arithmetic.apply([a, b, c].map(|it| it >> bit), sources.bits == 64) << bit;
                on_bits_from(0) | if is_packed { on_bits_from(32) } else { 0 }
            }
        }
    }

    /// Whether it works on two floats at once.
    pub fn is_packed(self) -> bool {
        self.name.starts_with("PK_")
    }

    pub fn takes_condition(self) -> bool {
        matches!(self.name, "ADDC" | "SUBB" | "SUBBREV" | "CNDMASK" | "CSELECT")
    }

    pub fn compares(self) -> bool {
        self.name.starts_with("CMP_") || self.name.starts_with("BITCMP")
    }

    /// Whether a further result is the carry or the borrow.
    pub fn carries(self) -> bool {
        let adds = matches!(self.name, "ADD" | "SUB" | "ADD_CO" | "SUB_CO" | "SUBREV_CO" | "ADDC" | "SUBB" | "SUBBREV");
        adds && self.sources == Type { letter: b'U', bits: 32 }
    }

    /// Whether `$scc` says that the result is not zero.
    pub fn tests_result(self) -> bool {
        self.sources.letter == b'B' || matches!(self.name, "ASHR" | "BFE" | "ABS")
    }
}
