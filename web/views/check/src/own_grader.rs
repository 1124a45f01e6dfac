//! A grader that a teacher trained in Batch: opening its file, and what it suggests for the summary.

use std::sync::Arc;

use sumlens_controls::buttons::FileButton;
use sumlens_engine::Input;
use sumlens_engine::limits::MB;
use sumlens_formats::Document;
use sumlens_grading::{Grader, Method, Suggestion, Summary};
use sumlens_services::files;
use sumlens_services::jobs::grader::{AskGrader, GraderReply};
use sumlens_services::worker::{Health, Queue};
use sumlens_state::opening::open_grader;
use sumlens_state::wording::{counted, decimals};
use sumlens_state::{Action, Dispatch, Scene};
use yew::prelude::*;

use super::{Revision, fold, revise};

/// Twice the largest source, which is most of what the file holds.
const MAX_BYTES: usize = 10 * MB;
/// The position of the paper's method's question among those put to the language layer.
const QUESTION: usize = 2;

pub fn needs_language(file: &str) -> bool {
    Grader::method_in(file) == Some(Method::Paper)
}

pub fn buttons(document: &Document, dispatch: &Dispatch) -> Html {
    async fn open(file: web_sys::File) -> Result<Action, String> {
        if file.size() > MAX_BYTES as f64 {
            return Err(format!("is larger than a grader's limit of {} MB", MAX_BYTES / MB));
        }
        open_grader(files::read_text(file).await?).await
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

/// Shown while the document has a grader.
#[component]
pub fn OwnGrader(scene: &Scene) -> Html {
    let (file, text) = (&scene.document.grader, &scene.document.candidate().text);
    // With the file that it is about.
    let latest = use_state(|| None::<(Arc<str>, Result<GraderReply, String>)>);
    let health = use_state_eq(Health::default);
    let queue = use_memo((), {
        let (latest, health) = (latest.setter(), health.setter());
        |()| {
            Queue::spawn(
                |_| (),
                move |now| health.set(now),
                async move |queue, job: AskGrader| {
                    let reply = queue.run(&job).await?;
                    latest.set(Some((job.file, reply)));
                    Ok(())
                },
            )
        }
    });
    let mut summary = Summary::new(text.clone(), None);
    summary.analysis =
        scene.language.analyses.as_ref().and_then(|it| it.of(QUESTION, text)).map(Arc::unwrap_or_clone);
    let summary = Input::Candidate.check_bytes(text.len()).is_ok().then_some(summary);
    use_effect_with(AskGrader { file: file.clone(), summary }, move |job| queue.submit(job.clone()));
    let content = match (*health, latest.as_ref().filter(|(asked, _)| asked == file)) {
        (Health::Failed(fault), _) => html! { <p>{fault.message()}</p> },
        (_, Some((_, Err(error)))) => html! { <p>{format!("The grader cannot be used: it {error}.")}</p> },
        (_, Some((_, Ok(reply)))) => suggestion(scene, reply),
        _ => reading(),
    };
    fold("grader", "Your teacher's grader", "a suggestion, not a grade", content)
}

fn suggestion(scene: &Scene, reply: &GraderReply) -> Html {
    if !reply.source.split_whitespace().eq(scene.document.source.split_whitespace()) {
        let restore = Revision::UseGrader(scene.document.grader.clone(), reply.source.clone());
        return html! { <>
            <p>{"This grader only knows the source that it learned on, and the source here is different."}</p>
            <button onclick={revise(&scene.dispatch, restore)}>{"Put its source back"}</button>
        </> };
    }
    match &reply.suggestion {
        Some(Suggestion { caution: Some(caution), .. }) => html! { <p>{"No suggestion. "}{caution}</p> },
        Some(Suggestion { grade, .. }) => html! { <>
            <p>{"It would suggest "}<i>{"about "}{grade}</i>{"."}</p>
            <p class="aside">
                {format!(
                    "This is a guess by a program, not your grade. It learned from {} that your teacher gave, and \
                     was off by {} {} on average. It can't tell whether what you wrote is true.",
                    counted(reply.grades_learned, "grade"),
                    decimals(reply.mean_error, 1),
                    reply.unit,
                )}
            </p>
        </> },
        None if scene.is_busy => reading(),
        None => html! { <p>{"It could not read this summary."}</p> },
    }
}

fn reading() -> Html {
    html! { <p class="aside">{"Reading…"}</p> }
}
