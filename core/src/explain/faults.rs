//! Codes and words for LLVM's faults.

use alloc::format;
use alloc::string::String;

use super::Words;
use crate::passes::{Failure, Quirk};

pub fn quirk(quirk: Quirk) -> Words {
    let (code, fault) = quirk_words(quirk);
    let fix = match quirk {
        Quirk::Ashr16Widened => fixed("it", 198_491),
        Quirk::ImageStatusDropped => fixed("it", 210_583),
        Quirk::EarlyClobberFromEarlier => fixed("it", 219_886),
        Quirk::PromotionMovesLdsAddress => fixed("the asynchronous case", 176_816),
        _ => String::new(),
    };
    (code, [fault, &fix].concat())
}

/// Every code starts with `llvm-`.
pub fn failure(failure: Failure) -> Words {
    let (code, fault) = failure_words(failure);
    let fix = if failure == Failure::OrWithoutField { fixed("it", 217_084) } else { String::new() };
    (code, [fault, &fix].concat())
}

fn fixed(what: &str, pull_request: u32) -> String {
    format!(" Later LLVM has fixed {what} (pull request {pull_request}).")
}

fn quirk_words(quirk: Quirk) -> (&'static str, &'static str) {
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
        Quirk::OverlapDenied => (
            "overlap-denied",
            "The instructions show that two accesses overlap, but LLVM goes by their memory operands or the signs of their offsets, and swaps them.",
        ),
        Quirk::OffsetWrapsAround => (
            "offset-wraps-around",
            "LLVM sees that an access at a negative offset ends where one at 0 starts, but then takes the offset as unsigned and puts it after that one.",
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
        Quirk::PromotionLeavesLoop => (
            "promotion-leaves-loop",
            "LLVM computes an address again after a loop, from an SGPR, so lanes that left early see the value of a later iteration.",
        ),
        Quirk::ScaleOffsetIgnored => (
            "scale-offset-ignored",
            "LLVM compares the offsets of two accesses with the same registers, though scale_offset multiplies one's index, and swaps them.",
        ),
        Quirk::SizeFromMemoryOperand => (
            "size-from-memory-operand",
            "LLVM takes an access's size from its memory operand, which says less than the opcode moves, and swaps it with one that it overlaps.",
        ),
        Quirk::PromiseSpreads => (
            "promise-spreads",
            "LLVM gives a merged access the flags of its lower part, so a promise such as invariant spreads to bytes for which nobody made it.",
        ),
        Quirk::TypedAlignmentMissed => (
            "typed-alignment-missed",
            "LLVM checks the alignment of a merged typed access on its immediate alone, though soffset or the address adds another constant.",
        ),
        // si-peephole-sdwa
        Quirk::Ashr16Widened => (
            "ashr-16-widened",
            "A 16-bit arithmetic shift leaves the high half of its register zero, but LLVM folds it as a sign extension to 32 bits.",
        ),
        Quirk::SextOnFloat => (
            "sext-on-float",
            "LLVM asks for sign extension on a floating-point source, where it is not encoded, so the field is zero-extended.",
        ),
        Quirk::SelectionRepeated => (
            "selection-repeated",
            "LLVM takes selecting a high field twice for selecting it once, though the first selection has moved the field away.",
        ),
        Quirk::SignsMerged => (
            "signs-merged",
            "LLVM sign-extends a combined selection if either of the two was signed, though only the narrower one decides.",
        ),
        Quirk::ExtractWidth32 => (
            "extract-width-32",
            "V_BFE takes its width modulo 32, so a width of 32 gives 0, but LLVM folds it as the whole register.",
        ),
        Quirk::OpSelIgnored => {
            ("op-sel-ignored", "LLVM ignores op_sel on a 16-bit shift, and so folds the wrong half.")
        }
        Quirk::ConstantFromLastDefinition => (
            "constant-from-last-definition",
            "LLVM takes a register's constant from its last definition in the function, which need not be the one that reaches the use.",
        ),
        Quirk::SsaAssumed => (
            "ssa-assumed",
            "LLVM assumes that each register has one value, and reads or writes one at a place where it may have another.",
        ),
        Quirk::ScalarLeavesLoop => (
            "scalar-leaves-loop",
            "LLVM moves the read of an SGPR out of a loop, so lanes that left early see the value of a later iteration.",
        ),
        Quirk::Src1Overwritten => (
            "src1-overwritten",
            "LLVM takes any use that is not src0 for src1, so an implicit use or a use of another part makes it overwrite src1.",
        ),
        Quirk::DestinationRepeated => (
            "destination-repeated",
            "LLVM drops a left shift of a result that is already in the same high field, though the shift moves it out of the register.",
        ),
        Quirk::DestinationLosesFill => (
            "destination-loses-fill",
            "Folding a left shift sets UNUSED_PAD, which loses the sign bits or the preserved bits around the field.",
        ),
        Quirk::PreserveLosesSext => (
            "preserve-loses-sext",
            "LLVM merges an OR into an instruction with UNUSED_SEXT, whose sign bits are then lost.",
        ),
        Quirk::PreserveCrossesRegister => (
            "preserve-crosses-register",
            "LLVM moves an instruction down to an OR without checking what happens on the way to the physical registers that it uses, such as $vcc.",
        ),
        Quirk::AccumulatorModifiersLost => {
            ("accumulator-modifiers-lost", "SDWA has no modifiers for a MAC's accumulator, and LLVM drops them.")
        }
        Quirk::ClassClobbersVcc => (
            "class-clobbers-vcc",
            "The SDWA form of V_CMP_CLASS is described as overwriting $vcc, and LLVM does not check that $vcc is free.",
        ),
        Quirk::SdwaWithoutEncoding => (
            "sdwa-without-encoding",
            "LLVM does not check that the processor has the SDWA opcode, and this one cannot be assembled.",
        ),
        Quirk::ShrinkClobbersVcc => (
            "shrink-clobbers-vcc",
            "Without tracksRegLiveness, LLVM takes $vcc to be free at the end of a block, and overwrites a value that a later block reads.",
        ),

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
        Quirk::FleetingSourceMoved => (
            "fleeting-source-moved",
            "Folding moves or repeats the read of a register that does not hold its value, such as the previous result or the LDS queue.",
        ),
    }
}

