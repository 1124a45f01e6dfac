use sumlens_engine::metrics::pyramid::coverage::{Clause, Coverage, STEP};
use sumlens_engine::metrics::text::Anchor;
use sumlens_formats::Document;
use sumlens_state::edits::Amendment;
use sumlens_state::quoting::{Quoter, shortened};
use sumlens_state::scores::chosen_coverage;
use sumlens_state::wording::{counted, decimals, reference_name};
use sumlens_state::{Action, Dispatch};
use tiny_sort::stable::sort_by;
use yew::prelude::*;

use super::parts::{addition, equation, fraction, number};
use crate::buttons::named_button;
use crate::figures::{row_to_pick, table_head};
use crate::spotlight::Linked;

pub const MEASURES: &str = "Cuts one reference into clauses, rates how much of each the candidate expresses, \
    and takes the mean. The ratings are guessed until you choose them.";
pub const FAILS: &str = "It depends on who wrote the reference. In DUC's evaluations, that mattered more \
    than which system was judged. Guesses by words miss paraphrase.";
/// A form for more clauses than this would stall the page, and nobody would fill it in.
const MAX_ROWS: usize = 300;

pub fn rated(coverage: &Coverage) -> usize {
    coverage.clauses.iter().filter(|clause| clause.rating.is_some()).count()
}

pub fn working(document: &Document, all: &[Coverage], dispatch: &Dispatch) -> Html {
    let shown = chosen_coverage(document, all);
    let reference_row = |coverage: &Coverage| {
        let (position, is_chosen) =
            (coverage.reference, shown.is_some_and(|it| it.reference == coverage.reference));
        let cells = html! { <>
            <td>{format!("{} of {}", rated(coverage), coverage.clauses.len())}</td>
            <td>{decimals(coverage.score, 2)}</td>
        </> };
        let choose = dispatch.reform(move |_| Action::SetCoverageReference(position));
        row_to_pick(reference_name(document, position), is_chosen, choose, cells)
    };
    html! { <>
        if all.len() > 1 {
            <table>
                {table_head(&["Against", "Confirmed", "Coverage"])}
                <tbody>{for all.iter().map(reference_row)}</tbody>
            </table>
        }
        {for shown.map(|coverage| ratings(document, coverage, dispatch))}
    </> }
}

fn ratings(document: &Document, coverage: &Coverage, dispatch: &Dispatch) -> Html {
    let mut percents: Vec<u32> = coverage.clauses.iter().map(|clause| clause.percent.into()).collect();
    sort_by(&mut percents, |a, b| b.cmp(a));
    let candidate = Quoter::new(&document.candidate().text);
    let row = |(at, clause): (usize, &Clause)| {
        let anchor = Anchor::new(Some(coverage.reference), clause.place, &clause.text);
        let rate = dispatch.reform(move |percent| Action::Amend(Amendment::Rate(anchor.clone(), percent)));
        let step = |percent: u8| {
            let onclick = rate.reform(move |_| Some(percent));
            html! {
                <label class={(percent == clause.percent).then_some("chosen")}>
                    <input type="radio" name={format!("rating-{at}")} checked={percent == clause.percent} {onclick} />
                    {format!("{percent}%")}
                </label>
            }
        };
        let (steps, words): (Html, _) =
            ((0..=100).step_by(STEP.into()).map(step).collect(), shortened(&clause.text));
        html! {
            <div class="entry">
                <Linked link={at as u32} first=true class="row">
                    <bdi class="label">{&words}</bdi>
                    {for clause.found.map(|place| html! { <small>{if clause.contradicted { "Says otherwise: " } else if clause.by_meaning { "Alike in meaning: " } else { "Nearest words: " }}<bdi>{shortened(candidate.quote(place))}</bdi></small> })}
                </Linked>
                <div class={classes!("rating", clause.rating.map(|_| "sure"))}>
                    <div role="radiogroup" aria-label={format!("How much is expressed of “{words}”")}>{steps}</div>
                    if clause.rating.is_some() {
                        {named_button("Guess again", &words, move || rate.emit(None))}
                    } else {
                        <small>{"guessed"}</small>
                    }
                </div>
            </div>
        }
    };
    let count = coverage.clauses.len();
    html! { <>
        <div class="sum">
            {equation("Coverage", fraction(addition(&percents), format!("100 × {}", counted(count, "clause"))), number(coverage.score))}
        </div>
        <h3>{"Clauses"}<small>{" how much of each is expressed?"}</small></h3>
        <div class="rows">{for coverage.clauses.iter().take(MAX_ROWS).enumerate().map(row)}</div>
        if count > MAX_ROWS { <p class="aside">{format!("The first {MAX_ROWS} are shown. All count.")}</p> }
    </> }
}
