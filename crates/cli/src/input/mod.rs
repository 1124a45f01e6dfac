//! Opens what the user names.

mod folder;
mod table;

use std::fs::File;
use std::io::{self, Read};
use std::panic;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use sumlens_engine::limits::{MAX_FILE_BYTES, MB};
use sumlens_formats::sources;

pub use self::folder::expand;
pub use self::table::{TableOptions, column, read_files};
use crate::messages::say;
use crate::output::check_input;

/// A file, or standard input for `None` and "-", as UTF-8. A byte-order mark is honoured and removed;
/// without one the bytes pass unchanged, to be checked by whoever reads them.
pub fn open(path: Option<&Path>) -> anyhow::Result<impl Read + Send + use<>> {
    let path = path.filter(|&path| path != "-");
    check_input(path)?;
    let bytes: Box<dyn Read + Send> = match path {
        Some(path) => Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?),
        None => Box::new(io::stdin()),
    };
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

/// For a file of our own formats, which is plain text.
pub fn read_text(path: &Path, most_bytes: usize) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    open(Some(path))?
        .take(most_bytes as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {}", path.display()))?;
    if bytes.len() > most_bytes {
        bail!("{} is larger than the limit of {} MB", path.display(), most_bytes / MB);
    }
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    text.with_context(|| format!("{} is not plain UTF-8 text; save it as that", path.display()))
}

/// The text of a document of any kind. What to look out for goes to standard error.
pub fn read_prose(path: &Path, most_bytes: usize) -> anyhow::Result<String> {
    let (name, file) = (path.display().to_string(), Some(path).filter(|&path| path != "-"));
    let too_large = |limit: usize| anyhow!("{name} is larger than the limit of {} MB", limit / MB);
    check_input(file)?;
    let bytes = match read_bytes(file) {
        Ok(bytes) if bytes.len() <= MAX_FILE_BYTES => bytes,
        Err(error) if error.kind() != io::ErrorKind::FileTooLarge => {
            return Err(error).context(format!("cannot open {name}"));
        }
        _ => return Err(too_large(MAX_FILE_BYTES)),
    };
    let imported =
        quietly(|| sumlens_import::open(&name, &bytes)).map_err(|error| anyhow!("{name} {error}"))?;
    imported.note(&name).inspect(|note| say!("sumlens: {note}"));
    if imported.text.len() > most_bytes { Err(too_large(most_bytes)) } else { Ok(imported.text) }
}

/// Several documents, or those of a folder, as one source.
pub fn read_joined(paths: &[PathBuf], most_bytes: usize) -> anyhow::Result<String> {
    let (files, mut texts, mut bytes) = (expand(paths, &[])?, Vec::new(), 0);
    for file in &files {
        texts.push(read_prose(&file.path, most_bytes)?);
        bytes += texts[texts.len() - 1].len();
        ensure!(
            bytes <= most_bytes,
            "together, the documents are larger than the limit of {} MB",
            most_bytes / MB
        );
    }
    Ok(sources::join(
        &files.iter().zip(&texts).map(|(file, text)| (&*file.name, &**text)).collect::<Vec<_>>(),
    ))
}

/// For a reader that reports a library's panic as a damaged file.
fn quietly<T>(read: impl FnOnce() -> T) -> T {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let outcome = read();
    panic::set_hook(hook);
    outcome
}

fn read_bytes(path: Option<&Path>) -> io::Result<Vec<u8>> {
    let (most, mut bytes) = (MAX_FILE_BYTES as u64, Vec::new());
    // A pipe has no size to check; one byte too many gets it refused.
    match path {
        Some(path) if path.metadata()?.len() > most => return Err(io::ErrorKind::FileTooLarge.into()),
        Some(path) => File::open(path)?.take(most + 1).read_to_end(&mut bytes)?,
        None => io::stdin().take(most + 1).read_to_end(&mut bytes)?,
    };
    Ok(bytes)
}
