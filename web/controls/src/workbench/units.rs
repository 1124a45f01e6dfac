//! The list of units, of which one can be open for correcting.

use sumlens_engine::metrics::pyramid::{Doubt, Evidence, Standing, UnitMatch};
use sumlens_formats::Document;
use sumlens_services::browser;
use sumlens_state::edits::Correction;
use sumlens_state::quoting::shortened;
use sumlens_state::scores::Scored;
use sumlens_state::wording::{percent, reference_name};
use sumlens_state::workbench::{Tab, Workbench, is_confirmed, review_queue};
use sumlens_state::{Action, Dispatch, Shared};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::corrector;
use super::selection::unit_picker;
use crate::buttons::{button, named_button};
use crate::explain::block_classes;
use crate::spotlight::{Linked, linked_group};

const PAGE: usize = 25;
/// The id of the first control of the open unit.
pub const FIRST_CONTROL: &str = "open-unit";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scored: Shared<Scored>,
    pub workbench: Workbench,
    pub dispatch: Dispatch,
}

/// Every unit or, in the review, those whose match is still a guess.
#[component]
pub fn Units(props: &Props) -> Html {
    let Props { scored, workbench, dispatch } = props;
    let pages = use_state(|| 1);
    let settled = use_mut_ref(|| workbench.steps);
    use_effect_with(scored.clone(), {
        let steps = workbench.steps;
        move |_| _ = (settled.replace(steps) != steps).then(recover_focus)
    });
    let open = scored.pyramid().and_then(|evidence| workbench.open_in(evidence));
    use_effect_with(open, |_| reveal_open_unit());
    let Some(evidence) = scored.pyramid() else { return Html::default() };
    let is_review = workbench.tab == Tab::Review;
    let order = if is_review { review_queue(evidence) } else { (0..evidence.units.len()).collect() };
    let through_open = order.iter().position(|&at| Some(at) == open).map_or(0, |place| place + 1);
    let shown = order.len().min(through_open.max(*pages * PAGE));
    let rows = Rows { document: &scored.document, evidence, correct: corrector(scored, dispatch) };
    let row = |(place, &at): (usize, &usize)| {
        let (unit, is_open) = (&evidence.units[at], open == Some(at));
        let toggled = workbench.toggling(unit);
        html! {
            <div class={classes!("entry", is_open.then_some("open"))}>
                <Linked
                    link={at as u32}
                    first={is_open || (open.is_none() && place == 0)}
                    class="row unit"
                    expanded={is_open}
                    on_press={dispatch.reform(move |()| Action::ShowWorkbench(toggled))}
                >
                    {rows.summary(at, is_open && !is_review)}
                </Linked>
                if is_open {
                    {rows.verdict(at)}
                    if !is_review && !unit.contributors.is_empty() { {rows.editor(at)} }
                }
            </div>
        }
    };
    html! { <>
        if order.is_empty() {
            <p role="status">{"Every match is confirmed."}</p>
        } else {
            {linked_group("Units".into(), "rows", order[..shown].iter().enumerate().map(row).collect())}
        }
        if shown < order.len() {
            {button("link", &format!("Show more ({} left)", order.len() - shown), move || pages.set(*pages * 2))}
        }
    </> }
}

/// The control that was pressed may be gone, which would send a keyboard back to the top of the page.
fn recover_focus() {
    let page = gloo::utils::document();
    if page.active_element().is_none_or(|active| active.tag_name() == "BODY") {
        browser::focus_soon(if page.get_element_by_id(FIRST_CONTROL).is_some() {
            FIRST_CONTROL
        } else {
            "workbench-tab"
        });
    }
}

/// Scrolls the panel alone, so that the text being marked stays where it is.
fn reveal_open_unit() {
    let Ok(Some(entry)) = gloo::utils::document().query_selector(".entry.open") else { return };
    let Some(panel) = entry.closest(".explanation").ok().flatten() else { return };
    let top = entry.unchecked_ref::<HtmlElement>().offset_top();
    let below_panel_top =
        gloo::utils::document_element().client_height() - panel.get_bounding_client_rect().top() as i32;
    let visible = panel.client_height().min(below_panel_top);
    if top < panel.scroll_top() || top + entry.client_height() > panel.scroll_top() + visible {
        panel.set_scroll_top(top - ((visible - entry.client_height()) / 2).max(0));
    }
}

struct Rows<'a> {
    document: &'a Document,
    evidence: &'a Evidence,
    correct: Callback<Correction>,
}

