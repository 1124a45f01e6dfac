//! Small jobs that need the browser itself.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlAnchorElement, HtmlElement};

/// The Batch view sends this to the window, with a route and a saved document, to have that opened there.
pub const VISIT_EVENT: &str = "sumlens-visit";

#[wasm_bindgen]
extern "C" {
    pub fn import(address: &str) -> Promise;

    /// `documents.js`.
    type Reader;
    #[wasm_bindgen(method)]
    fn read(this: &Reader, file: &web_sys::File) -> Promise;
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
    download_blob(name, Blob::new(content));
}

pub fn download_blob(name: &str, content: Blob) {
    /// Long enough for the browser to start reading it.
    const KEEP_URL_MS: u32 = 60_000;
    let url = ObjectUrl::from(content);
    if let Ok(link) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) {
        link.set_href(&url);
        link.set_download(name);
        link.click();
    }
    Timeout::new(KEEP_URL_MS, move || drop(url)).forget();
}

/// A file's name without its extension.
pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| extensions.iter().any(|it| it.eq_ignore_ascii_case(own)))
}

/// Whether its text must be taken out of it, so that its size says little about that.
pub fn is_formatted(file: &web_sys::File) -> bool {
    has_extension(&file.name(), &["docx", "doc", "pdf", "md", "markdown", "html", "htm"])
}

/// The text of a plain or a formatted file. The error continues the file's name.
pub async fn read_prose(file: web_sys::File) -> Result<String, String> {
    if !is_formatted(&file) {
        return Ok(read_text(file).await?);
    }
    let read = async {
        let reader: Reader = JsFuture::from(import("./documents.js")).await?.unchecked_into();
        JsFuture::from(reader.read(&file)).await
    };
    let unloaded = || "needs a reader that could not be downloaded; check the network, and reload".into();
    read.await
        .map(|text| text.as_string().unwrap_or_default())
        .map_err(|it| it.as_string().unwrap_or_else(unloaded))
}

/// A file's text: UTF-8, or UTF-16 with a byte-order mark. The error continues the file's name.
pub async fn read_text(file: web_sys::File) -> Result<String, &'static str> {
    let bytes = file.size() as usize;
    let text = gloo::file::futures::read_as_text(&file.into()).await.map_err(|_| "could not be read")?;
    // A U+FFFD that stands for a bad byte lengthens the text; one that the file really has does not.
    let is_garbled = text.contains('\0') || (text.contains('\u{fffd}') && text.len() > bytes);
    if is_garbled { Err("is not plain UTF-8 text; save it as that") } else { Ok(text) }
}

pub fn carries_files(event: &web_sys::DragEvent) -> bool {
    event.data_transfer().is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0))
}

pub fn files_of(list: Option<web_sys::FileList>) -> Vec<web_sys::File> {
    list.map(|list| (0..list.length()).filter_map(|at| list.get(at)).collect()).unwrap_or_default()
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
