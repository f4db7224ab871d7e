//! Each lane's address is what the same index arithmetic gives when it is compiled for the host and run.

use std::collections::BTreeMap;
use std::process::Command;

use mirstep::{FunctionId, LaneOptions, Options, Position, Session};
use mirstep_harness::tool::Tool;
use mirstep_harness::{llvm_program, parallel, repository, words};

/// A processor, its wave size, and more flags for clang and llc.
const TARGETS: [(&str, usize, &str, &str); 8] = [
    ("gfx700", 64, "", ""),
    ("gfx803", 64, "-mcode-object-version=4", ""),
    ("gfx900", 64, "", ""),
    ("gfx90a", 64, "", "-amdgpu-kernarg-preload-count=8"),
    ("gfx942", 64, "", ""),
    ("gfx1030", 64, "-mwavefrontsize64", ""),
    ("gfx1100", 32, "", ""),
    ("gfx1200", 32, "", ""),
];

const INPUTS: [&str; 7] = ["group.x", "group.y", "group.z", "small", "n", "far", "m"];

/// A workgroup's size, a wave of it, and the inputs.
const LAUNCHES: [([u32; 3], usize, [i64; 7]); 3] = [
    ([256, 1, 1], 1, [3, 0, 0, 5, 850, 1 << 33, 1]),
    ([16, 16, 1], 0, [2, 5, 0, -7, 1000, -12345, 13]),
    ([6, 5, 3], 1, [1, 2, 3, 300, 9, 77, 6]),
];

const GLOBAL_BASE: i64 = 1 << 44;
const LDS_BASE: i64 = 512;

fn run(program: &str, flags: &str, input: &str) -> String {
    Tool::new(llvm_program(program))
        .run_unhurried(&words(flags), input)
        .unwrap()
        .unwrap_or_else(|error| panic!("{error}"))
}

/// For each launch: by kernel and work-item, the offset that it stores to.
fn offsets_on_the_host(source: &str) -> Vec<BTreeMap<(String, usize), i64>> {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("kernels");
    run("clang", &format!("-x c -w -lm -o {}", program.display()), source);
    let offsets = LAUNCHES.iter().map(|(size, _, inputs)| {
        let output = Command::new(&program)
            .args(size.map(|it| it.to_string()))
            .args(inputs.map(|it| it.to_string()))
            .output()
            .unwrap();
        assert!(output.status.success());
        let stores = String::from_utf8(output.stdout).unwrap();
        stores
            .lines()
            .map(words)
            .map(|line| ((line[0].clone(), line[1].parse().unwrap()), line[2].parse().unwrap()))
            .collect()
    });
    offsets.collect()
}

fn options(size: [u32; 3], wave: usize, inputs: [i64; 7]) -> LaneOptions {
    let mut options = LaneOptions::default();
    options.workgroup = Some(size);
    let others = [("wave", wave as i64), ("memory", GLOBAL_BASE), ("lds", LDS_BASE)];
    options
        .set
        .extend(INPUTS.into_iter().zip(inputs).chain(others).map(|(name, value)| (name.into(), value.to_string())));
    options
}

fn offset(address: &str) -> i64 {
    match address.strip_prefix("0x") {
        Some(digits) => i64::from_str_radix(digits, 16).unwrap() - GLOBAL_BASE,
        None => address.parse::<i64>().unwrap() - LDS_BASE,
    }
}

#[test]
#[ignore = "needs clang and llc"]
fn each_lane_has_the_address_that_the_host_computes() {
    compare_with_the_host("-stop-before=si-load-store-opt", &["mirrored"]);
}

/// A call in assembly does not name its callee.
#[test]
#[ignore = "needs clang and llc"]
fn each_lane_has_that_address_in_finished_assembly_too() {
    compare_with_the_host("", &["mirrored", "called"]);
}

fn compare_with_the_host(stop: &str, left_out: &[&str]) {
    let source = std::fs::read_to_string(repository().join("scripts/tools/harness/lanes/kernels.c")).unwrap();
    let expected = offsets_on_the_host(&source);
    let faults = parallel::map(&TARGETS, parallel::default_jobs(), |&(cpu, wave_size, clang_flags, llc_flags)| {
        let target = format!("-x cl -target amdgcn-amd-amdhsa -mcpu={cpu} -nogpulib {clang_flags}");
        let ir = run("clang", &format!("{target} -O2 -w -fno-discard-value-names -S -emit-llvm -o -"), &source);
        let ir = run("llvm-extract", "--rfunc=^[a-z] -S", &ir);
        let mir = run("llc", &format!("-mcpu={cpu} {stop} {llc_flags} -o -"), &ir);
        let mut session = Session::new(&mir, &Options::default()).unwrap();
        let (mut faults, mut compared) = (Vec::new(), 0);
        for (id, outline) in
            session.outline().iter().enumerate().filter(|(_, it)| !left_out.contains(&it.name.as_str()))
        {
            let mut function = session.function(FunctionId(id)).unwrap();
            for (&(size, wave, inputs), expected) in LAUNCHES.iter().zip(&expected) {
                let (name, first) = (&outline.name, wave * wave_size);
                let wanted = expected.range((name.clone(), first)..(name.clone(), first + wave_size));
                let wanted: BTreeMap<_, _> = wanted.map(|((_, item), &offset)| (item - first, offset)).collect();
                // The passes must not change it.
                for position in [Position(0), Position(usize::MAX)] {
                    let (options, mut found, mut told) = (options(size, wave, inputs), BTreeMap::new(), String::new());
                    for access in function.accesses(position, &options).accesses.iter().filter(|access| access.stores) {
                        let picture = function.lanes(position, access.id, &options).unwrap();
                        if !picture.caveats.iter().any(|caveat| caveat.contains("no lane reaches")) {
                            found.extend(picture.lanes.iter().map(|lane| (lane.lane, offset(&lane.addresses[0]))));
                        }
                        told = picture.access.summary;
                    }
                    compared += wanted.len();
                    if found != wanted {
                        faults.push(format!(
                            "{name} on {cpu}, {size:?}, at {position:?}: {told}\n  {found:?}\n  {wanted:?}"
                        ));
                    }
                }
            }
        }
        assert!(compared > 20 * 3 * 2 * 32, "{cpu}: only {compared} addresses");
        faults
    });
    let faults = faults.concat();
    assert!(faults.is_empty(), "{} waves differ:\n{}", faults.len(), faults.join("\n"));
}
