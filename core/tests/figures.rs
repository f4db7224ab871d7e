//! The numbers in figures, against what the instructions mean.

use std::fs;

use mirstep::{Alu, Figure, Fill, Flow, FlowPort, FunctionId, MissId, Options, Ruler, Session, StepId, Stretch};
use mirstep_harness::cases;

use crate::common::{First, target_of};

fn session(cpu: &str, lines: &[&str]) -> Session {
    let mut options = Options::default();
    options.cpu = Some(cpu.into());
    Session::new(&format!("name: f\nbody: |\n  bb.0:\n    {}\n", lines.join("\n    ")), &options).unwrap()
}

/// With the processor of its `# llc:` line, and the usual passes.
fn open(mir: &str) -> Session {
    Session::new(mir, &target_of(mir)).unwrap()
}

fn case(name: &str) -> Session {
    open(&fs::read_to_string(cases::folder().join(name).with_extension("mir")).unwrap())
}

fn ruler(figure: Option<Figure>) -> Ruler {
    let Some(Figure::Ruler(ruler)) = figure else { panic!("{figure:?}") };
    ruler
}

fn flow(figure: Option<Figure>) -> Flow {
    let Some(Figure::Flow(flow)) = figure else { panic!("{figure:?}") };
    flow
}

fn alu(figure: Option<Figure>) -> Alu {
    let Some(Figure::Alu(alu)) = figure else { panic!("{figure:?}") };
    alu
}

fn extents(stretches: &[Stretch]) -> Vec<(i32, u32)> {
    stretches.iter().map(|stretch| (stretch.start, stretch.length)).collect()
}

fn points(stretches: &[Stretch]) -> Vec<i64> {
    let range = |each: &Stretch| i64::from(each.start)..i64::from(each.start) + i64::from(each.length);
    let mut points: Vec<_> = stretches.iter().flat_map(range).collect();
    points.sort_unstable();
    points
}

fn port(port: &FlowPort) -> (&str, i32, u32, Fill, Option<&str>) {
    (&port.register, port.bits.start, port.bits.length, port.fill, port.absorbed.as_deref())
}

#[test]
fn in_every_right_case_the_accesses_cover_the_same_memory_before_and_after() {
    let mut rulers = 0;
    for path in cases::files_under(&cases::folder(), "mir").unwrap() {
        let mut session = open(&fs::read_to_string(&path).unwrap());
        for (index, step) in session.first().steps(0..usize::MAX).iter().enumerate() {
            if let Some(Figure::Ruler(ruler)) =
                session.first().step_figure(StepId(index)).filter(|_| step.warnings.is_empty())
            {
                assert_eq!(points(&ruler.before), points(&ruler.after), "{}", path.display());
                let origin = ruler.moved_base.map_or(0, |base| base.start);
                let stride = ruler.stride.unwrap_or(1).cast_signed();
                for (field, stretch) in ruler.fields.iter().zip(&ruler.after) {
                    assert_eq!(origin + field * stride, stretch.start, "{}", path.display());
                }
                rulers += 1;
            }
        }
        for miss in 0..session.first().miss_count() {
            let obstacle = session
                .first()
                .miss_figure(MissId(miss))
                .map(|figure| format!("{figure:?}").contains("obstacle: Some"));
            assert_ne!(obstacle, Some(false), "{}", path.display());
        }
    }
    assert!(rulers > 40, "{rulers}");
}

#[test]
fn a_ds_merge_shows_its_moved_base_and_fields() {
    let mut session = session(
        "gfx900",
        &[
            "%0:vgpr_32 = IMPLICIT_DEF",
            "%1:vgpr_32 = DS_READ_B32_gfx9 %0, 4000, 0, implicit $exec :: (load (s32), addrspace 3)",
            "%2:vgpr_32 = DS_READ_B32_gfx9 %0, 4016, 0, implicit $exec :: (load (s32), addrspace 3)",
        ],
    );
    let ruler = ruler(session.first().step_figure(StepId(0)));
    assert_eq!((ruler.unit, &*ruler.base, extents(&ruler.before)), ("bytes", "addr %0", vec![(4000, 4), (4016, 4)]));
    assert_eq!((ruler.moved_base.unwrap().start, ruler.stride, ruler.fields), (3072, Some(4), vec![232, 236]));
    assert!(session.first().step_figure(StepId(1)).is_none());
    assert!(session.first().miss_figure(MissId(0)).is_none() && session.function(FunctionId(1)).is_none());
}

#[test]
fn images_count_channels_and_old_scalar_loads_dwords() {
    assert_eq!(ruler(case("merge/25-image-load").first().step_figure(StepId(0))).unit, "channels");
    assert_eq!(ruler(case("merge/12-smem-dword-offsets").first().step_figure(StepId(0))).unit, "dwords");
}

