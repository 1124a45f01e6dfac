//! The view's one state, and its line to the keeper.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use gloo::utils::window;
use js_sys::{Array, Uint8Array};
use sumlens_batch::{Field, Plan, Query, Show};
use sumlens_parts::browser::{VISIT_EVENT, download_blob, focus_soon};
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, Worker};
use yew::prelude::*;

use super::documents;
use crate::link::Link;
use crate::task::Task;
use crate::wire::{
    self, Detail, Findings, Lines, Listing, Look, News, Notice, Order, Overview, Preview, Tab, Trouble,
};

/// The element that takes the focus when one screen gives way to another.
pub const TITLE_ID: &str = "batch-title";

#[derive(Clone, Default)]
pub struct State {
    pub is_loaded: bool,
    /// Orders that the keeper has yet to carry out.
    pending: usize,
    pub is_reading: bool,
    /// The user is choosing another table, while the present one is still held.
    pub is_starting: bool,
    pub preview: Option<Rc<Preview>>,
    pub refusal: Option<String>,
    pub overview: Option<Rc<Overview>>,
    pub look: Look,
    /// The columns ticked for the LaTeX table. They are not in `look`, whose every change works the means out anew.
    pub for_latex: Vec<Field>,
    pub listing: Option<Rc<Listing>>,
    pub lines: Rc<Lines>,
    pub detail: Option<Rc<Detail>>,
    pub findings: Option<(Tab, Result<Rc<Findings>, String>)>,
    pub notice: Option<Notice>,
    pub trouble: Option<Trouble>,
    /// The keeper died, and whether it could be started again.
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
        !self.is_loaded || self.pending > 0 || self.overview.as_deref().is_some_and(is_working)
    }

    pub fn is_waiting(&self) -> bool {
        self.pending > 0
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Done => (self.is_loaded, self.pending) = (true, self.pending.saturating_sub(1)),
            News::Reading(is_reading) => self.is_reading = is_reading,
            News::Preview(preview) => {
                if preview.is_some() != self.preview.is_some() {
                    focus_soon(TITLE_ID);
                }
                (self.preview, self.refusal) = (preview, None);
            }
            News::Refused(cause) => self.refusal = Some(cause),
            News::Replaced => {
                _ = self.is_loaded.then(|| focus_soon(TITLE_ID));
                (self.look, self.listing, self.lines, self.detail, self.findings) = Default::default();
                (self.is_starting, self.notice, self.offers) = (false, None, 0);
                self.for_latex.clear();
            }
            News::Overview(overview) => self.overview = overview,
            News::Listing(listing) => self.listing = Some(listing),
            News::Lines(lines) => self.lines = lines,
            News::Detail(detail) => {
                self.leaving
                    .update(|item| item.filter(|&item| detail.as_ref().is_some_and(|it| it.item == item)));
                self.detail = detail;
            }
            News::Findings(tab, findings) => self.findings = Some((tab, findings)),
            News::Choose(row) => {
                (self.look.tab, self.look.chosen, self.offers) = (Tab::Summaries, Some(row), self.offers + 1)
            }
            News::Notice(notice) => {
                self.notice = Some(notice);
                self.leaving.set(None);
            }
            News::Trouble(trouble) => self.trouble = trouble,
            News::Download(_) | News::Visit(..) => {}
        }
    }
}

/// The state as it was last drawn, and the means to change it.
#[derive(Clone, Properties)]
pub struct Desk {
    state: Rc<State>,
    dispatcher: UseReducerDispatcher<State>,
    keeper: Rc<RefCell<Option<Worker>>>,
}

impl PartialEq for Desk {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Deref for Desk {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Desk {
    pub fn change(&self, change: impl FnOnce(&mut State) + 'static) {
        self.dispatcher.dispatch(Box::new(change));
    }

    pub fn send(&self, order: Order) {
        self.post(&order, &JsValue::UNDEFINED);
    }

    /// With the plan of a preview, the files join those in it.
    pub fn open(&self, files: Vec<web_sys::File>, plan: Option<Plan>) {
        if files.is_empty() {
            return;
        }
        self.change(|state| (state.is_reading, state.pending) = (true, state.pending + 1));
        let desk = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let plain = documents::as_plain_files(files).await;
            desk.change(|state| (state.is_reading, state.pending) = (false, state.pending.saturating_sub(1)));
            match plain {
                Ok(files) => desk.post(&Order::Open(plan), &files),
                Err(cause) => desk.change(|state| state.notice = Some(Notice::Failed(cause))),
            }
        });
    }

    fn post(&self, order: &Order, attachment: &JsValue) {
        let keeper = self.keeper.borrow().clone();
        if keeper.is_some_and(|it| it.post_message(&wire::encode(order, attachment)).is_ok()) {
            self.change(|state| state.pending += 1);
        }
    }

    /// A handler that sends an order.
    pub fn ordering<T>(&self, order: impl Fn(T) -> Order + 'static) -> Callback<T> {
        let desk = self.clone();
        Callback::from(move |value| desk.send(order(value)))
    }

    /// A handler that changes the state.
    pub fn changing<T: 'static>(&self, change: impl Fn(&mut State, T) + Clone + 'static) -> Callback<T> {
        let desk = self.clone();
        Callback::from(move |value| {
            let change = change.clone();
            desk.change(move |state| change(state, value))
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

    /// Runs a keeper, and another when it dies, unless it died while loading.
    async fn keep(self) {
        let mut is_paused = false;
        while let Some(mut link) = Link::open(None).await {
            self.keeper.replace(Some(link.worker.clone()));
            self.send(Order::Load { is_paused });
            let mut is_loaded = false;
            while let Some(message) = link.next().await {
                let (news, attachment) = wire::decode(&message);
                is_loaded |= matches!(news, News::Done);
                match news {
                    News::Download(name) => {
                        download_blob(&name, gloo::file::Blob::new(Uint8Array::new(&attachment).buffer()))
                    }
                    News::Visit(route, document) => visit(&route, &document),
                    news => self.change(|state| state.hear(news)),
                }
            }
            self.keeper.take();
            // Until the next keeper has loaded, whatever the user chose would be undone by that.
            self.change(|state| {
                (state.crash, state.pending, state.is_reading, state.is_loaded) =
                    (Some(true), 0, false, false)
            });
            if !is_loaded {
                break;
            }
            is_paused = true;
        }
        self.change(|state| state.crash = Some(false));
    }
}

/// The rest of the page is another module, which listens for this.
fn visit(route: &str, document: &str) {
    let content = CustomEventInit::new();
    content.set_detail(&Array::of2(&route.into(), &document.into()));
    _ = CustomEvent::new_with_event_init_dict(VISIT_EVENT, &content)
        .map(|event| window().dispatch_event(&event));
}

#[hook]
pub fn use_desk() -> Desk {
    let state = use_reducer(State::default);
    let desk = Desk {
        state: Rc::new((*state).clone()),
        dispatcher: state.dispatcher(),
        keeper: use_mut_ref(|| None),
    };
    use_effect_with((), {
        let desk = desk.clone();
        move |()| {
            let task = Task::spawn(desk.keep());
            move || drop(task)
        }
    });
    use_effect_with(desk.look.clone(), {
        let desk = desk.clone();
        move |look| desk.send(Order::Look(look.clone()))
    });
    desk
}
