//! The tab of summaries: the filters, the table, and one summary beside it.

use sumlens_batch::{Field, Show};
use sumlens_controls::fields::Select;
use sumlens_engine::limits::grouped;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::detail::DetailPanel;
use super::grid::Grid;
use super::signature::signature;
use super::{Store, grader, tabs};
use crate::messages::Overview;

pub fn summaries(store: &Store, overview: &Overview) -> Html {
    let has_detail = store.look.chosen.is_some() && store.detail.is_some();
    html! { <>
        {overview.grader.as_ref().map(|state| grader::status(store, state))}
        {filters(store, overview)}
        <div class={classes!("desk", has_detail.then_some("with-detail"))}>
            <Grid ..store.clone() />
            if has_detail { <DetailPanel ..store.clone() /> }
        </div>
        if !overview.signature.is_empty() && (!overview.is_class || store.look.all_measures) {
            {signature(store, "", &overview.signature)}
        }
    </> }
}

fn filters(store: &Store, overview: &Overview) -> Html {
    let query = &store.look.query;
    let named = |(show, name): (Show, &str)| (show, name.to_owned());
    let usual = [
        (Show::All, "All"),
        (Show::Problems, "With a problem"),
        (Show::Warnings, "With a warning"),
        (Show::Copied, "Copied"),
    ];
    let graded =
        [(Show::Ungraded, "Not graded"), (Show::Graded, "Graded")].into_iter().filter(|_| overview.is_class);
    let is_due = overview.resubmitters > 0 || query.show == Show::Resubmitted;
    let resubmitted = is_due.then_some((Show::Resubmitted, "Resubmitted"));
    let group = if let Show::Group(group) = query.show {
        Some((query.show, format!("Copies: group {group}")))
    } else {
        None
    };
    let missing =
        overview.ideas.iter().enumerate().map(|(at, idea)| (Show::Missing(at), format!("Missing: {idea}")));
    let (shows, names): (Vec<_>, Vec<_>) =
        usual.into_iter().chain(graded).chain(resubmitted).map(named).chain(group).chain(missing).unzip();
    let chosen = shows.iter().position(|&show| show == query.show).unwrap_or(0);
    let systems = ["All".to_owned()].into_iter().chain(overview.systems.iter().cloned());
    let oninput = store
        .changing(|state, words| state.look.query.words = words)
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let weakest = Field::Score("support.lowest".into());
    html! {
        <div class="options">
            <input type="search" aria-label="Search" placeholder="Search" value={query.words.clone()} {oninput} />
            <Select
                label="Show"
                options={names.into_iter().map(AttrValue::from).collect::<Vec<_>>()}
                {chosen}
                on_choose={store.changing(move |state, at: usize| state.look.query.show = shows[at])}
            />
            if overview.systems.len() > 1 {
                <Select
                    label="System"
                    options={systems.map(AttrValue::from).collect::<Vec<_>>()}
                    chosen={query.system.map_or(0, |system| system + 1)}
                    on_choose={store.changing(|state, at: usize| state.look.query.system = at.checked_sub(1))}
                />
            }
            if overview.by_entailment && overview.measures.iter().any(|(field, _)| *field == weakest) {
                <button onclick={store.changing(move |state, _| (state.look.query.sort, state.look.query.is_descending) = (Some(weakest.clone()), false))}>
                    {"Least supported first"}
                </button>
            }
            {tabs::every_score(store)}
            <span class="aside" role="status">
                {store.listing.as_ref().filter(|it| it.found < overview.summaries).map(|it| format!("{} of {} shown", grouped(it.found), grouped(overview.summaries)))}
            </span>
        </div>
    }
}
