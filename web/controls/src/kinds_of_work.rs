//! The links between the screens on which each kind of work is set.

use sumlens_formats::link;
use yew::prelude::*;

/// The end of each screen's address, and its name.
pub const EXERCISES: [(&str, &str); 6] = [
    ("lessons", "Lessons"),
    ("own", "A lesson of your own"),
    ("extract", "Mark an extract"),
    ("judge", "Judge against a pyramid"),
    ("build", "Build a pyramid"),
    ("rate", "Rate readability"),
];

/// `chosen` is a position in [`EXERCISES`], or `None` for a summary.
pub fn kinds_of_work(chosen: Option<usize>) -> Html {
    let item = |href: String, name: &str, at: Option<usize>| html! { <a {href} aria-current={(at == chosen).then_some("page")}>{name}</a> };
    html! {
        <nav class="views kinds" aria-label="Kinds of work">
            {item(link::TASK.into(), "A summary", None)}
            {for EXERCISES.iter().enumerate().map(|(at, (slug, name))| item(format!("{}/{slug}", link::SET_EXERCISE), name, Some(at)))}
        </nav>
    }
}
