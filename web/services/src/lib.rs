//! What the page needs from the browser: workers, storage and files. Nothing here knows Yew or the page's state.

pub mod browser;
pub mod files;
pub mod jobs;
pub mod library;
pub mod model_files;
pub mod prose;
pub mod site;
pub mod tab;
mod task;
pub mod worker;

pub use task::Task;
