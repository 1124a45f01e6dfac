//! The text of whatever file a user puts in a box.

use sumlens_engine::limits::MB;
use sumlens_import::{Imported, is_convertible};

use crate::files::read_text;
use crate::jobs::documents::{self, Purpose};

/// A file's name and its text.
pub struct Prose {
    pub name: String,
    pub imported: Imported,
}

/// Every file, or a sentence on why none is opened.
pub async fn read_all(files: Vec<web_sys::File>, most_bytes: usize) -> Result<Vec<Prose>, String> {
    let mut all = Vec::new();
    for file in files {
        let name = file.name();
        let imported = read(file, most_bytes).await.map_err(|cause| format!("“{name}” {cause}."))?;
        all.push(Prose { name, imported });
    }
    Ok(all)
}

/// The readers are downloaded only for a file that is not plain text. They also say what kind a refused one is.
async fn read(file: web_sys::File, most_bytes: usize) -> Result<Imported, String> {
    let (name, too_large) =
        (file.name(), || format!("is larger than this box's limit of {} MB", most_bytes / MB));
    let may_be_plain = !is_convertible(&name, &[]) && !crate::files::has_extension(&name, &["json"]);
    // A file in UTF-16 can be twice the size of its text.
    if may_be_plain && file.size() as usize / 2 > most_bytes {
        return Err(too_large());
    }
    let plain = if may_be_plain { read_text(file.clone()).await.ok() } else { None };
    let imported = match plain.filter(|text| !is_convertible(&name, text.as_bytes())) {
        Some(text) => Imported::from(text),
        None => documents::read(file, Purpose::Text).await?,
    };
    match imported.text.len() {
        length if length > most_bytes => Err(too_large()),
        _ if imported.text.trim().is_empty() => Err("has no text".into()),
        _ => Ok(imported),
    }
}

/// All as one source.
pub fn joined(all: &[Prose], most_bytes: usize) -> Result<String, String> {
    let text = sumlens_formats::sources::join(
        &all.iter().map(|it| (&*it.name, &*it.imported.text)).collect::<Vec<_>>(),
    );
    let too_large =
        format!("Together, the files are larger than this box's limit of {} MB.", most_bytes / MB);
    if text.len() > most_bytes { Err(too_large) } else { Ok(text) }
}

/// What to look out for, in sentences.
pub fn notes(all: &[Prose]) -> String {
    let mut notes: Vec<_> = all.iter().filter_map(|it| it.imported.note(&it.name)).collect();
    notes.dedup();
    notes.join(" ")
}
