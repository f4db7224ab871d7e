//! Inputs for R600: pseudos for the custom inserter, and IR for llc to fold.

pub(super) mod ir;
pub(super) mod twins;

use super::Random;
use super::builder::Builder;
use super::template::table;

/// Only these two processors can select `llvm.fma`.
pub(super) fn flags_with_fma(random: &mut Random) -> String {
    format!("-mtriple=r600 -mcpu={}", random.pick(&["cypress", "cayman"]))
}

pub(super) fn fill(builder: &mut Builder) {
    builder.body(|builder| {
        for _ in 0..builder.random.within(1..=8) {
            instruction(builder);
        }
    });
}

fn instruction(builder: &mut Builder) {
    let template = table!("pseudos.txt").pick(&mut builder.random);
    let instruction = builder.fill(&template.replace("<write>", "1"));
    let result = instruction.results.first().map(|result| result.name.clone());
    builder.place(instruction);
    let Some(result) = result else { return };
    // LLVM crashes on an unused LDS read, and on masking an instruction without a write bit.
    let risks_crash = builder.random.one_in(300);
    if template.contains("READ_RET") && !risks_crash {
        builder.add(&format!("<=r600_reg32> = COPY {result}"));
    } else if (template.contains("<write>") || template.contains("_R600 ") || risks_crash) && builder.random.percent(30)
    {
        builder.emit(&format!("MASK_WRITE {result}"));
    }
}
