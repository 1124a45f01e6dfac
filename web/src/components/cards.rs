//! The four headline scores.

use sumlens_engine::metrics::Undefined;
use sumlens_engine::{Answer, Input, Metric};
use sumlens_formats::Lens;
use yew::prelude::*;

use super::app::Scene;
use super::controls::{button, figure};
use super::scale::scale;
use crate::explain::{chosen_coverage, rated, suits_extract_measure};
use crate::route::Route;
use crate::state::Action;
use crate::wording::{Headline, counted, lenses};
use crate::workbench::{Bench, NEW_IDEA_ID, Tab, confirmed_matches};
use crate::{IS_FULL, browser, wording};

pub fn cards(scene: &Scene) -> Html {
    html! { <div class="cards">{for lenses(scene.document.view.lens).map(|lens| card(scene, lens))}</div> }
}

fn card(scene: &Scene, lens: Lens) -> Html {
    let shown = scene.scored.as_ref().map_or(&scene.document, |scored| &scored.document);
    let headline = Headline::of(lens, shown);
    let answer = scene.scored.as_ref().map(|scored| scored.answer());
    let evidence = scene.scored.as_ref().and_then(|scored| scored.evidence());
    let muted = lens == Lens::SummaryAccuracy
        && answer.and_then(Result::ok).is_some_and(|answer| !suits_extract_measure(answer));
    let pyramid = evidence.and_then(|evidence| evidence.pyramid.as_ref());
    let confirmed = match lens {
        Lens::Pyramid => pyramid.map(|pyramid| (confirmed_matches(pyramid), pyramid.units.len())),
        Lens::Coverage if IS_FULL => evidence
            .and_then(|evidence| chosen_coverage(shown, evidence.coverage.as_ref()?))
            .map(|coverage| (rated(coverage), coverage.clauses.len())),
        _ => None,
    };
    let by_meaning =
        IS_FULL && answer.and_then(Result::ok).is_some_and(|it| it.signature.contains("|meaning:"));
    let standing = confirmed.map(|(confirmed, all)| {
        html! {
            <p class="standing">
                if confirmed < all { <span>{"an estimate"}</span>{" "} }
                <span>{format!("{confirmed} of {all} confirmed")}</span>
            </p>
        }
    });
    let remark = match lens {
        Lens::Js => "lower is closer".into(),
        Lens::SummaryAccuracy if muted => "made for extracts, not rewording".into(),
        Lens::Readability => "one sign of readability".into(),
        Lens::Semantic => "not BERTScore's scale".into(),
        Lens::ClosestPassage => "says nothing of truth".into(),
        Lens::Recognition => "lower is better".into(),
        Lens::SummaryAccuracy if !shown.recognised.trim().is_empty() => "with recognition errors".into(),
        Lens::Pyramid => match pyramid.filter(|pyramid| pyramid.references == 1 || shown.uses_ideas()) {
            Some(pyramid) => {
                let expressed = pyramid.units.iter().filter(|unit| unit.expressed).count();
                format!("{expressed} of {}", counted(pyramid.units.len(), "idea"))
            }
            None => "higher is better".into(),
        },
        _ => String::from("higher is better"),
    };
    let remark = match lens {
        Lens::Pyramid | Lens::Coverage if by_meaning => remark + ", by meaning",
        _ => remark,
    };
    let body = match answer {
        None => html! { <p class="reason">{"Waiting for scores…"}</p> },
        Some(Err(error)) => html! { <p class="reason">{error.to_string()}</p> },
        Some(Ok(answer)) => match answer.scores.get(&headline.key) {
            Some(&value) => html! { <>
                <p class="value">{figure(answer, &headline.key, 2)}</p>
                <p class="remark">{remark}</p>
                if let Some(&yardstick) = answer.yardsticks.as_ref().and_then(|all| all.get(&headline.key)) {
                    {scale(value, yardstick, standing)}
                } else if lens == Lens::Readability {
                    <p class="reason">{format!("{} of 5 questions rated", scene.document.candidate().review.ratings.iter().filter(|&&it| it > 0).count())}</p>
                } else if let Some(recognition) = evidence.and_then(|it| it.recognition.as_ref()).filter(|_| IS_FULL) {
                    <p class="reason">{format!("{} in {}", counted(recognition.counts.errors(), "error"), counted(recognition.counts.words, "word"))}</p>
                }
            </> },
            None => what_it_needs(scene, answer, &headline),
        },
    };
    let mut view = scene.document.view;
    let chosen = std::mem::replace(&mut view.lens, lens) == lens;
    html! {
        <div class={classes!("card", chosen.then_some("chosen"), muted.then_some("muted"))}>
            <button
                id={format!("card-{}", lens as u8)}
                class="choose"
                aria-pressed={chosen.to_string()}
                onclick={scene.dispatch.reform(move |_| Action::Look(view))}
            >
                {headline.title}
            </button>
            {body}
        </div>
    }
}

/// Why there is no score, with a button to the box that would mend it.
fn what_it_needs(scene: &Scene, answer: &Answer, headline: &Headline) -> Html {
    let Some(reason) =
        answer.undefined.get(&headline.metric.to_string()).or(answer.undefined.get(&headline.key))
    else {
        return html! { <p class="reason">{"Waiting for scores…"}</p> };
    };
    if IS_FULL && *reason == Undefined::NoMeaning.to_string() {
        let switch_on = scene.dispatch.reform(|_| Action::MatchByMeaning(true));
        return html! {
            <p class="reason">
                if scene.meaning.line().is_some() { {"Reading for meaning…"} } else { {format!("This {reason}. ")} }
                if !scene.document.meaning { <button class="link" onclick={switch_on}>{"Switch it on"}</button> }
            </p>
        };
    }
    let (dispatch, bench) = (scene.dispatch.clone(), Bench { tab: Tab::Ideas, ..scene.bench });
    let type_ideas = move || {
        browser::focus_soon(NEW_IDEA_ID);
        dispatch.emit(Action::Arrange(bench))
    };
    let steps = [
        (Undefined::NoCandidate, Input::Candidate, "Write a summary"),
        (Undefined::NoSource, Input::Source, "Paste the original"),
        (Undefined::NotRecognised, Input::Recognised, "Paste it"),
        (Undefined::NoReference, Input::Reference(0), "Write a reference"),
    ];
    let step = steps.into_iter().find(|step| step.0.to_string() == *reason);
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
