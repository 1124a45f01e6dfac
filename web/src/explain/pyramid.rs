use sumlens_engine::Answer;
use sumlens_engine::metrics::pyramid::{Evidence, UnitMatch};
use sumlens_formats::Document;
use yew::prelude::*;

use super::parts::{DIGITS, Item, ItemList, addition, chips, equation, fraction, number, shortened};
use crate::components::controls::figure;
use crate::highlights::{Kind, Link, leftover_link};
use crate::wording::{counted, decimals, reference_name};

pub const MEASURES: &str = "Cuts the references into units of content. A unit weighs as many as the \
    references that say it, and the candidate earns the weight of each unit it expresses. Units and \
    matches are guessed from shared words.";
pub const FAILS: &str = "With fewer than four or five references the weights are unsteady, and with one \
    there are none. It assumes summaries of like length: the whole source, pasted, can score full marks. \
    The guessed matches miss paraphrase.";

pub fn working(document: &Document, answer: &Answer, evidence: &Evidence) -> Html {
    let numbered: Vec<(Link, &UnitMatch)> = (0..).zip(&evidence.units).collect();
    let rows: Vec<_> = numbered.iter().map(|&(link, unit)| row(document, link, unit)).collect();
    let leftovers = evidence.leftovers.iter().enumerate().map(|(at, leftover)| {
        let kind = if leftover.repeats.is_some() { Kind::Repeat } else { Kind::Extra };
        Item::chip(
            leftover_link(evidence, at),
            kind,
            &leftover.text,
            leftover.repeats.map(|unit| format!("repeats unit {}", unit + 1)),
        )
    });
    html! { <>
        <div class="pyramid">{for numbered.chunk_by(|a, b| a.1.weight == b.1.weight).map(tier)}</div>
        {sum(answer, evidence)}
        <h3>{"Units"}<small>{" the heaviest first"}</small></h3>
        <ItemList label="Units" class="rows" page=25 items={rows} />
        {chips("Earning nothing", "in the candidate", leftovers.collect())}
    </> }
}

fn tier(units: &[(Link, &UnitMatch)]) -> Html {
    let block = |&(link, unit): &(Link, &UnitMatch)| Item {
        link,
        class: if unit.expressed { "block found" } else { "block" },
        content: html! {
            <span title={shortened(&unit.label)}>
                <span class="unseen">{"Unit "}</span>{link + 1}
                if unit.expressed { <span aria-hidden="true">{" ✓"}</span> }
                <span class="unseen">{if unit.expressed { ", expressed" } else { ", not found" }}</span>
            </span>
        },
    };
    let weight = format!("Weight {}", units[0].1.weight);
    html! {
        <div class="tier">
            <span>{&weight}</span>
            <div>
                <ItemList
                    label={weight}
                    class="blocks"
                    page=40
                    items={units.iter().map(block).collect::<Vec<_>>()}
                />
            </div>
        </div>
    }
}

fn sum(answer: &Answer, evidence: &Evidence) -> Html {
    let weights: Vec<u32> = evidence.units.iter().map(|unit| unit.weight).collect();
    let earned: Vec<u32> =
        evidence.units.iter().filter(|unit| unit.expressed).map(|unit| unit.weight).collect();
    let best = |count: usize, total: u64| {
        let heaviest = &weights[..count.min(weights.len())];
        fraction(
            format!("{} earned", evidence.expressed_weight),
            format!("{total}, the best {} ({})", counted(count, "unit"), addition(heaviest)),
        )
    };
    let average = decimals(evidence.total_weight as f64 / f64::from(evidence.references), 2);
    html! {
        <div class="sum">
            {equation("Earned", html! { {addition(&earned)} }, html! { {evidence.expressed_weight} })}
            {equation(
                "Modified",
                best(evidence.average_units, evidence.average_max),
                number(answer.scores["pyramid.modified"]),
            )}
            {equation(
                "Original",
                best(evidence.candidate_units, evidence.candidate_max),
                figure(answer, "pyramid.original", DIGITS),
            )}
            <p class="aside">
                {format!(
                    "Modified allows as many units as an average reference has ({}/{} = {average}, so {}), \
                     and can pass 1. Original allows as many as the candidate has ({} expressed, {} earning \
                     nothing).",
                    evidence.total_weight, evidence.references, evidence.average_units,
                    earned.len(), evidence.leftovers.len(),
                )}
            </p>
        </div>
    }
}

fn row(document: &Document, link: Link, unit: &UnitMatch) -> Item {
    let quote = |who: String, text: &str| {
        html! {
            <span class="quote"><bdi class="who">{who}</bdi>{" "}<bdi>{shortened(text)}</bdi></span>
        }
    };
    let content = html! { <>
        <span class="head">
            <span class={classes!("block", unit.expressed.then_some("found"))}>{link + 1}</span>
            <bdi class="label">{shortened(&unit.label)}</bdi>
            <small>
                {format!("weight {}, {}", unit.weight, if unit.expressed { "expressed" } else { "not found" })}
            </small>
        </span>
        for contributor in &unit.contributors {
            {quote(reference_name(document, contributor.reference), &contributor.text)}
        }
        if let Some(text) = unit.text.as_ref().filter(|_| unit.expressed) {
            <span class="quote">
                <span class="who">{"Candidate"}</span>{" "}<bdi class="sample match">{shortened(text)}</bdi>
            </span>
        }
    </> };
    Item { link, class: "row unit", content }
}
