//! Starts and stops the model with its switch, and has it score the Playground.

use sumlens_formats::Document;
use sumlens_worker::meaning::unfinished;
use sumlens_worker::wire::{self, Reply};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::loading::{self, Origin};
use super::{Meaning, News, Status};
use crate::Shared;
use crate::language::Heard;
use crate::scoring::{Task, essentials};
use crate::state::{Action, Dispatch};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub document: Document,
    pub is_playground: bool,
    pub heard: Option<Shared<Heard>>,
    pub meaning: Meaning,
    pub dispatch: Dispatch,
}

#[component]
pub fn MeaningLayer(Props { document, is_playground, heard, meaning, dispatch }: &Props) -> Html {
    use_effect_with(document.meaning, {
        let (dispatch, is_off) = (dispatch.clone(), meaning.status == Status::Off);
        move |&is_on| {
            if is_on {
                return loading::load(Origin::Kept, &dispatch);
            }
            loading::cancel();
            if !is_off {
                dispatch.emit(Action::Mean(News::Status(Status::Off)));
            }
        }
    });
    let line = meaning.line().filter(|_| *is_playground && document.meaning).cloned();
    let task = Task { document: document.clone(), heard: heard.clone(), is_quick: false };
    let dispatch = dispatch.clone();
    // Not an effect, which would run after layout: this way the worker scores while the page draws.
    use_memo((line, essentials(document), heard.clone(), meaning.slices), move |(line, ..)| {
        let Some(line) = line else { return };
        let (order, findings) = task.order(Some(task.document.source.clone()), false);
        let on_reply = move |reply: JsValue| {
            let Reply::Done(answers, _) = wire::read(reply) else { return };
            let passages = answers.iter().find_map(|it| unfinished(&it.as_ref().err()?.to_string()));
            let scored = || News::Scored(task.clone().scored(findings.clone(), answers, Vec::new()).into());
            dispatch.emit(Action::Mean(passages.map_or_else(scored, News::Reading)));
        };
        line.send(on_reply.into(), wire::encode(&order));
    });
    Html::default()
}
