//! The model's two files. Thresholds are fitted to this very model, so no other is accepted.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::Error;

pub(crate) const NETWORK: &str = "onnx/model_quantized.onnx";
pub(crate) const VOCABULARY: &str = "tokenizer.json";
/// `./x model` verifies its download with the same list.
const CHECKSUMS: &str = include_str!("../model.sha256");
/// A longer file is not the model, and is read no further.
const MAX_BYTES: u64 = 30_000_000;

pub(crate) fn verify(name: &'static str, bytes: &[u8]) -> Result<(), Error> {
    let line = format!("{:x}  {name}", Sha256::digest(bytes));
    CHECKSUMS.lines().any(|pinned| pinned == line).then_some(()).ok_or(Error::Damaged(name))
}

/// Files that were downloaded one by one lie side by side, without the folder `onnx`.
pub(crate) fn read(folder: &Path, name: &str) -> Result<Vec<u8>, Error> {
    let beside = folder.join(name.trim_start_matches("onnx/"));
    let path = if beside.exists() { beside } else { folder.join(name) };
    let mut bytes = Vec::new();
    match File::open(&path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Error::Missing(path)),
        Err(error) => Err(Error::Unreadable(path, error)),
    }
}
