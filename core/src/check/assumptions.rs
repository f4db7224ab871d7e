//! What a proof takes on trust. Each proof lists those that it used, and `explain::verdict` has their words.

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Assumptions: u32 {
        // Of accesses.
        const NO_RACES = 1 << 0;
        const NO_WRAPPING = 1 << 1;
        const ELEMENT_ALIGNMENT = 1 << 2;
        const TYPED_ALIGNMENT = 1 << 3;
        const BUFFER_IN_RANGE = 1 << 4;
        const SAME_APERTURE = 1 << 5;
        const INDEPENDENT_CHANNELS = 1 << 6;
        const INVARIANT = 1 << 7;
        const ADDRESS_SPACES = 1 << 8;
        const IR = 1 << 9;
        const CONSTANTS_READABLE = 1 << 19;

        // Of values.
        const ENCODINGS_AGREE = 1 << 10;
        const SELECTION_COMES_LAST = 1 << 11;
        const HIGH_HALF_UNDEFINED = 1 << 12;
        const INACTIVE_LANES_UNDEFINED = 1 << 13;
        const REDEFINED_IN_ALL_LANES = 1 << 14;
        const VCC_IS_DECLARED = 1 << 15;
        const SIGN_BIT_MODIFIERS = 1 << 16;
        const CONSTANT_BUFFERS_FIXED = 1 << 17;
        const MASKED_RESULT_UNUSED = 1 << 18;
    }
}
