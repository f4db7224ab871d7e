//! Guesses the processor from opcodes and register classes.

use crate::lines::find;

pub struct Guess<'a> {
    pub processor: &'static str,
    pub features: &'static str,
    /// A piece of the text, and what it shows.
    pub clue: Option<(&'a str, &'static str)>,
}

struct Hint {
    /// Any of these shows it.
    words: &'static [&'static str],
    /// If there are any, one of these must be there too.
    with: &'static [&'static str],
    processor: &'static str,
    meaning: &'static str,
}

const fn hint(processor: &'static str, meaning: &'static str, words: &'static [&'static str]) -> Hint {
    Hint { words, with: &[], processor, meaning }
}

const R600_WORDS: &[&str] = &["r600_", "$pred_sel_off", "_R600 ", "CONST_COPY"];

const NARROW_MASKS: &[&str] = &[
    "sreg_32 = V_CMP",
    "sreg_32 = nofpexcept V_CMP",
    "sreg_32_xm0_xexec = V_CMP",
    "sreg_32_xm0_xexec = nofpexcept V_CMP",
    "sreg_32_xm0_xexec = V_ADD_CO",
    "sreg_32_xm0_xexec = V_SUB_CO",
    "sreg_32 = V_MAD_U64",
    "sreg_32 = V_MAD_I64",
    "sreg_32 = SI_IF",
    "$exec_lo = ",
    "implicit $vcc_lo",
];

const WIDE_MASKS: &[&str] = &[
    "sreg_64 = V_CMP",
    "sreg_64 = nofpexcept V_CMP",
    "sreg_64_xexec = V_CMP",
    "sreg_64_xexec = nofpexcept V_CMP",
    "sreg_64_xexec = V_ADD_CO",
    "sreg_64_xexec = V_SUB_CO",
    "sreg_64 = V_MAD_U64",
    "sreg_64 = SI_IF",
];

/// The first that fits decides.
const R600_HINTS: [Hint; 2] =
    [hint("cayman", "is Cayman's", &["_cm ", "_cm\n"]), hint("cypress", "belongs to the R600 family", R600_WORDS)];

const GCN_HINTS: [Hint; 14] = [
    hint("gfx1250", "is gfx1250's", &["_gfx1250", "_lo256"]),
    hint(
        "gfx1200",
        "came with gfx12",
        &["_VBUFFER_", "_gfx12", "S_LOAD_DWORDX3", "S_WAIT_LOADCNT", "S_BARRIER_SIGNAL"],
    ),
    hint("gfx1100", "means gfx11 or later", &["_t16", "_fake16", "vgpr_16", "_gfx11"]),
    Hint {
        with: &["_align2"],
        ..hint("gfx942", "beside aligned tuples suggests gfx942", &["V_LSHL_ADD_U64", "V_MOV_B64_e", "SCRATCH_"])
    },
    hint("gfx90a", "means the gfx90a family", &["_align2", "_gfx90a"]),
    Hint { with: NARROW_MASKS, ..hint("gfx1100", "in wave32 suggests gfx11", &["SCRATCH_"]) },
    hint("gfx1030", "has a 32-bit lane mask, so gfx10 or later in wave32", NARROW_MASKS),
    hint("gfx1030", "means gfx10 or later", &["_gfx10", "$sgpr_null", "V_XOR3_B32", "S_WAITCNT_VSCNT"]),
    hint("gfx908", "needs accumulation registers", &["agpr_32", "V_MFMA_"]),
    hint("gfx906", "means gfx906 or later", &["V_FMAC_F32", "V_DOT"]),
    hint("gfx900", "means gfx9 or later", &["_gfx9", "GLOBAL_", "V_ADD_U32_e", "V_SUB_U32_e", "V_PK_", "V_ADD3_U32"]),
    hint("gfx700", "went after gfx7", &["_ADDR64", "V_LSHL_B64", "V_LSHR_B32", "V_LSHL_B32", "V_ASHR_I32"]),
    Hint { with: &["implicit $m0"], ..hint("gfx803", "with `implicit $m0` suggests gfx8", &["DS_READ", "DS_WRITE"]) },
    Hint { with: &["addrspace 1)"], ..hint("gfx803", "for global memory suggests gfx8", &["FLAT_LOAD", "FLAT_STORE"]) },
];

/// `is_r600` is what a triple says. With no clue, the guess is a processor on which the passes have work to do.
pub fn guess(text: &str, is_r600: Option<bool>) -> Guess<'_> {
    let first = |words: &[&str]| words.iter().find_map(|word| Some(whole_words(text, find(text, word)?, word)));
    let is_r600 = is_r600.unwrap_or_else(|| first(R600_WORDS).is_some());
    let (hints, usual) = if is_r600 { (&R600_HINTS[..], "cypress") } else { (&GCN_HINTS[..], "gfx900") };
    let found = hints.iter().find_map(|hint| {
        first(hint.words).filter(|_| hint.with.is_empty() || first(hint.with).is_some()).map(|word| (hint, word))
    });
    let processor = found.map_or(usual, |(hint, _)| hint.processor);
    let is_wave64 = processor.starts_with("gfx1") && first(NARROW_MASKS).is_none() && first(WIDE_MASKS).is_some();
    let clue = found.map(|(hint, word)| (word, hint.meaning));
    Guess { processor, features: if is_wave64 { "+wavefrontsize64" } else { "" }, clue }
}

/// The other kinds of processor that code may be for, if the guess is `processor`.
pub fn alternatives(processor: &str) -> &'static [&'static str] {
    match processor {
        "gfx700" => &["gfx600"],
        "gfx803" => &["gfx700"],
        "gfx900" | "gfx906" => &["gfx1100", "gfx942", "gfx1030", "gfx1200"],
        "gfx908" | "gfx90a" => &["gfx942"],
        "gfx942" => &["gfx950"],
        "gfx1030" => &["gfx1100", "gfx1200"],
        "gfx1100" => &["gfx1200"],
        "gfx1200" => &["gfx1250"],
        "cypress" => &["cayman"],
        _ => &[],
    }
}

/// `part`, which is at `start`, with the rest of the names that it starts and ends in.
fn whole_words<'a>(text: &'a str, start: usize, part: &str) -> &'a str {
    const LONGEST_NAME: usize = 60;
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let end = start + part.trim_end().len();
    let before = text[..start].bytes().rev().take(LONGEST_NAME).take_while(is_in_name).count();
    let after = text[end..].bytes().take(LONGEST_NAME).take_while(is_in_name).count();
    &text[start - before..end + after]
}
