//! The job of the Playground: scoring every candidate of a document.

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::analysis::Analysis;
use sumlens_engine::metrics::meaning::Entailment;
use sumlens_engine::{Answer, Difference, Error, Evaluator, Metric, Models, Request};
use sumlens_formats::{Document, Lens, Steps};

use crate::Evaluation;

/// What the language layer found in the source, each reference and each candidate, or nothing.
pub type Findings = Vec<Option<Arc<Analysis>>>;

#[derive(Serialize, Deserialize)]
pub struct Score {
    /// `None` means the same as in the last job, which spares sending a book for each keystroke.
    pub source: Option<Arc<str>>,
    /// Without its source and its grader.
    pub document: Document,
    pub findings: Findings,
    pub meaning: bool,
    pub entailment: Option<Entailment>,
    pub with_differences: bool,
    /// Leaves out the pyramid and the yardsticks.
    pub is_quick: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Answers {
    /// One for each candidate.
    pub all: Vec<Result<Rc<Answer>, Error>>,
    pub differences: Vec<Difference>,
}

impl Evaluation for Score {
    const NAME: &str = "scores";
    const PATIENCE_MS: Option<u32> = Some(1500);
    type Output = Answers;
}

pub(crate) struct Scorer {
    evaluator: Evaluator,
    source: Arc<str>,
    /// The last job's final answers: typing in one candidate leaves the others alone.
    last: Vec<(Request, Rc<Answer>)>,
}

impl Scorer {
    pub fn new(models: Models) -> Self {
        let mut evaluator = Evaluator::for_editor();
        evaluator.set_models(models);
        Self { evaluator, source: Arc::default(), last: Vec::new() }
    }

    pub fn score(&mut self, job: Score) -> Answers {
        self.source = job.source.unwrap_or_else(|| self.source.clone());
        let mut document = job.document;
        document.source = self.source.clone();
        let (view, last) = (document.view, std::mem::take(&mut self.last));
        let mut requests: Vec<_> = document.requests().collect();
        for (position, request) in requests.iter_mut().enumerate() {
            // The model reads in this order.
            let mut metrics = vec![
                Metric::Support,
                view.overlap,
                Metric::Pyramid,
                Metric::SummaryAccuracy,
                Metric::Js,
                Metric::Shape,
            ];
            metrics.extend(Some(view.metric()).filter(|it| it.description().menu.is_some()));
            metrics.retain(|&metric| !job.is_quick || metric != Metric::Pyramid);
            if view.lens == Lens::Coverage {
                request.coverage_reference = document.coverage_reference();
            }
            if !job.findings.is_empty() {
                apply(&job.findings, document.steps.unwrap_or_default(), position, request);
            }
            (request.metrics, request.meaning, request.entailment) =
                (Some(metrics), job.meaning, job.entailment);
            request.evidence = position == view.candidate;
            request.yardsticks = request.evidence && !job.is_quick;
        }
        // The chosen candidate goes first.
        requests.rotate_left(view.candidate);
        let mut all: Vec<_> = requests.iter().map(|request| self.remembered(request, &last)).collect();
        all.rotate_right(view.candidate);
        let differences = match view.overlap {
            Metric::Rouge(variant) if job.with_differences => {
                self.evaluator.differences(&requests[0], variant).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        Answers { all, differences }
    }

    fn remembered(&mut self, request: &Request, last: &[(Request, Rc<Answer>)]) -> Result<Rc<Answer>, Error> {
        let pass = self.evaluator.models().begin_pass();
        let known = last.iter().find(|(asked, _)| asked == request).map(|(_, answer)| answer.clone());
        let answer = known.map_or_else(|| self.answer(request).map(Rc::new), Ok)?;
        if !pass.is_void() {
            self.last.push((request.clone(), answer.clone()));
        }
        Ok(answer)
    }

    /// By words while embeddings are missing. Adds the usual ROUGE variants, which exports list, without their evidence.
    fn answer(&mut self, request: &Request) -> Result<Answer, Error> {
        let mut usual = request.clone();
        (usual.meaning, usual.entailment) = (false, None);
        let mut answer = match self.evaluator.evaluate_so_far(request) {
            Err(Error::AwaitingModel) => self.evaluator.evaluate(&usual),
            outcome => outcome,
        }?;
        usual.metrics = Some(
            Metric::DEFAULTS
                .iter()
                .copied()
                .filter(|it| matches!(it, Metric::Rouge(_)) && !request.metrics().contains(it))
                .collect(),
        );
        (usual.evidence, usual.yardsticks) = (false, false);
        let more = self.evaluator.evaluate(&usual)?;
        answer.scores.extend(more.scores);
        answer.undefined.extend(more.undefined);
        answer.undefined_codes.extend(more.undefined_codes);
        Ok(answer)
    }
}

/// Has the request score the words that the language steps put in place of those typed.
fn apply(findings: &Findings, steps: Steps, candidate: usize, request: &mut Request) {
    let replacements = |at: usize| {
        let of = findings[at].iter().flat_map(|it| {
            let synonyms = it.nearest_words().filter(|_| steps.synonyms);
            synonyms
                .chain(it.corrections().filter(|_| steps.spelling))
                .chain(it.first_mentions().filter(|_| steps.pronouns))
        });
        of.collect()
    };
    let candidate = 1 + request.references.len() + candidate;
    request.replacements.source = replacements(0);
    request.replacements.references = (1..=request.references.len()).map(replacements).collect();
    request.replacements.candidate = replacements(candidate);
    request.analysis.clone_from(&findings[candidate]);
}
