//! Keeps one job in flight, lets the newest supersede the rest, and restarts a worker that dies.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use gloo::timers::callback::Timeout;
use sumlens_formats::Document;
use sumlens_worker::wire::{Findings, Reply};
use yew::prelude::*;

use super::connection::{Connection, Fault};
use super::{Scored, Task, essentials};
use crate::language::Heard;
use crate::{IS_FULL, Shared};

/// A job that has run this long is abandoned as soon as a newer one waits.
const PATIENCE_MS: u32 = 1500;
/// The pyramid of references longer than this would hold up a measure for extracts…
const MAX_BYTES_AT_ONCE: usize = 20_000;
/// …so it waits until the user pauses this long.
const PAUSE_MS: u32 = 700;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Well,
    /// The worker died, and a new one took over.
    Restarted,
    /// It failed twice running; the next edit tries again.
    Failed(Fault),
}

pub struct Scores {
    pub latest: Option<Shared<Scored>>,
    pub health: UseStateHandle<Health>,
}

/// Scores `document` whenever something that a score depends on changes.
#[hook]
pub fn use_scores(
    document: &Document,
    is_wanted: bool,
    with_differences: bool,
    heard: Option<Shared<Heard>>,
) -> Scores {
    let latest = use_state(|| None);
    let health = use_state_eq(Health::default);
    let client = use_memo((), {
        let (latest, health) = (latest.setter(), health.setter());
        |()| Rc::new_cyclic(|this| RefCell::new(Client::new(this.clone(), latest, health)))
    });
    let document = document.clone();
    // Not an effect, which would run after layout: this way the worker scores while the page draws.
    use_memo((essentials(&document), is_wanted, with_differences, heard.clone()), move |_| {
        if is_wanted {
            client
                .borrow_mut()
                .submit(Task { is_quick: is_slow(&document), document, heard }, with_differences)
        }
    });
    Scores { latest: (*latest).clone(), health }
}

fn is_slow(document: &Document) -> bool {
    let bytes = || document.references.iter().map(|entry| entry.text.len()).sum::<usize>();
    IS_FULL && document.view.lens.is_for_extracts() && bytes() > MAX_BYTES_AT_ONCE
}

struct Worker {
    connection: Connection,
    is_full: bool,
    is_ready: bool,
    /// The source that it holds.
    source: Option<Arc<str>>,
}

struct Client {
    this: Weak<RefCell<Self>>,
    latest: UseStateSetter<Option<Shared<Scored>>>,
    health: UseStateSetter<Health>,
    worker: Option<Worker>,
    running: Option<(Task, Findings, Timeout)>,
    overdue: bool,
    waiting: Option<Task>,
    pause: Option<Timeout>,
    with_differences: bool,
    faults_running: usize,
}

/// What to tell the page once the client is no longer borrowed, since the page may submit at once.
enum News {
    Scored(Box<Scored>),
    Health(Health),
}

impl Client {
    fn new(
        this: Weak<RefCell<Self>>,
        latest: UseStateSetter<Option<Shared<Scored>>>,
        health: UseStateSetter<Health>,
    ) -> Self {
        Self {
            this,
            latest,
            health,
            worker: None,
            running: None,
            overdue: false,
            waiting: None,
            pause: None,
            with_differences: false,
            faults_running: 0,
        }
    }

    fn submit(&mut self, task: Task, with_differences: bool) {
        self.with_differences = with_differences;
        (self.waiting, self.pause) = (Some(task), None);
        self.advance();
    }

    /// Starts a worker or the waiting job, whichever is needed.
    fn advance(&mut self) {
        let Some(waiting) = &self.waiting else { return };
        let needs_full = IS_FULL || waiting.document.settings.needs_word_lists();
        // A full worker serves every job, but is not worth waiting for.
        let suits = |worker: &Worker| worker.is_full == needs_full || (worker.is_full && worker.is_ready);
        if (self.running.is_some() && self.overdue) || !self.worker.as_ref().is_some_and(suits) {
            (self.worker, self.running) = (self.start(needs_full), None);
        }
        let Some(worker) = self.worker.as_mut().filter(|worker| worker.is_ready) else { return };
        let Some(task) = self.waiting.take_if(|_| self.running.is_none()) else { return };
        let source = task.document.source.clone();
        let is_new = worker.source.replace(source.clone()).as_ref() != Some(&source);
        let (order, findings) = task.order(is_new.then_some(source), self.with_differences);
        worker.connection.send(&order);
        let run_out = self.handler(|client, ()| {
            client.overdue = true;
            client.advance();
            None
        });
        self.overdue = false;
        self.running = Some((task, findings, Timeout::new(PATIENCE_MS, move || run_out.emit(()))));
    }

    fn start(&self, is_full: bool) -> Option<Worker> {
        let on_reply = self.handler(Self::receive);
        let connection = Connection::open(is_full, on_reply.clone());
        if connection.is_none() {
            Timeout::new(0, move || on_reply.emit(Err(Fault::Died))).forget();
        }
        Some(Worker { connection: connection?, is_full, is_ready: false, source: None })
    }

    fn receive(&mut self, reply: Result<Reply, Fault>) -> Option<News> {
        let news = match reply {
            Err(fault) => return self.bury(fault),
            Ok(Reply::Done(answers, differences)) => {
                self.faults_running = 0;
                self.running.take().map(|(task, findings, _)| {
                    if IS_FULL && task.is_quick && self.waiting.is_none() {
                        self.finish_later(Task { is_quick: false, ..task.clone() });
                    }
                    News::Scored(Box::new(task.scored(findings, answers, differences)))
                })
            }
            Ok(_) => {
                self.worker.as_mut()?.is_ready = true;
                None
            }
        };
        self.advance();
        news
    }

    fn finish_later(&mut self, task: Task) {
        let finish = self.handler(|client, task| {
            client.waiting = Some(task);
            client.advance();
            None
        });
        self.pause = Some(Timeout::new(PAUSE_MS, move || finish.emit(task)));
    }

    fn bury(&mut self, fault: Fault) -> Option<News> {
        self.worker = None;
        self.faults_running += if fault == Fault::Died { 1 } else { 2 };
        let interrupted = self.running.take().map(|(task, ..)| task);
        if self.faults_running > 1 {
            return Some(News::Health(Health::Failed(fault)));
        }
        self.waiting = self.waiting.take().or(interrupted);
        self.advance();
        Some(News::Health(Health::Restarted))
    }

    /// Wraps a method as an event handler.
    fn handler<T: 'static>(&self, method: fn(&mut Self, T) -> Option<News>) -> Callback<T> {
        let (this, latest, health) = (self.this.clone(), self.latest.clone(), self.health.clone());
        Callback::from(move |argument| {
            let Some(client) = this.upgrade() else { return };
            let had_failed = client.borrow().faults_running > 1;
            let news = method(&mut client.borrow_mut(), argument);
            match news {
                Some(News::Scored(scored)) => {
                    if had_failed {
                        health.set(Health::Well);
                    }
                    latest.set(Some((*scored).into()));
                }
                Some(News::Health(now)) => health.set(now),
                None => {}
            }
        })
    }
}
