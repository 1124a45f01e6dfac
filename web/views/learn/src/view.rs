//! Chooses what Learn shows, by the address.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use sumlens_controls::fields::checkbox;
use sumlens_controls::mounting::Host;
use sumlens_controls::page_flag::LARGE_TYPE;
use sumlens_services::{Task, browser, tab};
use sumlens_state::Route;
use sumlens_state::records::use_library;
use yew::prelude::*;

use crate::progress::{self, Progress};
use crate::{contents, lesson};

pub const TITLE_ID: &str = "learn-title";
const GLOSSARY: &str = "glossary";

#[component]
pub fn LearnView(host: &Host) -> Html {
    let library = use_library();
    let records = &library.records;
    let slug = use_state_eq(current_slug);
    use_effect_with(slug.setter(), |slug| {
        let slug = slug.clone();
        let listener = EventListener::new(&window(), "hashchange", move |_| {
            slug.set(current_slug());
            _ = (Route::current() == Route::Learn).then(|| window().scroll_to_with_x_and_y(0.0, 0.0));
        });
        move || drop(listener)
    });
    let is_large = use_state(|| document_element().class_name() == LARGE_TYPE);
    let set_large = {
        let is_large = is_large.setter();
        move |on: bool| {
            let class = if on { LARGE_TYPE } else { "" };
            document_element().set_class_name(class);
            tab::remember(LARGE_TYPE, class, false);
            is_large.set(on);
        }
    };
    let position = sumlens_lessons::all().iter().position(|it| it.as_ref().is_ok_and(|it| it.slug == *slug));
    // A tab that is returned to goes on from what another has saved, so that neither writes over the other.
    let reloads = use_state(|| 0);
    use_effect_with((slug.clone(), reloads.clone()), |(slug, reloads)| {
        let (slug, reloads) = (slug.clone(), reloads.clone());
        let listener = EventListener::new(&window(), "focus", move |_| {
            let (slug, reloads) = (slug.clone(), reloads.clone());
            yew::platform::spawn_local(async move {
                _ = progress::has_changed_elsewhere(&slug).await.then(|| reloads.set(*reloads + 1));
            });
        });
        move || drop(listener)
    });
    let loaded = use_state(|| None);
    use_effect_with((position, *reloads), {
        let loaded = loaded.setter();
        move |&(position, _)| {
            loaded.set(None);
            let task = Task::spawn(async move {
                let Some(Ok(lesson)) = position.map(|at| &sumlens_lessons::all()[at]) else { return };
                loaded.set(Some((position, Progress::load(lesson).await)));
            });
            move || drop(task)
        }
    });
    let loaded = loaded.as_ref().filter(|(of, _)| *of == position).map(|(_, progress)| progress.clone());
    let has_navigated = use_mut_ref(|| false);
    use_effect_with(((*slug).clone(), loaded.is_some()), move |_| {
        _ = has_navigated.replace(true).then(|| browser::focus(TITLE_ID))
    });
    html! {
        <div class="learn">
            <nav class="learn-bar" aria-label="Learn">
                <a href={Route::Learn.fragment()}>{"All lessons"}</a>
                <a href={link(GLOSSARY)}>{"Glossary"}</a>
                {checkbox("Large type, for a projector", *is_large, set_large.into())}
            </nav>
            <div>{match position {
                Some(position) => html! {
                    if let Some(saved) = loaded { <lesson::LessonPage key={position} {position} {saved} is_finished={progress::is_finished(&slug, records)} host={host.clone()} /> }
                },
                None if *slug == GLOSSARY => contents::glossary(),
                None => contents::contents(&slug, records),
            }}</div>
        </div>
    }
}

fn current_slug() -> String {
    let fragment = window().location().hash().unwrap_or_default();
    fragment.strip_prefix(Route::Learn.fragment()).unwrap_or_default().trim_matches('/').into()
}

pub fn link(slug: &str) -> String {
    format!("{}/{slug}", Route::Learn.fragment())
}
