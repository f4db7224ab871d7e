use alloc::string::ToString;

use super::packed::{Column, Lines, Lists};
use super::*;
use crate::api::Architecture;

fn gcn(name: &str) -> Opcode {
    Opcode::named(Architecture::Amdgcn, name).unwrap()
}

fn target(name: &str, switches: &str) -> Target {
    Target::new(Processor::named(name).unwrap(), switches)
}

#[test]
fn every_opcode_is_found_by_its_name() {
    // R600 has one more than in LLVM 22: CLAMP_R600.
    for (architecture, count) in [(Architecture::Amdgcn, 11_055 + 15_273 + 1), (Architecture::R600, 663)] {
        assert_eq!(Opcode::all(architecture).count(), count);
        for opcode in Opcode::all(architecture) {
            assert_eq!(Opcode::named(architecture, &opcode.to_string()), Some(opcode));
        }
    }
    assert_eq!(Opcode::named(Architecture::Amdgcn, "V_ADD_F32"), None);
}

#[test]
fn packed_containers_give_back_what_went_in() {
    let numbers = [0, 255, 256, u16::MAX];
    let column = Column::new(numbers);
    assert_eq!([0, 1, 2, 3].map(|index| column.get(index)), numbers.map(usize::from));

    let lists: [&[u8]; 3] = [&[1; 300], &[], &[2, 3]];
    let packed = Lists::<u8, 302, 4>::new(&lists);
    assert_eq!(core::array::from_fn(|index| packed.get(index)), lists);

    // The longest lines, an empty one, and a second group.
    let long = "x".repeat(254);
    let texts = [&long, "ab", &long, "", &long, &long, &long, "c", "a", "b"];
    let lines = Lines::<2>::new((texts.join("\n") + "\n").leak());
    assert_eq!(core::array::from_fn(|index| lines.get(index)), texts);
    assert_eq!(["a", "", "d", "ab\n"].map(|line| lines.position(line)), [Some(8), Some(3), None, None]);
}

#[test]
fn accesses_resize_within_their_variety() {
    for (from, dwords, to) in [
        ("BUFFER_LOAD_DWORD_VBUFFER_OFFEN_exact", 3, "BUFFER_LOAD_DWORDX3_VBUFFER_OFFEN_exact"),
        ("TBUFFER_STORE_FORMAT_XY_OFFSET", 4, "TBUFFER_STORE_FORMAT_XYZW_OFFSET"),
        ("S_LOAD_DWORDX2_IMM_ec", 8, "S_LOAD_DWORDX8_IMM"),
        ("GLOBAL_LOAD_DWORD", 2, "GLOBAL_LOAD_DWORDX2"),
        ("IMAGE_SAMPLE_V1_V2_nsa_gfx10", 3, "IMAGE_SAMPLE_V3_V2_nsa_gfx10"),
    ] {
        assert_eq!(gcn(from).resized(dwords), Some(gcn(to)));
    }
    assert_eq!(gcn("GLOBAL_LOAD_DWORD").resized(8), None);
}

#[test]
fn twins_and_encodings_follow_the_generation() {
    let short = gcn("V_ADD_U32_e64").twin(Twin::E32).unwrap();
    assert_eq!(short.twin(Twin::Sdwa), Some(gcn("V_ADD_U32_sdwa")));
    assert!(short.is_encodable(target("gfx900", "")));
    assert!(!short.is_encodable(target("gfx803", "")));
}

#[test]
fn features_can_be_switched() {
    assert!(target("gfx1030", "").is_wave32());
    assert!(!target("gfx1030", "+wavefrontsize64").is_wave32());
    assert!(!target("gfx900", "+dpp,-xnack").has(Features::XNACK_SUPPORT));
    assert!(!target("gfx1030", "+xnack").has(Features::XNACK_SUPPORT));
}

#[test]
fn subregisters_print_as_they_are_named() {
    for (name, offset, bits) in [("sub0", 0, 32), ("sub2_sub3", 64, 64), ("hi16", 16, 16), ("sub1_lo16", 32, 16)] {
        let index = SubRegister::named(name).unwrap();
        assert_eq!((index.bit_offset(), index.bits(), index.to_string().as_str()), (offset, bits, name));
    }
    for name in ["sub0_sub2", "sub32", "sub", "sub4294967295_sub0"] {
        assert_eq!(SubRegister::named(name), None);
    }
}

#[test]
fn tuples_are_the_classes_that_llc_makes() {
    assert_eq!(RegClass::tuple(Bank::Vector, 32, true), Some(RegClass::VGPR_32));
    assert_eq!(RegClass::tuple(Bank::Vector, 96, true), RegClass::named("vreg_96_align2"));
    assert_eq!(RegClass::tuple(Bank::Accumulator, 64, false), RegClass::named("areg_64"));
}

#[test]
fn physical_registers_overlap_their_parts() {
    for (a, b) in [("exec", "exec_lo"), ("vgpr0_vgpr1", "vgpr1_hi16"), ("t0_xyzw", "t0_z")] {
        assert!(physical_registers_overlap(a, b) && physical_registers_overlap(b, a), "{a} {b}");
    }
    for (a, b) in [("vcc_lo", "vcc_hi"), ("sgpr1", "sgpr10_sgpr11"), ("t0_xy", "t0_z"), ("alu_const", "alu_param")] {
        assert!(!physical_registers_overlap(a, b), "{a} {b}");
    }
}

#[test]
fn only_sdwa_opcodes_say_what_becomes_of_unused_bits() {
    assert!(Opcode::all(Architecture::Amdgcn).all(|opcode| opcode.is(Flags::SDWA) || !opcode.has(Name::DstUnused)));
}
