//! Where a student judges items. It shows no score and no guess, so that they bias nobody.

use sumlens_formats::Document;
use sumlens_formats::exercise::{Exercise, QUESTIONS};
use sumlens_formats::hand_in::Annotation;
use sumlens_state::wording::counted;
use yew::prelude::*;

use crate::units::Units;

const RATINGS: [(usize, &str); 5] = [(1, "1 very poor"), (2, "2"), (3, "3"), (4, "4"), (5, "5 very good")];

pub fn annotating(task: &Document, annotation: &UseStateHandle<Annotation>) -> Html {
    let choose = |item: usize, value: usize| {
        let annotation = annotation.clone();
        move |_| {
            let mut changed = (*annotation).clone();
            changed.judgements[item] = Some(value);
            annotation.set(changed);
        }
    };
    let question = |item: usize, words: &str, choices: &[(usize, &str)]| {
        let choice = |&(value, name): &(usize, &str)| {
            let checked = annotation.judgements[item] == Some(value);
            html! { <label class="check"><input type="radio" name={format!("item-{item}")} {checked} onchange={choose(item, value)} />{name}</label> }
        };
        html! { <fieldset><legend dir="auto">{words}</legend>{for choices.iter().map(choice)}</fieldset> }
    };
    let left = annotation.judgements.iter().filter(|it| it.is_none()).count();
    let left = html! { <p class="aside">{if left == 0 { "You have answered everything.".into() } else { counted(left, "question") + " to go." }}</p> };
    match task.exercise.as_deref() {
        Some(Exercise::Extract(sentences)) => {
            let sentence = |(item, words): (usize, &String)| {
                let checked = annotation.judgements[item] == Some(1);
                html! { <label class="check"><input type="checkbox" {checked} onchange={choose(item, usize::from(!checked))} /><bdi>{words}</bdi></label> }
            };
            html! {
                <fieldset class="panel annotation sentences">
                    <legend>{"Tick the sentences that belong in a summary."}</legend>
                    {for sentences.iter().enumerate().map(sentence)}
                </fieldset>
            }
        }
        Some(Exercise::Judge) => html! {
            <div class="panel annotation">
                {summary("Does this summary express each point?", &task.candidate().text)}
                {for task.ideas.iter().enumerate().map(|(item, it)| question(item, &it.label, &[(1, "Expressed"), (0, "Not expressed")]))}
                {left}
            </div>
        },
        Some(Exercise::Build) => html! { <Units task={task.clone()} annotation={annotation.clone()} /> },
        Some(Exercise::Rate) => html! { <>
            for (at, entry) in task.candidates.iter().enumerate() {
                <div class="panel annotation">
                    {summary(&format!("Summary {}", at + 1), &entry.text)}
                    for (item, (name, asked)) in (at * QUESTIONS.len()..).zip(QUESTIONS) { {question(item, &format!("{name}: {asked}"), &RATINGS)} }
                </div>
            }
            {left}
        </> },
        _ => html! { <p class="banner" role="alert">{"This link sets no work."}</p> },
    }
}

pub fn summary(title: &str, text: &str) -> Html {
    html! { <><h3>{title}</h3><p class="prose" dir="auto">{text}</p></> }
}
