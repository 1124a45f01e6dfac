//! The Playground's switches for the language layer, and what each changed.

use sumlens_controls::buttons::{icon_button, icons};
use sumlens_controls::explain::{Item, ItemList};
use sumlens_controls::fields::checkbox;
use sumlens_controls::language::status;
use sumlens_engine::Input;
use sumlens_engine::metrics::text::Replacement;
use sumlens_state::highlights::Kind;
use sumlens_state::language::{Change, MAX_BYTES, STEPS, Step, changes};
use sumlens_state::quoting::Quoter;
use sumlens_state::scores::Scored;
use sumlens_state::wording::box_label;
use sumlens_state::{Action, Scene, texts};
use yew::prelude::*;

pub fn steps_panel(scene: &Scene) -> Html {
    let Some(steps) = scene.document.steps else { return Html::default() };
    let changes = scene.scored.as_deref().map(changes).unwrap_or_default();
    let row = |(number, step): (usize, &Step)| {
        let (switch, mut steps) = (step.switch, steps);
        let toggle = scene.dispatch.reform(move |on| {
            let mut steps = steps;
            *switch(&mut steps) = on;
            Action::SetSteps(Some(steps))
        });
        let own: Vec<_> = changes.iter().filter(|change| change.step == number).collect();
        let items = scene
            .scored
            .as_ref()
            .map(|scored| chips(scored, &own, number + 1 < STEPS.len()))
            .unwrap_or_default();
        let is_on = *switch(&mut steps);
        html! {
            <div class="step-switch">
                {checkbox(step.name, is_on, toggle)}
                <div>
                    if items.is_empty() {
                        <p class="aside">{if is_on && !scene.is_busy { "It changed nothing." } else { step.about }}</p>
                    } else {
                        <ItemList label={step.name} class="chips" page=16 {items} />
                    }
                </div>
            </div>
        }
    };
    html! {
        <section class="stage panel" aria-labelledby="steps-title">
            <div class="stage-head">
                <h2 id="steps-title">{"Language steps"}<small>{" for English; highlights stay on the words as typed"}</small></h2>
                {icon_button(icons::CLOSE, "Switch the steps off and close", true, scene.dispatch.reform(|_| Action::SetSteps(None)))}
            </div>
            {status(&scene.language, "The scores are of the words as typed.")}
            {for STEPS.iter().enumerate().map(row)}
            if texts(&scene.document).any(|text| text.len() > MAX_BYTES) {
                <p class="aside">{"A text of over 40,000 bytes, about 6,000 words, is left as it is."}</p>
            }
        </section>
    }
}

fn chips(scored: &Scored, changes: &[&Change], are_replaced: bool) -> Vec<Item> {
    let document = &scored.document;
    let of_text = |changes: &[&Change]| {
        let input = changes[0].input;
        let quoter = Quoter::new(match input {
            Input::Reference(at) => &document.references[at].text,
            Input::Candidate => &document.candidate().text,
            _ => &document.source,
        });
        let whose = if input == Input::Candidate {
            String::new()
        } else {
            format!(" ({})", box_label(input).to_lowercase())
        };
        let chip = |change: &&Change| {
            let Replacement { place, with, .. } = &change.replacement;
            let remark = if are_replaced { format!("→ {with}{whose}") } else { with.clone() };
            Item::chip(change.link, Kind::Quiet, quoter.quote(*place), Some(remark))
        };
        changes.iter().map(chip).collect::<Vec<_>>()
    };
    changes.chunk_by(|a, b| a.input == b.input).flat_map(of_text).collect()
}
