//! The Share menu: passing work on as a link, a file or copied scores.

use sumlens_controls::menu::{menu_button, menu_item};
use sumlens_formats::ducview::Kind;
use sumlens_formats::export::{self, Format};
use sumlens_formats::{link, saved};
use sumlens_services::{browser, files};
use sumlens_state::{Action, Dispatch, Scene, clipboard, ducview};
use yew::prelude::*;

const FILE_NAME: &str = "summary.sumlens.json";

/// The entries of the Share menu. The link is made only while it is open.
#[component]
pub fn ShareItems(scene: &Scene) -> Html {
    let Scene { document, dispatch, .. } = scene;
    let fragment = use_memo(document.clone(), link::write);
    let save = Callback::from({
        let (document, dispatch) = (document.clone(), dispatch.clone());
        move |_| match document.check_sizes() {
            Ok(()) => files::download(FILE_NAME, &saved::write(&document)),
            Err(error) => dispatch.emit(Action::Fail(format!("Not saved. {error}"))),
        }
    });
    let copy_scores = |&format: &Format| {
        let scene = scene.clone();
        let onclick = move |_| match scores_as(&scene, format) {
            Ok(table) => {
                clipboard::copy(table, format!("Scores copied as {}.", format.name()), scene.dispatch.clone())
            }
            Err(problem) => scene.dispatch.emit(Action::Fail(problem)),
        };
        menu_button("Share", format.name().into(), onclick.into())
    };
    let save_ducview = |(label, kind): (&str, Kind)| {
        let scene = scene.clone();
        menu_button("Share", Html::from(label), (move |_| ducview::save(&scene, kind)).into())
    };
    html! { <>
        if let Ok(fragment) = &*fragment {
            {link_items(fragment, dispatch)}
        } else {
            <p role="status">{"These texts are too long for a link. Save them as a file instead."}</p>
        }
        {menu_item(
            "Share",
            "Save as a file",
            "Everything on the page, to open here later or on another computer.",
            save,
        )}
        {menu_item("Share", "Save a report", "The scores and the highlighted texts, to read or print.", dispatch.reform(|_| Action::WantReport(true)))}
        <h2>{"Copy the scores, with their signature"}</h2>
        <p class="formats">{for Format::ALL.iter().map(copy_scores)}</p>
        <h2>{"Save for DUCView"}</h2>
        <p class="formats">
            {for [("Pyramid (.pyr)", Kind::Pyramid), ("With the candidate (.pan)", Kind::Annotation)].map(save_ducview)}
        </p>
    </> }
}

fn link_items(fragment: &str, dispatch: &Dispatch) -> Html {
    const DETAIL: &str = "It holds the texts, corrections, settings and the chosen score. No server sees them, but \
        anyone with the link can.";
    let address = browser::page_address() + fragment;
    let copy = |text: String, told: &'static str| {
        let dispatch = dispatch.clone();
        Callback::from(move |_| clipboard::copy(text.clone(), told.into(), dispatch.clone()))
    };
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<web_sys::HtmlInputElement>().select();
    html! { <>
        {menu_item("Share", "Copy link", DETAIL, copy(address.clone(), "Link copied."))}
        <p><input readonly=true aria-label="Link" value={address} {onfocus} /></p>
        {menu_item("Share", "Copy HTML to embed", "A frame of 640 × 480 for a course page or a slide. It saves nothing.", copy(browser::embedding(fragment), "HTML copied."))}
    </> }
}

fn scores_as(scene: &Scene, format: Format) -> Result<String, String> {
    let document = &scene.document;
    let scored = scene
        .scored
        .as_ref()
        .filter(|scored| scored.is_current(document) && !scene.is_busy)
        .ok_or("The scores are not ready yet. Try again in a moment.")?;
    let rows = scored.rows().map_err(|problem| format!("Nothing was copied: {problem}"))?;
    Ok(export::write(format, &rows, document.view.overlap))
}
