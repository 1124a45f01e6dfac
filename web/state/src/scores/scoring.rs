//! Has a worker score the document whenever something that a score depends on changes.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use sumlens_formats::Document;
use sumlens_services::worker::{Health, Interrupt, Queue};
use sumlens_worker::Modelled;
use sumlens_worker::scores::{Answers, Score};
use yew::prelude::*;

use super::{Scored, essentials};
use crate::Shared;
use crate::language::Analyses;
use crate::model::{ModelRunner, evaluate};

/// The pyramid of references longer than this would hold up a measure for extracts…
const MAX_BYTES_AT_ONCE: usize = 20_000;
/// …so it waits until the user pauses this long.
const PAUSE_MS: u32 = 700;

/// How a document is to be scored.
#[derive(Clone, Default, PartialEq)]
pub struct Scoring {
    pub with_differences: bool,
    pub analyses: Option<Shared<Analyses>>,
    /// Present to match by meaning.
    pub model: Option<Shared<ModelRunner>>,
}

pub struct Scores {
    pub latest: Option<Shared<Scored>>,
    /// Nothing more is to come about the document as it is.
    pub is_final: bool,
    pub health: UseStateHandle<Health>,
}

type Task = Option<(Document, Scoring)>;

/// With no `scoring`, work on the document stops.
#[hook]
pub fn use_scores(document: &Document, scoring: Option<Scoring>) -> Scores {
    let (latest, health) = (use_state(|| None::<Shared<Scored>>), use_state_eq(Health::default));
    let queue = use_memo((), {
        let (scorer, health) =
            (Scorer { latest: latest.setter(), sent: RefCell::default() }, health.setter());
        |()| {
            Queue::spawn(
                |_| (),
                move |now| health.set(now),
                async move |queue, task| scorer.score(queue, task).await,
            )
        }
    });
    // Not an effect, which would run after layout: this way the worker scores while the page draws.
    use_memo((essentials(document), scoring.clone()), |(_, scoring)| {
        queue.submit(scoring.clone().map(|scoring| (document.clone(), scoring)))
    });
    // Old numbers must not pass for new ones while scoring is broken.
    let latest =
        (*latest).clone().filter(|it| !matches!(*health, Health::Failed(_)) || it.is_current(document));
    let is_final = latest.as_ref().zip(scoring).is_some_and(|(it, Scoring { analyses, model, .. })| {
        it.is_current(document)
            && !it.is_quick
            && it.analyses == analyses
            && it.model == model
            && !it.is_provisional
    });
    Scores { latest, is_final, health }
}

struct Scorer {
    latest: UseStateSetter<Option<Shared<Scored>>>,
    /// The source that a worker holds, with that worker's generation.
    sent: RefCell<Option<(u32, Arc<str>)>>,
}

impl Scorer {
    async fn score(&self, queue: &mut Queue<Modelled<Score>, Task>, task: Task) -> Result<(), Interrupt> {
        let Some((document, Scoring { with_differences, analyses, model })) = task else { return Ok(()) };
        let findings = analyses.as_ref().map(|it| it.of_document(&document)).unwrap_or_default();
        let held = Some((queue.start().await?, document.source.clone()));
        for is_quick in [true, false].into_iter().filter(|&is_quick| !is_quick || is_slow(&document)) {
            let job = || Score {
                source: (self.sent.replace(held.clone()) != held).then(|| document.source.clone()),
                document: without_long_texts(&document),
                findings: findings.clone(),
                meaning: model.is_some(),
                entailment: model.as_ref().and_then(|it| it.entailment),
                with_differences,
                is_quick,
            };
            let show = |Answers { all, differences }, is_provisional| {
                let answers = all.into_iter().map(|answer| answer.map(Rc::unwrap_or_clone)).collect();
                let (document, findings, analyses) = (document.clone(), findings.clone(), analyses.clone());
                let scored = Scored {
                    document,
                    answers,
                    differences,
                    findings,
                    analyses,
                    model: model.clone(),
                    is_provisional,
                    is_quick,
                };
                self.latest.set(Some(scored.into()));
            };
            let answers = evaluate(queue, model.as_deref(), job, |answers| show(answers, true)).await?;
            show(answers, false);
            if is_quick {
                queue.pause(PAUSE_MS).await?;
            }
        }
        Ok(())
    }
}

fn is_slow(document: &Document) -> bool {
    let bytes = || document.references.iter().map(|entry| entry.text.len()).sum::<usize>();
    document.view.metric().description().is_for_extracts && bytes() > MAX_BYTES_AT_ONCE
}

/// The source travels only when it changes. No score reads the grader, whose file holds a whole source of its own.
fn without_long_texts(document: &Document) -> Document {
    let mut sent = essentials(document);
    (sent.source, sent.grader) = Default::default();
    sent
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keystroke_sends_neither_the_source_nor_the_grader() {
        let mut document = Document::default();
        (document.source, document.grader) = ("A book.".into(), "A grader's file.".into());
        assert_eq!(without_long_texts(&document), Document::default());
    }
}
