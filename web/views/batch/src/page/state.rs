//! The view's one state, and its connection to the worker.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ops::Deref;
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc::unbounded;
use sumlens_batch::{Field, Plan, Query, Show};
use sumlens_controls::mounting::Host;
use sumlens_engine::ModelInputs;
use sumlens_services::browser::focus_soon;
use sumlens_services::files::download_blob;
use sumlens_services::worker::{Event, Worker};
use sumlens_services::{Task, tab};
use sumlens_state::Shared;
use yew::prelude::*;

use super::documents;
use crate::messages::{
    Command, Detail, Findings, Lines, Listing, Look, Notice, Onto, Overview, Preview, SaveError, Tab, Update,
};

/// The element that takes the focus when one screen gives way to another.
pub const TITLE_ID: &str = "batch-title";

#[derive(Clone, Default)]
pub struct State {
    pub is_loaded: bool,
    /// Commands that the worker has yet to carry out, oldest first.
    pending: VecDeque<Rc<Command>>,
    /// How many sets of files are being turned into plain ones for the worker.
    conversions: usize,
    pub is_reading: bool,
    pub preview: Option<Rc<Preview>>,
    /// The preview's, as the user has edited it.
    pub plan: Plan,
    pub refusal: Option<String>,
    pub collection: Option<(Rc<sumlens_course::Collection>, bool)>,
    pub overview: Option<Rc<Overview>>,
    pub look: Look,
    /// The columns ticked for the LaTeX table. They are not in `look`, whose every change works the means out anew.
    pub for_latex: Vec<Field>,
    pub listing: Option<Rc<Listing>>,
    pub lines: Rc<Lines>,
    pub detail: Option<Rc<Detail>>,
    pub findings: Option<(Tab, Result<Rc<Findings>, String>)>,
    /// What the work waits for the model to read.
    pub for_model: Option<Shared<Rc<ModelInputs>>>,
    pub notice: Option<Notice>,
    pub save_error: Option<SaveError>,
    /// The worker died, and whether it could be started again.
    pub crash: Option<bool>,
    /// Counts the rows offered for grading, so that each takes the focus.
    pub offers: u32,
    /// The summary that the teacher has gone on from. Keys typed before the next one shows must not change its grade.
    /// Every copy of the state shares it, since a key can come before the page is drawn again.
    pub leaving: Rc<Cell<Option<usize>>>,
}

type Change = Box<dyn FnOnce(&mut State)>;

impl Reducible for State {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        change(&mut state);
        state.into()
    }
}

impl State {
    pub fn is_busy(&self) -> bool {
        let is_working = |overview: &Overview| {
            overview.progress.as_ref().is_some_and(|progress| !progress.is_paused)
                || overview.grader.as_ref().is_some_and(|grader| grader.training.is_some())
        };
        !self.is_loaded || self.is_waiting() || self.overview.as_deref().is_some_and(is_working)
    }

    pub fn is_waiting(&self) -> bool {
        !self.pending.is_empty() || self.conversions > 0
    }

    /// The user's latest choice that the worker has yet to answer. A control that showed the worker's copy would jump back meanwhile.
    pub fn pending_choice<T>(&self, choice: impl Fn(&Command) -> Option<T>) -> Option<T> {
        self.pending.iter().rev().find_map(|command| choice(command))
    }

    fn apply(&mut self, update: Update) {
        match update {
            Update::Reading(is_reading) => self.is_reading = is_reading,
            Update::Preview(preview) => {
                if preview.is_some() != self.preview.is_some() {
                    focus_soon(TITLE_ID);
                }
                let read = preview.as_ref().map(|it| it.plan.clone()).unwrap_or_default();
                if self.preview.is_some() && preview.is_some() {
                    // What was typed while the files were being read is newer than the worker's copy.
                    if self.plan.source.trim().is_empty() {
                        self.plan.source = read.source;
                    }
                    (self.plan.roles, self.plan.doubts, self.plan.is_class) =
                        (read.roles, read.doubts, read.is_class);
                } else {
                    self.plan = read;
                }
                (self.preview, self.refusal) = (preview, None);
            }
            Update::Collection(collection) => {
                _ = (collection.is_some() != self.collection.is_some()).then(|| focus_soon(TITLE_ID));
                self.collection = collection;
            }
            Update::Refused(cause) => self.refusal = Some(cause),
            Update::Replaced => {
                _ = self.is_loaded.then(|| focus_soon(TITLE_ID));
                (self.look, self.listing, self.lines, self.detail, self.findings) = Default::default();
                (self.notice, self.offers) = (None, 0);
                (self.for_latex, self.for_model) = Default::default();
            }
            Update::Overview(overview) => self.overview = overview,
            Update::Listing(listing) => self.listing = Some(listing),
            Update::Lines(lines) => self.lines = lines,
            Update::Detail(detail) => {
                self.leaving
                    .update(|item| item.filter(|&item| detail.as_ref().is_some_and(|it| it.item == item)));
                self.detail = detail;
            }
            Update::Findings(tab, findings) => self.findings = Some((tab, findings)),
            Update::Choose(row) => {
                (self.look.tab, self.look.chosen, self.offers) = (Tab::Summaries, Some(row), self.offers + 1)
            }
            Update::Notice(notice) => {
                self.notice = Some(notice);
                self.leaving.set(None);
            }
            Update::SaveError(save_error) => self.save_error = save_error,
            Update::Infer(inputs) => self.for_model = Some(inputs.into()),
            Update::Download(..) | Update::Visit(..) | Update::Record(_) => {}
        }
    }
}

