//! Students' Word, PDF, Markdown and HTML files, as the text files that a table is made from.

use sumlens_services::files::{is_formatted, read_prose};
use sumlens_services::worker::Attached;

/// Other files pass as they are. One that cannot be read stops all, so that no student is left out unnoticed.
pub async fn as_plain_files(files: Vec<web_sys::File>) -> Result<Vec<Attached<web_sys::File>>, String> {
    let mut plain = Vec::new();
    for mut file in files {
        if is_formatted(&file) {
            let name = file.name();
            let text = match read_prose(file).await {
                // A blank document is a blank answer like any other.
                Err(error) if error.is_blank => String::new(),
                read => read.map_err(|cause| format!("“{name}” {cause}."))?,
            };
            file = web_sys::File::clone(gloo::file::File::new(&name, &*text).as_ref());
        }
        plain.push(Attached(file));
    }
    Ok(plain)
}
