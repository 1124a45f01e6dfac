//! A self-check on how the source is built, and whether the summary shows it.

use sumlens_controls::spotlight::Linked;
use sumlens_engine::metrics::text::Place;
use sumlens_feedback::structure::{Signals, Structure};
use sumlens_state::Dispatch;
use sumlens_state::quoting::Quoter;
use yew::prelude::*;

use super::marks::Topic;
use super::{Checked, Revision, fold, revise};

const MAX_WORDS: usize = 3;

/// What the source does, and what to ask of the summary.
pub fn describe(structure: Structure) -> (&'static str, &'static str) {
    match structure {
        Structure::Comparison => ("It compares things", "Do you say how they are alike, or how they differ?"),
        Structure::ProblemAndSolution => {
            ("It gives a problem and a solution", "Do you name both the problem and what was done about it?")
        }
        Structure::Cause => {
            ("It explains why something happens", "Do you give both the cause and what it leads to?")
        }
        _ => ("It tells things in order", "Are your events in the same order?"),
    }
}

pub fn structure(checked: &Checked, chosen: Option<Structure>, dispatch: &Dispatch) -> Html {
    let choice = |structure: Structure| {
        let onclick = revise(dispatch, Revision::Choose(structure));
        html! { <label class="check"><input type="radio" name="structure" checked={chosen == Some(structure)} {onclick} />{describe(structure).0}</label> }
    };
    let signals = checked.feedback.signals.iter().find(|it| Some(it.structure) == chosen);
    fold(
        "structure",
        "How is the source built?",
        "",
        html! { <>
            <div class="choices" role="radiogroup" aria-label="How is the source built?">{for Structure::ALL.map(choice)}</div>
            <div aria-live="polite">
                if let Some(signals) = signals {
                    <Linked link={Topic::Signals.link(0)} first=true class="row">{verdict(checked, signals)}</Linked>
                } else {
                    <p class="aside">{"Choose the nearest. A good summary keeps the shape of its source."}</p>
                }
            </div>
        </> },
    )
}

pub fn verdict(Checked { document, feedback }: &Checked, signals: &Signals) -> String {
    let quoted = |words: Vec<String>| {
        words.iter().take(MAX_WORDS).map(|word| format!("“{word}”")).collect::<Vec<_>>().join(", ")
    };
    let found = |text: &str, places: &[Place]| {
        let (quoter, mut words) = (Quoter::new(text), Vec::new());
        for word in places.iter().map(|&place| quoter.quote(place).to_lowercase()) {
            words.extend(Some(word).filter(|word| !words.contains(word)));
        }
        quoted(words)
    };
    let likeliest =
        feedback.signals.iter().max_by_key(|it| it.in_source.len()).filter(|it| it.in_source.len() >= 2);
    let in_source = match (signals.in_source.is_empty(), likeliest) {
        (false, _) => format!("The source has words like {}.", found(&document.source, &signals.in_source)),
        (true, Some(other)) => format!(
            "Maybe, but the source's words {} hint at another shape.",
            found(&document.source, &other.in_source)
        ),
        (true, None) => "I found no linking words in the source, so trust your own reading.".into(),
    };
    let in_summary = match signals.in_summary.is_empty() {
        false => format!(
            "Your summary shows this shape with {}.",
            found(&document.candidate().text, &signals.in_summary)
        ),
        true => format!(
            "Words like {} could show this shape in your summary.",
            quoted(signals.structure.words().map(String::from).collect())
        ),
    };
    format!("{in_source} {in_summary} {}", describe(signals.structure).1)
}
