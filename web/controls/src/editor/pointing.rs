//! Lights the partners of the word under the pointer or at the caret.

use std::rc::Rc;

use gloo::utils::document;
use sumlens_engine::Input;
use sumlens_engine::metrics::text::{Place, Utf16Map};
use sumlens_state::Shared;
use sumlens_state::highlights::Link;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::mirror::{self, Sheet};
use crate::spotlight::{Lit, Spotlight};

pub enum Aim {
    Nothing,
    Pointer(PointerEvent),
    Caret,
}

/// `sheet` is `None` while the box has no marks that fit its text.
#[hook]
pub fn use_pointing(
    input: Input,
    textarea: &NodeRef,
    sheet: Option<Shared<Sheet>>,
    spotlight: &Spotlight,
) -> Callback<Aim> {
    let aimed_caret = use_mut_ref(|| None);
    let point = Callback::from({
        let (textarea, sheet, aimed_caret, setter) =
            (textarea.clone(), sheet.clone(), aimed_caret.clone(), spotlight.setter.clone());
        move |aim| {
            let caret = matches!(aim, Aim::Caret).then(|| caret_in(&textarea)).flatten();
            aimed_caret.replace(caret);
            let links = match aim {
                Aim::Pointer(event) => links_under(&event),
                _ => caret.zip(sheet.as_ref()).and_then(|(caret, sheet)| links_at(caret, sheet)),
            };
            let lit = links.map(|links| Lit { links, origin: Some(input), is_resting: false });
            setter.set(lit.unwrap_or_default())
        }
    });
    // New marks clear what is lit, so light the caret's word again: it may have got there before they arrived.
    use_effect_with(sheet, {
        let (textarea, point) = (textarea.clone(), point.clone());
        move |_| {
            if aimed_caret.take().is_some_and(|aimed| caret_in(&textarea) == Some(aimed)) {
                point.emit(Aim::Caret)
            }
        }
    });
    point
}

pub fn moves_caret(key: &str) -> bool {
    key.starts_with("Arrow") || matches!(key, "Home" | "End" | "PageUp" | "PageDown")
}

/// In UTF-16 units.
fn caret_in(textarea: &NodeRef) -> Option<u32> {
    textarea.cast::<HtmlTextAreaElement>()?.selection_start().ok()?
}

fn links_at(caret: u32, sheet: &Sheet) -> Option<Rc<[Link]>> {
    let byte = Utf16Map::new(&sheet.text).span(Place(caret, caret)).range().start;
    sheet.segment_at(byte).map(|segment| segment.pointed.clone())
}

fn links_under(event: &PointerEvent) -> Option<Rc<[Link]>> {
    let stack = document().elements_from_point(event.client_x() as f32, event.client_y() as f32);
    stack
        .iter()
        .map(JsCast::unchecked_into::<Element>)
        .find(|element| element.tag_name() == "MARK")
        .map(|mark| mirror::links_of(&mark))
}
