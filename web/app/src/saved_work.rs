//! The list of all that this browser keeps. Each record can be reopened, renamed or deleted.

use gloo::utils::window;
use sumlens_controls::buttons::{icon_button, icons};
use sumlens_controls::confirm::{Question, use_confirmation};
use sumlens_controls::notices::KEPT_HERE_ALONE;
use sumlens_services::library::{self, Kind, Record, Unavailable};
use sumlens_services::{browser, files, tab};
use sumlens_state::opening::open_record;
use sumlens_state::{Action, Dispatch, Route};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const TITLE_ID: &str = "saved-title";
const NAME_ID: &str = "record-name";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub records: Vec<Record>,
    /// The view that last showed a document.
    pub document_view: Route,
    pub dispatch: Dispatch,
}

#[component]
pub fn SavedWork(props: &Props) -> Html {
    let Props { records, dispatch, .. } = props;
    let (dialog, ask) = use_confirmation();
    let (renaming, field) = (use_state(|| None::<Record>), use_node_ref());
    use_effect_with(((*renaming).clone(), field.clone()), |(record, field)| {
        if let (Some(record), Some(field)) = (record, field.cast::<HtmlInputElement>()) {
            field.set_value(record.label());
            _ = field.focus();
            field.select();
        }
    });
    let row = |record: &Record| {
        let (label, own) = (record.label(), record.clone());
        let rename = renaming.setter();
        html! {
            <li key={&*record.id}>
                if renaming.as_ref().is_some_and(|it| it.id == record.id) {
                    {name_field(record, &field, renaming.setter(), dispatch)}
                } else {
                    <button id={format!("open-{}", record.id)} class="item" onclick={open(record, props)}>
                        <strong dir="auto">{label}</strong><span>{record.subtitle()}</span>
                    </button>
                }
                if record.kind != Kind::Lesson {
                    {icon_button(icons::PENCIL, format!("Rename {label}"), true, (move |_| rename.set(Some(own.clone()))).into())}
                }
                if record.kind == Kind::Document {
                    {icon_button(icons::DOWNLOAD, format!("Download {label}"), true, download(record))}
                }
                {icon_button(icons::CLOSE, format!("Delete {label}"), true, asking(&ask, deletion(record, dispatch)))}
            </li>
        }
    };
    let group = |(kind, heading): (Kind, &str)| {
        let rows: Vec<Html> = records.iter().filter(|it| it.kind == kind).map(row).collect();
        html! { if !rows.is_empty() { <h3>{heading}</h3><ul class="panel">{rows}</ul> } }
    };
    html! {
        <section class="saved-work" aria-labelledby={TITLE_ID}>
            <h2 id={TITLE_ID} tabindex="-1">{"Saved work"}</h2>
            <p class="aside">{KEPT_HERE_ALONE}{" Download or export what you need to keep."}</p>
            if records.is_empty() { <p>{"Nothing is saved yet. What you write, grade or learn will be listed here."}</p> }
            {for [(Kind::Document, "Documents"), (Kind::Batch, "Batches"), (Kind::Lesson, "Lessons")].map(group)}
            <p>
                <button onclick={asking(&ask, Question::wipe(dispatch.reform(Action::Fail)))}>{"Wipe from this browser"}</button>
                <span class="aside">{" On a shared computer, do this before you leave."}</span>
            </p>
            {dialog}
        </section>
    }
}

fn asking(ask: &Callback<Question>, question: Question) -> Callback<MouseEvent> {
    ask.reform(move |_| question.clone())
}

fn open(record: &Record, props: &Props) -> Callback<MouseEvent> {
    let (id, kind, view, dispatch) =
        (record.id.clone(), record.kind, props.document_view, props.dispatch.clone());
    Callback::from(move |_| {
        let fragment = match kind {
            Kind::Document => {
                open_record(id.clone(), dispatch.clone());
                view.fragment().into()
            }
            Kind::Batch => {
                tab::remember(tab::BATCH, &id, false);
                Route::Batch.fragment().into()
            }
            Kind::Lesson => format!("{}/{id}", Route::Learn.fragment()),
        };
        _ = window().location().set_hash(&fragment);
    })
}

fn name_field(
    record: &Record,
    field: &NodeRef,
    renaming: UseStateSetter<Option<Record>>,
    dispatch: &Dispatch,
) -> Html {
    let (record, dispatch) = (record.clone(), dispatch.clone());
    let (label, button) = (record.label().to_owned(), format!("open-{}", record.id));
    let onkeydown = move |key: KeyboardEvent| {
        if matches!(&*key.key(), "Enter" | "Escape") && !key.is_composing() {
            let field = key.target_unchecked_into::<HtmlInputElement>();
            _ = (key.key() == "Escape").then(|| field.set_value(&label));
            key.prevent_default();
            _ = field.blur();
            browser::focus_soon(button.clone());
        }
    };
    let onblur = move |event: FocusEvent| {
        let name = event.target_unchecked_into::<HtmlInputElement>().value();
        renaming.set(None);
        if name != record.label() {
            let id = record.id.clone();
            change(async move { library::rename(&id, name.trim()).await }, "Renamed.", dispatch.clone());
        }
    };
    html! { <input ref={field} id={NAME_ID} aria-label="Name" maxlength="120" dir="auto" spellcheck="false" {onkeydown} {onblur} /> }
}

fn download(record: &Record) -> Callback<MouseEvent> {
    let record = record.clone();
    Callback::from(move |_| {
        let (id, name) = (record.id.clone(), if record.name.is_empty() { "summary" } else { &record.name });
        let file = format!("{name}.sumlens.json");
        spawn_local(async move {
            if let Ok(Some((_, json))) = tab::open(&id).await {
                files::download(&file, &json);
            }
        })
    })
}

fn deletion(record: &Record, dispatch: &Dispatch) -> Question {
    let (id, dispatch) = (record.id.clone(), dispatch.clone());
    let on_yes = move |()| {
        let id = id.clone();
        browser::focus_soon(TITLE_ID);
        change(async move { tab::delete(&id).await }, "Deleted.", dispatch.clone())
    };
    Question {
        title: format!("Delete “{}”?", record.label()),
        consequence: format!("{}. It goes from this browser, and cannot be brought back.", record.subtitle()),
        verb: "Delete",
        on_yes: on_yes.into(),
    }
}

/// Says that it is `done` only once it is.
fn change(
    work: impl Future<Output = Result<(), Unavailable>> + 'static,
    done: &'static str,
    dispatch: Dispatch,
) {
    spawn_local(async move {
        dispatch.emit(match work.await {
            Ok(()) => Action::Notify(done.into()),
            Err(Unavailable) => {
                Action::Fail("This browser's storage cannot be used, so nothing has changed.".into())
            }
        })
    })
}
