//! Small jobs that need the browser itself.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, HtmlAnchorElement, HtmlElement};

use crate::state::{Action, Dispatch};

/// The element of `index.html` that the page replaces.
pub fn mount_point() -> Element {
    document().get_element_by_id("app").expect("index.html has #app")
}

pub fn focus(id: &str) {
    _ = document().get_element_by_id(id).map(|element| element.unchecked_into::<HtmlElement>().focus());
}

/// Focuses an element once the change in hand has been drawn.
pub fn focus_soon(id: impl Into<String>) {
    let id = id.into();
    Timeout::new(0, move || focus(&id)).forget();
}

/// Hands the user a file.
pub fn download(name: &str, content: &str) {
    /// Long enough for the browser to start reading it.
    const KEEP_URL_MS: u32 = 60_000;
    let url = ObjectUrl::from(Blob::new(content));
    if let Ok(link) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) {
        link.set_href(&url);
        link.set_download(name);
        link.click();
    }
    Timeout::new(KEEP_URL_MS, move || drop(url)).forget();
}

/// A file's text: UTF-8, or UTF-16 with a byte-order mark. The error continues the file's name.
pub async fn read_text(file: web_sys::File) -> Result<String, &'static str> {
    let bytes = file.size() as usize;
    let text = gloo::file::futures::read_as_text(&file.into()).await.map_err(|_| "could not be read")?;
    // A U+FFFD that stands for a bad byte lengthens the text; one that the file really has does not.
    let is_garbled = text.contains('\0') || (text.contains('\u{fffd}') && text.len() > bytes);
    if is_garbled { Err("is not plain UTF-8 text; save it as that") } else { Ok(text) }
}

pub fn files_of(list: Option<web_sys::FileList>) -> Vec<web_sys::File> {
    list.map(|list| (0..list.length()).filter_map(|at| list.get(at)).collect()).unwrap_or_default()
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

pub fn close_menus() {
    if let Ok(Some(menu)) = document().query_selector(":popover-open") {
        _ = menu.unchecked_into::<HtmlElement>().hide_popover();
    }
}

/// Without its fragment.
pub fn page_address() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().into()
}
