//! What checking the accesses of a step can come to.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Place, Unproved, Word};
use crate::check::Assumptions;
use crate::isa::Name;
use crate::mir::{Inst, Reg};

#[derive(Default)]
pub struct Proof {
    /// How many pieces were compared; for accesses that stay in place, how many addresses.
    pub pieces: usize,
    pub is_in_place: bool,
    /// How many times an access moved past another that might have conflicted with it.
    pub crossed: usize,
    pub assumptions: Assumptions,
}

pub struct Witness {
    /// As it was before the step, unless it is new.
    pub access: Inst,
    pub change: Change,
}

pub enum Change {
    /// A piece that it loads or stores. `None` where there is no such piece.
    Place([Option<Place>; 2]),
    /// Its address, for these values of registers and their dwords.
    Address {
        inputs: Vec<(Reg, u32, u32)>,
        addresses: [u64; 2],
    },
    /// The other address of a transfer to or from LDS, beyond this register.
    LdsOffset(Reg, [i64; 2]),
    Modifier(&'static str, [i64; 2]),
    /// What it stores there.
    Data(Place, [Word; 2]),
    /// It changes order with another access to this place; where an index is given, if it has that value.
    Order(Inst, Place, Option<(Word, u32)>),
    /// It moves past this write of `$exec`.
    Lanes(Inst),
    /// Its address is computed before this write of `$exec`, which may switch lanes on.
    AddressLanes(Inst),
}

impl Change {
    pub(super) fn of(self, access: Inst) -> Unproved {
        Unproved::Wrong(Witness { access, change: self })
    }
}

/// Why a step that changes accesses is not proved.
pub enum UncheckedAccess {
    /// The step is neither a replacement of accesses at one place nor a change of addresses.
    Shape,
    /// The model has no meaning for it.
    Opaque(Inst),
    /// Its address or data is written differently, and neither equality nor a difference was found.
    Operand(Inst),
    /// It moves past the other, and they share this register.
    Register(Inst, Inst, Reg),
    /// It changes order with the other, and nothing shows them apart.
    Overlap(Inst, Inst),
    /// The model has no meaning for the value of this operand.
    Modifier(Inst, Name),
    /// The constants in its address add up to this, and the format needs this alignment.
    Misaligned(Inst, i64, u32),
    /// Its new address reads this SGPR after the loop that computes it.
    ScalarAfterLoop(Inst, Reg),
    /// The merged access's memory operand says something that this part's did not.
    Claim(Inst, Claim),
}

pub enum Claim {
    /// Such as `invariant`.
    Qualifier(String),
    AddressSpace(u32),
    Alignment(u64),
    Metadata,
    Pointer,
    Size,
}
