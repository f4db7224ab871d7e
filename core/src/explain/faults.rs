//! Codes and words for LLVM's faults.

use crate::passes::{Failure, Quirk};

pub fn quirk(quirk: Quirk) -> (&'static str, &'static str) {
    match quirk {
        // si-load-store-opt
        Quirk::RescaledOffset => (
            "rescaled-offset",
            "After refusing a pair of LDS writes, LLVM keeps their offsets in elements and later takes them for bytes, so a write goes to the wrong address.",
        ),
        Quirk::GdsBecomesLds => {
            ("gds-becomes-lds", "LLVM clears the gds bit of a merged access, which moves it from GDS to LDS.")
        }
        Quirk::ImageDimIgnored => (
            "image-dim-ignored",
            "LLVM does not compare the dimensions of two image accesses, so the later one gets the earlier one's.",
        ),
        Quirk::ImageD16Unpacked => (
            "image-d16-unpacked",
            "LLVM splits a merged d16 result as if each channel had a register of its own, but two channels share one.",
        ),
        Quirk::ImageStatusDropped => (
            "image-status-dropped",
            "LLVM looks for tfe and lwe on the earlier image access only, so the later one loses its status word.",
        ),
        Quirk::TypedCachePolicyLost => (
            "typed-cache-policy-lost",
            "LLVM does not compare the cache policies of typed buffer accesses, so the later one loses its own.",
        ),
        Quirk::TypedFormatWidened => (
            "typed-format-widened",
            "No format has three 8- or 16-bit components, so LLVM takes one with four, and the access covers one component too many.",
        ),
        Quirk::TypedCountIgnored => (
            "typed-count-ignored",
            "LLVM takes a typed access's width from its opcode, though its format has another number of components, so the merged access covers other bytes.",
        ),
        Quirk::PartialRegisterIgnored => (
            "partial-register-ignored",
            "LLVM compares registers by name, so it moves an access past an instruction that touches part of the same register, such as $exec_lo.",
        ),
        Quirk::TwoAddressRange => (
            "two-address-range",
            "LLVM takes too small or a misplaced range for a READ2 or WRITE2, and moves an access past one that may overlap it.",
        ),
        Quirk::BufferModeIgnored => (
            "buffer-mode-ignored",
            "LLVM takes two buffer accesses with the same vaddr to have the same base, though one uses it as an offset and the other as an index.",
        ),
        Quirk::FlatOffsetOutOfRange => (
            "flat-offset-out-of-range",
            "A global and a flat access merge into a flat one, and LLVM does not check that the offset fits a flat instruction.",
        ),
        Quirk::EarlyClobberFromEarlier => (
            "early-clobber-from-earlier",
            "LLVM takes a merged scalar load's alignment from the earlier load, not the lower, and so leaves out the early clobber that XNACK replay needs.",
        ),
        Quirk::PromotionAcrossExec => (
            "promotion-across-exec",
            "LLVM shares a new address with accesses after a write of $exec, though it was computed only for the lanes active before.",
        ),
        Quirk::PromotionMovesLdsAddress => (
            "promotion-moves-lds-address",
            "The offset of a transfer to or from LDS is added to both addresses, and LLVM changes it without correcting the LDS one.",
        ),
        Quirk::PromotionTrustsShape => (
            "promotion-trusts-shape",
            "LLVM takes two adds for one 64-bit add without checking their carry, their clamp or the order of their halves.",
        ),
        // si-peephole-sdwa

        // R600
        Quirk::NegationInsideAbs => (
            "negation-inside-abs",
            "LLVM sets the neg bit for a negation inside an absolute value, so the source reads -|x| instead of |x|.",
        ),
        Quirk::DoubleNegation => (
            "double-negation",
            "LLVM sets the neg bit for a second negation instead of clearing it, so the source reads -x instead of x.",
        ),
        Quirk::NegativeZeroLost => ("negative-zero-lost", "LLVM folds -0.0 to $zero, which loses its sign."),
        Quirk::PairZeroUncounted => (
            "pair-zero-uncounted",
            "LLVM takes a port that reads constant 0 or 1 for a free one, so the instruction needs three read ports and has two.",
        ),
    }
}

/// Every code starts with `llvm-`.
pub fn failure(failure: Failure) -> (&'static str, &'static str) {
    match failure {
        // si-load-store-opt
        Failure::EmptyImageMask => {
            ("llvm-empty-image-mask", "llc-22 crashes when it merges an image access whose dmask is 0.")
        }
        Failure::PromotionWithoutAddress => (
            "llvm-promotion-without-address",
            "llc-22 crashes when it looks for a constant in the address of a flat instruction that has none.",
        ),
        Failure::UndefinedDsAddress => (
            "llvm-undefined-ds-address",
            "llc-22 drops `undef` from the address when it merges, and its verifier rejects the result.",
        ),
        // si-peephole-sdwa

        // R600
        Failure::AddressWithoutLiteralSlot => {
            ("llvm-address-without-literal-slot", "llc-22 crashes when a global's address feeds REG_SEQUENCE or DOT_4.")
        }
        Failure::UnusedLdsRead => (
            "llvm-unused-lds-read",
            "llc-22 crashes when it looks for the form without a result of an LDS read that nothing uses.",
        ),
        Failure::MaskWithoutWriteBit => (
            "llvm-mask-without-write-bit",
            "llc-22 crashes on a MASK_WRITE of a physical register, or of the result of an LDS or three-source instruction.",
        ),
        Failure::ImmediateOfWrongKind => (
            "llvm-immediate-of-wrong-kind",
            "llc-22 crashes or reads garbage when a pseudo's operand is not the kind of constant that its opcode names.",
        ),
        Failure::SubRegisterDropped => (
            "llvm-sub-register-dropped",
            "llc-22 drops the sub-register index when it makes the MOV, and its verifier rejects the result.",
        ),
        Failure::UndefinedMoveSource => (
            "llvm-undefined-move-source",
            "llc-22 drops `undef` when it makes the MOV, and its verifier rejects the result.",
        ),
    }
}
