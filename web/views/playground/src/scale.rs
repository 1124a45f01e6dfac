//! A score on a line, beside its yardsticks.

use sumlens_engine::Yardstick;
use sumlens_state::wording::{decimals, score_range};
use yew::prelude::*;

pub fn scale(value: f64, yardstick: Yardstick) -> Html {
    // The modified pyramid score can pass 1, and the word network's can fall below 0.
    let top = [yardstick.opening, yardstick.references.map(|spread| spread.high)]
        .into_iter()
        .flatten()
        .fold(value.max(1.0), f64::max);
    let at = |value: f64| format!("{:.1}%", 100.0 * value.max(0.0) / top);
    html! {
        <svg class="scale" height="18" aria-hidden="true">
            <line class="track" x1="0" x2="100%" y1="11" y2="11" />
            if let Some(spread) = yardstick.references {
                <line class="spread" x1={at(spread.low)} x2={at(spread.high)} y1="11" y2="11" />
            }
            <circle cx={at(value)} cy="11" r="5" />
            if let Some(opening) = yardstick.opening {
                <svg x={at(opening)}><path class="opening" d="M-4.5 0h9L0 8z" /></svg>
            }
        </svg>
    }
}

/// The key to the scale.
pub fn yardsticks(yardstick: Yardstick) -> Html {
    let long = |words: &'static str| html! { <i>{words}</i> };
    html! {
        <p class="yardsticks">
            if let Some(opening) = yardstick.opening {
                <span class="opening">{"The source’s first words"}{long(", at this length, score")}{format!(" {} ", decimals(opening, 2))}</span>
            }
            if let Some(spread) = yardstick.references {
                <span class="spread">{"References"}{long(", each against the others, score")}{format!(" {}", score_range(spread.low, spread.high))}</span>
            }
            if yardstick == Yardstick::default() {
                <span>{"Add a source or a second reference for a yardstick."}</span>
            }
        </p>
    }
}
