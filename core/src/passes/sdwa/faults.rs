//! LLVM 22's faults in the SDWA peephole. `docs/faults.md` has an input for each that gives wrong code.

use crate::rewrite::faults;

faults! {
    // LLVM gives wrong code.
    ASHR_16_WIDENED = "ashr-16-widened":
        "A 16-bit arithmetic shift leaves the high half of its register zero, but LLVM folds it as a sign extension to 32 bits.",
        fixed("it", 198_491, "no longer folds V_ASHRREV_I16 into an SDWA operand", "_sdwa ");
    SEXT_ON_FLOAT = "sext-on-float":
        "LLVM asks for sign extension on a floating-point source, where it is not encoded, so the field is zero-extended.";
    SELECTION_REPEATED = "selection-repeated":
        "LLVM takes selecting a high field twice for selecting it once, though the first selection has moved the field away.";
    SIGNS_MERGED = "signs-merged":
        "LLVM sign-extends a combined selection if either of the two was signed, though only the narrower one decides.";
    EXTRACT_WIDTH_32 = "extract-width-32":
        "V_BFE takes its width modulo 32, so a width of 32 gives 0, but LLVM folds it as the whole register.";
    OP_SEL_IGNORED = "op-sel-ignored":
        "LLVM ignores op_sel on a 16-bit shift, and so folds the wrong half.";
    CONSTANT_FROM_LAST_DEFINITION = "constant-from-last-definition":
        "LLVM takes a register's constant from its last definition in the function, which need not be the one that reaches the use.";
    SSA_ASSUMED = "ssa-assumed":
        "LLVM assumes that each register has one value, and reads or writes one at a place where it may have another.";
    SCALAR_LEAVES_LOOP = "scalar-leaves-loop":
        "LLVM moves the read of an SGPR out of a loop, so lanes that left early see the value of a later iteration.";
    SRC1_OVERWRITTEN = "src1-overwritten":
        "LLVM takes any use that is not src0 for src1, so an implicit use or a use of another part makes it overwrite src1.";
    DESTINATION_REPEATED = "destination-repeated":
        "LLVM drops a left shift of a result that is already in the same high field, though the shift moves it out of the register.";
    DESTINATION_LOSES_FILL = "destination-loses-fill":
        "Folding a left shift sets UNUSED_PAD, which loses the sign bits or the preserved bits around the field.";
    PRESERVE_LOSES_SEXT = "preserve-loses-sext":
        "LLVM merges an OR into an instruction with UNUSED_SEXT, whose sign bits are then lost.";
    PRESERVE_CROSSES_REGISTER = "preserve-crosses-register":
        "LLVM moves an instruction down to an OR without checking what happens on the way to the physical registers that it uses, such as $vcc.";
    ACCUMULATOR_MODIFIERS_LOST = "accumulator-modifiers-lost":
        "SDWA has no modifiers for a MAC's accumulator, and LLVM drops them.";
    CLASS_CLOBBERS_VCC = "class-clobbers-vcc":
        "The SDWA form of V_CMP_CLASS is described as overwriting $vcc, and LLVM does not check that $vcc is free.";
    SDWA_WITHOUT_ENCODING = "sdwa-without-encoding":
        "LLVM does not check that the processor has the SDWA opcode, and this one cannot be assembled.";
    SHRINK_CLOBBERS_VCC = "shrink-clobbers-vcc":
        "Without tracksRegLiveness, LLVM takes $vcc to be free at the end of a block, and overwrites a value that a later block reads.";

    // LLVM crashes, hangs or writes invalid MIR. These codes start with `llvm-`.
    OR_WITHOUT_FIELD = "llvm-or-without-field":
        "llc-22 crashes on an OR of two SDWA results when one has no dst_sel, as a compare has none.",
        fixed("it", 217_084, "no longer crashes on an OR of an SDWA compare", "V_OR_B32");
    SHIFT_WITHOUT_FIELD = "llvm-shift-without-field":
        "llc-22 crashes when it folds a left shift into an instruction without dst_sel, such as a compare or an FP8 conversion.";
    COMPARE_WITHOUT_RESULT = "llvm-compare-without-result":
        "llc-22 crashes when it converts a V_CMPX that has no scalar result.";
    ACCUMULATOR_DROPPED = "llvm-accumulator-dropped":
        "llc-22 converts a legacy MAC without its accumulator, and its verifier rejects the result.";
    USE_OUTSIDE_SOURCES = "llvm-use-outside-sources":
        "llc-22 takes an implicit use for src1 or the preserved operand. It hangs if the use stays, and crashes or writes garbage if that operand cannot take the value.";
    PRESERVED_VALUE_FREED = "llvm-preserved-value-freed":
        "llc-22 reads the register to preserve from an instruction that it has just freed, and ties whatever it finds there.";
    TIED_TWICE = "llvm-tied-twice":
        "llc-22 ties a second operand to a result that has one, and its verifier rejects that.";
    PHYSICAL_PRESERVED = "llvm-physical-preserved":
        "llc-22 ties a physical register to a different result, and its verifier rejects that.";
    MOVED_FROM_REGISTER = "llvm-moved-from-register":
        "llc-22 moves an instruction down to an OR so that a physical register is read without a definition, and its verifier rejects that.";
    CONSTANT_BUS_EXCEEDED = "llvm-constant-bus-exceeded":
        "llc-22 leaves an SGPR in an instruction that also reads $vcc or $m0, and its verifier rejects two scalar sources.";
    UNDEF_LOST = "llvm-undef-lost":
        "llc-22 drops `undef` when it moves a scalar source into a VGPR, and its verifier rejects the result.";
    CARRY_USED_ELSEWHERE = "llvm-carry-used-elsewhere":
        "llc-22 searches past the end of the block for the user of this add's carry, and may hang or crash.";
    CARRY_NOT_CARRY_IN = "llvm-carry-not-carry-in":
        "llc-22 shrinks an add whose carry is used as a plain source, which leaves that use without a definition.";
}
