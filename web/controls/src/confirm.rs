//! Asks before something is removed for good.

use sumlens_services::tab;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Dialog;
    #[wasm_bindgen(method, js_name = showModal)]
    fn show(this: &Dialog);
    #[wasm_bindgen(method)]
    fn close(this: &Dialog);
}

#[derive(Clone, PartialEq)]
pub struct Question {
    pub title: String,
    pub consequence: String,
    /// The label of the button that goes ahead.
    pub verb: &'static str,
    pub on_yes: Callback<()>,
}

impl Question {
    /// `on_failure` gets the message for a wipe that did not happen.
    pub fn wipe(on_failure: Callback<String>) -> Self {
        let wipe = move |()| {
            let on_failure = on_failure.clone();
            spawn_local(async move {
                if tab::wipe().await.is_err() {
                    on_failure.emit("The wipe failed, since this browser's storage cannot be used. Clear this site's data in the browser's settings.".into());
                }
            })
        };
        Self {
            title: "Wipe all work from this browser?".into(),
            consequence: "Every document, batch, grade and lesson goes, in every tab. This cannot be undone. Files that you have exported stay.".into(),
            verb: "Wipe everything",
            on_yes: wipe.into(),
        }
    }
}

/// The dialog, and the means to put a question in it.
#[hook]
pub fn use_confirmation() -> (Html, Callback<Question>) {
    let (node, question) = (use_node_ref(), use_state(|| None::<Question>));
    let dialog = move |node: &NodeRef| node.get().map(JsCast::unchecked_into::<Dialog>);
    use_effect_with((node.clone(), question.is_some()), move |(node, _)| {
        _ = dialog(node).map(|it| it.show())
    });
    let answer = |then: Callback<()>| {
        let (node, question) = (node.clone(), question.setter());
        Callback::from(move |_: MouseEvent| {
            // Closing it first gives the focus back.
            _ = dialog(&node).map(|it| it.close());
            question.set(None);
            then.emit(());
        })
    };
    let (dismiss, ask) = (question.setter(), question.setter());
    let html = html! {
        if let Some(Question { title, consequence, verb, on_yes }) = &*question {
            <dialog ref={node.clone()} class="panel" aria-labelledby="asked" oncancel={move |_| dismiss.set(None)}>
                <h2 id="asked">{title}</h2>
                <p>{consequence}</p>
                <p class="answers">
                    <button onclick={answer(Callback::noop())}>{"Cancel"}</button>
                    <button class="danger" onclick={answer(on_yes.clone())}>{*verb}</button>
                </p>
            </dialog>
        }
    };
    (html, Callback::from(move |question| ask.set(Some(question))))
}
