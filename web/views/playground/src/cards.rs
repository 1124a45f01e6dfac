//! The headline scores.

use sumlens_controls::buttons::button;
use sumlens_controls::explain::{rated, suits_extract_measure};
use sumlens_controls::figures::{figure, figure_as};
use sumlens_controls::model;
use sumlens_controls::workbench::NEW_IDEA_ID;
use sumlens_engine::metrics::UndefinedCode;
use sumlens_engine::metrics::support::{Finding, Support};
use sumlens_engine::{Answer, Headline, Input, MeaningUse, Metric};
use sumlens_services::browser;
use sumlens_state::scores::chosen_coverage;
use sumlens_state::wording::{self, counted};
use sumlens_state::workbench::{Tab, Workbench, confirmed_matches};
use sumlens_state::{Action, Route, Scene};
use yew::prelude::*;

use super::scale::{scale, yardsticks};

pub fn cards(scene: &Scene) -> Html {
    html! {
        <div class="cards">
            {for wording::cards(&scene.document).map(|metric| card(scene, metric))}
            {button("link to-sum", "See the sum", || browser::focus_soon("explanation-title"))}
        </div>
    }
}

fn card(scene: &Scene, metric: Metric) -> Html {
    let shown = scene.scored.as_ref().map_or(&scene.document, |scored| &scored.document);
    let headline = wording::headline(metric, shown);
    let answer = scene.scored.as_ref().map(|scored| scored.answer());
    let evidence = scene.scored.as_ref().and_then(|scored| scored.evidence());
    let muted = metric == Metric::SummaryAccuracy
        && answer.and_then(Result::ok).is_some_and(|answer| !suits_extract_measure(answer));
    let pyramid = evidence.and_then(|evidence| evidence.pyramid.as_ref());
    let confirmed = match metric {
        Metric::Pyramid => pyramid.map(|pyramid| (confirmed_matches(pyramid), pyramid.units.len())),
        Metric::Coverage => evidence
            .and_then(|evidence| chosen_coverage(shown, evidence.coverage.as_ref()?))
            .map(|coverage| (rated(coverage), coverage.clauses.len())),
        _ => None,
    };
    let by_meaning = scene.scored.as_ref().is_some_and(|it| it.is_by_meaning());
    let standing = confirmed.map(|(confirmed, all)| {
        let lead = if confirmed < all { "An estimate: you" } else { "You" };
        html! { <p class="standing">{format!("{lead} have checked {confirmed} of its {all} guesses.")}</p> }
    });
    let plain = wording::plain_name(metric);
    let usual = plain.map_or(headline.remark, |it| it.1);
    let remark = match metric {
        Metric::SummaryAccuracy if muted => {
            "not a fact check, and unfair to rewording: made for extracts".into()
        }
        Metric::SummaryAccuracy if !shown.recognised.trim().is_empty() => {
            "not a fact check; with recognition errors".into()
        }
        Metric::Pyramid => match pyramid.filter(|pyramid| pyramid.references == 1 || shown.uses_ideas()) {
            Some(pyramid) => {
                let expressed = pyramid.units.iter().filter(|unit| unit.expressed).count();
                format!("{expressed} of {}", counted(pyramid.units.len(), "idea"))
            }
            None => usual.into(),
        },
        _ => String::from(usual),
    };
    let is_by_meaning =
        by_meaning && metric.description().meaning == MeaningUse::Optional && metric != Metric::Support;
    let remark = match scene.scored.as_ref().is_some_and(|it| it.is_provisional) && metric.heeds_meaning() {
        true => "still reading…".into(),
        false if is_by_meaning => remark + ", matched by meaning",
        false => remark,
    };
    let support = evidence.and_then(|it| it.support.as_ref()).filter(|_| metric == Metric::Support);
    let scored = answer.and_then(Result::ok).and_then(|it| Some((it, *it.scores.get(&headline.key)?)));
    let yardstick = scored.and_then(|(it, _)| it.yardsticks.as_ref()?.get(&headline.key).copied());
    let details = match answer {
        None => html! { <p class="reason">{"Waiting for scores…"}</p> },
        Some(Err(error)) => html! { <p class="reason">{error.to_string()}</p> },
        Some(Ok(answer)) => match scored {
            Some(_) => html! { <>
                <p class="remark">{remark}</p>
                if let Some(yardstick) = yardstick {
                    <div class="card-foot">{yardsticks(yardstick)}{standing}</div>
                } else if let Some(support) = support {
                    <p class="reason">{findings(support)}</p>
                } else if metric == Metric::Readability {
                    <p class="reason">{format!("{} of 5 questions rated", scene.document.candidate().review.ratings.iter().filter(|&&it| it > 0).count())}</p>
                } else if let Some(recognition) = evidence.and_then(|it| it.recognition.as_ref()) {
                    <p class="reason">{format!("{} in {}", counted(recognition.counts.errors(), "error"), counted(recognition.counts.words, "word"))}</p>
                }
            </> },
            None => support.map_or_else(
                || what_it_needs(scene, answer, &headline),
                |it| names_and_numbers(scene, answer, it),
            ),
        },
    };
    let mut view = scene.document.view;
    let chosen = view.metric() == metric;
    view.choose(metric);
    html! {
        <div class={classes!("card", chosen.then_some("chosen"), muted.then_some("muted"), plain.map(|_| "named"))}>
            <button class="choose" aria-pressed={chosen.to_string()} onclick={scene.dispatch.reform(move |_| Action::SetView(view))}>
                {&headline.title}
            </button>
            <b class="plain-name">{plain.map(|it| it.0)}</b>
            <p class="value">{scored.map(|(answer, _)| figure(answer, &headline.key, 2))}</p>
            {scored.zip(yardstick).map(|((_, value), yardstick)| scale(value, yardstick))}
            <div class="details" data-method={headline.title.clone()}>{details}</div>
        </div>
    }
}

