//! DUC's five questions on linguistic quality, each rated by a person beside automatic evidence.

use sumlens_engine::Answer;
use sumlens_engine::metrics::entities::{Entity, Role};
use sumlens_engine::metrics::readability::Readability;
use sumlens_formats::Document;
use sumlens_formats::exercise::QUESTIONS;
use sumlens_state::edits::Revision;
use sumlens_state::highlights::{Pointed, entity_link, pointed};
use sumlens_state::quoting::Quoter;
use sumlens_state::wording::counted;
use sumlens_state::{Action, Dispatch};
use tiny_sort::stable::sort_by_key;
use yew::prelude::*;

use super::parts::{Item, ItemList, equation, fraction};
use crate::figures::figure;
use crate::spotlight::Linked;

pub const MEASURES: &str = "Content scores do not see whether a summary reads well. DUC's judges answered five \
    questions from 1 (very poor) to 5 (very good). Answer them yourself; the evidence only points at words.";
pub const FAILS: &str = "The evidence follows experts' ratings only weakly. Repeating a noun links two sentences \
    that do not belong together, a synonym breaks a good link, and the grammar rules miss most broken sentences.";
const MAX_ENTITIES: usize = 12;
const MAX_SENTENCES: usize = 14;

pub fn questions(document: &Document, it: &Readability, answer: &Answer, dispatch: &Dispatch) -> Html {
    let (entry, pointed) = (document.candidate(), pointed(it));
    let quoter = Quoter::new(&entry.text);
    let pairs = it.sentences.len().saturating_sub(1);
    let found = |count: Option<usize>, noun: &str| match count {
        None => "Not checked: this needs the dictionary.".into(),
        Some(0) => format!("Found no {noun}."),
        Some(count) => format!("Found {}:", counted(count, noun)),
    };
    let evidence = [
        found(it.faults.as_ref().map(Vec::len), "possible mistake"),
        found(Some(it.repeats.len()), "repeat"),
        found(it.unclear_pronouns.as_ref().map(Vec::len), "unclear pronoun"),
        found(Some(it.off_topic.len()), "unconnected sentence"),
        match pairs {
            0 => "There is only one sentence.".into(),
            _ => format!(
                "Sentences that name something from the one before: {} of {pairs}.",
                it.grid.linked_pairs
            ),
        },
    ];
    let keys = [
        ("faults", " in 100 words"),
        ("repeated", " of the words"),
        ("unclear_pronouns", " a sentence"),
        ("off_topic", " of the sentences"),
    ];
    let question = |(at, evidence): (usize, String)| {
        let (name, question) = QUESTIONS[at];
        let chip =
            |it: &Pointed| Item::chip(it.link, it.kind, quoter.quote(it.place), it.remark.map(String::from));
        let items: Vec<Item> = pointed.iter().filter(|it| it.question == at).map(chip).collect();
        let rating = |value: u8| {
            let onclick = dispatch.reform(move |_| Action::Revise(Revision::Rate(at, value)));
            let checked = entry.review.ratings[at] == value;
            html! { <label class={checked.then_some("chosen")}><input type="radio" name={format!("readability-{at}")} {checked} {onclick} />{value}</label> }
        };
        let rate = keys.get(at).map(|(key, unit)| (format!("readability.{key}"), *unit));
        html! {
            <div class="question">
                <h3>{name}<small>{" "}{question}</small></h3>
                <div class="rating sure"><div role="radiogroup" aria-label={name}>{for (1..=5).map(rating)}</div></div>
                <p class="aside">
                    {evidence}
                    if let Some((key, unit)) = rate.filter(|_| !items.is_empty()) { {" "}{figure(answer, &key, 2)}{unit} }
                </p>
                if !items.is_empty() { <ItemList label={format!("Evidence: {name}")} class="chips" page=8 {items} /> }
            </div>
        }
    };
    html! { <>
        {for evidence.into_iter().enumerate().map(question)}
        if pairs > 0 { {coherence(it, answer, pairs)} }
    </> }
}

fn coherence(it: &Readability, answer: &Answer, pairs: usize) -> Html {
    let mut entities: Vec<_> = it.grid.entities.iter().enumerate().collect();
    sort_by_key(&mut entities, |(_, entity)| std::cmp::Reverse(entity.roles.len()));
    let sentences = 0..it.sentences.len().min(MAX_SENTENCES);
    let row = |&(at, entity): &(usize, &Entity)| {
        html! {
            <tr>
                <th scope="row"><Linked link={entity_link(at)} first=true class="chip"><bdi>{&entity.name}</bdi></Linked></th>
                {for sentences.clone().map(|sentence| html! { <td>{Role::letter(entity.role_in(sentence))}</td> })}
            </tr>
        }
    };
    let transitions: Vec<_> =
        it.grid.transitions.iter().map(|(roles, count)| format!("{roles} {count}")).collect();
    let cosines: f64 = it.similarities.iter().sum();
    html! { <>
        <div class="sum">
            {equation("Continuity", fraction(format!("{} linked", it.grid.linked_pairs), counted(pairs, "pair")), figure(answer, "readability.continuity", 4))}
            {equation("Similarity", fraction(format!("{cosines:.4} in cosines"), counted(pairs, "pair")), figure(answer, "readability.similarity", 4))}
        </div>
        <h3>{"The entity grid"}<small>{" S subject, O object, X other; guessed from word order"}</small></h3>
        <table class="entities">
            <thead><tr><th scope="col">{"Sentence"}</th>{for sentences.clone().map(|at| html! { <th scope="col">{at + 1}</th> })}</tr></thead>
            <tbody>{for entities.iter().take(MAX_ENTITIES).map(row)}</tbody>
        </table>
        <p class="aside">
            if entities.len() > MAX_ENTITIES || sentences.end <= pairs {
                {format!("Of {} entities and {} sentences, the most mentioned and the first are shown. ", entities.len(), pairs + 1)}
            }
            {format!("Transitions: {}.", transitions.join(", "))}
        </p>
    </> }
}
