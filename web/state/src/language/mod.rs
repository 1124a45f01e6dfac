//! The language layer: what it has said about the texts, and how far it has loaded.

mod questions;
mod steps;

use std::sync::Arc;

use sumlens_engine::metrics::analysis::{Analysis, Question};
use sumlens_formats::Document;
use sumlens_services::jobs::language::{Analyse, Analysed};
use sumlens_services::site::Download;
use sumlens_services::worker::{Event, Health, Queue};
use yew::prelude::*;

pub use questions::{check_questions, playground_questions};
pub use steps::{Change, STEPS, Step, changes};

use crate::Shared;

/// Grammar is slower than the rest, so it waits until typing pauses this long.
const GRAMMAR_PAUSE_MS: u32 = 300;
/// A longer text, about 6,000 words, would keep the layer busy for too long, and is passed over.
pub const MAX_BYTES: usize = 40_000;

#[derive(Clone, Default, PartialEq)]
pub struct Language {
    pub status: Status,
    pub analyses: Option<Shared<Analyses>>,
    /// Nothing more is to come about the present questions.
    pub is_settled: bool,
    pub retry: Callback<()>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Unneeded,
    Loading(Download),
    Starting,
    Ready,
    Failed,
}

/// The latest answers, with the questions that they are to.
pub struct Analyses {
    questions: Vec<Question>,
    analyses: Vec<Arc<Analysis>>,
    pub wordnet_fault: Option<String>,
}

impl Analyses {
    /// Grammar that was not asked about this time stays as it was, so that its marks do not flicker.
    fn new(
        questions: Vec<Question>,
        Analysed { mut analyses, wordnet_fault }: Analysed,
        last: Option<&Self>,
    ) -> Self {
        for (at, analysis) in analyses.iter_mut().enumerate().filter(|(_, it)| it.grammar.is_none()) {
            analysis.grammar = last.and_then(|last| last.of(at, &questions[at].text)?.grammar.clone());
        }
        Self { questions, analyses: analyses.into_iter().map(Arc::new).collect(), wordnet_fault }
    }

    /// What still holds of the answer at that position, for a text that may have been edited since.
    pub fn of(&self, position: usize, text: &str) -> Option<Arc<Analysis>> {
        let (question, analysis) = (self.questions.get(position)?, self.analyses.get(position)?);
        match (&*question.text, text) {
            (_, text) if text.len() > MAX_BYTES => None,
            (old, new) if old == new => Some(analysis.clone()),
            (old, new) => Some(analysis.carried(old, new).into()),
        }
    }

    /// For the source, each reference and each candidate.
    pub fn of_document(&self, document: &Document) -> Vec<Option<Arc<Analysis>>> {
        let summaries = document.references.iter().chain(&document.candidates).map(|entry| &entry.text);
        [&document.source]
            .into_iter()
            .chain(summaries)
            .enumerate()
            .map(|(at, text)| self.of(at, text))
            .collect()
    }
}

/// Starts the language layer when there are first any questions, and keeps its answers current.
#[hook]
pub fn use_language(questions: Vec<Question>) -> Language {
    let latest = use_state_eq(|| (Status::Unneeded, None::<Shared<Analyses>>));
    let show_status = use_callback(latest.setter(), |status, latest| latest.set((status, None)));
    let queue = use_memo((), {
        let (on_event, on_health, latest) = (show_status.clone(), show_status.clone(), latest.setter());
        let on_event = move |event| match event {
            Event::Download(download) => on_event.emit(Status::Loading(download)),
            Event::Starting => on_event.emit(Status::Starting),
            Event::Progress(()) | Event::Died => {}
        };
        let on_health =
            move |health| _ = matches!(health, Health::Failed(_)).then(|| on_health.emit(Status::Failed));
        let mut last = None::<Shared<Analyses>>;
        |()| {
            Queue::spawn(on_event, on_health, async move |queue, all: Vec<Question>| {
                let mut questions = all.clone();
                questions.iter_mut().for_each(|question| question.grammar = false);
                loop {
                    let analysed = queue.run(&Analyse(questions.clone())).await?;
                    let is_all = questions == all;
                    last = Some(Analyses::new(questions, analysed, last.as_deref()).into());
                    latest.set((Status::Ready, last.clone()));
                    if is_all {
                        return Ok(());
                    }
                    queue.pause(GRAMMAR_PAUSE_MS).await?;
                    questions = all.clone();
                }
            })
        }
    });
    let (status, analyses) = (*latest).clone();
    // After a failure only the user starts another download.
    let is_wanted = !questions.is_empty() && status != Status::Failed;
    let is_settled = !is_wanted || analyses.as_ref().is_some_and(|it| it.questions == questions);
    use_effect_with(is_wanted.then_some(questions), move |it| {
        it.iter().for_each(|it| queue.submit(it.clone()))
    });
    let retry = use_callback(show_status, |(), show_status| show_status.emit(Status::Unneeded));
    Language { status, analyses, is_settled, retry }
}
