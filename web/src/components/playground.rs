//! The view with every score.

use yew::prelude::*;

use super::app::Scene;
use super::cards::cards;
use super::comparison::comparison;
use super::shape_line::shape_line;
use super::texts::{candidate_panel, reference_panels, source_panel};
use crate::explain::{explanation, stage};
use crate::{IS_FULL, language, meaning};

pub fn playground(
    scene: &Scene,
    compared_reference: &UseStateHandle<Option<usize>>,
    differences_open: &UseStateHandle<bool>,
) -> Html {
    html! { <>
        <section id="scores" tabindex="-1" class="scores" aria-label="Scores" aria-busy={scene.is_busy.to_string()}>
            {cards(scene)}
            {shape_line(scene)}
        </section>
        <div class="workspace">
            {comparison(scene)}
            if IS_FULL { <div class="stages">{meaning::panel(scene)}{language::steps_panel(scene)}{stage(scene)}</div> }
            {candidate_panel(scene)}
            {source_panel(scene)}
            {reference_panels(scene)}
            {explanation(scene, compared_reference, differences_open)}
        </div>
    </> }
}
