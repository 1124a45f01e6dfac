//! Keeps a textarea and the state in step.

use std::sync::Arc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use sumlens_engine::metrics::text::Edit;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::LONG_TEXT_BYTES;

/// Reading a long text at each keystroke would slow the typing, so it is read after a pause this long.
const PAUSE_MS: u32 = 200;

pub struct Typing {
    pub on_input: Callback<InputEvent>,
    /// Reports what has been typed without waiting for a pause.
    pub report_now: Callback<()>,
    pub is_unreported: bool,
}

/// Writes to the textarea only when the text did not come from it, which keeps the caret and the IME intact.
#[hook]
pub fn use_typing(textarea: &NodeRef, text: &Arc<str>, on_type: &Callback<Arc<str>>) -> Typing {
    let reported = use_mut_ref(Arc::<str>::default);
    let pause = use_mut_ref(|| None::<Timeout>);
    let is_unreported = use_state_eq(|| false);
    use_effect_with(text.clone(), {
        let (textarea, reported) = (textarea.clone(), reported.clone());
        move |text| {
            if let Some(textarea) =
                textarea.cast::<HtmlTextAreaElement>().filter(|_| *reported.borrow() != *text)
            {
                rewrite(&textarea, &reported.replace(text.clone()), text);
            }
        }
    });
    let report_now = use_callback(on_type.clone(), {
        let (textarea, reported, pause, is_unreported) =
            (textarea.clone(), reported.clone(), pause.clone(), is_unreported.setter());
        move |(), on_type| {
            if let (Some(_), Some(textarea)) = (pause.take(), textarea.cast::<HtmlTextAreaElement>()) {
                let typed: Arc<str> = textarea.value().into();
                reported.replace(typed.clone());
                is_unreported.set(false);
                on_type.emit(typed);
            }
        }
    });
    use_effect_with(report_now.clone(), |report_now| {
        let report_now = report_now.clone();
        let listener = EventListener::new(&window(), "beforeunload", move |_| report_now.emit(()));
        move || drop(listener)
    });
    let on_input = {
        let (report_now, is_unreported) = (report_now.clone(), is_unreported.setter());
        move |event: InputEvent| {
            let report_later = report_now.clone();
            pause.replace(Some(Timeout::new(PAUSE_MS, move || report_later.emit(()))));
            let is_paste = event.input_type() == "insertFromPaste";
            if is_paste && reported.borrow().is_empty() {
                // A pasted article should show its start. The browser scrolls to the caret after this event.
                let textarea = event.target_unchecked_into::<HtmlTextAreaElement>();
                Timeout::new(0, move || textarea.set_scroll_top(0)).forget();
            }
            if reported.borrow().len() > LONG_TEXT_BYTES && !is_paste {
                is_unreported.set(true);
            } else {
                report_now.emit(());
            }
        }
    };
    Typing { on_input: on_input.into(), report_now, is_unreported: *is_unreported }
}

/// A change within a text, such as an undo, keeps the place in view and puts the caret after it. A new text shows its start.
fn rewrite(textarea: &HtmlTextAreaElement, old: &str, new: &str) {
    let (edit, top) = (Edit::between(old, new), textarea.scroll_top());
    textarea.set_value(new);
    // In Safari, a selection takes the focus.
    if document().active_element().as_ref() == Some(textarea) {
        let caret = new[..edit.inserted().end].encode_utf16().count() as u32;
        _ = textarea.set_selection_range(caret, caret);
    }
    textarea.set_scroll_top(if 2 * edit.removed().len() < old.len() { top } else { 0 });
}
