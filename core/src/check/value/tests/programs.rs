//! Random chains with much to fold. `%0` to `%2` are the inputs.

use std::format;
use std::string::String;

use crate::check::testing::Random;

/// `A` and `B` stand for earlier values, `R` for the result, and `S` and `T` for further ones.
const GCN: [&str; 24] = [
    "R = V_LSHRREV_B32_e64 16, A",
    "R = V_LSHRREV_B32_e64 24, A",
    "R = V_ASHRREV_I32_e64 16, A",
    "R = V_ASHRREV_I32_e64 24, A",
    "R = V_LSHRREV_B16_e64 8, A",
    "R = V_ASHRREV_I16_e64 8, A",
    "R = V_BFE_U32_e64 A, 8, 8",
    "R = V_BFE_I32_e64 A, 16, 8",
    "R = V_AND_B32_e32 255, A",
    "R = V_LSHLREV_B32_e64 16, A",
    "R = V_LSHLREV_B16_e64 8, A",
    "R = V_NOT_B32_e32 A",
    "R = V_XOR_B32_e32 A, B",
    "R = V_XOR_B32_e32 A, %2.sub1",
    "R = V_SUB_U32_e64 A, 7, 0",
    "R = V_MIN_I32_e32 A, B",
    "R = V_MUL_U32_U24_e32 A, B",
    "R = V_ADD_U16_e32 A, B",
    "R = V_MAX_I16_e32 A, B",
    "R = V_XOR_B32_sdwa 16, A, 0, B, 0, 6, 0, 4, 1",
    "S:vgpr_32 = V_MOV_B32_sdwa 0, A, 0, 4, 1, 6; T:vgpr_32 = V_NOT_B32_sdwa 0, B, 0, 5, 0, 6; R = V_OR_B32_e32 S, T",
    "S:vgpr_32 = V_NOT_B32_sdwa 0, A, 0, 3, 0, 6; T:vgpr_32 = V_MOV_B32_sdwa 0, B, 0, 4, 0, 6; R = V_OR_B32_e32 S, T",
    "S:sreg_64_xexec = V_CMP_LT_U32_e64 %0, %2.sub0; R = V_CNDMASK_B32_e64 0, A, 0, B, S",
    "T:vgpr_32, S:sreg_64_xexec = V_ADD_CO_U32_e64 A, %1, 0; R, U:sreg_64_xexec = V_ADDC_U32_e64 T, %0, S, 0",
];

const R600: [&str; 12] = [
    "R = FNEG_R600 A",
    "R = FNEG_R600 B",
    "R = FABS_R600 A",
    "R = CONST_COPY 2058",
    "R = MOV_IMM_I32 7",
    "R = MOV_IMM_F32 float 1.0",
    "R = MOV_IMM_F32 float -0.0",
    "R = MOV_IMM_F32 float -2.5",
    "R = FLOOR 1, 0, 0, 0, A, 0, 0, 0, -1, 1, $pred_sel_off, 0, 0",
    "R = ADD 0, 0, 1, 0, 0, 0, A, 0, 0, 0, -1, B, 0, 0, 0, -1, 1, $pred_sel_off, 0, 0",
    "R = ADD_INT 0, 0, 1, 0, 0, 0, B, 0, 0, 0, -1, A, 0, 0, 0, -1, 1, $pred_sel_off, 0, 0",
    "R = MUL_IEEE 0, 0, 1, 0, 0, 0, A, 0, 0, 0, -1, B, 0, 0, 0, -1, 1, $pred_sel_off, 0, 0",
];

pub fn gcn(random: &mut Random) -> String {
    chain(random, &GCN, ["vgpr_32", "vreg_64"], ", implicit $exec", "    S_ENDPGM 0, implicit %70\n")
}

pub fn r600(random: &mut Random) -> String {
    chain(random, &R600, ["r600_reg32", "r600_reg64"], "", "    RETURN implicit %70\n")
}

fn chain(random: &mut Random, templates: &[&str], [class, pair]: [&str; 2], ending: &str, last: &str) -> String {
    let mut text = String::from("name: f\nbody: |\n  bb.0:\n");
    for (number, class) in [class, class, pair].iter().enumerate() {
        text += &format!("    %{number}:{class} = IMPLICIT_DEF\n");
    }
    for index in 1..8 {
        let earlier = |index: usize| if index == 0 { 1 } else { 10 * index };
        let (result, a, b) = (10 * index, earlier(index - 1), earlier(random.below(index)));
        for line in random.pick(templates).split("; ") {
            let words = line.split_inclusive([' ', ',', ':']).map(|word| {
                let (name, rest) = word.split_at(word.find([' ', ',', ':']).unwrap_or(word.len()));
                match name {
                    "R" => format!("%{result}:{class}{rest}"),
                    "A" => format!("%{a}{rest}"),
                    "B" => format!("%{b}{rest}"),
                    "S" | "T" | "U" => format!("%{}{rest}", result + usize::from(name.as_bytes()[0] - b'R')),
                    _ => word.into(),
                }
            });
            text += &format!("    {}{ending}\n", words.collect::<String>());
        }
    }
    text + last
}
