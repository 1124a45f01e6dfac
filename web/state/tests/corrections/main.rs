//! A correction changes only what was corrected. Expected scores are worked by hand.

mod doubts;
mod moves;
mod properties;

use sumlens_engine::metrics::pyramid::Evidence;
use sumlens_engine::metrics::text::Place;
use sumlens_engine::{Answer, Evaluator, Metric};
use sumlens_formats::{Document, Entry};
use sumlens_state::edits::Correction;

fn document(references: &[&str], candidate: &str) -> Document {
    let mut document = Document::default();
    document.references = references.iter().map(|&text| Entry::new("", text)).collect();
    document.candidates = vec![Entry::new("", candidate)];
    document
}

fn answer(document: &Document) -> Answer {
    let mut request = document.request(0);
    (request.metrics, request.evidence) = (Some(vec![Metric::Pyramid]), true);
    Evaluator::default().evaluate(&request).unwrap()
}

fn evidence(document: &Document) -> Evidence {
    answer(document).evidence.unwrap().pyramid.unwrap()
}

/// Returns what the user is told.
fn correct(document: &mut Document, correction: Correction) -> &'static str {
    let evidence = evidence(document);
    correction.apply(document, Some(&evidence)).0
}

/// The index of the first unit with a contributor that has these words.
fn unit(document: &Document, words: &str) -> usize {
    let units = evidence(document).units;
    units.iter().position(|unit| unit.contributors.iter().any(|it| it.text.contains(words))).unwrap()
}

fn place(text: &str, words: &str) -> Place {
    let start = text.find(words).unwrap();
    Place(start as u32, (start + words.len()) as u32)
}
