//! Means with their intervals.

use sumlens_batch::{Field, Means};
use sumlens_controls::fields::checkbox;
use sumlens_engine::limits::grouped;
use sumlens_state::numbers::{counted, decimals};
use sumlens_statistics::{Histogram, Mean};
use yew::prelude::*;

use super::signature::signature;
use super::{Store, charts, row, tabs};
use crate::messages::{Command, Export};

/// A mean of whole numbers has decimals, even if they are zeros.
fn shown(field: &Field, mean: f64) -> String {
    if matches!(field, Field::Score(_) | Field::Lifted) && !field.is_count() {
        row::shown(field, mean)
    } else {
        decimals(mean, 2)
    }
}

/// `chosen` is the position of the measure that is plotted.
pub fn means(store: &Store, all: &Means, chosen: usize, spread: &Histogram) -> Html {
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
                    <button class="pick" aria-pressed={(at == chosen).to_string()} onclick={store.changing(move |state, _| state.look.measure = Some(own.clone()))}>
                        <bdi>{name}if field.is_lower_better() { <small>{"lower is better"}</small> }</bdi>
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
                if let Some(note) = all.note_on_f() { <p class="aside">{note}</p> }
                {signature(store, "Intervals are by the bootstrap. ", &all.signature)}
                {latex(store, all)}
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

fn latex(store: &Store, all: &Means) -> Html {
    let column = |(field, name): &(Field, String)| {
        let (is_ticked, field) = (store.for_latex.contains(field), field.clone());
        let toggle = store.changing(move |state, is_on: bool| {
            state.for_latex.retain(|it| *it != field);
            state.for_latex.extend(is_on.then(|| field.clone()));
        });
        checkbox(name.clone(), is_ticked, toggle)
    };
    let ticked = store.for_latex.clone();
    html! { <>
        <p><button onclick={store.sending(move |_| Command::Export(Export::Latex(ticked.clone())))}>{"Save as a LaTeX table"}</button></p>
        <details class="latex-columns">
            <summary>{"Choose its columns"}</summary>
            <p class="aside">{"With none ticked, it has them all. “Every score” adds precision and recall."}</p>
            <div>{for all.measures.iter().map(column)}</div>
        </details>
    </> }
}
