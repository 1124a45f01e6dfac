use sumlens_controls::buttons::{FileButton, icon_button, icons};
use sumlens_controls::menu::{Menu, menu_item};
use sumlens_engine::Input;
use sumlens_formats::Document;
use sumlens_playground_view::ShareItems;
use sumlens_services::browser;
use sumlens_state::opening::open_file;
use sumlens_state::{Action, Dispatch, Route, Scene, State, examples, texts, wording};
use yew::prelude::*;

pub fn toolbar(scene: &Scene, state: &State) -> Html {
    let dispatch = &scene.dispatch;
    let first_box = if state.route == Route::Check { Input::Source } else { Input::Candidate };
    let clear = dispatch.reform(move |_| {
        browser::focus_soon(wording::box_id(first_box));
        Action::Clear
    });
    let view = |route: Route| html! { <a id={route.fragment()} href={route.fragment()} aria-current={(route == state.route).then_some("page")}>{route.name()}</a> };
    let is_playground = state.route == Route::Playground;
    html! {
        <header class="toolbar">
            <h1>
                <svg viewBox="0 0 32 32" aria-hidden="true">
                    <circle cx="14" cy="14" r="11" /><path d="m22.5 22.5 6 6M9 11.5h10M9 16.5h6" />
                </svg>
                {"Sumlens"}
            </h1>
            <nav class="views" aria-label="Views">{for Route::ALL.map(view)}</nav>
            if state.route.has_document() { <div class="actions">
                if is_playground { <Menu label="Examples">{example_items(dispatch)}</Menu> }
                <Menu label="Open">{open_file_item(dispatch)}{earlier_items(&state.earlier, dispatch)}</Menu>
                if is_playground { <Menu label="Share"><ShareItems ..scene.clone() /></Menu> }
                <button class="plain" onclick={clear}>{"Clear all"}</button>
                {icon_button(icons::UNDO, "Undo", state.can_undo(), dispatch.reform(|_| Action::Undo))}
                {icon_button(icons::REDO, "Redo", state.can_redo(), dispatch.reform(|_| Action::Redo))}
            </div> }
        </header>
    }
}

fn open_file_item(dispatch: &Dispatch) -> Html {
    let dispatch = dispatch.clone();
    let on_files = move |files: Vec<web_sys::File>| {
        browser::close_menus();
        files.into_iter().for_each(|file| open_file(file, dispatch.clone()));
    };
    html! {
        <FileButton class="item" multiple=false {on_files}>
            <strong>{"Open a saved file"}</strong>
            <span>{"Work saved from Sumlens, or a DUCView pyramid. For a text, Word or PDF file, drop it on a box."}</span>
        </FileButton>
    }
}

fn example_items(dispatch: &Dispatch) -> Html {
    let item = |example: &'static examples::Example| {
        let open = dispatch.reform(|_| {
            Action::Open(example.document.clone(), "Example loaded. Undo brings back what was here.".into())
        });
        menu_item("Examples", example.title, &example.document.note, open)
    };
    examples::all().iter().map(item).collect()
}

fn earlier_items(earlier: &[Document], dispatch: &Dispatch) -> Html {
    const PREVIEW_CHARACTERS: usize = 70;
    let item = |document: &Document| {
        let first_text = texts(document).map(str::trim).find(|text| !text.is_empty()).unwrap_or_default();
        let preview: String = first_text.chars().take(PREVIEW_CHARACTERS).collect();
        let title = if preview.len() < first_text.len() { preview + "…" } else { preview };
        let detail = [(&document.references, "reference"), (&document.candidates, "candidate")]
            .map(|(list, noun)| wording::counted(list.len(), noun));
        let size = wording::counted(texts(document).map(|text| text.chars().count()).sum(), "character");
        let document = document.clone();
        let open = dispatch.reform(move |_| Action::Open(document.clone(), "Earlier work opened.".into()));
        menu_item("Open", &title, &format!("{}, {size}", detail.join(", ")), open)
    };
    html! { <>
        <h2>{"Earlier work"}</h2>
        if earlier.is_empty() {
            <p>{"When something replaces your own texts, they are kept here, in this browser."}</p>
        } else {
            {for earlier.iter().map(item)}
            {menu_item(
                "Open",
                "Forget earlier work",
                "Removes the list above from this browser.",
                dispatch.reform(|_| Action::ForgetEarlier),
            )}
        }
    </> }
}
