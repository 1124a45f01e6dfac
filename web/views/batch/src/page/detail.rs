//! One summary, whole, with what can be decided about it.

use std::rc::Rc;

use gloo::utils::document;
use sumlens_batch::Show;
use sumlens_controls::buttons::{icon_button, icons};
use sumlens_controls::side_by_side::side_by_side;
use sumlens_engine::metrics::text::Place;
use sumlens_formats::link;
use sumlens_services::browser::focus;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::Store;
use super::grade_field::{GradeField, grading};
use super::submissions::submissions;
use crate::messages::{Command, Detail, Overview};

const GRADE_ID: &str = "detail-grade";
const NAME_ID: &str = "detail-name";

#[component]
pub fn DetailPanel(store: &Store) -> Html {
    let shown =
        store.detail.as_ref().map(|detail| detail.item).filter(|&item| Some(item) == store.look.chosen);
    let opener = use_memo(store.look.chosen, |_| document().active_element());
    let panel = use_node_ref();
    use_effect_with((shown, store.offers), {
        let panel = panel.clone();
        move |&(shown, offers)| {
            // The grade stands between the name and the summary, so its focus leaves both in view.
            if let Some(panel) = shown.and(panel.cast::<Element>()) {
                panel.set_scroll_top(0);
                focus(NAME_ID);
                _ = (offers > 0).then(|| focus(GRADE_ID));
            }
        }
    });
    let Some((detail, overview)) = store.detail.as_ref().zip(store.overview.as_ref()) else {
        return Html::default();
    };
    let item = detail.item;
    let visit = |route: &'static str, label: &str| {
        html! { <button class="link" onclick={store.sending(move |_| Command::Visit(item, route.into()))}>{label}</button> }
    };
    let close = store.changing(|state, ()| state.look.chosen = None).reform(move |_| {
        _ = (*opener)
            .clone()
            .map(|it| wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(it).focus());
    });
    let (rivals, language) = &detail.rivals;
    let rival =
        |(name, text): &(String, String)| (html! { <h4><bdi>{name}</bdi></h4> }, text.as_str().into());
    let row = format!("Row {}", detail.row_number);
    html! {
        <aside class="detail panel" ref={panel} aria-labelledby={NAME_ID}>
            <div class="detail-heading">
                <h3 id={NAME_ID} tabindex="-1"><bdi>{&detail.name}</bdi>if detail.name != row { {" "}<small>{row}</small> }</h3>
                {icon_button(icons::CLOSE, "Close this summary", true, close)}
            </div>
            if !detail.problem.is_empty() { <p class="warning-line">{&detail.problem}</p> }
            if detail.counted != item { <p class="warning-line">{"Superseded: another of this student's submissions counts."}</p> }
            if overview.is_class { {grade(store, detail)} }
            <p class="prose" dir="auto">{marked(detail)}</p>
            if !detail.lifts.is_empty() || !detail.classmates.is_empty() {
                <p class="aside">
                    if !detail.lifts.is_empty() { <span class="sample from-source">{"from the source"}</span>{" "} }
                    if !detail.classmates.is_empty() { {classmates(store, detail)} }
                </p>
            }
            if overview.is_class {
                {submissions(store, detail)}
                {ideas(store, detail, overview)}
            } else if !detail.warnings.is_empty() {
                <p class="aside">{format!("Remarks: {}.", detail.warnings.join(", "))}</p>
            }
            if let Some(first) = &detail.first_draft {
                <details class="rivals" open=true>
                    <summary>{"The first draft beside the last"}</summary>
                    {side_by_side([("First draft", first.as_str()), ("Handed in", &*detail.summary)].map(|(name, text)| rival(&(name.into(), text.into()))).into(), *language)}
                </details>
            }
            if rivals.len() > 1 {
                <details class="rivals">
                    <summary>{format!("All {} systems side by side", rivals.len())}</summary>
                    {side_by_side(rivals.iter().map(rival).collect(), *language)}
                </details>
            }
            {for detail.references.iter().map(|text| html! { <><h4>{"Reference"}</h4><p class="prose" dir="auto">{text}</p></> })}
            <p class="visits">
                {visit(link::PLAYGROUND, "Open in the Playground")}
                {visit(link::CHECK, "Open in Check my summary")}
            </p>
        </aside>
    }
}

fn classmates(store: &Store, detail: &Detail) -> Html {
    let name = |(at, (other, name)): (usize, &(usize, String))| {
        html! { <>{if at > 0 { ", " } else { " " }}<button class="link" onclick={store.choosing(*other)}><bdi>{name}</bdi></button></> }
    };
    html! { <>
        <span class="sample from-classmate">{"shared with"}</span>
        {for detail.classmates.iter().enumerate().map(name)}
        if let Some(group) = detail.larger_group {
            {" and others. "}<button class="link" onclick={store.showing(Show::Group(group))}>{"List the whole group"}</button>
        }
    </> }
}

