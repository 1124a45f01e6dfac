//! Opens what the user names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use sumlens_engine::limits::MB;

/// A file, or standard input for `None` and "-", as UTF-8. A byte-order mark is honoured and removed;
/// without one the bytes pass unchanged, to be checked by whoever reads them.
pub fn open(path: Option<&Path>) -> anyhow::Result<impl Read + Send + use<>> {
    let bytes: Box<dyn Read + Send> = match path.filter(|&path| path != "-") {
        Some(path) => Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?),
        None => Box::new(io::stdin()),
    };
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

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
