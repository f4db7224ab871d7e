//! LLVM 22's faults in the R600 passes. `docs/faults.md` has an input for each that gives wrong code.

use crate::rewrite::faults;

faults! {
    // LLVM gives wrong code.
    NEGATION_INSIDE_ABS = "negation-inside-abs":
        "LLVM sets the neg bit for a negation inside an absolute value, so the source reads -|x| instead of |x|.";
    DOUBLE_NEGATION = "double-negation":
        "LLVM sets the neg bit for a second negation instead of clearing it, so the source reads -x instead of x.";
    NEGATIVE_ZERO_LOST = "negative-zero-lost":
        "LLVM folds -0.0 to $zero, which loses its sign.";
    PAIR_ZERO_UNCOUNTED = "pair-zero-uncounted":
        "LLVM takes a port that reads constant 0 or 1 for a free one, so the instruction needs three read ports and has two.";
    FLEETING_SOURCE_MOVED = "fleeting-source-moved":
        "Folding moves or repeats the read of a register that does not hold its value, such as the previous result or the LDS queue.";

    // LLVM crashes, hangs or writes invalid MIR. These codes start with `llvm-`.
    ADDRESS_WITHOUT_LITERAL_SLOT = "llvm-address-without-literal-slot":
        "llc-22 crashes when a global's address feeds REG_SEQUENCE or DOT_4.";
    UNUSED_LDS_READ = "llvm-unused-lds-read":
        "llc-22 crashes when it looks for the form without a result of an LDS read that nothing uses.";
    MASK_WITHOUT_WRITE_BIT = "llvm-mask-without-write-bit":
        "llc-22 crashes on a MASK_WRITE of a physical register, or of the result of an LDS or three-source instruction.";
    IMMEDIATE_OF_WRONG_KIND = "llvm-immediate-of-wrong-kind":
        "llc-22 crashes or reads garbage when a pseudo's operand is not the kind of constant that its opcode names.";
    SUB_REGISTER_DROPPED = "llvm-sub-register-dropped":
        "llc-22 drops the sub-register index when it makes the MOV, and its verifier rejects the result.";
    UNDEFINED_MOVE_SOURCE = "llvm-undefined-move-source":
        "llc-22 drops `undef` when it makes the MOV, and its verifier rejects the result.";
}
