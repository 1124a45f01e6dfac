//! The calls that take one request.

use std::cell::RefCell;

use anyhow::{Context, ensure};
use pyo3::prelude::*;
use sumlens_cli::check::Reviewer;
use sumlens_cli::compare::TestOptions;
use sumlens_cli::models;
use sumlens_cli::stream::Answerer;
use sumlens_engine::{Answer, Evaluator, Metric, Request};
use sumlens_formats::Document;
use sumlens_report::Report;
use sumlens_statistics::System;

use crate::value_error;

thread_local! {
    pub static EVALUATOR: RefCell<Evaluator> = RefCell::default();
    static REVIEWER: RefCell<Reviewer> = RefCell::default();
}

/// Lets other Python threads run meanwhile.
fn detached<T: Send>(py: Python, work: impl FnOnce() -> anyhow::Result<T> + Send) -> PyResult<T> {
    models::forget_failures();
    py.detach(work).map_err(value_error)
}

#[pyfunction]
pub fn evaluate(py: Python, request: &str) -> PyResult<String> {
    detached(py, || Ok(serde_json::to_string(&EVALUATOR.with_borrow_mut(|it| it.answer(request))?)?))
}

#[pyfunction]
pub fn check(py: Python, request: &str) -> PyResult<String> {
    detached(py, || Ok(serde_json::to_string(&REVIEWER.with_borrow_mut(|it| it.answer(request))?)?))
}

#[pyfunction]
pub fn compare(
    py: Python,
    systems: Vec<(String, Vec<Option<f64>>)>,
    measure: Option<&str>,
    options: &str,
) -> PyResult<String> {
    detached(py, || {
        let systems: Vec<System> =
            systems.into_iter().map(|(name, scores)| System::new(name, scores)).collect();
        let options: TestOptions = serde_json::from_str(options)?;
        Ok(serde_json::to_string(&options.compare(&systems, measure)?)?)
    })
}

#[pyfunction]
pub fn report(py: Python, request: &str, highlight: Option<&str>, is_page: bool) -> PyResult<String> {
    detached(py, || {
        let (document, answer) = explained(Request::from_json(request)?, highlight)?;
        let report =
            Report::new(&document, &[(sumlens_report::names::candidate_name(&document, 0), &answer)]);
        Ok(if is_page { report.page() } else { report.fragment() })
    })
}

/// The fragment of the link.
#[pyfunction]
pub fn link(py: Python, request: &str, highlight: Option<&str>) -> PyResult<String> {
    detached(py, || {
        let request = Request::from_json(request)?;
        let fits = request.replacements.is_empty() && request.analysis.is_none();
        ensure!(fits, "a link cannot hold `replacements` or `analysis`");
        let fragment = sumlens_formats::link::write(&explained(request, highlight)?.0);
        fragment.ok().context("these texts are too long for a link; save a report instead")
    })
}

fn explained(mut request: Request, highlight: Option<&str>) -> anyhow::Result<(Document, Answer)> {
    Report::prepare(&mut request);
    if let Some(metric) = highlight.map(str::parse::<Metric>).transpose()? {
        ensure!(metric.headline().is_some(), "`{metric}` has no highlights");
        let others = request.metrics().iter().copied().filter(|&it| it != metric);
        request.metrics = Some([metric].into_iter().chain(others).collect());
    }
    let answer = EVALUATOR.with_borrow_mut(|evaluator| {
        models::provide(evaluator, &request)?;
        anyhow::Ok(evaluator.evaluate(&request)?)
    })?;
    if let Some((name, reason)) = highlight.and_then(|name| answer.undefined.get_key_value(name)) {
        anyhow::bail!("`{name}` {reason}");
    }
    Ok((Document::of_request(&request, &answer), answer))
}
