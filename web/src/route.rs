//! The views, by the address's fragment.

use gloo::utils::window;
use sumlens_formats::link;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Route {
    #[default]
    Playground,
    Check,
    Batch,
}

impl Route {
    pub const ALL: [Self; 3] = [Self::Playground, Self::Check, Self::Batch];

    pub fn current() -> Self {
        let fragment = window().location().hash().unwrap_or_default();
        Self::ALL.into_iter().rfind(|route| fragment.starts_with(route.fragment())).unwrap_or_default()
    }

    pub fn fragment(self) -> &'static str {
        [link::PLAYGROUND, link::CHECK, "#/batch"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Playground", "Check my summary", "Batch"][self as usize]
    }
}
