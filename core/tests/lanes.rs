//! What accesses cost a wave. `docs/lanes.md` names the measurements that the numbers come from.

use mirstep::{Access, LaneCost, LaneOptions, LanePicture, Options, Position, Session};

use crate::common::{First, options};

fn lanes(workgroup: Option<[u32; 3]>, set: &[(&str, &str)]) -> LaneOptions {
    let mut options = LaneOptions::default();
    options.workgroup = workgroup;
    options.set.extend(set.iter().map(|&(name, value)| (name.into(), value.into())));
    options
}

fn session(mir: &str, cpu: &str) -> Session {
    Session::new(mir, &options(&format!("-mcpu={cpu}"))).unwrap()
}

/// Of the last access.
fn picture(mir: &str, cpu: &str, options: &LaneOptions) -> LanePicture {
    let mut session = session(mir, cpu);
    let access = session.first().accesses(Position(0), options).accesses.pop().unwrap();
    session.first().lanes(Position(0), access.id, options).unwrap()
}

fn ds_read(bits: u32) -> String {
    let class = if bits == 32 { "vgpr_32".into() } else { format!("vreg_{bits}") };
    format!(
        "%0:vgpr_32 = IMPLICIT_DEF\n%1:{class} = DS_READ_B{bits}_gfx9 %0, 0, 0, implicit $exec :: (load (s{bits}), addrspace 3)"
    )
}

/// The cycles beyond the least.
fn conflicts(mir: &str, cpu: &str, address: &str) -> u32 {
    match picture(mir, cpu, &lanes(None, &[("%0", address)])).access.lanes {
        LaneCost::Banks { cycles, least, .. } => cycles - least,
        other => panic!("{other:?}"),
    }
}

fn example(name: &str) -> String {
    std::fs::read_to_string(mirstep_harness::repository().join(format!("www/examples/{name}.mir"))).unwrap()
}

#[test]
fn gfx942_has_the_published_conflict_counts() {
    // For 64 reads, at strides that double from the size of the read up to 512 bytes.
    let published: [(u32, &[u32]); 3] = [
        (32, &[0, 128, 384, 896, 1920, 3968, 3968, 3968]),
        (64, &[0, 256, 768, 1792, 3840, 3840, 3840]),
        (128, &[0, 512, 1536, 3584, 3584, 3584]),
    ];
    for (bits, counts) in published {
        for (doublings, &count) in counts.iter().enumerate() {
            let stride = (bits / 8) << doublings;
            assert_eq!(
                64 * conflicts(&ds_read(bits), "gfx942", &format!("lane * {stride}")),
                count,
                "b{bits}, {stride}"
            );
        }
    }
}

#[test]
fn only_lanes_of_one_phase_conflict() {
    let eights: Vec<u32> = (0..4).chain(20..24).collect();
    let sixteens: Vec<u32> = (0..4).chain(12..16).chain(20..28).collect();
    let phases_of_lane_0 = [
        ("gfx942", 32, (0..32).collect()),
        ("gfx942", 64, (0..16).collect()),
        ("gfx942", 128, eights.clone()),
        ("gfx950", 32, (0..64).collect()),
        ("gfx950", 64, (0..32).collect()),
        ("gfx950", 96, eights.clone()),
        ("gfx950", 128, sixteens),
        ("gfx1100", 64, (0..16).collect()),
        ("gfx1100", 128, eights),
        ("gfx1200", 128, (0..8).collect::<Vec<_>>()),
    ];
    for (cpu, bits, phase) in phases_of_lane_0 {
        // Lane 0 and one other lane read different words of bank 0. The rest read one address in other banks.
        let only = |lane| format!("(1 - ((lane ^ {lane}) + 63) / 64)");
        let address = |other: u32| format!("64 - 64 * {} + 448 * {}", only(0), only(other));
        let colliding: Vec<_> = (1..64).filter(|&other| conflicts(&ds_read(bits), cpu, &address(other)) > 0).collect();
        assert_eq!(colliding, phase[1..], "{cpu}, b{bits}");
    }
}

