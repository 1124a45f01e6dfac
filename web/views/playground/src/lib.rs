//! The Playground: the view with every score.

mod cards;
mod language_steps;
mod more;
mod report;
mod scale;
mod shape_line;
mod sharing;

use sumlens_controls::comparison::comparison;
use sumlens_controls::explain::{explanation, stage};
use sumlens_controls::model;
use sumlens_controls::texts::{candidate_panel, reference_panels, source_panel};
use sumlens_state::Scene;
use yew::prelude::*;

pub use report::Report;
pub use sharing::ShareItems;

use cards::cards;
use language_steps::steps_panel;
use shape_line::shape_line;

pub fn playground(
    scene: &Scene,
    compared_reference: &UseStateHandle<Option<usize>>,
    differences_open: &UseStateHandle<bool>,
) -> Html {
    let is_reading = scene.scored.as_ref().is_some_and(|it| it.is_provisional);
    html! { <>
        <section id="scores" tabindex="-1" class={classes!("scores", is_reading.then_some("reading"))} aria-label="Scores" aria-busy={scene.is_busy.to_string()}>
            {cards(scene)}
            {shape_line(scene)}
        </section>
        <div class={classes!("workspace", scene.marking.map(|_| "marking"))}>
            {comparison(scene)}
            <div class="stages">{model::panel(scene)}{steps_panel(scene)}{stage(scene)}</div>
            {candidate_panel(scene)}
            {source_panel(scene)}
            {reference_panels(scene)}
            {explanation(scene, compared_reference, differences_open)}
        </div>
    </> }
}
