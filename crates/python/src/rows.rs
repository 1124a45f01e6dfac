//! Scores columns of texts on every core, without the GIL.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::PyList;
use sumlens_cli::models;
use sumlens_engine::{Evaluator, Metric, Request};

use crate::columns::{Texts, read_chunk};
use crate::requests::EVALUATOR;
use crate::table::{Notes, Table};
use crate::value_error;

/// Few enough for their texts to stay in the processor's cache.
const CHUNK_ROWS_PER_CORE: usize = 256;
/// How often Ctrl-C is heeded and progress is told.
const TICK: Duration = Duration::from_millis(100);

/// Linux reads several files to tell it, which takes longer than scoring a pair.
static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// A row's number, and why it was refused.
type Fault = (usize, anyhow::Error);

/// What one thread scores with.
struct Scorer {
    evaluator: Evaluator,
    request: Request,
    notes: Notes,
}

impl Scorer {
    fn score(&mut self, number: usize, texts: Texts, cells: &mut [Option<f64>]) -> Result<(), Fault> {
        let request = &mut self.request;
        (request.candidate, request.references, request.source) =
            (texts.candidate, texts.references, texts.source);
        let answer = self.evaluator.evaluate_into(request, cells).map_err(|error| (number, error.into()))?;
        self.notes.add(number, answer);
        Ok(())
    }
}

/// Gives the rows as dicts, and the notes on them as JSON. `settings` is a request, whose texts each row replaces.
/// `progress` is called with the number of rows that are done.
#[pyfunction]
pub fn score<'py>(
    py: Python<'py>,
    rows: Bound<'py, PyAny>,
    settings: &str,
    progress: Py<PyAny>,
) -> PyResult<(Bound<'py, PyList>, String)> {
    let request = Request::from_json(settings).map_err(value_error)?;
    request.rouge.resolve().map_err(value_error)?;
    // ROUGE alone takes about as long as a look at each row would. Other work must not fail after an hour.
    if !request.metrics().iter().all(|it| matches!(it, Metric::Rouge(_))) {
        check_rows(&rows)?;
    }
    models::forget_failures();
    let scorer_with = |mut evaluator: Evaluator| {
        models::provide(&mut evaluator, &request).map_err(value_error)?;
        PyResult::Ok(Scorer { evaluator, request: request.clone(), notes: Notes::default() })
    };
    // The first keeps its stems from call to call, which a loop over single pairs needs.
    let mut scorers = vec![scorer_with(EVALUATOR.take())?];
    let mut table = Table::new(request.keys().collect()).map_err(value_error)?;
    let mut rows = rows.try_iter()?;
    loop {
        let (first, width) = (table.len(), table.width());
        let mut chunk = read_chunk(&mut rows, first, CHUNK_ROWS_PER_CORE * *CORES)?;
        let cells = table.add_rows(chunk.len());
        match chunk.len() {
            0 => break,
            1 => py.detach(|| scorers[0].score(first, chunk.remove(0), cells)).map_err(row_error)?,
            _ => {
                while scorers.len() < CORES.min(chunk.len()) {
                    scorers.push(scorer_with(Evaluator::default())?);
                }
                let tick = |done: usize| {
                    Python::attach(|py| {
                        py.check_signals().and_then(|()| progress.call1(py, (first + done,))).map(drop)
                    })
                };
                let work = (first..).zip(chunk).zip(cells.chunks_mut(width));
                py.detach(|| score_on_threads(&mut scorers, work, tick))?;
            }
        }
    }
    EVALUATOR.set(std::mem::take(&mut scorers[0].evaluator));
    Ok((table.into_dicts(py)?, Notes::to_json(scorers.into_iter().map(|it| it.notes))))
}

fn check_rows(rows: &Bound<PyAny>) -> PyResult<()> {
    let (mut rows, mut first) = (rows.try_iter()?, 0);
    while let count @ 1.. = read_chunk(&mut rows, first, CHUNK_ROWS_PER_CORE)?.len() {
        first += count;
        rows.py().check_signals()?;
    }
    Ok(())
}

fn row_error((number, error): Fault) -> PyErr {
    value_error(format!("row {number}: {error:#}"))
}

/// Rows are taken in order, so the fault that is told is the first. An error from `tick` stops the work too.
fn score_on_threads<'a>(
    scorers: &mut [Scorer],
    work: impl Iterator<Item = ((usize, Texts), &'a mut [Option<f64>])> + Send,
    tick: impl Fn(usize) -> PyResult<()>,
) -> PyResult<()> {
    let (work, done, is_stopped) = (Mutex::new(work), AtomicUsize::new(0), AtomicBool::new(false));
    let next =
        || (!is_stopped.load(Relaxed)).then(|| work.lock().unwrap_or_else(PoisonError::into_inner).next())?;
    let (to_caller, faults) = channel::<Fault>();
    thread::scope(|scope| {
        for scorer in scorers {
            let (to_caller, next, done) = (to_caller.clone(), &next, &done);
            scope.spawn(move || {
                while let Some(((number, texts), cells)) = next() {
                    if let Err(fault) = scorer.score(number, texts, cells) {
                        _ = to_caller.send(fault);
                    }
                    done.fetch_add(1, Relaxed);
                }
            });
        }
        drop(to_caller);
        loop {
            match faults.recv_timeout(TICK) {
                Err(RecvTimeoutError::Disconnected) => return tick(done.load(Relaxed)),
                Err(RecvTimeoutError::Timeout) => {
                    tick(done.load(Relaxed)).inspect_err(|_| is_stopped.store(true, Relaxed))?
                }
                Ok(fault) => {
                    is_stopped.store(true, Relaxed);
                    return Err(row_error(
                        faults.iter().fold(fault, |a, b| std::cmp::min_by_key(a, b, |it| it.0)),
                    ));
                }
            }
        }
    })
}