impl Rows<'_> {
    fn doing(&self, correction: Correction) -> impl Fn() + use<> {
        let correct = self.correct.clone();
        move || correct.emit(correction.clone())
    }

    /// While it is `being_edited`, the editor lists the contributors.
    fn summary(&self, at: usize, being_edited: bool) -> Html {
        let unit = &self.evidence.units[at];
        let standing = match (unit.standing, unit.expressed) {
            (Standing::Confirmed, true) => "expressed, confirmed".into(),
            (Standing::Confirmed, false) => "not expressed, confirmed".into(),
            _ if unit.doubt == Some(Doubt::NewMatch) => {
                "marked as not expressed, but see the new words".into()
            }
            _ if unit.contradicted => "the candidate seems to say otherwise".into(),
            _ if unit.by_meaning.is_some() => {
                format!("expressed by meaning, {} confidence", percent(unit.confidence))
            }
            (_, true) => format!("expressed, {} confidence", percent(unit.confidence)),
            (_, false) => format!("not found, {} confidence", percent(unit.confidence)),
        };
        let attention = if unit.doubt.is_some() { " · needs attention" } else { "" };
        let kind = match (unit.contributors.is_empty(), unit.confirmed) {
            (true, _) => "",
            (_, true) => ", confirmed",
            _ => ", guessed",
        };
        let (who, class) = match (unit.expressed, unit.standing) {
            (true, Standing::Confirmed) => ("Candidate", "sample match sure"),
            _ if unit.by_meaning.is_some() => ("Candidate", "sample meant"),
            (true, _) => ("Candidate", "sample match"),
            _ if unit.contradicted => ("Candidate", "sample contradicted"),
            _ => ("Nearest words", ""),
        };
        html! { <>
            <span class="head">
                <span class={block_classes(unit)}>{at + 1}</span>
                <bdi class="label">{shortened(&unit.label)}</bdi>
            </span>
            <small class="quote">{format!("Weight {}{kind} · {standing}{attention}", unit.weight)}</small>
            if !being_edited {
                {for (0..unit.contributors.len()).map(|contributor| self.contributor(unit, contributor))}
            }
            {for unit.text.as_ref().map(|text| quote(who, text, class))}
            {for unit.by_meaning.as_ref().map(|wording| quote("Is like", wording, "sample meant"))}
            {for self.comments(unit).into_iter().map(|comment| quote("Comment", comment, ""))}
        </> }
    }

    fn contributor(&self, unit: &UnitMatch, at: usize) -> Html {
        let contributor = &unit.contributors[at];
        let class = if is_confirmed(self.document, unit, contributor) { "sample sure" } else { "" };
        quote(&reference_name(self.document, contributor.reference), &contributor.text, class)
    }

    /// The comments that came with a DUCView file.
    fn comments(&self, unit: &UnitMatch) -> Vec<&str> {
        let verdicts = &self.document.candidate().judgements.verdicts;
        let fixed = self.document.corrections.units.iter().filter(|it| Some(it.id) == unit.id);
        let judged = verdicts.iter().filter(|it| it.unit.is_some() && it.unit == unit.id);
        let mut comments = Vec::new();
        for (own, mentions) in fixed
            .map(|it| (&it.comment, &it.contributors))
            .chain(judged.map(|it| (&it.comment, &it.mentions)))
        {
            comments.push(own.as_str());
            comments.extend(mentions.iter().map(|mention| mention.comment.as_str()));
        }
        comments.retain(|comment| !comment.is_empty());
        comments
    }

    fn verdict(&self, at: usize) -> Html {
        let unit = &self.evidence.units[at];
        let is_confirmed = unit.standing == Standing::Confirmed;
        let choice = |label: &str, id: Option<&'static str>, is_chosen: bool, correction| {
            let act = self.doing(correction);
            let onclick = move |_| _ = (!is_chosen).then(&act);
            html! { <button {id} aria-pressed={is_chosen.to_string()} {onclick}>{label}</button> }
        };
        let has_words = unit.text.is_some();
        html! {
            <div class="controls" role="group" aria-label={format!("Does the candidate express “{}”?", unit.label)}>
                if has_words {
                    {choice("Expressed", Some(FIRST_CONTROL), is_confirmed && unit.expressed, Correction::Accept(at))}
                }
                {choice(
                    "Not expressed",
                    (!has_words).then_some(FIRST_CONTROL),
                    is_confirmed && !unit.expressed,
                    Correction::Reject(at),
                )}
                if unit.standing != Standing::Guessed {
                    {button("link", "Guess again", self.doing(Correction::GuessAgain(at)))}
                }
                <p class="aside">{"If other words express it, select them in the candidate."}</p>
            </div>
        }
    }

    fn editor(&self, at: usize) -> Html {
        let unit = &self.evidence.units[at];
        let contributor = |number: usize| {
            let whose = reference_name(self.document, unit.contributors[number].reference);
            html! {
                <div class="contributor">
                    {self.contributor(unit, number)}
                    if unit.contributors.len() > 1 {
                        {named_button("Split off", &whose, self.doing(Correction::SplitOff(at, number)))}
                        {named_button("Remove", &whose, self.doing(Correction::RemoveContributor(at, number)))}
                    }
                </div>
            }
        };
        let rename = self.correct.reform(move |event: SubmitEvent| {
            event.prevent_default();
            let field = event.target_unchecked_into::<Element>().first_element_child();
            Correction::Rename(
                at,
                field.map(|it| it.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default(),
            )
        });
        let merge = self.correct.reform(move |other| Correction::Merge(at, other));
        html! {
            <div class="controls editing">
                {for (0..unit.contributors.len()).map(contributor)}
                <form onsubmit={rename}>
                    <input aria-label="Label" dir="auto" value={unit.label.clone()} />
                    <button>{"Rename"}</button>
                </form>
                {unit_picker(self.evidence, ("Merge with", "Merge"), Some(at), super::selection::most_like(self.evidence, &unit.label, Some(at)), merge)}
                if !unit.confirmed { {button("", "Confirm unit", self.doing(Correction::Confirm(at)))} }
                {button("", "Delete unit", self.doing(Correction::Delete(at)))}
            </div>
        }
    }
}

fn quote(who: &str, text: &str, class: &'static str) -> Html {
    html! { <span class="quote"><bdi class="who">{who}</bdi>{" "}<bdi {class}>{shortened(text)}</bdi></span> }
}
