//! What to do next, in words for a twelve-year-old, the most useful first.

use sumlens_engine::metrics::analysis::{Analysis, Finding, Referent};
use sumlens_engine::metrics::text::{Place, Text};

use crate::headings::heading_tokens;
use crate::{Band, Feedback, Idea, Length, Obstacle, Step, StepKind};

/// Shares of the summary's words, from which each matters more than a missing idea.
const MUCH_LIFTED: f64 = 0.3;
const MUCH_QUOTED: f64 = 0.5;
const MUCH_REPEATED: f64 = 0.3;
/// A shorter repeat is often just the name of the subject.
const MIN_REPEATED_WORDS: usize = 8;
/// In words.
const MAX_SENTENCE_LENGTH: usize = 55;
const MAX_UNPUNCTUATED_LENGTH: usize = 20;
const MAX_WORDS_QUOTED: usize = 7;

pub(crate) fn steps(feedback: &Feedback, summary: &Text, analysis: Option<&Analysis>) -> Vec<Step> {
    if let Some(obstacle) = feedback.obstacle {
        return vec![obstacle_step(obstacle, feedback)];
    }
    let writer = StepWriter { feedback, summary };
    let mut missing = (0..feedback.ideas.len())
        .filter(|&at| !feedback.ideas[at].is_covered())
        .map(|at| writer.idea(at))
        .peekable();
    let main = missing.next_if(|step| step.kind == StepKind::Idea(0));
    // A full summary may leave a guessed idea out on purpose, so one such hint is enough, and comes late.
    let is_full = feedback.are_guessed && feedback.bands.as_ref().is_ok_and(|it| it.content == Band::High);
    let (next, further) = if is_full { (None, missing.next()) } else { (missing.next(), missing.next()) };
    let (mut lifted, mut repeated) = (writer.lifted(), writer.repeated());
    let repeated_words = feedback.readability.as_ref().map_or(0, |it| it.repeated_words);
    let faults = |kind, findings: Option<&Vec<Finding>>| writer.faults(kind, findings?);
    let mut spelling = faults(StepKind::Spelling, analysis.map(|it| &it.spelling));
    let mut length = writer.length();
    let order = [
        lifted.take_if(|_| feedback.lifted >= MUCH_LIFTED),
        repeated.take_if(|_| repeated_words as f64 >= MUCH_REPEATED * feedback.length.summary as f64),
        main,
        writer.capitals(),
        writer.punctuation(),
        writer.quoted(),
        length.take_if(|_| feedback.length.is_set),
        next,
        lifted,
        spelling.take_if(|step| step.in_summary.len() >= 3),
        writer.unsourced(),
        length,
        repeated,
        further,
        spelling,
        faults(StepKind::Grammar, analysis.and_then(|it| it.grammar.as_ref())),
        analysis.and_then(|it| writer.pronoun(it)),
    ];
    order.into_iter().flatten().collect()
}

fn step(kind: StepKind, title: &str, hint: impl Into<String>) -> Step {
    Step { kind, title: title.into(), hint: hint.into(), in_summary: Vec::new(), in_source: Vec::new() }
}

fn obstacle_step(obstacle: Obstacle, feedback: &Feedback) -> Step {
    let (title, hint) = match obstacle {
        Obstacle::NoSource => (
            "Add the text that you read",
            "Paste it in the Source box, so that I can compare your summary with it.",
        ),
        Obstacle::NoSummary => (
            "Start your summary",
            "Read the source, then look away. What is it mostly about? Write that in one sentence.",
        ),
        Obstacle::Swapped => (
            "Are your two texts the wrong way round?",
            "Your summary is longer than the source. The text that you read goes in the Source box.",
        ),
        Obstacle::TooFewWords => (
            "Good start. Now make it a sentence",
            "Say who or what the source is about, and the most important thing it tells you.",
        ),
        Obstacle::NotEnglish => (
            "I can only check English",
            "Your summary seems to be in another language. If you can, try it in English. Simple words are fine.",
        ),
        Obstacle::OffTopic => (
            "Name what the source is about",
            "I couldn't connect this with the source. That may be my mistake, if it is all in your own words. Check that the right text is in each box, and say who or what the source is about.",
        ),
    };
    let points = matches!(obstacle, Obstacle::TooFewWords | Obstacle::OffTopic);
    let main = feedback.ideas.first().and_then(|idea| idea.in_source).filter(|_| points);
    Step { in_source: main.into_iter().collect(), ..step(StepKind::Obstacle(obstacle), title, hint) }
}

