//! Operands by name, accesses, and the questions that a page asks about a line.

use std::fs;

use mirstep::{Change, DecodedInstruction, FunctionId, Line, LineId, Options, Position, Session, Span};
use mirstep_harness::cases;

use crate::common::First;

fn session(cpu: &str, body: &str) -> Session {
    let body: String = body.lines().map(|line| format!("    {}\n", line.trim())).collect();
    let mut options = Options::default();
    options.cpu = Some(cpu.into());
    Session::new(&format!("name: f\nbody: |\n  bb.0:\n{body}"), &options).unwrap()
}

fn decode(cpu: &str, instruction: &str) -> DecodedInstruction {
    let mut session = session(cpu, instruction);
    let mut body = session.body(0);
    body.decode(LineId(1)).unwrap()
}

fn part(text: &str, span: Span) -> String {
    String::from_utf16(&text.encode_utf16().collect::<Vec<_>>()[span.start..span.end]).unwrap()
}

fn value<'a>(decoded: &'a DecodedInstruction, name: &str) -> &'a str {
    &decoded.operands.iter().find(|operand| operand.name == name).unwrap().value
}

fn line_with(lines: &[Line], text: &str) -> LineId {
    LineId(lines.iter().position(|line| line.text.contains(text)).unwrap())
}

#[test]
fn the_numbers_of_an_sdwa_instruction_get_names() {
    let add = decode(
        "gfx900",
        "%3:vgpr_32 = V_ADD_U32_sdwa 16, killed %0:vgpr_32, 0, %1:vgpr_32, 0, 6, 0, 5, 6, implicit $exec",
    );
    let told = add.operands.iter().map(|each| format!("{}={}={}", each.name, part(&add.text, each.span), each.value));
    assert_eq!(
        told.collect::<Vec<_>>(),
        [
            "vdst=%3:vgpr_32=%3",
            "src0_modifiers=16=sext",
            "src0=killed %0:vgpr_32=%0",
            "src1_modifiers=0=none",
            "src1=%1:vgpr_32=%1",
            "clamp=0=off",
            "dst_sel=6=DWORD",
            "dst_unused=0=UNUSED_PAD",
            "src0_sel=5=WORD_1",
            "src1_sel=6=DWORD",
            "implicit use=implicit $exec=$exec",
        ]
    );
    assert!(add.operands[8].meaning.contains("bits 16 to 31") && add.operands[2].meaning.contains("last read"));
    assert_eq!(part(&add.readable, add.operands[8].readable_span.unwrap()), "src0_sel:WORD_1");
    assert_eq!(add.opcode.formula.unwrap(), "result = src0 + src1 (on 32-bit unsigned integers)");
}

#[test]
fn a_field_means_what_the_generation_makes_of_it() {
    let load = "$vgpr0 = GLOBAL_LOAD_DWORD $vgpr0_vgpr1, 0, 3, implicit $exec";
    for (cpu, policy) in [("gfx900", "glc slc"), ("gfx942", "sc0 nt"), ("gfx1200", "th:TH_LOAD_LU")] {
        assert_eq!(value(&decode(cpu, load), "cpol"), policy);
    }
    let typed = "$vgpr0 = TBUFFER_LOAD_FORMAT_X_OFFSET $sgpr0_sgpr1_sgpr2_sgpr3, 0, 0, 36, 0, 1, implicit $exec";
    for (cpu, format) in [("gfx900", "32_USCALED"), ("gfx1030", "10_11_11_FLOAT"), ("gfx1100", "2_10_10_10_UNORM")] {
        let decoded = decode(cpu, typed);
        assert_eq!((value(&decoded, "format"), value(&decoded, "swz")), (format, "on"));
    }
}

