//! What the whole window does with keys, clicks and dropped files.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use sumlens_services::files::carries_files;
use sumlens_state::{Action, Dispatch, Route};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

#[hook]
pub fn use_window_events(dispatch: &Dispatch) {
    use_effect_with(dispatch.clone(), |dispatch| {
        let dispatch = dispatch.clone();
        let listeners = [
            listen("dragover", EventListenerPhase::Bubble, ignore_stray_files),
            listen("drop", EventListenerPhase::Bubble, ignore_stray_files),
            listen("click", EventListenerPhase::Capture, ignore_second_click),
            listen("keydown", EventListenerPhase::Bubble, move |key| {
                undo_or_redo(key.unchecked_ref(), &dispatch)
            }),
        ];
        move || drop(listeners)
    });
}

fn listen(
    event: &'static str,
    phase: EventListenerPhase,
    handle: impl Fn(&Event) + 'static,
) -> EventListener {
    let handle: Box<dyn FnMut(&Event)> = Box::new(handle);
    EventListener::new_with_options(&window(), event, EventListenerOptions { phase, passive: false }, handle)
}

fn is_in(event: &Event, selector: &str) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|it| matches!(it.closest(selector), Ok(Some(_))))
}

/// A file that misses its box would otherwise replace the page.
fn ignore_stray_files(event: &Event) {
    if carries_files(event.unchecked_ref()) {
        event.prevent_default();
    }
}

/// The first click of a double click may have put another button under the pointer.
fn ignore_second_click(click: &Event) {
    if click.unchecked_ref::<MouseEvent>().detail() > 1 && is_in(click, "button:not([data-repeats])") {
        click.stop_propagation();
    }
}

/// The boxes share the page's undo, since the browser's knows nothing of Clear all or of files. Small fields keep their own.
fn undo_or_redo(key: &KeyboardEvent, dispatch: &Dispatch) {
    const FIELDS: &str = "textarea:not(.editor *), input:not([type=radio], [type=checkbox])";
    let action = match &*key.key() {
        "z" | "Z" if key.shift_key() => Action::Redo,
        "z" | "Z" => Action::Undo,
        "y" if key.ctrl_key() => Action::Redo,
        _ => return,
    };
    // AltGr comes as Ctrl with Alt, and types a letter.
    if (key.ctrl_key() || key.meta_key())
        && !key.alt_key()
        && !is_in(key, FIELDS)
        && Route::current().has_document()
    {
        key.prevent_default();
        dispatch.emit(action);
    }
}
