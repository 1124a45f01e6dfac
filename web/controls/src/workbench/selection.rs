//! What can be done with the words that are selected in a reference or the candidate.

use std::sync::Arc;

use gloo::events::EventListener;
use gloo::utils::document;
use sumlens_engine::Input;
use sumlens_engine::metrics::pyramid::Evidence;
use sumlens_engine::metrics::text::{Place, Utf16Map};
use sumlens_state::edits::Correction;
use sumlens_state::quoting::shortened;
use sumlens_state::scores::Scored;
use sumlens_state::workbench::Workbench;
use sumlens_state::{Dispatch, Shared, wording};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::corrector;
use crate::buttons::button;
use crate::page_flag::use_page_flag;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub input: Input,
    pub text: Arc<str>,
    pub scored: Shared<Scored>,
    pub workbench: Workbench,
    pub dispatch: Dispatch,
}

/// It follows its box in the tab order, and stays while the focus is in either.
#[component]
pub fn SelectionBar(props: &Props) -> Html {
    let input = props.input;
    let selected = use_state_eq(|| None);
    use_effect_with((input, props.text.clone()), {
        let selected = selected.setter();
        move |(_, text)| {
            selected.set(None);
            let text = text.clone();
            let follow = move || match document().active_element() {
                Some(active) if active.id() == wording::box_id(input) => selected
                    .set(selection(active.unchecked_ref()).and_then(|place| whole_words(&text, place))),
                // Some browsers give a pressed button no focus.
                Some(active) if active.matches("body, main, .selection *") == Ok(true) => {}
                _ => selected.set(None),
            };
            // Words may have been selected while the first scores were on their way.
            follow();
            let listeners = ["selectionchange", "focusin"].map(|event| {
                let follow = follow.clone();
                EventListener::new(&document(), event, move |_| follow())
            });
            move || drop(listeners)
        }
    });
    use_page_flag("data-selecting", selected.is_some());
    let (Some((place, words)), evidence) = ((*selected).clone(), props.scored.pyramid()) else {
        return Html::default();
    };
    let close = Callback::from(move |()| {
        if let Some(textarea) = document().get_element_by_id(&wording::box_id(input)) {
            let textarea: HtmlTextAreaElement = textarea.unchecked_into();
            _ = textarea.set_selection_range(place.1, place.1);
            _ = textarea.focus();
        }
        selected.set(None);
    });
    let onkeydown = close.filter_reform(|event: KeyboardEvent| (event.key() == "Escape").then_some(()));
    let mark = corrector(&props.scored, &props.dispatch).reform(move |unit| {
        close.emit(());
        match input {
            Input::Reference(position) => Correction::Contribute(unit, position, place),
            _ => Correction::Mark(unit, place),
        }
    });
    let (to_none, to_unit) = if input == Input::Candidate {
        ("Matches nothing", ("Expresses", "Mark"))
    } else {
        ("New unit", ("Add to", "Add"))
    };
    let picker = evidence.map(|evidence| {
        let likeliest = props.workbench.open_in(evidence).or_else(|| most_like(evidence, &words, None));
        unit_picker(evidence, to_unit, None, likeliest, mark.reform(Some))
    });
    html! {
        <div class="selection-rail" onkeydown={move |event| _ = onkeydown.emit(event)}>
            <div class="selection" role="group" aria-label="Selected words">
                <p dir="auto">{format!("“{words}”")}</p>
                {button("", to_none, move || mark.emit(None))}
                {picker}
            </div>
        </div>
    }
}

fn selection(textarea: &HtmlTextAreaElement) -> Option<Place> {
    Some(Place(textarea.selection_start().ok()??, textarea.selection_end().ok()??))
}

/// A selection without the punctuation at its ends, and with the words that it cuts into.
pub(super) fn whole_words(text: &str, place: Place) -> Option<(Place, String)> {
    let map = Utf16Map::new(text);
    let range = map.span(place).range();
    let chosen = text.get(range.clone())?;
    let is_edge =
        |it: char| !it.is_alphanumeric() && !matches!(it, '%' | '$' | '£' | '€' | '\u{300}'..='\u{36f}');
    let start = range.end - chosen.trim_start_matches(is_edge).len();
    let end = range.start + chosen.trim_end_matches(is_edge).len();
    // Scripts without case include those without spaces, where a word's end cannot be seen.
    let in_word = |it: char| it.is_lowercase() || it.is_uppercase() || it.is_ascii_digit();
    let (start, end) = (start < end).then(|| {
        (
            text[..start].trim_end_matches(in_word).len(),
            text.len() - text[end..].trim_start_matches(in_word).len(),
        )
    })?;
    Some((Place(map.unit(start), map.unit(end)), shortened(&text[start..end])))
}

/// The unit to offer first: the one whose label has the most letters in words shared with `text`.
pub(super) fn most_like(evidence: &Evidence, text: &str, except: Option<usize>) -> Option<usize> {
    let text = text.to_lowercase();
    let shared = |&at: &usize| {
        let label = evidence.units[at].label.to_lowercase();
        label
            .split_whitespace()
            .filter(|word| word.len() > 3 && text.contains(word))
            .map(str::len)
            .sum::<usize>()
    };
    (0..evidence.units.len()).rev().filter(|&at| Some(at) != except).max_by_key(shared)
}

/// A list of the units and a button. The list alone acts on nothing, so arrow keys can pass through it.
pub(super) fn unit_picker(
    evidence: &Evidence,
    (lead_in, verb): (&'static str, &'static str),
    except: Option<usize>,
    offered: Option<usize>,
    on_pick: Callback<usize>,
) -> Html {
    const MAX_CHARACTERS: usize = 70;
    let Some(offered) = offered else { return Html::default() };
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let list = event.target_unchecked_into::<Element>().children().item(1);
        _ = list
            .and_then(|list| list.unchecked_into::<HtmlSelectElement>().value().parse().ok())
            .map(|at| on_pick.emit(at));
    };
    let option = |at: usize| {
        let label: String = evidence.units[at].label.chars().take(MAX_CHARACTERS).collect();
        html! { <option value={at.to_string()} selected={at == offered}>{format!("{}. {label}", at + 1)}</option> }
    };
    html! {
        <form key={offered} {onsubmit}>
            <span aria-hidden="true">{lead_in}</span>
            <select aria-label={format!("{lead_in} which unit")}>
                {for (0..evidence.units.len()).filter(|&at| Some(at) != except).map(option)}
            </select>
            <button>{verb}</button>
        </form>
    }
}