/// The summary, with the source's words and the classmates' marked.
fn marked(detail: &Detail) -> Html {
    let units: Vec<u16> = detail.summary.encode_utf16().collect();
    let mut kinds = vec![""; units.len()];
    let shared = detail.shared.iter().map(|place| (place, "from-classmate"));
    for (&Place(start, end), kind) in shared.chain(detail.lifts.iter().map(|place| (place, "from-source"))) {
        _ = kinds.get_mut(start as usize..end as usize).map(|stretch| stretch.fill(kind));
    }
    let mut end = 0;
    let piece = |stretch: &[&'static str]| {
        end += stretch.len();
        let text = String::from_utf16_lossy(&units[end - stretch.len()..end]);
        html! { if stretch[0].is_empty() { {text} } else { <mark class={stretch[0]}>{text}</mark> } }
    };
    kinds.chunk_by(|a, b| a == b).map(piece).collect()
}

fn grade(store: &Store, detail: &Detail) -> Html {
    let (item, leaving) = (detail.item, store.leaving.clone());
    let is_locked = Callback::from(move |()| leaving.get().is_some());
    let next = Callback::from({
        let store = store.clone();
        move |()| {
            if store.leaving.get().is_none() {
                store.change(move |state| state.leaving.set(Some(item)));
                store.send(Command::Next(Some(item)));
            }
        }
    });
    html! { <>
        <div class="grading">
            <label for={GRADE_ID}>{"Your grade"}</label>
            <>
                <GradeField
                    key={detail.item}
                    id={GRADE_ID}
                    label="Your grade"
                    grade={Rc::from(&*detail.grade)}
                    on_grade={grading(store, detail.item)}
                    on_enter={next.clone()}
                    {is_locked}
                />
            </>
            <button onclick={next.reform(|_| ())} title="The most useful one to grade next (Enter)">{"Next"}</button>
            if let Some(suggestion) = &detail.suggestion {
                <i class="suggested">{"suggested: about "}{&suggestion.grade}</i>
            }
        </div>
        if let Some(caution) = detail.suggestion.as_ref().and_then(|it| it.caution.as_ref()) {
            <p class="warning-line">{caution}</p>
        }
        if let Some(cause) = &detail.passed_over { <p class="warning-line">{"The grader cannot use this grade. "}{cause}</p> }
    </> }
}

fn ideas(store: &Store, detail: &Detail, overview: &Overview) -> Html {
    let row = detail.item;
    let line = |(idea, (words, &(has_it, is_decided))): (usize, (&String, &(bool, bool)))| {
        let ticked = store.pending_choice(|command| match *command {
            Command::Decide { row: of, idea: about, has_it } if (of, about) == (row, idea) => Some(has_it),
            _ => None,
        });
        let checked = ticked.unwrap_or(has_it);
        let onchange = store.sending(move |event: Event| Command::Decide {
            row,
            idea,
            has_it: event.target_unchecked_into::<HtmlInputElement>().checked(),
        });
        let offer = |wording: &String| {
            let (idea, chosen) = (words.clone(), wording.clone());
            let onclick = store.sending(move |_| Command::SetWording {
                idea: idea.clone(),
                wording: chosen.clone(),
                is_wanted: true,
            });
            html! { <button {onclick}><bdi>{wording}</bdi></button> }
        };
        let offered = detail.wordings_offered.get(idea).filter(|it| !it.is_empty());
        html! { <div key={format!("{row} {idea}")}>
            <label class="check">
                <input type="checkbox" {checked} {onchange} />
                <span><bdi>{words}</bdi>if is_decided { {" "}<small>{"(your decision)"}</small> }</span>
            </label>
            if let Some(offered) = offered {
                <details class="pointing">
                    <summary>{"Use their sentence as a wording of this idea"}</summary>
                    <div role="group" aria-label="Choose the sentence">
                        <p class="aside">{"Choose the one that says it. The class is then read again, to find others who put it that way."}</p>
                        {for offered.iter().map(offer)}
                    </div>
                </details>
            }
        </div> }
    };
    html! {
        if !detail.ideas.is_empty() {
            <h4>{"Key ideas found "}<small>{"an estimate: tick or untick to correct it"}</small></h4>
            <div class="idea-ticks">{for overview.ideas.iter().zip(&detail.ideas).enumerate().map(line)}</div>
        }
    }
}
