//! Small jobs that need the browser itself.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

pub fn focus(id: &str) {
    _ = document().get_element_by_id(id).map(|element| element.unchecked_into::<HtmlElement>().focus());
}

/// Focuses an element without scrolling to it.
pub fn focus_in_place(id: &str) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = document()
        .get_element_by_id(id)
        .map(|it| it.unchecked_into::<HtmlElement>().focus_with_options(&options));
}

/// Focuses an element once the change in hand has been drawn.
pub fn focus_soon(id: impl Into<String>) {
    let id = id.into();
    Timeout::new(0, move || focus(&id)).forget();
}

/// The event on the window that an open menu listens for, whichever module drew it.
pub const CLOSE_MENUS: &str = "closemenus";

pub fn close_menus() {
    _ = web_sys::Event::new(CLOSE_MENUS).map(|event| window().dispatch_event(&event));
}

/// Without its fragment.
pub fn page_address() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().into()
}

/// The page is in a frame of a course page or a slide, as `start.js` found. It then reads and saves no work.
pub fn is_embedded() -> bool {
    gloo::utils::document_element().has_attribute("data-embedded")
}

/// HTML for a frame that shows a fragment of ours, which has nothing to escape.
pub fn embedding(fragment: &str) -> String {
    let address = page_address();
    let page = address.split('?').next().unwrap_or_default().replace('&', "&amp;");
    format!(r#"<iframe src="{page}?embed{fragment}" width="640" height="480" title="Sumlens"></iframe>"#)
}

/// Puts text on the clipboard at once, and later tells whether that worked.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = window().navigator().clipboard();
    // Browsers offer no clipboard to a page served over plain HTTP.
    let writing = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(text)));
    async move {
        match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        }
    }
}
