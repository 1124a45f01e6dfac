//! The Sumlens page, and the worker that scores for it. Views compute no score.

mod autosave;
mod browser;
mod components;
mod editor;
mod examples;
mod explain;
mod highlights;
mod scoring;
mod spotlight;
mod state;
mod wording;
mod workbench;

/// One module serves as both the page and its worker, so it is downloaded and compiled once.
fn main() {
    if web_sys::window().is_some() {
        yew::Renderer::<components::App>::with_root(browser::mount_point()).render();
    } else {
        sumlens_worker::serve();
    }
}

/// A value shared between components, which is the same only if it is the very same. Yew can then
/// skip a component without comparing thousands of highlights.
pub(crate) struct Shared<T>(std::rc::Rc<T>);

impl<T> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self(value.into())
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        std::rc::Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> std::ops::Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
