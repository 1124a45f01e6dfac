//! Reads the user's files, and hands the user new ones.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, HtmlAnchorElement};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = sumlensSite, js_name = droppedFiles)]
    fn dropped_files(transfer: &DataTransfer) -> js_sys::Promise;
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

/// The files that were dropped, with a folder's in its place. `None` if a folder could not be read.
pub fn dropped(transfer: &DataTransfer) -> impl Future<Output = Option<Vec<web_sys::File>>> + use<> {
    let files = JsFuture::from(dropped_files(transfer));
    async { Some(js_sys::Array::from(&files.await.ok()?).iter().map(JsCast::unchecked_into).collect()) }
}
