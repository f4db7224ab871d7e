//! The workgroup's shape, and the wave that is looked at.

use alloc::format;
use alloc::vec::Vec;

use super::inputs::{Inputs, Origin};
use super::kernel::Abi;
use super::word::{Basis, Value, lanes_of};
use super::{Memory, Program, Wave, is_access};
use crate::api::LaneOptions;
use crate::isa::Unit;

pub const AXES: [&str; 3] = ["x", "y", "z"];

/// How many instructions of other functions one run may go through.
const CALL_BUDGET: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub size: [u16; 3],
    pub origin: ShapeOrigin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeOrigin {
    Given,
    /// By `reqd_work_group_size`.
    Declared,
    /// From how far a workgroup's addresses lie from the next one's.
    Inferred,
    Assumed,
}

impl Shape {
    pub fn of(program: Program, options: &LaneOptions) -> Self {
        let signature = program.ir.signature(&program.function.name);
        let declared = signature.as_ref().and_then(|signature| signature.workgroup);
        for (size, origin) in [(options.workgroup, ShapeOrigin::Given), (declared, ShapeOrigin::Declared)] {
            if let Some(size) = size.filter(|&size| LaneOptions::is_workgroup(size)) {
                return Self { size: size.map(|side| side as u16), origin };
            }
        }
        let most =
            signature.as_ref().and_then(|signature| signature.most_work_items).unwrap_or(256).clamp(1, 256) as u16;
        let dimensions = signature.map_or_else(|| Abi::listed_dimensions(program), |signature| signature.dimensions);
        let with_width = |width: u16, origin| Self { size: [width, (most / width).clamp(1, width), 1], origin };
        match dimensions {
            1 => Self { size: [most, 1, 1], origin: ShapeOrigin::Assumed },
            2 => {
                let assumed =
                    with_width(if most < 256 { 1 << (most.ilog2().div_ceil(2)) } else { 32 }, ShapeOrigin::Assumed);
                let inferred = tile_width(program, assumed).filter(|&width| width != assumed.size[0] && width <= most);
                inferred.map_or(assumed, |width| with_width(width, ShapeOrigin::Inferred))
            }
            _ => Self { size: [8, 8, (most / 64).max(1)], origin: ShapeOrigin::Assumed },
        }
    }
}

/// A kernel that computes `group * 16 + x` was written for workgroups 16 wide.
fn tile_width(program: Program, shape: Shape) -> Option<u16> {
    let global = program.function.insts().filter(|&inst| is_access(inst) && inst.opcode.unit() != Unit::Ds);
    let sample: Vec<_> = global.map(|inst| inst.id).take(8).collect();
    let (first, mut next) = (LaneOptions::default(), LaneOptions::default());
    next.set.insert("group.x".into(), "1".into());
    let [first, next] = [&first, &next].map(|options| Wave::shaped(program, options, shape, &sample));
    let widths = sample.iter().filter_map(|&access| {
        let (here, there) = (first.footprint(access).ok()?, next.footprint(access).ok()?);
        let origin = here.starts[0].at(0);
        let (per_lane, per_group) =
            (here.starts[0].at(1).checked_sub(origin)?, there.starts[0].at(0).checked_sub(origin)?);
        let width = per_group.checked_div(per_lane).filter(|_| here.memory == Memory::Global)?;
        [4, 8, 16, 32, 64].contains(&width).then_some(width as u16)
    });
    widths.min()
}

/// What a kernel and the functions that it calls share.
pub struct Launch<'a> {
    pub program: Program<'a>,
    pub shape: Shape,
    pub abi: Abi<'a>,
    pub inputs: Inputs<'a>,
    /// The lanes that hold a work-item.
    pub lanes: u64,
    /// What every picture rests on: the choice of wave.
    pub basis: Basis,
    pub call_budget: usize,
}

impl<'a> Launch<'a> {
    pub fn new(program: Program<'a>, options: &'a LaneOptions, shape: Shape) -> Self {
        let mut inputs = Inputs::new(options);
        let [width, height, depth] = shape.size.map(u64::from);
        let (count, wave_size) = (width * height * depth, if program.function.target.is_wave32() { 32 } else { 64 });
        let wave = inputs.get("wave", Origin::Launch, "0");
        let first = wave.at(0).min((count - 1) / wave_size) * wave_size;
        let id = |stride: u64, side: u64| Value::each(&|lane| (first + lane as u64 % wave_size) / stride % side);
        inputs.ids = [id(1, width), id(width, height), id(width * height, depth)];
        let lanes =
            lanes_of(u64::MAX).take(wave_size.min(count - first) as usize).fold(0, |mask, lane| mask | 1 << lane);
        Self { program, shape, abi: Abi::of(program), inputs, lanes, basis: wave.basis, call_budget: CALL_BUDGET }
    }

    pub fn group(&mut self, axis: usize) -> Value {
        self.inputs.get(&format!("group.{}", AXES[axis]), Origin::Launch, "0")
    }

    pub fn group_count(&mut self, axis: usize) -> Value {
        let default = if axis == 0 || self.shape.size[axis] > 1 { "64" } else { "1" };
        self.inputs.get(&format!("groups.{}", AXES[axis]), Origin::Launch, default)
    }

    pub fn group_size(&self, axis: usize) -> Value {
        u64::from(self.shape.size[axis]).into()
    }

    pub fn grid_size(&mut self, axis: usize) -> Value {
        self.group_count(axis).with(&self.group_size(axis), u64::wrapping_mul)
    }

    /// The work-item functions of OpenCL and of the device library, for a file that only declares them.
    pub fn library_call(&mut self, name: &str, axis: usize) -> Option<Value> {
        let id = self.inputs.ids.get(axis)?.clone();
        let query = name.strip_prefix("__ockl_").or_else(|| name.strip_prefix("_Z")?.get(2..)?.strip_suffix('j'))?;
        Some(match query {
            "get_local_id" => id,
            "get_group_id" => self.group(axis),
            "get_local_size" => self.group_size(axis),
            "get_num_groups" => self.group_count(axis),
            "get_global_size" => self.grid_size(axis),
            "get_global_offset" => 0.into(),
            "get_global_id" => Value::combine([&self.group(axis), &self.group_size(axis), &id], &|group, size, id| {
                group.wrapping_mul(size).wrapping_add(id)
            }),
            _ => return None,
        })
    }
}
