//! The ideas that a summary is checked against: a teacher's, or the sentences that the student marked.

use std::ops::Range;

use sumlens_engine::metrics::meaning::Meaning;
use sumlens_engine::metrics::meaning::closest::Closest;
use sumlens_engine::metrics::pyramid::{Gist, GivenUnit};
use sumlens_engine::metrics::text::{Anchor, Lexicon, Place, Term};
use tiny_sort::stable::sort_by_key;

use crate::claims::overlap;
use crate::sections::parts;
use crate::source::Source;
use crate::stemmed::Stemmed;

/// The gist of a sentence of the source is this share of its words, weighted by rarity…
const GIST_SHARE: f64 = 0.4;
/// …or as much as two words that only that sentence has.
const GIST_WEIGHT: f64 = 2.0;
/// A passage with this share of an idea's weighted words is where the idea comes from, whatever the model says.
const SURE_SHARE: f64 = 0.6;
/// With less, and no model, a student is sent to no passage.
const MIN_SHARE: f64 = 0.3;
/// One shared word is often chance, so such a passage needs half of the idea's weight, or this cosine.
const SURE_COSINE: f64 = 0.7;

pub(crate) struct KeyIdea {
    pub unit: GivenUnit,
    /// In the list as it was given.
    pub position: usize,
    pub in_source: Option<Place>,
    pub words: Stemmed,
    pub cues: Vec<String>,
    /// For a sentence of the source, which a summary rightly keeps only the gist of.
    pub gist: Option<Gist>,
}

/// The heaviest first.
pub(crate) fn given(
    units: &[GivenUnit],
    source: &Source,
    meaning: Option<&Meaning>,
    lexicon: &mut Lexicon,
) -> Vec<KeyIdea> {
    let passages: Vec<_> = parts(source).into_iter().map(|it| (it.tokens, it.place)).collect();
    let idea = |(position, unit): (usize, &GivenUnit)| {
        let words = Stemmed::read(&unit.label, source.language, lexicon);
        let in_source = passage(&words, &passages, source, meaning);
        let cues = words.cues(0..words.stems.len(), &|stem| source.sentence_count(stem).min(3) as f64);
        KeyIdea { unit: unit.clone(), position, in_source, words, cues, gist: None }
    };
    let mut ideas: Vec<_> = units.iter().enumerate().map(idea).collect();
    sort_by_key(&mut ideas, |idea| std::cmp::Reverse(idea.unit.weight));
    ideas
}

/// In the source's order. A mark whose words are gone is passed over.
pub(crate) fn marked(marks: &[Anchor], source: &Source, lexicon: &mut Lexicon) -> Vec<KeyIdea> {
    let text = &source.words.text;
    let mut places: Vec<_> = marks.iter().filter_map(|mark| Some(text.place(text.locate(mark)?))).collect();
    places.retain(|&place| !text.tokens_at(place).is_empty());
    sort_by_key(&mut places, |&place| place);
    let idea = |(position, place): (usize, Place)| {
        let wording = source.words.wording(text.tokens_at(place));
        KeyIdea { position, ..KeyIdea::of_sentence(wording, place, Gist::default(), source, lexicon) }
    };
    places.into_iter().enumerate().map(idea).collect()
}

impl KeyIdea {
    /// Adds the sentence's own gist to `gist`.
    pub fn of_sentence(
        wording: String,
        place: Place,
        mut gist: Gist,
        source: &Source,
        lexicon: &mut Lexicon,
    ) -> Self {
        let stems = source.words.distinct(source.words.text.tokens_at(place));
        let weights = stems.iter().map(|&(stem, _)| (stem, source.rarity(stem)));
        let total: f64 = weights.clone().map(|(_, weight)| weight).sum();
        gist.add_keywords(weights, (GIST_SHARE * total).min(GIST_WEIGHT));
        let (words, unit) = (Stemmed::read(&wording, source.language, lexicon), GivenUnit::new(wording, 1));
        Self { unit, position: 0, in_source: Some(place), words, cues: Vec::new(), gist: Some(gist) }
    }
}

/// The passage that an idea comes from, by its words and then by its meaning.
fn passage(
    idea: &Stemmed,
    passages: &[(Range<usize>, Place)],
    source: &Source,
    meaning: Option<&Meaning>,
) -> Option<Place> {
    let stems: Vec<Term> = idea.distinct(0..idea.stems.len()).into_iter().map(|it| it.0).collect();
    // A word that the source lacks is the teacher's own, and counts little against a passage.
    let weight = |stem: Term| source.rarity(stem) * if source.sentence_count(stem) > 0 { 1.0 } else { 0.5 };
    let total: f64 = stems.iter().map(|&stem| weight(stem)).sum();
    let closest = meaning.and_then(|it| Closest::new(&idea.text, &source.words.text, it).ok());
    let closest = closest.and_then(|it| it.sentences.first().copied()).filter(|it| it.is_close);
    let rate = |(tokens, place): &(Range<usize>, Place)| {
        let held = stems.iter().filter(|&&stem| source.words.stems[tokens.clone()].contains(&Some(stem)));
        let share = held.clone().map(|&stem| weight(stem)).sum::<f64>() / total.max(f64::MIN_POSITIVE);
        let cosine = closest.filter(|it| overlap(it.passage, *place)).map(|it| it.similarity);
        let merit = if cosine.is_some() { share.midpoint(SURE_SHARE).max(share) + 0.01 } else { share };
        let is_sure = held.count() > 1 || share >= 0.5 || cosine.is_some_and(|it| it >= SURE_COSINE);
        (merit, (is_sure && merit >= MIN_SHARE).then_some(*place))
    };
    passages.iter().rev().map(rate).max_by(|a, b| a.0.total_cmp(&b.0))?.1
}
