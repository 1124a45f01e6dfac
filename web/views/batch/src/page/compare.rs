//! Paired tests between systems.

use sumlens_engine::limits::grouped;
use sumlens_state::numbers::decimals;
use sumlens_statistics::{Comparison, Pair, SIGNIFICANCE, Test, p_value_text};
use yew::prelude::*;

use super::{Store, charts, tabs};

pub fn compare(
    store: &Store,
    systems: &[String],
    (a, b): (usize, usize),
    comparison: &Comparison,
    pairs: &[Pair],
    warnings: &[String],
) -> Html {
    let (paired, name) = (&comparison.paired, |system: usize| systems.get(system).map_or("", |it| &**it));
    let test = |title: &str, key: &'static str, test: Option<Test>| {
        html! {
            <tr>
                <th scope="row">{title}</th>
                if let Some(Test { statistic, p, .. }) = test {
                    <td>{decimals(statistic, 3)}</td>
                    <td><span data-score={key} data-value={p.to_string()}>{p_value_text(p)}</span></td>
                } else {
                    <td colspan="2">{"needs differences that vary"}</td>
                }
            </tr>
        }
    };
    let pair = |it: &Pair| {
        let (own, is_chosen) = ((it.a, it.b), [(a, b), (b, a)].contains(&(it.a, it.b)));
        let is_found = it.adjusted_p.is_some_and(|p| p < SIGNIFICANCE);
        html! {
            <tr class={classes!(is_chosen.then_some("chosen"))}>
                <th scope="row">
                    <button class="pick" aria-pressed={is_chosen.to_string()} onclick={store.changing(move |state, _| state.look.pair = Some(own))}>
                        <span><bdi>{name(it.a)}</bdi>{" − "}<bdi>{name(it.b)}</bdi></span>
                    </button>
                </th>
                <td>{it.difference.map(|it| decimals(it, 4))}</td>
                <td>{it.p.map(p_value_text)}</td>
                <td>{it.adjusted_p.map(p_value_text)}</td>
                <td>{if is_found { "found" } else { "not found" }}</td>
            </tr>
        }
    };
    let headings = |all: &[&'static str]| html! { <thead><tr>{for all.iter().map(|&it| html! { <th scope="col">{it}</th> })}</tr></thead> };
    html! { <>
        <div class="columns">
            <section class="panel" aria-label="Paired tests">
                <h3>{"What may be concluded"}</h3>
                <p class="conclusion">{&comparison.conclusion}</p>
                {tabs::warnings(warnings)}
                <table>
                    {headings(&["Two-sided test", "Statistic", if pairs.len() > 1 { "p, uncorrected" } else { "p" }])}
                    <tbody>
                        {test("Paired t", "t.p", paired.t)}
                        {test("Wilcoxon signed-rank", "wilcoxon.p", paired.wilcoxon)}
                        {test("Permutation", "permutation.p", paired.permutation)}
                    </tbody>
                </table>
            </section>
            <section class="panel" aria-label="Differences">
                <h3>{"The difference on each document"}</h3>
                {charts::bars(&paired.differences, &format!("{} minus {}", name(a), name(b)), "documents", Some(&paired.difference))}
                <p class="aside">
                    {format!(
                        "{} is higher on {}, {} on {}, and they tie on {}. The dot is the mean difference, with its 95% \
                         bootstrap interval; the dashed line is no difference.",
                        name(a), grouped(paired.a_higher), name(b), grouped(paired.b_higher), grouped(paired.ties),
                    )}
                </p>
            </section>
        </div>
        if pairs.len() > 1 {
            <section class="panel" aria-label="All pairs">
                <h3>{format!("All {} pairs", grouped(pairs.len()))}</h3>
                <p class="aside">{"Among many pairs, some look different by chance. Holm's correction allows for that."}</p>
                <div class="scrolls tall">
                    <table>
                        {headings(&["Systems", "Mean difference", "Paired t", "Corrected", "A difference is"])}
                        <tbody>{for pairs.iter().map(pair)}</tbody>
                    </table>
                </div>
            </section>
        }
    </> }
}
