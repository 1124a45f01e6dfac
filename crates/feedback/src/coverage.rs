//! Finds each key idea in a summary, as a unit of a pyramid.

use std::sync::Arc;

use sumlens_engine::metrics::Undefined;
use sumlens_engine::metrics::analysis::{Analysis, SAME_MEANING};
use sumlens_engine::metrics::meaning::Meaning;
use sumlens_engine::metrics::pyramid::{Pyramid, UnitMatch};
use sumlens_engine::metrics::text::{Edit, Lexicon, Place, Replacement, Text, Utf16Map};

use crate::claims::overlap;
use crate::ideas::KeyIdea;
use crate::source::Source;
use crate::stemmed::Stemmed;
use crate::{Idea, Pointer, Standing};

/// Confidences from which an idea counts. Children's own words match far less than a system's do, so these lie under the
/// pyramid's threshold. `docs/agreement.md` has their accuracy.
#[derive(Clone, Copy)]
struct Thresholds {
    found: f64,
    /// The student is asked "Is this it?".
    unsure: f64,
    /// Each further wording of an idea is another chance of a false match, so it needs more.
    by_other_wording: f64,
}

const BY_WORDS: Thresholds = Thresholds { found: 0.118, unsure: 0.07, by_other_wording: 0.3 };
const BY_MEANING: Thresholds = Thresholds { found: 0.11, unsure: 0.05, ..BY_WORDS };
const BY_ENTAILMENT: Thresholds = Thresholds { found: 0.33, unsure: 0.18, by_other_wording: 0.8 };
/// For a marked sentence with that model, which reads it as it does any unit.
const MARKED: Thresholds = Thresholds { found: 0.25, unsure: 0.14, ..BY_WORDS };

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    Teacher,
    Marked,
    Guessed,
}

pub(crate) struct Ideas {
    pub all: Vec<KeyIdea>,
    pub origin: Origin,
    pub by_meaning: bool,
    thresholds: Thresholds,
    /// It has a unit for each wording, whose id is its idea's index.
    pyramid: Option<Pyramid>,
}

impl Ideas {
    pub fn new(
        all: Vec<KeyIdea>,
        origin: Origin,
        source: &Source,
        meaning: Option<&Meaning>,
        lexicon: &mut Lexicon,
    ) -> Result<Self, Undefined> {
        // Equal weights keep the pyramid's units in this order.
        let unit = |(at, idea): (usize, &KeyIdea)| {
            let mut unit = idea.unit.clone();
            (unit.id, unit.weight) = (Some(at as u32), 1);
            unit
        };
        let units: Vec<_> = all.iter().enumerate().map(unit).collect();
        let pyramid = Pyramid::from_units(&units, 1, source.language, lexicon).ok();
        let pyramid = pyramid.map(|it| match origin {
            Origin::Teacher => it.for_teacher(),
            _ => it.with_gists(all.iter().map(|idea| idea.gist.clone())),
        });
        let pyramid = pyramid.map(|it| it.matching_by(meaning, lexicon)).transpose()?;
        let thresholds = match meaning.map(Meaning::entailer) {
            None => BY_WORDS,
            Some(None) => BY_MEANING,
            Some(Some(_)) if origin == Origin::Teacher => BY_ENTAILMENT,
            Some(Some(_)) => MARKED,
        };
        Ok(Self { all, origin, by_meaning: meaning.is_some(), thresholds, pyramid })
    }

