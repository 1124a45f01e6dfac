use sumlens_services::{browser, files};

use crate::{Action, Dispatch};

/// Puts text on the clipboard, and then says `done` or that it could not.
pub fn copy(text: String, done: String, dispatch: Dispatch) {
    let copying = browser::copy(&text);
    wasm_bindgen_futures::spawn_local(async move {
        if copying.await {
            return dispatch.emit(Action::Notify(done));
        }
        files::download("sumlens.txt", &text);
        dispatch.emit(Action::Fail(
            "This browser would not copy it, so it was downloaded as sumlens.txt.".into(),
        ));
    });
}
