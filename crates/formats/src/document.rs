use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::rouge::Variant;
use sumlens_engine::{Error, Input, Metric, Settings};

/// Everything on the page. Cloning is cheap, since texts are shared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Document {
    /// A remark shown above the scores, such as what to notice in an example.
    #[serde(default)]
    pub note: String,
    pub source: Arc<str>,
    pub references: Vec<Entry>,
    pub candidates: Vec<Entry>,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub view: View,
}

impl Document {
    /// Refuses a text of too many bytes. The autosave keeps such a text, but a file or link that held
    /// one could freeze the tab that opened it.
    pub fn check_sizes(&self) -> Result<(), Error> {
        Input::Source.check_bytes(self.source.len())?;
        for (position, entry) in self.references.iter().enumerate() {
            Input::Reference(position).check_bytes(entry.text.len())?;
        }
        self.candidates.iter().try_for_each(|entry| Input::Candidate.check_bytes(entry.text.len()))
    }
}

/// A reference or a candidate.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Empty unless the user gave one.
    #[serde(default)]
    pub name: String,
    pub text: Arc<str>,
}

impl Entry {
    /// Line ends become LF.
    pub fn new(name: impl Into<String>, text: impl Into<Arc<str>>) -> Self {
        Self { name: name.into(), text: with_line_feeds(text.into()) }
    }
}

/// A textarea turns CRLF and CR into LF, so a document does too: positions in both then agree.
pub(crate) fn with_line_feeds(text: Arc<str>) -> Arc<str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// What is being looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct View {
    pub lens: Lens,
    /// What the first card shows: a ROUGE variant, or BLEU.
    pub overlap: Metric,
    /// The candidate in the box, from 0.
    pub candidate: usize,
    pub highlights: bool,
}

/// The card that decides what is highlighted and explained.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lens {
    #[default]
    Overlap,
    Pyramid,
    SummaryAccuracy,
    Js,
}

impl Default for View {
    fn default() -> Self {
        Self { lens: Lens::default(), overlap: Metric::Rouge(Variant::N(1)), candidate: 0, highlights: true }
    }
}

impl Default for Document {
    /// Empty boxes: a source, one reference and one candidate.
    fn default() -> Self {
        Self {
            note: String::new(),
            source: Arc::default(),
            references: vec![Entry::default()],
            candidates: vec![Entry::default()],
            settings: Settings::default(),
            view: View::default(),
        }
    }
}
