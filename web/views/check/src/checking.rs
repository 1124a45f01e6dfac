//! Has a worker check the summary whenever something that the feedback depends on changes.

use std::sync::Arc;

use sumlens_engine::{Error, Input};
use sumlens_feedback::{Feedback, Task};
use sumlens_formats::Document;
use sumlens_services::worker::{Health, Interrupt, Queue};
use sumlens_state::model::{ModelRunner, evaluate};
use sumlens_state::quoting::Quoter;
use sumlens_state::{Scene, Shared};
use sumlens_worker::Modelled;
use sumlens_worker::feedback::Check;
use yew::prelude::*;

use super::Checked;

const DIED: &str = "Checking stopped unexpectedly. Your texts are safe. Change something to try again.";

pub struct Outcome {
    pub checked: Option<Shared<Checked>>,
    pub problem: Option<String>,
    /// Why the ideas were not sought by meaning, though the model is there.
    pub by_words_since: Option<String>,
    pub is_current: bool,
}

/// All that feedback depends on.
#[derive(Clone, PartialEq)]
struct Subject {
    task: Task,
    document: Document,
    model: Option<Shared<ModelRunner>>,
}

struct Latest {
    /// `None` for feedback that stands in while the model reads.
    subject: Option<Subject>,
    checked: Result<Shared<Checked>, String>,
    by_words_since: Option<String>,
}

#[hook]
pub fn use_feedback(scene: &Scene) -> Outcome {
    let (latest, has_failed) = (use_state(|| None::<Latest>), use_state_eq(|| false));
    let queue = use_memo((), {
        let (latest, has_failed) = (latest.setter(), has_failed.setter());
        let on_health = move |health| has_failed.set(matches!(health, Health::Failed(_)));
        |()| Queue::spawn(|_| (), on_health, async move |queue, subject| check(queue, subject, &latest).await)
    });
    let subject =
        Subject { task: task(scene), document: scene.document.clone(), model: scene.model.runner() };
    let refusal = Input::Source
        .check_bytes(subject.task.source.len())
        .and(Input::Candidate.check_bytes(subject.task.summary.len()))
        .err();
    // Not an effect, which would run after layout: this way the worker checks while the page draws.
    use_memo(subject.clone(), |subject| refusal.is_none().then(|| queue.submit(subject.clone())));
    let latest = latest.as_ref();
    let problem = refusal.map(|error| error.to_string()).or(has_failed.then(|| DIED.into()));
    let is_current = problem.is_some() || latest.is_some_and(|it| it.subject.as_ref() == Some(&subject));
    let problem = problem.or(latest.and_then(|it| it.checked.clone().err()));
    let checked = latest.and_then(|it| it.checked.clone().ok()).filter(|_| problem.is_none());
    let by_words_since = latest.and_then(|it| it.by_words_since.clone());
    Outcome { checked, problem, by_words_since, is_current }
}

async fn check(
    queue: &mut Queue<Modelled<Check>, Subject>,
    subject: Subject,
    latest: &UseStateSetter<Option<Latest>>,
) -> Result<(), Interrupt> {
    let job = |model: Option<&ModelRunner>| {
        let mut task = subject.task.clone();
        (task.meaning, task.entailment) = (model.is_some(), model.and_then(|it| it.entailment));
        Check(task)
    };
    let show = |feedback: Result<Feedback, Error>, is_final: bool, by_words_since| {
        let checked =
            feedback.map(|feedback| Checked { document: subject.document.clone(), feedback }.into());
        let checked = checked.map_err(|error| error.to_string());
        latest.set(Some(Latest { subject: is_final.then(|| subject.clone()), checked, by_words_since }));
    };
    let model = subject.model.as_deref();
    match evaluate(queue, model, || job(model), |feedback| show(feedback, false, None)).await? {
        // The model has lower limits than words have.
        Err(error) if subject.model.is_some() => {
            show(evaluate(queue, None, || job(None), drop).await?, true, Some(error.to_string()))
        }
        feedback => show(feedback, true, None),
    }
    Ok(())
}

/// The task, with what the language layer found less what the student turned down.
fn task(scene: &Scene) -> Task {
    let (mut task, review) = (scene.document.task(), &scene.document.candidate().review);
    task.guesses_nothing = true;
    let analysis = |position: usize, text: &str| {
        let mut analysis = scene.language.analyses.as_ref()?.of(position, text)?;
        let quoter = Quoter::new(text);
        let findings = Arc::make_mut(&mut analysis);
        for list in findings.grammar.iter_mut().chain([&mut findings.spelling]) {
            list.retain(|finding| {
                !review.keeps(quoter.quote(finding.place), (position == 0).then_some(finding.place))
            });
        }
        Some(analysis)
    };
    task.analysis = analysis(0, &task.summary);
    task.draft = task.draft.map(|(draft, _)| (draft.clone(), analysis(1, &draft)));
    task
}
