//! Corrections whose words are gone, and verdicts that an edit put in doubt. They stay until they are mended or
//! discarded.

use sumlens_engine::metrics::pyramid::{Doubt, Mention, UnitMatch};
use sumlens_engine::metrics::text::{Anchor, Utf16Map};
use sumlens_formats::{Document, Lens};
use sumlens_services::browser;
use sumlens_state::edits::{Amendment, Correction};
use sumlens_state::quoting::shortened;
use sumlens_state::{Action, Scene};
use yew::prelude::*;

use super::corrector;
use crate::buttons::named_button;

const MAX_SHOWN: usize = 20;

pub fn attention(scene: &Scene) -> Html {
    let on_discard = scene.dispatch.reform(|anchor| Action::Amend(Amendment::Discard(anchor)));
    section(&lost(&scene.document), on_discard, doubted(scene))
}

/// Each lost anchor comes with a description of the correction that it belonged to.
pub fn needs_attention(lost: &[(&Anchor, String)], on_discard: Callback<Anchor>) -> Html {
    section(lost, on_discard, Vec::new())
}

fn section(lost: &[(&Anchor, String)], on_discard: Callback<Anchor>, doubted: Vec<Html>) -> Html {
    let item = |(anchor, role): &(&Anchor, String)| {
        let (on_discard, words, anchor) = (on_discard.clone(), shortened(&anchor.words), (*anchor).clone());
        let discard = move || {
            browser::focus_soon("explanation-title");
            on_discard.emit(anchor.clone())
        };
        html! { <li><bdi>{format!("“{words}”")}</bdi>{format!(" {role}. ")}{named_button("Discard", &words, discard)}</li> }
    };
    let count = lost.len() + doubted.len();
    html! {
        if count > 0 {
            <section class="attention" aria-label="Needs attention">
                <h3>{format!("Needs attention ({count})")}</h3>
                if !doubted.is_empty() { <ul>{for doubted.into_iter().take(MAX_SHOWN)}</ul> }
                if !lost.is_empty() {
                    <p>{"These words are no longer in their text. Put them back, mark others, or discard what was decided about them."}</p>
                    <ul>{for lost.iter().take(MAX_SHOWN).map(item)}</ul>
                }
            </section>
        }
    }
}

/// An item for each doubted verdict.
fn doubted(scene: &Scene) -> Vec<Html> {
    let scored = scene.scored.as_ref().filter(|_| scene.document.view.lens == Lens::Pyramid);
    let Some((scored, evidence)) = scored.and_then(|it| Some((it, it.pyramid()?))) else { return Vec::new() };
    let item = |(at, unit): (usize, &UnitMatch)| {
        let (reason, label) = (reason(&scored.document, unit)?, shortened(&unit.label));
        let button = |name, correction: Correction| {
            let correct = corrector(scored, &scene.dispatch);
            named_button(name, &label, move || correct.emit(correction.clone()))
        };
        Some(html! {
            <li>
                <bdi>{format!("“{label}”")}</bdi>{format!(" {reason} ")}
                {button("Still holds", Correction::Renew(at))}{" "}{button("Discard", Correction::GuessAgain(at))}
            </li>
        })
    };
    evidence.units.iter().enumerate().filter_map(item).collect()
}

/// Why a unit's verdict is doubted, continuing its label.
pub(super) fn reason(document: &Document, unit: &UnitMatch) -> Option<String> {
    let doubt = unit.doubt?;
    let verdict = document.candidate().judgements.verdicts.iter().find(|it| it.unit == unit.id)?;
    let marked = if verdict.mentions.is_empty() { "not expressed" } else { "expressed" };
    Some(match doubt {
        Doubt::NewMatch => format!("was marked as {marked}, but new words seem to express it."),
        Doubt::WordsChanged => {
            let words = shortened(&parts(&verdict.mentions).next()?.words);
            format!("was marked as {marked} by “{words}”, whose sense has changed. The guess counts for now.")
        }
        _ => {
            let wording = shortened(verdict.wordings.first()?);
            format!("read “{wording}” when it was marked as {marked}. The guess counts for now.")
        }
    })
}

/// The lost anchors that bear on the chosen score, each with a description of its correction.
pub(super) fn lost(document: &Document) -> Vec<(&Anchor, String)> {
    let candidate = document.candidate();
    let texts: Vec<_> =
        document.references.iter().chain([candidate]).map(|it| (&it.text, Utf16Map::new(&it.text))).collect();
    let (references, candidate_text) = texts.split_at(texts.len() - 1);
    let is_gone = |anchor: &Anchor, text: Option<&(&std::sync::Arc<str>, Utf16Map)>| {
        text.and_then(|(text, map)| anchor.locate(text, map)).is_none()
    };
    let left_reference =
        |anchor: &&Anchor| is_gone(anchor, anchor.reference.and_then(|at| references.get(at)));
    let mut lost = Vec::new();
    if document.view.lens == Lens::Coverage {
        for rating in candidate.judgements.ratings.iter().filter(|rating| left_reference(&&rating.clause)) {
            lost.push((&rating.clause, format!("was rated {}%", rating.percent)));
        }
        return lost;
    }
    if !document.uses_ideas() {
        for unit in &document.corrections.units {
            let role = || format!("contributed to {}", name(document, unit.id));
            lost.extend(parts(&unit.contributors).filter(left_reference).map(|part| (part, role())));
        }
        let dismissed = document.corrections.dismissed.iter().filter(left_reference);
        lost.extend(dismissed.map(|part| (part, "was removed from the pyramid".into())));
    }
    for verdict in &candidate.judgements.verdicts {
        let role = || {
            verdict.unit.map_or("matched nothing".into(), |id| format!("expressed {}", name(document, id)))
        };
        lost.extend(
            parts(&verdict.mentions)
                .filter(|part| is_gone(part, candidate_text.first()))
                .map(|part| (part, role())),
        );
    }
    lost
}

fn parts(mentions: &[Mention]) -> impl Iterator<Item = &Anchor> {
    mentions.iter().flat_map(|mention| &mention.parts)
}

fn name(document: &Document, id: u32) -> String {
    let idea = document.ideas.iter().find(|idea| idea.id == Some(id)).map(|idea| &idea.label);
    let unit = document.corrections.units.iter().find(|unit| unit.id == id);
    let first_words = unit.and_then(|unit| parts(&unit.contributors).next()).map(|part| &part.words);
    let label = idea.or(unit.map(|unit| &unit.label)).filter(|label| !label.is_empty()).or(first_words);
    label.map_or("a unit".into(), |label| format!("the unit “{}”", shortened(label)))
}
