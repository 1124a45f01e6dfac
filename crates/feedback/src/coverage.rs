//! Finds each key idea in a summary.

use std::ops::Range;
use std::sync::Arc;

use sumlens_engine::metrics::Undefined;
use sumlens_engine::metrics::analysis::{Analysis, SAME_MEANING};
use sumlens_engine::metrics::meaning::Meaning;
use sumlens_engine::metrics::pyramid::{Pyramid, UnitMatch};
use sumlens_engine::metrics::text::{Edit, Language, Lexicon, Place, Replacement, Term, Text, Utf16Map};

use crate::ideas::{KeyIdea, Scope, best, is_negation};
use crate::source::{Source, Stemmed};
use crate::{Idea, Pointer, Standing};

/// A guessed idea is a whole sentence of the source, of which a summary rightly keeps only the gist: this
/// share of its words, weighted by their rarity…
const GIST_SHARE: f64 = 0.4;
/// …or as much as two words that only that sentence has.
const GIST_WEIGHT: f64 = 2.0;
/// By meaning, a guessed idea's gist has this confidence: more than its denial or its opposite can reach.
const GIST_CONFIDENCE: f64 = 0.3;
/// A section is covered by words that weigh this much, each by the square of the share of its uses that lie there.
const SECTION_WEIGHT: f64 = 2.3;
/// What a word counts for in the sentence before or after.
const NEIGHBOUR_SHARE: f64 = 0.5;
/// How many tokens a negation reaches.
const NEGATION_REACH: usize = 3;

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
        let pyramid = pyramid.map(|it| it.matching_by(meaning, lexicon)).transpose()?;
        Ok(Self { all, are_guessed, by_meaning: meaning.is_some(), pyramid })
    }

    pub fn find(
        &self,
        summary: &Arc<Text>,
        analysis: Option<&Analysis>,
        pointers: &[Pointer],
        source: &Source,
        lexicon: &mut Lexicon,
    ) -> Vec<Idea> {
        let replacements = analysis.map(|it| self.replacements(it, lexicon)).unwrap_or_default();
        let meant = Stemmed::new(summary.reworded(&replacements, lexicon), lexicon);
        let matches = self
            .pyramid
            .as_ref()
            .map(|it| it.assess(meant.text.clone(), lexicon).evidence().units)
            .unwrap_or_default();
        let (sentences, places): (_, Vec<Place>) =
            (meant.text.sentences(), meant.text.sentence_places().collect());
        let idea = |(at, idea): (usize, &KeyIdea)| {
            let sentence_if = |counts: &dyn Fn(&UnitMatch) -> bool| {
                let place = matches.get(at).filter(|unit| counts(unit))?.place?;
                Some(places.partition_point(|sentence| sentence.1 <= place.0))
            };
            let by_words = sentence_if(&|unit| unit.expressed && unit.by_meaning.is_none())
                .or_else(|| gist(idea, &meant, &sentences, source, lexicon));
            let has_gist =
                |unit: &UnitMatch| self.by_meaning && self.are_guessed && unit.confidence >= GIST_CONFIDENCE;
            let found = by_words.or_else(|| sentence_if(&|unit| unit.expressed || has_gist(unit)));
            let pointed = pointers
                .iter()
                .filter(|it| it.idea == idea.unit.label)
                .find_map(|it| summary.locate(&it.sentence));
            let standing = match (found.and_then(|at| places.get(at)), pointed) {
                (Some(&place), _) => Standing::Found(place),
                (None, Some(span)) => Standing::Pointed(summary.place(span)),
                (None, None) => Standing::NotFound,
            };
            Idea {
                text: idea.unit.label.clone(),
                in_source: idea.in_source,
                cues: idea.cues.clone(),
                standing,
                by_meaning: found != by_words,
                is_copied: false,
            }
        };
        self.all.iter().enumerate().map(idea).collect()
    }

    /// What the student meant: the ideas' own words for synonyms, right spellings, and names for pronouns.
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
pub(crate) fn carry_over(meant: &[Idea], old: &str, new: &str, ideas: &mut [Idea]) {
    let (edit, old_map, new_map) = (Edit::between(old, new), Utf16Map::new(old), Utf16Map::new(new));
    for (idea, earlier) in ideas.iter_mut().zip(meant).filter(|(idea, earlier)| idea.text == earlier.text) {
        let place = earlier.in_summary().filter(|_| earlier.by_meaning && !idea.is_covered());
        if let Some(now) = place.and_then(|place| edit.carry(old_map.span(place).range())) {
            idea.standing = Standing::Found(Place(new_map.unit(now.start), new_map.unit(now.end)));
            idea.by_meaning = true;
        }
    }
}

