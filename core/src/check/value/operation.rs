//! Operations, apart from their encodings. AMD's names say what they do and to which types.

/// A type as names give it: `F32`, `I24`, `U16`, `B32`.
#[derive(Clone, Copy, PartialEq)]
pub struct Type {
    pub kind: Kind,
    pub bits: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Float,
    Signed,
    Unsigned,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Operation {
    /// Equal only for the same operation.
    pub identity: &'static str,
    /// Without its types, such as `MUL_HI`. Empty if its meaning is not to be looked up.
    pub name: &'static str,
    pub from: Type,
    pub to: Type,
}

impl Type {
    const WORD: Self = Self { kind: Kind::Unsigned, bits: 32 };

    fn named(name: &str) -> Option<Self> {
        let (kind, bits) = match name.split_at_checked(1)? {
            ("U", byte) if byte.starts_with("BYTE") => (Kind::Unsigned, "8"),
            ("F", bits) => (Kind::Float, bits),
            ("I", bits) => (Kind::Signed, bits),
            ("U" | "B", bits) => (Kind::Unsigned, bits),
            _ => return None,
        };
        Some(Self { kind, bits: bits.parse().ok()? })
    }

    pub fn is_float(self) -> bool {
        self.kind == Kind::Float
    }

    /// The integer that the low bits stand for.
    pub fn integer(self, bits: u32) -> i64 {
        let spare = 32 - self.bits.clamp(1, 32);
        if self.kind == Kind::Signed {
            ((bits << spare) as i32 >> spare).into()
        } else {
            (bits << spare >> spare).into()
        }
    }

    /// The nearest integer of this type.
    pub fn saturate(self, value: i64) -> i64 {
        let size = 1 << self.bits.min(32);
        if self.kind == Kind::Signed { value.clamp(-size / 2, size / 2 - 1) } else { value.clamp(0, size - 1) }
    }
}

impl Operation {
    pub const MOVE: Self = Self { name: "MOV", ..Self::opaque("MOV") };

    pub const fn opaque(identity: &'static str) -> Self {
        Self { identity, name: "", from: Type::WORD, to: Type::WORD }
    }

    /// `spelling` is such as `ADD_F16` or, with the result's type first, `CVT_F32_I32`.
    pub fn new(identity: &'static str, spelling: &'static str) -> Self {
        let typed =
            |text: &'static str| text.rsplit_once('_').and_then(|(rest, last)| Some((rest, Type::named(last)?)));
        let Some((rest, from)) = typed(spelling) else { return Self::opaque(identity) };
        let (name, to) = typed(rest).unwrap_or((rest, from));
        if from.bits > 32 || to.bits > 32 {
            return Self::opaque(identity);
        }
        Self { identity, name, from, to: if name.contains("PK") { Type::WORD } else { to } }
    }

    /// For a shift, which source is the count.
    pub fn count_source(self) -> Option<usize> {
        match self.name {
            "LSHLREV" | "LSHRREV" | "ASHRREV" => Some(0),
            "LSHL" | "LSHR" | "ASHR" => Some(1),
            _ => None,
        }
    }

    /// Whether its last source is one bit of a lane mask.
    pub fn reads_mask(self) -> bool {
        matches!(self.name, "CNDMASK" | "ADDC" | "SUBB" | "SUBBREV")
    }
}
