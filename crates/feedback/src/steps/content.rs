//! Steps on what a summary says and leaves out. Each says what was found, and asks rather than accuses.

use sumlens_engine::metrics::text::Place;

use super::{StepWriter, quote, quote_up_to, step};
use crate::{Contradiction, Idea, IdeaState, QuestionPart, Section, Step, StepKind};

const MAX_CONTRADICTIONS: usize = 5;
/// In words: enough of two sentences to compare them.
const MAX_COMPARED: usize = 45;
const MAX_NEAREST: usize = 20;
/// A skipped stretch is asked about from this share of the source up.
const LARGE_PART: f64 = 0.15;
const MAX_SKIPPED: usize = 2;
/// A summary that surely draws on less of the source than this is not praised as finished.
const MIN_DRAWN_ON: f64 = 0.4;

impl StepWriter<'_> {
    pub fn contradicted(&self) -> Vec<Step> {
        let text = &self.source.words.text;
        let ask = |&Contradiction { in_summary, in_source }: &Contradiction| {
            let hint = format!(
                "You wrote {}. The source says {} ({}).",
                quote_up_to(MAX_COMPARED, self.summary, in_summary),
                quote_up_to(MAX_COMPARED, text, in_source),
                self.source.outline().position(text.tokens_at(in_source), text.terms().len()),
            );
            let title = "Read this again. Does it say the same as you?";
            Step {
                in_summary: vec![in_summary],
                in_source: vec![in_source],
                ..step(StepKind::Contradicted, title, hint)
            }
        };
        self.feedback.contradictions.iter().take(MAX_CONTRADICTIONS).map(ask).collect()
    }

    pub fn unanswered(&self) -> Vec<Step> {
        let ask = |part: &QuestionPart| {
            let place = part.in_source.filter(|_| !part.is_answered)?;
            let hint = format!(
                "I couldn't find your answer to “{}”. Read {}.",
                part.wording,
                self.source.directions(place)
            );
            Some(Step {
                in_source: vec![place],
                ..step(StepKind::Unanswered, "Answer the whole question", hint)
            })
        };
        self.feedback.parts.iter().filter_map(ask).collect()
    }

    pub fn evidence(&self) -> Option<Step> {
        let part = self.feedback.parts.iter().find(|it| it.asks_evidence && !it.is_answered)?;
        let hint = format!(
            "Your task says “{}”, and I found no quotation. Choose a few words of the source that show your point, and \
             put them in quotation marks.",
            part.wording
        );
        Some(step(StepKind::Unanswered, "Add evidence from the source", hint))
    }

    /// The missing ideas, and then the doubtful ones.
    pub fn ideas(&self) -> Vec<Step> {
        let ideas = || self.feedback.listed_ideas().iter().enumerate().filter(|(_, idea)| !idea.is_covered());
        let (missing, unsure) =
            (ideas().filter(|it| it.1.nearest.is_none()), ideas().filter(|it| it.1.nearest.is_some()));
        missing.chain(unsure).map(|(at, idea)| self.idea(at, idea)).collect()
    }

    fn idea(&self, at: usize, idea: &Idea) -> Step {
        let shown = idea.shown().trim().trim_end_matches('.');
        let (title, named) = match self.feedback.are_marked {
            true => ("Use a sentence that you marked", "the point of a sentence that you marked".into()),
            false if idea.hint.is_empty() => ("Add a key idea", format!("the idea “{shown}”")),
            false => ("Add a key idea", format!("the idea behind the hint “{shown}”")),
        };
        // A teacher's idea is placed in the source by a guess.
        let lead =
            if self.feedback.are_marked { "Read" } else { "For the closest passage that I can find, see" };
        let reading =
            idea.in_source.map(|it| format!(" {lead} {}.", self.source.directions(it))).unwrap_or_default();
        let step = match idea.nearest {
            Some(nearest) => {
                let wrote = quote_up_to(MAX_NEAREST, self.summary, nearest);
                let hint =
                    format!("I'm not sure that you have {named}. Your nearest sentence is {wrote}.{reading}");
                Step { in_summary: vec![nearest], ..step(StepKind::Unsure(at), "Is this it?", hint) }
            }
            None => step(
                StepKind::Idea(at),
                title,
                format!("I couldn't find {named}.{reading} Say it in your own words."),
            ),
        };
        Step { in_source: idea.in_source.into_iter().collect(), ..step }
    }

    /// With a list of ideas, or a question about one thing, it is right to skip the rest.
    pub fn skipped(&self) -> Vec<Step> {
        let map = &self.feedback.map;
        let is_asked_about = |run: &[Section]| {
            let mut unanswered = self.feedback.parts.iter().filter(|it| !it.is_answered);
            unanswered.any(|part| run.iter().any(|it| Some(it.in_source) == part.in_source))
        };
        if !self.feedback.listed_ideas().is_empty() || self.findings.is_question_specific || map.len() < 2 {
            return Vec::new();
        }
        let share = |run: &[Section]| run.iter().map(|it| it.share).sum::<f64>();
        let largest = |is_wanted: &dyn Fn(&Section) -> bool| {
            let runs = map.chunk_by(|a, b| is_wanted(a) == is_wanted(b));
            let mut runs: Vec<_> = runs
                .filter(|run| is_wanted(&run[0]) && share(run) >= LARGE_PART && !is_asked_about(run))
                .collect();
            tiny_sort::stable::sort_by(&mut runs, |a, b| share(b).total_cmp(&share(a)));
            runs
        };
        let ask = |run: &[Section], kind: StepKind, title: &str, finding: &str| {
            let place = Place(run[0].in_source.0, run[run.len() - 1].in_source.1);
            let hint = format!(
                "{finding} {}. Does a reader need it? If so, say its point in your own words.",
                self.source.directions(place)
            );
            Step { in_source: vec![place], ..step(kind, title, hint) }
        };
        let skipped = largest(&|it| it.state == IdeaState::Missing);
        let drawn_on: f64 = map.iter().filter(|it| it.state == IdeaState::Found).map(|it| it.share).sum();
        if skipped.is_empty() && drawn_on < MIN_DRAWN_ON {
            let unsure = largest(&|it| it.state != IdeaState::Found).into_iter().take(1);
            let finding = "I can't tell whether you used";
            return unsure
                .map(|run| ask(run, StepKind::MaybeSkipped, "Did you use this part?", finding))
                .collect();
        }
        let skipped = skipped.into_iter().take(MAX_SKIPPED);
        skipped
            .map(|run| ask(run, StepKind::Skipped, "Look at a part that you skipped", "I found nothing on"))
            .collect()
    }

    pub fn unrelated(&self) -> Option<Step> {
        self.about(self.findings.unrelated.clone(), StepKind::Unrelated, "Is this in the source?", &|quote| {
            format!("I couldn't connect {quote} with the source. A summary keeps to what the source says.")
        })
    }

    pub fn unsourced(&self) -> Option<Step> {
        let first = quote(self.summary, *self.feedback.strangers.first()?);
        let hint = format!(
            "I couldn't find {first} in the source. Is it there, and written the same way? A summary keeps to what the \
             source says."
        );
        Some(Step {
            in_summary: self.feedback.strangers.clone(),
            ..step(StepKind::Strangers, "Check a name or number", hint)
        })
    }
}
