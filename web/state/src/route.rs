//! The views, by the address's fragment.

use gloo::utils::window;
use sumlens_formats::link;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Route {
    #[default]
    Playground,
    Check,
    Batch,
    Learn,
    /// The list of saved work.
    Saved,
}

impl Route {
    pub const VIEWS: [Self; 4] = [Self::Playground, Self::Check, Self::Batch, Self::Learn];

    pub fn current() -> Self {
        let fragment = window().location().hash().unwrap_or_default();
        Self::VIEWS
            .into_iter()
            .chain([Self::Saved])
            .rfind(|route| fragment.starts_with(route.fragment()))
            .unwrap_or_default()
    }

    /// Whether it shows the visitor's document.
    pub fn has_document(self) -> bool {
        matches!(self, Self::Playground | Self::Check)
    }

    pub fn fragment(self) -> &'static str {
        [link::PLAYGROUND, link::CHECK, "#/batch", "#/learn", "#/saved"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Playground", "Check my summary", "Batch", "Learn", "Saved work"][self as usize]
    }
}
