//! Where a student builds a pyramid, by putting the references' words into units.

use std::collections::BTreeSet;

use sumlens_controls::buttons::button;
use sumlens_controls::fields::checkbox;
use sumlens_controls::spotlight::linked_group;
use sumlens_formats::Document;
use sumlens_formats::hand_in::Annotation;
use sumlens_state::wording::counted;
use yew::prelude::*;

use crate::annotating::summary;

const HOW: &str = "A unit is one piece of information, in each reference that has it. Press its words, or press the first and \
    then the last with Shift held. Press a word again to take it out.";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub task: Document,
    pub annotation: UseStateHandle<Annotation>,
}

#[component]
pub fn Units(Props { task, annotation }: &Props) -> Html {
    let (words, units): (Vec<_>, BTreeSet<usize>) =
        (task.reference_words().collect(), annotation.judgements.iter().flatten().copied().collect());
    let unused = units.last().map_or(1, |it| it + 1);
    let (open, last_pressed) = (use_state_eq(|| unused), use_mut_ref(|| None::<usize>));
    let word = |at: usize| {
        let (unit, annotation, open, last_pressed) =
            (annotation.judgements[at], annotation.clone(), *open, last_pressed.clone());
        let onclick = move |event: MouseEvent| {
            let (from, mut changed) =
                (last_pressed.replace(Some(at)).filter(|_| event.shift_key()), (*annotation).clone());
            let joins = from.is_some() || unit != Some(open);
            changed.judgements[from.unwrap_or(at).min(at)..=from.unwrap_or(at).max(at)]
                .fill(joins.then_some(open));
            changed.expressed.retain(|&it| changed.judgements.contains(&Some(it)));
            annotation.set(changed);
        };
        let is_first = at == 0 || words[at - 1].0 != words[at].0;
        html! {
            <button class="linked" tabindex={if is_first { "0" } else { "-1" }} aria-pressed={(unit == Some(open)).to_string()} {onclick}>
                <bdi>{words[at].1}</bdi>if let Some(unit) = unit { <sup><span class="unseen">{" in unit "}</span>{unit}</sup> }
            </button>
        }
    };
    let reference = |position: usize| {
        let (name, own) =
            (format!("Reference {}", position + 1), (0..words.len()).filter(|&at| words[at].0 == position));
        html! { <><h3>{&name}</h3>{linked_group(name.clone().into(), "words", own.map(word).collect())}</> }
    };
    let has_candidate = !task.candidate().text.trim().is_empty();
    let row = |&unit: &usize| {
        let own = || words.iter().zip(&annotation.judgements).filter(|it| *it.1 == Some(unit)).map(|it| it.0);
        let references: BTreeSet<_> = own().map(|it| it.0).collect();
        let label =
            own().filter(|it| references.first() == Some(&it.0)).map(|it| it.1).collect::<Vec<_>>().join(" ");
        let (choose, changing) = (open.setter(), annotation.clone());
        let on_change = move |is_expressed: bool| {
            let mut changed = (*changing).clone();
            changed.expressed.retain(|&it| it != unit);
            changed.expressed.extend(is_expressed.then_some(unit));
            changing.set(changed);
        };
        html! {
            <li>
                <button class="pick" aria-pressed={(*open == unit).to_string()} onclick={move |_| choose.set(unit)}>
                    <bdi>{format!("Unit {unit}: {label}")}</bdi><small>{counted(references.len(), "reference")}</small>
                </button>
                if has_candidate { {checkbox(format!("The summary expresses unit {unit}"), annotation.expressed.contains(&unit), on_change.into())} }
            </li>
        }
    };
    let choose = open.setter();
    html! {
        <div class="tasks">
            <div class="panel annotation"><p class="aside">{HOW}</p>{for (0..task.references.len()).map(reference)}</div>
            <div class="panel annotation">
                if has_candidate { {summary("The summary to judge", &task.candidate().text)} }
                <p class="choices"><b role="status">{format!("Words go to unit {}.", *open)}</b>{button("", "New unit", move || choose.set(unused))}</p>
                <ul aria-label="Your units">{for units.iter().map(row)}</ul>
            </div>
        </div>
    }
}
