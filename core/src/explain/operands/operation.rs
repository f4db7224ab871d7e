//! What the common operations compute, read from the words of their names.

use alloc::format;
use alloc::string::String;

use crate::isa::{Flags, Opcode, Unit};

/// By the name without its unit and its types.
const OPERATIONS: &str = "\
MOV src0;MOVK simm16;NOT ~src0;ADD src0 + src1;ADD_CO src0 + src1, with a carry out;ADDC src0 + src1 + carry;\
SUB src0 - src1;SUB_CO src0 - src1, with a borrow out;SUBB src0 - src1 - borrow;SUBREV src1 - src0;\
SUBREV_CO src1 - src0, with a borrow out;ADD3 src0 + src1 + src2;MUL src0 × src1;MUL_IEEE src0 × src1;\
MUL_LO the low half of src0 × src1;MUL_HI the high half of src0 × src1;MAD src0 × src1 + src2;MAC src0 × src1 + src2;\
MULADD src0 × src1 + src2;MULADD_IEEE src0 × src1 + src2;FMA src0 × src1 + src2, rounded once;\
FMAC src0 × src1 + src2, rounded once;MIN min(src0, src1);MAX max(src0, src1);MED3 median(src0, src1, src2);\
AND src0 & src1;OR src0 | src1;XOR src0 ^ src1;XNOR ~(src0 ^ src1);ANDN2 src0 & ~src1;ORN2 src0 | ~src1;\
OR3 src0 | src1 | src2;AND_OR (src0 & src1) | src2;LSHL src0 << src1;LSHLREV src1 << src0;\
LSHR src0 >> src1, filled with zeros;LSHRREV src1 >> src0, filled with zeros;ASHR src0 >> src1, filled with the sign;\
ASHRREV src1 >> src0, filled with the sign;LSHL_ADD (src0 << src1) + src2;LSHL_OR (src0 << src1) | src2;\
ADD_LSHL (src0 + src1) << src2;BFI (src0 & src1) | (~src0 & src2);CVT src0, converted;\
CNDMASK src1 where the lane's condition bit is set, else src0;CSELECT src0 if scc is set, else src1;\
PERM the bytes of src0 and src1 that src2 picks;ALIGNBIT (src0:src1) >> src2;RCP 1 / src0;RSQ 1 / √src0;SQRT √src0;\
FLOOR floor(src0);CEIL ceil(src0);TRUNC trunc(src0);FRACT src0 - floor(src0);EXP 2 ^ src0;LOG log2(src0);\
READFIRSTLANE src0 of the first active lane;COPY the input;PHI the input from the block that ran before;\
REG_SEQUENCE the inputs side by side, each in its part;IMPLICIT_DEF any value;\
INSERT_SUBREG the first input, with the second in its part;FNEG_R600 -input;FABS_R600 |input|;\
CLAMP_R600 the input, clamped to [0, 1];CONST_COPY a constant;DOT_4 the sum of src0 × src1 over X, Y, Z and W";

const COMPARISONS: [(&str, &str); 7] =
    [("EQ", "=="), ("NE", "!="), ("LG", "!="), ("LT", "<"), ("LE", "<="), ("GT", ">"), ("GE", ">=")];

pub fn formula(opcode: Opcode) -> Option<String> {
    let stem = opcode.stem();
    let name = ["V_PK_", "V_", "S_"].iter().find_map(|unit| stem.strip_prefix(unit)).unwrap_or(stem);
    let mut name = name.trim_end_matches("_eg").trim_end_matches("_r600").trim_end_matches("_PSEUDO");
    let mut input_type = None;
    while let Some((rest, last)) = name.rsplit_once('_')
        && let Some(words) = type_words(last)
    {
        input_type.get_or_insert(words);
        name = rest;
    }
    let expression = match name.strip_prefix("CMP_").filter(|_| opcode.is(Flags::COMPARE)) {
        Some(test) => format!("src0 {} src1", COMPARISONS.iter().find(|(each, _)| *each == test)?.1),
        None if name == "BFE" && opcode.unit() != Unit::ScalarAlu => "src2 bits of src0, from bit src1".into(),
        None => OPERATIONS.split(';').find_map(|entry| entry.strip_prefix(name)?.strip_prefix(' '))?.into(),
    };
    let halves = if stem.starts_with("V_PK_") { ", two at once" } else { "" };
    let on = input_type.map_or(String::new(), |words| format!(" (on {words}{halves})"));
    Some(format!("result = {expression}{on}"))
}

/// `F32` is `32-bit floats`.
fn type_words(word: &str) -> Option<String> {
    let (letter, bits) = word.split_at_checked(1)?;
    let kind = match letter {
        _ if word == "INT" => return Some("32-bit integers".into()),
        "F" => "floats",
        "I" => "signed integers",
        "U" => "unsigned integers",
        "B" => "values",
        _ => return None,
    };
    bits.parse::<u8>().ok().map(|bits| format!("{bits}-bit {kind}"))
}
