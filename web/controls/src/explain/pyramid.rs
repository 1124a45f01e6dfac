use sumlens_engine::Answer;
use sumlens_engine::metrics::pyramid::{Evidence, Standing, UnitMatch};
use sumlens_services::browser;
use sumlens_state::edits::Correction;
use sumlens_state::highlights::{Kind, Link, leftover_link};
use sumlens_state::quoting::shortened;
use sumlens_state::scores::Scored;
use sumlens_state::wording::{counted, decimals, percent};
use sumlens_state::workbench::{Tab, Workbench};
use sumlens_state::{Action, Dispatch, Shared};
use yew::prelude::*;

use super::parts::{DIGITS, Item, ItemList, addition, chips, equation, fraction, number};
use super::stability::stability;
use crate::buttons::named_button;
use crate::figures::figure;
use crate::workbench::{FIRST_CONTROL, Units};

pub const MEASURES: &str = "Cuts the references into units of content. A unit weighs as many as the \
    references that say it, and the candidate earns the weight of each unit it expresses. The \
    “modified” score divides that by the most that a summary as long as a reference could earn. Units and \
    matches are guessed, and you can overrule them.";
pub const MEASURES_IDEAS: &str = "The share of your key ideas, by weight, that the candidate expresses. \
    Matches are guessed, and you can overrule them.";
pub const FAILS: &str = "With fewer than four or five references the weights are unsteady, and with one \
    there are none. It assumes summaries of like length: the whole source, pasted, can score full marks. \
    Guesses by words miss paraphrase, and those by meaning can accept a near miss.";
pub const FAILS_IDEAS: &str = "Guesses by words miss paraphrase, and those by meaning can accept a near miss. Length costs \
    nothing: the whole source, pasted, can cover everything.";

pub fn working(scored: &Shared<Scored>, workbench: Workbench, dispatch: &Dispatch) -> Option<Html> {
    let (answer, evidence) = (scored.answer().ok()?, scored.pyramid()?);
    let is_scored = answer.scores.contains_key("pyramid.recall");
    let units = html! { <Units scored={scored.clone()} {workbench} dispatch={dispatch.clone()} /> };
    let threshold = percent(evidence.threshold);
    if workbench.tab == Tab::Review {
        let guidance =
            format!("The most doubtful guesses come first. A guess counts from {threshold} confidence.");
        return Some(html! { <><p class="aside">{guidance}</p>{units}</> });
    }
    let uses_ideas = scored.document.uses_ideas();
    if workbench.tab == Tab::Ideas && !uses_ideas {
        return Some(Html::default());
    }
    let numbered: Vec<(Link, &UnitMatch)> = (0..).zip(&evidence.units).collect();
    let tiers =
        numbered.chunk_by(|a, b| a.1.weight == b.1.weight).map(|units| tier(units, workbench, dispatch));
    let (title, guidance) = match uses_ideas {
        true => ("Ideas", "Choose one to correct its match."),
        false => ("Units", "Choose one to correct it, or select words in a reference to make one."),
    };
    Some(html! { <>
        if !uses_ideas {
            <div class="pyramid">{for tiers}</div>
            <p class="aside key">{"Filled: expressed. Dashed: a guess. Solid: confirmed."}</p>
        }
        if is_scored { {sum(answer, evidence, uses_ideas)} }
        <h3>{title}<small>{" the heaviest first"}</small></h3>
        <p class="aside">{format!("{guidance} A guess counts from {threshold} confidence.")}</p>
        {units}
        {leftovers(scored, evidence, dispatch)}
        if is_scored { {stability(&evidence.by_references)} }
    </> })
}

pub fn block_classes(unit: &UnitMatch) -> &'static str {
    match (unit.expressed, unit.standing == Standing::Confirmed) {
        (true, true) => "block found sure",
        (true, false) if unit.by_meaning.is_some() => "block found meant",
        (true, false) => "block found",
        (false, true) => "block sure",
        (false, false) if unit.contradicted => "block contradicted",
        (false, false) => "block",
    }
}