struct StepWriter<'a> {
    feedback: &'a Feedback,
    summary: &'a Text,
}

impl StepWriter<'_> {
    /// The start of some words of the summary, in quotation marks.
    fn quote(&self, place: Place) -> String {
        let tokens = self.summary.tokens_at(place);
        let spans = &self.summary.spans()[tokens.start..tokens.end.min(tokens.start + MAX_WORDS_QUOTED)];
        let words = spans
            .first()
            .zip(spans.last())
            .map_or("", |(first, last)| &self.summary.raw()[first.range().start..last.range().end]);
        format!(
            "“{}{}”",
            words.chars().take(80).collect::<String>(),
            if tokens.len() > spans.len() { "…" } else { "" }
        )
    }

    fn about(
        &self,
        places: Vec<Place>,
        kind: StepKind,
        title: &str,
        hint: impl FnOnce(String) -> String,
    ) -> Option<Step> {
        let hint = hint(self.quote(*places.first()?));
        Some(Step { in_summary: places, ..step(kind, title, hint) })
    }

    fn idea(&self, at: usize) -> Step {
        let Idea { cues, in_source, .. } = &self.feedback.ideas[at];
        let cues: Vec<String> = cues.iter().map(|cue| format!("“{cue}”")).collect();
        let title = if at == 0 { "Say the main idea" } else { "Add another key idea" };
        let part = if cues.is_empty() {
            "this part".into()
        } else {
            format!("the part about {}", cues.join(" and "))
        };
        let hint = match at > 0 && self.feedback.are_guessed {
            true => format!(
                "Read {part} again. Does it matter for your task? If so, say its point in your own words."
            ),
            false => format!("Read {part} again. What is its point? Say that in your own words."),
        };
        Step { in_source: in_source.iter().copied().collect(), ..step(StepKind::Idea(at), title, hint) }
    }

    fn lifted(&self) -> Option<Step> {
        let longest =
            self.feedback.lifts.iter().rev().filter(|lift| !lift.is_quoted).max_by_key(|lift| lift.length)?;
        let hint = format!(
            "{} is the same as in the source. Cover the source, and say it as you would to a friend. If you need the exact \
             words, put them in quotation marks.",
            self.quote(longest.in_summary)
        );
        Some(Step {
            in_summary: vec![longest.in_summary],
            in_source: vec![longest.in_source],
            ..step(StepKind::Lifted, "Use your own words", hint)
        })
    }

    fn quoted(&self) -> Option<Step> {
        let longest = self.feedback.lifts.iter().filter(|lift| lift.is_quoted).max_by_key(|lift| lift.length);
        let places = longest.filter(|_| self.feedback.quoted >= MUCH_QUOTED).map(|lift| lift.in_summary);
        self.about(places.into_iter().collect(), StepKind::Quoted, "Quote less, and explain more", |quote| {
            format!("You used quotation marks, which is right. But quotations make up half of your summary or more. Could you say {quote} yourself?")
        })
    }

    fn capitals(&self) -> Option<Step> {
        let raw = self.summary.raw();
        let is_all_capitals =
            raw.matches(char::is_uppercase).count() > 4 * raw.matches(char::is_lowercase).count();
        let first = self.summary.sentence_places().take(usize::from(is_all_capitals)).collect();
        self.about(first, StepKind::Capitals, "Use small letters", |_| {
            "All capitals are hard to read. Keep them for names, and for the first letter of each sentence."
                .into()
        })
    }

    fn punctuation(&self) -> Option<Step> {
        let longest = if self.summary.raw().contains(['.', '!', '?']) {
            MAX_SENTENCE_LENGTH
        } else {
            MAX_UNPUNCTUATED_LENGTH
        };
        let quotes = self.feedback.lifts.iter();
        let own_words = |place: Place| {
            let copied: usize = quotes
                .clone()
                .filter(|it| place.0 <= it.in_summary.0 && it.in_summary.1 <= place.1)
                .map(|it| it.length)
                .sum();
            self.summary.tokens_at(place).len().saturating_sub(copied)
        };
        let long = self.summary.sentence_places().find(|&place| own_words(place) > longest);
        self.about(long.into_iter().collect(), StepKind::Punctuation, "Show where sentences end", |quote| {
            format!("{quote} goes on for a long time with no full stop. Read it aloud, and put one where each thought ends.")
        })
    }

    fn repeated(&self) -> Option<Step> {
        let repeats = self.feedback.readability.as_ref()?.repeats.iter().copied();
        // Making a point and then quoting the evidence for it is what school asks for.
        let mut quotations =
            self.feedback.lifts.iter().filter(|lift| lift.is_quoted).map(|lift| lift.in_summary).peekable();
        let mut is_quoted = |place: Place| {
            while quotations.next_if(|it| it.1 <= place.0).is_some() {}
            quotations.peek().is_some_and(|it| it.0 < place.1)
        };
        let long = repeats
            .filter(|&place| self.summary.tokens_at(place).len() >= MIN_REPEATED_WORDS && !is_quoted(place));
        self.about(long.collect(), StepKind::Repeated, "Say each thing once", |quote| {
            format!("{quote} is close to something you said before. Keep the clearer one.")
        })
    }

    fn unsourced(&self) -> Option<Step> {
        self.about(self.feedback.strangers.clone(), StepKind::Strangers, "Check a name or number", |quote| {
            format!("I couldn't find {quote} in the source. Is it there, and written the same way? A summary keeps to what the source says.")
        })
    }

    fn length(&self) -> Option<Step> {
        let Length { summary, least, most, is_set, .. } = self.feedback.length;
        let aim = format!(
            "You have {summary} words. {} {least} to {most}.",
            if is_set { "Your task asks for" } else { "For this source, try" }
        );
        let sentences = self.summary.sentence_places();
        if summary < least {
            self.about(
                sentences.last().into_iter().collect(),
                StepKind::TooShort,
                "Say a little more",
                |quote| format!("{aim} What else does a reader need to know after {quote}?"),
            )
        } else if summary > most {
            let is_spare =
                |place: &Place| !self.feedback.ideas.iter().any(|idea| idea.in_summary() == Some(*place));
            let spare = sentences.max_by_key(|place| (is_spare(place), place.1 - place.0));
            self.about(spare.into_iter().collect(), StepKind::TooLong, "Make it shorter", |quote| {
                format!("{aim} Look for examples and small details. Does a reader need all of {quote}?")
            })
        } else {
            None
        }
    }

    fn faults(&self, kind: StepKind, findings: &[Finding]) -> Option<Step> {
        let title = if kind == StepKind::Spelling { "Check your spelling" } else { "Check your grammar" };
        let heading = heading_tokens(self.summary);
        let places = findings.iter().map(|it| it.place);
        let places: Vec<_> = places.filter(|&place| self.summary.tokens_at(place).start >= heading).collect();
        let count = places.len();
        self.about(places, kind, title, |quote| match count {
            1 => format!("Look at {quote} again. I may be wrong, so you decide."),
            count => format!(
                "There are {count} places to look at. Start with {quote}. I may be wrong, so you decide."
            ),
        })
    }

    fn pronoun(&self, analysis: &Analysis) -> Option<Step> {
        let first = analysis.pronouns.iter().find(|it| it.referent == Referent::Missing).map(|it| it.place);
        self.about(first.into_iter().collect(), StepKind::Pronoun, "Say who or what you mean", |quote| {
            format!(
                "Someone who hasn't read the source may not know what {quote} stands for. Can you name it?"
            )
        })
    }
}
