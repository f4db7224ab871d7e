//! LLVM 22's faults in load/store merging. `docs/faults.md` has an input for each that gives wrong code.

use crate::rewrite::faults;

faults! {
    // LLVM gives wrong code.
    RESCALED_OFFSET = "rescaled-offset":
        "After refusing a pair of LDS writes, LLVM keeps their offsets in elements and later takes them for bytes, so a write goes to the wrong address.";
    GDS_BECOMES_LDS = "gds-becomes-lds":
        "LLVM clears the gds bit of a merged access, which moves it from GDS to LDS.";
    IMAGE_DIM_IGNORED = "image-dim-ignored":
        "LLVM does not compare the dimensions of two image accesses, so the later one gets the earlier one's.";
    IMAGE_D16_UNPACKED = "image-d16-unpacked":
        "LLVM splits a merged d16 result as if each channel had a register of its own, but two channels share one.";
    IMAGE_STATUS_DROPPED = "image-status-dropped":
        "LLVM looks for tfe and lwe on the earlier image access only, so the later one loses its status word.",
        fixed("it", 210_583, "merges no image access that has tfe or lwe", "IMAGE_");
    TYPED_CACHE_POLICY_LOST = "typed-cache-policy-lost":
        "LLVM does not compare the cache policies of typed buffer accesses, so the later one loses its own.";
    TYPED_FORMAT_WIDENED = "typed-format-widened":
        "No format has three 8- or 16-bit components, so LLVM takes one with four, and the access covers one component too many.";
    TYPED_COUNT_IGNORED = "typed-count-ignored":
        "LLVM takes a typed access's width from its opcode, though its format has another number of components, so the merged access covers other bytes.";
    PARTIAL_REGISTER_IGNORED = "partial-register-ignored":
        "LLVM compares registers by name, so it moves an access past an instruction that touches part of the same register, such as $exec_lo.";
    TWO_ADDRESS_RANGE = "two-address-range":
        "LLVM takes too small or a misplaced range for a READ2 or WRITE2, and moves an access past one that may overlap it.";
    BUFFER_MODE_IGNORED = "buffer-mode-ignored":
        "LLVM takes two buffer accesses with the same vaddr to have the same base, though one uses it as an offset and the other as an index.";
    OVERLAP_DENIED = "overlap-denied":
        "The instructions show that two accesses overlap, but LLVM goes by their memory operands or the signs of their offsets, and swaps them.";
    OFFSET_WRAPS_AROUND = "offset-wraps-around":
        "LLVM sees that an access at a negative offset ends where one at 0 starts, but then takes the offset as unsigned and puts it after that one.";
    FLAT_OFFSET_OUT_OF_RANGE = "flat-offset-out-of-range":
        "A global and a flat access merge into a flat one, and LLVM does not check that the offset fits a flat instruction.";
    EARLY_CLOBBER_FROM_EARLIER = "early-clobber-from-earlier":
        "LLVM takes a merged scalar load's alignment from the earlier load, not the lower, and so leaves out the early clobber that XNACK replay needs.",
        fixed("it", 219_886, "takes a merged scalar load's alignment from the lower load", "_ec ");
    PROMOTION_ACROSS_EXEC = "promotion-across-exec":
        "LLVM shares a new address with accesses after a write of $exec, though it was computed only for the lanes active before.";
    PROMOTION_MOVES_LDS_ADDRESS = "promotion-moves-lds-address":
        "The offset of a transfer to or from LDS is added to both addresses, and LLVM changes it without correcting the LDS one.",
        fixed("the asynchronous case", 176_816, "corrects the LDS address of an asynchronous transfer", "_ASYNC_");
    PROMOTION_TRUSTS_SHAPE = "promotion-trusts-shape":
        "LLVM takes two adds for one 64-bit add without checking their carry, their clamp or the order of their halves.";
    PROMOTION_LEAVES_LOOP = "promotion-leaves-loop":
        "LLVM computes an address again after a loop, from an SGPR, so lanes that left early see the value of a later iteration.";
    SCALE_OFFSET_IGNORED = "scale-offset-ignored":
        "LLVM compares the offsets of two accesses with the same registers, though scale_offset multiplies one's index, and swaps them.";
    SIZE_FROM_MEMORY_OPERAND = "size-from-memory-operand":
        "LLVM takes an access's size from its memory operand, which says less than the opcode moves, and swaps it with one that it overlaps.";
    PROMISE_SPREADS = "promise-spreads":
        "LLVM gives a merged access the flags of its lower part, so a promise such as invariant spreads to bytes for which nobody made it.";
    TYPED_ALIGNMENT_MISSED = "typed-alignment-missed":
        "LLVM checks the alignment of a merged typed access on its immediate alone, though soffset or the address adds another constant.";

    // LLVM crashes, hangs or writes invalid MIR. These codes start with `llvm-`.
    EMPTY_IMAGE_MASK = "llvm-empty-image-mask":
        "llc-22 crashes when it merges an image access whose dmask is 0.";
    PROMOTION_WITHOUT_ADDRESS = "llvm-promotion-without-address":
        "llc-22 crashes when it looks for a constant in the address of a flat instruction that has none.";
    PHYSICAL_DS_DATA = "llvm-physical-ds-data":
        "llc-22 reads out of bounds, and sometimes crashes, when it tries to merge a DS write of a physical register.";
    UNKNOWN_ACCESS_SIZE = "llvm-unknown-access-size":
        "llc-22 aborts when it merges two accesses and the later one's memory operand has unknown-size.";
    UNDEFINED_DS_ADDRESS = "llvm-undefined-ds-address":
        "llc-22 drops `undef` from the address when it merges, and its verifier rejects the result.";
}
