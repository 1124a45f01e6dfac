//! Takes WordNet as bytes, then answers each list of questions, as JSON, with an analysis for each and with
//! what is wrong with WordNet, if anything.

use js_sys::Uint8Array;
use sumlens_language::{Analyser, WordNet};
use sumlens_metrics::analysis::Question;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let (mut analyser, mut wordnet_fault) = (Analyser::new(), None);
    let reply = {
        let scope = scope.clone();
        move |json: &str| scope.post_message(&json.into()).expect("text can be posted")
    };
    reply("ready");
    let on_message = move |event: MessageEvent| {
        let Some(json) = event.data().as_string() else {
            let wordnet = WordNet::from_bytes(&Uint8Array::new(&event.data()).to_vec());
            wordnet_fault = wordnet.map(|it| analyser.set_wordnet(it)).err().map(|error| error.to_string());
            return;
        };
        let questions: Vec<Question> = serde_json::from_str(&json).expect("the page asks well");
        let analyses: Vec<_> = questions.iter().map(|question| analyser.answer(question)).collect();
        reply(&serde_json::to_string(&(analyses, &wordnet_fault)).expect("an analysis is plain data"));
    };
    scope.set_onmessage(Some(Closure::<dyn FnMut(_)>::new(on_message).into_js_value().unchecked_ref()));
}
