//! Learn: short lessons that run the real scores. The lessons themselves are data, in `sumlens_lessons`.

mod contents;
mod goal;
mod lesson;
mod practice;

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use sumlens_controls::fields::checkbox;
use sumlens_services::browser;
use sumlens_state::{Dispatch, Route};
use yew::prelude::*;

const TITLE_ID: &str = "learn-title";
const GLOSSARY: &str = "glossary";
/// On the root element, so that it holds in every view.
const LARGE_TYPE: &str = "large-type";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dispatch: Dispatch,
}

#[component]
pub fn LearnView(Props { dispatch }: &Props) -> Html {
    let slug = use_state_eq(current_slug);
    use_effect_with(slug.setter(), |slug| {
        let slug = slug.clone();
        let listener = EventListener::new(&window(), "hashchange", move |_| {
            slug.set(current_slug());
            window().scroll_to_with_x_and_y(0.0, 0.0);
            browser::focus_soon(TITLE_ID);
        });
        move || drop(listener)
    });
    let is_large = use_state(|| document_element().class_name() == LARGE_TYPE);
    let set_large = {
        let is_large = is_large.setter();
        move |on: bool| {
            document_element().set_class_name(if on { LARGE_TYPE } else { "" });
            is_large.set(on);
        }
    };
    let position = sumlens_lessons::all().iter().position(|it| it.as_ref().is_ok_and(|it| it.slug == *slug));
    html! {
        <div class="learn">
            <nav class="learn-bar" aria-label="Learn">
                <a href={Route::Learn.fragment()}>{"All lessons"}</a>
                <a href={link(GLOSSARY)}>{"Glossary"}</a>
                {checkbox("Large type, for a projector", *is_large, set_large.into())}
            </nav>
            <div>{match position {
                Some(position) => html! { <lesson::LessonPage key={position} {position} dispatch={dispatch.clone()} /> },
                None if *slug == GLOSSARY => contents::glossary(),
                None => contents::contents(&slug),
            }}</div>
        </div>
    }
}

fn current_slug() -> String {
    let fragment = window().location().hash().unwrap_or_default();
    fragment.strip_prefix(Route::Learn.fragment()).unwrap_or_default().trim_matches('/').into()
}

fn link(slug: &str) -> String {
    format!("{}/{slug}", Route::Learn.fragment())
}
