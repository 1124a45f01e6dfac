//! How scores, texts and numbers are named on the page.

use sumlens_engine::{Input, Metric};
use sumlens_formats::{Document, Entry, Lens};
pub use sumlens_parts::numbers::{counted, decimals, percent};

/// The four scores that are always shown, then the chosen one if it is another.
pub fn lenses(chosen: Lens) -> impl Iterator<Item = Lens> {
    const USUAL: [Lens; 4] = [Lens::Overlap, Lens::Pyramid, Lens::SummaryAccuracy, Lens::Js];
    USUAL.into_iter().chain(Some(chosen).filter(|chosen| !USUAL.contains(chosen)))
}

/// The one number that a card shows.
#[derive(Clone, PartialEq)]
pub struct Headline {
    pub metric: Metric,
    /// Its key in an answer.
    pub key: String,
    pub title: String,
}

impl Headline {
    pub fn of(lens: Lens, document: &Document) -> Self {
        let overlap = document.view.overlap;
        let (metric, part, title) = match (lens, overlap) {
            (Lens::Coverage, _) => (Metric::Coverage, "score", "DUC coverage".into()),
            (Lens::Extract, _) => (Metric::Extract, "f", "Sentence F".into()),
            (Lens::RelativeUtility, _) => (Metric::RelativeUtility, "system", "Relative utility".into()),
            (Lens::WordNetwork, _) => (Metric::WordNetwork, "score", "Word network".into()),
            (Lens::WordPyramid, _) => (Metric::WordPyramid, "score", "Word pyramid".into()),
            (Lens::Recognition, _) => (Metric::Recognition, "word_error_rate", "Word error rate".into()),
            (Lens::Readability, _) => (Metric::Readability, "continuity", "Linked sentences".into()),
            (Lens::Semantic, _) => (Metric::Semantic, "f", "Semantic F".into()),
            (Lens::ClosestPassage, _) => (Metric::ClosestPassage, "similarity", "Closeness to source".into()),
            (Lens::Pyramid, _) if document.uses_ideas() => {
                (Metric::Pyramid, "recall", "Key ideas covered".into())
            }
            (Lens::Pyramid, _) => (Metric::Pyramid, "modified", "Pyramid, modified".into()),
            (Lens::SummaryAccuracy, _) => (Metric::SummaryAccuracy, "score", "Summary accuracy".into()),
            (Lens::Js, _) => (Metric::Js, "bits", "JS divergence".into()),
            (_, Metric::Rouge(variant)) => (overlap, "f", format!("ROUGE-{} F", variant.suffix())),
            _ => (Metric::Bleu, "score", "BLEU".into()),
        };
        Self { metric, key: metric.key(part), title }
    }

    /// The name within a sentence.
    pub fn subject(&self) -> &str {
        match self.metric {
            Metric::Pyramid if self.key == "pyramid.recall" => "the share of key ideas",
            Metric::Pyramid => "the pyramid",
            Metric::SummaryAccuracy => "summary accuracy",
            Metric::Readability => "the share of linked sentences",
            Metric::Semantic => "semantic F",
            Metric::ClosestPassage => "closeness to the source",
            Metric::Extract => "sentence F",
            Metric::RelativeUtility => "relative utility",
            Metric::WordNetwork => "the word network",
            Metric::WordPyramid => "the word pyramid",
            Metric::Recognition => "the word error rate",
            _ => &self.title,
        }
    }
}

/// "0.25–0.40", or one number if both ends read the same.
pub fn score_range(low: f64, high: f64) -> String {
    match (decimals(low, 2), decimals(high, 2)) {
        (low, high) if low == high => low,
        (low, high) => format!("{low}–{high}"),
    }
}

/// A box's accessible name.
pub fn box_label(input: Input) -> String {
    match input {
        Input::Source => "Source".into(),
        Input::Reference(position) => format!("Reference {}", position + 1),
        Input::Candidate => "Candidate".into(),
        Input::Recognised => "Recognised speech".into(),
    }
}

/// A box's element id.
pub fn box_id(input: Input) -> String {
    box_label(input).to_lowercase().replace(' ', "-")
}

pub fn reference_name(document: &Document, position: usize) -> String {
    entry_name(&document.references, position, "Reference")
}

pub fn candidate_name(document: &Document, position: usize) -> String {
    entry_name(&document.candidates, position, "Candidate")
}

/// Of a reference, or of the chosen candidate.
pub fn summary_name(document: &Document, input: Input) -> String {
    match input {
        Input::Reference(position) => reference_name(document, position),
        _ if document.candidates.len() == 1 && document.candidates[0].name.is_empty() => box_label(input),
        _ => candidate_name(document, document.view.candidate),
    }
}

fn entry_name(entries: &[Entry], position: usize, kind: &str) -> String {
    let given = entries.get(position).map(|entry| entry.name.trim()).filter(|name| !name.is_empty());
    given.map_or_else(|| format!("{kind} {}", position + 1), String::from)
}
