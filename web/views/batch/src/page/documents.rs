//! Students' documents and Parquet tables, as the text files that a table is made from.

use sumlens_import::is_convertible;
use sumlens_services::jobs::documents::{Purpose, read};
use sumlens_services::worker::Attached;

use crate::messages::Upload;

/// Enough for any signature.
const START_BYTES: i32 = 8;

/// Other files pass as they are.
pub async fn as_plain_files(files: Vec<web_sys::File>) -> Vec<Upload> {
    let mut plain = Vec::new();
    for file in files {
        let is_foreign = is_convertible(&file.name(), &start(&file).await.unwrap_or_default());
        plain.push(if is_foreign { converted(file).await } else { Ok((Attached(file), None)) });
    }
    plain
}

async fn start(file: &web_sys::File) -> Option<Vec<u8>> {
    gloo::file::futures::read_as_bytes(&file.slice_with_i32_and_i32(0, START_BYTES).ok()?.into()).await.ok()
}

async fn converted(file: web_sys::File) -> Upload {
    let name = file.name();
    let imported = read(file, Purpose::Table).await.map_err(|cause| (name.clone(), cause))?;
    let file = web_sys::File::clone(gloo::file::File::new(&name, &*imported.text).as_ref());
    Ok((Attached(file), imported.note(&name)))
}
