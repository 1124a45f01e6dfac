//! Which sections of the source a summary draws on.

use std::ops::Range;

use sumlens_engine::metrics::text::Place;

use crate::claims::Reading;
use crate::source::Source;
use crate::stemmed::Stemmed;
use crate::steps::quote;
use crate::{IdeaState, Section};

// A word points to a section by the square of the share of its uses that lie there.
/// A sentence whose words point this much to a section draws on it…
const DRAWS_ON: f64 = 1.9;
/// …and with this much in the whole summary, it may.
const MAY_DRAW_ON: f64 = 1.5;
/// The same for the cosine of a sentence with a passage.
const DRAWS_ON_COSINE: f64 = 0.55;
const MAY_DRAW_ON_COSINE: f64 = 0.35;
/// A sentence of this many content words that points nowhere could be a free paraphrase of any section.
const MIN_UNPLACED_WORDS: usize = 4;
const PLACED: f64 = 0.5;
/// A sentence with so many content words, and none of the source's, is unrelated unless the model finds a passage near it.
const MIN_UNRELATED_WORDS: usize = 4;
const RELATED_COSINE: f64 = 0.2;

pub(crate) fn sections(source: &Source, summary: &Stemmed, reading: &Reading) -> Vec<Section> {
    let (outline, text) = (source.outline(), &source.words.text);
    let pointing = |tokens: Range<usize>| {
        let stems = summary.distinct(tokens);
        let weights = outline.sections.iter().map(|section| {
            stems.iter().map(|&(stem, _)| section.share(stem) * section.share(stem)).sum::<f64>()
        });
        (weights.collect::<Vec<_>>(), stems.len())
    };
    let mut drawing: Vec<Vec<Place>> = vec![Vec::new(); outline.sections.len()];
    let mut is_possible: Vec<bool> =
        pointing(0..summary.stems.len()).0.iter().map(|&weight| weight >= MAY_DRAW_ON).collect();
    for (tokens, place) in summary.text.sentences().into_iter().zip(summary.text.sentence_places()) {
        let (weights, words) = pointing(tokens);
        let mut is_drawn_on: Vec<bool> = weights.iter().map(|&weight| weight >= DRAWS_ON).collect();
        let mut is_placed = words < MIN_UNPLACED_WORDS || weights.iter().any(|&weight| weight >= PLACED);
        for (passage, cosine) in reading.passages_near(place) {
            let sections = outline.sections_at(text.tokens_at(passage));
            if cosine >= MAY_DRAW_ON_COSINE {
                is_possible[sections.clone()].fill(true);
            }
            if cosine >= DRAWS_ON_COSINE && sections.len() == 1 {
                is_drawn_on[sections].fill(true);
            }
            is_placed = true;
        }
        if !is_placed {
            is_possible.fill(true);
        }
        drawing.iter_mut().zip(is_drawn_on).for_each(|(places, does)| places.extend(does.then_some(place)));
    }
    let tokens: usize = outline.sections.iter().map(|it| it.tokens.len()).sum();
    let sections = outline.sections.iter().zip(drawing).zip(is_possible);
    sections
        .map(|((section, in_summary), is_possible)| {
            let in_source = text.token_place(section.tokens.clone());
            Section {
                in_source,
                position: outline.position(section.tokens.clone(), text.terms().len()),
                opening: quote(text, in_source),
                share: section.tokens.len() as f64 / tokens as f64,
                state: match (in_summary.is_empty(), is_possible) {
                    (false, _) => IdeaState::Found,
                    (true, true) => IdeaState::Unsure,
                    (true, false) => IdeaState::Missing,
                },
                in_summary,
            }
        })
        .collect()
}

/// The sentences that seem to have nothing to do with the source. Words alone cannot tell these from paraphrases.
pub(crate) fn unrelated(source: &Source, summary: &Stemmed, reading: &Reading) -> Vec<Place> {
    let is_unrelated = |(tokens, place): &(Range<usize>, Place)| {
        let stems = summary.distinct(tokens.clone());
        let shared = stems.iter().filter(|it| source.sentence_count(it.0) > 0).count();
        let nearest = reading.passages_near(*place).map(|it| it.1).reduce(f64::max);
        stems.len() >= MIN_UNRELATED_WORDS
            && 4 * shared < stems.len()
            && nearest.is_some_and(|cosine| cosine < RELATED_COSINE)
    };
    let sentences = summary.text.sentences().into_iter().zip(summary.text.sentence_places());
    sentences.filter(is_unrelated).map(|(_, place)| place).collect()
}

/// Whether most of a summary's words are new, and lie in sentences that draw on no section. Everyday words can tie one
/// sentence of any text to the source.
pub(crate) fn drifts(source: &Source, summary: &Stemmed, map: &[Section]) -> bool {
    const MIN_WORDS: usize = 15;
    const MAX_SHARED: f64 = 0.4;
    let stems = summary.distinct(0..summary.stems.len());
    let shared = stems.iter().filter(|it| source.sentence_count(it.0) > 0).count();
    let draws = |place: &Place| map.iter().any(|it| it.in_summary.contains(place));
    let drawing: usize =
        summary.text.sentence_places().filter(draws).map(|it| summary.text.tokens_at(it).len()).sum();
    stems.len() >= MIN_WORDS
        && (shared as f64) < MAX_SHARED * stems.len() as f64
        && 2 * drawing < summary.stems.len()
}
