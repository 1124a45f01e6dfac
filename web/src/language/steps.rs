//! The Playground's switches for the language layer, and what each changed.

use sumlens_engine::Input;
use sumlens_engine::metrics::analysis::{Analysis, Tagged};
use sumlens_engine::metrics::text::Replacement;
use sumlens_formats::Steps;
use yew::prelude::*;

use super::{MAX_BYTES, status};
use crate::components::Scene;
use crate::components::controls::{icon_button, icons};
use crate::components::fields::checkbox;
use crate::explain::{Item, ItemList, Quoter};
use crate::highlights::{Kind, Link};
use crate::scoring::Scored;
use crate::state::{Action, texts};
use crate::wording::box_label;

/// Clear of the links of any score.
const FIRST_LINK: Link = 1 << 29;

struct Step {
    name: &'static str,
    about: &'static str,
    switch: fn(&mut Steps) -> &mut bool,
    changes: fn(&Analysis) -> Vec<Replacement>,
}

const STEPS: [Step; 4] = [
    Step {
        name: "Correct spelling",
        about: "In the summaries. A suggestion that the source has wins.",
        switch: |steps| &mut steps.spelling,
        changes: |it| it.corrections().collect(),
    },
    Step {
        name: "Replace pronouns",
        about: "By the first mention of what they stand for, where that is clear.",
        switch: |steps| &mut steps.pronouns,
        changes: |it| it.first_mentions().collect(),
    },
    Step {
        name: "Accept synonyms",
        about: "A candidate's word counts as a reference's that means much the same.",
        switch: |steps| &mut steps.synonyms,
        changes: |it| it.nearest_words().collect(),
    },
    Step {
        name: "Show parts of speech",
        about: "Of the candidate. They guide the other steps, and change no score.",
        switch: |steps| &mut steps.tags,
        changes: |it| {
            it.tags
                .iter()
                .map(|&Tagged(place, tag)| Replacement::new(place, format!("{tag:?}").to_lowercase()))
                .collect()
        },
    },
];

pub struct Change {
    step: usize,
    pub input: Input,
    pub replacement: Replacement,
    pub link: Link,
}

/// In the texts in view.
pub fn changes(scored: &Scored) -> Vec<Change> {
    let (document, mut changes) = (&scored.document, Vec::new());
    let mut steps = document.steps.unwrap_or_default();
    let references = (0..document.references.len()).map(|at| (Input::Reference(at), 1 + at));
    let candidate = (Input::Candidate, 1 + document.references.len() + document.view.candidate);
    let inputs: Vec<_> = [candidate].into_iter().chain(references).chain([(Input::Source, 0)]).collect();
    for (number, step) in STEPS.iter().enumerate().filter(|(_, step)| *(step.switch)(&mut steps)) {
        for &(input, at) in &inputs {
            for replacement in scored.findings.get(at).into_iter().flatten().flat_map(|it| (step.changes)(it))
            {
                changes.push(Change {
                    step: number,
                    input,
                    replacement,
                    link: FIRST_LINK + changes.len() as Link,
                });
            }
        }
    }
    changes
}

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
            {status(&scene.language, "The scores are of the words as typed.", &scene.dispatch)}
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
