//! The worker that holds the batch. It carries out the view's commands one at a time, scores in the pauses
//! between them, and saves.

mod collecting;
mod download;
mod draft;
mod examples;
mod findings;
mod listing;
mod opening;
mod running;
mod storage;
mod training;

use std::cell::RefCell;
use std::rc::Rc;

use futures::channel::oneshot;
use storage::Part;
use sumlens_batch::{Batch, Plan};
use sumlens_engine::Models;
use sumlens_formats::{link, saved};
use sumlens_services::site::Download;
use sumlens_services::{Task, library, worker};
use sumlens_state::numbers::counted;

use crate::messages::{Command, Look, Notice, Tab, Update};
use draft::Draft;
use listing::Selection;

pub struct NamedBatch {
    pub batch: Batch,
    pub name: String,
}

#[derive(Default)]
pub struct BatchWorker {
    held: Option<NamedBatch>,
    draft: Option<Draft>,
    collected: Option<collecting::Collected>,
    look: Look,
    selection: Selection,
    running: Option<Task>,
    /// How far the language layer's download is, while it lasts.
    download: Option<Download>,
    /// Wakes the running work when the model has answered.
    on_supply: Option<oneshot::Sender<()>>,
    training: training::Training,
    storage: storage::Storage,
}

thread_local! {
    static WORKER: RefCell<BatchWorker> = RefCell::default();
}

/// Lends the worker's state to a closure, so that no task can keep it borrowed across an `await`.
fn with<T>(act: impl FnOnce(&mut BatchWorker) -> T) -> T {
    WORKER.with_borrow_mut(act)
}

fn report(update: Update) {
    worker::report::<Command>(update);
}

fn tell(news: String) {
    report(Update::Notice(Notice::Told(news)));
}

fn fail(problem: impl ToString) {
    report(Update::Notice(Notice::Failed(problem.to_string())));
}

pub fn serve() {
    worker::serve(async |command| {
        match command {
            Command::Load { id, is_paused } => _ = storage::load(id, is_paused).await,
            Command::Refresh => storage::refresh().await,
            Command::Example { is_class } => storage::load_example(is_class).await,
            Command::Open(uploads, onto) => opening::open(uploads, onto).await,
            Command::DownloadStored => storage::download().await,
            command => with(|worker| worker.execute(command)),
        }
        storage::save().await;
    });
}

impl BatchWorker {
    fn batch(&self) -> Option<&Batch> {
        self.held.as_ref().map(|held| &held.batch)
    }

    fn batch_mut(&mut self) -> Option<&mut Batch> {
        self.held.as_mut().map(|held| &mut held.batch)
    }

    fn execute(&mut self, command: Command) {
        match command {
            Command::Load { .. }
            | Command::Refresh
            | Command::Example { .. }
            | Command::Open(..)
            | Command::DownloadStored => {
                unreachable!("these wait for the browser")
            }
            Command::Paste(text, plan) => self.paste(text, plan),
            Command::Edit(plan) => self.edit_preview(plan),
            Command::Reread(options, plan) => {
                let draft = self.draft.take().map(|draft| draft.reread(options, plan));
                self.preview(draft);
            }
            Command::Revise => self.preview(self.held.as_ref().map(Draft::revision)),
            Command::AddHandIns => self.preview(self.held.as_ref().map(Draft::for_hand_ins)),
            Command::Dismiss => self.preview(None),
            Command::Start(plan) => self.start_draft(plan),
            Command::Pause => self.pause(),
            Command::Resume => self.resume(),
            Command::RetryLanguage => {
                _ = self.batch_mut().map(|batch| batch.class = None);
                self.resume();
            }
            Command::Supply(outputs) => {
                _ = self.batch().map(|batch| batch.models().supply(outputs));
                _ = self.on_supply.take().map(|it| it.send(()));
            }
            Command::Look(look) => self.look_at(look),
            Command::Scroll(stretch) => self.scroll_to(stretch),
            Command::Grade(row, grade) => {
                self.amend(|batch| _ = (row < batch.count()).then(|| batch.work.grades.insert(row, grade)));
                self.train();
            }
            Command::Decide { row, idea, has_it } => {
                self.amend(|batch| batch.decide(row, idea, has_it));
                self.publish();
            }
            Command::SetWording { idea, wording, is_wanted } => {
                self.amend(|batch| batch.set_wording(&idea, wording, is_wanted));
                self.storage.mark(Part::Results);
                tell(format!(
                    "Wording {}. The class is being read again.",
                    if is_wanted { "added" } else { "removed" }
                ));
                self.resume();
            }
            Command::OpenAsReferences => _ = self.open_as_references().map_err(fail),
            Command::ExportSheet(position) => _ = self.export_sheet(position).map_err(fail),
            Command::CloseCollection => self.close_collection(),
            Command::ProposeIdeas => self.propose_ideas(),
            Command::SetTask(with_wordings) => {
                let task = self.batch().map(|batch| saved::write(&batch.task(with_wordings)));
                _ = task.map(|task| {
                    report(Update::Visit(link::TASK.into(), task, "This is the class's task.".into()))
                });
            }
            Command::Count(row) => self.regroup(|batch| batch.count_submission(row)),
            Command::SetNamesake(row, is_namesake) => {
                self.regroup(|batch| batch.set_namesake(row, is_namesake))
            }
            Command::CloseGrader => match self.draft.take() {
                Some(draft) => self.preview(Some(draft.without_grader())),
                None => self.use_grader(None),
            },
            Command::SetMethod(method, scale) => {
                self.amend(|batch| (batch.work.method, batch.work.scale) = (method, scale));
                self.train();
            }
            Command::Next(after) => self.offer_next(after),
            Command::Export(export) if self.training.is_busy() => self.training.export = Some(export),
            Command::Export(export) => _ = self.download(export).map_err(fail),
            Command::Visit(item, route) => self.visit(item, route),
            Command::KeepBoth => self.storage.move_to(library::new_id()),
        }
    }

