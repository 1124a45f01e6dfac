//! Scores, and then reviews a class, in slices between which orders are heard.

use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use sumlens_batch::{Batch, Query};
use sumlens_parts::numbers::decimals;

use super::language::Language;
use super::store::{self, Part};
use super::{Keeper, tell, with};
use crate::task::Task;
use crate::wire::{News, Progress};

/// An order waits about this long at most.
const SLICE_MS: f64 = 60.0;
const PUBLISH_EVERY_MS: f64 = 300.0;
/// Showing the results so far takes at most this share of the time.
const PUBLISHING_SHARE: f64 = 0.05;
const SAVE_EVERY_MS: f64 = 20_000.0;
const REVIEWS_AT_ONCE: usize = 8;

impl Keeper {
    pub(super) fn resume(&mut self) {
        self.running = self.batch().filter(|batch| !batch.is_finished()).map(|_| Task::spawn(run()));
        if self.batch().is_some_and(|batch| batch.grading.is_none()) && !self.teaching.is_busy() {
            self.train();
        }
        tell(News::Overview(self.overview().map(Into::into)));
    }

    /// What is done stays.
    pub(super) fn pause(&mut self) {
        (self.running, self.loaded_bytes) = (None, None);
        self.store.mark(Part::Results);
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
        let (doing, done) = match self.loaded_bytes {
            _ if batch.is_finished() => return None,
            _ if batch.scores.len() < batch.count() => ("Scoring".into(), batch.scores.len()),
            Some(bytes) => {
                (format!("Loading the dictionary ({} MB so far)", decimals(f64::from(bytes) / 1e6, 0)), 0)
            }
            None => ("Looking for key ideas".into(), batch.count() - batch.unreviewed()),
        };
        Some(Progress { doing, done, of: batch.count(), is_paused: self.running.is_none() })
    }
}

/// When to show and to save next.
struct Pace {
    publish: f64,
    save: f64,
}

impl Pace {
    async fn breathe(&mut self) {
        let now = Date::now();
        if now >= self.publish {
            with(Keeper::refresh);
            self.publish = now + PUBLISH_EVERY_MS.max((Date::now() - now) / PUBLISHING_SHARE);
        }
        if now >= self.save {
            self.save = now + SAVE_EVERY_MS;
            with(|keeper| keeper.store.mark(Part::Results));
            wasm_bindgen_futures::spawn_local(store::save());
        }
        TimeoutFuture::new(0).await;
    }
}

async fn run() {
    let mut pace = Pace { publish: Date::now() + SLICE_MS, save: Date::now() + SAVE_EVERY_MS };
    while with(|keeper| keeper.batch_mut().is_some_and(score_slice)) {
        pace.breathe().await;
    }
    if with(|keeper| keeper.batch().is_some_and(|batch| !batch.is_finished())) {
        with(Keeper::refresh);
        review(&mut pace).await;
    }
    with(|keeper| {
        keeper.store.mark(Part::Results);
        keeper.refresh();
    });
    wasm_bindgen_futures::spawn_local(store::save());
}

/// Whether more is left.
fn score_slice(batch: &mut Batch) -> bool {
    let end = Date::now() + SLICE_MS;
    while batch.score_next() {
        if Date::now() >= end {
            return true;
        }
    }
    false
}

/// Without the language layer the review goes on, and the view says what it lacks.
async fn review(pace: &mut Pace) {
    let mut language = Language::start(|bytes| {
        with(|keeper| {
            keeper.loaded_bytes = Some(bytes);
            tell(News::Overview(keeper.overview().map(Into::into)));
        })
    })
    .await;
    with(|keeper| keeper.loaded_bytes = None);
    loop {
        let questions =
            with(|keeper| keeper.batch_mut().map(|it| it.questions(REVIEWS_AT_ONCE))).unwrap_or_default();
        if questions.is_empty() {
            return;
        }
        let analyses = match &mut language {
            Some(language) => language.analyse(&questions).await,
            None => None,
        };
        language.take_if(|_| analyses.is_none());
        let mut analyses = analyses.unwrap_or_default().into_iter();
        with(|keeper| {
            let Some(batch) = keeper.batch_mut() else { return };
            questions.iter().for_each(|_| batch.review_next(analyses.next()));
        });
        pace.breathe().await;
    }
}
