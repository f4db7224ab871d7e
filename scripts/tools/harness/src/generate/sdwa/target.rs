//! Instructions that a pattern may be folded into, from `targets.txt`.

use crate::generate::builder::{Builder, Value};
use crate::generate::processor::{Bank, Generation};
use crate::generate::template::table;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Request {
    Any,
    /// An instruction whose first result is one VGPR.
    Vector,
    /// An SDWA instruction with this `dst_sel`, where the processor has any.
    Field(u8),
}

/// Emits an instruction that reads as many of the inputs as fit, and returns its results.
pub(super) fn emit(builder: &mut Builder, inputs: Vec<String>, request: Request) -> Vec<Value> {
    let has_sdwa = builder.processor.has_sdwa();
    let keeps_sdwa = builder.random.percent(40);
    let mut template = table!("targets.txt").pick_where(&mut builder.random, |template| {
        let is_sdwa = template.contains("_sdwa");
        match request {
            Request::Field(_) if has_sdwa => template.contains("<dst>"),
            _ if is_sdwa && !(has_sdwa && keeps_sdwa) => false,
            Request::Any => true,
            _ => template.starts_with("<=v1>"),
        }
    });
    track_vcc(builder, &template);
    let preserves = template.contains("<dst>") && !template.contains("MAC") && builder.random.percent(8);
    if preserves {
        template += ", implicit <v>(tied-def 0)";
    } else if builder.random.one_in(150) {
        template += ", implicit <v>";
    }
    let mut operands = Operands::new(builder, &template, inputs);
    operands.preserves = preserves;
    let instruction = builder.fill_with(&template, |builder, hole| operands.fill(builder, hole, request));
    builder.emit(&instruction.text);
    instruction.results
}

/// Defines VCC first if the template reads it, and notes whether it may be read afterwards.
pub(super) fn track_vcc(builder: &mut Builder, template: &str) {
    let reads = ["implicit <vcc>", "killed <vcc>", "COPY <vcc>"];
    if !builder.vcc_is_defined && reads.iter().any(|read| template.contains(read)) {
        builder.add("<vcc> = COPY <mask>");
    }
    if template.contains("<vcc>") {
        builder.vcc_is_defined = !template.contains("dead <vcc>") && !template.contains("killed <vcc>");
    } else if template.contains("dead $vcc_hi") || template.contains("RegMask") {
        builder.vcc_is_defined = false;
    }
}

struct Operands {
    /// What goes into each source hole, from the last to the first. `None` is a free choice.
    sources: Vec<Option<String>>,
    /// How many more scalar sources the constant bus carries.
    bus: usize,
    is_sdwa: bool,
    is_short: bool,
    preserves: bool,
}

impl Operands {
    fn new(builder: &mut Builder, template: &str, inputs: Vec<String>) -> Self {
        let holes = template.matches("<s>").count() + template.matches("<v>").count();
        let mut sources: Vec<_> = inputs.into_iter().map(Some).collect();
        sources.resize(holes, None);
        builder.random.shuffle(&mut sources);
        let is_sdwa = template.contains("_sdwa");
        let bus = match builder.generation() {
            Generation::Gfx8 if is_sdwa => 0,
            generation if generation >= Generation::Gfx10 => 2,
            _ => 1usize,
        };
        let reads_mask = template.contains("implicit <vcc>") || template.contains("<mask>");
        Self {
            sources,
            bus: bus.saturating_sub(reads_mask.into()),
            is_sdwa,
            is_short: template.contains("_e32"),
            preserves: false,
        }
    }

    fn fill(&mut self, builder: &mut Builder, hole: &str, request: Request) -> Option<String> {
        let is_gfx8 = builder.generation() == Generation::Gfx8;
        let random = &mut builder.random;
        let number = match hole {
            "s" | "v" => {
                let chosen = self.sources.pop()?;
                return Some(chosen.unwrap_or_else(|| self.free_source(builder, hole)));
            }
            "flags" => return Some(random.mostly("", 30, &["nofpexcept ", "nnan nsz "]).to_owned()),
            "dst" => {
                let field = match request {
                    Request::Field(field) => field,
                    _ => random.mostly(6, 50, &[0, 1, 2, 3, 4, 5, 5]),
                };
                let unused = if self.preserves { 2 } else { random.mostly(0, 10, &[1]) };
                return Some(format!("{field}, {unused}"));
            }
            "sdst" if (is_gfx8 && self.is_sdwa) || random.percent(30) => {
                builder.vcc_is_defined = true;
                return Some(builder.processor.vcc().to_owned());
            }
            "sdst" => return Some(builder.register(builder.processor.mask_class()).definition()),
            "omod" if is_gfx8 && self.is_sdwa => 0,
            "omod" => random.mostly(0, 10, &[1, 2, 3]),
            "clamp" => random.mostly(0, 10, &[1]),
            "neg" => random.mostly(0, 20, &[1, 2, 3]),
            "sext" => random.mostly(0, 15, &[16]),
            "sel" => random.mostly(6, 60, &[0, 1, 2, 3, 4, 5]),
            _ => return None,
        };
        Some(number.to_string())
    }

    fn free_source(&mut self, builder: &mut Builder, hole: &str) -> String {
        let takes_constants = hole == "s" && !self.is_sdwa && builder.processor.has_sdwa();
        let takes_scalars = hole == "s" && self.bus > 0;
        let template = match builder.random.below(100) {
            0..12 if takes_constants => "<0|1|16|-1>",
            12..16 if takes_scalars && self.is_short => "<1234|255>",
            16..30 if takes_scalars => "<sreg_32>",
            30..32 if takes_scalars => "$sgpr0",
            32..34 if hole == "s" => "$vgpr1",
            34 if takes_scalars && self.is_short => "%stack.0",
            _ if hole == "v" => return builder.value("vgpr_32"),
            _ => return builder.vector(Bank::Vgpr, 1),
        };
        if takes_scalars && !["<0|1|16|-1>", "$vgpr1"].contains(&template) {
            self.bus -= 1;
        }
        builder.fill(template).text
    }
}