#[test]
fn reads_of_one_word_are_broadcast_but_atomics_take_turns() {
    assert_eq!(conflicts(&ds_read(32), "gfx90a", "8"), 0);
    let add = "%0:vgpr_32 = IMPLICIT_DEF\n%1:vgpr_32 = IMPLICIT_DEF\nDS_ADD_U32_gfx9 %0, %1, 0, 0, implicit $exec";
    assert_eq!(conflicts(add, "gfx90a", "8"), 62);
}

#[test]
fn two_lanes_in_one_bank_take_three_cycles_on_gfx90a() {
    for (count, expected) in [(1, 2), (2, 3)] {
        let cost = picture(&ds_read(32), "gfx90a", &lanes(Some([count, 1, 1]), &[("%0", "lane * 128")])).access.lanes;
        assert!(matches!(cost, LaneCost::Banks { cycles, .. } if cycles == expected), "{cost:?}");
    }
}

#[test]
fn a_rule_without_a_source_is_labelled() {
    for (cpu, bits, is_assumed) in
        [("gfx942", 64, false), ("gfx900", 64, true), ("gfx1030", 32, true), ("gfx1100", 32, false)]
    {
        let picture = picture(&ds_read(bits), cpu, &LaneOptions::default());
        assert!(matches!(picture.access.lanes, LaneCost::Banks { assumed, .. } if assumed == is_assumed), "{cpu}");
        assert_eq!(picture.svg.unwrap().contains("rule assumed"), is_assumed);
    }
}

const GLOBAL: &str =
    "%0:vreg_64 = IMPLICIT_DEF\n%1:vgpr_32 = GLOBAL_LOAD_DWORD %0, 0, 0, implicit $exec :: (load (s32), addrspace 1)";

#[test]
fn a_global_access_counts_its_lines() {
    let cases = [
        ("gfx900", "lane * 4", 4, 4),
        ("gfx942", "lane * 4", 2, 2),
        ("gfx942", "lane * 4 + 4", 3, 2),
        ("gfx942", "lane * 4096", 64, 2),
        ("gfx1100", "lane * 8", 2, 1),
        ("gfx942", "126", 2, 1),
    ];
    for (cpu, address, lines, least) in cases {
        let cost = picture(GLOBAL, cpu, &lanes(None, &[("%0", address)])).access.lanes;
        assert_eq!(cost, LaneCost::Cache { lines, least, assumed: false }, "{cpu}, {address}");
    }
}

#[test]
fn an_address_from_loaded_data_is_not_drawn() {
    let mir = format!(
        "{GLOBAL}\n%2:vgpr_32 = V_LSHLREV_B32_e64 2, %1, implicit $exec\n%3:vgpr_32 = DS_READ_B32_gfx9 %2, 0, 0, implicit $exec"
    );
    let picture = picture(&mir, "gfx900", &LaneOptions::default());
    assert_eq!(picture.access.lanes, LaneCost::Unknown { reason: "loaded-data" });
    assert!(picture.svg.is_none() && picture.lanes.is_empty() && picture.access.summary.contains("%1"));
}

#[test]
fn a_fragment_has_a_finding_only_once_its_address_is_set() {
    let mir = "%0:vgpr_32 = IMPLICIT_DEF\n%1:vgpr_32 = V_LSHLREV_B32_e64 7, %0, implicit $exec\n%2:vgpr_32 = DS_READ_B32_gfx9 %1, 0, 0, implicit $exec :: (load (s32), addrspace 3)";
    let mut options = options("-mcpu=gfx942");
    let reasons = |options: &Options| {
        let misses = Session::new(mir, options).unwrap().first().misses(0..9);
        misses.iter().map(|miss| miss.reason).filter(|&reason| reason == "bank-conflict").count()
    };
    assert_eq!(reasons(&options), 0);
    options.lanes = Some(lanes(None, &[("%0", "lane")]));
    assert_eq!(reasons(&options), 1);
}

