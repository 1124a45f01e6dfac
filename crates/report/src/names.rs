//! How the texts and the chosen score are named.

use sumlens_engine::{Headline, Input, Metric};
use sumlens_formats::{Document, Entry};

/// The number on a card. Any ROUGE variant, or BLEU, stands for the one that `scored` was scored with.
pub fn headline(card: Metric, scored: &Document) -> Headline {
    let metric = if matches!(card, Metric::Rouge(_) | Metric::Bleu) { scored.view.overlap } else { card };
    match metric {
        Metric::Pyramid if scored.uses_ideas() => Headline::of_key_ideas(),
        _ => metric.headline().expect("a view chooses only metrics with a card"),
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

pub fn reference_name(document: &Document, position: usize) -> String {
    entry_name(&document.references, position, "Reference")
}

pub fn candidate_name(document: &Document, position: usize) -> String {
    entry_name(&document.candidates, position, "Candidate")
}

fn entry_name(entries: &[Entry], position: usize, kind: &str) -> String {
    let given = entries.get(position).map(|entry| entry.name.trim()).filter(|name| !name.is_empty());
    given.map_or_else(|| format!("{kind} {}", position + 1), String::from)
}
