//! A grader that a teacher trained in Batch: opening its file, and what it suggests for the summary.

use std::sync::Arc;

use sumlens_engine::Input;
use sumlens_engine::limits::MB;
use sumlens_formats::Document;
use sumlens_grading::{Grader, Method, Suggestion, Summary};
use yew::prelude::*;

use super::{Revision, fold, revise};
use crate::browser;
use crate::components::Scene;
use crate::components::controls::FileButton;
use crate::scoring::Relay;
use crate::state::{Action, Dispatch};
use crate::wording::{counted, decimals};

/// Twice the largest source, which is most of what the file holds.
const MAX_BYTES: usize = 10 * MB;
/// Of the language layer's questions, the one that the paper's method asks.
const QUESTION: usize = 2;

pub fn needs_language(file: &str) -> bool {
    Grader::read(file).is_ok_and(|grader| grader.method() == Method::Paper)
}

/// The error continues the file's name.
pub fn open_grader(file: String) -> Result<Action, String> {
    let grader = Grader::read(&file).map_err(|error| error.to_string())?;
    Ok(Action::Revise(Revision::UseGrader(file.into(), grader.source().clone())))
}

pub fn buttons(document: &Document, dispatch: &Dispatch) -> Html {
    async fn open(file: web_sys::File) -> Result<Action, String> {
        if file.size() > MAX_BYTES as f64 {
            return Err(format!("is larger than a grader's limit of {} MB", MAX_BYTES / MB));
        }
        open_grader(browser::read_text(file).await?)
    }
    let on_files = {
        let dispatch = dispatch.clone();
        move |files: Vec<web_sys::File>| {
            let (Some(file), dispatch) = (files.into_iter().next(), dispatch.clone()) else { return };
            wasm_bindgen_futures::spawn_local(async move {
                let name = file.name();
                dispatch.emit(
                    open(file).await.unwrap_or_else(|cause| Action::Fail(format!("“{name}” {cause}."))),
                );
            });
        }
    };
    html! {
        if document.grader.is_empty() {
            <FileButton class="link" multiple=false {on_files}>{"Open a grader that you trained in Batch"}</FileButton>
        } else {
            <button class="link" onclick={revise(dispatch, Revision::RemoveGrader)}>{"Remove the grader"}</button>
        }
    }
}

type Subject = (Arc<str>, Summary);

/// Shown while the document has a grader.
#[component]
pub fn OwnGrader(scene: &Scene) -> Html {
    let (file, text) = (&scene.document.grader, &scene.document.candidate().text);
    let grader = use_memo(file.clone(), |file| Grader::read(file));
    let latest = use_state(|| None::<Option<Suggestion>>);
    let relay = use_memo((), {
        let latest = latest.setter();
        let read = |(_, json): (Subject, String)| serde_json::from_str(&json).ok()?;
        move |()| {
            Relay::start(None, None, (move |reply: Option<_>| latest.set(Some(reply.and_then(read)))).into())
        }
    });
    let mut summary = Summary::new(text.clone(), None);
    summary.analysis =
        scene.language.heard.as_ref().and_then(|it| it.of(QUESTION, text)).map(Arc::unwrap_or_clone);
    use_effect_with((file.clone(), summary), move |subject: &Subject| {
        if let Some(relay) =
            relay.as_ref().as_ref().filter(|_| Input::Candidate.check_bytes(subject.1.text.len()).is_ok())
        {
            relay.send(subject.clone(), serde_json::to_string(subject).expect("a summary is plain data"));
        }
    });
    let content = match (&*grader, &*latest) {
        (Err(error), _) => html! { <p>{format!("The grader cannot be used: it {error}.")}</p> },
        (Ok(grader), _)
            if !grader.source().split_whitespace().eq(scene.document.source.split_whitespace()) =>
        {
            let restore = Revision::UseGrader(file.clone(), grader.source().clone());
            html! { <>
                <p>{"This grader only knows the source that it learned on, and the source here is different."}</p>
                <button onclick={revise(&scene.dispatch, restore)}>{"Put its source back"}</button>
            </> }
        }
        (Ok(_), Some(Some(Suggestion { caution: Some(caution), .. }))) => {
            html! { <p>{"No suggestion. "}{caution}</p> }
        }
        (Ok(grader), Some(Some(Suggestion { grade, .. }))) => {
            let report = grader.report();
            html! { <>
                <p>{"It would suggest "}<i>{"about "}{grade}</i>{"."}</p>
                <p class="aside">
                    {format!(
                        "This is a guess by a program, not your grade. It learned from {} that your teacher gave, and \
                         was off by {} {} on average. It can't tell whether what you wrote is true.",
                        counted(report.graded, "grade"),
                        decimals(report.method.mean_absolute, 1),
                        report.unit,
                    )}
                </p>
            </> }
        }
        (Ok(_), Some(None)) if !scene.is_busy => html! { <p>{"It could not read this summary."}</p> },
        _ => html! { <p class="aside">{"Reading…"}</p> },
    };
    fold("grader", "Your teacher's grader", "a suggestion, not a grade", content)
}
