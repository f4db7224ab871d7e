//! Chooses the processor and features that a function is compiled for.

use alloc::format;
use alloc::vec::Vec;

use crate::ir::Attributes;
use crate::isa::{Architecture, Processor, Target};
use crate::text::Problem;

/// What the user asked for. As in llc, a function's own attributes come first.
#[derive(Default)]
pub struct TargetRequest<'a> {
    pub processor: Option<&'static Processor>,
    pub triple: Option<&'a str>,
    pub features: &'a str,
}

impl TargetRequest<'_> {
    pub(super) fn resolve(
        &self,
        attributes: &Attributes,
        ir_triple: Option<&str>,
        body: &str,
        warnings: &mut Vec<Problem>,
    ) -> Target {
        let processor = attributes.cpu.and_then(Processor::named).or(self.processor).unwrap_or_else(|| {
            let processor = self.fallback(ir_triple, body);
            let message = format!("The input names no processor, so {} is assumed.", processor.name());
            if !warnings.iter().any(|warning| warning.message == message) {
                warnings.push(Problem::new("processor-assumed", message));
            }
            processor
        });
        Target::new(processor, &format!("{},{}", attributes.features.unwrap_or_default(), self.features))
    }

    /// With a triple, what llc would take. Without one, a processor on which the passes have work to do.
    fn fallback(&self, ir_triple: Option<&str>, body: &str) -> &'static Processor {
        let name = match (self.triple.map(architecture), ir_triple.map(architecture)) {
            (Some(Architecture::R600), _) => "r600",
            (Some(_), _) => "generic",
            (None, Some(Architecture::R600)) => "cypress",
            _ if body.contains("r600_") => "cypress",
            _ => "gfx900",
        };
        Processor::named(name).unwrap_or(&Processor::all()[0])
    }
}

fn architecture(triple: &str) -> Architecture {
    if triple.starts_with("r600") { Architecture::R600 } else { Architecture::Amdgcn }
}
