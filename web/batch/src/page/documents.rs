//! Students' Word, PDF, Markdown and HTML files, as the text files that a table is made from.

use js_sys::Array;
use sumlens_parts::browser::{is_formatted, read_prose, stem};

/// Other files pass as they are. One that cannot be read stops all, so that no student is left out unnoticed.
pub async fn as_plain_files(files: Vec<web_sys::File>) -> Result<Array, String> {
    let plain = Array::new();
    for mut file in files {
        if is_formatted(&file) {
            let name = file.name();
            let text = read_prose(file).await.map_err(|cause| format!("“{name}” {cause}."))?;
            let as_text = gloo::file::File::new(&format!("{}.txt", stem(&name)), &*text);
            file = web_sys::File::clone(as_text.as_ref());
        }
        plain.push(&file);
    }
    Ok(plain)
}
