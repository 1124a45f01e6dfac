//! Under the cards: what they show, length, copying, warnings and the rarer scores.

use sumlens_controls::buttons::{icon, icons};
use sumlens_controls::figures::{figure, figure_as};
use sumlens_engine::{Answer, Warning, WarningCode};
use sumlens_state::gist::gist;
use sumlens_state::wording::{counted, percent};
use sumlens_state::{Action, Scene};
use yew::prelude::*;

use super::more::more_menu;

pub fn shape_line(scene: &Scene) -> Html {
    let answer = scene.scored.as_ref().and_then(|scored| scored.answer().ok());
    let view = scene.document.view;
    let shown = scene.scored.as_ref().map(|scored| &scored.document);
    // An extract is meant to be copied, and has no pyramid of ideas in view.
    let is_for_extracts = scene.marking.is_some() || view.metric().description().is_for_extracts;
    let is_apt = |it: &&Warning| {
        !is_for_extracts || !matches!(it.code, WarningCode::Copied | WarningCode::FewReferences)
    };
    html! { <>
        <div class="gist">
            <p>{shown.zip(answer).map(|(document, answer)| gist(document, answer))}</p>
            <p class="aside">{for answer.map(shape)}</p>
        </div>
        <div class="warnings" aria-live="polite">
            for warning in answer.iter().flat_map(|answer| &answer.warnings).filter(is_apt) {
                <p>{icon(icons::WARNING)}<span>{&warning.message}{" "}{remedy(warning, scene)}</span></p>
            }
        </div>
        <div class="more-scores">{sumlens_controls::model::switch(scene)}{more_menu(scene)}</div>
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
                {", "}{figure(answer, "shape.length_ratio", 1)}{" times as long as the references"}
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