/// The sentence of the summary that best shows a guessed idea, if any shows it and does not deny it.
fn gist(
    idea: &KeyIdea,
    summary: &Stemmed,
    sentences: &[Range<usize>],
    source: &Source,
    lexicon: &Lexicon,
) -> Option<usize> {
    if let Scope::Itself = idea.scope {
        return None;
    }
    let needed =
        (GIST_SHARE * idea.stems.iter().map(|&stem| source.rarity(stem)).sum::<f64>()).min(GIST_WEIGHT);
    // From 1 up, the idea is there.
    let showing = |at: usize| {
        let own = summary.distinct(sentences[at].clone());
        let near = summary.distinct(
            sentences[at.saturating_sub(1)].start..sentences[(at + 1).min(sentences.len() - 1)].end,
        );
        let held = |weight: &dyn Fn(Term) -> f64| {
            let sum = |words: &[(Term, usize)]| words.iter().map(|&(stem, _)| weight(stem)).sum::<f64>();
            let has_two = own.iter().filter(|&&(stem, _)| weight(stem) > 0.0).count() >= 2;
            if has_two { (1.0 - NEIGHBOUR_SHARE) * sum(&own) + NEIGHBOUR_SHARE * sum(&near) } else { 0.0 }
        };
        let of_idea = |stem: Term| f64::from(idea.stems.contains(&stem));
        let in_scope = match &idea.scope {
            Scope::Section(shares) => {
                held(&|stem| shares.get(&stem).map_or(0.0, |share| share * share)) / SECTION_WEIGHT
            }
            // A central word of it, with another of its words, will do. An answer to a question may use any word
            // of the topic as the second, but must go beyond saying the question again.
            Scope::Theme { asked, central } => {
                let is_central = |stem| central.contains(&stem);
                let mut unasked = near.iter().map(|it| it.0).filter(|stem| !asked.contains(stem));
                // A name of two words, with nothing else from the source, only says what the subject is.
                let goes_beyond = unasked.clone().any(|stem| source.spread(stem) > 1)
                    && unasked.any(|stem| !is_central(stem) && source.spread(stem) > 0);
                f64::from(
                    goes_beyond
                        && own.iter().any(|&(stem, _)| is_central(stem))
                        && held(&|stem| {
                            f64::from(
                                idea.stems.contains(&stem)
                                    || (!asked.is_empty() && source.topic.contains(&stem)),
                            )
                        }) > 0.0,
                )
            }
            Scope::Itself => 0.0,
        };
        in_scope.max(held(&|stem| of_idea(stem) * source.rarity(stem)) / needed)
    };
    let denies = |at: usize| {
        let mut negations =
            sentences[at].clone().filter(|&token| is_negation(lexicon.spelling(summary.text.terms()[token])));
        negations.any(|token| {
            summary.stems[token..sentences[at].end]
                .iter()
                .take(NEGATION_REACH + 1)
                .flatten()
                .any(|it| idea.stems.contains(it))
        })
    };
    best((0..sentences.len()).filter(|&at| idea.denies || !denies(at)), showing)
        .filter(|&at| showing(at) >= 1.0)
}
