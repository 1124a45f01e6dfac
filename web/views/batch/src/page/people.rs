//! How well a score follows people's.

use sumlens_batch::Validation;
use sumlens_engine::limits::grouped;
use sumlens_state::numbers::{counted, decimals};
use sumlens_statistics::Correlations;
use yew::prelude::*;

use super::{charts, tabs};

/// `names` are the score's and the human score's.
pub fn people(found: &Validation, systems: &[String], names: [String; 2]) -> Html {
    let agreement = &found.agreement;
    let row = |level: &str, noun: &str, it: &Correlations| {
        let cell = |value: Option<f64>| html! { <td>{value.map_or("–".into(), |it| decimals(it, 3))}</td> };
        html! {
            <tr>
                <th scope="row">{level}{" "}<small>{counted(it.count, noun)}</small></th>
                {for [it.pearson, it.spearman, it.kendall].map(cell)}
            </tr>
        }
    };
    let means = agreement.system_means.iter().filter(|_| agreement.by_system.is_some());
    let means: Vec<_> =
        means.filter_map(|&(system, score, human)| Some((&**systems.get(system)?, score, human))).collect();
    html! {
        <div class="columns">
            <section class="panel" aria-label="Correlations">
                <h3>{format!("Does {} follow “{}”?", names[0], names[1])}</h3>
                <div class="scrolls" tabindex="0" role="group" aria-label="Coefficients">
                    <table>
                        <thead><tr>{for ["Level", "Pearson", "Spearman", "Kendall"].map(|it| html! { <th scope="col">{it}</th> })}</tr></thead>
                        <tbody>
                            {row("All together", "summary", &agreement.pooled)}
                            {agreement.by_summary.as_ref().map(|it| row("By summary", "document", it))}
                            {agreement.by_system.as_ref().map(|it| row("By system", "system", it))}
                        </tbody>
                    </table>
                </div>
                {tabs::warnings(agreement.warnings.iter().chain(&found.warnings).map(|it| &it.message))}
                <p class="aside">{"1 is perfect agreement, 0 none and −1 the reverse. A dash means too few values, or values that do not vary."}</p>
                if agreement.by_system.is_some() {
                    <p class="aside">
                        {"“By summary” asks whether the score picks the better summary of one document, averaged over \
                          documents. “By system” asks whether the systems' means agree, which is much easier."}
                    </p>
                }
            </section>
            <section class="panel" aria-label="Scatter plot">
                <h3>{"Each summary"}if !means.is_empty() { {", and each system's mean (ringed)"} }</h3>
                {charts::scatter(&found.points, &means, &names)}
                if found.points.len() < agreement.pooled.count {
                    <p class="aside">{format!("{} of the summaries are drawn; the figures use them all.", grouped(found.points.len()))}</p>
                }
            </section>
        </div>
    }
}
