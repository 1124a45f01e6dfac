//! The Sumlens page. One module serves as both the page and its workers, so it is downloaded and compiled once.

mod address;
mod app;
mod autosave;
mod batch;
mod events;
mod saved_work;
mod startup;
mod toolbar;

fn main() {
    if web_sys::window().is_none() {
        return sumlens_worker::serve();
    }
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    wasm_bindgen_futures::spawn_local(async {
        let first = startup::first_state().await.into();
        sumlens_learn_view::restore_type_size();
        yew::Renderer::<app::App>::with_root_and_props(root, app::Props { first }).render();
    });
}