    /// Words at a place in `void` earn no idea.
    pub fn find(
        &self,
        summary: &Arc<Text>,
        source: &Source,
        analysis: Option<&Analysis>,
        pointers: &[Pointer],
        void: &[Place],
        lexicon: &mut Lexicon,
    ) -> Vec<Idea> {
        let replacements = analysis.map(|it| self.replacements(it, source, lexicon)).unwrap_or_default();
        let reworded = summary.reworded(&replacements, lexicon);
        let words = Stemmed::new(reworded.clone(), source.language, lexicon);
        let sentences: Vec<Place> = reworded.sentence_places().collect();
        let matches =
            self.pyramid.as_ref().map(|it| it.assess(reworded, lexicon).evidence().units).unwrap_or_default();
        let sentence_of = |unit: &UnitMatch| {
            let place = unit.place?;
            sentences.get(sentences.partition_point(|sentence| sentence.1 <= place.0)).copied()
        };
        let is_void = |place: Place| void.iter().any(|&it| overlap(it, place));
        let mut by_idea = matches.chunk_by(|a, b| a.id == b.id);
        let idea = |idea: &KeyIdea| {
            let wordings = by_idea.next().unwrap_or_default();
            let contradicted = wordings.first().filter(|it| it.contradicted);
            let Thresholds { found, unsure, by_other_wording } = self.thresholds;
            let is_enough = self.by_meaning
                || self.origin != Origin::Teacher
                || !shares_only_the_subject(idea, &words, source);
            let label = wordings.first().filter(|it| is_enough || it.confidence >= by_other_wording);
            let others = wordings.iter().skip(1).filter(|it| it.confidence >= by_other_wording);
            let best = (label.into_iter().chain(others))
                .filter(|it| contradicted.is_none() && !it.contradicted && !it.place.is_some_and(is_void))
                .max_by(|a, b| a.confidence.total_cmp(&b.confidence));
            let is_found =
                |it: &&UnitMatch| it.expressed || (self.origin != Origin::Guessed && it.confidence >= found);
            let pointed = pointers
                .iter()
                .filter(|it| it.idea == idea.unit.label)
                .find_map(|it| Some(summary.place(summary.locate(&it.sentence)?)));
            let standing = match (best.filter(is_found).and_then(sentence_of), pointed) {
                (Some(place), _) => Standing::Found(place),
                (None, Some(place)) => Standing::Pointed(place),
                (None, None) => Standing::NotFound,
            };
            let shares_no_word = |unit: &UnitMatch| {
                let tokens = unit.place.map_or(0..0, |it| words.text.tokens_at(it));
                !words.stems[tokens].iter().any(|stem| stem.is_some() && idea.words.stems.contains(stem))
            };
            let nearest = best.filter(|it| standing == Standing::NotFound && it.confidence >= unsure);
            Idea {
                text: idea.unit.label.clone(),
                hint: idea.unit.hint.clone(),
                position: idea.position,
                in_source: idea.in_source,
                cues: idea.cues.clone(),
                standing,
                confidence: best.map_or(0.0, |it| it.confidence),
                nearest: nearest.and_then(sentence_of),
                by_meaning: best
                    .is_some_and(|it| it.by_meaning.is_some() || (self.by_meaning && shares_no_word(it))),
                contradicted_by: contradicted.and_then(sentence_of),
                is_copied: false,
            }
        };
        self.all.iter().map(idea).collect()
    }

    /// Replaces synonyms with the ideas' own words, misspellings with corrections, and pronouns with names.
    fn replacements(&self, analysis: &Analysis, source: &Source, lexicon: &mut Lexicon) -> Vec<Replacement> {
        let mut is_in_idea = |word: &str| {
            let stems = Stemmed::read(word, source.language, lexicon).stems;
            stems
                .iter()
                .any(|stem| stem.is_some() && self.all.iter().any(|idea| idea.words.stems.contains(stem)))
        };
        let synonyms = analysis.synonyms.iter().filter_map(|synonym| {
            let (word, _) = synonym
                .words
                .iter()
                .find(|(word, similarity)| *similarity >= SAME_MEANING && is_in_idea(word))?;
            Some(Replacement::new(synonym.place, word))
        });
        synonyms.chain(analysis.corrections()).chain(analysis.first_mentions()).collect()
    }
}

/// Whether a summary has only those words of an idea that the whole source is about, such as "trees" of "Young trees are dear".
fn shares_only_the_subject(idea: &KeyIdea, summary: &Stemmed, source: &Source) -> bool {
    const MIN_SENTENCES: usize = 4;
    let is_subject = |stem| source.sentence_count(stem) >= MIN_SENTENCES.max(source.sentences.len() / 4);
    idea.words.stems.iter().flatten().all(|&stem| is_subject(stem) || !summary.stems.contains(&Some(stem)))
}

/// Keeps what was found by meaning in the `old` summary, where its sentence is still in the `new` one.
pub(crate) fn carry_over(old_ideas: &[Idea], old: &str, new: &str, ideas: &mut [Idea]) {
    let (edit, old_map, new_map) = (Edit::between(old, new), Utf16Map::new(old), Utf16Map::new(new));
    for (idea, earlier) in ideas.iter_mut().zip(old_ideas).filter(|(idea, earlier)| idea.text == earlier.text)
    {
        let place = earlier.in_summary().filter(|_| earlier.by_meaning && !idea.is_covered());
        if let Some(now) = place.and_then(|place| edit.carry(old_map.span(place).range())) {
            idea.standing = Standing::Found(Place(new_map.unit(now.start), new_map.unit(now.end)));
            idea.by_meaning = true;
        }
    }
}
