//! Opens what the user names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A file, or standard input for `None` and "-", as UTF-8. A byte-order mark is honoured and removed;
/// without one the bytes pass unchanged, to be checked by whoever reads them.
pub fn open(path: Option<&Path>) -> anyhow::Result<impl Read + Send + use<>> {
    let bytes: Box<dyn Read + Send> = match path.filter(|&path| path != "-") {
        Some(path) => Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?),
        None => Box::new(io::stdin()),
    };
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}
