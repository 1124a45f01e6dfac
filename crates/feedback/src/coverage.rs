//! Finds each key idea in a summary, as a unit of a pyramid.

use std::sync::Arc;

use sumlens_engine::metrics::Undefined;
use sumlens_engine::metrics::analysis::{Analysis, SAME_MEANING};
use sumlens_engine::metrics::meaning::Meaning;
use sumlens_engine::metrics::pyramid::{Pyramid, UnitMatch};
use sumlens_engine::metrics::text::{Edit, Language, Lexicon, Place, Replacement, Text, Utf16Map};

use crate::ideas::KeyIdea;
use crate::stemmed::Stemmed;
use crate::{Idea, Pointer, Standing};

pub(crate) struct Ideas {
    pub all: Vec<KeyIdea>,
    pub are_guessed: bool,
    pub by_meaning: bool,
    pyramid: Option<Pyramid>,
}

impl Ideas {
    pub fn new(
        all: Vec<KeyIdea>,
        are_guessed: bool,
        meaning: Option<&Meaning>,
        lexicon: &mut Lexicon,
    ) -> Result<Self, Undefined> {
        // Equal weights keep the pyramid's units in this order.
        let units: Vec<_> = all
            .iter()
            .map(|idea| idea.unit.clone())
            .map(|mut unit| {
                unit.weight = 1;
                unit
            })
            .collect();
        let pyramid = Pyramid::from_units(&units, 1, Language::English, lexicon).ok();
        let pyramid = pyramid.map(|it| it.with_gists(all.iter().map(|idea| idea.gist.clone())));
        let pyramid = pyramid.map(|it| it.matching_by(meaning, lexicon)).transpose()?;
        Ok(Self { all, are_guessed, by_meaning: meaning.is_some(), pyramid })
    }

    pub fn find(
        &self,
        summary: &Arc<Text>,
        analysis: Option<&Analysis>,
        pointers: &[Pointer],
        lexicon: &mut Lexicon,
    ) -> Vec<Idea> {
        let replacements = analysis.map(|it| self.replacements(it, lexicon)).unwrap_or_default();
        let reworded = summary.reworded(&replacements, lexicon);
        let sentences: Vec<Place> = reworded.sentence_places().collect();
        let matches =
            self.pyramid.as_ref().map(|it| it.assess(reworded, lexicon).evidence().units).unwrap_or_default();
        let idea = |(at, idea): (usize, &KeyIdea)| {
            let expressed = matches.get(at).filter(|unit| unit.expressed);
            let sentence_of = |unit: &UnitMatch| {
                let place = unit.place?;
                sentences.get(sentences.partition_point(|sentence| sentence.1 <= place.0))
            };
            let found = expressed.and_then(sentence_of);
            let pointed = pointers
                .iter()
                .filter(|it| it.idea == idea.unit.label)
                .find_map(|it| summary.locate(&it.sentence));
            let standing = match (found, pointed) {
                (Some(&place), _) => Standing::Found(place),
                (None, Some(span)) => Standing::Pointed(summary.place(span)),
                (None, None) => Standing::NotFound,
            };
            Idea {
                text: idea.unit.label.clone(),
                in_source: idea.in_source,
                cues: idea.cues.clone(),
                standing,
                by_meaning: expressed.is_some_and(|unit| unit.by_meaning.is_some()),
                contradicted_by: matches
                    .get(at)
                    .filter(|unit| unit.contradicted)
                    .and_then(sentence_of)
                    .copied(),
                is_copied: false,
            }
        };
        self.all.iter().enumerate().map(idea).collect()
    }

    /// Replaces synonyms with the ideas' own words, misspellings with corrections, and pronouns with names.
    fn replacements(&self, analysis: &Analysis, lexicon: &mut Lexicon) -> Vec<Replacement> {
        let mut is_in_idea = |word: &str| {
            Stemmed::read(word, lexicon)
                .stems
                .iter()
                .flatten()
                .any(|stem| self.all.iter().any(|idea| idea.stems.contains(stem)))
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
