//! The ways to look at a batch, and the choices that the statistics share.

use sumlens_batch::Field;
use sumlens_controls::fields::{Select, checkbox};
use yew::prelude::*;

use super::{Store, class, compare, grader, means, people, summaries, variance};
use crate::messages::{Findings, Look, Overview, Tab};

pub fn tabs(store: &Store, overview: &Overview) -> Html {
    let (is_class, has_systems, chosen) = (overview.is_class, overview.systems.len() > 1, store.look.tab);
    let all = [
        (Tab::Summaries, "Summaries", true),
        (Tab::Class, "Ideas and copying", is_class),
        (Tab::Grader, "Grader", is_class),
        (Tab::Means, "Means", true),
        (Tab::Compare, "Compare systems", has_systems),
        (Tab::People, if is_class { "Scores against grades" } else { "Against people" }, true),
        (Tab::Variance, "Variance", has_systems || !is_class),
    ];
    let button = |(tab, name, _): (Tab, &str, bool)| {
        let onclick = store.changing(move |state, _| (state.look.tab, state.offers) = (tab, 0));
        html! { <button aria-current={(tab == chosen).then_some("true")} {onclick}>{name}</button> }
    };
    html! { <>
        <nav class="batch-tabs" aria-label="Results">{for all.into_iter().filter(|it| it.2).map(button)}</nav>
        {match (chosen, &overview.grader) {
            (Tab::Summaries, _) => summaries::summaries(store, overview),
            (Tab::Grader, Some(state)) => grader::grader(store, state),
            _ => findings(store, overview),
        }}
    </> }
}

fn findings(store: &Store, overview: &Overview) -> Html {
    let (look, measures) = (&store.look, [&overview.measures[..], &overview.judgements].concat());
    let (measure, judgement) =
        (among(&measures, &look.measure), among(&overview.judgements, &look.judgement));
    let name = |all: &[(Field, String)], at: usize| all.get(at).map(|it| it.1.clone()).unwrap_or_default();
    let body = match store.findings.as_ref().filter(|(tab, _)| *tab == look.tab).map(|it| it.1.as_deref()) {
        None => html! { <p class="aside">{"Working it out…"}</p> },
        Some(Err(need)) => html! { <p class="need">{need}</p> },
        Some(Ok(Findings::Class(found))) => class::class(store, overview, found),
        Some(Ok(Findings::Means(all, spread))) => means::means(store, all, measure, spread),
        Some(Ok(Findings::Compare { pair, comparison, pairs, warnings })) => {
            compare::compare(store, &overview.systems, *pair, comparison, pairs, warnings)
        }
        Some(Ok(Findings::People(found))) => people::people(
            found,
            &overview.systems,
            [name(&measures, measure), name(&overview.judgements, judgement)],
        ),
        Some(Ok(Findings::Variance(anova))) => variance::variance(anova),
    };
    let pair = look.pair.unwrap_or((0, 1));
    let system = |label: &'static str, chosen: usize, change: fn((usize, usize), usize) -> (usize, usize)| {
        let options: Vec<_> = overview.systems.iter().cloned().map(AttrValue::from).collect();
        html! { <Select {label} {options} {chosen} on_choose={store.changing(move |state, at| state.look.pair = Some(change(pair, at)))} /> }
    };
    html! { <>
        if look.tab != Tab::Class {
            <div class="options">
                {field_choice(store, "Score", measures.clone(), measure, |look| &mut look.measure)}
                if look.tab == Tab::People && !overview.judgements.is_empty() {
                    {field_choice(store, "Against", overview.judgements.clone(), judgement, |look| &mut look.judgement)}
                }
                if look.tab == Tab::Compare {
                    {system("System A", pair.0, |(a, b), at| (at, if at == b { a } else { b }))}
                    {system("System B", pair.1, |(a, b), at| (if at == a { b } else { a }, at))}
                }
                {every_score(store)}
            </div>
        }
        {warnings(overview.notes.iter().filter(|_| look.tab != Tab::Class))}
        <div class={classes!("findings", store.is_waiting().then_some("stale"))}>{body}</div>
    </> }
}

pub fn every_score(store: &Store) -> Html {
    checkbox(
        "Every score",
        store.look.all_measures,
        store.changing(|state, all| state.look.all_measures = all),
    )
}

fn among(all: &[(Field, String)], chosen: &Option<Field>) -> usize {
    all.iter().position(|it| Some(&it.0) == chosen.as_ref()).unwrap_or(0)
}

fn field_choice(
    store: &Store,
    label: &'static str,
    all: Vec<(Field, String)>,
    chosen: usize,
    place: fn(&mut Look) -> &mut Option<Field>,
) -> Html {
    let options: Vec<_> = all.iter().map(|it| AttrValue::from(it.1.clone())).collect();
    let on_choose =
        store.changing(move |state, at: usize| *place(&mut state.look) = all.get(at).map(|it| it.0.clone()));
    html! { <Select {label} {options} {chosen} {on_choose} /> }
}

pub fn warnings<'a>(all: impl IntoIterator<Item = &'a String>) -> Html {
    html! { {for all.into_iter().map(|message| html! { <p class="warning-line">{message}</p> })} }
}