#[test]
fn a_transposed_tile_ranks_first_with_its_line_and_its_padding() {
    for (cpu, cost, padding) in
        [("gfx942", "32 ways", "by 4 bytes, from 128 to 132"), ("gfx950", "16 ways", "by 8 bytes, from 128 to 136")]
    {
        let mut session = session(&example("52-bank-conflict"), cpu);
        let miss = session.first().misses(0..1).remove(0);
        assert_eq!(miss.reason, "bank-conflict");
        assert!(miss.summary.contains(cost) && miss.summary.contains("32×8×1"), "{}", miss.summary);
        let advice = miss.remedy.unwrap().advice;
        assert!(advice.contains(padding) && advice.contains("removes the conflict"), "{advice}");
    }
}

#[test]
fn padding_brings_a_misaligned_row_to_a_multiple_of_its_accesses() {
    let mut given = options("-mcpu=gfx942");
    given.lanes = Some(lanes(None, &[("%0", "lane * 130")]));
    let miss = Session::new(&ds_read(128), &given).unwrap().first().misses(0..1).remove(0);
    assert!(miss.remedy.unwrap().advice.contains("from 130 to 144. That removes the conflict"));
}

#[test]
fn a_double_argument_keeps_all_its_digits() {
    let mir = "--- |
  define void @f(double %s) { ret void }
...
---
name: f
body: |
  bb.0:
    %0:vreg_64 = COPY $vgpr0_vgpr1
    %1:vgpr_32 = V_CVT_U32_F64_e64 0, %0, 0, 0, implicit $mode, implicit $exec
    %2:vgpr_32 = DS_READ_B32_gfx9 %1, 0, 0, implicit $exec :: (load (s32), addrspace 3)
";
    // As a float, it would be 8.
    assert_eq!(picture(mir, "gfx900", &lanes(None, &[("s", "7.9999999999")])).lanes[0].addresses, ["7"]);
}

#[test]
fn only_the_wasteful_examples_have_findings() {
    for (name, expected) in
        [("50-coalesced", None), ("51-scattered", Some("scattered-access")), ("53-padded-tile", None)]
    {
        let misses = session(&example(name), "gfx942").first().misses(0..usize::MAX);
        let found =
            misses.iter().map(|miss| miss.reason).find(|reason| ["bank-conflict", "scattered-access"].contains(reason));
        assert_eq!(found, expected, "{name}");
    }
}

#[test]
fn the_shape_of_the_workgroup_changes_the_verdict() {
    let worst = |workgroup| {
        let accesses = session(&example("53-padded-tile"), "gfx942")
            .first()
            .accesses(Position(0), &lanes(workgroup, &[]))
            .accesses;
        let ways = |access: &Access| if let LaneCost::Banks { ways, .. } = access.lanes { ways } else { 0 };
        accesses.iter().map(ways).max()
    };
    assert_eq!((worst(None), worst(Some([16, 16, 1]))), (Some(1), Some(2)));
}

#[test]
fn the_report_has_accesses_only_if_asked() {
    let mut options = options("-mcpu=gfx900");
    let report =
        |options: &Options| serde_json::to_value(Session::new(GLOBAL, options).unwrap().streamed_report()).unwrap();
    assert!(report(&options)["functions"][0].get("accesses").is_none());
    options.lanes = Some(LaneOptions::default());
    let whole = serde_json::to_value(Session::new(GLOBAL, &options).unwrap().report()).unwrap();
    assert_eq!(report(&options), whole);
    let expected = serde_json::json!({ "kind": "cache", "lines": 4, "least": 4, "assumed": false });
    assert_eq!(whole["functions"][0]["accesses"][0]["lanes"], expected);
}

#[test]
fn options_that_cannot_be_used_are_named() {
    let open = |lanes| {
        let mut options = options("-mcpu=gfx900");
        options.lanes = Some(lanes);
        Session::new(GLOBAL, &options)
    };
    for value in ["lane *", "(1", "lanes", "", &"(".repeat(5000)] {
        assert_eq!(open(lanes(None, &[("%0", value)])).err().unwrap().code, "lane-options", "{value}");
    }
    for size in [[0, 1, 1], [64, 64, 1], [u32::MAX; 3]] {
        assert!(open(lanes(Some(size), &[])).err().unwrap().message.contains("1 to 1024"));
    }
    assert!(open(lanes(None, &[("n", "1")])).unwrap().notes().iter().any(|note| note.code == "unknown-lane-input"));
}

