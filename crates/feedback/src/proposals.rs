//! Key ideas and their wordings, drawn from summaries that a teacher trusts.

use std::sync::Arc;

use sumlens_engine::metrics::pyramid::{Corrections, GivenUnit, Pyramid};
use sumlens_engine::metrics::text::{Lexicon, Text};

use crate::languages;
use crate::stemmed::Stemmed;

const MAX_IDEAS: usize = 10;
/// A clause with fewer content words states no idea.
const MIN_CONTENT_WORDS: usize = 3;
const MAX_BYTES: usize = 20_000;

/// The units of a pyramid of `summaries`, the heaviest first, each weighed by how many have it. Of several summaries,
/// two must share a unit. Only the start of a very long one is read.
pub fn draw_ideas(summaries: &[Arc<str>]) -> Vec<GivenUnit> {
    let lexicon = &mut Lexicon::default();
    let read = |raw: &Arc<str>| Text::spoken(raw[..raw.floor_char_boundary(MAX_BYTES)].into(), None, lexicon);
    let texts: Vec<_> = summaries.iter().map(read).enumerate().collect();
    let Some((_, first)) = texts.first() else { return Vec::new() };
    let language = languages::detect(first, lexicon);
    let pyramid = Pyramid::build(None, &texts, &Corrections::default(), language, lexicon);
    let units = pyramid.map(|it| it.assess(first.clone(), lexicon).evidence().units).unwrap_or_default();
    let mut ideas = Vec::new();
    for unit in units.into_iter().filter(|it| it.weight as usize >= summaries.len().min(2)) {
        let words = Stemmed::read(&unit.label, language, lexicon);
        if words.distinct(0..words.stems.len()).len() >= MIN_CONTENT_WORDS && ideas.len() < MAX_IDEAS {
            ideas.push(GivenUnit::new(unit.label, unit.weight));
        }
    }
    ideas
}

/// The sentences of a summary that could be a wording of an idea, the likeliest first.
pub fn wording_of(idea: &str, summary: &str) -> Vec<String> {
    const MAX_SENTENCES: usize = 12;
    let lexicon = &mut Lexicon::default();
    let text = Text::spoken(summary[..summary.floor_char_boundary(MAX_BYTES)].into(), None, lexicon);
    let language = languages::detect(&text, lexicon);
    let (idea, words) = (Stemmed::read(idea, language, lexicon), Stemmed::new(text, language, lexicon));
    let mut sentences = words.text.sentences();
    tiny_sort::stable::sort_by_key(&mut sentences, |tokens| {
        let stems = words.distinct(tokens.clone());
        std::cmp::Reverse(stems.iter().filter(|it| idea.stems.contains(&Some(it.0))).count())
    });
    sentences.into_iter().take(MAX_SENTENCES).map(|tokens| words.wording(tokens)).collect()
}
