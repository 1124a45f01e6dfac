//! The model's two files. Thresholds are fitted to this very model, so no other is accepted.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::{Error, MANIFEST, ModelFile};

pub(crate) const NETWORK: &str = "onnx/model_quantized.onnx";
pub(crate) const VOCABULARY: &str = "tokenizer.json";

fn pinned(name: &str) -> &'static ModelFile {
    MANIFEST.meaning.files.iter().find(|file| file.path == name).expect("models.json lists both files")
}

pub(crate) fn verify(name: &'static str, bytes: &[u8]) -> Result<(), Error> {
    (format!("{:x}", Sha256::digest(bytes)) == pinned(name).sha256).then_some(()).ok_or(Error::Damaged(name))
}

/// Files that were downloaded one by one lie side by side, without the folder `onnx`.
pub(crate) fn read(folder: &Path, name: &str) -> Result<Vec<u8>, Error> {
    let beside = folder.join(name.trim_start_matches("onnx/"));
    let path = if beside.exists() { beside } else { folder.join(name) };
    let mut bytes = Vec::new();
    // One byte more is enough to tell that a longer file is not the model.
    match File::open(&path).and_then(|file| file.take(pinned(name).bytes + 1).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Error::Missing(path)),
        Err(error) => Err(Error::Unreadable(path, error)),
    }
}
