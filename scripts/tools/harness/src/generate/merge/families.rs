//! A run of accesses for each family that has offsets.

use super::run::{dwords_suffix, slots};
use super::{Direction, Run};
use crate::generate::builder::{Builder, Instruction};
use crate::generate::processor::{Bank, Generation::*};

pub(super) fn data_share(builder: &mut Builder) -> Vec<Instruction> {
    let run = Run::new(builder, 3);
    let address = vector_address(builder, 1);
    let usual_width = builder.random.pick(&[1, 1, 2]);
    let usual_suffix = if builder.generation() >= Gfx9 { "_gfx9" } else { "" };
    let far = builder.random.within(0..=8000);
    let start = builder.random.pick(&[0, 0, 0, 1, 64, 250, 256, 1024, far, far]);
    let stride = builder.random.pick(&[1, 1, 1, 2, 7, 64, 64, 128, 192, 255, 256, 4096, 16320]);
    (0..builder.random.pick(&[2, 2, 3, 4, 6]))
        .map(|index| {
            let random = &mut builder.random;
            let width = random.mostly(usual_width, 6, &[1, 2]);
            let noise = random.mostly(0, 6, &[1, 4, -4 * width * stride]);
            let offset = ((start + index * stride) * 4 * usual_width + noise) as u16;
            let written = random.mostly(i64::from(offset), 30, &[i64::from(offset as i16)]);
            let suffix = random.mostly(usual_suffix, 3, &[""]);
            let m0 = if suffix.is_empty() { "implicit $m0, " } else { "" };
            let verb = if run.loads() { "READ" } else { "WRITE" };
            let has_gds = builder.generation() < Gfx12 && !builder.processor.is_cdna2_or_later();
            let gds = i32::from(has_gds && builder.random.percent(2));
            let memory = run.memory.operands(builder, offset.into(), 4 * width);
            let opcode = format!("DS_{verb}_B{}{suffix}", 32 * width);
            let operands = format!("{address}, <data>, {written}, {gds}, {m0}implicit $exec");
            run.access(builder, &format!("{opcode} {operands}{memory}"), width)
        })
        .collect()
}

pub(super) fn scalar(builder: &mut Builder) -> Vec<Instruction> {
    let run = Run::going(builder, Direction::Load, 4);
    let (stem, mode, base) = match builder.random.below(10) {
        0..6 => ("S_LOAD", "IMM", "<sgpr_64>"),
        6..8 => ("S_BUFFER_LOAD", "IMM", "<sgpr_128>"),
        _ => ("S_BUFFER_LOAD", "SGPR_IMM", "<sgpr_128>, <sreg_32>"),
    };
    let base = builder.fill(base).text;
    let element = if builder.generation() < Gfx8 { 1 } else { 4 };
    let start = element * builder.random.mostly(0, 50, &[1, 2, 4, 9, 64, -2, -4]);
    let odd = if builder.generation() == Gfx12 { 3 } else { 2 };
    let slots = slots(builder, start, element, &[2, 2, 2, odd, 4, 4, 8]);
    let access = |slot: &super::run::Slot| {
        let class = match slot.width {
            1 => "sreg_32_xm0_xexec".to_owned(),
            2 => "sreg_64_xexec".to_owned(),
            width => format!("sgpr_{}", 32 * width),
        };
        let clobbers = slot.width > 1 && builder.random.percent(15);
        let (flag, suffix) = if clobbers { ("early-clobber ", "_ec") } else { ("", "") };
        let opcode = format!("{stem}_{}_{mode}{suffix}", dwords_suffix(slot.width));
        let (offset, policy) = (slot.offset, run.policy(builder) & 1);
        let memory = run.memory.operands(builder, offset * 4 / element, 4 * slot.width);
        builder.fill(&format!("{flag}<={class}> = {opcode} {base}, {offset}, {policy}{memory}"))
    };
    slots.iter().map(access).collect()
}

/// The addressing mode and base operands of a buffer access.
struct BufferAddress {
    mode: String,
    operands: String,
}

impl BufferAddress {
    fn new(builder: &mut Builder) -> Self {
        let mode = builder.random.pick(&["OFFSET", "OFFEN", "OFFEN", "IDXEN", "BOTHEN"]);
        let is_old = builder.generation() < Gfx8;
        let mode = if is_old && builder.random.percent(10) { "ADDR64" } else { mode };
        let vector = match mode {
            "OFFSET" => String::new(),
            "OFFEN" if builder.random.percent(5) => "%stack.0, ".to_owned(),
            "OFFEN" | "IDXEN" => vector_address(builder, 1) + ", ",
            _ => vector_address(builder, 2) + ", ",
        };
        let (encoding, zero) = match builder.generation() {
            Gfx12 => ("VBUFFER_", "$sgpr_null"),
            _ => ("", "<0|0|8>"),
        };
        let scalar = builder.random.mostly(zero, 30, &["<sreg_32>", "<sreg_32>", "<sreg_32>", "$sgpr0"]);
        let exact = if mode != "ADDR64" && builder.random.percent(25) { "_exact" } else { "" };
        Self {
            mode: format!("{encoding}{mode}{exact}"),
            operands: builder.fill(&format!("{vector}<sgpr_128>, {scalar}")).text,
        }
    }

    /// The mode for one access: now and then of another variety with the same operands.
    fn mode(&self, builder: &mut Builder) -> String {
        match builder.random.below(50) {
            0 => self.mode.replace("OFFEN", "IDXEN"),
            1 => self.mode.replace("_exact", ""),
            _ => self.mode.clone(),
        }
    }
}

fn buffer_modifiers(builder: &mut Builder, run: &Run) -> String {
    let swizzle = i32::from(builder.random.percent(3));
    format!("{}, {swizzle}, implicit $exec", run.policy(builder))
}

