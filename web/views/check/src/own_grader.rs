//! A grader that a teacher trained in Batch: opening its file, and what it suggests for the summary.

use std::sync::Arc;

use sumlens_controls::buttons::FileButton;
use sumlens_engine::Input;
use sumlens_engine::limits::MB;
use sumlens_formats::Document;
use sumlens_grading::{Grader, Method, Suggestion, Summary};
use sumlens_services::files;
use sumlens_services::worker::Queue;
use sumlens_state::opening::open_grader;
use sumlens_state::wording::{counted, decimals};
use sumlens_state::{Action, Dispatch, Scene};
use sumlens_worker::feedback::Suggest;
use yew::prelude::*;

use super::{Revision, fold, revise};

/// Twice the largest source, which is most of what the file holds.
const MAX_BYTES: usize = 10 * MB;
/// The position of the paper's method's question among those put to the language layer.
const QUESTION: usize = 2;

pub fn needs_language(file: &str) -> bool {
    Grader::read(file).is_ok_and(|grader| grader.method() == Method::Paper)
}

pub fn buttons(document: &Document, dispatch: &Dispatch) -> Html {
    async fn open(file: web_sys::File) -> Result<Action, String> {
        if file.size() > MAX_BYTES as f64 {
            return Err(format!("is larger than a grader's limit of {} MB", MAX_BYTES / MB));
        }
        open_grader(files::read_text(file).await?)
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
    let grader = use_memo(file.clone(), |file| Grader::read(file));
    let latest = use_state(|| None::<Option<Suggestion>>);
    let queue = use_memo((), {
        let (latest, failed) = (latest.setter(), latest.setter());
        |()| {
            Queue::spawn(
                |_| (),
                move |_| failed.set(Some(None)),
                async move |queue, job: Suggest| {
                    queue.run(&job).await.map(|suggestion| latest.set(Some(suggestion)))
                },
            )
        }
    });
    let mut summary = Summary::new(text.clone(), None);
    summary.analysis =
        scene.language.analyses.as_ref().and_then(|it| it.of(QUESTION, text)).map(Arc::unwrap_or_clone);
    use_effect_with(Suggest { grader: file.clone(), summary }, move |job| {
        if Input::Candidate.check_bytes(job.summary.text.len()).is_ok() {
            queue.submit(job.clone());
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
