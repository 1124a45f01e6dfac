//! The Playground: the view with every score.

mod cards;
mod language_steps;
mod legend;
mod more;
mod report;
mod scale;
mod shape_line;
mod sharing;

use gloo::timers::callback::Timeout;
use sumlens_controls::comparison::comparison;
use sumlens_controls::explain::{explanation, stage};
use sumlens_controls::model;
use sumlens_controls::notices::note;
use sumlens_controls::texts::{candidate_panel, reference_panels, source_panel};
use sumlens_formats::Lens;
use sumlens_state::Scene;
use yew::prelude::*;

pub use report::Report;
pub use sharing::ShareItems;

use cards::cards;
use language_steps::steps_panel;
use legend::legend;
use shape_line::shape_line;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    pub compared_reference: UseStateHandle<Option<usize>>,
    pub differences_open: UseStateHandle<bool>,
}

#[component]
pub fn Playground(Props { scene, compared_reference, differences_open }: &Props) -> Html {
    let marks_rest = use_state_eq(|| false);
    let is_reading = scene.scored.as_ref().is_some_and(|it| it.is_provisional);
    let is_lagging = use_lag(scene.is_busy && !is_reading);
    let only_matches = !*marks_rest && scene.document.view.lens == Lens::Overlap;
    html! {
        <div class={classes!("playground", scene.marking.map(|_| "marking"), only_matches.then_some("only-matches"))}>
            <div class="summaries">
                <div class="stages">{model::panel(scene)}{steps_panel(scene)}{stage(scene)}</div>
                {candidate_panel(scene, legend(scene, &marks_rest))}
            </div>
            <div class="results">
                <section id="scores" tabindex="-1" class={classes!("scores", is_lagging.then_some("lagging"))} aria-label="Scores" aria-busy={scene.is_busy.to_string()}>
                    {cards(scene)}
                    {shape_line(scene)}
                </section>
                {explanation(scene, compared_reference, differences_open)}
            </div>
            {comparison(scene)}
            <div class="notice">{note(&scene.document.note, &scene.dispatch)}</div>
            {reference_panels(scene)}
            {source_panel(scene)}
        </div>
    }
}

/// Whether a wait has lasted long enough to notice. A delay in the style sheet would restyle the cards twice at each key.
#[hook]
fn use_lag(is_waiting: bool) -> bool {
    const NOTICEABLE_MS: u32 = 600;
    let has_lasted = use_state_eq(|| false);
    use_effect_with(is_waiting, {
        let has_lasted = has_lasted.setter();
        move |&is_waiting| {
            has_lasted.set(false);
            let timer = is_waiting.then(|| Timeout::new(NOTICEABLE_MS, move || has_lasted.set(true)));
            move || drop(timer)
        }
    });
    is_waiting && *has_lasted
}
