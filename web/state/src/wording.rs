//! How scores, texts and numbers are named on the page.

use sumlens_engine::{Input, Metric};
use sumlens_formats::Document;
use sumlens_formats::grid::Grid;
pub use sumlens_report::names::{box_label, candidate_name, headline, reference_name};

pub use crate::numbers::{counted, decimals, percent};

/// The five scores that are always shown, then the chosen one if it is another. Those that need no reference lead while
/// there is none.
pub fn cards(document: &Document) -> impl Iterator<Item = Metric> + use<> {
    let view = document.view;
    let mut usual = [view.overlap, Metric::Pyramid, Metric::SummaryAccuracy, Metric::Support, Metric::Js];
    usual.rotate_right(if lacks_references(document) { 2 } else { 0 });
    usual.into_iter().chain(Some(view.metric()).filter(move |chosen| !usual.contains(chosen)))
}

/// It has a source to score against, and nothing else.
pub fn lacks_references(document: &Document) -> bool {
    let is_blank = |text: &str| text.trim_start().is_empty();
    !is_blank(&document.source)
        && !document.uses_ideas()
        && document.references.iter().all(|it| is_blank(&it.text))
}

/// What a card that is always shown measures, for someone who does not know its method: a name, and a line.
pub fn plain_name(card: Metric) -> Option<(&'static str, &'static str)> {
    Some(match card {
        Metric::Rouge(_) | Metric::Bleu => ("Shared words", "how much wording it shares with a reference"),
        Metric::Pyramid => ("Key points", "the references' points, weighted by how many make each"),
        Metric::SummaryAccuracy => {
            ("Same passages", "not a fact check: did it copy what the references copied?")
        }
        Metric::Support => ("In the source", "a model's guess at whether the source says each claim"),
        Metric::Js => ("Word mix", "distance from the source's mix of words, so lower is better"),
        _ => return None,
    })
}

/// "0.25–0.40", or one number if both ends read the same.
pub fn score_range(low: f64, high: f64) -> String {
    match (decimals(low, 2), decimals(high, 2)) {
        (low, high) if low == high => low,
        (low, high) => format!("{low}–{high}"),
    }
}

/// A box's element id.
pub fn box_id(input: Input) -> String {
    box_label(input).to_lowercase().replace(' ', "-")
}

pub fn judge_name(grid: &Grid, judge: usize) -> String {
    let given = grid.judges.get(judge).map(|name| name.trim()).filter(|name| !name.is_empty());
    given.map_or_else(|| format!("Judge {}", judge + 1), String::from)
}

/// The name of a reference, or of the chosen candidate.
pub fn summary_name(document: &Document, input: Input) -> String {
    match input {
        Input::Reference(position) => reference_name(document, position),
        _ if document.candidates.len() == 1 && document.candidates[0].name.is_empty() => box_label(input),
        _ => candidate_name(document, document.view.candidate),
    }
}
