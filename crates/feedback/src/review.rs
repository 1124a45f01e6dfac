//! The feedback on one summary, once its source, question and key ideas are prepared.

use std::sync::Arc;

use sumlens_engine::Error;
use sumlens_engine::metrics::Undefined;
use sumlens_engine::metrics::analysis::Analysis;
use sumlens_engine::metrics::meaning::{Limit, Meaning};
use sumlens_engine::metrics::readability::Readability;
use sumlens_engine::metrics::text::{Language, Lexicon, Place, Term, Text};
use sumlens_engine::prepared::read_summary;
use sumlens_estimate::Estimate;

use crate::claims::Reading;
use crate::coverage::{self, Ideas, Origin};
use crate::question::Question;
use crate::source::Source;
use crate::stemmed::Stemmed;
use crate::structure::{self, Signals, Structure};
use crate::{
    Assignment, Feedback, Idea, IdeaState, Length, Obstacle, Pointer, Section, Standing, copying, map,
    obstacles, steps, unsourced, verdict,
};

pub(crate) fn too_long(reason: Undefined) -> Error {
    Error::Invalid(format!("Seeking key ideas {reason}."))
}

pub(crate) struct Review<'a> {
    pub source: &'a Source,
    pub ideas: &'a Ideas,
    pub assignment: &'a Assignment,
    /// `None` unless the source is English.
    pub meaning: Option<&'a Meaning>,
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
        let Self { source, ideas, assignment, meaning, ref mut lexicon } = *self;
        let (typed, language) = (read_summary(raw, lexicon)?, source.language);
        if ideas.by_meaning {
            Limit::Candidate.check([&*typed]).map_err(too_long)?;
        }
        let analysis = analysis.filter(|_| language == Language::English);
        let corrections: Vec<_> = analysis.iter().flat_map(|it| it.corrections()).collect();
        let spelled = Stemmed::new(typed.reworded(&corrections, lexicon), language, lexicon);
        let length = Length::new(source.words.text.word_count(), typed.word_count(), assignment);
        let obstacle = obstacles::of(&spelled, source, length, lexicon);

        let reading =
            meaning.filter(|_| obstacle.is_none()).map(|it| Reading::new(&typed, source, it, lexicon));
        let reading = reading.unwrap_or_default();
        let contradictions = reading.contradictions();
        let word_lists: Vec<_> = obstacles::word_lists(&spelled, source)
            .into_iter()
            .map(|it| spelled.text.token_place(it))
            .collect();
        let void: Vec<Place> =
            contradictions.iter().map(|it| it.in_summary).chain(word_lists.clone()).collect();
        let mut found = ideas.find(&typed, source, analysis, pointers, &void, lexicon);
        if let Some((old, old_ideas)) = previous {
            coverage::carry_over(old_ideas, old, raw, &mut found);
        }
        let lifts = copying::lifts(&spelled, source.prepared.index(lexicon));
        let pasted = copying::pasted_ideas(ideas, &mut found, &spelled);
        copying::mark_copied(&mut found, &lifts, &typed);

        let map = map::sections(source, &spelled, &reading);
        let estimate = estimate(&typed, &spelled, source, lexicon);
        let topic = source.prepared.topic(lexicon);
        let is_unrelated = (estimate.is_none_or(|it| it.is_off_topic) || map::drifts(source, &spelled, &map))
            && !is_connected(&spelled, topic, &found, &map);
        let obstacle = obstacle.or(is_unrelated.then_some(Obstacle::OffTopic));
        if matches!(obstacle, Some(Obstacle::OffTopic | Obstacle::WordList)) {
            found
                .iter_mut()
                .for_each(|it| (it.standing, it.nearest, it.is_copied) = (Standing::NotFound, None, false));
        }

        let asked = if language == Language::English { &*assignment.question } else { "" };
        let question = Question::new(Stemmed::read(asked, language, lexicon), source);
        let labels = ideas.all.iter().flat_map(|idea| [&*idea.unit.label, &*idea.unit.hint]);
        let given = labels.chain([&*assignment.question]).collect::<Vec<_>>().join("\n");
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
                .then(|| Readability::new(&typed, analysis, topic, language, lexicon)),
            parts: question.answers(&spelled, &lifts, &map),
            lifted: copying::share(&lifts, false, &spelled),
            quoted: copying::share(&lifts, true, &spelled),
            are_guessed: ideas.origin == Origin::Guessed,
            are_marked: ideas.origin == Origin::Marked,
            are_claims_checked: reading.is_complete,
            unchecked: verdict::unchecked(language, &reading),
            language,
            obstacle,
            ideas: found,
            map,
            contradictions,
            lifts,
            length,
            steps: Vec::new(),
            is_ready: false,
            praise: String::new(),
            bands: Err(String::new()),
            earlier: None,
        };
        let unrelated = map::unrelated(source, &spelled, &reading);
        let findings =
            steps::Findings { pasted, word_lists, unrelated, is_question_specific: question.is_specific };
        feedback.steps = steps::steps(&feedback, &findings, &typed, source, analysis);
        feedback.is_ready = feedback.steps.is_empty() && !reading.is_pending;
        feedback.praise = verdict::praise(&feedback);
        feedback.bands = verdict::bands(&feedback, estimate);
        Ok(feedback)
    }
}

fn estimate(
    typed: &Arc<Text>,
    spelled: &Stemmed,
    source: &Source,
    lexicon: &mut Lexicon,
) -> Option<Estimate> {
    (source.language == Language::English && source.words.text.has_words() && typed.has_words()).then(|| {
        // It was fitted to summaries as typed, but a misspelled word is no change of topic.
        let mut it = source.prepared.estimate(typed, lexicon);
        it.is_off_topic = it.is_off_topic && source.prepared.estimate(&spelled.text, lexicon).is_off_topic;
        it
    })
}

/// Whether a summary names the source's subject, or has several things from it. A very short one gets the benefit of
/// the doubt if it has an idea.
fn is_connected(summary: &Stemmed, topic: &[Term], ideas: &[Idea], map: &[Section]) -> bool {
    const MIN_SIGNS: usize = 5;
    const MAX_SHORT: usize = 10;
    const SURE: f64 = 0.45;
    let has = |stem: &&Term| summary.stems.contains(&Some(**stem));
    let is_short = summary.distinct(0..summary.stems.len()).len() <= MAX_SHORT;
    topic.first().filter(has).is_some()
        || topic.iter().filter(has).count() + map.iter().filter(|it| it.state == IdeaState::Found).count()
            >= MIN_SIGNS
        || ideas.iter().any(|it| it.is_covered() && (is_short || it.confidence >= SURE))
}
