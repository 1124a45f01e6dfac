//! Which key ideas a class missed, and who copied.

use std::cmp::Reverse;

use sumlens_batch::Show;
use sumlens_engine::limits::grouped;
use sumlens_state::numbers::percent;
use yew::prelude::*;

use super::{Store, charts};
use crate::messages::{ClassFindings, Command, Copying, Overview};

pub fn class(store: &Store, overview: &Overview, found: &ClassFindings) -> Html {
    let mut ideas: Vec<_> = overview.ideas.iter().zip(&found.missed).enumerate().collect();
    ideas.sort_by_key(|(_, (_, missed))| Reverse(**missed));
    let idea = |(at, (words, &missed)): (usize, (&String, &usize))| {
        html! {
            <tr>
                <th scope="row" dir="auto">{words}</th>
                <td class="bar-cell">{charts::bar(missed as f64 / found.reviewed.max(1) as f64)}</td>
                <td><button class="link" onclick={store.showing(Show::Missing(at))}>{format!("{} of {}", grouped(missed), grouped(found.reviewed))}</button></td>
            </tr>
        }
    };
    let cases = |label: &'static str, (all, count): &(Vec<Copying>, usize)| {
        let case = |Copying { who, share, group }: &Copying| {
            let name = |(at, (item, name)): (usize, &(usize, String))| {
                html! { <>if at > 0 { {if group.is_some() { ", " } else { " and " }} }<button class="link" onclick={store.choosing(*item)}><bdi>{name}</bdi></button></> }
            };
            html! {
                <li>
                    <span>
                        if let Some((group, students)) = *group {
                            <button class="link" onclick={store.showing(Show::Group(group))}><b>{format!("A group of {}", grouped(students))}</b></button>{": "}
                        }
                        {for who.iter().enumerate().map(name)}
                        if let Some((_, students)) = group.filter(|it| it.1 > who.len()) { {format!(" and {} more", grouped(students - who.len()))} }
                    </span>
                    <span>if group.is_some() && *share < 1.0 { {"up to "} }{percent(*share)}</span>
                </li>
            }
        };
        html! { <>
            <h4>{label}</h4>
            if all.is_empty() { <p class="aside">{"None found."}</p> } else { <ul class="cases" aria-label={label}>{for all.iter().map(case)}</ul> }
            if *count > all.len() { <button class="link" onclick={store.showing(Show::Copied)}>{format!("List all {}", grouped(*count))}</button> }
        </> }
    };
    let origin = match found.are_guessed {
        true => "You gave no key ideas, so each of these is a sentence that stands for a part of the source.",
        false => "These are your key ideas.",
    };
    html! {
        <div class="columns wide-first">
            <section class="panel" aria-label="Ideas missed most">
                <h3>{"Ideas missed most"}</h3>
                <table class="missed">
                    <thead><tr><th scope="col">{"Key idea"}</th><th scope="col" colspan="2">{"Missed by"}</th></tr></thead>
                    <tbody>{for ideas.into_iter().map(idea)}</tbody>
                </table>
                <p class="aside">
                    if overview.resubmitters > 0 { {"Each student counts once. "} }
                    {origin}{" Whether a summary has one is an estimate from its words; open a summary to correct it. "}
                    <button class="link" onclick={store.sending(|_| Command::Revise)}>{"Change the key ideas"}</button>
                </p>
                {teaching(store, found)}
            </section>
            <section class="panel" aria-label="Copying">
                <h3>{"Copying"}</h3>
                {cases("Half or more from the source, unquoted", &found.from_source)}
                {cases("Wording shared with a classmate", &found.alike)}
                <p class="aside">{"Shared wording does not show who copied, or that anyone did. Read both before you judge."}</p>
            </section>
        </div>
    }
}

/// What the class can teach the search for ideas, and the way to hand the ideas out.
fn teaching(store: &Store, found: &ClassFindings) -> Html {
    let wording = |(idea, wording): &(String, String)| {
        let (label, words) = (idea.clone(), wording.clone());
        let onclick = store.sending(move |_| Command::SetWording {
            idea: label.clone(),
            wording: words.clone(),
            is_wanted: false,
        });
        html! {
            <li>
                <span><bdi>{wording}</bdi><br /><small>{"counts as "}<bdi>{idea}</bdi></small></span>
                <button class="link" aria-label={format!("Remove the wording “{wording}”")} {onclick}>{"Remove"}</button>
            </li>
        }
    };
    html! { <>
        if !found.wordings.is_empty() {
            <h4>{"Wordings from students"}</h4>
            <ul class="cases" aria-label="Wordings from students">{for found.wordings.iter().map(wording)}</ul>
        }
        <p class="offers">
            <button onclick={store.sending(|_| Command::ProposeIdeas)}>{"Propose key ideas"}</button>
            <button onclick={store.sending(|_| Command::OpenAsReferences)}>{"Open the summaries as references"}</button>
            if !found.are_guessed { <button onclick={store.sending(|_| Command::SetTask(false))}>{"Set as a task"}</button> }
            if !found.wordings.is_empty() {
                <button onclick={store.sending(|_| Command::SetTask(true))}>{"Set as a task, with students' wordings"}</button>
            }
        </p>
    </> }
}
