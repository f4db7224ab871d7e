//! Words and a picture for what an access costs across a wave.

mod arithmetic;
pub mod findings;
mod svg;
pub mod transfers;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Names;
use super::prose::{counted, join};
use crate::analysis::lanes::{
    self, BANK_BYTES, BankCost, Cost, Footprint, Input, Origin, Shape, ShapeOrigin, Unknown, Wave, bank_words, lanes_of,
};
use crate::api::{Access, Lane, LaneCost, LaneInput, LaneOptions, LanePicture, Launch};
use crate::mir::{Function, Inst};

/// The cost, and the same in a sentence.
pub fn cost(function: &Function, footprint: Result<&Footprint, Unknown>) -> (LaneCost, String) {
    match footprint.map(|footprint| Cost::of(footprint, function.target)) {
        Ok(Cost::Banks(cost)) => {
            let (ways, cycles, least) = (cost.ways(), cost.cycles(), cost.phases.len() as u32);
            let summary = match ways {
                1 => format!("No bank conflict: {}.", counted(cycles, "cycle")),
                _ => format!("{ways}-way bank conflict: {cycles} cycles, where {least} would do."),
            };
            (LaneCost::Banks { ways, cycles, least, assumed: cost.is_assumed }, summary)
        }
        Ok(Cost::Cache(cost)) => {
            let (lines, least) = (cost.lines.len() as u32, cost.least());
            let verdict = if lines == least { "the least possible".into() } else { format!("where {least} would do") };
            let summary = format!("{} of {} bytes, {verdict}.", counted(lines, "cache line"), cost.line_bytes);
            (LaneCost::Cache { lines, least, assumed: cost.is_assumed }, summary)
        }
        Err(unknown) => {
            let (reason, summary) = why_unknown(Names(function), unknown);
            (LaneCost::Unknown { reason }, summary)
        }
    }
}

fn why_unknown(names: Names, unknown: Unknown) -> (&'static str, String) {
    let depends = |cause: String| format!("The address depends on {cause}.");
    match unknown {
        Unknown::Loaded(load) => {
            ("loaded-data", depends(format!("data that each lane loads, in {}", names.inst(load))))
        }
        Unknown::Call(_) => ("call", depends("the result of a call that cannot be followed".into())),
        Unknown::Operation(inst) => {
            ("not-modelled", depends(format!("{} ({}), which is not modelled", names.inst(inst), names.opcode(inst))))
        }
        Unknown::Undefined if names.0.name.starts_with("__clang_ocl_kern_imp_") => {
            ("undefined", "This is a kernel's callable twin, where LLVM gives its LDS variables no address.".into())
        }
        Unknown::Undefined => ("undefined", depends("an undefined value".into())),
        Unknown::Layout => ("layout", "The hardware chooses the layout of an image or a swizzled buffer.".into()),
        Unknown::Unreachable => ("unreachable", "No path leads to this access.".into()),
    }
}

/// A sentence for each option that cannot be used.
pub fn problems(options: &LaneOptions) -> Vec<String> {
    let workgroup = options.workgroup.filter(|&size| !LaneOptions::is_workgroup(size));
    let workgroup =
        workgroup.map(|[x, y, z]| format!("A workgroup has 1 to 1024 work-items, so {x}x{y}x{z} cannot be one."));
    let values = options.set.iter().filter_map(|(name, text)| {
        lanes::evaluate_expression(text, [0; 4]).err().map(|problem| format!("{name}: {problem}"))
    });
    workgroup.into_iter().chain(values).collect()
}

pub fn launch<'a>(shape: Shape, inputs: impl Iterator<Item = &'a Input>, options: &LaneOptions) -> Launch {
    let inputs = inputs.map(|Input { name, origin, default, given, .. }| LaneInput {
        name: name.clone(),
        meaning: match origin {
            Origin::Launch if name == "wave" => "which wave of the workgroup",
            Origin::Launch if name.starts_with("groups") => "how many workgroups",
            Origin::Launch => "which workgroup",
            Origin::Pointer | Origin::Argument => "an argument of the kernel",
            Origin::Parameter => "an argument of the function",
            Origin::Undefined => "not defined here",
            Origin::Loaded => "loaded by all lanes from one address",
        },
        value: given.as_ref().unwrap_or(default).clone(),
        default: default.clone(),
    });
    Launch {
        workgroup: shape.size.map(u32::from),
        origin: origin(shape),
        inputs: inputs.collect(),
        problems: problems(options),
    }
}

fn origin(shape: Shape) -> &'static str {
    match shape.origin {
        ShapeOrigin::Given => "given",
        ShapeOrigin::Declared => "declared",
        ShapeOrigin::Inferred => "inferred",
        ShapeOrigin::Assumed => "assumed",
    }
}

/// `32×8×1 (assumed)`
fn workgroup(shape: Shape) -> String {
    let [x, y, z] = shape.size;
    format!("{x}×{y}×{z} ({})", origin(shape))
}

