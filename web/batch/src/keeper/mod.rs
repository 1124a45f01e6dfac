//! The worker that holds the batch. It carries out the view's orders one at a time, scores in the pauses
//! between them, and saves.

mod download;
mod draft;
mod findings;
mod language;
mod listing;
mod running;
mod store;
mod teaching;

use std::cell::RefCell;
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedSender, unbounded};
use sumlens_batch::{Batch, Plan, Work};
use sumlens_formats::saved;
use wasm_bindgen::JsValue;

use crate::link::reply;
use crate::task::Task;
use crate::wire::{self, Look, News, Notice, Order, Tab};
use draft::Draft;
use listing::Selection;
use store::Part;

pub struct Held {
    pub batch: Batch,
    pub name: String,
}

#[derive(Default)]
pub struct Keeper {
    held: Option<Held>,
    /// What the last wipe or new batch displaced. It is in memory alone.
    displaced: Option<Held>,
    draft: Option<Draft>,
    look: Look,
    selection: Selection,
    running: Option<Task>,
    /// Of the language layer, while it is being downloaded.
    loaded_bytes: Option<u32>,
    teaching: teaching::Teaching,
    store: store::Store,
}

thread_local! {
    static KEEPER: RefCell<Keeper> = RefCell::default();
}

/// Tasks take turns, and none can hold the keeper while it waits.
fn with<T>(act: impl FnOnce(&mut Keeper) -> T) -> T {
    KEEPER.with_borrow_mut(act)
}

fn tell(news: News) {
    reply(&wire::encode(&news, &JsValue::UNDEFINED));
}

fn fail(problem: impl ToString) {
    tell(News::Notice(Notice::Failed(problem.to_string())));
}

pub fn start() -> UnboundedSender<(Order, JsValue)> {
    let (sender, mut orders) = unbounded();
    wasm_bindgen_futures::spawn_local(async move {
        while let Some((order, attachment)) = orders.next().await {
            match order {
                Order::Load { is_paused } => store::load(is_paused).await,
                Order::Open(plan) => draft::open(&attachment, plan).await,
                Order::DownloadStored => store::download().await,
                order => with(|keeper| keeper.obey(order)),
            }
            store::save().await;
            tell(News::Done);
        }
    });
    sender
}

impl Keeper {
    fn batch(&self) -> Option<&Batch> {
        self.held.as_ref().map(|held| &held.batch)
    }

    fn batch_mut(&mut self) -> Option<&mut Batch> {
        self.held.as_mut().map(|held| &mut held.batch)
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Load { .. } | Order::Open(_) | Order::DownloadStored => {
                unreachable!("these wait for the browser")
            }
            Order::Paste(text) => self.preview(Some(Draft::pasted(text))),
            Order::Example { is_class } => self.start_example(is_class),
            Order::Reread(options, plan) => {
                let draft = self.draft.take().map(|draft| draft.reread(options, Some(plan)));
                self.preview(draft);
            }
            Order::Revise => self.preview(self.held.as_ref().map(Draft::revision)),
            Order::Dismiss => self.preview(None),
            Order::Start(plan) => self.start_draft(plan),
            Order::Pause => self.pause(),
            Order::Resume => self.resume(),
            Order::RetryLanguage => {
                _ = self.batch_mut().map(|batch| batch.class = None);
                self.resume();
            }
            Order::Look(look) => self.look_at(look),
            Order::Scroll(stretch) => self.scroll_to(stretch),
            Order::Grade(row, grade) => {
                self.amend(|batch| _ = (row < batch.count()).then(|| batch.work.grades.insert(row, grade)));
                self.train();
            }
            Order::Decide { row, idea, has_it } => {
                self.amend(|batch| batch.decide(row, idea, has_it));
                self.publish();
            }
            Order::Teach(method, scale) => {
                self.amend(|batch| (batch.work.method, batch.work.scale) = (method, scale));
                self.train();
            }
            Order::Next(after) => self.offer_next(after),
            Order::Export(export) if self.teaching.is_busy() => self.teaching.export = Some(export),
            Order::Export(export) => _ = self.download(export).map_err(fail),
            Order::Visit(item, route) => self.visit(item, route),
            Order::Wipe => {
                self.preview(None);
                self.displaced = self.replace(None);
                tell(News::Notice(Notice::Undoable(
                    "The batch and your grades are wiped from this browser.".into(),
                )));
            }
            Order::Undo if self.displaced.is_none() => {}
            Order::Undo => {
                let restored = self.displaced.take();
                self.displaced = self.replace(restored);
                tell(News::Notice(Notice::Told("The earlier batch is back.".into())));
            }
            Order::Overwrite => self.store.overwrite(),
        }
    }

    fn amend(&mut self, change: impl FnOnce(&mut Batch)) {
        _ = self.batch_mut().map(change);
        self.store.mark(Part::Work);
    }

    fn look_at(&mut self, look: Look) {
        let old = std::mem::replace(&mut self.look, look);
        if (&old.query, old.all_measures, old.tab)
            != (&self.look.query, self.look.all_measures, self.look.tab)
        {
            self.select();
        }
        if self.look.tab == Tab::Summaries && old == (Look { chosen: old.chosen, ..self.look.clone() }) {
            self.publish_detail();
        } else {
            self.publish();
        }
    }

    fn visit(&self, item: usize, route: String) {
        let Some(batch) = self.batch().filter(|batch| item < batch.count()) else { return };
        let document = batch.items.document(item);
        match document.check_sizes() {
            Ok(()) => tell(News::Visit(route, saved::write(&document))),
            Err(error) => fail(error),
        }
    }

    fn start_draft(&mut self, plan: Plan) {
        let Some(draft) = &self.draft else { return };
        let Ok(table) = draft.table.clone() else { return };
        let revised = self.batch().filter(|_| draft.is_revision);
        if revised.is_some_and(|batch| *batch.items.plan() == plan) {
            return self.preview(None);
        }
        let batch = match revised {
            Some(batch) => batch.replanned(plan),
            None => {
                let work = Work::from_export(&table, &plan);
                Batch::new(table, plan, work)
            }
        };
        match batch {
            Ok(batch) => self.begin(Held { batch, name: draft.name.clone() }, draft.is_revision),
            Err(error) => tell(News::Refused(error.to_string())),
        }
    }

    fn begin(&mut self, held: Held, is_revision: bool) {
        self.preview(None);
        if let Some(old) = self.replace(Some(held)).filter(|_| !is_revision) {
            tell(News::Notice(Notice::Undoable(format!("This takes the place of “{}”.", old.name))));
            self.displaced = Some(old);
        }
    }

    /// Returns the batch that was held.
    fn replace(&mut self, held: Option<Held>) -> Option<Held> {
        self.store.mark(Part::Table);
        self.hold(held, false)
    }

    fn hold(&mut self, held: Option<Held>, is_paused: bool) -> Option<Held> {
        let old = std::mem::replace(&mut self.held, held);
        (self.running, self.look, self.selection) = (None, Look::default(), Selection::default());
        self.teaching = teaching::Teaching::default();
        tell(News::Replaced);
        self.select();
        if !is_paused {
            self.train();
            self.resume();
        }
        self.publish();
        old
    }

    /// Sends all that the view shows.
    fn publish(&self) {
        tell(News::Overview(self.overview().map(Rc::new)));
        match self.look.tab {
            Tab::Summaries => self.publish_listing(),
            Tab::Grader => {}
            tab => _ = self.batch().map(|batch| tell(News::Findings(tab, self.findings(batch).map(Rc::new)))),
        }
    }
}
