//! A [`Document`] as versioned JSON: the form of the autosave, of files and inside share links.

use serde::{Deserialize, Serialize};
use sumlens_engine::Metric;
use sumlens_engine::limits::{MAX_CANDIDATES, MAX_IDEAS, MAX_JUDGES, MAX_REFERENCES};

use crate::document::with_line_feeds;
use crate::{Document, View};

pub(crate) const FORMAT: &str = "sumlens-document";
/// Raise this, and migrate in [`read`], when a change would make an older Sumlens lose something.
pub const VERSION: u32 = 3;

/// Why saved work cannot be opened. The message continues "It …".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("is not a Sumlens document")]
    Foreign,
    #[error("was saved by a newer Sumlens (format {0}; this one reads up to {VERSION})")]
    Newer(u32),
    #[error("is damaged: {0}")]
    Damaged(String),
    #[error("has {count} {what}; the limit is {limit}")]
    TooMany { what: &'static str, count: usize, limit: usize },
}

#[derive(Serialize, Deserialize)]
struct Envelope<D> {
    format: String,
    version: u32,
    document: D,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<D>,
}

pub fn write(document: &Document) -> String {
    write_with_earlier(document, &[])
}

/// The autosave also holds the work that `document` displaced, the latest first.
pub fn write_with_earlier(document: &Document, earlier: &[Document]) -> String {
    let envelope =
        Envelope { format: FORMAT.into(), version: VERSION, document, earlier: earlier.iter().collect() };
    serde_json::to_string(&envelope).expect("a document is plain data")
}

pub fn read(json: &str) -> Result<Document, Error> {
    read_with_earlier(json).map(|(document, _)| document)
}

pub fn read_with_earlier(json: &str) -> Result<(Document, Vec<Document>), Error> {
    let damaged = |error: serde_json::Error| Error::Damaged(error.to_string());
    match serde_json::from_str::<Envelope<serde::de::IgnoredAny>>(json) {
        Ok(envelope) if envelope.format != FORMAT => return Err(Error::Foreign),
        Ok(envelope) if envelope.version > VERSION => return Err(Error::Newer(envelope.version)),
        Ok(_) => {}
        Err(error) if json.contains(FORMAT) => return Err(damaged(error)),
        Err(_) => return Err(Error::Foreign),
    }
    let envelope: Envelope<Document> = serde_json::from_str(json).map_err(damaged)?;
    Ok((checked(envelope.document)?, envelope.earlier.into_iter().map(checked).collect::<Result<_, _>>()?))
}

/// Establishes what the page relies on: at least one box of each kind, and a view that exists.
fn checked(mut document: Document) -> Result<Document, Error> {
    document.settings.rouge.resolve().map_err(|error| Error::Damaged(error.to_string()))?;
    if document.ideas.len() > MAX_IDEAS {
        return Err(Error::TooMany { what: "key ideas", count: document.ideas.len(), limit: MAX_IDEAS });
    }
    if document.grid.judges.len() > MAX_JUDGES {
        return Err(Error::TooMany { what: "judges", count: document.grid.judges.len(), limit: MAX_JUDGES });
    }
    let lists = [
        ("references", &mut document.references, MAX_REFERENCES),
        ("candidates", &mut document.candidates, MAX_CANDIDATES),
    ];
    for (what, entries, limit) in lists {
        if entries.len() > limit {
            return Err(Error::TooMany { what, count: entries.len(), limit });
        }
        entries.resize_with(entries.len().max(1), Default::default);
        for entry in entries {
            entry.text = with_line_feeds(entry.text.clone());
        }
    }
    document.source = with_line_feeds(document.source);
    document.recognised = with_line_feeds(document.recognised);
    document.view.candidate = document.view.candidate.min(document.candidates.len() - 1);
    document.view.reference = document.view.reference.min(document.references.len() - 1);
    for at in 0..document.ideas.len() {
        document.ideas[at].id = document.ideas[at].id.or_else(|| Some(document.unused_id()));
    }
    if !matches!(document.view.overlap, Metric::Rouge(_) | Metric::Bleu) {
        document.view.overlap = View::default().overlap;
    }
    Ok(document)
}
