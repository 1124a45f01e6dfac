//! What each view asks the language layer.

use std::sync::Arc;

use sumlens_engine::metrics::analysis::Question;
use sumlens_formats::{Document, Lens};
use sumlens_grading::Method;

use super::MAX_BYTES;

/// The limit on the text that spellings and synonyms are looked up in.
const MAX_CONTEXT_BYTES: usize = 200_000;

fn about(text: &Arc<str>) -> Question {
    let mut question = Question::default();
    question.text = if text.len() > MAX_BYTES { Arc::default() } else { text.clone() };
    question
}

fn context(parts: &[&str]) -> Arc<str> {
    let part = |part: &&str| part[..part.floor_char_boundary(MAX_CONTEXT_BYTES / parts.len())].to_owned();
    parts.iter().map(part).collect::<Vec<_>>().join("\n\n").into()
}

/// In the order of [`super::Analyses::of_document`], or none if nothing in view needs the layer.
pub fn playground_questions(document: &Document) -> Vec<Question> {
    let (steps, is_rating) = (document.steps.unwrap_or_default(), document.view.lens == Lens::Readability);
    if steps == Default::default() && !is_rating {
        return Vec::new();
    }
    let source = context(&[&document.source]);
    let references: Vec<&str> =
        document.references.iter().map(|it| &*it.text).filter(|it| !it.trim().is_empty()).collect();
    let wording = if references.is_empty() { source.clone() } else { context(&references) };
    let summary = |text| {
        let mut question = about(text);
        (question.spelling, question.pronouns) = (steps.spelling.then(|| source.clone()), steps.pronouns);
        question
    };
    let mut questions = vec![about(&if steps.pronouns { document.source.clone() } else { Arc::default() })];
    questions[0].pronouns = steps.pronouns;
    questions.extend(document.references.iter().map(|entry| summary(&entry.text)));
    questions.extend(document.candidates.iter().map(|entry| {
        let mut question = summary(&entry.text);
        (question.synonyms, question.tags) = (steps.synonyms.then(|| wording.clone()), steps.tags);
        if is_rating {
            (question.spelling, question.grammar, question.tags, question.pronouns) =
                (Some(source.clone()), true, true, true);
        }
        question
    }));
    questions
}

/// About the summary, then its earlier draft, and then what a grader by the paper's method asks, if there is one.
pub fn check_questions(document: &Document, for_grader: bool) -> Vec<Question> {
    let (entry, task) = (document.candidate(), document.task());
    let question = |text| task.question_about(text);
    let graders = for_grader
        .then(|| sumlens_grading::question(Method::Paper, about(&entry.text).text, document.source.clone()));
    [&entry.text, &entry.review.draft].map(question).into_iter().chain(graders.flatten()).collect()
}
