//! A batch's signature, with a button that copies it.

use sumlens_state::clipboard;
use yew::prelude::*;

use super::Store;
use crate::messages::Notice;

pub fn signature(store: &Store, preface: &'static str, signature: &str) -> Html {
    let (store, text) = (store.clone(), signature.to_owned());
    let onclick = move |_| {
        let (store, copying) = (store.clone(), clipboard::try_copy(text.clone()));
        wasm_bindgen_futures::spawn_local(async move {
            let notice =
                copying.await.map_or_else(Notice::Failed, |()| Notice::Told("Signature copied.".into()));
            store.change(|state| state.notice = Some(notice));
        });
    };
    html! {
        <p class="aside signed">
            {preface}{"Signature: "}<code>{signature}</code>{" "}
            <button class="link" {onclick}>{"Copy the signature"}</button>
        </p>
    }
}