#[test]
fn an_access_has_a_base_offsets_and_widths_in_bytes() {
    for (cpu, instruction, summary, formula) in [
        (
            "gfx900",
            "$vgpr0_vgpr1 = DS_READ2ST64_B32_gfx9 $vgpr2, 1, 3, 0, implicit $exec",
            "Reads 4 bytes at offset 256 and 4 bytes at offset 768 from the base $vgpr2.",
            "addresses = addr + 256 × offset0, addr + 256 × offset1",
        ),
        (
            "gfx600",
            "$sgpr0_sgpr1 = S_LOAD_DWORDX2_IMM $sgpr4_sgpr5, 9, 0",
            "Reads 8 bytes at offset 36 from the base $sgpr4_sgpr5.",
            "address = sbase + 4 × offset",
        ),
        (
            "gfx900",
            "BUFFER_STORE_BYTE_OFFEN $vgpr0, $vgpr1, $sgpr0_sgpr1_sgpr2_sgpr3, 4, 16, 0, 0, implicit $exec",
            "Writes 1 byte at offset 20 from the base $vgpr1 and $sgpr0_sgpr1_sgpr2_sgpr3.",
            "address = base(srsrc) + soffset + vaddr + offset",
        ),
    ] {
        let decoded = decode(cpu, instruction);
        assert_eq!((&*decoded.access.unwrap().summary, &*decoded.opcode.formula.unwrap()), (summary, formula));
    }
}

#[test]
fn an_r600_source_shows_its_constant_and_modifiers() {
    let fields =
        "0, 0, 1, 0, 0, 1, $alu_const, 1, 0, 1, 2058, $alu_literal_x, 0, 0, 0, -1, 1, $pred_sel_off, 1069547520, 0";
    let product = decode("cypress", &format!("%3:r600_reg32 = MUL_IEEE {fields}"));
    assert_eq!(product.readable.trim(), "MUL_IEEE_SAT %3, -|KC0[2].Z|, literal(1.5)");
    let values = ["src0_sel", "src1_sel", "literal", "write", "pred_sel"].map(|name| value(&product, name));
    assert_eq!(values, ["KC0[2].Z", "none", "0x3fc00000", "on", "off"]);
}

