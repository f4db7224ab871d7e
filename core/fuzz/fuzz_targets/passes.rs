//! A whole session: reading, the passes, their words and verdicts, stepping, the verifier and printing.

#![no_main]

use mirstep::{Alias, FunctionId, InstructionId, Options, Pass, Position, Rules, Session};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    // The length picks the options, so that any test file is a seed as it is.
    let is_set = |bit: usize| bytes.len() >> bit & 1 == 1;
    let mut options = Options::default();
    options.rules = if is_set(0) { Rules::Safe } else { Rules::Llvm22 };
    options.alias = if is_set(1) { Alias::Pipeline } else { Alias::Basic };
    options.passes = is_set(2).then(|| Pass::ALL.to_vec());
    options.check = is_set(3) && is_set(4);
    let Ok(mut session) = Session::new(&text, &options) else { return };
    let _ = (session.report(), session.verify(), session.mir(), session.mir_for_llc());
    for position in [1, 0] {
        let Some(mut function) = session.function(FunctionId(0)) else { return };
        let ids = [3, 4].map(InstructionId);
        let _ = (function.why(&ids[..1]), function.why(&ids), function.body(Position(position)).lines(0..usize::MAX));
    }
});
