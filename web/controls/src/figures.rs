//! Scores, legends and pieces of tables.

use sumlens_engine::Answer;
use sumlens_state::highlights::Kind;
use sumlens_state::wording::decimals;
use yew::prelude::*;

/// A score with the hooks that programs read it by, or a dash.
pub fn figure(answer: &Answer, key: &str, digits: usize) -> Html {
    figure_as(answer, key, |value| decimals(value, digits))
}

pub fn figure_as(answer: &Answer, key: &str, show: impl Fn(f64) -> String) -> Html {
    match answer.scores.get(key) {
        Some(&value) => {
            html! { <span data-score={key.to_owned()} data-value={value.to_string()}>{show(value)}</span> }
        }
        None => html! { {"–"} },
    }
}

pub fn table_head(headings: &[&str]) -> Html {
    html! { <thead><tr>{for headings.iter().map(|&heading| html! { <th scope="col">{heading}</th> })}</tr></thead> }
}

/// A row of a table whose name chooses it, like a radio button.
pub fn row_to_pick(name: String, is_chosen: bool, onclick: Callback<MouseEvent>, cells: Html) -> Html {
    html! {
        <tr class={classes!(is_chosen.then_some("chosen"))}>
            <th scope="row">
                <button class="pick" aria-pressed={is_chosen.to_string()} {onclick}><bdi>{name}</bdi></button>
            </th>
            {cells}
        </tr>
    }
}

/// What each kind of mark means, in its own style.
pub fn samples(legend: &[(Kind, &str)]) -> Html {
    legend
        .iter()
        .map(|&(kind, meaning)| html! { <span class={classes!("sample", kind.class())}>{meaning}</span> })
        .collect()
}
