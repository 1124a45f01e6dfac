//! Lets one part of the page change the style of another, which Firefox 115 cannot do with `:has()`.

use gloo::utils::body;
use yew::prelude::*;

/// The body has this attribute while `is_on` holds and the caller is drawn.
#[hook]
pub fn use_page_flag(attribute: &'static str, is_on: bool) {
    use_effect_with((attribute, is_on), |&(attribute, is_on)| {
        _ = is_on.then(|| body().set_attribute(attribute, ""));
        move || _ = is_on.then(|| body().remove_attribute(attribute))
    });
}

/// A class of the root element, so that it holds in every view, and the name under which that is remembered.
pub const LARGE_TYPE: &str = "large-type";
