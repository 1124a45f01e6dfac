//! The boxes of a document.

mod fooling;
mod panel;
mod source_foot;

use sumlens_engine::{Error, Input};
use sumlens_formats::{Entry, Lens};
use sumlens_services::browser;
use sumlens_state::{Action, Scene, wording};
use yew::prelude::*;

pub use panel::TextPanel;

use crate::annotate::Marker;
use crate::buttons::{icon, icons};
use crate::workbench::SelectionBar;
use fooling::fooling;
use source_foot::source_foot;

pub fn source_panel(scene: &Scene) -> Html {
    let document = &scene.document;
    let whole = |input, text: &std::sync::Arc<str>| panel(scene, input, &Entry::new("", text.clone()), false);
    html! {
        <div class="source">
            {whole(Input::Source, &document.source)}
            if document.view.lens == Lens::Recognition || !document.recognised.is_empty() {
                <div class="recognised">{whole(Input::Recognised, &document.recognised)}</div>
            }
        </div>
    }
}

/// `legend` goes under the box.
pub fn candidate_panel(scene: &Scene, legend: Html) -> Html {
    let document = &scene.document;
    html! {
        <div class="candidate">
            {panel(scene, Input::Candidate, document.candidate(), document.candidates.len() > 1)}
            {legend}
            <div class="under">{add_button(scene, Input::Candidate, "Add candidate")}{fooling(scene)}</div>
        </div>
    }
}

pub fn reference_panels(scene: &Scene) -> Html {
    let references = &scene.document.references;
    html! {
        <div class="references">
            for (position, entry) in references.iter().enumerate() {
                {panel(scene, Input::Reference(position), entry, references.len() > 1)}
            }
            <div class="under">{add_button(scene, Input::Reference(references.len()), "Add reference")}</div>
        </div>
    }
}

fn add_button(scene: &Scene, input: Input, label: &'static str) -> Html {
    let onclick = scene.dispatch.reform(move |_| {
        browser::focus_soon(wording::box_id(input));
        Action::Add(input, vec![Entry::default()])
    });
    html! { <button class="plain" {onclick}>{icon(icons::PLUS)}{label}</button> }
}

fn panel(scene: &Scene, input: Input, entry: &Entry, removable: bool) -> Html {
    let scored = scene.scored.as_ref();
    let words = scored.and_then(|scored| {
        let shape = scored.evidence()?.shape.as_ref()?;
        match input {
            Input::Source => Some(shape.source_words),
            Input::Recognised => None,
            Input::Reference(position) => shape.reference_words.get(position).copied(),
            Input::Candidate => scored.answer().ok()?.scores.get("shape.words").map(|&words| words as usize),
        }
    });
    let refusal = scored
        .and_then(|scored| scored.answer().err())
        .filter(|error| matches!(error, Error::TooLarge { input: culprit, .. } if *culprit == input));
    let can_mark = scene.document.view.lens == Lens::Pyramid
        && match input {
            Input::Source | Input::Recognised => false,
            Input::Reference(_) => !scene.document.uses_ideas(),
            Input::Candidate => scored.is_some_and(|scored| scored.pyramid().is_some()),
        };
    let after = html! { <>
        if let Some(scored) = scored.filter(|_| can_mark) {
            <SelectionBar {input} text={entry.text.clone()} scored={scored.clone()} workbench={scene.workbench} dispatch={scene.dispatch.clone()} />
        }
        if input == Input::Source { {source_foot(scene)} }
    </> };
    let before = html! {
        if let Some(marked) = scene.marking.filter(|_| input == Input::Source) {
            <Marker scene={scene.clone()} input={marked} />
        }
    };
    html! {
        <TextPanel
            {input}
            entry={entry.clone()}
            {words}
            on_remove={removable.then(|| scene.dispatch_as_drawn())}
            {before}
            {after}
            problem={input.check_bytes(entry.text.len()).err().or(refusal.cloned()).map(|error| error.to_string())}
            marked={scene.highlights.of(input).filter(|_| scene.document.view.highlights || scene.marking.is_some())}
            language={scene.document.settings.language.code()}
            dispatch={scene.dispatch.clone()}
        />
    }
}
