//! The input and the output, each a file or `-` for the standard stream.

use std::fmt::Display;
use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::arguments::Emit;

/// Stops just past the limit, so that an endless stream is refused too.
pub fn read(path: &Path) -> io::Result<String> {
    let limit = mirstep::MOST_BYTES as u64;
    let (source, size): (Box<dyn Read>, _) = if path == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        (Box::new(fs::File::open(path)?), fs::metadata(path)?.len())
    };
    let mut text = String::with_capacity(size.min(limit) as usize + 1);
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build_with_buffer(source, vec![0; 1 << 16])?;
    if size > limit || decoder.take(limit + 1).read_to_string(&mut text)? as u64 > limit {
        return Err(io::Error::other("larger than 256 MiB, the most that mirstep reads"));
    }
    Ok(text)
}

pub fn write(path: &Path, text: &dyn Display, emit: Emit) -> io::Result<()> {
    // Only the narration has colours, which `anstream` removes where they cannot be shown.
    let sink: Box<dyn Write> = match (path == "-", emit) {
        (true, Emit::Steps) => Box::new(anstream::stdout()),
        (true, _) => Box::new(io::stdout()),
        (false, Emit::Steps) => Box::new(anstream::AutoStream::never(fs::File::create(path)?)),
        (false, _) => Box::new(fs::File::create(path)?),
    };
    let mut sink = io::BufWriter::with_capacity(1 << 16, sink);
    write!(sink, "{text}")?;
    sink.flush()
}
