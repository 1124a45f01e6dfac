//! Starts the language worker when it is first needed, and keeps its answers in the state.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use gloo::timers::callback::Timeout;
use sumlens_engine::metrics::analysis::{Analysis, Question};
use sumlens_parts::fetch::download;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{Heard, Language, Status};
use crate::browser::file_address;
use crate::scoring::Relay;
use crate::state::{Action, Dispatch};

/// Grammar is slower than the rest, so it waits until typing pauses this long.
const GRAMMAR_PAUSE_MS: u32 = 300;
/// Progress is shown in steps of this many bytes.
const PROGRESS_BYTES: u32 = 500_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub questions: Vec<Question>,
    pub language: Language,
    pub dispatch: Dispatch,
}

type Line = Rc<RefCell<Option<Relay<Vec<Question>>>>>;

#[component]
pub fn LanguageLayer(Props { questions, language, dispatch }: &Props) -> Html {
    let (line, started): (Line, _) = (use_mut_ref(|| None), use_mut_ref(|| None));
    use_effect_with((!questions.is_empty(), language.retries), {
        let (line, dispatch) = (line.clone(), dispatch.clone());
        move |&(is_needed, retries)| {
            if is_needed && started.replace(Some(retries)) != Some(retries) {
                wasm_bindgen_futures::spawn_local(async move {
                    line.replace(start(retries, &dispatch).await);
                    let has_started = line.borrow().is_some();
                    dispatch.emit(Action::Listen(if has_started {
                        Status::Starting
                    } else {
                        Status::Failed
                    }));
                });
            }
        }
    });
    let is_running = matches!(language.status, Status::Starting | Status::Ready);
    use_effect_with((questions.clone(), is_running), move |(questions, is_running)| {
        let ask = move |questions: Vec<Question>| {
            let json = serde_json::to_string(&questions).expect("questions are plain data");
            _ = line.borrow().as_ref().map(|relay| relay.send(questions, json));
        };
        let (all, mut quick) = (questions.clone(), questions.clone());
        quick.iter_mut().for_each(|question| question.grammar = false);
        let timer = (*is_running && !all.is_empty()).then(|| {
            let has_grammar = quick != all;
            ask(quick);
            has_grammar.then(|| Timeout::new(GRAMMAR_PAUSE_MS, move || ask(all)))
        });
        move || drop(timer)
    });
    Html::default()
}

async fn start(retries: u32, dispatch: &Dispatch) -> Option<Relay<Vec<Question>>> {
    let address = |file: &str| file_address(file, retries);
    let mut bytes = 0;
    let mut count = |more: u32| {
        if bytes == 0 || (bytes + more) / PROGRESS_BYTES > bytes / PROGRESS_BYTES {
            dispatch.emit(Action::Listen(Status::Loading(bytes + more)));
        }
        bytes += more;
    };
    count(0);
    let module = download(&address("sumlens-language-worker_bg.wasm"), &mut count).await.ok()?;
    let wordnet = download(&address("wordnet.bin"), &mut count).await.ok()?;
    let (dispatch, last) = (dispatch.clone(), RefCell::new(None::<crate::Shared<Heard>>));
    let on_reply = move |reply: Option<(Vec<Question>, String)>| {
        let heard = reply
            .and_then(|(questions, json)| hear(questions, &json, last.borrow().as_deref()))
            .map(crate::Shared::from);
        last.replace(heard.clone());
        dispatch.emit(heard.map_or(Action::Listen(Status::Failed), Action::Hear));
    };
    Relay::start(
        Some((JsValue::from(address("sumlens-language-worker.js")), module)),
        Some(wordnet),
        on_reply.into(),
    )
}

/// Grammar that was not asked about this time stays as it was, so that its marks do not flicker.
fn hear(questions: Vec<Question>, json: &str, last: Option<&Heard>) -> Option<Heard> {
    let (mut analyses, wordnet_fault): (Vec<Analysis>, _) = serde_json::from_str(json).ok()?;
    for (at, (analysis, question)) in
        analyses.iter_mut().zip(&questions).enumerate().filter(|(_, (it, _))| it.grammar.is_none())
    {
        analysis.grammar = last.and_then(|last| last.of(at, &question.text)?.grammar.clone());
    }
    Some(Heard { questions, analyses: analyses.into_iter().map(Arc::new).collect(), wordnet_fault })
}
