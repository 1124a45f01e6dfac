//! What to do next, in words for a twelve-year-old, the most useful first.

mod content;
mod obstacles;
mod writing;

use sumlens_engine::metrics::analysis::{Analysis, Finding};
use sumlens_engine::metrics::text::{Place, Text};

use crate::source::Source;
use crate::{Feedback, Step, StepKind};

/// Shares of the summary's words, from which each matters more than a missing idea.
pub(crate) const MUCH_LIFTED: f64 = 0.3;
const MUCH_REPEATED: f64 = 0.3;
const MAX_WORDS_QUOTED: usize = 7;

/// What only the steps tell. The places are in the summary.
pub(crate) struct Findings {
    /// Sentences that repeat a teacher's idea word for word.
    pub pasted: Vec<Place>,
    pub word_lists: Vec<Place>,
    pub unrelated: Vec<Place>,
    pub is_question_specific: bool,
}

struct StepWriter<'a> {
    feedback: &'a Feedback,
    findings: &'a Findings,
    summary: &'a Text,
    source: &'a Source,
}

pub(crate) fn steps(
    feedback: &Feedback,
    findings: &Findings,
    summary: &Text,
    source: &Source,
    analysis: Option<&Analysis>,
) -> Vec<Step> {
    if let Some(obstacle) = feedback.obstacle {
        return vec![obstacles::step(obstacle, source.language)];
    }
    let writer = StepWriter { feedback, findings, summary, source };
    let mut to_add = writer.unanswered().into_iter().chain(writer.ideas()).chain(writer.skipped());
    let (mut lifted, mut repeated, mut length) = (writer.lifted(), writer.repeated(), writer.length());
    let repeated_words = feedback.readability.as_ref().map_or(0, |it| it.repeated_words);
    let faults = |kind, findings: Option<&Vec<Finding>>| writer.faults(kind, findings?);
    let mut spelling = faults(StepKind::Spelling, analysis.map(|it| &it.spelling));
    let earlier = [
        lifted.take_if(|_| feedback.lifted >= MUCH_LIFTED),
        writer.pasted(),
        writer.word_list(),
        repeated.take_if(|_| repeated_words as f64 >= MUCH_REPEATED * feedback.length.summary as f64),
        to_add.next(),
        writer.unrelated(),
        writer.capitals(),
        writer.punctuation(),
        writer.quoted(),
        length.take_if(|_| feedback.length.is_set),
        to_add.next(),
        writer.evidence(),
        lifted,
        spelling.take_if(|step| step.in_summary.len() >= 3),
        writer.unsourced(),
        length,
        repeated,
    ];
    let later = [
        spelling,
        faults(StepKind::Grammar, analysis.and_then(|it| it.grammar.as_ref())),
        analysis.and_then(|it| writer.pronoun(it)),
    ];
    let mut steps = writer.contradicted();
    steps.extend(earlier.into_iter().flatten().chain(to_add).chain(later.into_iter().flatten()));
    steps
}

fn step(kind: StepKind, title: &str, hint: impl Into<String>) -> Step {
    Step { kind, title: title.into(), hint: hint.into(), in_summary: Vec::new(), in_source: Vec::new() }
}

/// The start of some words of a text, in quotation marks.
pub(crate) fn quote(text: &Text, place: Place) -> String {
    quote_up_to(MAX_WORDS_QUOTED, text, place)
}

fn quote_up_to(most: usize, text: &Text, place: Place) -> String {
    const MAX_LETTERS_PER_WORD: usize = 12;
    let tokens = text.tokens_at(place);
    // One word more is shorter than the dots, and "Egypt's" is not cut at its apostrophe.
    let ends_word =
        |&end: &usize| text.gap_before(end).contains(char::is_whitespace) || end > tokens.start + most + 3;
    let end = (tokens.start + most..tokens.end.saturating_sub(1)).find(ends_word).unwrap_or(tokens.end);
    let words =
        if tokens.is_empty() { String::new() } else { text.wording(text.token_span(tokens.start..end)) };
    let shown: String = words.chars().take(most * MAX_LETTERS_PER_WORD).collect();
    format!("“{shown}{}”", if end < tokens.end || shown.len() < words.len() { "…" } else { "" })
}

impl StepWriter<'_> {
    /// A step about some places in the summary, if there are any. `hint` is given the first, quoted.
    fn about(
        &self,
        places: Vec<Place>,
        kind: StepKind,
        title: &str,
        hint: &dyn Fn(String) -> String,
    ) -> Option<Step> {
        let hint = hint(quote(self.summary, *places.first()?));
        Some(Step { in_summary: places, ..step(kind, title, hint) })
    }
}
