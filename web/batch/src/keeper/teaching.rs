//! Trains the class's grader anew whenever the teacher's grades change.

use gloo::timers::future::TimeoutFuture;
use sumlens_batch::{Batch, Grading, TrainingSet};
use sumlens_engine::metrics::analysis::Analysis;

use super::language::Language;
use super::{Keeper, fail, tell, with};
use crate::link::Link;
use crate::task::Task;
use crate::trainer;
use crate::wire::{Export, Grader, News, Notice};

/// So that "10" is not first learned as "1".
const TYPING_PAUSE_MS: u32 = 150;
const ANALYSES_AT_ONCE: usize = 8;
const NO_LANGUAGE: &str = "The paper's method needs the dictionary, which could not be loaded. Check the network, \
    or choose the default method.";
const DIED: &str = "Training stopped unexpectedly. Your grades are safe. Change one to try again.";

#[derive(Default)]
pub struct Teaching {
    task: Option<Task>,
    /// What the task is doing, and the share that is done.
    doing: Option<(&'static str, f64)>,
    /// Idle. A busy one belongs to the task, and ends with it.
    trainer: Option<Link>,
    /// For the paper's method, of the first rows.
    analyses: Vec<Analysis>,
    /// The teacher has asked for the next row.
    is_awaited: bool,
    /// Rows that the teacher has gone on from, perhaps without a grade.
    skipped: Vec<usize>,
    /// It waits for the suggestions.
    pub export: Option<Export>,
}

impl Teaching {
    pub fn is_busy(&self) -> bool {
        self.doing.is_some()
    }

    pub fn describe(&self, batch: &Batch) -> Grader {
        Grader {
            method: batch.work.method,
            scale: batch.work.scale.clone(),
            training: self.doing.map(|(doing, share)| (doing.into(), share)),
            report: batch
                .grading
                .as_ref()
                .map(|it| it.trained.as_ref().map(|it| it.grader.report().clone()).map_err(Clone::clone)),
            has_next: batch.grading.as_ref().is_some_and(|it| it.next.is_some()),
        }
    }
}

impl Keeper {
    pub(super) fn train(&mut self) {
        if let Some(set) = self.batch().and_then(Batch::training_set) {
            self.teaching.doing = Some(("Learning from your grades", 0.0));
            self.teaching.task = Some(Task::spawn(teach(set)));
            self.publish();
        }
    }

    pub(super) fn offer_next(&mut self, after: Option<usize>) {
        self.teaching.skipped.extend(after);
        self.teaching.is_awaited = self.teaching.is_busy();
        match self.batch().and_then(|batch| batch.next_to_grade(&self.teaching.skipped)) {
            _ if self.teaching.is_awaited => {}
            Some(row) => tell(News::Choose(row)),
            None => {
                self.teaching.skipped.clear();
                tell(News::Notice(Notice::Told("That was the last one to offer.".into())));
            }
        }
    }
}

fn report(doing: &'static str, share: f64) {
    with(|keeper| {
        keeper.teaching.doing = Some((doing, share));
        tell(News::Overview(keeper.overview().map(Into::into)));
    });
}

async fn teach(mut set: TrainingSet) {
    TimeoutFuture::new(TYPING_PAUSE_MS).await;
    let grading = match analyse(&mut set).await {
        Some(()) => learn(&set).await.unwrap_or_else(|| Grading::failed(DIED)),
        None => Grading::failed(NO_LANGUAGE),
    };
    with(|keeper| {
        _ = keeper.batch_mut().map(|batch| batch.grading = Some(grading));
        keeper.teaching.doing = None;
        keeper.publish();
        if keeper.teaching.is_awaited {
            keeper.offer_next(None);
        }
        _ = keeper.teaching.export.take().map(|export| keeper.download(export).map_err(fail));
    });
}

/// Gives each summary the analysis that the method needs, if it needs any.
async fn analyse(set: &mut TrainingSet) -> Option<()> {
    let (questions, known) = (set.questions(), || with(|keeper| keeper.teaching.analyses.len()));
    if known() < questions.len() {
        let mut language = Language::start(|_| report("Loading the dictionary", 0.0)).await?;
        for some in questions[known()..].chunks(ANALYSES_AT_ONCE) {
            report("Reading the summaries", known() as f64 / questions.len() as f64);
            let analyses = language.analyse(some).await?;
            with(|keeper| keeper.teaching.analyses.extend(analyses));
        }
    }
    with(|keeper| {
        for (summary, analysis) in
            set.summaries.iter_mut().zip(&keeper.teaching.analyses).take(questions.len())
        {
            summary.analysis = Some(analysis.clone());
        }
    });
    Some(())
}

async fn learn(set: &TrainingSet) -> Option<Grading> {
    let mut link = match with(|keeper| keeper.teaching.trainer.take()) {
        Some(link) => link,
        None => Link::open(None).await?,
    };
    let grading = trainer::train(&mut link, set, |share| report("Learning from your grades", share)).await?;
    with(|keeper| keeper.teaching.trainer = Some(link));
    Some(grading)
}
