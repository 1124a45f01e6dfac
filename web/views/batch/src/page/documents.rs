//! Students' Word, PDF, Markdown and HTML files, as the text files that a table is made from.

use sumlens_services::files::{is_formatted, read_prose};
use sumlens_services::worker::Attached;

use crate::messages::Upload;

/// Other files pass as they are.
pub async fn as_plain_files(files: Vec<web_sys::File>) -> Vec<Upload> {
    let mut plain = Vec::new();
    for file in files {
        plain.push(if is_formatted(&file) { as_text(file).await } else { Ok(Attached(file)) });
    }
    plain
}

async fn as_text(file: web_sys::File) -> Upload {
    let name = file.name();
    let text = match read_prose(file).await {
        Ok(text) => text,
        // A blank document is a blank answer like any other.
        Err(error) if error.is_blank => String::new(),
        Err(error) => return Err((name, error.cause)),
    };
    Ok(Attached(web_sys::File::clone(gloo::file::File::new(&name, &*text).as_ref())))
}
