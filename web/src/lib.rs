//! The Sumlens page, and the worker that scores for it. Views compute no score.

mod annotate;
mod autosave;
mod batch;
mod browser;
mod check;
mod components;
mod editor;
mod examples;
mod explain;
mod handover;
mod highlights;
mod language;
mod learn;
mod meaning;
mod report;
mod route;
mod scoring;
mod spotlight;
mod state;
mod wording;
mod workbench;

pub use handover::take_over;
use sumlens_worker::IS_FULL;

/// One module serves as both the page and its worker, so it is downloaded and compiled once. The full
/// module's page waits for [`take_over`].
pub fn start() {
    if web_sys::window().is_none() {
        sumlens_worker::serve();
    } else if !IS_FULL {
        handover::mount(None);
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

impl<T> std::fmt::Debug for Shared<T> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("Shared")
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
