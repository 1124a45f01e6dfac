//! The Sumlens page. One module serves as both the page and its workers, so it is downloaded and compiled once.

mod address;
mod app;
mod autosave;
mod batch;
mod toolbar;

fn main() {
    if web_sys::window().is_none() {
        return sumlens_worker::serve();
    }
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<app::App>::with_root(root).render();
}
