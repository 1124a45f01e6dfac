//! The views, by the address's fragment.

use gloo::utils::window;
use sumlens_formats::link;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Route {
    #[default]
    Playground,
    Check,
}

impl Route {
    pub const ALL: [Self; 2] = [Self::Playground, Self::Check];

    pub fn current() -> Self {
        if window().location().hash().unwrap_or_default().starts_with(link::CHECK) {
            Self::Check
        } else {
            Self::Playground
        }
    }

    pub fn fragment(self) -> &'static str {
        [link::PLAYGROUND, link::CHECK][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Playground", "Check my summary"][self as usize]
    }
}
