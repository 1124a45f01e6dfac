//! A native textarea over a mirrored layer of highlights.

mod direction;
mod mirror;
mod pieces;
mod pointing;
mod typing;

use std::sync::Arc;

use gloo::render::request_animation_frame;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use sumlens_engine::Input;
use sumlens_state::highlights::Marked;
use sumlens_state::{Shared, wording};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::spotlight::{Lit, use_spotlight};
use mirror::{Mirror, Sheet};
use pointing::{Aim, moves_caret, use_pointing};

/// Past this many bytes, redrawing the highlights at each keystroke would slow the typing…
const LONG_TEXT_BYTES: usize = 20_000;
/// …so they wait until it pauses this long.
const SETTLE_MS: u32 = 250;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub input: Input,
    pub text: Arc<str>,
    pub marked: Option<Shared<Marked>>,
    pub placeholder: &'static str,
    pub language: &'static str,
    pub invalid: bool,
    pub on_type: Callback<Arc<str>>,
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let (textarea, mirror) = (use_node_ref(), use_node_ref());
    let spotlight = use_spotlight();
    let sheet = use_sheet(&props.text, &props.marked);
    let typing = typing::use_typing(&textarea, &props.text, &props.on_type);
    let behind = typing.is_unreported || sheet.as_ref().is_some_and(|sheet| sheet.text != props.text);
    let in_view = use_state_eq(|| 0..0);
    let follow_scroll = use_callback((), {
        let (textarea, mirror, in_view) = (textarea.clone(), mirror.clone(), in_view.setter());
        move |(), ()| {
            if let (Some(textarea), Some(mirror)) = (textarea.cast::<Element>(), mirror.cast::<HtmlElement>())
            {
                mirror.set_scroll_top(textarea.scroll_top());
                in_view.set(mirror::pieces_in_view(&mirror));
            }
        }
    });
    use_effect_with((sheet.clone(), behind), {
        let follow_scroll = follow_scroll.clone();
        // Measuring now would force a layout before the worker has been sent the text.
        move |_| {
            let frame = request_animation_frame(move |_| follow_scroll.emit(()));
            move || drop(frame)
        }
    });
    use_reveal(props.input, &textarea, &mirror, &sheet, &spotlight.lit);

    let point = use_pointing(props.input, &textarea, sheet.clone().filter(|_| !behind), &spotlight);
    let onpointermove = point.reform(Aim::Pointer);
    let is_ours = spotlight.lit.origin == Some(props.input);
    // Lifting a finger counts as leaving, but what it tapped should stay lit.
    let leave = point.filter_reform(move |event: PointerEvent| {
        (is_ours && event.pointer_type() != "touch").then_some(Aim::Nothing)
    });
    let follow_caret =
        point.filter_reform(|event: KeyboardEvent| moves_caret(&event.key()).then_some(Aim::Caret));
    // An undo may follow, and must find the typing before it.
    let onkeydown = {
        let report_now = typing.report_now.clone();
        move |key: KeyboardEvent| _ = (key.ctrl_key() || key.meta_key()).then(|| report_now.emit(()))
    };
    let id = wording::box_id(props.input);
    let is_by_paragraph = *use_memo(props.text.clone(), |text| direction::is_by_paragraph(text));
    html! {
        <div class={if is_by_paragraph { "editor by-paragraph" } else { "editor" }} lang={props.language}>
            <Mirror node={mirror} {sheet} in_view={(*in_view).clone()} lit={spotlight.lit.links.clone()} {behind} on_scroll={follow_scroll.clone()} />
            <textarea
                ref={textarea}
                dir="auto"
                // Some browsers send what they check to a server.
                spellcheck="false"
                autocomplete="off"
                placeholder={props.placeholder}
                aria-invalid={props.invalid.then_some("true")}
                aria-describedby={props.invalid.then(|| format!("{id}-problem"))}
                oninput={typing.on_input}
                {onkeydown}
                {id} {onpointermove}
                onpointerleave={move |event| _ = leave.emit(event)}
                onkeyup={move |event| _ = follow_caret.emit(event)}
                onscroll={follow_scroll.reform(|_| ())}
                onclick={point.reform(|_| Aim::Caret)}
                onblur={point.reform(move |_| {
                    typing.report_now.emit(());
                    Aim::Nothing
                })}
            />
        </div>
    }
}

/// The text with its marks: at once if it is short, and once it has settled if it is long.
#[hook]
fn use_sheet(text: &Arc<str>, marked: &Option<Shared<Marked>>) -> Option<Shared<Sheet>> {
    let wanted = (text.clone(), marked.clone());
    let is_long = text.len() > LONG_TEXT_BYTES;
    let settled = use_state(|| (Arc::default(), None));
    use_effect_with(wanted.clone(), {
        let settled = settled.setter();
        move |wanted| {
            let wanted = wanted.clone();
            let timer = is_long.then(|| Timeout::new(SETTLE_MS, move || settled.set(wanted)));
            move || drop(timer)
        }
    });
    let drawn = if is_long { (*settled).clone() } else { wanted };
    let sheet = use_memo(drawn, |(text, marked)| {
        marked.as_ref().map(|marked| Shared::from(Sheet::new(text.clone(), marked)))
    });
    (*sheet).clone()
}

/// Scrolls a lit partner into view, unless the user is at work in this very box.
#[hook]
fn use_reveal(input: Input, textarea: &NodeRef, mirror: &NodeRef, sheet: &Option<Shared<Sheet>>, lit: &Lit) {
    /// Passing over a highlight on the way to something else should move nothing.
    const DWELL_MS: u32 = 150;
    /// Time for a piece that was out of view to be marked.
    const MARKING_MS: u32 = 100;
    let (textarea, mirror, sheet) = (textarea.clone(), mirror.clone(), sheet.clone());
    use_effect_with(lit.clone(), move |lit| {
        let is_in_use =
            lit.origin == Some(input) || (lit.is_resting && document().active_element() == textarea.cast());
        let piece = sheet.filter(|_| !is_in_use).and_then(|sheet| sheet.first_piece_with(&lit.links));
        let timers = piece.map(|piece| {
            [DWELL_MS, DWELL_MS + MARKING_MS].map(|delay| {
                let (textarea, mirror) = (textarea.cast(), mirror.cast());
                Timeout::new(delay, move || {
                    _ = textarea.zip(mirror).map(|(textarea, mirror)| reveal(&textarea, &mirror, piece))
                })
            })
        });
        move || drop(timers)
    });
}

fn reveal(textarea: &Element, mirror: &Element, piece: usize) {
    let marks = mirror.get_elements_by_class_name("lit");
    let top = |element: Element| element.unchecked_into::<HtmlElement>().offset_top();
    let tops: Vec<i32> = (0..marks.length()).filter_map(|at| marks.item(at)).map(top).collect();
    let view = textarea.scroll_top()..textarea.scroll_top() + textarea.client_height() * 9 / 10;
    if let Some(target) = tops.first().copied().or_else(|| mirror.children().item(piece as u32).map(top))
        && !tops.iter().any(|top| view.contains(top))
    {
        textarea.set_scroll_top(target - textarea.client_height() / 3);
    }
}