/// `inline` is as in [`crate::DrawOptions`].
pub fn picture(
    function: &Function,
    wave: &Wave,
    options: &LaneOptions,
    (inst, access): (Inst, Access),
    inline: bool,
) -> LanePicture {
    let Ok(footprint) = wave.footprint(inst) else {
        let launch = launch(wave.shape(), wave.inputs_of(Default::default()), options);
        return LanePicture {
            access,
            launch,
            caveats: Vec::new(),
            lanes: Vec::new(),
            arithmetic: Vec::new(),
            svg: None,
        };
    };
    let (cost, steps) = (Cost::of(footprint, function.target), arithmetic::steps(function, wave, inst));
    let lanes = lanes_of(footprint.lanes).map(|lane| Lane {
        lane,
        addresses: footprint.starts.iter().map(|start| number(start.at(lane))).collect(),
        summary: lane_summary(wave, footprint, &cost, lane),
        values: steps.iter().map(|step| number(step.value.at(lane))).collect(),
    });
    let lanes: Vec<_> = lanes.collect();
    let (cpu, is_assumed) = (function.target.processor.name(), cost.is_assumed());
    let mnemonic = function.inst(inst).opcode.mnemonic(function.target);
    let rule = if is_assumed { " (rule assumed)" } else { "" };
    let setting = format!("{mnemonic}, {}, on {cpu}{rule}; workgroup {}", access.name, workgroup(wave.shape()));
    let wave_size = if function.target.is_wave32() { 32 } else { 64 };
    let subject =
        svg::Subject { footprint, cost: &cost, lanes: &lanes, wave_size, title: &access.summary, setting: &setting };
    LanePicture {
        svg: Some(svg::draw(&subject).svg(inline)),
        launch: launch(wave.shape(), wave.inputs_of(footprint.basis()), options),
        caveats: caveats(footprint, &cost, cpu),
        arithmetic: steps.into_iter().map(|step| step.text).collect(),
        lanes,
        access,
    }
}

fn caveats(footprint: &Footprint, cost: &Cost, cpu: &str) -> Vec<String> {
    let basis = footprint.basis();
    let assumption = match cost {
        Cost::Banks(_) if footprint.starts.len() > 1 => {
            "Assumed: its two addresses cost as much as two accesses. No source shows that merging changes a conflict."
                .into()
        }
        Cost::Banks(_) => format!("Assumed: no source says which lanes {cpu} serves together in such an access."),
        Cost::Cache(_) => format!("Assumed: no source gives the size of a cache line on {cpu}."),
    };
    let caveats = [
        (
            basis.is_guess,
            "The address rests on a default that is only a guess. Set the inputs to your own values.".into(),
        ),
        (!footprint.is_reached, "With these inputs no lane reaches the access, so all are drawn.".into()),
        (footprint.is_doubtful, "A branch that cannot be worked out may leave some of these lanes out.".into()),
        (basis.is_from_loop, "Each loop is taken to run once, so this is its first iteration.".into()),
        (cost.is_assumed(), assumption),
    ];
    caveats.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat)).collect()
}

/// Small numbers are indices and offsets, and large ones are addresses.
fn number(number: u64) -> String {
    if number < 1 << 24 { number.to_string() } else { format!("{number:#x}") }
}

fn lane_summary(wave: &Wave, footprint: &Footprint, cost: &Cost, lane: usize) -> String {
    let ([x, y, z], address) = (wave.work_item(lane), footprint.starts[0].at(lane));
    let addresses = join(footprint.starts.iter().map(|start| number(start.at(lane))).collect());
    let opening = format!(
        "Lane {lane} is work-item ({x}, {y}, {z}). It touches {} at {addresses}",
        counted(footprint.bytes, "byte")
    );
    match cost {
        Cost::Banks(cost) => {
            let (bank, banks) = (address / BANK_BYTES % cost.banks, cost.banks);
            let wait = match turns(footprint, cost, lane) {
                1 => "It waits for no other lane.".into(),
                turns => format!("In its phase, that bank is asked {turns} times."),
            };
            format!("{opening}, in bank {address} / {BANK_BYTES} mod {banks} = {bank}. {wait}")
        }
        Cost::Cache(cost) => {
            let (line, count) =
                (cost.lines.partition_point(|&line| line < address / cost.line_bytes) + 1, cost.lines.len());
            format!("{opening}, from byte {} of line {line} of {count}.", address % cost.line_bytes)
        }
    }
}

/// How many cycles the busiest of a lane's banks takes in its phase.
fn turns(footprint: &Footprint, cost: &BankCost, lane: usize) -> u32 {
    let phase = cost.phases.iter().find(|phase| phase.lanes >> lane & 1 == 1);
    let words = bank_words(footprint.starts[0].at(lane), footprint.bytes);
    words.filter_map(|word| Some(phase?.loads[(word % cost.banks) as usize])).max().unwrap_or(1)
}
