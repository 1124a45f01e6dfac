//! Means with their intervals, and what the scores' variance comes from.

use sumlens_batch::{Field, Means};
use sumlens_engine::limits::grouped;
use sumlens_parts::numbers::{counted, decimals, percent};
use sumlens_statistics::{Anova, Effect, Histogram, Mean, p_value_text};
use yew::prelude::*;

use super::{Desk, charts, row, tabs};
use crate::wire::{Export, Order};

/// A mean of whole numbers has decimals, even if they are zeros.
fn shown(field: &Field, mean: f64) -> String {
    if matches!(field, Field::Score(_) | Field::Lifted) && !field.is_count() {
        row::shown(field, mean)
    } else {
        decimals(mean, 2)
    }
}

/// `chosen` is the position of the measure that is plotted.
pub fn means(desk: &Desk, all: &Means, chosen: usize, spread: &Histogram) -> Html {
    let cell = |field: &Field, mean: &Option<Mean>| {
        let Some(Mean { count, mean, interval, .. }) = mean else { return html! { <td>{"–"}</td> } };
        let key = if let Field::Score(key) = field { Some(key.clone()) } else { None };
        html! {
            <td>
                <span data-score={key} data-value={mean.to_string()}>{shown(field, *mean)}</span>
                <small>
                    {interval.map(|(low, high)| format!("{} to {}", shown(field, low), shown(field, high)))}
                    if *count < all.documents { {format!(" (n = {})", grouped(*count))} }
                </small>
            </td>
        }
    };
    let row = |(at, ((field, name), means)): (usize, (&(Field, String), &Vec<_>))| {
        let own = field.clone();
        html! {
            <tr class={classes!((at == chosen).then_some("chosen"))}>
                <th scope="row">
                    <button class="pick" aria-pressed={(at == chosen).to_string()} onclick={desk.changing(move |state, _| state.look.measure = Some(own.clone()))}>
                        <bdi>{name}if field.is_lower_better() { <small>{"lower is closer"}</small> }</bdi>
                    </button>
                </th>
                {for means.iter().map(|mean| cell(field, mean))}
            </tr>
        }
    };
    let name = all.measures.get(chosen).map_or("", |it| &it.1);
    let plotted = all.systems.iter().zip(all.means.get(chosen).into_iter().flatten());
    let mut plotted: Vec<_> =
        plotted.filter_map(|(system, mean)| Some((&**system, mean.as_ref()?))).collect();
    plotted.sort_by(|a, b| b.1.mean.total_cmp(&a.1.mean));
    html! {
        <div class="columns">
            <section class="panel" aria-label="Means">
                <h3>{format!("Means over {}, with 95% intervals", counted(all.documents, if all.systems.len() > 1 { "document" } else { "summary" }))}</h3>
                <div class="scrolls">
                    <table class="means">
                        <thead><tr><th scope="col">{"Score"}</th>{for all.systems.iter().map(|it| html! { <th scope="col"><bdi>{it}</bdi></th> })}</tr></thead>
                        <tbody>{for all.measures.iter().zip(&all.means).enumerate().map(row)}</tbody>
                    </table>
                </div>
                {tabs::warnings(all.warnings.iter().map(|it| &it.message))}
                if all.is_uneven() {
                    <p class="aside">{"Where n is given, some summaries have no such score. They are left out, not counted as 0."}</p>
                }
                <p class="aside signed">{"Intervals are by the bootstrap. Signature: "}<code>{&all.signature}</code></p>
                <p><button onclick={desk.ordering(|_| Order::Export(Export::Latex))}>{"Save as a LaTeX table"}</button></p>
            </section>
            <section class="panel" aria-label="Distribution">
                <h3>{format!("{name}: its distribution")}</h3>
                {charts::bars(spread, name, "summaries", None)}
                if plotted.len() > 1 {
                    {charts::intervals(&plotted, name)}
                    <p class="aside">{"Intervals that overlap can hide a real difference. “Compare systems” tests it, document by document."}</p>
                }
            </section>
        </div>
    }
}

pub fn variance(anova: &Anova) -> Html {
    let row = |name: &str, share: f64, degrees: usize, squares: f64, test: Html| {
        html! {
            <tr>
                <th scope="row">{name}</th>
                <td class="bar-cell">{charts::bar(share)}</td>
                <td>{percent(share)}</td>
                <td>{grouped(degrees)}</td>
                <td>{decimals(squares, 4)}</td>
                {test}
            </tr>
        }
    };
    let effect = |it: &Effect| {
        let name = match &*it.name {
            "system" => "The system",
            "document" => "The document",
            _ => "The reference's writer",
        };
        let test = match it.f.zip(it.p) {
            Some((f, p)) => html! { <><td>{decimals(f, 2)}</td><td>{p_value_text(p)}</td></> },
            None => html! { <td colspan="2">{it.undefined.clone()}</td> },
        };
        row(name, it.share, it.degrees, it.sum_of_squares, test)
    };
    let rest = &anova.residual;
    html! {
        <section class="panel narrow" aria-label="Analysis of variance">
            <h3>{"What makes this score vary"}</h3>
            <div class="scrolls" tabindex="0" role="group" aria-label="Effects">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{"Factor"}</th>
                            <th scope="col" colspan="2">{"Share of the variance"}</th>
                            {for ["Degrees of freedom", "Sum of squares", "F", "p"].map(|it| html! { <th scope="col">{it}</th> })}
                        </tr>
                    </thead>
                    <tbody>
                        {for anova.effects.iter().map(effect)}
                        {row("Unexplained", rest.share, rest.degrees, rest.sum_of_squares, html! { <td colspan="2" /> })}
                    </tbody>
                </table>
            </div>
            <p class="aside">
                {"An analysis of variance: main effects, type II sums of squares. Where the document or the reference's \
                  writer explains more than the system, a few documents or one reference cannot rank systems."}
            </p>
            if anova.effects.iter().all(|it| it.name != "writer") {
                <p class="aside">
                    {"To see how much the reference's writer matters, give several references and choose “Score against \
                      each reference alone” under “Columns and settings”."}
                </p>
            } else {
                <p class="aside">
                    {"One summary's scores against several references are not independent, which makes p too small for \
                      the system and the document. Use “Compare systems” to test a difference."}
                </p>
            }
        </section>
    }
}
