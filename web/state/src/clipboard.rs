use sumlens_services::{browser, files};

use crate::{Action, Dispatch};

/// Puts text on the clipboard, and then says `done` or that it could not.
pub fn copy(text: String, done: String, dispatch: Dispatch) {
    let copying = try_copy(text);
    wasm_bindgen_futures::spawn_local(async move {
        dispatch.emit(copying.await.map_or_else(Action::Fail, |()| Action::Notify(done)));
    });
}

/// Puts text on the clipboard at once. If that fails it downloads the text, and the error says so.
pub fn try_copy(text: String) -> impl Future<Output = Result<(), String>> {
    let copying = browser::copy(&text);
    async move {
        if copying.await {
            return Ok(());
        }
        files::download("sumlens.txt", &text);
        Err("This browser would not copy it, so it was downloaded as sumlens.txt.".into())
    }
}
