//! Icons, buttons and figures that many parts share.

use sumlens_engine::Answer;
pub use sumlens_parts::controls::*;
use yew::prelude::*;

use crate::wording::decimals;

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
