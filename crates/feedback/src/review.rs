//! The feedback on one summary, once its source and key ideas are prepared.

use std::sync::Arc;

use sumlens_engine::Error;
use sumlens_engine::metrics::Undefined;
use sumlens_engine::metrics::analysis::Analysis;
use sumlens_engine::metrics::meaning::Limit;
use sumlens_engine::metrics::readability::Readability;
use sumlens_engine::metrics::text::{Language, Lexicon, Text};
use sumlens_engine::prepared::read_summary;
use sumlens_estimate::{CONTENT_BANDS, Estimate, WORDING_BANDS, is_english};

use crate::coverage::{self, Ideas};
use crate::source::Source;
use crate::stemmed::Stemmed;
use crate::structure::{self, Signals, Structure};
use crate::{Assignment, Band, Bands, Feedback, Idea, Length, Obstacle, Pointer, copying, steps, unsourced};

const MIN_WORDS: usize = 5;
/// With this share of its words copied, quoted or not, a summary shows too little of its writer.
const MOSTLY_COPIED: f64 = 0.75;

pub(crate) fn too_long(reason: Undefined) -> Error {
    Error::Invalid(format!("Seeking key ideas {reason}."))
}

pub(crate) struct Review<'a> {
    pub source: &'a Source,
    pub ideas: &'a Ideas,
    pub assignment: &'a Assignment,
    pub lexicon: &'a mut Lexicon,
}

impl Review<'_> {
    pub fn of(
        &mut self,
        raw: &Arc<str>,
        analysis: Option<&Analysis>,
        pointers: &[Pointer],
        previous: Option<&(Arc<str>, Vec<Idea>)>,
    ) -> Result<Feedback, Error> {
        let Self { source, ideas, assignment, ref mut lexicon } = *self;
        let typed = read_summary(raw, lexicon)?;
        if ideas.by_meaning {
            Limit::Candidate.check([&*typed]).map_err(too_long)?;
        }
        let corrections: Vec<_> = analysis.iter().flat_map(|it| it.corrections()).collect();
        let spelled = Stemmed::new(typed.reworded(&corrections, lexicon), lexicon);

        let length = length(source.words.text.word_count(), typed.word_count(), assignment);
        let lifts = copying::lifts(&spelled, source.prepared.index(lexicon));
        let share = |is_quoted: bool| {
            let tokens: usize =
                lifts.iter().filter(|lift| lift.is_quoted == is_quoted).map(|lift| lift.length).sum();
            tokens as f64 / spelled.stems.len().max(1) as f64
        };
        let (lifted, quoted) = (share(false), share(true));
        let mut found = ideas.find(&typed, analysis, pointers, lexicon);
        if let Some((old, old_ideas)) = previous {
            coverage::carry_over(old_ideas, old, raw, &mut found);
        }
        for idea in &mut found {
            let is_copied =
                |place| 2 * copying::lifted_tokens(&lifts, &typed, place) > typed.tokens_at(place).len();
            idea.is_copied = idea.in_summary().is_some_and(is_copied);
        }
        let estimate = (length.source > 0 && length.summary > 0).then(|| {
            // It was fitted to summaries as typed, but a misspelled word is no change of topic.
            let mut it = source.prepared.estimate(&typed, lexicon);
            it.is_off_topic =
                it.is_off_topic && source.prepared.estimate(&spelled.text, lexicon).is_off_topic;
            it
        });
        let topic = source.prepared.topic(lexicon);
        let shares_content = found.iter().any(|idea| idea.is_covered())
            || topic.iter().any(|&stem| spelled.stems.contains(&Some(stem)));
        let obstacle =
            obstacle(length, &typed, !shares_content && estimate.is_some_and(|it| it.is_off_topic));
        let given = ideas
            .all
            .iter()
            .map(|idea| &*idea.unit.label)
            .chain([&*assignment.question])
            .collect::<Vec<_>>()
            .join("\n");
        let signals = |(structure, in_source): (Structure, &Vec<_>)| Signals {
            structure,
            in_source: in_source.clone(),
            in_summary: structure::find(structure, &spelled.text, lexicon),
        };
        let mut feedback = Feedback {
            signals: Structure::ALL.into_iter().zip(&source.signals).map(signals).collect(),
            strangers: match obstacle {
                None => unsourced::names_and_numbers(&spelled.text, analysis, source, &given, lexicon),
                Some(_) => Vec::new(),
            },
            readability: typed
                .has_words()
                .then(|| Readability::new(&typed, analysis, topic, Language::English, lexicon)),
            bands: bands(obstacle, lifted + quoted, estimate, source),
            obstacle,
            steps: Vec::new(),
            ideas: found,
            are_guessed: ideas.are_guessed,
            lifts,
            lifted,
            quoted,
            length,
            earlier: None,
        };
        feedback.steps = steps::steps(&feedback, &typed, analysis);
        Ok(feedback)
    }
}

/// Unless a teacher says otherwise, from a twelfth of the source to a half.
fn length(source: usize, summary: usize, assignment: &Assignment) -> Length {
    let [least, most] =
        [assignment.least_words, assignment.most_words].map(|words| words.map(|it| it as usize));
    let usual = (source / 12).clamp(MIN_WORDS, 60).next_multiple_of(5);
    let low = least.unwrap_or(usual.min(most.map_or(usual, |most| most / 2)));
    let high = most.unwrap_or((source / 2).next_multiple_of(10).max(2 * low).max(20));
    Length { source, summary, least: low.min(high), most: high.max(low), is_set: least.or(most).is_some() }
}

fn obstacle(length: Length, summary: &Text, is_unrelated: bool) -> Option<Obstacle> {
    Some(match length {
        Length { source: 0, .. } => Obstacle::NoSource,
        Length { summary: 0, .. } => Obstacle::NoSummary,
        _ if !is_english(summary) => Obstacle::NotEnglish,
        Length { source, summary, .. } if summary >= 40 && 2 * summary >= 3 * source => Obstacle::Swapped,
        Length { summary: ..MIN_WORDS, .. } => Obstacle::TooFewWords,
        _ if is_unrelated => Obstacle::OffTopic,
        _ => return None,
    })
}

fn bands(
    obstacle: Option<Obstacle>,
    copied: f64,
    estimate: Option<Estimate>,
    source: &Source,
) -> Result<Bands, String> {
    let band = |score: f64, cuts: [f64; 2]| {
        [Band::Low, Band::Middle, Band::High][cuts.iter().filter(|&&cut| score >= cut).count()]
    };
    let reason = match (obstacle, estimate) {
        (Some(Obstacle::Swapped), _) => "your summary is longer than the source",
        (Some(Obstacle::TooFewWords), _) => "I need at least one whole sentence",
        (Some(Obstacle::NotEnglish), _) => "I only know English, and this seems to be another language",
        (Some(Obstacle::OffTopic), _) => {
            "I could not connect this with the source. It may be about something other than that"
        }
        (Some(_), _) | (_, None) => "I need both texts",
        _ if !source.is_english => "I only know English, and the source seems to be in another language",
        (_, Some(it)) if it.is_off_topic => {
            "I could connect too little of this with the source to be fair to it"
        }
        _ if copied >= MOSTLY_COPIED => {
            "most of these words are the source's, so they can't show what you understood"
        }
        (None, Some(it)) => {
            return Ok(Bands {
                content: band(it.content, CONTENT_BANDS),
                wording: band(it.wording, WORDING_BANDS),
            });
        }
    };
    Err(format!("No estimate yet, because {reason}."))
}
