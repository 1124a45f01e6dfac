use sumlens_controls::buttons::{FileButton, icon_button, icons};
use sumlens_controls::menu::{Menu, menu_item};
use sumlens_engine::Input;
use sumlens_playground_view::ShareItems;
use sumlens_services::browser;
use sumlens_services::library::{Kind, Record};
use sumlens_state::opening::{open_file, open_record};
use sumlens_state::{Action, Dispatch, Route, Scene, State, examples, wording};
use yew::prelude::*;

pub fn toolbar(scene: &Scene, state: &State, records: &[Record]) -> Html {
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
            <nav class="views" aria-label="Views">{for Route::VIEWS.map(view)}</nav>
            if state.route.has_document() { <div class="actions">
                if is_playground { <Menu label="Examples">{example_items(dispatch)}</Menu> }
                <Menu label="Open">{open_file_item(dispatch)}{recent_items(records, state, dispatch)}</Menu>
                if is_playground { <Menu label="Share"><ShareItems ..scene.clone() /></Menu> }
                <button class="plain" onclick={clear}>{"Clear all"}</button>
                {icon_button(icons::UNDO, "Undo", state.history.can_undo(), dispatch.reform(|_| Action::Undo))}
                {icon_button(icons::REDO, "Redo", state.history.can_redo(), dispatch.reform(|_| Action::Redo))}
            </div> } else { <div class="actions views">{view(Route::Saved)}</div> }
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
            Action::Open(
                example.document.clone().into(),
                "Example loaded. Undo brings back what was here.".into(),
            )
        });
        menu_item("Examples", example.title, &example.document.note, open)
    };
    examples::all().iter().map(item).collect()
}

fn recent_items(records: &[Record], state: &State, dispatch: &Dispatch) -> Html {
    const SHOWN: usize = 6;
    let item = |record: &Record| {
        let (id, dispatch) = (record.id.clone(), dispatch.clone());
        let open = move |_| open_record(id.clone(), dispatch.clone());
        menu_item("Open", record.label(), &record.subtitle(), open.into())
    };
    let is_other = |it: &&Record| it.kind == Kind::Document && state.filing.id.as_deref() != Some(&it.id);
    let show_all = |_| _ = gloo::utils::window().location().set_hash(Route::Saved.fragment());
    html! { <>
        <h2>{"Kept in this browser"}</h2>
        {for records.iter().filter(is_other).take(SHOWN).map(item)}
        {menu_item("Open", "All saved work", "Reopen, rename or delete a document or a batch, or wipe everything.", show_all.into())}
    </> }
}
