//! A whole session: reading, the passes, their words and verdicts, stepping, the verifier and printing.

#![no_main]

use mirstep::{Alias, Options, Pass, Rules, Session};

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
        let listing = session.seek(0, position);
        session.lines(0..listing.line_count);
    }
    let _ = (session.why(0, &[3]), session.why(0, &[3, 4]));
});
