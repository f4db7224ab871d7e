//! Seeded generators of functions that llc's verifier accepts, spelt as llc prints them.
//!
//! Each aims at the rules, refusals and known faults of one pass. Inputs on which llc crashes or
//! hangs are rare but not absent.

mod builder;
mod control_flow;
mod liveness;
mod merge;
mod module;
mod processor;
mod r600;
mod random;
mod sdwa;
mod template;

use builder::Builder;
use processor::Processor;
use random::Random;

/// A file of functions for one processor.
pub struct Batch {
    /// The llc flags that choose the processor and the pass.
    pub flags: Vec<String>,
    pub text: String,
}

impl Batch {
    /// MIR for `si-load-store-opt`.
    pub fn merge(seed: u64, functions: usize) -> Self {
        let mut random = Random::new(seed);
        let processor = Processor::any_gcn(&mut random);
        Self::mir(processor, "si-load-store-opt", random, functions, merge::fill)
    }

    /// MIR for `si-peephole-sdwa`.
    pub fn sdwa(seed: u64, functions: usize) -> Self {
        let mut random = Random::new(seed);
        let processor = Processor::mostly_with_sdwa(&mut random);
        Self::mir(processor, "si-peephole-sdwa", random, functions, sdwa::fill)
    }

    /// MIR for R600's custom inserter.
    pub fn r600_pseudos(seed: u64, functions: usize) -> Self {
        let mut random = Random::new(seed);
        let processor = Processor::any_r600(&mut random);
        Self::mir(processor, "finalize-isel", random, functions, r600::fill)
    }

    /// LLVM IR that llc compiles to folded R600 MIR.
    pub fn r600_ir(seed: u64, functions: usize) -> Self {
        let mut random = Random::new(seed);
        let flags = r600::flags_with_fma(&mut random);
        Self {
            flags: crate::words(&format!("{flags} -stop-before=finalize-isel")),
            text: r600::ir::module(&mut random, functions),
        }
    }

    /// Unfolded R600 MIR, with IR from which llc makes the folded form.
    pub fn r600_twins(seed: u64, functions: usize) -> Self {
        let mut random = Random::new(seed);
        let flags = r600::flags_with_fma(&mut random);
        Self {
            flags: crate::words(&format!("{flags} -run-pass=r600-fold-operands")),
            text: r600::twins::file(&mut random, functions),
        }
    }

    fn mir(processor: Processor, pass: &str, mut random: Random, functions: usize, fill: fn(&mut Builder)) -> Self {
        let functions = (0..functions).map(|index| {
            let mut builder = Builder::new(processor, random.fork());
            fill(&mut builder);
            builder.finish(&format!("f{index}"))
        });
        Self {
            text: module::text(processor, &functions.collect::<Vec<_>>()),
            flags: crate::words(&format!("{} -run-pass={pass}", processor.flags())),
        }
    }
}
