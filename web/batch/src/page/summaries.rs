//! The tab of summaries: the filters, the table, and one summary beside it.

use sumlens_batch::Show;
use sumlens_engine::limits::grouped;
use sumlens_parts::fields::Select;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::detail::DetailPanel;
use super::grid::Grid;
use super::{Desk, grader, tabs};
use crate::wire::Overview;

pub fn summaries(desk: &Desk, overview: &Overview) -> Html {
    let has_detail = desk.look.chosen.is_some() && desk.detail.is_some();
    html! { <>
        {overview.grader.as_ref().map(|state| grader::status(desk, state))}
        {filters(desk, overview)}
        <div class={classes!("desk", has_detail.then_some("with-detail"))}>
            <Grid ..desk.clone() />
            if has_detail { <DetailPanel ..desk.clone() /> }
        </div>
        if !overview.signature.is_empty() && (!overview.is_class || desk.look.all_measures) {
            <p class="aside signed">{"Signature: "}<code>{&overview.signature}</code></p>
        }
    </> }
}

fn filters(desk: &Desk, overview: &Overview) -> Html {
    let query = &desk.look.query;
    let named = |(show, name): (Show, &str)| (show, name.to_owned());
    let usual = [
        (Show::All, "All"),
        (Show::Problems, "With a problem"),
        (Show::Warnings, "With a warning"),
        (Show::Copied, "Copied"),
    ];
    let graded =
        [(Show::Ungraded, "Not graded"), (Show::Graded, "Graded")].into_iter().filter(|_| overview.is_class);
    let missing =
        overview.ideas.iter().enumerate().map(|(at, idea)| (Show::Missing(at), format!("Missing: {idea}")));
    let (shows, names): (Vec<_>, Vec<_>) = usual.into_iter().chain(graded).map(named).chain(missing).unzip();
    let chosen = shows.iter().position(|&show| show == query.show).unwrap_or(0);
    let systems = ["All".to_owned()].into_iter().chain(overview.systems.iter().cloned());
    let oninput = desk
        .changing(|state, words| state.look.query.words = words)
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <div class="options">
            <input type="search" aria-label="Search" placeholder="Search" value={query.words.clone()} {oninput} />
            <Select
                label="Show"
                options={names.into_iter().map(AttrValue::from).collect::<Vec<_>>()}
                {chosen}
                on_choose={desk.changing(move |state, at: usize| state.look.query.show = shows[at])}
            />
            if overview.systems.len() > 1 {
                <Select
                    label="System"
                    options={systems.map(AttrValue::from).collect::<Vec<_>>()}
                    chosen={query.system.map_or(0, |system| system + 1)}
                    on_choose={desk.changing(|state, at: usize| state.look.query.system = at.checked_sub(1))}
                />
            }
            {tabs::every_score(desk)}
            <span class="aside" role="status">
                {desk.listing.as_ref().filter(|it| it.found < overview.summaries).map(|it| format!("{} of {} shown", grouped(it.found), grouped(overview.summaries)))}
            </span>
        </div>
    }
}