fn failure_words(failure: Failure) -> (&'static str, &'static str) {
    match failure {
        // si-load-store-opt
        Failure::EmptyImageMask => {
            ("llvm-empty-image-mask", "llc-22 crashes when it merges an image access whose dmask is 0.")
        }
        Failure::PromotionWithoutAddress => (
            "llvm-promotion-without-address",
            "llc-22 crashes when it looks for a constant in the address of a flat instruction that has none.",
        ),
        Failure::PhysicalDsData => (
            "llvm-physical-ds-data",
            "llc-22 reads out of bounds, and sometimes crashes, when it tries to merge a DS write of a physical register.",
        ),
        Failure::UnknownAccessSize => (
            "llvm-unknown-access-size",
            "llc-22 aborts when it merges two accesses and the later one's memory operand has unknown-size.",
        ),
        Failure::UndefinedDsAddress => (
            "llvm-undefined-ds-address",
            "llc-22 drops `undef` from the address when it merges, and its verifier rejects the result.",
        ),
        // si-peephole-sdwa
        Failure::OrWithoutField => (
            "llvm-or-without-field",
            "llc-22 crashes on an OR of two SDWA results when one has no dst_sel, as a compare has none.",
        ),
        Failure::ShiftWithoutField => (
            "llvm-shift-without-field",
            "llc-22 crashes when it folds a left shift into an instruction without dst_sel, such as a compare or an FP8 conversion.",
        ),
        Failure::CompareWithoutResult => {
            ("llvm-compare-without-result", "llc-22 crashes when it converts a V_CMPX that has no scalar result.")
        }
        Failure::AccumulatorDropped => (
            "llvm-accumulator-dropped",
            "llc-22 converts a legacy MAC without its accumulator, and its verifier rejects the result.",
        ),
        Failure::UseOutsideSources => (
            "llvm-use-outside-sources",
            "llc-22 takes an implicit use for src1 or the preserved operand. It hangs if the use stays, and crashes or writes garbage if that operand cannot take the value.",
        ),
        Failure::PreservedValueFreed => (
            "llvm-preserved-value-freed",
            "llc-22 reads the register to preserve from an instruction that it has just freed, and ties whatever it finds there.",
        ),
        Failure::TiedTwice => {
            ("llvm-tied-twice", "llc-22 ties a second operand to a result that has one, and its verifier rejects that.")
        }
        Failure::PhysicalPreserved => (
            "llvm-physical-preserved",
            "llc-22 ties a physical register to a different result, and its verifier rejects that.",
        ),
        Failure::MovedFromRegister => (
            "llvm-moved-from-register",
            "llc-22 moves an instruction down to an OR so that a physical register is read without a definition, and its verifier rejects that.",
        ),
        Failure::ConstantBusExceeded => (
            "llvm-constant-bus-exceeded",
            "llc-22 leaves an SGPR in an instruction that also reads $vcc or $m0, and its verifier rejects two scalar sources.",
        ),
        Failure::UndefLost => (
            "llvm-undef-lost",
            "llc-22 drops `undef` when it moves a scalar source into a VGPR, and its verifier rejects the result.",
        ),
        Failure::CarryUsedElsewhere => (
            "llvm-carry-used-elsewhere",
            "llc-22 searches past the end of the block for the user of this add's carry, and may hang or crash.",
        ),
        Failure::CarryNotCarryIn => (
            "llvm-carry-not-carry-in",
            "llc-22 shrinks an add whose carry is used as a plain source, which leaves that use without a definition.",
        ),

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
