//! Trains the class's grader anew whenever the teacher's grades change.

use std::sync::Arc;

use gloo::timers::future::TimeoutFuture;
use sumlens_batch::{Batch, Grading, TrainingSet};
use sumlens_engine::metrics::analysis::Analysis;
use sumlens_services::Task;
use sumlens_services::jobs::language::Analyse;
use sumlens_services::site::Download;
use sumlens_services::worker::{Event, Worker};

use super::{BatchWorker, fail, report, with};
use crate::messages::{Export, Grader, Notice, Update};
use crate::trainer::Train;

/// So that "10" is not first learned as "1".
const TYPING_PAUSE_MS: u32 = 150;
const ANALYSES_AT_ONCE: usize = 8;
const NO_LANGUAGE: &str = "The paper's method needs the dictionary, which could not be loaded. Check the network, \
    or choose the default method.";
const DIED: &str = "Training stopped unexpectedly. Your grades are safe. Change one to try again.";

#[derive(Default)]
pub struct Training {
    task: Option<Task>,
    /// What the task is doing, and the share that is done.
    doing: Option<(&'static str, f64)>,
    /// The trainer, while it is idle. A busy one belongs to the task, and ends with it.
    trainer: Option<Worker<Train>>,
    /// The analyses that the paper's method needs, for the rows analysed so far.
    analyses: Vec<Analysis>,
    /// The teacher has asked for the next row.
    is_awaited: bool,
    /// Rows that the teacher has gone on from, perhaps without a grade.
    skipped: Vec<usize>,
    /// An export that waits until the suggestions are there.
    pub export: Option<Export>,
}

impl Training {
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
            is_opened: batch.work.grader.is_some(),
        }
    }
}

impl BatchWorker {
    pub(super) fn train(&mut self) {
        if let Some(set) = self.batch().and_then(Batch::training_set) {
            self.training.doing = Some(("Learning from your grades", 0.0));
            self.training.task = Some(Task::spawn(train(set)));
            self.publish();
        }
    }

    /// For when other rows count than those that were analysed.
    pub(super) fn train_afresh(&mut self) {
        self.training.analyses.clear();
        self.train();
    }

    /// Takes suggestions from a saved grader's file or, with `None`, from the class's own grades again.
    pub(super) fn use_grader(&mut self, file: Option<Arc<str>>) {
        self.amend(|batch| (batch.work.grader, batch.grading) = (file, None));
        self.train();
    }

    pub(super) fn offer_next(&mut self, after: Option<usize>) {
        self.training.skipped.extend(after);
        self.training.is_awaited = self.training.is_busy();
        match self.batch().and_then(|batch| batch.next_to_grade(&self.training.skipped)) {
            _ if self.training.is_awaited => {}
            Some(row) => report(Update::Choose(row)),
            None => {
                self.training.skipped.clear();
                report(Update::Notice(Notice::Told("That was the last one to offer.".into())));
            }
        }
    }
}

fn report_training(doing: &'static str, share: f64) {
    with(|worker| {
        worker.training.doing = Some((doing, share));
        report(Update::Overview(worker.overview().map(Into::into)));
    });
}

async fn train(mut set: TrainingSet) {
    TimeoutFuture::new(TYPING_PAUSE_MS).await;
    let grading = match analyse(&mut set).await {
        Some(()) => learn(set).await.unwrap_or_else(|| Grading::failed(DIED)),
        None => Grading::failed(NO_LANGUAGE),
    };
    with(|worker| {
        _ = worker.batch_mut().map(|batch| batch.grading = Some(grading));
        worker.training.doing = None;
        worker.publish();
        if worker.training.is_awaited {
            worker.offer_next(None);
        }
        _ = worker.training.export.take().map(|export| worker.download(export).map_err(fail));
    });
}

/// Gives each summary the analysis that the method needs, if it needs any.
async fn analyse(set: &mut TrainingSet) -> Option<()> {
    let (questions, known) = (set.questions(), || with(|worker| worker.training.analyses.len()));
    if known() < questions.len() {
        let on_event = |event| match event {
            Event::Download(Download::Building) => {
                report_training("Waiting for the dictionary, which is still being built", 0.0)
            }
            Event::Download(_) => report_training("Loading the dictionary", 0.0),
            _ => {}
        };
        let language = Worker::start(on_event).await.ok()?;
        for some in questions[known()..].chunks(ANALYSES_AT_ONCE) {
            report_training("Reading the summaries", known() as f64 / questions.len() as f64);
            let analyses = language.run(&Analyse(some.to_vec())).await.ok()?.analyses;
            with(|worker| worker.training.analyses.extend(analyses));
        }
    }
    with(|worker| {
        for (summary, analysis) in
            set.summaries.iter_mut().zip(&worker.training.analyses).take(questions.len())
        {
            summary.analysis = Some(analysis.clone());
        }
    });
    Some(())
}

async fn learn(set: TrainingSet) -> Option<Grading> {
    let on_event = |event| {
        if let Event::Progress(share) = event {
            report_training("Learning from your grades", share)
        }
    };
    let trainer = match with(|worker| worker.training.trainer.take()) {
        Some(trainer) => trainer,
        None => Worker::start(on_event).await.ok()?,
    };
    let grading = trainer.run(&Train(set)).await.ok()?;
    with(|worker| worker.training.trainer = Some(trainer));
    Some(grading)
}