fn tier(units: &[(Link, &UnitMatch)], workbench: Workbench, dispatch: &Dispatch) -> Html {
    let block = |&(link, unit): &(Link, &UnitMatch)| {
        let toggled = workbench.toggling(unit);
        let (sign, found) = match unit.expressed {
            true if unit.by_meaning.is_some() => (" ≈", ", expressed by meaning"),
            true => (" ✓", ", expressed"),
            false if unit.contradicted => (" ≠", ", contradicted"),
            false => ("", ", not found"),
        };
        let sure = if unit.standing == Standing::Confirmed { ", confirmed" } else { "" };
        let content = html! {
            <span title={shortened(&unit.label)}>
                <span class="unseen">{"Unit "}</span>{link + 1}
                if !sign.is_empty() { <span aria-hidden="true">{sign}</span> }
                <span class="unseen">{found}{sure}</span>
            </span>
        };
        Item {
            on_press: Some(dispatch.reform(move |()| {
                // The unit opens in the list below, which on a phone is out of view.
                browser::focus_soon(FIRST_CONTROL);
                Action::ShowWorkbench(toggled)
            })),
            ..Item::new(link, block_classes(unit), content)
        }
    };
    let weight = format!("Weight {}", units[0].1.weight);
    html! {
        <div class="tier">
            <span>{&weight}</span>
            <div>
                <ItemList label={weight} class="blocks" page=40 items={units.iter().map(block).collect::<Vec<_>>()} />
            </div>
        </div>
    }
}

fn leftovers(scored: &Shared<Scored>, evidence: &Evidence, dispatch: &Dispatch) -> Html {
    let (mut guessed, mut marked) = (Vec::new(), Vec::new());
    for (at, leftover) in evidence.leftovers.iter().enumerate() {
        let kind = if leftover.repeats.is_some() { Kind::Repeat } else { Kind::Extra };
        let repeats = leftover.repeats.map(|unit| format!("repeats unit {}", unit + 1));
        if !leftover.confirmed {
            guessed.push(Item::chip(leftover_link(evidence, at), kind, &leftover.text, repeats));
            continue;
        }
        let (scored, dispatch, words) = (scored.clone(), dispatch.clone(), shortened(&leftover.text));
        let unmark = move || dispatch.emit(Action::Correct(scored.clone(), Correction::Unmark(at)));
        marked.push(html! {
            <p>
                <bdi class={classes!("sample", kind.class(), "sure")}>{&words}</bdi>
                <small>{" "}{repeats.unwrap_or("matches nothing".into())}{", confirmed "}</small>
                {named_button("Unmark", &words, unmark)}
            </p>
        });
    }
    html! { <>
        {chips("Earning nothing", "in the candidate, by the guess", guessed)}
        if !marked.is_empty() { <h3>{"Marked as earning nothing"}</h3>{for marked} }
    </> }
}

fn sum(answer: &Answer, evidence: &Evidence, uses_ideas: bool) -> Html {
    let weights: Vec<u32> = evidence.units.iter().map(|unit| unit.weight).collect();
    let earned: Vec<u32> =
        evidence.units.iter().filter(|unit| unit.expressed).map(|unit| unit.weight).collect();
    let over = |below: String| fraction(format!("{} earned", evidence.expressed_weight), below);
    let best = |count: usize, total: u64| {
        over(format!(
            "{total}, the best {}\n({})",
            counted(count, "unit"),
            addition(&weights[..count.min(weights.len())])
        ))
    };
    let of_all = over(format!("{} in all", evidence.total_weight));
    let average = decimals(evidence.total_weight as f64 / f64::from(evidence.references), 2);
    let softly = decimals(answer.scores["pyramid.soft"] * evidence.average_max as f64, 2);
    html! {
        <div class="sum">
            {equation("Earned", html! { {addition(&earned)} }, html! { {evidence.expressed_weight} })}
            if uses_ideas {
                {equation("Covered", of_all, number(answer.scores["pyramid.recall"]))}
            } else {
                {equation("Modified", best(evidence.average_units, evidence.average_max), number(answer.scores["pyramid.modified"]))}
                {equation("Original", best(evidence.candidate_units, evidence.candidate_max), figure(answer, "pyramid.original", DIGITS))}
                {equation(
                    "Soft",
                    fraction(format!("{softly}, each weight × confidence"), evidence.average_max.to_string()),
                    figure(answer, "pyramid.soft", DIGITS),
                )}
                {equation("Recall", of_all, figure(answer, "pyramid.recall", DIGITS))}
                <p class="aside">
                    {format!(
                        "Modified allows as many units as an average reference has ({}/{} = {average}, so {}), \
                         and can pass 1. Original allows as many as the candidate has ({} expressed, {} earning \
                         nothing).",
                        evidence.total_weight, evidence.references, evidence.average_units,
                        earned.len(), evidence.leftovers.len(),
                    )}
                </p>
            }
        </div>
    }
}
