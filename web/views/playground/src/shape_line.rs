//! Under the cards: length, copying, warnings, the key to the highlights and the rarer scores.

use sumlens_controls::buttons::{icon, icons};
use sumlens_controls::fields::checkbox;
use sumlens_controls::figures::{figure, figure_as, samples};
use sumlens_engine::{Answer, Warning, WarningCode};
use sumlens_formats::Lens;
use sumlens_services::browser;
use sumlens_state::wording::{counted, percent};
use sumlens_state::{Action, Scene};
use yew::prelude::*;

use super::more::more_menu;

pub fn shape_line(scene: &Scene) -> Html {
    let answer = scene.scored.as_ref().and_then(|scored| scored.answer().ok());
    let view = scene.document.view;
    let toggle = scene.dispatch.reform(move |on| {
        let mut view = view;
        view.highlights = on;
        Action::SetView(view)
    });
    // An extract is meant to be copied, and has no pyramid of ideas in view.
    let is_for_extracts = scene.marking.is_some() || view.metric().description().is_for_extracts;
    let is_apt = |it: &&Warning| {
        !is_for_extracts || !matches!(it.code, WarningCode::Copied | WarningCode::FewReferences)
    };
    html! { <>
        <div class="shape-line">
            <p>{for answer.map(shape)}</p>
            <button class="link to-sum" onclick={|_| browser::focus_soon("explanation-title")}>
                {"See the sum"}
            </button>
            <div class="legend">
                if view.highlights { {samples(scene.highlights.legend)} }
                if view.highlights && scene.document.is_corrected() && matches!(view.lens, Lens::Pyramid | Lens::Coverage) {
                    <span class="sample sure">{"confirmed"}</span>
                }
                {checkbox("Highlights", view.highlights, toggle)}
                {sumlens_controls::model::switch(scene)}
                {more_menu(scene)}
            </div>
        </div>
        <div class="warnings" aria-live="polite">
            for warning in answer.iter().flat_map(|answer| &answer.warnings).filter(is_apt) {
                <p>{icon(icons::WARNING)}<span>{&warning.message}{" "}{remedy(warning, scene)}</span></p>
            }
        </div>
    </> }
}

/// Turns on the setting that a warning offers.
fn remedy(warning: &Warning, scene: &Scene) -> Html {
    let mut settings = scene.document.settings;
    let (label, switch) = match warning.code {
        WarningCode::Markdown => ("Leave them out", &mut settings.clean),
        WarningCode::Segmented => ("Keep its words", &mut settings.segmented),
        _ => return Html::default(),
    };
    *switch = true;
    html! { <button class="link" onclick={scene.dispatch.reform(move |_| Action::Configure(settings))}>{label}</button> }
}

fn shape(answer: &Answer) -> Html {
    let has = |key: &str| answer.scores.contains_key(key);
    let positive = |key: &str| answer.scores.get(key).is_some_and(|&value| value > 0.0);
    html! {
        if positive("shape.words") {
            {figure_as(answer, "shape.words", |words| counted(words as usize, "word"))}
            if has("shape.length_ratio") {
                {", "}{figure(answer, "shape.length_ratio", 1)}{" × the references"}
            }
            if has("shape.copied") {
                {"; "}{figure_as(answer, "shape.copied", percent)}{" copied from the source"}
            }
            if positive("shape.repeated") {
                {"; "}{figure_as(answer, "shape.repeated", percent)}{" repeated"}
            }
        }
    }
}
