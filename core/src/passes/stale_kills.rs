//! The last step of a pass. LLVM leaves kill flags that its rewrites have made false, and its verifier rejects them.

use alloc::vec::Vec;

use cranelift_entity::EntitySet;

use super::Rewrite;
use crate::analysis::kill_flags::KillFlags;
use crate::mir::Role;
use crate::passes::Grounds;
use crate::trace::Recorder;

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
    recorder.commit(Rewrite::StaleKills(registers), Grounds::default());
}
