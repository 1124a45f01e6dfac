//! The worker's side of the page: it answers orders, one at a time.
//!
//! It is built twice. The page's own module holds what the first screen needs, and `sumlens-full` adds
//! the feature `full`.

pub mod meaning;
mod packed;
mod scorer;
pub mod wire;

use gloo::events::EventListener;
use sumlens_feedback::Checker;
use sumlens_formats::{ducview, saved};
use sumlens_grading::{Grader, Summary};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use scorer::Scorer;
use wire::{BUILD, Converted, MODEL_QUESTION, Order, Reply};

pub const IS_FULL: bool = cfg!(feature = "full");

/// The worker's entry point. A failure here is a panic, which the page sees and recovers from.
pub fn serve() {
    let (mut scorer, mut checker) = (Scorer::default(), None);
    let mut model_fault = String::new();
    match if IS_FULL { meaning::model() } else { None } {
        Some(Ok(model)) => {
            checker.get_or_insert_with(Checker::default).set_meaning(scorer.match_by_meaning(model))
        }
        Some(Err(fault)) => model_fault = fault,
        None => {}
    }
    let post = |message: &JsValue| {
        js_sys::global()
            .unchecked_into::<DedicatedWorkerGlobalScope>()
            .post_message(message)
            .expect("plain data can be posted")
    };
    let reply = move |reply: Reply| post(&wire::encode(&reply));
    reply(Reply::Ready(BUILD.into()));
    let on_message = move |event: &web_sys::Event| {
        if IS_FULL {
            meaning::begin_job();
        }
        // Check my summary speaks JSON: a task is an object, and a question for a teacher's grader a list.
        if IS_FULL && let Some(task) = event.unchecked_ref::<MessageEvent>().data().as_string() {
            let answer = match &*task {
                MODEL_QUESTION => model_fault.clone(),
                task if task.starts_with('{') => check(checker.get_or_insert_default(), task),
                question => suggest(question),
            };
            return post(&answer.into());
        }
        reply(match wire::decode(event) {
            Order::Score(job) => scorer.reply(job),
            Order::OpenDucview(xml) if IS_FULL => Reply::Converted(open(&xml)),
            Order::SaveDucview(document, kind) if IS_FULL => Reply::Converted(save(&document, kind)),
            _ => unreachable!("the page sends these to the full worker"),
        })
    };
    EventListener::new(js_sys::global().unchecked_ref(), "message", on_message).forget();
}

fn check(checker: &mut Checker, task: &str) -> String {
    let feedback = checker.check(&serde_json::from_str(task).expect("both ends are one build"));
    serde_json::to_string(&feedback.map_err(|error| error.to_string())).expect("feedback is plain data")
}

fn suggest(question: &str) -> String {
    let (file, summary): (String, Summary) = serde_json::from_str(question).expect("both ends are one build");
    let suggestion = Grader::read(&file).ok().and_then(|grader| grader.suggest(&[summary]).pop()?);
    serde_json::to_string(&suggestion).expect("a suggestion is plain data")
}

fn open(xml: &str) -> Result<Converted, String> {
    let opened = ducview::read(xml).map_err(|error| error.to_string())?;
    Ok(Converted { text: saved::write(&opened.document), warnings: opened.warnings })
}

fn save(json: &str, kind: ducview::Kind) -> Result<Converted, String> {
    let document = saved::read(json).map_err(|error| format!("The document {error}."))?;
    let written = ducview::write(&document, kind).map_err(|error| error.to_string())?;
    Ok(Converted { text: written.xml, warnings: written.warnings })
}
