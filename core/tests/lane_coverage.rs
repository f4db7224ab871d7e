//! In compiled kernels, an access lacks its picture only if its address rests on loaded data, or if it has no address.

use std::collections::BTreeMap;

use mirstep::{LaneCost, LaneOptions, Options, Session};
use mirstep_harness::kernels::{Build, Compiler};
use mirstep_harness::pairs::{PROCESSORS, Pair};
use mirstep_harness::parallel;

/// For each access: `drawn` or why it is not, and where it is.
fn outcomes(file: &str, mir: &str) -> Vec<(&'static str, String)> {
    let mut options = Options::default();
    options.lanes = Some(LaneOptions::default());
    let (lines, mut outcomes): (Vec<_>, _) = (mir.lines().collect(), Vec::new());
    for function in Session::new(mir, &options).unwrap().report().functions {
        for access in function.accesses.unwrap() {
            let has = |text| lines[access.place.unwrap().line - 1].contains(text);
            let outcome = match access.lanes {
                LaneCost::Unknown { reason: "layout" } if has("IMAGE_") => "image",
                // Clang gives an OpenCL kernel a callable twin. There, LLVM leaves its LDS variables without an address.
                LaneCost::Unknown { reason: "undefined" } if has("DS_") && function.name.contains("ocl_kern_imp") => {
                    "twin"
                }
                LaneCost::Unknown { reason } => reason,
                _ => "drawn",
            };
            outcomes.push((outcome, format!("{file}, {}, {}: {}", function.name, access.name, access.summary)));
        }
    }
    outcomes
}

/// `--nocapture` shows the counts.
fn assert_covered(corpus: &str, outcomes: &[(&str, String)]) {
    let mut counts = BTreeMap::<_, usize>::new();
    outcomes.iter().for_each(|&(outcome, _)| *counts.entry(outcome).or_default() += 1);
    println!("{corpus}: {} accesses, {counts:?}", outcomes.len());
    let gaps = outcomes.iter().filter(|(outcome, _)| !["drawn", "loaded-data", "image", "twin"].contains(outcome));
    let gaps: Vec<_> = gaps.map(|(_, access)| access.as_str()).collect();
    assert!(gaps.is_empty(), "{} have no picture:\n{}", gaps.len(), gaps.join("\n"));
    assert!(counts["drawn"] > 1000);
}

#[test]
#[ignore = "needs clang-22, llc-22 and libclc"]
fn every_access_of_the_kernels_is_drawn_unless_it_needs_loaded_data() {
    let builds: Vec<_> = Build::all().unwrap().into_iter().filter(|build| !build.is_r600()).collect();
    let found = parallel::map(&builds, parallel::default_jobs(), |build| {
        outcomes(&build.name, &Compiler::default().mir_before(build, "si-load-store-opt").unwrap())
    });
    assert_covered("kernels", &found.concat());
}

#[test]
#[ignore = "needs clang-22"]
fn every_access_of_the_pairs_is_drawn_unless_it_needs_loaded_data() {
    let found = parallel::map(&Pair::all().unwrap(), parallel::default_jobs(), |pair| {
        let sides = PROCESSORS.iter().flat_map(|&processor| [(processor, false), (processor, true)]);
        let of_side = |(processor, is_mended)| {
            outcomes(&format!("{} on {processor}", pair.name), &pair.compile(processor, is_mended).unwrap().mir)
        };
        sides.flat_map(of_side).collect::<Vec<_>>()
    });
    assert_covered("pairs", &found.concat());
}
