//! A chart of the modified pyramid score with 1, 2, … n references.

use sumlens_engine::metrics::pyramid::Stability;
use sumlens_state::wording::{counted, decimals, score_range};
use yew::prelude::*;

/// More columns than this have no room for their figures.
const MAX_LABELLED: usize = 7;

pub fn stability(points: &[Stability]) -> Html {
    if points.len() < 2 {
        return Html::default();
    }
    let top = points.iter().map(|point| point.high).fold(1.0, f64::max);
    let range = |point: &Stability| score_range(point.low, point.high);
    let described =
        |point: &Stability| format!("{}: {}", counted(point.references, "reference"), range(point));
    let step = points.len().div_ceil(MAX_LABELLED);
    let column = |(at, point): (usize, &Stability)| {
        let height = |score: f64| format!("{}%", decimals(100.0 - 100.0 * score / top, 1));
        let is_labelled = (points.len() - 1 - at).is_multiple_of(step);
        html! {
            <div title={described(point)}>
                <svg>
                    <line x1="50%" x2="50%" y1={height(point.low)} y2={height(point.high)} />
                    <circle cx="50%" cy={height(point.mean)} r="4" />
                </svg>
                if is_labelled { <strong>{point.references}</strong> }
                if step == 1 { <small>{range(point)}</small> }
            </div>
        }
    };
    let description: Vec<_> = points.iter().map(described).collect();
    html! { <>
        <h3>{"With fewer references"}</h3>
        <div class="steadiness" role="img" aria-label={description.join("; ")}>
            <small class="axis"><span>{decimals(top, 1)}</span><span>{"0"}</span></small>
            {for points.iter().enumerate().map(column)}
        </div>
        <p class="aside">
            {"The modified score if only that many of these references had been written: a bar spans the \
              choices of which, and a dot is their mean. With one or two, much depends on who wrote them."}
        </p>
    </> }
}