fn findings(support: &Support) -> String {
    let faults = [(Finding::Contradicted, "contradicted"), (Finding::NotFound, "not found")];
    let faults =
        faults.map(|(finding, words)| (support.count(finding), words)).into_iter().filter(|it| it.0 > 0);
    let faults: String = faults.map(|(count, words)| format!(", {count} {words}")).collect();
    let all = counted(support.claims.len() + support.pending.len(), "claim");
    format!("{} of {all} found{faults}", support.count(Finding::Supported))
}

/// What support can say without its model.
fn names_and_numbers(scene: &Scene, answer: &Answer, support: &Support) -> Html {
    let count = support.unsourced.len();
    let can_check = !scene.document.meaning
        && answer.undefined_codes.get("support.score") == Some(&UndefinedCode::NoEntailment);
    let is_reading = scene.scored.as_ref().is_some_and(|it| it.is_provisional);
    let (dispatch, mut view) = (scene.dispatch.clone(), scene.document.view);
    view.choose(Metric::Support);
    let switch_on = move || {
        browser::focus_soon(model::ID);
        dispatch.emit(Action::SetView(view));
        dispatch.emit(Action::MatchByMeaning(true))
    };
    html! {
        <p class="reason">
            {figure_as(answer, "support.unsourced", |_| if count == 0 { "No".into() } else { count.to_string() })}
            {if count == 1 { " new name or number. " } else { " new names or numbers. " }}
            {if is_reading { "Reading the claims… " } else { "Claims not checked. " }}
            if can_check { {button("link", "Check them", switch_on)} }
        </p>
    }
}

/// Why there is no score, with a button to the box that would mend it.
fn what_it_needs(scene: &Scene, answer: &Answer, headline: &Headline) -> Html {
    let undefined = |key: &str| answer.undefined.get(key).zip(answer.undefined_codes.get(key).copied());
    let Some((reason, code)) = undefined(&headline.metric.to_string()).or(undefined(&headline.key)) else {
        return html! { <p class="reason">{"Waiting for scores…"}</p> };
    };
    if code == UndefinedCode::NoMeaning {
        let switch_on = scene.dispatch.reform(|_| Action::MatchByMeaning(true));
        return html! {
            <p class="reason">
                if scene.model.runner().is_some() { {"Reading for meaning…"} } else { {format!("This {reason}. ")} }
                if !scene.document.meaning { <button class="link" onclick={switch_on}>{"Switch it on"}</button> }
            </p>
        };
    }
    let (dispatch, workbench) = (scene.dispatch.clone(), Workbench { tab: Tab::Ideas, ..scene.workbench });
    let type_ideas = move || {
        browser::focus_soon(NEW_IDEA_ID);
        dispatch.emit(Action::ShowWorkbench(workbench))
    };
    let steps = [
        (UndefinedCode::NoCandidate, Input::Candidate, "Write a summary"),
        (UndefinedCode::NoSource, Input::Source, "Paste the original"),
        (UndefinedCode::NotRecognised, Input::Recognised, "Paste it"),
        (UndefinedCode::NoReference, Input::Reference(0), "Write a reference"),
    ];
    let step = steps.into_iter().find(|step| step.0 == code);
    html! {
        <p class="reason">
            {format!("This {reason}. ")}
            if let Some((_, input, label)) = step {
                {button("link", label, move || browser::focus_soon(wording::box_id(input)))}
                if headline.metric != Metric::Pyramid && input == Input::Reference(0) {
                    {" or "}<a class="link" href={Route::Check.fragment()}>{"check it without one"}</a>
                }
                if headline.metric == Metric::Pyramid && input != Input::Candidate {
                    {" or "}{button("link", "type key ideas", type_ideas)}
                }
            }
        </p>
    }
}
