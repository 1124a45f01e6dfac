//! Work that follows typing: one job is in flight, and the newest waiting task supersedes the rest.

use std::pin::pin;
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;

use super::{Event, Fault, Job, Worker};
use crate::Task;

/// Why a task was not finished.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interrupt {
    /// A newer task takes its place.
    Superseded,
    Failed(Fault),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Well,
    /// The worker died, and a new one took over.
    Restarted,
    /// It failed twice running, or could not start. The next task tries again.
    Failed(Fault),
}

/// Feeds a [`Queue`], which ends with its worker when this is dropped.
pub struct Submitter<T> {
    tasks: UnboundedSender<T>,
    _running: Task,
}

impl<T> Submitter<T> {
    pub fn submit(&self, task: T) {
        _ = self.tasks.unbounded_send(task);
    }
}

/// Tasks of type `T`, and the worker that does their jobs. It is started when needed, and again after a fault.
pub struct Queue<J: Job, T> {
    worker: Option<Worker<J>>,
    on_event: Rc<dyn Fn(Event<J::Progress>)>,
    /// How many workers have been started.
    generation: u32,
    tasks: UnboundedReceiver<T>,
    waiting: Option<T>,
}

impl<J: Job, T: Clone + 'static> Queue<J, T> {
    /// Calls `handle` with the newest task whenever it is free. A task whose worker dies is tried once more.
    pub fn spawn(
        on_event: impl Fn(Event<J::Progress>) + 'static,
        on_health: impl Fn(Health) + 'static,
        mut handle: impl AsyncFnMut(&mut Self, T) -> Result<(), Interrupt> + 'static,
    ) -> Submitter<T> {
        let (sender, tasks) = unbounded();
        let mut queue =
            Self { worker: None, on_event: Rc::new(on_event), generation: 0, tasks, waiting: None };
        let work = async move {
            let mut health = Health::Well;
            while let Some(task) = queue.next().await {
                match handle(&mut queue, task.clone()).await {
                    Ok(()) => {
                        if let Health::Failed(_) = std::mem::take(&mut health) {
                            on_health(health);
                        }
                    }
                    Err(Interrupt::Superseded) => {}
                    Err(Interrupt::Failed(fault)) => {
                        let may_retry = fault == Fault::Died && health == Health::Well;
                        health = if may_retry { Health::Restarted } else { Health::Failed(fault) };
                        queue.waiting = queue.waiting.take().or(may_retry.then_some(task));
                        on_health(health);
                    }
                }
            }
        };
        Submitter { tasks: sender, _running: Task::spawn(work) }
    }

    async fn next(&mut self) -> Option<T> {
        if self.is_superseded() { self.waiting.take() } else { self.tasks.next().await }
    }

    pub fn is_superseded(&mut self) -> bool {
        while let Ok(task) = self.tasks.try_recv() {
            self.waiting = Some(task);
        }
        self.waiting.is_some()
    }

    /// Waits until no new task has come for this long.
    pub async fn pause(&mut self, ms: u32) -> Result<(), Interrupt> {
        match select(pin!(self.newer_task()), TimeoutFuture::new(ms)).await {
            Either::Left(_) => Err(Interrupt::Superseded),
            Either::Right(_) => Ok(()),
        }
    }

    /// Starts the worker unless it runs. Returns a number that changes with each new worker, which has forgotten
    /// what the last one was told.
    pub async fn start(&mut self) -> Result<u32, Interrupt> {
        if self.worker.is_none() {
            let on_event = self.on_event.clone();
            self.worker = Some(Worker::start(move |event| on_event(event)).await.map_err(Interrupt::Failed)?);
            self.generation += 1;
        }
        Ok(self.generation)
    }

    /// A job that has run for [`Job::PATIENCE_MS`] is ended, with its worker, as soon as a newer task waits.
    pub async fn run(&mut self, job: &J) -> Result<J::Output, Interrupt> {
        self.start().await?;
        let output = self.worker.as_ref().expect("it was just started").run(job);
        let overdue = async {
            match J::PATIENCE_MS {
                Some(ms) => TimeoutFuture::new(ms).await,
                None => std::future::pending().await,
            }
            self.newer_task().await
        };
        let outcome = match select(pin!(output), pin!(overdue)).await {
            Either::Left((output, _)) => output.map_err(Interrupt::Failed),
            Either::Right(_) => Err(Interrupt::Superseded),
        };
        self.worker.take_if(|_| outcome.is_err());
        outcome
    }

    async fn newer_task(&mut self) {
        self.waiting = self.next().await;
    }
}
