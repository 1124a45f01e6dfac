//! The explanation of support: a row for each claim, with its passages and a way to overrule it.

use sumlens_engine::Answer;
use sumlens_engine::metrics::support::{Claim, Finding, Support};
use sumlens_engine::metrics::text::Place;
use sumlens_formats::Document;
use sumlens_state::edits::Amendment;
use sumlens_state::highlights::{Kind, Link, SupportLinks, finding_kind};
use sumlens_state::quoting::{Quoter, shortened};
use sumlens_state::wording::{counted, decimals};
use sumlens_state::{Action, Dispatch};
use yew::prelude::*;

use super::parts::{DIGITS, Item, ItemList, chips, equation, fraction, sentence_row};
use crate::buttons::named_button;
use crate::figures::figure;
use crate::spotlight::Linked;

pub const MEASURES: &str = "A small model reads each claim of the candidate beside the nearest passages of the source. \
    It points you to what to check; it is not a fact check.";
/// The figures are those of `docs/agreement.md`.
pub const FAILS: &str = "It misses a lot. Of false sentences in news summaries, it marked 45 in 100 as said by the source. \
    Of summaries with a planted error, it found the contradiction in a quarter to a half. It also raises false alarms: \
    5 in 100 sound school summaries were told “says otherwise”. And “not found” does not mean false: most sound school \
    summaries have such a claim. The model knows English only.";

const FINDINGS: [(Finding, &str, &str); 3] = [
    (Finding::Supported, "The source says this", "Says this"),
    (Finding::NotFound, "Not found in the source", "Not found"),
    (Finding::Contradicted, "The source says otherwise", "Says otherwise"),
];

pub fn working(document: &Document, answer: &Answer, support: &Support, dispatch: &Dispatch) -> Html {
    let (ours, theirs) = (Quoter::new(&document.candidate().text), Quoter::new(&document.source));
    let links = SupportLinks::of(support);
    let chip = |(&place, link)| Item::chip(link, Kind::Fault, ours.quote(place), None);
    let omission = |(&place, link)| {
        Item::new(link, "row", sentence_row(Kind::Extra, theirs.quote(place), String::new()))
    };
    let row = |(claim, link)| row(claim, link, &ours, &theirs, dispatch);
    let sum = decimals(support.claims.iter().map(|it| it.support).sum(), 2);
    html! { <>
        if let Some(reason) = answer.undefined.get("support.score").filter(|_| support.pending.is_empty()) {
            <p class="aside">{format!("The claims are not checked: this score {reason}.")}</p>
        }
        if !support.claims.is_empty() {
            <div class="sum">
                {equation("Support", fraction(format!("{sum}, the claims' sum"), counted(support.claims.len(), "claim")), figure(answer, "support.score", DIGITS))}
            </div>
            <h3>{"Claims"}<small>{" each with the passage behind it"}</small></h3>
            <div class="rows" role="group" aria-label="Claims">{for support.claims.iter().zip(0..).map(row)}</div>
        }
        if !support.pending.is_empty() {
            <p class="aside">{format!("Still reading {}…", counted(support.pending.len(), "claim"))}</p>
        }
        {chips("Names and numbers", "that the source lacks", support.unsourced.iter().zip(links.unsourced..).map(chip).collect())}
        if support.unsourced.is_empty() { <p class="aside">{"No name or number was found that the source lacks."}</p> }
        if !support.omissions.is_empty() {
            <h3>{"Left out"}<small>{" passages that seem central, which no claim draws on"}</small></h3>
            <ItemList label="Left out" class="rows" page=5 items={support.omissions.iter().zip(links.omissions..).map(omission).collect::<Vec<_>>()} />
        }
    </> }
}

fn row(claim: &Claim, link: Link, ours: &Quoter, theirs: &Quoter, dispatch: &Dispatch) -> Html {
    let (text, words) = (claim.text.clone(), shortened(ours.quote(claim.place)));
    let rule = dispatch.reform(move |finding| Action::Amend(Amendment::Rule(text.clone(), finding)));
    let choice = |&(finding, _, label): &(Finding, &str, &str)| {
        let (is_chosen, onclick) = (finding == claim.finding, rule.reform(move |_| Some(finding)));
        html! {
            <label class={is_chosen.then_some("chosen")}>
                <input type="radio" name={format!("finding-{link}")} checked={is_chosen} {onclick} />{label}
            </label>
        }
    };
    let choices: Html = FINDINGS.iter().map(choice).collect();
    let passage = |(at, &place): (usize, &Place)| {
        let who = if at > 0 {
            "And"
        } else if claim.finding == Finding::NotFound {
            "Nearest"
        } else {
            "Source"
        };
        html! { <span class="quote"><span class="who">{who}</span>{" "}<bdi>{shortened(theirs.quote(place))}</bdi></span> }
    };
    html! {
        <div class="entry claim">
            <Linked {link} first=true class="row">
                <b class="finding">{FINDINGS[claim.finding as usize].1}</b>
                {sentence_row(finding_kind(claim.finding), ours.quote(claim.place), decimals(claim.support, 2))}
                {for claim.passages.iter().enumerate().map(passage)}
            </Linked>
            <div class={classes!("rating", claim.is_ruled.then_some("sure"))}>
                <div role="radiogroup" aria-label={format!("What the source says of “{words}”")}>{choices}</div>
                if claim.is_ruled { {named_button("Guess again", &words, move || rule.emit(None))} } else { <small>{"guessed"}</small> }
            </div>
        </div>
    }
}