pub(super) fn buffer(builder: &mut Builder) -> Vec<Instruction> {
    let run = Run::new(builder, 8);
    let address = BufferAddress::new(builder);
    let start = builder.random.mostly(0, 50, &[4, 8, 16, 2, 4000]);
    let mut accesses = Vec::new();
    for slot in slots(builder, start, 4, &[2, 2, 3, 4]) {
        let (width, mode) = (dwords_suffix(slot.width), address.mode(builder));
        let modifiers = buffer_modifiers(builder, &run);
        let memory = run.memory.operands(builder, slot.offset, 4 * slot.width);
        let opcode = format!("BUFFER_{}_{width}_{mode}", run.verb());
        let operands = format!("<data>, {}, {}, {modifiers}", address.operands, slot.offset);
        accesses.push(run.access(builder, &format!("{opcode} {operands}{memory}"), slot.width));
    }
    accesses
}

pub(super) fn typed_buffer(builder: &mut Builder) -> Vec<Instruction> {
    let run = Run::new(builder, 8);
    let address = BufferAddress::new(builder);
    let element = builder.random.pick(&[1, 2, 4, 4]);
    let formats = formats(builder, element);
    let start = element * builder.random.mostly(0, 40, &[1, 2, 4, 6]);
    let mut accesses = Vec::new();
    for slot in slots(builder, start, element, &[2, 2, 3]) {
        let any = builder.random.within(0..=127);
        let format = formats[slot.width as usize - 1];
        let format = builder.random.mostly(format, 8, &[any, formats[0], format + 1]);
        let (channels, mode) = (&"XYZW"[..slot.width as usize], address.mode(builder));
        let modifiers = buffer_modifiers(builder, &run);
        let memory = run.memory.operands(builder, slot.offset, element * slot.width);
        let opcode = format!("TBUFFER_{}_FORMAT_{channels}_{mode}", run.verb());
        let operands = format!("<data>, {}, {}, {format}, {modifiers}", address.operands, slot.offset);
        accesses.push(run.access(builder, &format!("{opcode} {operands}{memory}"), slot.width));
    }
    accesses
}

/// Formats of one number kind with one, two, and three or four components of this many bytes.
fn formats(builder: &mut Builder, element: i64) -> [i64; 3] {
    let random = &mut builder.random;
    let kind = random.within(0..=if element == 4 { 2 } else { 5 });
    let (formats, shift) = match (builder.processor.generation, element) {
        (Gfx10, 1) => ([1, 14, 56], kind),
        (Gfx10, 2) => ([7, 23, 65], kind),
        (Gfx10, _) => ([20, 62, 72], kind),
        (Gfx11 | Gfx12, 1) => ([1, 14, 42], kind),
        (Gfx11 | Gfx12, 2) => ([7, 23, 51], kind),
        (Gfx11 | Gfx12, _) => ([20, 48, 58], kind),
        (_, 1) => ([1, 3, 10], 16 * kind),
        (_, 2) => ([2, 5, 12], 16 * kind),
        (_, _) => ([4, 11, 13], 16 * random.pick(&[4, 5, 7])),
    };
    formats.map(|format| format + shift)
}

pub(super) fn flat(builder: &mut Builder) -> Vec<Instruction> {
    let has_global = builder.generation() >= Gfx9;
    let is_gfx1250 = builder.processor.name == "gfx1250";
    let usually_global = has_global && builder.random.percent(70);
    let has_scalar_base = (usually_global || is_gfx1250) && builder.random.percent(40);
    let may_mix = has_global && (is_gfx1250 || !has_scalar_base) && builder.random.percent(25);
    let mut run = Run::new(builder, usually_global.into());
    let vector = vector_address(builder, if has_scalar_base { 1 } else { 2 });
    let operands = match (has_scalar_base, run.loads()) {
        (false, _) => format!(" {vector}, <data>"),
        (true, true) => format!("_SADDR {}, {vector}", builder.value("sreg_64_xexec_xnull")),
        (true, false) => format!("_SADDR {vector}, <data>, {}", builder.value("sreg_64_xexec_xnull")),
    };
    let scaling = if is_gfx1250 && has_scalar_base && builder.random.percent(15) { 2048 } else { 0 };
    let start = builder.random.mostly(0, 50, &[4, 8, 16, 2, 2000, -4, -8, -64]);
    let mut accesses = Vec::new();
    for slot in slots(builder, start, 4, &[2, 2, 3, 4]) {
        let is_global = if may_mix { builder.random.percent(50) } else { usually_global };
        run.memory.space = is_global.into();
        let (segment, scratch) = flat_segment(is_global);
        let offset = if has_global { slot.offset } else { 0 };
        let policy = run.policy(builder) | scaling;
        let memory = run.memory.operands(builder, offset, 4 * slot.width);
        let opcode = format!("{segment}_{}_{}", run.verb(), dwords_suffix(slot.width));
        let text = format!("{opcode}{operands}, {offset}, {policy}, implicit $exec{scratch}{memory}");
        accesses.push(run.access(builder, &text, slot.width));
    }
    accesses
}

/// The opcode's first word, and the implicit operand that goes with it.
pub(super) fn flat_segment(is_global: bool) -> (&'static str, &'static str) {
    if is_global { ("GLOBAL", "") } else { ("FLAT", ", implicit $flat_scr") }
}

fn vector_address(builder: &mut Builder, dwords: i64) -> String {
    match builder.random.below(1000) {
        0..20 if dwords == 1 => "$vgpr1".to_owned(),
        20..22 => builder.undefined(&builder.processor.vector_class(Bank::Vgpr, dwords)),
        _ => builder.vector(Bank::Vgpr, dwords),
    }
}