#[test]
fn spans_count_utf_16_units_and_pass_over_quoted_commas() {
    let assembly = decode("gfx900", r#"INLINEASM &"🦀, a :: b", 1 /* sideeffect, attdialect */, implicit $exec"#);
    let parts: Vec<_> = assembly.operands.iter().map(|operand| part(&assembly.text, operand.span)).collect();
    assert_eq!(parts, [r#"&"🦀, a :: b""#, "1 /* sideeffect, attdialect */", "implicit $exec"]);
}

#[test]
fn extreme_values_are_shown_without_a_panic() {
    for number in [i64::MIN, -1, 255, i64::MAX] {
        for (cpu, instruction) in [
            ("gfx600", "$sgpr0 = S_LOAD_DWORD_IMM $sgpr4_sgpr5, N, N"),
            (
                "gfx1200",
                "$vgpr0 = TBUFFER_LOAD_FORMAT_X_OFFSET $sgpr0_sgpr1_sgpr2_sgpr3, N, N, N, N, N, implicit $exec",
            ),
            ("gfx900", "$vgpr0 = V_ADD_F16_sdwa N, N, N, N, N, N, N, N, N, N, implicit $mode, implicit $exec"),
            ("cypress", "$t0_x = MOV N, N, N, N, $alu_const, N, N, N, N, N, $pred_sel_off, N, N"),
        ] {
            let decoded = decode(cpu, &instruction.replace(" N", &format!(" {number}")));
            assert!(decoded.operands.iter().all(|operand| !operand.meaning.is_empty()));
        }
    }
}

const FOUR_LOADS: &str = "%0:sgpr_64 = IMPLICIT_DEF
    %1:sreg_32_xm0_xexec = S_LOAD_DWORD_IMM %0, 0, 0 :: (load (s32), addrspace 4)
    %2:sreg_32_xm0_xexec = S_LOAD_DWORD_IMM %0, 4, 0 :: (load (s32), addrspace 4)
    DBG_VALUE %0, $noreg
    %3:sreg_32_xm0_xexec = S_LOAD_DWORD_IMM %0, 8, 0 :: (load (s32), addrspace 4)
    %4:sreg_32_xm0_xexec = S_LOAD_DWORD_IMM %0, 12, 0 :: (load (s32), addrspace 4)";

#[test]
fn a_wide_load_came_from_four_lines_of_the_input() {
    let mut session = session("gfx803", FOUR_LOADS);
    let mut body = session.body(3);
    let lines = body.lines(0..usize::MAX);
    let history = body.history(line_with(&lines, "DWORDX4")).unwrap();
    assert_eq!(history.inputs.iter().map(|input| input.place.unwrap().line).collect::<Vec<_>>(), [5, 6, 8, 9]);
    assert_eq!((history.steps, history.next), (vec![1, 2, 3], None));
    let removed = body.history(line_with(&lines, "DWORDX2")).unwrap();
    assert_eq!((removed.inputs.len(), removed.steps, removed.next), (2, vec![1], Some(3)));
}

#[test]
fn registers_debug_instructions_and_ids_lead_to_lines() {
    let mut session = session("gfx803", FOUR_LOADS);
    let mut body = session.body(0);
    let base = body.register_lines(LineId(2), 1).unwrap();
    assert_eq!((base.definitions, base.uses, body.debug_lines()), (vec![1], vec![2, 3, 5, 6], vec![LineId(4)]));
    let ids = [2, 6].map(|line| body.decode(LineId(line)).unwrap().id);
    let mut body = session.body(2);
    let lines = body.lines(0..usize::MAX);
    assert_eq!(body.lines_of(&[ids[0], ids[1], 999.into()]), [None, Some(line_with(&lines, "%0, 12, 0")), None]);
    assert!(body.decode(LineId(0)).is_none() && body.history(LineId(usize::MAX)).is_none());
}

#[test]
fn a_physical_register_is_found_inside_a_tuple() {
    let mut session = session("gfx900", "$sgpr0_sgpr1 = S_MOV_B64 0\n$sgpr2 = S_MOV_B32 $sgpr1");
    let mut body = session.body(0);
    assert_eq!(body.register_lines(LineId(2), 1).unwrap().definitions, [1]);
}

#[test]
fn a_source_location_comes_from_a_comment_if_there_is_no_ir() {
    let mut session = session("gfx900", "S_NOP 0, debug-location !7; a b.cl:4:12 @[ main.cl:9:3 ]\nS_NOP 0 ; step:1");
    let mut body = session.body(0);
    let lines = body.lines(1..3);
    let source = lines[0].source.clone().unwrap();
    assert_eq!((&*source.file, source.line, source.column, &lines[1].source), ("a b.cl", 4, 12, &None));
}

#[test]
fn every_line_of_the_compiled_files_decodes_at_every_step() {
    let mut located = 0;
    for path in cases::files_under(&cases::folder().with_file_name("files"), "mir").unwrap() {
        let mut session = Session::new(&fs::read_to_string(&path).unwrap(), &Options::default()).unwrap();
        for (index, function) in session.report().functions.iter().enumerate() {
            let mut body = session.function(FunctionId(index)).unwrap().body(Position(0));
            for number in 0..body.listing().line_count {
                let Some(decoded) = body.decode(LineId(number)) else { continue };
                assert_eq!(part(&decoded.text, decoded.opcode.span), decoded.opcode.name);
                for operand in decoded.operands.iter().filter(|operand| operand.value.starts_with('%')) {
                    assert!(part(&decoded.text, operand.span).contains(&operand.value), "{}", decoded.text);
                }
                located += body.lines(number..number + 1).iter().filter(|line| line.source.is_some()).count();
            }
            for (step, position) in function.steps.iter().zip(1..) {
                let lines = session.function(FunctionId(index)).unwrap().body(Position(position)).lines(0..usize::MAX);
                for (change, told) in [(Change::Removed, &step.changes.removed), (Change::Added, &step.changes.added)] {
                    let listed = lines.iter().filter(|line| line.change == change).map(|line| line.text.trim());
                    assert!(
                        listed.eq(told.iter().map(|each| each.text.as_str())),
                        "{} step {position}",
                        path.display()
                    );
                }
            }
        }
    }
    assert!(located > 0, "the file with debug information has source locations");
}

/// llc-22 selects the first for LDS offset 40960, and its assembly has `offset:40960`.
#[test]
fn an_offset_reads_as_the_hardware_has_it() {
    for (instruction, bytes) in [
        ("%1:vgpr_32 = DS_READ_B32_gfx9 %0:vgpr_32, -24576, 0, implicit $exec", 40960),
        ("%1:vgpr_32 = GLOBAL_LOAD_DWORD %0:vreg_64, -8, 0, implicit $exec", -8),
    ] {
        let decoded = decode("gfx900", instruction);
        assert_eq!(value(&decoded, "offset"), format!("{bytes} bytes"));
        assert_eq!(decoded.access.unwrap().extents[0].offset, bytes);
        assert!(session("gfx900", instruction).notes().iter().all(|note| note.code != "immediate-range"));
    }
}
