//! What checking the accesses of a step can come to.

use alloc::vec::Vec;

use super::{Objection, Place, Word};
use crate::mir::{Inst, Reg};

#[derive(Default)]
pub struct Proof {
    /// How many pieces were compared; for accesses that stay in place, how many addresses.
    pub pieces: usize,
    pub is_in_place: bool,
    /// How many accesses that could have minded were crossed.
    pub crossed: usize,
    pub reliance: Reliance,
}

bitflags::bitflags! {
    /// What a proof takes on trust.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct Reliance: u8 {
        const BUFFER_IN_RANGE = 1 << 0;
        const INVARIANT = 1 << 1;
        const ADDRESS_SPACES = 1 << 2;
        const IR = 1 << 3;
    }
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
    /// The other address of a transfer to or from LDS, beyond `$m0`.
    LdsOffset([i64; 2]),
    Modifier(&'static str, [i64; 2]),
    /// What it stores there.
    Data(Place, [Word; 2]),
    /// It changes order with another access to this place.
    Order(Inst, Place),
    /// It moves past this write of `$exec`.
    Lanes(Inst),
    /// Its address is computed before this write of `$exec`, which may switch lanes on.
    AddressLanes(Inst),
}

impl Change {
    pub(super) fn of(self, access: Inst) -> Objection {
        Objection::Wrong(Witness { access, change: self })
    }
}

#[derive(Clone, Copy)]
pub enum Obstacle {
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
}
