//! Steps on how a summary is written: copying, length, repeats and mistakes.

use sumlens_engine::metrics::analysis::{Analysis, Finding, Referent};
use sumlens_engine::metrics::text::Place;

use super::{StepWriter, quote, step};
use crate::claims::overlap;
use crate::copying::quoted_tokens;
use crate::headings::heading_tokens;
use crate::{Step, StepKind};

/// A share of the summary's words.
const MUCH_QUOTED: f64 = 0.5;
/// A shorter repeat is often just the name of the subject.
const MIN_REPEATED_WORDS: usize = 8;
/// In words.
const MAX_SENTENCE_LENGTH: usize = 55;
const MAX_UNPUNCTUATED_LENGTH: usize = 20;

impl StepWriter<'_> {
    pub fn pasted(&self) -> Option<Step> {
        self.about(self.findings.pasted.clone(), StepKind::Pasted, "Use your own words", &|quote| {
            format!("{quote} is the same as in your teacher's list. Cover the list, and say it as you would to a friend.")
        })
    }

    pub fn word_list(&self) -> Option<Step> {
        self.about(self.findings.word_lists.clone(), StepKind::WordList, "Write whole sentences", &|quote| {
            format!("{quote} reads like a list of words. Keep those that matter most, and say something about them.")
        })
    }

    pub fn lifted(&self) -> Option<Step> {
        let longest =
            self.feedback.lifts.iter().rev().filter(|lift| !lift.is_quoted).max_by_key(|lift| lift.length)?;
        let hint = format!(
            "{} is {}the same as in the source. Cover the source, and say it as you would to a friend. If you need the exact \
             words, put quotation marks before and after them.",
            quote(self.summary, longest.in_summary),
            if longest.is_altered { "nearly " } else { "" }
        );
        Some(Step {
            in_summary: vec![longest.in_summary],
            in_source: vec![longest.in_source],
            ..step(StepKind::Lifted, "Use your own words", hint)
        })
    }

    pub fn quoted(&self) -> Option<Step> {
        let longest = self.feedback.lifts.iter().filter(|lift| lift.is_quoted).max_by_key(|lift| lift.length);
        let places = longest.filter(|_| self.feedback.quoted >= MUCH_QUOTED).map(|lift| lift.in_summary);
        self.about(places.into_iter().collect(), StepKind::Quoted, "Quote less, and explain more", &|quote| {
            format!("You used quotation marks, which is right. But quotations make up half of your summary or more. Could you say {quote} yourself?")
        })
    }

    pub fn capitals(&self) -> Option<Step> {
        let raw = self.summary.raw();
        let is_all_capitals =
            raw.matches(char::is_uppercase).count() > 4 * raw.matches(char::is_lowercase).count();
        let first = self.summary.sentence_places().take(usize::from(is_all_capitals)).collect();
        self.about(first, StepKind::Capitals, "Use small letters", &|_| {
            "All capitals are hard to read. Keep them for names, and for the first letter of each sentence."
                .into()
        })
    }

    pub fn punctuation(&self) -> Option<Step> {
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
        self.about(long.into_iter().collect(), StepKind::Punctuation, "Show where sentences end", &|quote| {
            format!("{quote} goes on for a long time with no full stop. Read it aloud, and put one where each thought ends.")
        })
    }

    pub fn repeated(&self) -> Option<Step> {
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
        self.about(long.collect(), StepKind::Repeated, "Say each thing once", &|quote| {
            format!("{quote} is close to something you said before. Keep the clearer one.")
        })
    }

    pub fn length(&self) -> Option<Step> {
        let length = self.feedback.length;
        let aim = format!("You have {} words. {}", length.summary, length.aim());
        let sentences = self.summary.sentence_places();
        if length.is_too_short() {
            self.about(
                sentences.last().into_iter().collect(),
                StepKind::TooShort,
                "Say a little more",
                &|quote| format!("{aim} What else does a reader need to know after {quote}?"),
            )
        } else if length.is_too_long() {
            let is_spare =
                |place: &Place| !self.feedback.ideas.iter().any(|idea| idea.in_summary() == Some(*place));
            let spare = sentences.max_by_key(|place| (is_spare(place), place.1 - place.0));
            self.about(spare.into_iter().collect(), StepKind::TooLong, "Make it shorter", &|quote| {
                format!("{aim} Look for examples and small details. Does a reader need all of {quote}?")
            })
        } else {
            None
        }
    }

    pub fn faults(&self, kind: StepKind, findings: &[Finding]) -> Option<Step> {
        let title = if kind == StepKind::Spelling { "Check your spelling" } else { "Check your grammar" };
        let heading = heading_tokens(self.summary);
        // A quotation's grammar is its author's.
        let is_quoted = if kind == StepKind::Grammar { quoted_tokens(self.summary) } else { Vec::new() };
        let is_own = |place: Place| {
            let first = self.summary.tokens_at(place).start;
            first >= heading && is_quoted.get(first) != Some(&true)
        };
        let findings: Vec<_> = findings.iter().filter(|it| is_own(it.place)).collect();
        let first = findings.first()?;
        // A mark of punctuation is shown between its neighbours.
        let (tokens, count) = (self.summary.tokens_at(first.place), self.summary.terms().len());
        let around = tokens.start.saturating_sub(1)..(tokens.start + 1).min(count);
        let words = quote(
            self.summary,
            if tokens.is_empty() { self.summary.token_place(around) } else { first.place },
        );
        let reason = if kind == StepKind::Grammar { format!(" {}", first.message) } else { String::new() };
        let hint = match findings.len() {
            1 => format!("Look at {words} again.{reason} I may be wrong, so you decide."),
            count => format!(
                "There are {count} places to look at. Start with {words}.{reason} I may be wrong, so you decide."
            ),
        };
        Some(Step { in_summary: findings.iter().map(|it| it.place).collect(), ..step(kind, title, hint) })
    }

    pub fn pronoun(&self, analysis: &Analysis) -> Option<Step> {
        let is_own = |&place: &Place| !self.feedback.lifts.iter().any(|it| overlap(it.in_summary, place));
        let unclear = analysis.pronouns.iter().filter(|it| it.referent == Referent::Missing);
        let first = unclear.map(|it| it.place).find(is_own);
        self.about(first.into_iter().collect(), StepKind::Pronoun, "Say who or what you mean", &|quote| {
            format!(
                "Someone who hasn't read the source may not know what {quote} stands for. Can you name it?"
            )
        })
    }
}
