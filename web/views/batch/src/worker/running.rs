//! Scores, and then reviews a class, in slices between which it takes commands.

use futures::channel::oneshot;
use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use sumlens_batch::{Batch, Query};
use sumlens_controls::notices::BUILDING;
use sumlens_services::Task;
use sumlens_services::jobs::language::Analyse;
use sumlens_services::jobs::model::BYTES_PER_JOB;
use sumlens_services::site::Download;
use sumlens_services::worker::{Event, Worker};
use sumlens_state::numbers::decimals;

use super::storage::{self, Part};
use super::{BatchWorker, report, with};
use crate::messages::{Progress, Update};

/// A command waits about this long at most.
const SLICE_MS: f64 = 60.0;
const PUBLISH_EVERY_MS: f64 = 300.0;
/// Showing the results so far takes at most this share of the time.
const PUBLISHING_SHARE: f64 = 0.05;
const SAVE_EVERY_MS: f64 = 20_000.0;
const REVIEWS_AT_ONCE: usize = 8;

impl BatchWorker {
    pub(super) fn resume(&mut self) {
        self.running = self.batch().filter(|batch| !batch.is_finished()).map(|_| Task::spawn(run()));
        if self.batch().is_some_and(|batch| batch.grading.is_none()) && !self.training.is_busy() {
            self.train();
        }
        report(Update::Overview(self.overview().map(Into::into)));
    }

    /// What is done stays.
    pub(super) fn pause(&mut self) {
        (self.running, self.download) = (None, None);
        self.storage.mark(Part::Results);
        self.refresh();
    }

    /// New results may change what a query finds.
    fn refresh(&mut self) {
        if self.look.query != Query::default() || self.selection.fields != self.fields() {
            self.select();
        }
        self.publish();
    }

    pub(super) fn progress(&self, batch: &Batch) -> Option<Progress> {
        let (doing, done) = match self.download {
            _ if batch.is_finished() => return None,
            _ if batch.scores.len() < batch.count() => ("Scoring".into(), batch.scores.len()),
            Some(Download::Building) => (format!("Waiting (the dictionary {BUILDING})"), 0),
            Some(Download::Bytes(bytes)) => {
                (format!("Loading the dictionary ({} MB so far)", decimals(f64::from(bytes) / 1e6, 0)), 0)
            }
            None => ("Looking for key ideas".into(), batch.count() - batch.unreviewed()),
        };
        Some(Progress { doing, done, of: batch.count(), is_paused: self.running.is_none() })
    }
}

/// When to show and to save next.
struct Schedule {
    publish: f64,
    save: f64,
}

impl Schedule {
    async fn yield_now(&mut self) {
        let now = Date::now();
        if now >= self.publish {
            with(BatchWorker::refresh);
            self.publish = now + PUBLISH_EVERY_MS.max((Date::now() - now) / PUBLISHING_SHARE);
        }
        if now >= self.save {
            self.save = now + SAVE_EVERY_MS;
            with(|worker| worker.storage.mark(Part::Results));
            wasm_bindgen_futures::spawn_local(storage::save());
        }
        TimeoutFuture::new(0).await;
    }

    /// Has the model read what the next few summaries need.
    async fn supply_missing(&mut self) {
        let mut missing = with(|worker| worker.batch_mut().map(Batch::missing_inputs)).unwrap_or_default();
        while !missing.is_empty() {
            let (on_supply, supplied) = oneshot::channel();
            with(|worker| worker.on_supply = Some(on_supply));
            report(Update::Infer(missing.split_off_front(BYTES_PER_JOB).into()));
            _ = supplied.await;
            self.yield_now().await;
        }
    }
}

async fn run() {
    let mut schedule = Schedule { publish: Date::now() + SLICE_MS, save: Date::now() + SAVE_EVERY_MS };
    while with(|worker| worker.batch_mut().is_some_and(score_slice)) {
        schedule.supply_missing().await;
        schedule.yield_now().await;
    }
    if with(|worker| worker.batch().is_some_and(|batch| !batch.is_finished())) {
        with(BatchWorker::refresh);
        review(&mut schedule).await;
    }
    with(|worker| {
        worker.storage.mark(Part::Results);
        worker.refresh();
    });
    wasm_bindgen_futures::spawn_local(storage::save());
}

/// Whether more is left.
fn score_slice(batch: &mut Batch) -> bool {
    let end = Date::now() + SLICE_MS;
    while batch.score_next() && Date::now() < end {}
    batch.scores.len() < batch.count()
}

/// Without the language layer the review goes on, and the view says what it lacks.
async fn review(schedule: &mut Schedule) {
    let on_event = |event| {
        if let Event::Download(download) = event {
            with(|worker| {
                worker.download = Some(download);
                report(Update::Overview(worker.overview().map(Into::into)));
            })
        }
    };
    let language = Worker::<Analyse>::start(on_event).await;
    with(|worker| worker.download = None);
    while with(|worker| worker.batch().is_some_and(|batch| !batch.is_finished())) {
        schedule.supply_missing().await;
        let job = Analyse(
            with(|worker| worker.batch_mut().map(|it| it.questions(REVIEWS_AT_ONCE))).unwrap_or_default(),
        );
        let analysed = async { language.as_ref().ok()?.run(&job).await.ok() }.await;
        let mut analyses = analysed.into_iter().flat_map(|it| it.analyses);
        with(|worker| {
            let Some(batch) = worker.batch_mut() else { return };
            // A row that must wait for the model stays the next, and the later rows' analyses are not its own.
            let first = batch.unreviewed();
            for done in 0..job.0.len() {
                if batch.unreviewed() + done == first {
                    batch.review_next(analyses.next());
                }
            }
        });
        schedule.yield_now().await;
    }
}
