//! Chooses what Learn shows, by the address.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use sumlens_controls::fields::checkbox;
use sumlens_controls::kinds_of_work::EXERCISES;
use sumlens_controls::mounting::Host;
use sumlens_controls::page_flag::LARGE_TYPE;
use sumlens_formats::{link, saved};
use sumlens_services::{Task, browser, tab};
use sumlens_state::records::{fingerprint, use_library};
use sumlens_state::{Route, Shared};
use yew::prelude::*;

use crate::contents;
use crate::lesson::LessonPage;
use crate::progress::{self, Progress};
use crate::setting::Setting;
use crate::task::TaskPage;

pub const TITLE_ID: &str = "learn-title";
const GLOSSARY: &str = "glossary";
/// Starts the id of a task's record.
const TASK: &str = "task-";

/// The end of the address, and what it stands for.
#[derive(Clone, PartialEq)]
struct Address {
    /// That of the page's record, if it keeps one.
    id: String,
    /// The task in a link, as a saved document, or why it cannot be read.
    link: Option<Result<String, String>>,
}

impl Address {
    fn current() -> Self {
        let fragment = window().location().hash().unwrap_or_default();
        let link = link::read_at(link::EXERCISE, &fragment)
            .map(|it| it.map(|it| saved::write(&it)).map_err(|it| it.to_string()));
        let id = match &link {
            Some(Ok(task)) => format!("{TASK}{}", fingerprint(task)),
            _ => fragment.strip_prefix(Route::Learn.fragment()).unwrap_or_default().trim_matches('/').into(),
        };
        Self { id, link }
    }
}

#[component]
pub fn LearnView(host: &Host) -> Html {
    let (library, address) = (use_library(), use_state_eq(Address::current));
    let (records, id) = (&library.records, address.id.as_str());
    use_effect_with(address.setter(), |address| {
        let address = address.clone();
        let listener = EventListener::new(&window(), "hashchange", move |_| {
            address.set(Address::current());
            _ = (Route::current() == Route::Learn).then(|| window().scroll_to_with_x_and_y(0.0, 0.0));
        });
        move || drop(listener)
    });
    let saved = use_progress(id);
    let has_navigated = use_mut_ref(|| false);
    use_effect_with((id.to_owned(), saved.is_some()), move |&(_, is_loaded)| {
        _ = (is_loaded && has_navigated.replace(true)).then(|| browser::focus(TITLE_ID))
    });
    let kind =
        id.strip_prefix("set").map(|end| EXERCISES.iter().position(|it| end.ends_with(it.0)).unwrap_or(0));
    let page = saved.map(|saved| {
        let (host, key, is_finished) = (host.clone(), id.to_owned(), progress::is_finished(id, records));
        let linked = address.link.clone().and_then(Result::ok);
        let task = linked.or(saved.as_ref().and_then(|it| it.task.clone())).and_then(|it| saved::read(&it).ok());
        match (sumlens_lessons::named(id), kind, task) {
            (Some(lesson), ..) => html! { <LessonPage {key} id={id.to_owned()} lesson={Shared::from(lesson.clone())} {saved} {is_finished} {host} /> },
            (_, Some(kind), _) => html! { <Setting {key} id={id.to_owned()} {kind} {saved} /> },
            (.., Some(task)) => html! { <TaskPage {key} id={id.to_owned()} {task} {saved} records={records.clone()} {host} /> },
            _ if id == GLOSSARY => contents::glossary(),
            _ => contents::contents(id, address.link.clone().and_then(Result::err), records),
        }
    });
    let latest_task = records.iter().find(|it| it.id.starts_with(TASK)).filter(|it| it.id != id);
    html! {
        <div class="learn">
            <nav class="learn-bar" aria-label="Learn">
                <a href={Route::Learn.fragment()}>{"All lessons"}</a>
                <a href={link(GLOSSARY)}>{"Glossary"}</a>
                <a href={format!("{}/{}", link::SET_EXERCISE, EXERCISES[0].0)}>{"Set work"}</a>
                if let Some(task) = latest_task { <a href={link(&task.id)}>{"Back to your task"}</a> }
                <LargeType />
            </nav>
            <div>{for page}</div>
        </div>
    }
}

/// What is saved for a page, once it is loaded. A tab that is returned to goes on from what another has saved, so that
/// neither writes over the other.
#[hook]
fn use_progress(id: &str) -> Option<Option<Progress>> {
    let (reloads, loaded) = (use_state(|| 0), use_state(|| None));
    use_effect_with((id.to_owned(), reloads.clone()), |(id, reloads)| {
        let (id, reloads) = (id.clone(), reloads.clone());
        let listener = EventListener::new(&window(), "focus", move |_| {
            let (id, reloads) = (id.clone(), reloads.clone());
            yew::platform::spawn_local(async move {
                _ = progress::has_changed_elsewhere(&id).await.then(|| reloads.set(*reloads + 1));
            });
        });
        move || drop(listener)
    });
    let wanted = (id.to_owned(), *reloads);
    use_effect_with(wanted.clone(), {
        let loaded = loaded.setter();
        move |wanted| {
            let wanted = wanted.clone();
            loaded.set(None);
            let task =
                Task::spawn(async move { loaded.set(Some((Progress::load(&wanted.0).await, wanted))) });
            move || drop(task)
        }
    });
    loaded.as_ref().filter(|it| it.1 == wanted).map(|it| it.0.clone())
}

#[component]
fn LargeType() -> Html {
    let is_large = use_state(|| document_element().class_name() == LARGE_TYPE);
    let setter = is_large.setter();
    let set_large = move |on: bool| {
        let class = if on { LARGE_TYPE } else { "" };
        document_element().set_class_name(class);
        tab::remember(LARGE_TYPE, class, false);
        setter.set(on);
    };
    checkbox("Large type, for a projector", *is_large, set_large.into())
}

pub fn link(slug: &str) -> String {
    format!("{}/{slug}", Route::Learn.fragment())
}
