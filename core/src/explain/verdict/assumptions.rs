//! Words for what a proof takes on trust.

use alloc::string::String;
use alloc::vec::Vec;

use crate::check::Assumptions;

const SENTENCES: [(Assumptions, &str); Assumptions::all().bits().count_ones() as usize] = [
    (Assumptions::NO_RACES, "No other lane or wave races with these accesses."),
    (Assumptions::NO_WRAPPING, "The addresses are valid: none faults or wraps around."),
    (Assumptions::ELEMENT_ALIGNMENT, "Each part was aligned to its own elements, and the wider access needs no more."),
    (Assumptions::TYPED_ALIGNMENT, "The descriptor and the registers keep the address aligned for the wider format."),
    (Assumptions::BUFFER_IN_RANGE, "The buffer accesses are in range, and their descriptor does not swizzle them."),
    (Assumptions::SAME_APERTURE, "A flat address lies in the same memory with and without its offset."),
    (Assumptions::INDEPENDENT_CHANNELS, "An image's channels do not depend on which others are read."),
    (Assumptions::INVARIANT, "Nothing writes to what a load marked invariant reads."),
    (Assumptions::ADDRESS_SPACES, "The address spaces in the memory operands are true."),
    (Assumptions::IR, "The pointers in the memory operands, and what the IR says of them, are true."),
    (
        Assumptions::CONSTANTS_READABLE,
        "All of this constant memory can be read at any time, as a kernel's arguments can.",
    ),
    (Assumptions::ENCODINGS_AGREE, "The encodings of a floating-point operation agree in rounding and denormals."),
    (Assumptions::SELECTION_COMES_LAST, "Clamp, omod and the carry come from the whole result, before dst_sel."),
    (
        Assumptions::HIGH_HALF_UNDEFINED,
        "Nothing relies on the high half of a 16-bit result, which this processor leaves as it was.",
    ),
    (
        Assumptions::INACTIVE_LANES_UNDEFINED,
        "Nothing relies on a result in the lanes that were inactive where it was computed.",
    ),
    (Assumptions::REDEFINED_IN_ALL_LANES, "A later definition of a register replaces the earlier one in every lane."),
    (Assumptions::VCC_IS_DECLARED, "A block that reads an earlier $vcc lists it as a live-in, and no call keeps $vcc."),
    (Assumptions::SIGN_BIT_MODIFIERS, "Neg and abs touch only the sign bit, on integer opcodes and moves too."),
    (Assumptions::CONSTANT_BUFFERS_FIXED, "The constant buffers do not change while the program runs."),
    (Assumptions::MASKED_RESULT_UNUSED, "Nothing needs the result that MASK_WRITE discards."),
];

pub fn sentences(used: Assumptions) -> Vec<String> {
    SENTENCES.iter().filter(|(each, _)| used.contains(*each)).map(|&(_, sentence)| sentence.into()).collect()
}
