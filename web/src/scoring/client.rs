//! The page's side: keeps one job in flight, lets the newest supersede the rest, and restarts a
//! worker that dies.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use sumlens_formats::Document;
use wasm_bindgen::prelude::*;
use web_sys::Worker;
use yew::prelude::*;

use super::Scored;
use super::wire::{self, Job, Reply};
use crate::Shared;

#[wasm_bindgen]
extern "C" {
    /// The address of this module's JavaScript.
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static GLUE_URL: JsValue;
}

/// A job that has run this long is abandoned as soon as a newer one waits.
const PATIENCE_MS: u32 = 1500;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Well,
    /// The worker died, and a new one took over.
    Restarted,
    /// It died twice running; the next edit tries again.
    Failed,
}

pub struct Scores {
    pub latest: Option<Shared<Scored>>,
    pub health: UseStateHandle<Health>,
}

/// Scores `document` whenever something that a score depends on changes.
#[hook]
pub fn use_scores(document: &Document, with_differences: bool) -> Scores {
    let latest = use_state(|| None);
    let health = use_state_eq(Health::default);
    let client = use_memo((), {
        let (latest, health) = (latest.setter(), health.setter());
        |()| Rc::new_cyclic(|this| RefCell::new(Client::new(this.clone(), latest, health)))
    });
    let document = document.clone();
    use_effect_with(Job::of(&document, with_differences), move |_| {
        client.borrow_mut().submit(document, with_differences)
    });
    Scores { latest: (*latest).clone(), health }
}

struct Connection {
    worker: Worker,
    ready: bool,
    /// The source that the worker holds.
    source: Option<Arc<str>>,
    _listeners: [EventListener; 2],
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct Client {
    this: Weak<RefCell<Self>>,
    latest: UseStateSetter<Option<Shared<Scored>>>,
    health: UseStateSetter<Health>,
    connection: Option<Connection>,
    running: Option<(Document, Timeout)>,
    overdue: bool,
    waiting: Option<Document>,
    with_differences: bool,
    deaths_running: usize,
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
            connection: None,
            running: None,
            overdue: false,
            waiting: None,
            with_differences: false,
            deaths_running: 0,
        }
    }

    fn submit(&mut self, document: Document, with_differences: bool) {
        self.with_differences = with_differences;
        self.waiting = Some(document);
        self.advance();
    }

    /// Starts a worker or the waiting job, whichever is needed.
    fn advance(&mut self) {
        if self.waiting.is_some() && self.running.is_some() && self.overdue {
            (self.connection, self.running) = (None, None);
        }
        let Some(connection) = &mut self.connection else {
            self.connection = self.connect();
            return;
        };
        let Some(document) = self.waiting.take_if(|_| connection.ready && self.running.is_none()) else {
            return;
        };
        let mut job = Job::of(&document, self.with_differences);
        if connection.source.replace(document.source.clone()) == job.source {
            job.source = None;
        }
        _ = connection.worker.post_message(&wire::encode(&job));
        let mut run_out = self.handler(|client, ()| {
            client.overdue = true;
            client.advance();
            None
        });
        self.overdue = false;
        self.running = Some((document, Timeout::new(PATIENCE_MS, move || run_out(()))));
    }

    fn connect(&self) -> Option<Connection> {
        let Ok(worker) = Worker::new("worker-loader.js") else {
            let mut fail = self.handler(|_, ()| Some(News::Health(Health::Failed)));
            Timeout::new(0, move || fail(())).forget();
            return None;
        };
        let (mut receive, mut bury) = (self.handler(Self::receive), self.handler(|client, ()| client.bury()));
        _ = worker.post_message(&GLUE_URL.with(|glue| js_sys::Array::of2(glue, &wasm_bindgen::module())));
        let on_message = move |event: &Event| receive(wire::decode(event));
        let on_error = move |event: &Event| {
            event.prevent_default();
            bury(());
        };
        let _listeners = [
            EventListener::new(&worker, "message", on_message),
            EventListener::new_with_options(
                &worker,
                "error",
                EventListenerOptions::enable_prevent_default(),
                on_error,
            ),
        ];
        Some(Connection { worker, ready: false, source: None, _listeners })
    }

    fn receive(&mut self, reply: Reply) -> Option<News> {
        let news = match reply {
            Reply::Ready => {
                self.connection.as_mut()?.ready = true;
                None
            }
            Reply::Done(answers, differences) => {
                self.deaths_running = 0;
                let answers = answers.into_iter().map(|answer| answer.map(Into::into)).collect();
                self.running
                    .take()
                    .map(|(document, _)| News::Scored(Box::new(Scored { document, answers, differences })))
            }
        };
        self.advance();
        news
    }

    fn bury(&mut self) -> Option<News> {
        self.connection = None;
        self.deaths_running += 1;
        let interrupted = self.running.take().map(|(document, _)| document);
        if self.deaths_running > 1 {
            return Some(News::Health(Health::Failed));
        }
        self.waiting = self.waiting.take().or(interrupted);
        self.advance();
        Some(News::Health(Health::Restarted))
    }

    /// Wraps a method as an event handler.
    fn handler<T, F: Fn(&mut Self, T) -> Option<News>>(&self, method: F) -> impl FnMut(T) + use<T, F> {
        let (this, latest, health) = (self.this.clone(), self.latest.clone(), self.health.clone());
        move |argument| {
            let Some(client) = this.upgrade() else { return };
            let had_failed = client.borrow().deaths_running > 1;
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
        }
    }
}