/// The state as it was last drawn, and the means to change it.
#[derive(Clone, Properties)]
pub struct Store {
    state: Rc<State>,
    dispatcher: UseReducerDispatcher<State>,
    worker: Rc<RefCell<Option<Worker<Command>>>>,
    /// The id of the record that the worker has open, or has been asked to open.
    pub record: Rc<RefCell<String>>,
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Store {
    pub fn change(&self, change: impl FnOnce(&mut State) + 'static) {
        self.dispatcher.dispatch(Box::new(change));
    }

    pub fn send(&self, command: Command) {
        let Some(done) = self.worker.borrow().as_ref().map(|worker| worker.run(&command)) else { return };
        self.change(|state| state.pending.push_back(command.into()));
        let store = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            if done.await.is_ok() {
                store.change(|state| _ = state.pending.pop_front());
            }
        });
    }

    /// The files join those of any preview.
    pub fn open(&self, files: Vec<web_sys::File>) {
        let onto = match &self.preview {
            Some(_) => Onto::Preview(self.plan.clone().into()),
            None => Onto::Results,
        };
        self.open_onto(files, onto)
    }

    pub fn open_onto(&self, files: Vec<web_sys::File>, onto: Onto) {
        if files.is_empty() {
            return;
        }
        self.change(|state| (state.is_reading, state.conversions) = (true, state.conversions + 1));
        let store = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let plain = documents::as_plain_files(files).await;
            store.change(|state| (state.is_reading, state.conversions) = (false, state.conversions - 1));
            store.send(Command::Open(plain, onto));
        });
    }

    /// A handler that sends a command.
    pub fn sending<T>(&self, command: impl Fn(T) -> Command + 'static) -> Callback<T> {
        let store = self.clone();
        Callback::from(move |value| store.send(command(value)))
    }

    /// A handler that changes the state.
    pub fn changing<T: 'static>(&self, change: impl Fn(&mut State, T) + Clone + 'static) -> Callback<T> {
        let store = self.clone();
        Callback::from(move |value| {
            let change = change.clone();
            store.change(move |state| change(state, value))
        })
    }

    /// A handler that shows one summary beside the table.
    pub fn choosing<T: 'static>(&self, item: usize) -> Callback<T> {
        self.changing(move |state, _| {
            (state.look.tab, state.look.chosen, state.offers) = (Tab::Summaries, Some(item), 0)
        })
    }

    /// A handler that lists these summaries, whatever was sought before.
    pub fn showing<T: 'static>(&self, show: Show) -> Callback<T> {
        self.changing(move |state, _| {
            (state.look.tab, state.look.query) = (Tab::Summaries, Query::default());
            state.look.query.show = show;
        })
    }

    /// Runs a worker, and another when it dies, unless it died while loading.
    async fn supervise(self, host: Host) {
        let mut is_paused = false;
        while self.run_worker(host.clone(), is_paused).await.is_some() {
            // Until the next worker has loaded, whatever the user chose would be undone by that.
            self.change(|state| {
                (state.crash, state.is_reading, state.is_loaded) = (Some(true), false, false);
                state.pending.clear();
            });
            is_paused = true;
        }
        self.change(|state| (state.crash, state.is_loaded) = (Some(false), false));
    }

    /// Ends when the worker dies, with `None` if it had not loaded the batch.
    async fn run_worker(&self, host: Host, is_paused: bool) -> Option<()> {
        let ((on_death, mut deaths), dispatcher) = (unbounded(), self.dispatcher.clone());
        let record = self.record.clone();
        let on_event = move |event| match event {
            Event::Progress(Update::Download(name, content)) => {
                download_blob(&name, gloo::file::Blob::new(content.0.buffer()))
            }
            Event::Progress(Update::Visit(route, document, told)) => host.visit(&route, &document, &told),
            Event::Progress(Update::Record(id)) => {
                tab::remember(tab::BATCH, &id, false);
                record.replace(id);
            }
            Event::Progress(update) => dispatcher.dispatch(Box::new(|state| state.apply(update))),
            Event::Died => _ = on_death.unbounded_send(()),
            Event::Download(_) | Event::Starting => {}
        };
        let worker = Worker::start(on_event).await.ok()?;
        worker.run(&Command::Load { id: tab::recall(tab::BATCH), is_paused }).await.ok()?;
        self.worker.replace(Some(worker));
        self.change(|state| state.is_loaded = true);
        deaths.next().await;
        self.worker.take().map(drop)
    }
}

#[hook]
pub fn use_store(host: Host) -> Store {
    let state = use_reducer(State::default);
    let store = Store {
        state: Rc::new((*state).clone()),
        dispatcher: state.dispatcher(),
        worker: use_mut_ref(|| None),
        record: use_mut_ref(String::new),
    };
    use_effect_with((), {
        let store = store.clone();
        move |()| {
            let task = Task::spawn(store.supervise(host));
            move || drop(task)
        }
    });
    use_effect_with(store.look.clone(), {
        let store = store.clone();
        move |look| store.send(Command::Look(look.clone()))
    });
    store
}
