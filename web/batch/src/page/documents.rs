//! Students' Word, PDF, Markdown and HTML files, as the text files that a table is made from.

use js_sys::Array;
use sumlens_parts::browser::{is_formatted, read_prose};

/// What the reader says of a blank document, which is a blank answer like any other.
const BLANK: &str = "has no text";

/// Other files pass as they are. One that cannot be read stops all, so that no student is left out unnoticed.
pub async fn as_plain_files(files: Vec<web_sys::File>) -> Result<Array, String> {
    let plain = Array::new();
    for mut file in files {
        if is_formatted(&file) {
            let name = file.name();
            let text = match read_prose(file).await {
                Err(cause) if cause == BLANK => String::new(),
                read => read.map_err(|cause| format!("“{name}” {cause}."))?,
            };
            file = web_sys::File::clone(gloo::file::File::new(&name, &*text).as_ref());
        }
        plain.push(&file);
    }
    Ok(plain)
}