#[test]
fn a_blocker_is_placed_only_if_it_has_the_same_base() {
    for (address, blocking) in [("%0", vec![(4, 4)]), ("%1", vec![])] {
        let lines = [
            "%0:vreg_64 = IMPLICIT_DEF",
            "%1:vreg_64 = IMPLICIT_DEF",
            "%2:vgpr_32 = GLOBAL_LOAD_DWORD %0, 0, 0, implicit $exec :: (load (s32), addrspace 1)",
            &format!("GLOBAL_STORE_DWORD {address}, %2, 4, 0, implicit $exec :: (store (s32), addrspace 1)"),
            "%3:vgpr_32 = GLOBAL_LOAD_DWORD %0, 4, 0, implicit $exec :: (load (s32), addrspace 1)",
        ];
        let ruler = ruler(session("gfx900", &lines).first().miss_figure(MissId(0)));
        assert_eq!((extents(&ruler.before), extents(&ruler.blocking)), (vec![(0, 4), (4, 4)], blocking));
        let obstacle = ruler.obstacle.unwrap();
        assert_eq!((&*obstacle.reason, obstacle.label.as_deref()), ("may alias", Some("the store of %2")));
    }
}

#[test]
fn a_flow_has_the_selected_bits_and_what_was_absorbed() {
    let lines = [
        "%0:vgpr_32 = IMPLICIT_DEF",
        "%1:vgpr_32 = V_ASHRREV_I32_e64 24, %0, implicit $exec",
        "%2:vgpr_32 = V_XOR_B32_e32 %0, %1, implicit $exec",
        "%3:vgpr_32 = V_LSHLREV_B32_e64 16, %2, implicit $exec",
    ];
    let flow = flow(session("gfx900", &lines).first().step_figure(StepId(0)));
    assert_eq!(port(&flow.sources[0]), ("%0", 0, 32, Fill::None, None));
    assert_eq!(port(&flow.sources[1]), ("%0", 24, 8, Fill::Sign, Some("%0 >> 24")));
    assert_eq!(port(&flow.result.unwrap()), ("%3", 16, 16, Fill::Zero, Some("%2 << 16")));
}

#[test]
fn a_preserving_result_names_the_register_that_fills_it() {
    let lines = [
        "%0:vgpr_32 = IMPLICIT_DEF",
        "%1:vgpr_32 = V_XOR_B32_sdwa 0, %0, 0, %0, 0, 5, 0, 6, 6, implicit $exec",
        "%2:vgpr_32 = V_XOR_B32_sdwa 0, %0, 0, %0, 0, 0, 0, 6, 6, implicit $exec",
        "%3:vgpr_32 = V_OR_B32_e64 %1, %2, implicit $exec",
    ];
    let result = flow(session("gfx900", &lines).first().step_figure(StepId(0))).result.unwrap();
    assert_eq!(port(&result), ("%3", 16, 16, Fill::Preserve, Some("%1 | %2")));
    assert_eq!(result.preserved.as_deref(), Some("%2"));
}

#[test]
fn a_missed_flow_shows_the_user_that_refuses() {
    let flow = flow(case("sdwa/15-one-user-blocks").first().miss_figure(MissId(0)));
    assert_eq!((&*flow.operation, &*flow.obstacle.unwrap().reason), ("V_MUL_LO_U32_e64", "no SDWA form"));
    let sources: Vec<_> = flow.sources.iter().map(port).collect();
    assert_eq!(sources, [("%0", 16, 16, Fill::Zero, Some("%0 >> 16")), ("%1", 0, 32, Fill::None, None)]);
}

#[test]
fn the_ports_fill_up_and_a_third_pair_finds_none() {
    let mut session = case("r600/07-const-third-pair");
    let [first, second] = ["KC0[0].XY", "KC0[0].ZW"].map(|pair| Some(pair.to_string()));
    let step = alu(session.first().step_figure(StepId(1)));
    let after = step.after.unwrap();
    assert_eq!((step.source, &*step.pseudo), (1, "%4 = KC0[0].Z"));
    assert_eq!((&*step.before.sources[1].value, &*after.sources[1].value), ("%4", "KC0[0].Z"));
    assert_eq!((step.before.ports, &after.ports), (vec![first.clone(), None], &vec![first, second]));

    let miss = alu(session.first().miss_figure(MissId(0)));
    assert_eq!((miss.source, miss.lacking, miss.before.ports), (2, Some("ports"), after.ports));
    assert_eq!((miss.before.sources[2].neg, miss.before.sources[2].abs), (Some(false), None));
}

#[test]
fn a_negation_sets_its_bit_and_a_literal_takes_the_slot() {
    let lines = [
        "%0:r600_reg32 = MOV_IMM_I32 7",
        "%1:r600_reg32 = FNEG_R600 %0",
        "%2:r600_reg32 = FLOOR 1, 0, 0, 0, %1, 0, 0, 0, -1, 1, $pred_sel_off, 0, 0",
    ];
    let mut session = session("cypress", &lines);
    let [negation, literal] = [0, 1].map(|step| alu(session.first().step_figure(StepId(step))));
    assert_eq!((negation.before.sources[0].neg, negation.after.unwrap().sources[0].neg), (Some(false), Some(true)));
    assert_eq!((literal.before.literal, literal.after.unwrap().literal), (None, Some("7".into())));
}
