//! The input and the output, each a file or `-` for the standard stream.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{self, Path, PathBuf};

use crate::arguments::Emit;

pub type Output = BufWriter<Box<dyn Write>>;

/// Stops just past the limit, so that an endless stream is refused too.
pub fn read(path: &Path) -> io::Result<String> {
    let limit = mirstep::MOST_BYTES as u64;
    let (source, size): (Box<dyn Read>, _) =
        if path == "-" { (Box::new(io::stdin()), 0) } else { (Box::new(File::open(path)?), fs::metadata(path)?.len()) };
    let mut bytes = Vec::with_capacity(size.min(limit) as usize + 1);
    if size > limit || source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other("larger than 256 MiB, the most that mirstep reads"));
    }
    // A byte order mark overrides the encoding.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Gives `produce` the stream to write to. A file changes only if all of the writing succeeds.
pub fn write(path: &Path, emit: Emit, produce: impl FnOnce(&mut Output) -> io::Result<()>) -> io::Result<()> {
    // Only the narration has colours, which `anstream` removes where they cannot be shown.
    let has_colours = matches!(emit, Emit::Steps | Emit::Findings | Emit::Summary);
    let fill = |sink: Box<dyn Write>| {
        let mut output = BufWriter::with_capacity(1 << 16, sink);
        produce(&mut output)?;
        output.flush()
    };
    if path == "-" {
        return fill(if has_colours { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) });
    }
    let fill_file = |file| fill(if has_colours { Box::new(anstream::StripStream::new(file)) } else { Box::new(file) });
    match file_behind(path)? {
        Some(path) => replace(&path, fill_file),
        None => fill_file(File::create(path)?),
    }
}

/// The ordinary file, present or not, that `path` names or links to. `None` for a device, a pipe or a file descriptor.
fn file_behind(path: &Path) -> io::Result<Option<PathBuf>> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => return Ok(None),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let path = path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path).canonicalize()?;
    // `/dev/stdout` leads through one of these to a file that the shell holds open.
    if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
        return Ok(None);
    }
    if path.is_symlink() { file_behind(&folder.join(path.read_link()?)) } else { Ok(Some(path)) }
}

/// Fills a new file beside `path`, and then gives it that name.
fn replace(path: &Path, fill: impl FnOnce(File) -> io::Result<()>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let new = tempfile::Builder::new().prefix(".mirstep-").make_in(folder, |path| File::create_new(path))?;
    if path.exists() {
        // Opening it refuses a read-only file, which a rename would not.
        let old = File::options().write(true).open(path)?;
        new.as_file().set_permissions(old.metadata()?.permissions())?;
    }
    fill(new.as_file().try_clone()?)?;
    // Some file systems report a full disk only now.
    new.as_file().sync_data()?;
    new.persist(path)?;
    Ok(())
}