    fn amend(&mut self, change: impl FnOnce(&mut Batch)) {
        _ = self.batch_mut().map(change);
        self.storage.mark(Part::Work);
    }

    /// For a change to who wrote which row, or to which counts.
    fn regroup(&mut self, change: impl FnOnce(&mut Batch)) {
        self.amend(change);
        self.storage.mark(Part::Results);
        self.train_afresh();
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
            Ok(()) => report(Update::Visit(
                route,
                saved::write(&document),
                "This is a copy of the row. Changes here stay out of the batch.".into(),
            )),
            Err(error) => fail(error),
        }
    }

    fn propose_ideas(&mut self) {
        let Some(held) = &self.held else { return };
        let (mut plan, proposed) = (held.batch.items.plan().clone(), held.batch.proposed_ideas());
        if proposed.is_empty() {
            return tell("The best summaries share no further idea that I can find.".into());
        }
        let count = counted(proposed.len(), "key idea");
        plan.ideas.extend(proposed);
        self.preview(Some(Draft::revision(held).edited(plan)));
        tell(format!(
            "Added {count} from the best summaries, in students' words. Reword or remove them before you score."
        ));
    }

    fn start_draft(&mut self, plan: Plan) {
        let Some(draft) = &self.draft else { return };
        let (name, is_revision, added) = (draft.name.clone(), draft.is_revision, draft.added());
        match draft.batch(plan, self.batch()) {
            Ok(Some(batch)) => self.begin(NamedBatch { batch, name }, is_revision),
            Ok(None) => return self.preview(None),
            Err(cause) => return report(Update::Refused(cause)),
        }
        if let Some(added @ 1..) = added {
            tell(format!("Added {}. Your grades and decisions are kept.", counted(added, "row")));
        }
    }

    fn begin(&mut self, held: NamedBatch, is_revision: bool) {
        self.preview(None);
        if !is_revision {
            self.storage.exported = held.batch.work.clone();
        }
        self.storage.mark(Part::Table);
        self.hold(Some(held), false);
    }

    fn hold(&mut self, held: Option<NamedBatch>, is_paused: bool) {
        self.held = held;
        // The model itself runs beside the view, which carries its inputs and outputs.
        _ = self.batch_mut().map(|batch| batch.set_models(Models::deferred()));
        (self.running, self.look, self.selection) = (None, Look::default(), Selection::default());
        self.training = training::Training::default();
        report(Update::Replaced);
        self.select();
        if !is_paused {
            self.train();
            self.resume();
        }
        self.publish();
    }

    /// Sends all that the view shows.
    fn publish(&self) {
        report(Update::Overview(self.overview().map(Rc::new)));
        match self.look.tab {
            Tab::Summaries => self.publish_listing(),
            Tab::Grader => {}
            tab => {
                _ = self.batch().map(|batch| report(Update::Findings(tab, self.findings(batch).map(Rc::new))))
            }
        }
    }
}
