//! The last step of a pass. LLVM leaves kill flags that its rewrites have made false, and its verifier rejects them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use cranelift_entity::EntitySet;

use super::interface::StepFacts;
use super::{Checklist, Recorder, Rewrite};
use crate::analysis::kill_flags::KillFlags;
use crate::explain::Names;
use crate::explain::prose::join;
use crate::mir::{Inst, Reg, Role};
use crate::rewrite::Subjects;

pub const CODE: &str = "clear-stale-kills";

/// These registers lost kill flags that the pass had made false.
#[derive(Clone, Debug, Default)]
pub struct StaleKills(Vec<Reg>);

impl Subjects for StaleKills {
    fn subjects(&self) -> Vec<Inst> {
        Vec::new()
    }
}

impl StepFacts for StaleKills {
    fn words(&self, names: Names) -> (&'static str, String) {
        let registers = join(self.0.iter().map(|&reg| names.reg(reg)).collect());
        let summary = format!(
            "The rewrites read {registers} after an operand marked killed, so that flag goes. LLVM leaves it, and its verifier rejects the result."
        );
        (CODE, summary)
    }
}

pub fn clear(recorder: &mut Recorder) {
    if !recorder.tracks_liveness {
        return;
    }
    let written = (recorder.operands_written())
        .filter_map(|operand| operand.reg())
        // A definition that has left a loop makes a kill inside the loop false.
        .filter(|operand| operand.reads() || operand.is_def() && recorder.registers.is_virtual(operand.reg))
        .map(|operand| operand.reg)
        .filter(|&reg| recorder.mention_count(reg, Role::Kill) > 0);
    let mut suspects = EntitySet::new();
    suspects.extend(written);

    let kill_flags = KillFlags::new(recorder);
    let stale: Vec<_> = suspects.iter().map(|reg| (reg, kill_flags.stale(reg))).collect();
    stale.iter().flat_map(|(_, slots)| slots).for_each(|&slot| recorder.clear_kill(slot));
    let registers = stale.into_iter().filter(|(_, slots)| !slots.is_empty()).map(|(reg, _)| reg).collect();
    recorder.commit(Rewrite::StaleKills(StaleKills(registers)), Checklist::default());
}
