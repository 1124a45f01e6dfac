//! "Try to fool it": spoiled copies of the candidate, each added beside the original.

use sumlens_engine::{Input, Trick};
use sumlens_formats::{Document, Entry};
use sumlens_state::wording::candidate_name;
use sumlens_state::{Action, Scene};
use yew::prelude::*;

pub fn fooling(scene: &Scene) -> Html {
    let button = |&trick: &Trick| {
        let label = match trick {
            Trick::Shuffle => "Shuffle",
            Trick::Repeat => "Repeat",
            Trick::Negate => "Negate",
            _ => "Use the opening",
        };
        let document = scene.document.clone();
        html! { <button onclick={scene.dispatch.reform(move |_| play(trick, &document))}>{label}</button> }
    };
    let has_source = !scene.document.source.is_empty();
    let tricks = Trick::ALL.iter().filter(|&&trick| has_source || trick != Trick::Opening);
    html! {
        <div class="fooling" role="group" aria-labelledby="fooling-title">
            <span id="fooling-title">{"Try to fool it"}</span>
            {for tricks.map(button)}
        </div>
    }
}

fn play(trick: Trick, document: &Document) -> Action {
    let chosen = document.view.candidate;
    let original = &document.candidates[chosen].text;
    if let Err(error) =
        Input::Candidate.check_bytes(original.len()).and(Input::Source.check_bytes(document.source.len()))
    {
        return Action::Fail(error.to_string());
    }
    let text = trick.apply(original, &document.source, document.settings.language);
    if text.trim().is_empty() {
        return Action::Fail(
            if original.trim().is_empty() { "Write a candidate first." } else { "This needs a source text." }
                .into(),
        );
    }
    Action::AddBeside(Entry::new(
        format!("{}, {}", candidate_name(document, chosen), trick.result_name().to_lowercase()),
        text,
    ))
}
