//! The front ends, the parser, the printer, and the remedies that notes offer.

#![no_main]

use mirstep::{Options, Session};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let mut options = Options::default();
    options.passes = Some(Vec::new());
    let notes = match Session::new(&text, &options) {
        Ok(mut session) => {
            let _ = (session.mir(), session.mir_for_llc(), session.assembly());
            session.notes().to_vec()
        }
        Err(refusal) => vec![refusal],
    };
    for note in notes.iter().take(8) {
        let line_count = text.split('\n').count();
        assert!(note.place.is_none_or(|place| place.line <= line_count && place.column <= place.end_column));
        let _ = note.remedy.as_ref().map(|remedy| remedy.edited(&text));
    }
});
