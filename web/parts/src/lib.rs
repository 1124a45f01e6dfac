//! Controls and browser plumbing that the page and the Batch view share.

pub mod browser;
pub mod controls;
pub mod fetch;
pub mod fields;
pub mod menu;
pub mod numbers;
pub mod relay;
