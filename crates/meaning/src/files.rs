//! A model's files. Thresholds are fitted to these very models, so no others are accepted.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::{Error, ModelEntry, ModelFile};

/// `contents` are in the order of the manifest.
pub(crate) fn verified<Bytes: AsRef<[u8]>, const N: usize>(
    model: &'static ModelEntry,
    contents: Vec<Bytes>,
) -> Result<[Bytes; N], Error> {
    for (file, bytes) in model.files.iter().zip(&contents) {
        if format!("{:x}", Sha256::digest(bytes)) != file.sha256 {
            return Err(Error::Damaged(&file.path));
        }
    }
    contents.try_into().map_err(|_| Error::failed(format!("{N} files are needed")))
}

pub(crate) fn read(model: &ModelEntry, folder: &Path) -> Result<Vec<Vec<u8>>, Error> {
    model.files.iter().map(|file| read_one(file, folder)).collect()
}

/// Files that were downloaded one by one lie side by side, without the folder `onnx`.
fn read_one(file: &ModelFile, folder: &Path) -> Result<Vec<u8>, Error> {
    let beside = folder.join(file.path.trim_start_matches("onnx/"));
    let path = if beside.exists() { beside } else { folder.join(&file.path) };
    let mut bytes = Vec::new();
    // One byte more is enough to tell that a longer file is not the model.
    match File::open(&path).and_then(|it| it.take(file.bytes + 1).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Error::Missing(path)),
        Err(error) => Err(Error::Unreadable(path, error)),
    }
}