#[test]
fn extreme_addresses_are_drawn() {
    for address in ["-1", "-lane", "lane << 58", "lane / 0", "0x7fffffffffffffff + lane"] {
        for mir in [GLOBAL, &ds_read(128)] {
            let mut options = options("-mcpu=gfx950");
            options.lanes = Some(lanes(None, &[("%0", address)]));
            assert!(picture(mir, "gfx950", options.lanes.as_ref().unwrap()).svg.is_some());
            Session::new(mir, &options).unwrap().report();
        }
    }
}

/// No case may make the model panic, and a picture has the cost that the list gives.
#[test]
fn every_case_can_be_drawn() {
    use mirstep_harness::cases;
    let (options, mut drawn) = (LaneOptions::default(), 0);
    for path in cases::files_under(&cases::folder().join("merge"), "mir").unwrap() {
        let text = std::fs::read_to_string(&path).unwrap();
        let Ok(mut session) = Session::new(&text, &crate::common::target_of(&text)) else { continue };
        for id in 0..session.outline().len() {
            let mut function = session.function(id.into()).unwrap();
            for access in function.accesses(Position(usize::MAX), &options).accesses.iter().take(2) {
                let picture = function.lanes(Position(usize::MAX), access.id, &options).unwrap();
                assert_eq!(picture.access.lanes, access.lanes, "{}", path.display());
                drawn += usize::from(picture.svg.is_some());
            }
        }
    }
    assert!(drawn > 50, "{drawn}");
}

#[test]
fn a_merge_moves_each_word_as_before() {
    let start = "%p:vgpr_32 = IMPLICIT_DEF\n%x:vgpr_32 = IMPLICIT_DEF\n%y:vgpr_32 = IMPLICIT_DEF\n";
    let reads = "%a:vgpr_32 = DS_READ_B32_gfx9 %p, 24, 0, implicit $exec :: (load (s32))\n\
                 %b:vgpr_32 = DS_READ_B32_gfx9 %p, 4, 0, implicit $exec :: (load (s32))";
    let stores = "%q:vreg_64 = IMPLICIT_DEF\nGLOBAL_STORE_DWORD %q, %x, 4, 0, implicit $exec :: (store (s32), addrspace 1)\n\
                  GLOBAL_STORE_DWORD %q, %y, 0, 0, implicit $exec :: (store (s32), addrspace 1)";
    let scalars = "%s:sgpr_64 = IMPLICIT_DEF\n%a:sreg_32_xm0_xexec = S_LOAD_DWORD_IMM %s, 0, 0 :: (load (s32))\n\
                   %b:sreg_32_xm0_xexec = S_LOAD_DWORD_IMM %s, 4, 0 :: (load (s32))";
    for (code, expected) in
        [(reads, [(0, "%b"), (20, "%a")]), (stores, [(0, "%y"), (4, "%x")]), (scalars, [(0, "%a"), (4, "%b")])]
    {
        let run = session(&format!("{start}{code}"), "gfx900").first().memory_run(0.into()).unwrap();
        assert_eq!((run.stores, run.words.len()), (code == stores, 2));
        for (word, (offset, register)) in run.words.iter().zip(expected) {
            let ([before], [after]) = (&word.before[..], &word.after[..]) else { panic!("{word:?}") };
            assert_eq!((word.offset, &*before.register, &*after.register), (offset, register, register));
            assert!(before.value == after.value && after.through.is_some());
        }
    }
}

#[test]
fn no_remedy_pads_rows_into_a_conflict() {
    let misses = session(&example("53-padded-tile"), "gfx942").first().misses(0..usize::MAX);
    let advice: Vec<_> = misses.into_iter().filter_map(|miss| Some(miss.remedy?.advice)).collect();
    // Eight rows in 1280 bytes are 40 words each, and 32 lanes then share four banks.
    assert!(advice.iter().any(|advice| advice.starts_with("Keep") && advice.contains("8 ways")), "{advice:?}");
    assert!(advice.iter().all(|advice| !advice.starts_with("Pad ")), "{advice:?}");
}
