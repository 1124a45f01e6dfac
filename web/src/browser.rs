//! Small jobs that need the browser itself.

use gloo::utils::{document, window};
pub use sumlens_parts::browser::*;
use sumlens_worker::wire::BUILD;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

use crate::state::{Action, Dispatch};

/// The element of `index.html` that the page replaces.
pub fn mount_point() -> Element {
    document().get_element_by_id("app").expect("index.html has #app")
}

/// The address of one of this release's files. A browser remembers a failed import, so each attempt has its own.
pub fn file_address(file: &str, attempt: u32) -> String {
    format!("./{file}?{BUILD}{}", "&".repeat(attempt as usize))
}

/// Puts text on the clipboard, and then says `done` or that it could not.
pub fn copy(text: String, done: String, dispatch: Dispatch) {
    let clipboard = window().navigator().clipboard();
    // Browsers offer no clipboard to a page served over plain HTTP.
    let writing = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(&text)));
    wasm_bindgen_futures::spawn_local(async move {
        if let Some(writing) = writing
            && writing.await.is_ok()
        {
            return dispatch.emit(Action::Tell(done));
        }
        download("sumlens.txt", &text);
        dispatch.emit(Action::Fail(
            "This browser would not copy it, so it was downloaded as sumlens.txt.".into(),
        ));
    });
}
