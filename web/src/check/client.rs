//! Has a worker check the summary whenever something that the feedback depends on changes.

use std::sync::Arc;

use sumlens_engine::Input;
use sumlens_feedback::{Feedback, Task};
use sumlens_formats::Document;
use sumlens_worker::meaning::unfinished;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::Checked;
use crate::Shared;
use crate::components::Scene;
use crate::meaning::News;
use crate::scoring::Relay;
use crate::state::Action;

const DIED: &str = "Checking stopped unexpectedly. Your texts are safe. Change something to try again.";

pub struct Outcome {
    pub checked: Option<Shared<Checked>>,
    pub problem: Option<String>,
    /// Why the ideas were not sought by meaning, though the model is there.
    pub by_words_since: Option<String>,
    pub is_current: bool,
}

type Subject = (Task, Document);
type Latest = Option<(Subject, Result<Shared<Checked>, String>)>;

#[hook]
pub fn use_feedback(scene: &Scene) -> Outcome {
    let latest = use_state(Latest::default);
    let (relay, has_died) = (use_mut_ref(|| None::<Relay<Subject>>), use_state_eq(|| false));
    let subject = subject(scene);
    let refusal = Input::Source
        .check_bytes(subject.0.source.len())
        .and(Input::Candidate.check_bytes(subject.0.summary.len()))
        .err();
    let meant = use_feedback_by_meaning(scene, subject.clone(), refusal.is_none());
    let last_meant = meant.iter().flatten().find_map(|(_, outcome)| outcome.clone().ok());
    // Not an effect, which would run after layout: this way the worker checks while the page draws.
    use_memo((subject.clone(), refusal.is_none(), meant.is_some()), {
        let (latest, has_died) = (latest.setter(), has_died.clone());
        move |(subject, is_allowed, _)| {
            let mut relay = relay.borrow_mut();
            if relay.is_none() || *has_died {
                let has_died = has_died.setter();
                let on_reply = move |reply: Option<(Subject, String)>| {
                    has_died.set(reply.is_none());
                    _ = reply
                        .map(|(subject, json)| latest.set(Some((subject.clone(), read(subject.1, &json)))));
                };
                *relay = Relay::start(None, None, on_reply.into());
            }
            if let Some(relay) = relay.as_ref().filter(|_| *is_allowed) {
                let mut task = subject.0.clone();
                task.meant =
                    last_meant.map(|it| (it.document.candidate().text.clone(), it.feedback.ideas.clone()));
                relay.send(subject.clone(), json(&task));
            }
        }
    });
    let is_about_subject = |it: &Latest| it.as_ref().is_some_and(|(known, _)| *known == subject);
    let awaits_meaning = meant.as_ref().is_some_and(|it| !is_about_subject(it));
    let by_words_since = meant.iter().flatten().find_map(|(_, outcome)| outcome.clone().err());
    let latest = meant.as_ref().filter(|_| !awaits_meaning && by_words_since.is_none()).unwrap_or(&latest);
    let outcome = latest.as_ref().map(|(_, outcome)| outcome);
    let problem = refusal.map(|error| error.to_string()).or(has_died.then(|| DIED.into()));
    let is_current = problem.is_some() || (is_about_subject(latest) && !awaits_meaning);
    let problem = problem.or(outcome.and_then(|it| it.as_ref().err().cloned()));
    let checked = outcome.and_then(|it| it.as_ref().ok()).filter(|_| problem.is_none()).cloned();

    let ideas = checked.iter().flat_map(|it| &it.feedback.ideas).map(|idea| &*idea.text);
    let ideas: Arc<str> = ideas.collect::<Vec<_>>().join("\n\n").into();
    let is_asked = ideas == scene.idea_words;
    use_effect_with((ideas, scene.dispatch.clone()), |(ideas, dispatch)| {
        dispatch.emit(Action::AskAbout(ideas.clone()))
    });
    Outcome { checked, problem, by_words_since, is_current: is_current && is_asked }
}

/// The latest from the model's worker, while there is one.
#[hook]
fn use_feedback_by_meaning(scene: &Scene, subject: Subject, is_allowed: bool) -> Option<Latest> {
    let latest = use_state(Latest::default);
    let line = scene.meaning.line().filter(|_| scene.document.meaning && is_allowed).cloned();
    use_memo((line.clone(), subject, scene.meaning.slices), {
        let (latest, dispatch) = (latest.setter(), scene.dispatch.clone());
        move |(line, subject, _)| {
            let Some(line) = line else { return };
            let (mut task, subject) = (subject.0.clone(), subject.clone());
            task.meaning = true;
            let on_reply = move |reply: JsValue| {
                let outcome = read(subject.1.clone(), &reply.as_string().unwrap_or_default());
                let passages = outcome.as_ref().err().and_then(|error| unfinished(error));
                dispatch.emit(Action::Mean(passages.map_or(News::Read, News::Reading)));
                if passages.is_none() {
                    latest.set(Some((subject.clone(), outcome)));
                }
            };
            line.send(on_reply.into(), json(&task));
        }
    });
    line.map(|_| (*latest).clone())
}

fn json(task: &Task) -> String {
    serde_json::to_string(task).expect("a task is plain data")
}

/// The task, with what the language layer found less what the student turned down.
fn subject(scene: &Scene) -> Subject {
    let (mut task, kept) = (scene.document.task(), &scene.document.candidate().review.kept);
    let analysis = |position: usize, text: &str| {
        let mut analysis = scene.language.heard.as_ref()?.of(position, text)?;
        let quoter = crate::explain::Quoter::new(text);
        let findings = Arc::make_mut(&mut analysis);
        for list in findings.grammar.iter_mut().chain([&mut findings.spelling]) {
            list.retain(|finding| !kept.iter().any(|words| words == quoter.quote(finding.place)));
        }
        Some(analysis)
    };
    task.analysis = analysis(0, &task.summary);
    task.draft = task.draft.map(|(draft, _)| (draft.clone(), analysis(1, &draft)));
    (task, scene.document.clone())
}

fn read(document: Document, json: &str) -> Result<Shared<Checked>, String> {
    let feedback: Result<Feedback, String> = serde_json::from_str(json).map_err(|_| DIED)?;
    Ok(Checked { document, feedback: feedback? }.into())
}
